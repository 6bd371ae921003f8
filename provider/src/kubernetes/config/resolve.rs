//! Combines the settings with the kubeconfig files, in the way that client-go does.

use std::net::Ipv6Addr;
use std::path::PathBuf;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use http::Uri;
use keelson_schema::Diagnostic;
use kube::config::{AuthInfo, Cluster, ExecAuthCluster, ExecConfig};

use super::connection::{Connection, Trust};
use super::{Exec, Settings, invalid, proxy};
use crate::common::advice::causes;

/// What a pod is told about its own cluster.
pub(super) struct Pod {
    pub host: String,
    pub port: String,
    /// The folder with its service account's files.
    pub account: PathBuf,
}

impl Settings {
    /// Works out how to reach the cluster. It never guesses: with nothing configured, the answer is an error.
    pub fn connection(&self) -> Result<Connection, Diagnostic> {
        if self.is_unknown {
            let detail = "The provider block depends on values that are known only after apply. Terraform reads a data source during the \
                          apply if its depends_on names what makes the cluster. For an import, apply that first, with -target.";
            return Err(Diagnostic::error("The cluster is not known yet", detail));
        }

        let (mut cluster, mut user, user_entry) = self.selected()?;
        if cluster.server.is_none() && self.host.is_none() {
            (cluster, user) = self.in_cluster()?;
        }

        self.override_user(&mut user);
        self.override_cluster(&mut cluster)?;
        let server = server(cluster.server.as_deref().unwrap_or_default())?;
        let proxy = proxy::choose(cluster.proxy_url.as_deref().or(self.proxy_url.as_deref()), &server)?;
        let (trust, withholds_credentials) = match server.scheme_str() {
            Some("https") => (trust(&cluster)?, false),
            _ => (Trust::System, drop_credentials(&mut user)),
        };
        if let Some(exec) = user.exec.as_mut().filter(|exec| exec.provide_cluster_info) {
            exec.cluster = Some(ExecAuthCluster::try_from(&cluster).map_err(|error| invalid(causes(&error)))?);
        }

        Ok(Connection {
            server,
            trust,
            server_name: cluster.tls_server_name,
            proxy,
            user,
            user_entry,
            withholds_credentials,
            allows_http2: !self.disables_http2,
            allows_gzip: cluster.disable_compression != Some(true),
        })
    }

    fn override_cluster(&self, cluster: &mut Cluster) -> Result<(), Diagnostic> {
        if let Some(host) = &self.host {
            let is_plain = self.insecure != Some(true) && !self.has_credentials();
            let scheme = if is_plain { "http" } else { "https" };
            cluster.server = Some(if host.contains("://") { host.clone() } else { format!("{scheme}://{host}") });
            cluster.tls_server_name = None;
        }

        let has_authority = cluster.certificate_authority.is_some() || cluster.certificate_authority_data.is_some();
        if self.insecure == Some(true) || self.cluster_ca_certificate.is_some() {
            cluster.insecure_skip_tls_verify = None;
            cluster.certificate_authority = None;
            cluster.certificate_authority_data = self.cluster_ca_certificate.as_ref().map(|pem| BASE64.encode(pem));
        } else if self.insecure.is_none() && has_authority && cluster.insecure_skip_tls_verify == Some(true) {
            let problem =
                "has both a certificate authority and insecure-skip-tls-verify. Remove one, or set `insecure`";
            return Err(invalid(format!("The cluster in {} {problem}.", self.sources())));
        }

        cluster.insecure_skip_tls_verify = self.insecure.or(cluster.insecure_skip_tls_verify);
        cluster.tls_server_name = self.tls_server_name.clone().or(cluster.tls_server_name.take());
        Ok(())
    }

    fn override_user(&self, user: &mut AuthInfo) {
        if self.token.is_some() || self.username.is_some() || self.exec.is_some() {
            // These replace the kubeconfig's way to sign in, and leave its client certificate.
            user.auth_provider = None;
            user.token_file = None;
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

    fn has_credentials(&self) -> bool {
        let all = [&self.cluster_ca_certificate, &self.client_certificate, &self.token, &self.password];
        all.iter().any(|setting| setting.is_some()) || self.exec.is_some()
    }

    /// Falls back to the pod's own cluster, unless a setting may be meant for another whose address is not known yet.
    fn in_cluster(&self) -> Result<(Cluster, AuthInfo), Diagnostic> {
        let has_context = [&self.context, &self.context_cluster, &self.context_user].iter().any(|it| it.is_some());
        let problem = if !self.config_paths.is_empty() {
            format!("No context with a server is selected in {} (see config_context)", self.sources())
        } else if self.has_empty_host {
            "`host` is empty".to_owned()
        } else if let Some(pod) = &self.pod {
            if !self.has_credentials() && !has_context {
                return Ok(pod.own_cluster());
            }
            "There are credentials or a context, but no host and no kubeconfig".to_owned()
        } else {
            "Neither host nor config_path is set, nor KUBE_HOST, KUBE_CONFIG_PATH or KUBE_CONFIG_PATHS \
             (KUBECONFIG is not read), and this is not a pod"
                .to_owned()
        };
        let detail = format!("{problem}. Say which cluster to use in the provider block.");
        Err(Diagnostic::error("No cluster is configured", detail))
    }
}

impl Connection {
    /// Works out how to reach the host of `url` with no credentials, as an identity provider is reached.
    pub fn anonymous(url: &Uri, trust: Trust) -> Result<Connection, Diagnostic> {
        let authority = url.authority().map_or("", |authority| authority.as_str());
        let server = server(&format!("{}://{authority}", url.scheme_str().unwrap_or_default()))?;
        Ok(Connection {
            proxy: proxy::choose(None, &server)?,
            server,
            trust,
            server_name: None,
            user: AuthInfo::default(),
            user_entry: Default::default(),
            withholds_credentials: false,
            allows_http2: false,
            allows_gzip: false,
        })
    }
}

impl Pod {
    fn own_cluster(&self) -> (Cluster, AuthInfo) {
        let host = self.host.parse::<Ipv6Addr>().map_or(self.host.clone(), |address| format!("[{address}]"));
        let file = |name| Some(self.account.join(name).to_string_lossy().into_owned());
        let server = Some(format!("https://{host}:{}", self.port));
        let cluster = Cluster { server, certificate_authority: file("ca.crt"), ..Cluster::default() };
        (cluster, AuthInfo { token_file: file("token"), ..AuthInfo::default() })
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

/// Parses the server's address. Without a scheme it is plain HTTP, as for kubectl.
fn server(text: &str) -> Result<Uri, Diagnostic> {
    let url = if text.contains("://") { text.to_owned() } else { format!("http://{text}") }.parse::<Uri>();
    let is_usable = |url: &Uri| matches!(url.scheme_str(), Some("http" | "https")) && url.host() != Some("");
    // The URL is not quoted, since it may hold a password.
    let problem =
        "The server's address is not an http or https URL with a host. Check `host`, or the kubeconfig's `server`.";
    url.ok().filter(is_usable).ok_or_else(|| invalid(problem.to_owned()))
}

fn trust(cluster: &Cluster) -> Result<Trust, Diagnostic> {
    if cluster.insecure_skip_tls_verify == Some(true) {
        return Ok(Trust::Anyone);
    }

    let data = cluster.certificate_authority_data.as_deref();
    let trust = Trust::of("the cluster's CA certificate", data, cluster.certificate_authority.as_deref());
    trust.map_err(|problem| invalid(format!("Cannot verify the server: {problem}.")))
}

/// Drops the user's credentials, and says whether there were any. As in client-go, only whom to impersonate is sent
/// without TLS.
fn drop_credentials(user: &mut AuthInfo) -> bool {
    let AuthInfo { token, token_file, password, exec, auth_provider, .. } = user.clone();
    let AuthInfo { impersonate, impersonate_uid, impersonate_groups, impersonate_user_extra, .. } =
        std::mem::take(user);
    *user =
        AuthInfo { impersonate, impersonate_uid, impersonate_groups, impersonate_user_extra, ..AuthInfo::default() };
    token.or(password).is_some() || token_file.is_some() || exec.is_some() || auth_provider.is_some()
}

#[cfg(test)]
mod tests {
    use keelson_schema::Value;

    use super::*;

    fn in_a_pod(block: &[(&'static str, &str)]) -> Result<Connection, Diagnostic> {
        let block = Value::object(block.iter().map(|(name, text)| (*name, Value::from(*text))));
        let variables =
            [("KUBERNETES_SERVICE_HOST", "fd00::1"), ("KUBERNETES_SERVICE_PORT", "443"), ("KUBE_INSECURE", "1")];
        let variable = |name: &str| variables.iter().find(|(own, _)| *own == name).map(|(_, it)| (*it).to_owned());
        Settings::read(&block, variable)?.connection()
    }

    #[test]
    fn a_pod_uses_its_own_cluster_with_a_token_that_is_read_again() {
        let Connection { server, user, .. } = in_a_pod(&[("config_path", "")]).unwrap();
        assert_eq!(server, "https://[fd00::1]:443/");
        assert_eq!(user.token_file.as_deref(), Some("/var/run/secrets/kubernetes.io/serviceaccount/token"));
    }

    #[test]
    fn what_is_meant_for_another_cluster_never_reaches_the_pods_own() {
        for block in [("host", ""), ("token", "t"), ("config_context", "prod"), ("config_path", "/dev/null")] {
            assert_eq!(in_a_pod(&[block]).err().unwrap().summary, "No cluster is configured", "{block:?}");
        }
        assert!(in_a_pod(&[("host", "https://")]).is_err());
    }
}
