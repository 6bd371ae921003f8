//! One request: signed, tried again while it may pass, and answered without secrets.

use std::sync::Arc;
use std::time::Duration;

use http::header::{ACCEPT, CONTENT_TYPE, HeaderValue, USER_AGENT, WARNING};
use http::{Method, Request, Response, StatusCode};
use http_body_util::{BodyExt, LengthLimitError, Limited};
use k8s_openapi::jiff::Timestamp;
use keelson_schema::{Diagnostic, Json, JsonMap};
use kube::client::Body;
use kube::{Client, Config};
use tokio::sync::Mutex;
use tokio_util::sync::CancellationToken;

use super::error::Status;
use super::{Answer, ApiError, Payload, Reason, credential, effect};
use crate::causes;
use crate::kubernetes::discovery::Discovery;
use crate::retry::{self, Fault, Miss, Next, Retrier};
use crate::secrets::{Secrets, excerpt};

/// Longer than the minute after which the API server gives up on a request itself.
const REQUEST_TIMEOUT: Duration = Duration::from_secs(70);
/// A read that takes this long has more likely lost its connection, so the first attempt ends sooner.
const FIRST_READ_TIMEOUT: Duration = Duration::from_secs(15);
/// Above a page of the largest objects that etcd stores.
const MOST_ANSWER_BYTES: usize = 1 << 30;
const METADATA_ONLY: &str = "application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1,application/json";

pub struct Cluster {
    config: Config,
    signed: Mutex<Arc<Signed>>,
    retrier: Retrier,
    /// Without any credentials that the configured URL may hold.
    server: String,
    pub discovery: Discovery,
}

/// A client with one credential.
struct Signed {
    client: Client,
    expiry: Option<Timestamp>,
    secrets: Secrets,
}

struct Exchange<'a> {
    method: Method,
    url: &'a str,
    payload: Payload<'a>,
    /// As errors name it.
    request: String,
}

type Attempt<T> = Result<T, Miss<ApiError>>;

impl Cluster {
    pub async fn connect(mut config: Config, stop: CancellationToken) -> Result<Cluster, Diagnostic> {
        let url = &config.cluster_url;
        let authority = url.authority().and_then(|authority| authority.as_str().rsplit('@').next()).unwrap_or_default();
        let server =
            format!("{}://{authority}{}", url.scheme_str().unwrap_or("https"), url.path().trim_end_matches('/'));
        config.headers.push((USER_AGENT, HeaderValue::from_static(concat!("keelson/", env!("CARGO_PKG_VERSION")))));
        // kube's own retries know nothing of timeouts, nor of a create that may have happened.
        config.default_retry = false;
        let retrier = Retrier::new(stop);
        let signed = retrier.unless_interrupted(sign(&config)).await;
        let signed = signed.unwrap_or_else(|| Err("Terraform was interrupted".to_owned())).map_err(|cause| {
            Diagnostic::error(
                format!("Cannot set up a client for {server}"),
                format!("{cause}. Check the provider's credentials and certificates."),
            )
        })?;
        Ok(Cluster { config, signed: Mutex::new(signed), retrier, server, discovery: Discovery::default() })
    }

    pub async fn call(&self, method: Method, url: &str, payload: Payload<'_>) -> Result<Answer, ApiError> {
        let exchange = Exchange { request: self.describe_request(&method, url), method, url, payload };
        let mut outcome = self.insist(&exchange, |response| exchange.read(response)).await;
        effect::note(&exchange.method, url, &outcome);
        let mut said = match &mut outcome {
            Ok(answer) => answer.warnings.iter_mut().collect(),
            // These are ordinary, and in the API server's own words.
            Err(error) if [Reason::NotFound, Reason::AlreadyExists].iter().any(|it| error.is(it)) => Vec::new(),
            Err(ApiError::Refused { status, .. }) => {
                let Status { message, details, .. } = &mut **status;
                details.causes.iter_mut().map(|cause| &mut cause.message).chain([message]).collect()
            }
            Err(_) => Vec::new(),
        };
        if !said.is_empty() {
            let secrets = self.secrets_in_reach(&exchange).await;
            said.iter_mut().for_each(|text| secrets.scrub(text));
        }
        outcome
    }

    /// The body of a watch. Its caller knows better what to do if this fails.
    pub async fn open(&self, url: &str) -> Result<Body, ApiError> {
        let request = self.describe_request(&Method::GET, url);
        let exchange = Exchange { request, method: Method::GET, url, payload: Payload::Nothing };
        retry::within(Some(Duration::ZERO), self.insist(&exchange, |response| async { Ok(response.into_body()) })).await
    }

    async fn insist<T, Reading: Future<Output = Attempt<T>>>(
        &self,
        exchange: &Exchange<'_>,
        read: impl Fn(Response<Body>) -> Reading,
    ) -> Result<T, ApiError> {
        let (mut attempts, mut refused) = (self.retrier.attempts(), None);
        loop {
            let signed = self.retrier.unless_interrupted(self.signed(refused.take())).await;
            let signed = signed.unwrap_or_else(|| Err("Terraform was interrupted".to_owned()));
            let is_first_read = exchange.method == Method::GET && attempts.failures == 0;
            let longest = if is_first_read { FIRST_READ_TIMEOUT } else { REQUEST_TIMEOUT };
            let outcome = match &signed {
                Ok(signed) => {
                    let attempt = async { read(exchange.send(signed).await?).await };
                    attempts.make(longest, attempt, |cause| exchange.unanswered(cause)).await
                }
                Err(cause) => Err(Miss::new(Fault::Lasting, exchange.unanswered(cause.clone()))),
            };
            let mut miss = match outcome {
                Ok(done) => return Ok(done),
                Err(miss) => miss,
            };
            match attempts.after(&miss).await {
                Next::Again => {}
                Next::Renew => refused = signed.ok(),
                Next::GiveUp => {
                    if let ApiError::Unreachable { request, is_in_doubt, .. }
                    | ApiError::Refused { request, is_in_doubt, .. } = &mut miss.error
                    {
                        attempts.annotate(request);
                        *is_in_doubt = attempts.is_in_doubt;
                    }
                    return Err(miss.error);
                }
            }
        }
    }

    /// Of the requests that find one credential refused or expired, only the first renews it.
    async fn signed(&self, refused: Option<Arc<Signed>>) -> Result<Arc<Signed>, String> {
        let mut current = self.signed.lock().await;
        if refused.is_some_and(|refused| Arc::ptr_eq(&refused, &current))
            || current.expiry.is_some_and(|expiry| expiry <= Timestamp::now())
        {
            *current = sign(&self.config).await?;
        }
        Ok(Arc::clone(&current))
    }

    /// A webhook sees a whole Secret, with the values that are write-only or someone else's.
    async fn secrets_in_reach(&self, exchange: &Exchange<'_>) -> Secrets {
        let (mut secrets, path) = (Secrets::default(), exchange.url.split('?').next().unwrap_or_default());
        let mut parts = path.strip_prefix("/api/v1/namespaces/").unwrap_or_default().split('/').skip(1);
        if parts.next() != Some("secrets") || exchange.method == Method::GET {
            return secrets;
        }
        secrets.add_data(&exchange.payload.object().cloned().into());
        if parts.next().is_some() {
            let request = self.describe_request(&Method::GET, path);
            let lookup = Exchange { request, method: Method::GET, url: path, payload: Payload::Nothing };
            let live = self.insist(&lookup, |response| lookup.read(response)).await;
            secrets.add_data(&live.map(|live| Json::Object(live.object)).unwrap_or_default());
        }
        secrets
    }

    pub(super) fn describe_request(&self, method: &Method, url: &str) -> String {
        format!("{method} {}{}", self.server, url.split('?').next().unwrap_or(url))
    }
}

/// This runs the credential plugin, if there is one.
async fn sign(config: &Config) -> Result<Arc<Signed>, String> {
    let mut config = config.clone();
    let signing = tokio::task::spawn_blocking(move || {
        let expiry = credential::resolve(&mut config.auth_info)?;
        let secrets = credential::secrets(&config.auth_info);
        Ok(Arc::new(Signed { client: Client::try_from(config).map_err(|error| describe(&error))?, expiry, secrets }))
    });
    signing.await.map_err(|_| "the client's library failed".to_owned())?
}

impl<'a> Payload<'a> {
    fn object(self) -> Option<&'a JsonMap> {
        match self {
            Payload::Nothing | Payload::MetadataOnly => None,
            Payload::Object(object) | Payload::MergePatch(object) | Payload::Applied(object) => Some(object),
        }
    }
}

impl Exchange<'_> {
    /// Gives a successful response whose body is still to be read. A redirect is a refusal like any other.
    async fn send(&self, signed: &Signed) -> Attempt<Response<Body>> {
        let unsendable = |cause| Miss::new(Fault::Lasting, self.unanswered(cause));
        let (accept, content_type) = match self.payload {
            Payload::Nothing | Payload::Object(_) => ("application/json", "application/json"),
            Payload::MetadataOnly => (METADATA_ONLY, "application/json"),
            Payload::MergePatch(_) => ("application/json", "application/merge-patch+json"),
            Payload::Applied(_) => ("application/json", "application/apply-patch+yaml"),
        };
        let bytes = self.payload.object().map(serde_json::to_vec).transpose();
        let body = Body::from(bytes.map_err(|error| unsendable(error.to_string()))?.unwrap_or_default());
        let head = Request::builder().method(&self.method).uri(self.url);
        let built = head.header(ACCEPT, accept).header(CONTENT_TYPE, content_type).body(body);
        let response = signed.client.send(built.map_err(|error| unsendable(error.to_string()))?).await;
        let response = response.map_err(|error| Miss::new(fault_of(&error), self.unanswered(describe(&error))))?;
        let code = response.status();
        tracing::debug!("{}: {code}", self.request);
        if code.is_success() {
            return Ok(response);
        }
        let retry_after = retry::retry_after(response.headers());
        let mut text = String::from_utf8_lossy(&self.collect(response.into_body()).await?).into_owned();
        signed.secrets.scrub(&mut text);
        let status = serde_json::from_str(&text).ok().filter(|status: &Status| !status.message.is_empty());
        let status = Box::new(status.unwrap_or_else(|| Status { message: excerpt(&text), ..Status::default() }));
        let error = ApiError::Refused { request: self.request.clone(), code, status, is_in_doubt: false };
        let is_final = code == StatusCode::INTERNAL_SERVER_ERROR && (error.is_bad_input() || error.says("denied"));
        Err(Miss { fault: if is_final { Fault::Lasting } else { Fault::of_status(code) }, error, retry_after })
    }

    async fn read(&self, response: Response<Body>) -> Attempt<Answer> {
        let (head, body) = response.into_parts();
        let object = serde_json::from_slice(&self.collect(body).await?).map_err(|error| {
            let fault = if error.is_eof() { Fault::Lost } else { Fault::Garbled };
            Miss::new(fault, self.unanswered("what came back is not a Kubernetes object".to_owned()))
        })?;
        Ok(Answer { object, warnings: head.headers.get_all(WARNING).iter().filter_map(warning_text).collect() })
    }

    async fn collect(&self, body: Body) -> Attempt<Vec<u8>> {
        match Limited::new(body, MOST_ANSWER_BYTES).collect().await {
            Ok(all) => Ok(all.to_bytes().into()),
            Err(error) if error.is::<LengthLimitError>() => {
                Err(Miss::new(Fault::Garbled, self.unanswered("what came back is larger than 1 GiB".to_owned())))
            }
            Err(error) => Err(Miss::new(Fault::Lost, self.unanswered(causes(&*error)))),
        }
    }

    fn unanswered(&self, cause: String) -> ApiError {
        ApiError::Unreachable { request: self.request.clone(), cause, is_in_doubt: false }
    }
}

fn fault_of(error: &kube::Error) -> Fault {
    let kube::Error::Service(cause) = error else { return Fault::Lost };
    match cause.downcast_ref::<hyper_util::client::legacy::Error>() {
        Some(error) if error.is_connect() => Fault::of_connect(error),
        Some(_) => Fault::Lost,
        // The credential could not be had.
        None => Fault::Lasting,
    }
}

/// The text of a header such as `299 - "text"`.
fn warning_text(header: &HeaderValue) -> Option<String> {
    let header = String::from_utf8_lossy(header.as_bytes());
    serde_json::from_str(header.get(header.find('"')?..)?).ok()
}

/// As [`causes`], but without what the command of a kubeconfig's `auth-provider` printed.
fn describe(error: &kube::Error) -> String {
    use kube::client::AuthError;
    let chain = std::iter::successors(Some(error as &dyn std::error::Error), |error| error.source());
    match chain.filter_map(|error| error.downcast_ref()).next() {
        Some(AuthError::AuthExecRun { out, .. }) => {
            format!("the credential plugin ended with {}: {}", out.status, String::from_utf8_lossy(&out.stderr).trim())
        }

        _ => causes(error),
    }
}
