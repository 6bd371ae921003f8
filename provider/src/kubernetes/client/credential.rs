//! Turns a credential plugin or a token file into a fixed credential.
//!
//! kube would run a plugin three times at the start, never after a 401, and keep its certificate beyond its expiry.

use std::process::{Command, Stdio};

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use http::HeaderValue;
use k8s_openapi::jiff::Timestamp;
use keelson_yaml as yaml;
use kube::config::{AuthInfo, ExecConfig};
use secrecy::ExposeSecret;
use serde::Deserialize;
use serde_json::json;

use crate::common::machine;
use crate::common::redaction::Secrets;

#[derive(Deserialize)]
struct ExecCredential {
    status: Issued,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Issued {
    token: Option<String>,
    client_certificate_data: Option<String>,
    client_key_data: Option<String>,
    expiration_timestamp: Option<String>,
}

impl Issued {
    fn has_certificate(&self) -> bool {
        self.client_certificate_data.as_ref().is_some_and(|pem| !pem.is_empty())
    }
}

/// Replaces the user's token file or plugin by the credential that it gives, and returns when that expires.
pub fn resolve(user: &mut AuthInfo) -> Result<Option<Timestamp>, String> {
    // As in kubectl, the file wins over a token beside it.
    if let Some(path) = user.token_file.take() {
        match yaml::read_text(path.as_ref()) {
            Ok(token) => user.token = Some(token.into()),
            Err(_) if user.token.is_some() => {}
            Err(error) => return Err(format!("the token file {path} cannot be read: {error}")),
        }
    }

    let has_certificate = user.client_certificate.is_some() || user.client_certificate_data.is_some();
    let has_other = has_certificate || user.token.is_some() || user.username.is_some() || user.auth_provider.is_some();
    let issued = match user.exec.take() {
        Some(exec) if !has_other => run(&exec)?,
        _ => Issued::default(),
    };
    if issued.has_certificate() {
        user.client_certificate_data = issued.client_certificate_data.map(|pem| BASE64.encode(pem));
        user.client_key_data = issued.client_key_data.map(|pem| BASE64.encode(pem).into());
    }

    let token = issued.token.as_deref().or(user.token.as_ref().map(ExposeSecret::expose_secret)).map(str::trim);
    if token.is_some_and(|token| HeaderValue::from_str(token).is_err()) {
        return Err("the token is not one line of text".to_owned());
    }

    user.token = token.filter(|token| !token.is_empty()).map(Into::into);
    match issued.expiration_timestamp {
        Some(text) => expiry(&text),
        None => Ok(None),
    }
}

/// Parses an expiry. The last day of the year 9999 is past what a timestamp holds, and means never.
fn expiry(text: &str) -> Result<Option<Timestamp>, String> {
    let malformed = |_| "the credential plugin's expirationTimestamp is not an RFC 3339 time".to_owned();
    if text.starts_with("9999-") { Ok(None) } else { text.parse().map(Some).map_err(malformed) }
}

/// Collects the credentials that a server is told, and so may quote.
pub fn secrets(user: &AuthInfo) -> Secrets {
    let token = user.token.as_ref().map(ExposeSecret::expose_secret);
    let password = user.password.as_ref().map(ExposeSecret::expose_secret);
    let basic = user.username.as_ref().zip(password).map(|(name, password)| format!("{name}:{password}"));
    let provider = user.auth_provider.iter().flat_map(|provider| &provider.config);
    let tokens = provider.filter(|(key, _)| key.ends_with("-token") || key.ends_with("-secret"));
    let mut secrets = Secrets::default();
    secrets.add([token, password, basic.as_deref()].into_iter().flatten().chain(tokens.map(|(_, it)| it.as_str())));
    secrets
}

fn run(exec: &ExecConfig) -> Result<Issued, String> {
    let program = exec.command.as_deref().ok_or("the credential plugin has no command")?;
    let variables: Vec<_> = exec
        .env
        .iter()
        .flatten()
        .filter_map(|each| Some((each.get("name")?, each.get("value").map_or("", String::as_str))))
        .collect();

    // A provider has no terminal.
    let spec = json!({ "interactive": false, "cluster": exec.cluster });
    let request = json!({ "apiVersion": exec.api_version, "kind": "ExecCredential", "spec": spec });
    let output = Command::new(machine::program(program))
        .args(exec.args.iter().flatten())
        .envs(variables.iter().copied())
        .env("KUBERNETES_EXEC_INFO", request.to_string())
        .stdin(Stdio::null())
        .output()
        .map_err(|error| {
            let hint = exec.install_hint.as_deref().map(|hint| format!(". {}", hint.trim())).unwrap_or_default();
            format!("the credential plugin {program:?} cannot be started: {error}{hint}")
        })?;
    if !output.status.success() {
        let mut complaint = String::from_utf8_lossy(&output.stderr).into_owned();
        let mut secrets = Secrets::default();
        let is_secret = |name: &str| ["TOKEN", "SECRET", "PASSWORD", "KEY"].iter().any(|word| name.contains(word));
        secrets.add(variables.iter().filter(|(name, _)| is_secret(name)).map(|(_, value)| *value));
        secrets.scrub(&mut complaint);
        return Err(format!("the credential plugin ended with {}: {}", output.status, complaint.trim()));
    }

    // The parser's own message would quote the credential.
    let documents = yaml::documents(&String::from_utf8_lossy(&output.stdout)).unwrap_or_default();
    let parsed = documents.first().and_then(|first| ExecCredential::deserialize(first.to_json()).ok());
    let is_usable = |issued: &Issued| issued.token.iter().any(|token| !token.is_empty()) || issued.has_certificate();
    let usable = parsed.map(|credential| credential.status).filter(is_usable);
    Ok(usable.ok_or("the credential plugin did not print an ExecCredential with a token or a certificate")?)
}
