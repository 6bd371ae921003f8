//! Requests to the API server, on untyped objects.

mod credential;
mod effect;
mod error;
mod exchange;
pub mod pem;
mod read_ahead;
mod socket;
mod tls;
mod transport;
mod url;

use http::{Method, StatusCode};
use keelson_schema::{Json, JsonMap};

pub use self::effect::noting_writes;
pub use self::error::{ApiError, Cause, Reason};
pub use self::socket::{Connection, Proxy};
pub use self::tls::Trust;
pub use self::transport::Cluster;
pub use self::url::{Collection, version_url};

const PAGE_SIZE: usize = 500;
/// How often a list starts again because the server has forgotten the version that it was paging through.
const MOST_RESTARTS: usize = 3;

pub struct Answer {
    pub object: JsonMap,
    pub warnings: Vec<String>,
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

impl Cluster {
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
        let mut restarts = 0..MOST_RESTARTS;
        loop {
            let size = PAGE_SIZE.min(most - all.len()).to_string();
            let url = collection.url(None, &[query, &[("limit", &size), ("continue", &token)]].concat());
            let mut page = match self.call(Method::GET, &url, payload).await {
                Err(error) if error.code() == Some(StatusCode::GONE) && restarts.next().is_some() => {
                    (all, token) = Default::default();
                    continue;
                }
                page => page?.object,
            };
            // An empty list would be taken for proof that nothing exists.
            let items = page.remove("items").ok_or_else(|| ApiError::Unreachable {
                request: self.describe_request(&Method::GET, &url),
                cause: "what came back is not a list".to_owned(),
                is_in_doubt: false,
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
}
