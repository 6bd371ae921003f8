//! Requests to Google's APIs, on untyped objects.

use std::time::Duration;

use backon::{BackoffBuilder, ExponentialBuilder};
use generated::gke::{Handler, Route, Tables};
use http::header::{AUTHORIZATION, HeaderMap};
use http::{Method, StatusCode};
use keelson_schema::{Diagnostic, Json};
use serde::Deserialize;
use tokio::sync::OnceCell;
use tokio_util::sync::CancellationToken;

use super::auth::Signer;
use super::config::Settings;
use super::name::Name;
use crate::causes;

const READ_ATTEMPTS: usize = 6;

/// One configured provider.
pub struct Client {
    pub tables: &'static Tables,
    pub settings: Settings,
    pub stop: CancellationToken,
    connection: OnceCell<(reqwest::Client, Signer)>,
}

#[derive(Debug, thiserror::Error)]
pub enum ApiError {
    #[error("{}", .0.detail)]
    Unsigned(Diagnostic),
    #[error("{request} got no answer: {cause}")]
    Unreachable { request: String, cause: String },
    #[error("{request} was answered with {code}: {}", status.message)]
    Refused { request: String, code: StatusCode, status: Status },
}

/// The body of a refusal. One that the API did not write has only a message.
#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct Status {
    pub message: String,
    status: Code,
}

#[derive(Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
enum Code {
    Aborted,
    AlreadyExists,
    FailedPrecondition,
    NotFound,
    #[default]
    #[serde(other)]
    Other,
}

impl ApiError {
    /// Only the API's own word counts. A gateway says 404 too.
    pub fn proves_absence(&self) -> bool {
        matches!(self, ApiError::Refused { code: StatusCode::NOT_FOUND, status, .. } if status.status == Code::NotFound)
    }

    pub fn is_taken(&self) -> bool {
        matches!(self, ApiError::Refused { status, .. } if status.status == Code::AlreadyExists)
    }

    /// The request had no effect, and one that is made from a fresh read may pass later.
    pub fn is_clash(&self) -> bool {
        const WORDS: [&str; 6] =
            ["incompatible operation", "is currently", "try again", "fingerprint", "resource version", "not ready"];
        let ApiError::Refused { code, status, .. } = self else { return false };
        let message = status.message.to_lowercase();
        [StatusCode::TOO_MANY_REQUESTS, StatusCode::SERVICE_UNAVAILABLE].contains(code)
            || status.status == Code::Aborted
            || (status.status == Code::FailedPrecondition && WORDS.iter().any(|words| message.contains(words)))
    }

    pub fn may_pass(&self) -> bool {
        match self {
            ApiError::Unsigned(_) => false,
            ApiError::Unreachable { .. } => true,
            ApiError::Refused { code, .. } => code.is_server_error() || *code == StatusCode::TOO_MANY_REQUESTS,
        }
    }

    pub fn during(self, action: &str, subject: impl std::fmt::Display) -> Diagnostic {
        match self {
            ApiError::Unsigned(diagnostic) => diagnostic,
            other => Diagnostic::error(format!("Cannot {action} {subject}"), other.to_string()),
        }
    }
}

impl Client {
    pub fn new(tables: &'static Tables, settings: Settings, stop: CancellationToken) -> Client {
        Client { tables, settings, stop, connection: OnceCell::new() }
    }

    pub fn routes(&self, handler: Handler) -> &'static [Route] {
        self.tables.routes.iter().find(|(own, _)| *own == handler).map_or(&[], |(_, routes)| routes)
    }

    /// Pauses that grow up to the provider's `poll_interval`.
    pub fn pauses(&self) -> impl Iterator<Item = Duration> + use<> {
        let longest = self.settings.poll_interval;
        let builder =
            ExponentialBuilder::new().with_min_delay(longest.min(Duration::from_millis(100))).with_max_delay(longest);
        builder.without_max_times().with_jitter().build()
    }

    pub async fn access_token(&self) -> Result<String, Diagnostic> {
        let (_, headers) = self.signed().await?;
        let value = headers.get(AUTHORIZATION).and_then(|value| value.to_str().ok());
        Ok(value.unwrap_or_default().trim_start_matches("Bearer ").to_owned())
    }

    /// `None` if it does not exist.
    pub async fn fetch(&self, name: &Name) -> Result<Option<Json>, Diagnostic> {
        match self.get(&name.project, &self.url(&name.path())).await {
            Err(error) if error.proves_absence() => Ok(None),
            found => found.map(Some).map_err(|error| error.during("read", name)),
        }
    }

    pub fn url(&self, path: &str) -> String {
        format!("{}{path}", self.settings.container_url)
    }

    pub async fn get(&self, project: &str, url: &str) -> Result<Json, ApiError> {
        let mut pauses = self.pauses().take(READ_ATTEMPTS - 1);
        loop {
            match (self.call(project, Method::GET, url, None).await, pauses.next()) {
                (Err(error), Some(pause)) if error.may_pass() && !self.stop.is_cancelled() => {
                    tokio::time::sleep(pause).await
                }
                (outcome, _) => return outcome,
            }
        }
    }

    pub async fn call(&self, project: &str, method: Method, url: &str, body: Option<&Json>) -> Result<Json, ApiError> {
        let (http, headers) = self.signed().await.map_err(ApiError::Unsigned)?;
        let (settings, request) = (&self.settings, format!("{method} {url}"));
        let billed = settings.overrides_user_project.then(|| settings.billing_project.as_deref().unwrap_or(project));
        let mut builder = http.request(method, url);
        for (name, value) in
            [("x-goog-user-project", billed), ("x-goog-request-reason", settings.request_reason.as_deref())]
        {
            builder = value.into_iter().fold(builder, |builder, value| builder.header(name, value));
        }
        let own = headers.iter().filter(|(name, _)| billed.is_none() || *name != "x-goog-user-project");
        let builder = builder.headers(own.map(|(name, value)| (name.clone(), value.clone())).collect());
        let unreachable = |cause| ApiError::Unreachable { request: request.clone(), cause };
        let exchange = async {
            let response = body.into_iter().fold(builder, reqwest::RequestBuilder::json).send().await?;
            Ok((response.status(), response.text().await?))
        };
        let (code, text) = exchange.await.map_err(|error: reqwest::Error| unreachable(causes(&error.without_url())))?;
        tracing::debug!("{request}: {code}");
        let parsed = serde_json::from_str::<Json>(&text).ok().filter(Json::is_object);
        if code.is_success() {
            return parsed.ok_or_else(|| unreachable("what came back is not an object of the API".to_owned()));
        }
        let excerpt = || Status { message: text.trim().chars().take(300).collect(), ..Status::default() };
        let status = parsed.and_then(|body| Status::deserialize(body.get("error")?).ok()).unwrap_or_else(excerpt);
        Err(ApiError::Refused { request, code, status })
    }

    async fn signed(&self) -> Result<(&reqwest::Client, HeaderMap), Diagnostic> {
        let connect = || async {
            if self.settings.is_unknown {
                let detail = "The provider block depends on values that are known only after apply. Apply those first, with -target.";
                return Err(Diagnostic::error("The provider's settings are not known yet", detail));
            }
            let builder = reqwest::Client::builder()
                .user_agent(concat!("keelson/", env!("CARGO_PKG_VERSION")))
                .redirect(reqwest::redirect::Policy::none())
                .timeout(self.settings.request_timeout);
            let http = builder.build().map_err(|error| Diagnostic::error("Cannot set up a client", causes(&error)))?;
            Ok((http, Signer::new(&self.settings)?))
        };
        let (http, signer) = self.connection.get_or_try_init(connect).await?;
        Ok((http, signer.headers(&self.settings, http).await?))
    }
}
