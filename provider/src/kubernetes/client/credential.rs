//! Turns a credential plugin, a token file or an OIDC login into a fixed credential.
//!
//! kube would run a plugin three times at the start, never after a 401, and keep its certificate beyond its expiry.

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use http::HeaderValue;
use k8s_openapi::jiff::Timestamp;
use keelson_yaml as yaml;
use kube::config::AuthInfo;
use secrecy::ExposeSecret;

use super::oidc;
use super::plugin::{self, Issued};
use crate::common::redaction::Secrets;
use crate::kubernetes::config::UserEntry;

/// Replaces the user's token file, plugin or OIDC login by the credential that it gives, and returns when that expires.
pub async fn resolve(user: &mut AuthInfo, entry: &UserEntry) -> Result<Option<Timestamp>, String> {
    // As in kubectl, the file wins over a token beside it.
    if let Some(path) = user.token_file.take() {
        match yaml::read_text(path.as_ref()) {
            Ok(token) => user.token = Some(token.into()),
            Err(_) if user.token.is_some() => {}
            Err(error) => return Err(format!("the token file {path} cannot be read: {error}")),
        }
    }

    let mut expiry = None;
    let has_login = user.auth_provider.take_if(|provider| provider.name == oidc::NAME).is_some();
    if has_login && user.token.is_none() && user.username.is_none() {
        // In a task of its own, so that an interrupt cannot come between a refresh and its saving.
        let (token, end) = tokio::spawn(oidc::id_token(entry.clone())).await.map_err(|error| error.to_string())??;
        user.token = Some(token.into());
        expiry = end;
    }

    let has_certificate = user.client_certificate.is_some() || user.client_certificate_data.is_some();
    let has_other = has_certificate || user.token.is_some() || user.username.is_some() || user.auth_provider.is_some();
    let issued = match user.exec.take() {
        Some(exec) if !has_other => plugin::run(&exec).await?,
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
        Some(text) => parse_expiry(&text),
        None => Ok(expiry),
    }
}

/// Parses an expiry. The last day of the year 9999 is past what a timestamp holds, and means never.
fn parse_expiry(text: &str) -> Result<Option<Timestamp>, String> {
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
