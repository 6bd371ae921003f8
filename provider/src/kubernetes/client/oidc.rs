//! The `oidc` auth-provider of a kubeconfig: its ID token, refreshed and written back as client-go does.

use std::collections::HashMap;
use std::time::Duration;

use base64::Engine;
use base64::engine::general_purpose::{STANDARD as BASE64, URL_SAFE_NO_PAD};
use http::header::{AUTHORIZATION, CONTENT_TYPE};
use http::request::Builder;
use http::{Request, StatusCode, Uri};
use http_body_util::{BodyExt, Limited};
use k8s_openapi::jiff::Timestamp;
use keelson_schema::Json;
use kube::client::Body;

use super::exchange::describe;
use super::url::escape;
use crate::common::json::text;
use crate::common::redaction::{Secrets, excerpt};
use crate::kubernetes::config::{Connection, Trust, UserEntry};

pub const NAME: &str = "oidc";
const ID_TOKEN: &str = "id-token";
const REFRESH_TOKEN: &str = "refresh-token";
const CLIENT_SECRET: &str = "client-secret";
/// A token counts as expired this many seconds early, so that it does not on its way.
const MARGIN: i64 = 10;
const TIMEOUT: Duration = Duration::from_secs(30);
const MOST_ANSWER_BYTES: usize = 1 << 20;

/// Gives an ID token and its expiry. The kubeconfig is read anew, since another program may have refreshed it.
pub async fn id_token(entry: UserEntry) -> Result<(String, Option<Timestamp>), String> {
    let mut locked = tokio::task::spawn_blocking(|| entry.lock()).await.map_err(|error| error.to_string())??;
    let issuer = Issuer(locked.settings());
    if let Some(token) = issuer.get(ID_TOKEN).filter(|token| expiry(token) > Some(Timestamp::now())) {
        return Ok((token.to_owned(), expiry(token)));
    }

    let old = issuer
        .get(REFRESH_TOKEN)
        .ok_or("the OIDC id-token has expired, and there is no refresh-token. Log in again")?;
    let answer = issuer.refresh(old).await.map_err(|mut cause| {
        let mut secrets = Secrets::default();
        for secret in [ID_TOKEN, REFRESH_TOKEN, CLIENT_SECRET].into_iter().filter_map(|key| issuer.get(key)) {
            secrets.add([secret, &escape(secret).to_string()]);
        }
        secrets.scrub(&mut cause);
        format!("the OIDC token cannot be refreshed: {cause}")
    })?;

    let token = text(&answer["id_token"]);
    let rotated = answer["refresh_token"].as_str().filter(|new| !new.is_empty() && *new != old);
    let saved = locked.save(&[(ID_TOKEN, token), (REFRESH_TOKEN, rotated.unwrap_or(old))]);
    if let Err(cause) = saved
        && rotated.is_some()
    {
        return Err(format!("the new OIDC refresh-token is lost, because {cause}. Make it writable, and log in again"));
    }
    if token.is_empty() {
        return Err("the OIDC provider gave no id_token. Log in again, with the scope openid".to_owned());
    }
    Ok((token.to_owned(), expiry(token)))
}

fn expiry(token: &str) -> Option<Timestamp> {
    let claims: Json = serde_json::from_slice(&URL_SAFE_NO_PAD.decode(token.split('.').nth(1)?).ok()?).ok()?;
    Timestamp::from_second((claims["exp"].as_f64()? as i64).saturating_sub(MARGIN)).ok()
}

/// An identity provider, by the settings in the kubeconfig.
struct Issuer(HashMap<String, String>);

impl Issuer {
    fn get(&self, key: &str) -> Option<&str> {
        self.0.get(key).map(String::as_str)
    }

    fn require(&self, key: &str) -> Result<&str, String> {
        self.get(key).ok_or_else(|| format!("the auth-provider has no {key}"))
    }

    /// Trades a refresh token for new tokens.
    async fn refresh(&self, token: &str) -> Result<Json, String> {
        let client = self.require("client-id")?;
        let discovery =
            format!("{}/.well-known/openid-configuration", self.require("idp-issuer-url")?.trim_end_matches('/'));
        let (status, document) = self.send(Request::get(&discovery), String::new()).await?;
        let endpoint = document["token_endpoint"].as_str();
        let endpoint = endpoint.ok_or_else(|| format!("{discovery} answers {status}, and names no token_endpoint"))?;
        if discovery.starts_with("https:") && !endpoint.starts_with("https:") {
            return Err(format!("{discovery} names the token_endpoint {endpoint}, which is not https"));
        }

        let post = || Request::post(endpoint).header(CONTENT_TYPE, "application/x-www-form-urlencoded");
        let grant = format!("grant_type=refresh_token&refresh_token={}", escape(token));
        let secret = self.get(CLIENT_SECRET).map(|secret| escape(secret).to_string());
        // Providers differ in where they take the client's name, so both places are tried.
        let login = BASE64.encode(format!("{}:{}", escape(client), secret.as_deref().unwrap_or_default()));
        let mut answer = self.send(post().header(AUTHORIZATION, format!("Basic {login}")), grant.clone()).await?;
        if !answer.0.is_success() {
            let secret = secret.map(|secret| format!("&client_secret={secret}")).unwrap_or_default();
            answer = self.send(post(), format!("{grant}&client_id={}{secret}", escape(client))).await?;
        }

        match answer {
            (status, tokens) if status.is_success() => Ok(tokens),
            (status, refusal) => {
                let said = format!("{} {}", text(&refusal["error"]), text(&refusal["error_description"]));
                Err(format!("{endpoint} answers {status}: {}. Log in again", excerpt(said.trim())))
            }
        }
    }

    /// Makes one request. An answer that is not JSON comes back as null.
    async fn send(&self, head: Builder, body: String) -> Result<(StatusCode, Json), String> {
        let url = head.uri_ref().cloned().ok_or("the OIDC provider's address is not a URL")?;
        let authority = "idp-certificate-authority";
        let trust = Trust::of(authority, self.get("idp-certificate-authority-data"), self.get(authority))?;
        let connection =
            Connection::anonymous(&url, trust).map_err(|_| format!("{url} cannot be reached as it is set up"))?;

        let exchange = async {
            let path = url.path_and_query().cloned().map(Uri::from).unwrap_or_default();
            let request = head.uri(path).body(Body::from(body.into_bytes()))?;
            let (head, body) = connection.client()?.send(request).await?.into_parts();
            let bytes = Limited::new(body, MOST_ANSWER_BYTES).collect().await?.to_bytes();
            Ok::<_, tower::BoxError>((head.status, serde_json::from_slice(&bytes).unwrap_or_default()))
        };
        let answered = tokio::time::timeout(TIMEOUT, exchange).await.map_err(|_| format!("{url} does not answer"))?;
        answered.map_err(|error| format!("{url}: {}", describe(&*error)))
    }
}
