//! Combines the settings with the kubeconfig files, in the way that client-go does.

use std::net::IpAddr;
use std::path::{Path, PathBuf};

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use keelson_schema::Diagnostic;
use kube::Config;
use kube::config::{
    AuthInfo, Cluster, Context, ExecConfig, Kubeconfig, KubeconfigError, NamedAuthInfo, NamedCluster, NamedContext,
};
use secrecy::ExposeSecret;

use super::{Exec, Settings};
use crate::causes;

impl Settings {
    /// Never guesses: with nothing configured, the answer is an error.
    pub fn client_config(&self) -> Result<Config, Diagnostic> {
        if self.is_unknown {
            let detail = "The provider block depends on values that are known only after apply. Terraform reads a data source during the \
                          apply if its depends_on names what makes the cluster. For an import, apply that first, with -target.";
            return Err(Diagnostic::error("The cluster is not known yet", detail));
        }
        let (mut cluster, mut user) = self.select(&self.kubeconfig()?)?;
        tidy(&mut cluster, &mut user);
        self.override_user(&mut user);
        self.override_cluster(&mut cluster);
        let proxy = cluster.proxy_url.take().filter(|url| !url.is_empty()).or_else(|| self.proxy_url.clone());
        let mut config = if cluster.server.is_some() { assemble(cluster, user)? } else { self.in_cluster()? };
        // kube has looked at HTTPS_PROXY and NO_PROXY, whatever the server's scheme and address.
        let is_direct =
            config.cluster_url.scheme_str() != Some("https") || config.cluster_url.host().is_some_and(is_loopback);
        let ambient = config.proxy_url.take().filter(|_| !is_direct).map(|url| url.to_string());
        let url = proxy.or(ambient).map(|url| if url.contains("://") { url } else { format!("http://{url}") });
        // The URL is not quoted, since it may hold a password.
        let parsed = url.map(|url| url.parse()).transpose();
        config.proxy_url = parsed.map_err(|error| invalid(format!("The proxy's URL is not valid: {error}.")))?;
        Ok(config)
    }

    fn kubeconfig(&self) -> Result<Kubeconfig, Diagnostic> {
        let paths: Vec<_> = self.config_paths.iter().map(|path| expand_home(path)).collect();
        // Of several files, some may be missing.
        let existing: Vec<_> = paths.iter().filter(|path| path.exists()).collect();
        if existing.is_empty() && !paths.is_empty() {
            let detail = format!(
                "Tried {}. Point config_path, config_paths or KUBE_CONFIG_PATH at a file that exists.",
                self.sources()
            );
            return Err(Diagnostic::error("The kubeconfig does not exist", detail));
        }
        existing.into_iter().try_fold(Kubeconfig::default(), |merged, path| {
            let mut next = Kubeconfig::read_from(path).map_err(|error| unreadable(path, &error))?;
            // kubectl writes "" for none, which must not hide a later file's.
            next.current_context.take_if(|name| name.is_empty());
            merged.merge(next).map_err(|error| unreadable(path, &error))
        })
    }

    fn sources(&self) -> String {
        self.config_paths.iter().map(|path| expand_home(path).display().to_string()).collect::<Vec<_>>().join(", ")
    }

    fn select(&self, kubeconfig: &Kubeconfig) -> Result<(Cluster, AuthInfo), Diagnostic> {
        if self.config_paths.is_empty() {
            return Ok(Default::default());
        }
        let current = kubeconfig.current_context.as_ref();
        let contexts = kubeconfig.contexts.iter().map(|named| (&named.name, &named.context));
        let context = self.find("context", self.context.as_ref().or(current), contexts)?;
        let clusters = kubeconfig.clusters.iter().map(|named| (&named.name, &named.cluster));
        let cluster = self.find("cluster", self.context_cluster.as_ref().or(Some(&context.cluster)), clusters)?;
        // A context may name a user who has no entry; that is anonymous access.
        let users = kubeconfig.auth_infos.iter().map(|named| (&named.name, &named.auth_info));
        let listed = context.user.as_ref().filter(|name| users.clone().any(|(known, _)| known == *name));
        Ok((cluster, self.find("user", self.context_user.as_ref().or(listed), users)?))
    }

    fn find<'a, T: Clone + Default + 'a>(
        &self,
        what: &str,
        name: Option<&String>,
        entries: impl Iterator<Item = (&'a String, &'a Option<T>)> + Clone,
    ) -> Result<T, Diagnostic> {
        let Some(name) = name.filter(|name| !name.is_empty()) else { return Ok(T::default()) };
        let found = entries.clone().find(|(known, _)| *known == name);
        found.map(|(_, entry)| entry.clone().unwrap_or_default()).ok_or_else(|| {
            let known: Vec<_> = entries.map(|(known, _)| known).collect();
            invalid(format!("There is no {what} {name:?} in {}. Choose one of {known:?}.", self.sources()))
        })
    }

    fn override_cluster(&self, cluster: &mut Cluster) {
        if let Some(host) = &self.host {
            let is_plain = !self.insecure
                && [&self.cluster_ca_certificate, &self.client_certificate, &self.token, &self.password]
                    .iter()
                    .all(|setting| setting.is_none())
                && self.exec.is_none();
            let scheme = if is_plain { "http" } else { "https" };
            cluster.server = Some(if host.contains("://") { host.clone() } else { format!("{scheme}://{host}") });
            cluster.tls_server_name = None;
        }
        if self.insecure || self.cluster_ca_certificate.is_some() {
            cluster.insecure_skip_tls_verify = Some(self.insecure);
            cluster.certificate_authority = None;
            cluster.certificate_authority_data = self.cluster_ca_certificate.as_ref().map(|pem| BASE64.encode(pem));
        }
        cluster.tls_server_name = self.tls_server_name.clone().or(cluster.tls_server_name.take());
    }

    fn override_user(&self, user: &mut AuthInfo) {
        if self.token.is_some() || self.username.is_some() || self.exec.is_some() {
            // These replace the kubeconfig's way to sign in, and leave its client certificate.
            (user.auth_provider, user.token_file) = (None, None);
            user.token = self.token.as_deref().map(|token| token.trim().into());
            user.username.clone_from(&self.username);
            user.exec = self.exec.as_ref().map(Exec::config);
        }
        user.password = self.password.as_deref().map(Into::into).or(user.password.take());
        user.client_certificate_data =
            self.client_certificate.as_ref().map(|pem| BASE64.encode(pem)).or(user.client_certificate_data.take());
        user.client_key_data =
            self.client_key.as_ref().map(|pem| BASE64.encode(pem).into()).or(user.client_key_data.take());
    }

    fn in_cluster(&self) -> Result<Config, Diagnostic> {
        let mut config = Config::incluster().map_err(|error| {
            let first = if self.config_paths.is_empty() {
                "Neither host nor config_path is set, nor KUBE_HOST, KUBE_CONFIG_PATH or KUBE_CONFIG_PATHS (KUBECONFIG is not read)".to_owned()
            } else {
                format!("No context with a server is selected in {} (see config_context)", self.sources())
            };
            let detail = format!("{first}, and there is no service account of a pod to fall back on ({error}). Say which cluster to use in the provider block.");
            Diagnostic::error("No cluster is configured", detail)
        })?;
        self.override_user(&mut config.auth_info);
        Ok(config)
    }
}

impl Exec {
    fn config(&self) -> ExecConfig {
        let variable = |(name, value): &(String, String)| {
            [("name".to_owned(), name.clone()), ("value".to_owned(), value.clone())].into()
        };
        ExecConfig {
            api_version: Some(self.api_version.clone()),
            command: Some(self.command.clone()),
            args: Some(self.args.clone()),
            env: Some(self.env.iter().map(variable).collect()),
            ..ExecConfig::default()
        }
    }
}

/// kubectl takes an empty value for none, and passes over line breaks in base64.
fn tidy(cluster: &mut Cluster, user: &mut AuthInfo) {
    let unbroken = |text: &str| text.split_whitespace().collect::<String>();
    for data in [&mut cluster.certificate_authority_data, &mut user.client_certificate_data] {
        *data = data.as_deref().map(unbroken).filter(|text| !text.is_empty());
    }
    for secret in [&mut user.client_key_data, &mut user.token] {
        *secret = secret.as_ref().map(|it| unbroken(it.expose_secret())).filter(|it| !it.is_empty()).map(Into::into);
    }
    for text in [&mut cluster.server, &mut cluster.tls_server_name, &mut user.username] {
        text.take_if(|text| text.is_empty());
    }
}

fn assemble(cluster: Cluster, user: AuthInfo) -> Result<Config, Diagnostic> {
    let name = || "selected".to_owned();
    let context = Context { cluster: name(), user: Some(name()), ..Context::default() };
    let kubeconfig = Kubeconfig {
        clusters: vec![NamedCluster { name: name(), cluster: Some(cluster), ..Default::default() }],
        auth_infos: vec![NamedAuthInfo { name: name(), auth_info: Some(user), ..Default::default() }],
        contexts: vec![NamedContext { name: name(), context: Some(context), ..Default::default() }],
        current_context: Some(name()),
        ..Kubeconfig::default()
    };
    let config = Config::try_from(kubeconfig)
        .map_err(|error| invalid(format!("{}. Check the provider block and the kubeconfig.", causes(&error))))?;
    if config.root_cert.as_ref().is_some_and(Vec::is_empty) {
        return Err(invalid(
            "The cluster's CA certificate is not PEM. If it is in base64, pass it through base64decode().".to_owned(),
        ));
    }
    Ok(config)
}

fn invalid(detail: String) -> Diagnostic {
    Diagnostic::error("Invalid provider configuration", detail)
}

fn unreadable(path: &Path, error: &KubeconfigError) -> Diagnostic {
    let problem = match error {
        // The parser's own message quotes the file, credentials included.
        KubeconfigError::Parse(error) => {
            let line = error.location().map(|at| format!(" at line {}", at.line())).unwrap_or_default();
            format!("it is not a valid kubeconfig{line}")
        }
        other => causes(other),
    };
    Diagnostic::error(
        "The kubeconfig cannot be read",
        format!("{}: {problem}. Check it with `kubectl config view`.", path.display()),
    )
}

fn expand_home(path: &Path) -> PathBuf {
    path.strip_prefix("~")
        .ok()
        .zip(std::env::home_dir())
        .map_or_else(|| path.to_owned(), |(rest, home)| home.join(rest))
}

fn is_loopback(host: &str) -> bool {
    host == "localhost" || host.trim_matches(['[', ']']).parse().is_ok_and(|address: IpAddr| address.is_loopback())
}
