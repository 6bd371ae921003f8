//! The provider block and the `KUBE_*` variables.

mod connection;
mod kubeconfig;
pub mod pem;
mod proxy;
mod resolve;
mod schema;
mod user_entry;

use std::path::PathBuf;

use keelson_schema::{Diagnostic, KeyFilter, Path, Value, go_regex};
use regex::Regex;

pub use self::connection::{Connection, Proxy, Trust};
use self::resolve::Pod;
pub use self::schema::SCHEMA;
pub use self::user_entry::UserEntry;
use crate::common::setting::strings;

const SERVICE_ACCOUNT: &str = "/var/run/secrets/kubernetes.io/serviceaccount";

/// The provider block, with the variables that stand in for what it leaves out.
#[derive(Default)]
pub struct Settings {
    /// Some of the block depends on a resource that has not been applied yet.
    pub is_unknown: bool,
    config_paths: Vec<PathBuf>,
    context: Option<String>,
    context_cluster: Option<String>,
    context_user: Option<String>,
    host: Option<String>,
    /// `host` is `""`, as it is when it comes from a cluster that does not exist.
    has_empty_host: bool,
    pod: Option<Pod>,
    insecure: Option<bool>,
    tls_server_name: Option<String>,
    cluster_ca_certificate: Option<String>,
    proxy_url: Option<String>,
    /// By client-go's variable, for a load balancer that gets HTTP/2 wrong.
    disables_http2: bool,
    username: Option<String>,
    password: Option<String>,
    token: Option<String>,
    client_certificate: Option<String>,
    client_key: Option<String>,
    exec: Option<Exec>,
    ignore_labels: Vec<Regex>,
    ignore_annotations: Vec<Regex>,
    ignore_field_managers: Vec<Regex>,
}

struct Exec {
    api_version: String,
    command: String,
    args: Vec<String>,
    env: Vec<(String, String)>,
}

pub fn validate(config: &Value) -> Vec<Diagnostic> {
    let mut diagnostics = keelson_schema::validate(&SCHEMA, config);
    for name in ["ignore_labels", "ignore_annotations", "ignore_field_managers"] {
        if let Err(error) = patterns(config, name) {
            diagnostics.push(error);
        }
    }
    diagnostics
}

impl Settings {
    /// Reads the block. An attribute that is set, even to `""`, wins over its variable.
    pub fn read(config: &Value, environment: impl Fn(&str) -> Option<String>) -> Result<Settings, Diagnostic> {
        let text = |name: &str, variable: &str| {
            config
                .get(name)
                .as_str()
                .map(str::to_owned)
                .or_else(|| environment(variable))
                .filter(|text| !text.is_empty())
        };

        let listed = strings(config.get("config_paths"));
        let config_paths = match (config.get("config_path").as_text(), text("config_path", "KUBE_CONFIG_PATH")) {
            (None, _) if !listed.is_empty() => listed.iter().map(PathBuf::from).collect(),
            (_, Some(path)) => vec![path.into()],
            (_, None) => environment("KUBE_CONFIG_PATHS")
                .iter()
                .flat_map(std::env::split_paths)
                .filter(|path| !path.as_os_str().is_empty())
                .collect(),
        };
        let insecure = match (config.get("insecure").as_bool(), text("insecure", "KUBE_INSECURE")) {
            (None, Some(variable)) => Some(parse_insecure(&variable)?),
            (insecure, _) => insecure,
        };
        let host = environment("KUBERNETES_SERVICE_HOST").filter(|host| !host.is_empty());
        let port = environment("KUBERNETES_SERVICE_PORT").filter(|port| !port.is_empty());

        Ok(Settings {
            is_unknown: config.has_unknown(),
            config_paths,
            insecure,
            has_empty_host: config.get("host").as_str() == Some(""),
            pod: host.zip(port).map(|(host, port)| Pod { host, port, account: SERVICE_ACCOUNT.into() }),
            context: text("config_context", "KUBE_CTX"),
            context_cluster: text("config_context_cluster", "KUBE_CTX_CLUSTER"),
            context_user: text("config_context_auth_info", "KUBE_CTX_AUTH_INFO"),
            host: text("host", "KUBE_HOST"),
            tls_server_name: text("tls_server_name", "KUBE_TLS_SERVER_NAME"),
            cluster_ca_certificate: text("cluster_ca_certificate", "KUBE_CLUSTER_CA_CERT_DATA"),
            proxy_url: text("proxy_url", "KUBE_PROXY_URL"),
            disables_http2: environment("DISABLE_HTTP2").is_some_and(|value| !value.is_empty()),
            username: text("username", "KUBE_USER"),
            password: text("password", "KUBE_PASSWORD"),
            token: text("token", "KUBE_TOKEN"),
            client_certificate: text("client_certificate", "KUBE_CLIENT_CERT_DATA"),
            client_key: text("client_key", "KUBE_CLIENT_KEY_DATA"),
            exec: config.get("exec").as_list().first().map(Exec::read),
            ignore_labels: patterns(config, "ignore_labels")?,
            ignore_annotations: patterns(config, "ignore_annotations")?,
            ignore_field_managers: patterns(config, "ignore_field_managers")?,
        })
    }

    pub fn ignores_manager(&self, manager: &str) -> bool {
        self.ignore_field_managers.iter().any(|pattern| pattern.is_match(manager))
    }

    /// Whether a label or annotation stays out of the state unless it is configured.
    pub fn is_ignored(&self, filter: KeyFilter, key: &str) -> bool {
        let patterns = match filter {
            KeyFilter::Labels => &self.ignore_labels,
            KeyFilter::Annotations => &self.ignore_annotations,
        };
        let prefix = key.split('/').next().unwrap_or(key);
        let is_kubernetes_own =
            prefix.ends_with("kubernetes.io") && !matches!(prefix, "app.kubernetes.io" | "service.beta.kubernetes.io");
        is_kubernetes_own
            || key == "deprecated.daemonset.template.generation"
            || patterns.iter().any(|pattern| pattern.is_match(key))
    }
}

impl Exec {
    fn read(block: &Value) -> Exec {
        let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
        Exec {
            api_version: text(block.get("api_version")),
            command: text(block.get("command")),
            args: strings(block.get("args")),
            env: block
                .get("env")
                .as_map()
                .into_iter()
                .flatten()
                .map(|(name, value)| (name.clone(), text(value)))
                .collect(),
        }
    }
}

fn invalid(detail: String) -> Diagnostic {
    Diagnostic::error("Invalid provider configuration", detail)
}

fn patterns(config: &Value, name: &str) -> Result<Vec<Regex>, Diagnostic> {
    let malformed =
        |error| Diagnostic::error("Invalid regular expression", format!("In {name}: {error}")).at(Path::root(name));
    strings(config.get(name)).iter().map(|pattern| go_regex(pattern).map_err(malformed)).collect()
}

fn parse_insecure(text: &str) -> Result<bool, Diagnostic> {
    match text.to_ascii_lowercase().as_str() {
        "1" | "t" | "true" => Ok(true),
        "0" | "f" | "false" => Ok(false),
        _ => Err(Diagnostic::error("Invalid KUBE_INSECURE", format!("It is {text:?}. Set it to true or false."))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn settings(config: &Value, variables: &[(&str, &str)]) -> Settings {
        Settings::read(config, |name| {
            variables.iter().find(|(key, _)| *key == name).map(|(_, value)| (*value).to_owned())
        })
        .unwrap()
    }

    #[test]
    fn attributes_win_over_variables() {
        let config = Value::object([
            ("host", "https://a".into()),
            ("token", "".into()),
            ("config_paths", Value::List(vec!["own".into()])),
        ]);
        let read = settings(
            &config,
            &[("KUBE_HOST", "https://b"), ("KUBE_TOKEN", "t"), ("KUBE_CTX", "c"), ("KUBE_CONFIG_PATH", "other")],
        );
        assert_eq!((read.host.as_deref(), read.token, read.context.as_deref()), (Some("https://a"), None, Some("c")));
        assert_eq!(read.config_paths, [PathBuf::from("own")]);
    }

    #[test]
    fn several_paths_come_from_one_variable() {
        assert_eq!(
            settings(&Value::Null, &[("KUBE_CONFIG_PATHS", "a::b")]).config_paths,
            ["a", "b"].map(PathBuf::from)
        );
    }

    #[test]
    fn kubernetes_own_keys_and_the_users_patterns_are_ignored() {
        let read = settings(&Value::object([("ignore_labels", Value::List(vec!["^team".into()]))]), &[]);
        let keys = [
            "kubernetes.io/arch",
            "x.kubernetes.io/y",
            "team/a",
            "app.kubernetes.io/name",
            "service.beta.kubernetes.io/lb",
            "my-team",
        ];
        assert_eq!(keys.map(|key| read.is_ignored(KeyFilter::Labels, key)), [true, true, true, false, false, false]);
        assert!(!read.is_ignored(KeyFilter::Annotations, "team/a"));
    }
}
