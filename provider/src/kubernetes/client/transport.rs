//! One request: signed, tried again while it may pass, and answered without secrets.

use std::sync::Arc;
use std::time::Duration;

use http::{Method, Response, StatusCode};
use k8s_openapi::jiff::Timestamp;
use keelson_schema::Diagnostic;
use kube::Client;
use kube::client::Body;
use tokio::sync::Mutex;
use tokio_util::sync::CancellationToken;

use super::error::{ApiError, Reason, Status};
use super::exchange::{Attempt, Exchange, describe};
use super::{Answer, Cluster, Payload, credential, effect};
use crate::common::redaction::Secrets;
use crate::common::retry;
use crate::common::retry::{FailedAttempt, Fault, Next, Retrier};
use crate::kubernetes::config::Connection;
use crate::kubernetes::vocabulary::VOCABULARY;

/// The limit on one attempt: longer than the minute after which the API server gives up itself.
const REQUEST_TIMEOUT: Duration = Duration::from_secs(70);
/// The limit on a read's first attempt. One that takes this long has more likely lost its connection.
const FIRST_READ_TIMEOUT: Duration = Duration::from_secs(15);

/// A client with one credential.
pub(super) struct Signed {
    client: Client,
    expiry: Option<Timestamp>,
    secrets: Secrets,
}

impl Cluster {
    pub async fn connect(connection: Connection, stop: CancellationToken) -> Result<Cluster, Diagnostic> {
        let retrier = Retrier::new(stop);
        let signed = retrier.unless_interrupted(sign(&connection)).await;
        let signed = signed.unwrap_or_else(|| Err("Terraform was interrupted".to_owned())).map_err(|cause| {
            Diagnostic::error(
                format!("Cannot set up a client for {}", connection.address()),
                format!("{cause}. Check the provider's credentials and certificates."),
            )
        })?;
        Ok(Cluster {
            connection,
            signed: Mutex::new(signed),
            retrier,
            discovery: Default::default(),
            read_ahead: Default::default(),
            dry_runs: Default::default(),
        })
    }

    /// Sends a request with retries, and takes a Secret's values out of the server's warnings and errors.
    pub async fn call(&self, method: Method, url: &str, payload: Payload<'_>) -> Result<Answer, ApiError> {
        let exchange = Exchange { request: self.describe_request(&method, url), method, url, payload };
        let mut outcome = self.send_with_retries(&exchange, |response| exchange.read(response)).await;
        effect::note(&exchange.method, url, &outcome);

        let said = match &mut outcome {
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
            for text in said {
                text.scrub(&secrets);
            }
        }
        outcome
    }

    /// Opens a watch and returns its body. The caller knows better what to do if this fails.
    pub async fn open(&self, url: &str) -> Result<Body, ApiError> {
        let exchange = self.reading(url);
        retry::within(
            Some(Duration::ZERO),
            self.send_with_retries(&exchange, |response| async { Ok(response.into_body()) }),
        )
        .await
    }

    /// Reads without a second attempt, for an answer that can be done without.
    pub async fn read_once(&self, url: &str, most_bytes: usize) -> Result<Vec<u8>, ApiError> {
        let exchange = self.reading(url);
        let read = |response: Response<Body>| exchange.collect(response.into_body(), most_bytes);
        retry::within(Some(Duration::ZERO), self.send_with_retries(&exchange, read)).await
    }

    fn reading<'a>(&self, url: &'a str) -> Exchange<'a> {
        let request = self.describe_request(&Method::GET, url);
        Exchange { request, method: Method::GET, url, payload: Payload::Nothing }
    }

    async fn send_with_retries<T, Reading: Future<Output = Attempt<T>>>(
        &self,
        exchange: &Exchange<'_>,
        read: impl Fn(Response<Body>) -> Reading,
    ) -> Result<T, ApiError> {
        let mut attempts = self.retrier.attempts(&exchange.request);
        let mut refused = None;
        loop {
            let signed = self.retrier.unless_interrupted(self.signed(refused.take())).await;
            let signed = signed.unwrap_or_else(|| Err("Terraform was interrupted".to_owned()));
            let is_first_read = exchange.method == Method::GET && attempts.failures == 0;
            let longest = if is_first_read { FIRST_READ_TIMEOUT } else { REQUEST_TIMEOUT };
            let outcome = match &signed {
                Ok(signed) => {
                    let attempt = async { read(exchange.send(&signed.client, &signed.secrets).await?).await };
                    attempts.make(longest, attempt, |cause| exchange.unanswered(cause)).await
                }
                Err(cause) => Err(FailedAttempt::new(Fault::Lasting, exchange.unanswered(cause.clone()))),
            };
            let mut failed = match outcome {
                Ok(done) => return Ok(done),
                Err(failed) => failed,
            };
            match attempts.after(&failed).await {
                Next::Again => {}
                Next::Renew => refused = signed.ok(),
                Next::GiveUp => {
                    let is_denied =
                        matches!(failed.error.code(), Some(StatusCode::UNAUTHORIZED | StatusCode::FORBIDDEN));
                    if let ApiError::Unreachable { request, is_in_doubt, .. }
                    | ApiError::Refused { request, is_in_doubt, .. } = &mut failed.error
                    {
                        if is_denied && self.connection.withholds_credentials {
                            request.push_str(" (without credentials, which need https)");
                        }
                        attempts.annotate(request);
                        *is_in_doubt = attempts.is_in_doubt;
                    }
                    return Err(failed.error);
                }
            }
        }
    }

    /// The client to use. Of the requests that find one credential refused or expired, only the first renews it.
    async fn signed(&self, refused: Option<Arc<Signed>>) -> Result<Arc<Signed>, String> {
        let mut current = self.signed.lock().await;
        if refused.is_some_and(|refused| Arc::ptr_eq(&refused, &current))
            || current.expiry.is_some_and(|expiry| expiry <= Timestamp::now())
        {
            *current = sign(&self.connection).await?;
        }
        Ok(Arc::clone(&current))
    }

    /// The values that an answer may quote. A webhook sees a whole Secret, with those that are write-only or someone
    /// else's.
    async fn secrets_in_reach(&self, exchange: &Exchange<'_>) -> Secrets {
        let mut secrets = Secrets::default();
        let fields = exchange.secret_fields();
        if fields.is_empty() || exchange.method == Method::GET {
            return secrets;
        }

        let mut live = None;
        if exchange.method != Method::POST {
            let lookup = self.reading(exchange.path());
            live = self
                .send_with_retries(&lookup, |response| lookup.read(response))
                .await
                .ok()
                .map(|answer| answer.object);
        }

        for object in exchange.payload.object().into_iter().chain(&live) {
            for values in fields.iter().filter_map(|field| object.get(*field)) {
                secrets.add_strings(values);
            }
            secrets.spare_names(&VOCABULARY, &object.clone().into());
        }
        secrets
    }

    pub(super) fn describe_request(&self, method: &Method, url: &str) -> String {
        format!("{method} {}{}", self.connection.address(), url.split('?').next().unwrap_or(url))
    }
}

/// Makes a client, running the credential plugin if there is one.
async fn sign(connection: &Connection) -> Result<Arc<Signed>, String> {
    let mut connection = connection.clone();
    let expiry = credential::resolve(&mut connection.user, &connection.user_entry).await?;
    let signing = tokio::task::spawn_blocking(move || {
        let secrets = credential::secrets(&connection.user);
        Ok(Arc::new(Signed { client: connection.client().map_err(|error| describe(&*error))?, expiry, secrets }))
    });
    signing.await.map_err(|_| "the client's library failed".to_owned())?
}
