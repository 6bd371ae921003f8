//! Requests to the API server, on untyped objects.

use std::time::Duration;

use http::header::{ACCEPT, CONTENT_TYPE, HeaderValue, USER_AGENT, WARNING};
use http::{Method, Request, Response, StatusCode};
use keelson_schema::{Diagnostic, Json, JsonMap};
use kube::client::Body;
use kube::{Client, Config};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, PercentEncode, utf8_percent_encode};
use serde::Deserialize;

use super::discovery::Discovery;
use crate::causes;

/// Longer than the minute after which the API server gives up on a request itself.
const REQUEST_TIMEOUT: Duration = Duration::from_secs(70);

const PAGE_SIZE: usize = 500;
const METADATA_ONLY: &str = "application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1,application/json";

pub struct Cluster {
    client: Client,
    /// Without any credentials that the configured URL may hold.
    server: String,
    pub discovery: Discovery,
}

#[derive(Clone, Copy)]
pub struct Collection<'a> {
    pub api_version: &'a str,
    pub plural: &'a str,
    /// `None` for a kind that has none, and for all namespaces.
    pub namespace: Option<&'a str>,
}

pub struct Answer {
    pub object: JsonMap,
    pub warnings: Vec<String>,
}

#[derive(Debug, thiserror::Error)]
pub enum ApiError {
    #[error("{request} got no answer: {cause}")]
    Unreachable { request: String, cause: String },
    #[error("{request} was answered with {code}: {}", status.message)]
    Refused { request: String, code: StatusCode, status: Box<Status> },
    #[error("{0}")]
    Unserved(String),
}

/// The body of a request.
#[derive(Clone, Copy)]
pub enum Payload<'a> {
    Nothing,
    /// Nothing, and only the metadata of the items is wanted back.
    MetadataOnly,
    Object(&'a JsonMap),
    MergePatch(&'a JsonMap),
    /// For server-side apply.
    Applied(&'a JsonMap),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Listing {
    Objects,
    Metadata,
}

/// The body of a refusal. One that the API server did not write has only a message.
#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct Status {
    pub message: String,
    pub reason: Reason,
    pub details: Details,
}

#[derive(Debug, Default, PartialEq, Deserialize)]
pub enum Reason {
    AlreadyExists,
    Conflict,
    NotFound,
    #[default]
    #[serde(other)]
    Other,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct Details {
    pub name: String,
    pub kind: String,
    pub causes: Vec<Cause>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct Cause {
    pub field: String,
    pub message: String,
}

impl ApiError {
    pub fn is(&self, reason: &Reason) -> bool {
        matches!(self, ApiError::Refused { status, .. } if status.reason == *reason)
    }

    pub fn code(&self) -> Option<StatusCode> {
        if let ApiError::Refused { code, .. } = self { Some(*code) } else { None }
    }

    pub fn causes(&self) -> &[Cause] {
        if let ApiError::Refused { status, .. } = self { &status.details.causes } else { &[] }
    }

    pub fn says(&self, words: &str) -> bool {
        matches!(self, ApiError::Refused { status, .. } if status.message.contains(words))
    }

    /// Server-side apply answers an unknown field or a wrong type with a 500.
    pub fn is_bad_input(&self) -> bool {
        matches!(
            self.code(),
            Some(StatusCode::BAD_REQUEST | StatusCode::UNPROCESSABLE_ENTITY | StatusCode::PAYLOAD_TOO_LARGE)
        ) || ["failed to create typed", "failed to convert"].iter().any(|words| self.says(words))
    }

    pub fn lacks_namespace(&self) -> bool {
        matches!(self, ApiError::Refused { status, .. } if status.reason == Reason::NotFound && status.details.kind == "namespaces")
    }

    /// A 404 that names no object: the URL's version or resource may not be served.
    pub fn is_unknown_url(&self) -> bool {
        matches!(self, ApiError::Refused { code: StatusCode::NOT_FOUND, status, .. } if status.details.name.is_empty())
    }

    /// Only the API's own word about this very object counts. A gateway or an unserved version says 404 too.
    pub fn proves_absence(&self, name: &str) -> bool {
        matches!(self, ApiError::Refused { status, .. } if status.reason == Reason::NotFound && status.details.name == name)
    }
}

impl Collection<'_> {
    pub fn url(&self, name: Option<&str>, query: &[(&str, &str)]) -> String {
        self.url_of(name.as_slice(), query)
    }

    pub fn subresource_url(&self, name: &str, subresource: Option<&str>, query: &[(&str, &str)]) -> String {
        self.url_of(&[&[name], subresource.as_slice()].concat(), query)
    }

    fn url_of(&self, segments: &[&str], query: &[(&str, &str)]) -> String {
        let namespace =
            self.namespace.map(|namespace| format!("/namespaces/{}", escape(namespace))).unwrap_or_default();
        let name: String = segments.iter().map(|segment| format!("/{}", escape(segment))).collect();
        let query: Vec<_> = query.iter().map(|(key, value)| format!("{key}={}", escape(value))).collect();
        let separator = if query.is_empty() { "" } else { "?" };
        format!(
            "{}{namespace}/{}{name}{separator}{}",
            version_url(self.api_version),
            escape(self.plural),
            query.join("&")
        )
    }
}

pub fn version_url(api_version: &str) -> String {
    match api_version.split_once('/') {
        Some((group, version)) => format!("/apis/{}/{}", escape(group), escape(version)),
        None => format!("/api/{}", escape(api_version)),
    }
}

fn escape(text: &str) -> PercentEncode<'_> {
    const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_');
    utf8_percent_encode(text, ESCAPED)
}

impl Cluster {
    pub async fn connect(mut config: Config) -> Result<Cluster, Diagnostic> {
        let url = &config.cluster_url;
        let authority = url.authority().and_then(|authority| authority.as_str().rsplit('@').next()).unwrap_or_default();
        let server =
            format!("{}://{authority}{}", url.scheme_str().unwrap_or("https"), url.path().trim_end_matches('/'));
        config.headers.push((USER_AGENT, HeaderValue::from_static(concat!("keelson/", env!("CARGO_PKG_VERSION")))));
        let failed = |cause| {
            Diagnostic::error(
                format!("Cannot set up a client for {server}"),
                format!("{cause}. Check the provider's credentials and certificates."),
            )
        };
        // This runs the credential plugin, if there is one.
        let built = tokio::task::spawn_blocking(|| Client::try_from(config))
            .await
            .map_err(|error| failed(error.to_string()))?;
        let client = built.map_err(|error| failed(describe(&error)))?;
        Ok(Cluster { client, server, discovery: Discovery::default() })
    }

    pub async fn get(&self, collection: Collection<'_>, name: &str) -> Result<Option<JsonMap>, ApiError> {
        match self.call(Method::GET, &collection.url(Some(name), &[]), Payload::Nothing).await {
            Err(error) if error.proves_absence(name) => Ok(None),
            answer => Ok(Some(answer?.object)),
        }
    }

    pub async fn list(&self, collection: Collection<'_>, query: &[(&str, &str)]) -> Result<Vec<Json>, ApiError> {
        self.list_pages(collection, query, Listing::Objects, None).await
    }

    pub async fn list_metadata(
        &self,
        collection: Collection<'_>,
        query: &[(&str, &str)],
    ) -> Result<Vec<Json>, ApiError> {
        self.list_pages(collection, query, Listing::Metadata, None).await
    }

    pub async fn list_pages(
        &self,
        collection: Collection<'_>,
        query: &[(&str, &str)],
        listing: Listing,
        most: Option<usize>,
    ) -> Result<Vec<Json>, ApiError> {
        let (mut all, mut token, most) = (Vec::new(), String::new(), most.unwrap_or(usize::MAX));
        let payload = if listing == Listing::Metadata { Payload::MetadataOnly } else { Payload::Nothing };
        loop {
            let size = PAGE_SIZE.min(most - all.len()).to_string();
            let url = collection.url(None, &[query, &[("limit", &size), ("continue", &token)]].concat());
            let mut page = self.call(Method::GET, &url, payload).await?.object;
            // An empty list would be taken for proof that nothing exists.
            let items = page.remove("items").ok_or_else(|| ApiError::Unreachable {
                request: self.describe_request(&Method::GET, &url),
                cause: "what came back is not a list".to_owned(),
            })?;
            if let Json::Array(items) = items {
                all.extend(items);
            }
            token =
                page.get("metadata").and_then(|metadata| metadata["continue"].as_str()).unwrap_or_default().to_owned();
            if token.is_empty() || all.len() >= most {
                all.truncate(most);
                return Ok(all);
            }
        }
    }

    pub async fn call(&self, method: Method, url: &str, body: Payload<'_>) -> Result<Answer, ApiError> {
        let request = self.describe_request(&method, url);
        let unreachable = |cause| ApiError::Unreachable { request: request.clone(), cause };
        let exchange = async {
            let (head, body) = self.open(method, url, body).await?.into_parts();
            let bytes = body.collect_bytes().await.map_err(|error| unreachable(describe(&error)))?;
            let warnings = head.headers.get_all(WARNING).iter().filter_map(warning_text).collect();
            let object = serde_json::from_slice(&bytes)
                .map_err(|_| unreachable("what came back is not a Kubernetes object".to_owned()))?;
            Ok(Answer { object, warnings })
        };
        tokio::time::timeout(REQUEST_TIMEOUT, exchange)
            .await
            .unwrap_or_else(|_| Err(unreachable(format!("nothing came within {REQUEST_TIMEOUT:?}"))))
    }

    /// A successful response whose body is still to be read.
    pub async fn open(&self, method: Method, url: &str, body: Payload<'_>) -> Result<Response<Body>, ApiError> {
        let request = self.describe_request(&method, url);
        let unreachable = |cause| ApiError::Unreachable { request: request.clone(), cause };
        let accept = if matches!(body, Payload::MetadataOnly) { METADATA_ONLY } else { "application/json" };
        let (content_type, body) = match body {
            Payload::Nothing | Payload::MetadataOnly => ("application/json", None),
            Payload::Object(object) => ("application/json", Some(object)),
            Payload::MergePatch(patch) => ("application/merge-patch+json", Some(patch)),
            Payload::Applied(object) => ("application/apply-patch+yaml", Some(object)),
        };
        let bytes = body.map(serde_json::to_vec).transpose().map_err(|error| unreachable(error.to_string()))?;
        let builder =
            Request::builder().method(method).uri(url).header(ACCEPT, accept).header(CONTENT_TYPE, content_type);
        let built =
            builder.body(Body::from(bytes.unwrap_or_default())).map_err(|error| unreachable(error.to_string()))?;
        let response = self.client.send(built).await.map_err(|error| unreachable(describe(&error)))?;
        let code = response.status();
        tracing::debug!("{request}: {code}");
        if code.is_success() {
            return Ok(response);
        }
        let bytes = response.into_body().collect_bytes().await.unwrap_or_default();
        let excerpt = || Status {
            message: String::from_utf8_lossy(&bytes).trim().chars().take(300).collect(),
            ..Status::default()
        };
        Err(ApiError::Refused {
            request,
            code,
            status: Box::new(serde_json::from_slice(&bytes).unwrap_or_else(|_| excerpt())),
        })
    }

    fn describe_request(&self, method: &Method, url: &str) -> String {
        format!("{method} {}{}", self.server, url.split('?').next().unwrap_or(url))
    }
}

/// The text of a header such as `299 - "text"`.
fn warning_text(header: &HeaderValue) -> Option<String> {
    let header = String::from_utf8_lossy(header.as_bytes());
    serde_json::from_str(header.get(header.find('"')?..)?).ok()
}

/// As [`causes`], but without what a credential plugin printed or was given.
fn describe(error: &kube::Error) -> String {
    use kube::client::AuthError;
    let chain = std::iter::successors(Some(error as &dyn std::error::Error), |error| error.source());
    match chain.filter_map(|error| error.downcast_ref()).next() {
        Some(AuthError::AuthExecRun { out, .. }) => {
            format!("the credential plugin ended with {}: {}", out.status, String::from_utf8_lossy(&out.stderr).trim())
        }
        Some(AuthError::AuthExecParse(_)) => "the credential plugin did not print an ExecCredential".to_owned(),
        _ => causes(error),
    }
}

#[cfg(test)]
mod tests {
    use super::Collection;

    #[test]
    fn names_and_selectors_stay_text() {
        let roles = Collection { api_version: "rbac.authorization.k8s.io/v1", plural: "roles", namespace: Some("a b") };
        assert_eq!(
            roles.url(Some("system:x?y#z"), &[("labelSelector", "a=b&c")]),
            "/apis/rbac.authorization.k8s.io/v1/namespaces/a%20b/roles/system%3Ax%3Fy%23z?labelSelector=a%3Db%26c"
        );
    }
}
