//! Requests to the API server, on untyped objects.

mod credential;
mod definitions;
mod discovery;
mod dry_runs;
mod effect;
mod error;
mod exchange;
mod oidc;
mod plugin;
mod pool;
mod read_ahead;
mod socket;
mod tls;
mod transport;
mod url;

use std::sync::Arc;

use http::{Method, StatusCode};
use keelson_schema::{Json, JsonMap};
use tokio::sync::Mutex;

pub use self::definitions::{KindSchema, group_of_definition};
pub use self::discovery::ApiResource;
use self::discovery::Discovery;
use self::dry_runs::DryRuns;
pub use self::effect::noting_writes;
pub use self::error::{ApiError, Cause, Reason};
use self::read_ahead::ReadAhead;
pub use self::read_ahead::{Purpose, Wanted};
use self::transport::Signed;
pub use self::url::{Collection, group};
use crate::common::redaction::ServerText;
use crate::common::retry::Retrier;
use crate::kubernetes::config::Connection;

const PAGE_SIZE: usize = 500;
/// How often a list starts again because the server has forgotten the version that it was paging through.
const MOST_RESTARTS: usize = 3;

/// The client of one cluster. Nothing else talks to an API server.
pub struct Cluster {
    connection: Connection,
    signed: Mutex<Arc<Signed>>,
    retrier: Retrier,
    discovery: Discovery,
    read_ahead: ReadAhead,
    dry_runs: DryRuns,
}

/// A successful reply, with the server's warnings.
pub struct Answer {
    pub object: JsonMap,
    /// The request has created the object or, as a dry run, would have.
    pub is_new: bool,
    pub warnings: Vec<ServerText>,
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

/// How much of each item a list is to have.
#[derive(Clone, Copy, PartialEq)]
pub enum Listing {
    Objects,
    Metadata,
}

impl Cluster {
    pub fn is_interrupted(&self) -> bool {
        self.retrier.is_interrupted()
    }

    /// Reads one object. Returns `None` only on the API's own word that it does not exist.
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
        self.list_where(collection, query, listing, most.unwrap_or(usize::MAX), None).await
    }

    /// Lists the first `most` objects that are `wanted`, a page at a time.
    pub async fn list_where(
        &self,
        collection: Collection<'_>,
        query: &[(&str, &str)],
        listing: Listing,
        most: usize,
        wanted: Option<&(dyn Fn(&Json) -> bool + Sync)>,
    ) -> Result<Vec<Json>, ApiError> {
        let mut all = Vec::new();
        let mut token = String::new();
        let payload = if listing == Listing::Metadata { Payload::MetadataOnly } else { Payload::Nothing };
        let mut restarts = 0;
        loop {
            let size = if wanted.is_some() { PAGE_SIZE } else { PAGE_SIZE.min(most - all.len()) }.to_string();
            let url = collection.url(None, &[query, &[("limit", &size), ("continue", &token)]].concat());
            let mut page = match self.call(Method::GET, &url, payload).await {
                Err(error) if error.code() == Some(StatusCode::GONE) && restarts < MOST_RESTARTS => {
                    restarts += 1;
                    all.clear();
                    token.clear();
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
                all.extend(items.into_iter().filter(|item| wanted.is_none_or(|wanted| wanted(item))));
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
