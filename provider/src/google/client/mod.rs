//! Requests to Google's APIs, on untyped objects.

mod auth;
mod error;
mod grant;
mod groups;
mod name;
mod operation;
mod vocabulary;

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use backon::{BackoffBuilder, ExponentialBuilder};
use generated::gke::Tables;
use http::header::USER_AGENT;
use http::{HeaderMap, HeaderValue, Method, StatusCode};
use keelson_schema::{Diagnostic, Json};
use parking_lot::MutexGuard;
use serde::Deserialize;
use tokio::sync::{Mutex, OnceCell};
use tokio_util::sync::CancellationToken;

use self::auth::{Signer, token};
use self::error::{ApiError, Status};
use self::groups::Listings;
pub use self::groups::{Group, Groups};
pub use self::name::{DEFAULT_POOL, Name};
pub use self::operation::{Refusal, Setback, Task};
use crate::common::advice::causes;
use crate::common::redaction::{Secrets, Vocabulary, excerpt};
use crate::common::retry::{FailedAttempt, Fault, Next, Retrier};
use crate::common::version::user_agent;
use crate::common::{ProviderSession, retry};
use crate::google::config::Settings;

const USER_PROJECT: &str = "x-goog-user-project";

type Attempt<T> = Result<T, FailedAttempt<ApiError>>;

/// One configured provider.
pub struct Client {
    pub tables: &'static Tables,
    pub settings: Settings,
    pub stop: CancellationToken,
    retrier: Retrier,
    http: OnceCell<reqwest::Client>,
    signer: Mutex<Option<Arc<Signer>>>,
    listings: Listings,
    protected: parking_lot::Mutex<BTreeMap<String, Diagnostic>>,
}

impl ProviderSession for Client {
    type MovedObject = ();
    const REFUSES_ID: bool = false;
    const VOCABULARY: &'static Vocabulary = &vocabulary::VOCABULARY;

    fn is_unknown(&self) -> bool {
        self.settings.is_unknown
    }

    fn stop(&self) {
        self.stop.cancel();
    }
}

impl Client {
    pub fn new(tables: &'static Tables, settings: Settings) -> Client {
        let stop = CancellationToken::new();
        let retrier = Retrier::new(stop.clone());
        Client {
            tables,
            settings,
            stop,
            retrier,
            http: OnceCell::new(),
            signer: Mutex::default(),
            listings: Listings::default(),
            protected: Default::default(),
        }
    }

    /// Locks the reasons, by id, why objects that this run has refreshed must not be deleted.
    pub fn protected(&self) -> MutexGuard<'_, BTreeMap<String, Diagnostic>> {
        self.protected.lock()
    }

    /// Pauses that grow up to the provider's `poll_interval`.
    pub fn pauses(&self) -> impl Iterator<Item = Duration> + use<> {
        let longest = self.settings.poll_interval;
        let builder =
            ExponentialBuilder::new().with_min_delay(longest.min(Duration::from_millis(100))).with_max_delay(longest);
        builder.without_max_times().with_jitter().build()
    }

    /// Gets a token, which takes only the settings about credentials.
    pub async fn access_token(&self) -> Result<String, Diagnostic> {
        let unknown = self.settings.unknown_for_token();
        if !unknown.is_empty() {
            return Err(not_known_yet(&unknown));
        }

        let request = "The request for a token";
        let mut attempts = self.retrier.attempts(request);
        loop {
            let signing = async { Ok(token(&self.headers(&*self.signer(None).await?).await?).to_owned()) };
            match attempts.make(self.settings.request_timeout, signing, |cause| unanswered(request, cause)).await {
                Err(failed) if attempts.after(&failed).await == Next::Again => {}
                outcome => return outcome.map_err(|failed| failed.error.during("get", "an access token")),
            }
        }
    }

    /// Reads a cluster or a pool. Returns `None` if it does not exist.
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
        self.call(project, Method::GET, url, None).await
    }

    /// Sends a signed request, and retries it while it may pass. `project` is the one that may be billed.
    pub async fn call(&self, project: &str, method: Method, url: &str, body: Option<&Json>) -> Result<Json, ApiError> {
        if self.settings.is_unknown {
            return Err(ApiError::Unsigned(not_known_yet(&self.settings.unknown)));
        }

        if method != Method::GET {
            self.listings.expect_changes();
        }

        let request = format!("{method} {url}");
        let mut attempts = self.retrier.attempts(&request);
        let mut refused = None;
        loop {
            let signer = self.signer(refused.take()).await.map_err(|failed| failed.error)?;
            let attempt = async {
                let headers = self.headers(&signer).await?;
                let mut builder =
                    self.http().await?.request(method.clone(), url).headers(self.billed(project, &headers));
                if let Some(agent) = agent_for_module() {
                    builder = builder.header(USER_AGENT, agent);
                }
                if let Some(body) = body {
                    builder = builder.json(body);
                }
                send(builder, &request, token(&headers)).await
            };
            let silence = |cause| unanswered(&request, cause);
            let mut failed = match attempts.make(self.settings.request_timeout, attempt, silence).await {
                Ok(answer) => return Ok(answer),
                Err(failed) => failed,
            };
            match attempts.after(&failed).await {
                Next::Again => {}
                Next::Renew => refused = Some(signer),
                Next::GiveUp => {
                    if let ApiError::Unreachable { request, is_in_doubt, .. }
                    | ApiError::Refused { request, is_in_doubt, .. } = &mut failed.error
                    {
                        attempts.annotate(request);
                        *is_in_doubt = attempts.is_in_doubt;
                    }
                    return Err(failed.error);
                }
            }
        }
    }

    fn billed(&self, project: &str, signed: &HeaderMap) -> HeaderMap {
        let settings = &self.settings;
        let mut headers = signed.clone();
        // As with hashicorp/google, a credentials file's own quota project does not count.
        headers.remove(USER_PROJECT);

        let billed = if settings.overrides_user_project {
            settings.billing_project.as_deref().or(settings.quota_project.as_deref()).or(Some(project))
        } else {
            settings.quota_project.as_deref()
        };
        for (name, text) in [(USER_PROJECT, billed), ("x-goog-request-reason", settings.request_reason.as_deref())] {
            if let Some(value) = text.and_then(|text| HeaderValue::from_bytes(text.trim().as_bytes()).ok()) {
                headers.insert(name, value);
            }
        }
        headers
    }

    /// The signer to use. The library keeps a token until it expires, so only a new signer gets another for one that is
    /// `refused`.
    async fn signer(&self, refused: Option<Arc<Signer>>) -> Attempt<Arc<Signer>> {
        let mut current = self.signer.lock().await;
        if let Some(signer) = current.as_ref()
            && !refused.is_some_and(|refused| Arc::ptr_eq(&refused, signer))
        {
            return Ok(Arc::clone(signer));
        }

        // A refused signer goes even if no new one can be made.
        *current = None;
        let signer = Arc::new(Signer::new(&self.settings).map_err(unsigned)?);
        *current = Some(Arc::clone(&signer));
        Ok(signer)
    }

    async fn headers(&self, signer: &Signer) -> Attempt<HeaderMap> {
        let headers = signer.headers(&self.settings, self.http().await?).await;
        headers.map_err(|FailedAttempt { error, fault, retry_after }| FailedAttempt {
            error: ApiError::Unsigned(error),
            fault,
            retry_after,
        })
    }

    async fn http(&self) -> Attempt<&reqwest::Client> {
        let build = || async {
            let builder = reqwest::Client::builder().user_agent(agent()).redirect(reqwest::redirect::Policy::none());
            builder.build().map_err(|error| unsigned(Diagnostic::error("Cannot set up a client", causes(&error))))
        };
        self.http.get_or_try_init(build).await
    }
}

/// Google's APIs compress an answer only for a user agent that has "gzip" in it.
fn agent() -> String {
    format!("{} (gzip)", user_agent())
}

/// The user agent that names the current call's module. `None` if that has no name which a header can hold.
fn agent_for_module() -> Option<HeaderValue> {
    let meta = keelson_plugin::provider_meta();
    let module = meta.get("module_name").as_text()?;
    HeaderValue::try_from(format!("{} {}", agent(), module.trim())).ok()
}

async fn send(builder: reqwest::RequestBuilder, request: &str, token: &str) -> Attempt<Json> {
    let broken = |error: reqwest::Error| {
        let fault = fault_of(&error);
        FailedAttempt::new(fault, unanswered(request, causes(&error.without_url())))
    };
    let response = builder.send().await.map_err(broken)?;
    let code = response.status();
    let retry_after = retry::retry_after(response.headers());
    let mut text = response.text().await.map_err(broken)?;
    tracing::debug!("{request}: {code}");

    if code.is_success() {
        return serde_json::from_str(&text).map(Json::Object).map_err(|error| {
            let fault = if error.is_eof() { Fault::Lost } else { Fault::Garbled };
            FailedAttempt::new(fault, unanswered(request, "what came back is not an object of the API".to_owned()))
        });
    }

    let mut secrets = Secrets::default();
    secrets.add([token]);
    secrets.scrub(&mut text);
    let own = serde_json::from_str::<Json>(&text).ok().and_then(|body| Status::deserialize(body.get("error")?).ok());
    let status = own.unwrap_or_else(|| Status::foreign(excerpt(&text)));
    // Google says 403 for some of its rate limits.
    let message = status.message.for_parsing().to_lowercase();
    let is_rate = ["per minute", "concurrent operations"].iter().any(|words| message.contains(words));
    let fault = if code == StatusCode::FORBIDDEN && is_rate { Fault::Busy } else { Fault::of_status(code) };
    let error = ApiError::Refused { request: request.to_owned(), code, status, is_in_doubt: false };
    Err(FailedAttempt { error, fault, retry_after })
}

/// Classifies a request that got no whole answer.
fn fault_of(error: &reqwest::Error) -> Fault {
    if error.is_builder() {
        Fault::Lasting
    } else if error.is_connect() {
        Fault::of_connect(error)
    } else {
        Fault::Lost
    }
}

fn unanswered(request: &str, cause: String) -> ApiError {
    ApiError::Unreachable { request: request.to_owned(), cause, is_in_doubt: false }
}

fn not_known_yet(attributes: &[&str]) -> Diagnostic {
    let detail = format!(
        "The provider block depends on values that are known only after apply, in {}. Apply those first, with -target.",
        attributes.join(", ")
    );
    Diagnostic::error("The provider's settings are not known yet", detail)
}

fn unsigned(error: Diagnostic) -> FailedAttempt<ApiError> {
    FailedAttempt::new(Fault::Lasting, ApiError::Unsigned(error))
}
