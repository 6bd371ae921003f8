//! Gets the headers that sign a request.

use std::sync::Arc;
use std::time::{Duration, Instant};

use google_cloud_auth::credentials::subject_token::{self, SubjectToken, SubjectTokenProvider};
use google_cloud_auth::credentials::{self, CacheableResource, Credentials};
use google_cloud_auth::credentials::{external_account, impersonated, service_account, user_account};
use google_cloud_auth::errors::CredentialsError;
use http::header::{AUTHORIZATION, HeaderMap, HeaderValue};
use keelson_schema::{Diagnostic, Json};
use openssl::pkey::PKey;
use serde_json::json;
use tokio::sync::Mutex;

use super::grant::Grant;
use super::name::escape;
use crate::common::advice::causes;
use crate::common::json::text;
use crate::common::machine;
use crate::common::redaction::Secrets;
use crate::common::retry::{FailedAttempt, Fault};
use crate::google::config::{Settings, Source};

const SECRET_KEYS: [&str; 3] = ["private_key", "client_secret", "refresh_token"];

/// An impersonated token lives for an hour.
const IMPERSONATION_RENEWAL: Duration = Duration::from_secs(45 * 60);

pub struct Signer {
    own: Own,
    /// The headers for the impersonated account, and when they were issued.
    impersonated: Mutex<Option<(HeaderMap, Instant)>>,
    /// A token endpoint may quote what it was sent.
    secrets: Secrets,
}

enum Own {
    /// It is never renewed.
    Token(HeaderMap),
    Credentials(Credentials),
    Granted(Box<Grant>),
}

#[derive(Debug)]
struct IdentityToken(String);

impl SubjectTokenProvider for IdentityToken {
    type Error = CredentialsError;

    async fn subject_token(&self) -> Result<SubjectToken, CredentialsError> {
        Ok(subject_token::Builder::new(self.0.clone()).build())
    }
}

impl Own {
    /// Builds the credentials that the settings name, and adds their secret parts to `secrets`.
    fn new(settings: &Settings, secrets: &mut Secrets) -> Result<Own, Diagnostic> {
        let built = match &settings.source {
            Source::Token(given) => return Ok(Own::Token(bearer(contents(given).trim())?)),
            Source::File(given) => return Own::from_file(given, settings, secrets),
            Source::Ambient => {
                if let Some(path) = default_file() {
                    return Own::from_file(&path, settings, secrets);
                }
                let mut builder = credentials::Builder::default().with_scopes(settings.scopes.clone());
                if let Some(domain) = &settings.universe {
                    builder = builder.with_universe_domain(domain);
                }
                builder.build()
            }
            Source::External { audience, token } => {
                secrets.add([token.as_str()]);
                let mut builder = external_account::ProgrammaticBuilder::new(Arc::new(IdentityToken(token.clone())))
                    .with_audience(audience)
                    .with_subject_token_type("urn:ietf:params:oauth:token-type:jwt");
                if let Some(domain) = &settings.universe {
                    builder = builder.with_universe_domain(domain);
                }
                builder.build()
            }
        };
        built.map(Own::Credentials).map_err(|error| unusable(scrubbed(secrets, &error)))
    }

    /// Builds the credentials of a file. `given` is the file's path or its text.
    fn from_file(given: &str, settings: &Settings, secrets: &mut Secrets) -> Result<Own, Diagnostic> {
        let mut file = parse(given)?;
        complete_key(&mut file)?;
        if let Some(source) = file.get_mut("source_credentials") {
            complete_key(source)?;
        }

        for holder in [&file, &file["source_credentials"]] {
            secrets.add(SECRET_KEYS.iter().filter_map(|key| holder[*key].as_str()));
        }

        let scopes = settings.scopes.clone();
        let is_googles_universe = settings.universe.as_deref().is_none_or(|domain| domain == "googleapis.com");
        let built = match file["type"].as_str() {
            // Only Google's own universe exchanges a key's signature for a token.
            Some("service_account") if is_googles_universe => {
                let key = service_account::Builder::new(file.clone()).build_signer();
                let key = key.map_err(|error| unusable(scrubbed(secrets, &error)))?;
                return Ok(Own::Granted(Box::new(Grant::for_service_account(file, key, scopes))));
            }
            Some("external_account_authorized_user") => {
                return Ok(Own::Granted(Box::new(Grant::for_workforce_user(file))));
            }
            Some("service_account") => {
                let mut builder = service_account::Builder::new(file)
                    .with_access_specifier(service_account::AccessSpecifier::from_scopes(scopes));
                if let Some(domain) = &settings.universe {
                    builder = builder.with_universe_domain(domain);
                }
                builder.build()
            }
            Some("authorized_user") => user_account::Builder::new(file).build(),
            Some("external_account") => external_account::Builder::new(file).with_scopes(scopes).build(),
            Some("impersonated_service_account") => impersonated::Builder::new(file).with_scopes(scopes).build(),
            other => {
                return Err(unusable(format!("`credentials` has the unknown type {:?}", other.unwrap_or_default())));
            }
        };
        built.map(Own::Credentials).map_err(|error| unusable(scrubbed(secrets, &error)))
    }
}

impl Signer {
    pub fn new(settings: &Settings) -> Result<Signer, Diagnostic> {
        let mut secrets = Secrets::default();
        let own = Own::new(settings, &mut secrets)?;
        Ok(Signer { own, impersonated: Mutex::default(), secrets })
    }

    /// Returns the headers that sign a request, as the impersonated account if there is one.
    pub async fn headers(
        &self,
        settings: &Settings,
        http: &reqwest::Client,
    ) -> Result<HeaderMap, FailedAttempt<Diagnostic>> {
        let Some(account) = &settings.impersonated else { return self.own_headers(http).await };
        let mut cached = self.impersonated.lock().await;
        if let Some((headers, since)) = cached.as_ref()
            && since.elapsed() < IMPERSONATION_RENEWAL
        {
            return Ok(headers.clone());
        }

        let headers = self.impersonate(account, settings, http).await?;
        *cached = Some((headers.clone(), Instant::now()));
        Ok(headers)
    }

    /// Asks for a token of `account`. The library can do this too, but only at Google's own endpoint.
    async fn impersonate(
        &self,
        account: &str,
        settings: &Settings,
        http: &reqwest::Client,
    ) -> Result<HeaderMap, FailedAttempt<Diagnostic>> {
        let path =
            |account: &str| format!("projects/-/serviceAccounts/{}", account.rsplit('/').next().unwrap_or(account));
        let delegates: Vec<_> = settings.delegates.iter().map(|each| path(each)).collect();
        let body = json!({ "scope": settings.scopes, "delegates": delegates });
        let url = format!("{}{}:generateAccessToken", settings.iam_url, path(&escape(account)));

        let own = self.own_headers(http).await?;
        let mut secrets = Secrets::default();
        secrets.add([token(&own)]);
        let failed = |fault, mut cause: String| {
            secrets.scrub(&mut cause);
            FailedAttempt::new(before_sending(fault), unusable(format!("{account} cannot be impersonated: {cause}")))
        };
        let broken = |error: reqwest::Error| {
            failed(if error.is_connect() { Fault::of_connect(&error) } else { Fault::Lost }, causes(&error))
        };

        let response = http.post(url).headers(own).json(&body).send().await.map_err(broken)?;
        let code = response.status();
        let answer: Json = serde_json::from_slice(&response.bytes().await.map_err(broken)?).unwrap_or_default();
        let refused = || failed(Fault::of_status(code), format!("{code}: {}", answer["error"]["message"]));
        let access_token = answer["accessToken"].as_str().ok_or_else(refused)?;
        bearer(access_token).map_err(|error| FailedAttempt::new(Fault::Lasting, error))
    }

    async fn own_headers(&self, http: &reqwest::Client) -> Result<HeaderMap, FailedAttempt<Diagnostic>> {
        let credentials = match &self.own {
            Own::Token(headers) => return Ok(headers.clone()),
            Own::Credentials(credentials) => credentials,
            Own::Granted(grant) => {
                let token = grant.token(http).await.map_err(|FailedAttempt { fault, mut error, .. }| {
                    self.secrets.scrub(&mut error);
                    FailedAttempt::new(before_sending(fault), unusable(error))
                })?;
                return bearer(&token).map_err(|error| FailedAttempt::new(Fault::Lasting, error));
            }
        };
        // The library has tried again by itself where that may help.
        let cause = match credentials.headers(http::Extensions::new()).await {
            Ok(CacheableResource::New { data, .. }) => return Ok(data),
            Ok(CacheableResource::NotModified) => "they gave no token".to_owned(),
            Err(error) => scrubbed(&self.secrets, &error),
        };
        Err(FailedAttempt::new(Fault::Lasting, unusable(cause)))
    }
}

/// Adjusts a fault in getting a token: the request that was to be signed has not been sent, so it had no effect.
fn before_sending(fault: Fault) -> Fault {
    if matches!(fault, Fault::Lost | Fault::Internal) { Fault::Busy } else { fault }
}

/// Returns the bearer token in `headers`, or an empty text.
pub fn token(headers: &HeaderMap) -> &str {
    headers.get(AUTHORIZATION).and_then(|value| value.to_str().ok()).unwrap_or_default().trim_start_matches("Bearer ")
}

/// Finds the file of Application Default Credentials. It is read like any other, since the library is strict about its
/// form.
fn default_file() -> Option<String> {
    let own = machine::settings_path(".config/gcloud", "gcloud")
        .map(|folder| folder.join("application_default_credentials.json"));
    let named = std::env::var("GOOGLE_APPLICATION_CREDENTIALS").ok().filter(|path| !path.is_empty());
    named.or_else(|| Some(own.filter(|path| path.exists())?.to_str()?.to_owned()))
}

/// Reads a setting that is a file's path, or else what the file would hold.
fn contents(given: &str) -> String {
    let text = keelson_yaml::read_text(&machine::expand_home(given.as_ref()));
    text.unwrap_or_else(|_| given.trim_start_matches('\u{feff}').to_owned())
}

fn parse(given: &str) -> Result<Json, Diagnostic> {
    let mut text = contents(given);
    // What is left of a comment that never ends fails to parse.
    let _ = json_strip_comments::strip(&mut text);
    // The parser's own message could quote the key.
    let problem = |line| format!("the credentials are neither a file that can be read nor JSON (line {line})");
    serde_json::from_str(&text).map_err(|error| unusable(problem(error.line())))
}

/// Gives a service account's key the one form that the library takes. Google's own take PKCS#1, and need neither id.
fn complete_key(file: &mut Json) -> Result<(), Diagnostic> {
    if file["type"] != "service_account" {
        return Ok(());
    }

    let key = PKey::private_key_from_pem_passphrase(text(&file["private_key"]).as_bytes(), b"");
    let pem = key.and_then(|key| key.private_key_to_pem_pkcs8());
    let pem =
        pem.map_err(|_| unusable("the service account's private_key is not an unencrypted PEM key".to_owned()))?;
    file["private_key"] = String::from_utf8_lossy(&pem).into();
    for id in ["project_id", "private_key_id"] {
        file[id] = text(&file[id]).into();
    }
    Ok(())
}

fn scrubbed(secrets: &Secrets, error: &dyn std::error::Error) -> String {
    let mut text = causes(error);
    secrets.scrub(&mut text);
    text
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
