//! Gets the headers that sign a request.

use std::sync::Arc;
use std::time::{Duration, Instant};

use google_cloud_auth::credentials::subject_token::{self, SubjectToken, SubjectTokenProvider};
use google_cloud_auth::credentials::{self, CacheableResource, Credentials};
use google_cloud_auth::credentials::{external_account, impersonated, service_account, user_account};
use google_cloud_auth::errors::CredentialsError;
use http::header::{AUTHORIZATION, HeaderMap, HeaderValue};
use keelson_schema::{Diagnostic, Json};
use serde_json::json;
use tokio::sync::Mutex;

use super::config::{Settings, Source};
use super::name::escape;
use crate::causes;

/// An impersonated token lives for an hour.
const IMPERSONATION_RENEWAL: Duration = Duration::from_secs(45 * 60);

pub struct Signer {
    own: Own,
    borrowed: Mutex<Option<(HeaderMap, Instant)>>,
}

enum Own {
    /// It is never renewed.
    Token(HeaderMap),
    Credentials(Credentials),
}

#[derive(Debug)]
struct IdentityToken(String);

impl SubjectTokenProvider for IdentityToken {
    type Error = CredentialsError;

    async fn subject_token(&self) -> Result<SubjectToken, CredentialsError> {
        Ok(subject_token::Builder::new(self.0.clone()).build())
    }
}

impl Signer {
    pub fn new(settings: &Settings) -> Result<Signer, Diagnostic> {
        let scopes = settings.scopes.clone();
        let built = match &settings.source {
            Source::Token(given) => {
                let own = Own::Token(bearer(contents(given).trim_start_matches('\u{feff}').trim())?);
                return Ok(Signer { own, borrowed: Mutex::default() });
            }
            Source::Ambient => {
                let builder = credentials::Builder::default().with_scopes(scopes);
                settings.universe.iter().fold(builder, credentials::Builder::with_universe_domain).build()
            }
            Source::External { audience, token } => {
                external_account::ProgrammaticBuilder::new(Arc::new(IdentityToken(token.clone())))
                    .with_audience(audience)
                    .with_subject_token_type("urn:ietf:params:oauth:token-type:jwt")
                    .build()
            }
            Source::File(given) => {
                // The parser's own message could quote the key.
                let file: Json =
                    serde_json::from_str(contents(given).trim_start_matches('\u{feff}')).map_err(|error| {
                        unusable(format!(
                            "`credentials` is neither a file that can be read nor JSON (line {})",
                            error.line()
                        ))
                    })?;
                match file["type"].as_str() {
                    Some("service_account") => service_account::Builder::new(file)
                        .with_access_specifier(service_account::AccessSpecifier::from_scopes(scopes))
                        .build(),
                    Some("authorized_user") => user_account::Builder::new(file).build(),
                    Some("external_account") => external_account::Builder::new(file).with_scopes(scopes).build(),
                    Some("impersonated_service_account") => {
                        impersonated::Builder::new(file).with_scopes(scopes).build()
                    }
                    other => {
                        return Err(unusable(format!(
                            "`credentials` has the unknown type {:?}",
                            other.unwrap_or_default()
                        )));
                    }
                }
            }
        };
        Ok(Signer {
            own: Own::Credentials(built.map_err(|error| unusable(causes(&error)))?),
            borrowed: Mutex::default(),
        })
    }

    pub async fn headers(&self, settings: &Settings, http: &reqwest::Client) -> Result<HeaderMap, Diagnostic> {
        let Some(account) = &settings.impersonated else { return self.own_headers().await };
        let mut borrowed = self.borrowed.lock().await;
        if let Some((headers, _)) = borrowed.as_ref().filter(|(_, since)| since.elapsed() < IMPERSONATION_RENEWAL) {
            return Ok(headers.clone());
        }
        // The library can do this too, but only at Google's own endpoint.
        let path =
            |account: &str| format!("projects/-/serviceAccounts/{}", account.rsplit('/').next().unwrap_or(account));
        let body = json!({ "scope": settings.scopes, "delegates": settings.delegates.iter().map(|each| path(each)).collect::<Vec<_>>() });
        let url = format!("{}{}:generateAccessToken", settings.iam_url, path(&escape(account)));
        let failed = |cause: String| unusable(format!("{account} cannot be impersonated: {cause}"));
        let request = http.post(url).headers(self.own_headers().await?).json(&body);
        let answer: Json =
            async { request.send().await?.json().await }.await.map_err(|error| failed(causes(&error)))?;
        let token = answer["accessToken"].as_str().ok_or_else(|| failed(answer["error"]["message"].to_string()))?;
        Ok(borrowed.insert((bearer(token)?, Instant::now())).0.clone())
    }

    async fn own_headers(&self) -> Result<HeaderMap, Diagnostic> {
        match &self.own {
            Own::Token(headers) => Ok(headers.clone()),
            Own::Credentials(credentials) => match credentials.headers(http::Extensions::new()).await {
                Ok(CacheableResource::New { data, .. }) => Ok(data),
                Ok(CacheableResource::NotModified) => Err(unusable("they gave no token".to_owned())),
                Err(error) => Err(unusable(causes(&error))),
            },
        }
    }
}

/// A setting is a file's path, or else what the file would hold.
fn contents(given: &str) -> String {
    let in_home = given.strip_prefix("~/").zip(std::env::home_dir()).map(|(rest, home)| home.join(rest));
    std::fs::read_to_string(in_home.unwrap_or_else(|| given.into())).unwrap_or_else(|_| given.to_owned())
}

fn bearer(token: &str) -> Result<HeaderMap, Diagnostic> {
    let mut value = HeaderValue::try_from(format!("Bearer {token}"))
        .map_err(|_| unusable("the access token is not one line of text".to_owned()))?;
    value.set_sensitive(true);
    Ok(HeaderMap::from_iter([(AUTHORIZATION, value)]))
}

fn unusable(cause: String) -> Diagnostic {
    let advice = "Set credentials or access_token, or run `gcloud auth application-default login`.";
    Diagnostic::error("Google's credentials cannot be used", format!("{cause}.\n\n{advice}"))
}
