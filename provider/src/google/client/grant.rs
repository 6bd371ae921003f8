//! The OAuth grants that the library lacks: it signs a service account's requests with a JWT, which only Google's APIs
//! take, and it cannot read a workforce identity's file.

use std::time::{Duration, Instant, SystemTime};

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use google_cloud_auth::signer::Signer;
use keelson_schema::Json;
use serde::Deserialize;
use serde_json::json;
use tokio::sync::Mutex;

use super::fault_of;
use crate::common::advice::causes;
use crate::common::json::text;
use crate::common::retry::{FailedAttempt, Fault};

const TOKEN_URL: &str = "https://oauth2.googleapis.com/token";
const LIFETIME: Duration = Duration::from_secs(3600);
/// A token is renewed when less than this part of its life is left, since whoever is handed it needs time too.
const SPARE: u32 = 4;

pub struct Grant {
    /// The credentials file.
    file: Json,
    kind: Kind,
    /// With the time at which to renew it.
    token: Mutex<Option<(String, Instant)>>,
}

enum Kind {
    Assertion { key: Signer, scopes: Vec<String> },
    Refresh,
}

#[derive(Deserialize)]
struct Answer {
    access_token: String,
    expires_in: Option<u32>,
}

impl Grant {
    pub fn for_service_account(file: Json, key: Signer, scopes: Vec<String>) -> Grant {
        Grant { file, kind: Kind::Assertion { key, scopes }, token: Mutex::default() }
    }

    pub fn for_workforce_user(file: Json) -> Grant {
        Grant { file, kind: Kind::Refresh, token: Mutex::default() }
    }

    /// Returns the cached access token, or asks for a new one if it is due for renewal.
    pub async fn token(&self, http: &reqwest::Client) -> Result<String, FailedAttempt<String>> {
        let mut kept = self.token.lock().await;
        if let Some((token, _)) = kept.as_ref().filter(|(_, renewal)| Instant::now() < *renewal) {
            return Ok(token.clone());
        }

        let broken = |error: reqwest::Error| FailedAttempt::new(fault_of(&error), causes(&error));
        let response = self.request(http).await?.send().await.map_err(broken)?;
        let code = response.status();
        let body: Json = serde_json::from_slice(&response.bytes().await.map_err(broken)?).unwrap_or_default();
        let Answer { access_token, expires_in } = Answer::deserialize(&body).map_err(|_| {
            let said = [&body["error"], &body["error_description"]].map(text).join(" ");
            FailedAttempt::new(
                Fault::of_status(code),
                format!("the request for a token was answered with {code}: {}", said.trim()),
            )
        })?;

        let life = expires_in.map_or(LIFETIME, |seconds| Duration::from_secs(seconds.into()));
        *kept = Some((access_token.clone(), Instant::now() + (life - life / SPARE)));
        Ok(access_token)
    }

    async fn request(&self, http: &reqwest::Client) -> Result<reqwest::RequestBuilder, FailedAttempt<String>> {
        let file = &self.file;
        let Kind::Assertion { key, scopes } = &self.kind else {
            let form = [("grant_type", "refresh_token"), ("refresh_token", text(&file["refresh_token"]))];
            let request = http.post(text(&file["token_url"])).form(&form);
            return Ok(request.basic_auth(text(&file["client_id"]), file["client_secret"].as_str()));
        };
        let url = file["token_uri"].as_str().unwrap_or(TOKEN_URL);
        // A clock that is a little ahead must not date it in the future.
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs().saturating_sub(10);
        let mut header = json!({ "alg": "RS256", "typ": "JWT" });
        if file["private_key_id"] != "" {
            header["kid"] = file["private_key_id"].clone();
        }

        let claims = json!({
            "iss": file["client_email"],
            "scope": scopes.join(" "),
            "aud": url,
            "iat": now,
            "exp": now + LIFETIME.as_secs(),
        });

        let signed = [header, claims].map(|part| URL_SAFE_NO_PAD.encode(part.to_string())).join(".");
        let signature =
            key.sign(signed.clone()).await.map_err(|error| FailedAttempt::new(Fault::Lasting, causes(&error)))?;
        let assertion = format!("{signed}.{}", URL_SAFE_NO_PAD.encode(signature));
        Ok(http
            .post(url)
            .form(&[("grant_type", "urn:ietf:params:oauth:grant-type:jwt-bearer"), ("assertion", &assertion)]))
    }
}
