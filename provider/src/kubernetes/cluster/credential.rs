//! Turns a credential plugin or a token file into a fixed credential.
//!
//! kube would run a plugin three times at the start, never after a 401, and keep its certificate beyond its expiry.

use std::process::{Command, Stdio};

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use k8s_openapi::jiff::Timestamp;
use kube::config::{AuthInfo, ExecConfig};
use secrecy::ExposeSecret;
use serde::Deserialize;
use serde_json::json;

use crate::secrets::Secrets;

#[derive(Deserialize)]
struct ExecCredential {
    status: Issued,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Issued {
    token: Option<String>,
    client_certificate_data: Option<String>,
    client_key_data: Option<String>,
    expiration_timestamp: Option<String>,
}

/// Gives the time at which the credential expires.
pub fn resolve(user: &mut AuthInfo) -> Result<Option<Timestamp>, String> {
    // As in kubectl, the file wins over a token beside it.
    if let Some(path) = user.token_file.take() {
        match std::fs::read_to_string(&path) {
            Ok(token) => user.token = Some(token.trim_start_matches('\u{feff}').trim().into()),
            Err(_) if user.token.is_some() => {}
            Err(error) => return Err(format!("the token file {path} cannot be read: {error}")),
        }
    }
    let has_other = user.token.is_some() || user.username.is_some() || user.auth_provider.is_some();
    let Some(exec) = user.exec.take().filter(|_| !has_other) else { return Ok(None) };
    let issued = run(&exec)?;
    user.token = issued.token.filter(|token| !token.is_empty()).map(Into::into);
    if let Some((certificate, key)) = issued.client_certificate_data.zip(issued.client_key_data) {
        user.client_certificate_data = Some(BASE64.encode(certificate));
        user.client_key_data = Some(BASE64.encode(key).into());
    }
    let expiry = issued.expiration_timestamp.map(|text| text.parse()).transpose();
    expiry.map_err(|_| "the credential plugin's expirationTimestamp is not an RFC 3339 time".to_owned())
}

/// What a server is told, and so may quote.
pub fn secrets(user: &AuthInfo) -> Secrets {
    let [token, password] = [&user.token, &user.password].map(|secret| secret.as_ref().map(|it| it.expose_secret()));
    let basic = user.username.as_ref().zip(password).map(|(name, password)| format!("{name}:{password}"));
    let provider = user.auth_provider.iter().flat_map(|provider| &provider.config);
    let tokens = provider.filter(|(key, _)| key.ends_with("-token") || key.ends_with("-secret"));
    let mut secrets = Secrets::default();
    secrets.add([token, password, basic.as_deref()].into_iter().flatten().chain(tokens.map(|(_, it)| it.as_str())));
    secrets
}

fn run(exec: &ExecConfig) -> Result<Issued, String> {
    let program = exec.command.as_deref().ok_or("the credential plugin has no command")?;
    let variables: Vec<_> =
        exec.env.iter().flatten().filter_map(|each| each.get("name").zip(each.get("value"))).collect();
    // A provider has no terminal.
    let spec = json!({ "interactive": false, "cluster": exec.cluster.as_ref().filter(|_| exec.provide_cluster_info) });
    let request = json!({ "apiVersion": exec.api_version, "kind": "ExecCredential", "spec": spec });
    let output = Command::new(program)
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
        let (mut complaint, mut secrets) = (String::from_utf8_lossy(&output.stderr).into_owned(), Secrets::default());
        let is_secret = |name: &str| ["TOKEN", "SECRET", "PASSWORD", "KEY"].iter().any(|word| name.contains(word));
        secrets.add(variables.iter().filter(|(name, _)| is_secret(name)).map(|(_, value)| value.as_str()));
        secrets.scrub(&mut complaint);
        return Err(format!("the credential plugin ended with {}: {}", output.status, complaint.trim()));
    }
    // The parser's own message would quote the credential.
    let parsed = serde_saphyr::from_slice::<ExecCredential>(&output.stdout).ok().map(|credential| credential.status);
    let usable = parsed.filter(|issued| issued.token.is_some() || issued.client_key_data.is_some());
    Ok(usable.ok_or("the credential plugin did not print an ExecCredential with a token or a certificate")?)
}
