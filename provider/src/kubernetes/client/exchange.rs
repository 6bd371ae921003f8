//! One attempt at a request, and what kind of fault ends it.

use std::sync::LazyLock;

use generated::kubernetes::TRAITS;
use http::header::{ACCEPT, CONTENT_TYPE, HeaderValue, WARNING};
use http::{Method, Request, Response, StatusCode};
use http_body_util::{BodyExt, LengthLimitError, Limited};
use keelson_schema::JsonMap;
use kube::Client;
use kube::client::Body;
use regex::Regex;

use super::error::{ApiError, Status};
use super::url::version_url;
use super::{Answer, Payload, pool};
use crate::common::advice::causes;
use crate::common::redaction::{Secrets, ServerText, excerpt};
use crate::common::retry;
use crate::common::retry::{FailedAttempt, Fault};

/// Above a page of the largest objects that etcd stores.
const MOST_ANSWER_BYTES: usize = 1 << 30;
const WITHHELD: &str = "(not from the API server, and left out because it may quote the Secret)";
const METADATA_ONLY: &str = "application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1,application/json";

/// A code, a library, a function, the reason, a file and a line.
#[expect(clippy::expect_used, reason = "the pattern is a constant")]
static OPENSSL_ERROR: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"error:[0-9A-F]{8}:[^:]*:[^:]*:([^:]*):[^:]*:[0-9]+:").expect("a valid pattern"));

pub struct Exchange<'a> {
    pub method: Method,
    pub url: &'a str,
    pub payload: Payload<'a>,
    /// As errors name it.
    pub request: String,
}

pub type Attempt<T> = Result<T, FailedAttempt<ApiError>>;

impl<'a> Payload<'a> {
    pub(super) fn object(self) -> Option<&'a JsonMap> {
        match self {
            Payload::Nothing | Payload::MetadataOnly => None,
            Payload::Object(object) | Payload::MergePatch(object) | Payload::Applied(object) => Some(object),
        }
    }
}

impl Payload<'_> {
    fn encode(self) -> serde_json::Result<String> {
        let json = self.object().map(serde_json::to_string).transpose()?.unwrap_or_default();
        Ok(if matches!(self, Payload::Applied(_)) { escape_for_yaml(json) } else { json })
    }
}

/// Escapes the characters that JSON allows in a string and YAML folds or forbids. The server reads an apply as YAML.
fn escape_for_yaml(json: String) -> String {
    let is_special =
        |c: char| matches!(c, '\u{7f}'..='\u{9f}' | '\u{2028}' | '\u{2029}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}');
    if !json.contains(is_special) {
        return json;
    }

    let mut escaped = String::with_capacity(json.len());
    for c in json.chars() {
        if is_special(c) {
            escaped += &format!("\\u{:04x}", u32::from(c));
        } else {
            escaped.push(c);
        }
    }
    escaped
}

impl Exchange<'_> {
    /// Gives a successful response whose body is still to be read. A redirect is a refusal like any other.
    pub async fn send(&self, client: &Client, credentials: &Secrets) -> Attempt<Response<Body>> {
        let unsendable = |cause| FailedAttempt::new(Fault::Lasting, self.unanswered(cause));
        let (accept, content_type) = match self.payload {
            Payload::Nothing | Payload::Object(_) => ("application/json", "application/json"),
            Payload::MetadataOnly => (METADATA_ONLY, "application/json"),
            Payload::MergePatch(_) => ("application/json", "application/merge-patch+json"),
            Payload::Applied(_) => ("application/json", "application/apply-patch+yaml"),
        };
        let body = Body::from(self.payload.encode().map_err(|error| unsendable(error.to_string()))?.into_bytes());
        let head = Request::builder().method(&self.method).uri(self.url);
        let built = head.header(ACCEPT, accept).header(CONTENT_TYPE, content_type).body(body);
        let response = client.send(built.map_err(|error| unsendable(error.to_string()))?).await;
        let response =
            response.map_err(|error| FailedAttempt::new(fault_of(&error), self.unanswered(describe(&error))))?;
        let code = response.status();
        tracing::debug!("{}: {code}", self.request);
        if code.is_success() {
            return Ok(response);
        }

        let retry_after = retry::retry_after(response.headers());
        let mut text =
            String::from_utf8_lossy(&self.collect(response.into_body(), MOST_ANSWER_BYTES).await?).into_owned();
        credentials.scrub(&mut text);
        let status = serde_json::from_str(&text).ok().filter(|status: &Status| !status.message.is_empty());
        let status = Box::new(status.unwrap_or_else(|| {
            let message = if self.secret_fields().is_empty() { excerpt(&text) } else { WITHHELD.to_owned() };
            Status { message: ServerText::new(message), ..Status::default() }
        }));
        let error = ApiError::Refused { request: self.request.clone(), code, status, is_in_doubt: false };
        let is_final = code == StatusCode::INTERNAL_SERVER_ERROR && (error.is_bad_input() || error.says("denied"));
        let fault = if is_final {
            Fault::Lasting
        } else if error.is_quota_race() && !self.path().contains("/resourcequotas") {
            Fault::Busy
        } else {
            Fault::of_status(code)
        };
        Err(FailedAttempt { fault, error, retry_after })
    }

    pub async fn read(&self, response: Response<Body>) -> Attempt<Answer> {
        let (head, body) = response.into_parts();
        let object = serde_json::from_slice(&self.collect(body, MOST_ANSWER_BYTES).await?).map_err(|error| {
            let fault = if error.is_eof() { Fault::Lost } else { Fault::Garbled };
            FailedAttempt::new(fault, self.unanswered("what came back is not a Kubernetes object".to_owned()))
        })?;
        let warnings = head.headers.get_all(WARNING).iter().filter_map(warning_text).collect();
        Ok(Answer { object, is_new: head.status == StatusCode::CREATED, warnings })
    }

    pub async fn collect(&self, body: Body, most_bytes: usize) -> Attempt<Vec<u8>> {
        match Limited::new(body, most_bytes).collect().await {
            Ok(all) => Ok(all.to_bytes().into()),
            Err(error) if error.is::<LengthLimitError>() => Err(FailedAttempt::new(
                Fault::Garbled,
                self.unanswered(format!("what came back is larger than {} MiB", most_bytes >> 20)),
            )),
            Err(error) => Err(FailedAttempt::new(Fault::Lost, self.unanswered(causes(&*error)))),
        }
    }

    pub fn path(&self) -> &str {
        self.url.split('?').next().unwrap_or_default()
    }

    /// The fields that hold secrets in the objects that the request is about.
    pub fn secret_fields(&self) -> &'static [&'static str] {
        for traits in TRAITS.iter().filter(|traits| !traits.secret_fields.is_empty()) {
            let Some(rest) = self.path().strip_prefix(&version_url(traits.api_version)) else { continue };
            let position = if traits.namespaced { 3 } else { 1 };
            if rest.split('/').nth(position) == Some(traits.plural) {
                return traits.secret_fields;
            }
        }
        &[]
    }

    pub fn unanswered(&self, cause: String) -> ApiError {
        ApiError::Unreachable { request: self.request.clone(), cause, is_in_doubt: false }
    }
}

fn fault_of(error: &kube::Error) -> Fault {
    let kube::Error::Service(cause) = error else { return Fault::Lost };
    match cause.downcast_ref::<hyper_util::client::legacy::Error>() {
        Some(error) if error.is_connect() => Fault::of_connect(error),
        Some(error) if pool::was_turned_away(error) => Fault::Busy,
        Some(_) => Fault::Lost,
        // The credential could not be had.
        None => Fault::Lasting,
    }
}

/// The text of a header such as `299 - "text"`.
fn warning_text(header: &HeaderValue) -> Option<ServerText> {
    let header = String::from_utf8_lossy(header.as_bytes());
    serde_json::from_str(header.get(header.find('"')?..)?).ok()
}

/// As [`causes`], but without what the command of a kubeconfig's `auth-provider` printed, or OpenSSL's codes.
pub fn describe(error: &(dyn std::error::Error + 'static)) -> String {
    use kube::client::AuthError;
    let chain = std::iter::successors(Some(error), |error| error.source());
    match chain.filter_map(|error| error.downcast_ref()).next() {
        Some(AuthError::AuthExecRun { out, .. }) => {
            format!("the credential plugin ended with {}: {}", out.status, String::from_utf8_lossy(&out.stderr).trim())
        }
        _ => OPENSSL_ERROR.replace_all(&causes(error), "$1").into_owned(),
    }
}
