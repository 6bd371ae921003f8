//! Follows one object through watches, with a read between them in case a watch is forbidden or stays silent.

use std::time::Duration;

use http::Method;
use http_body_util::BodyExt;
use keelson_schema::Json;
use serde::Deserialize;
use tokio::time::timeout;

use crate::common::json::{items, text};
use crate::kubernetes::client::{ApiError, Cluster, Collection, Payload};
use crate::kubernetes::object::Target;
use crate::kubernetes::object::selector::field_selector;

/// A watch is renewed this often, in case its connection has died unnoticed.
const PERIOD: Duration = Duration::from_secs(60);
/// For events that have happened already.
const REPLAY: Duration = Duration::from_secs(2);

#[derive(Deserialize)]
#[serde(tag = "type", content = "object", rename_all = "UPPERCASE")]
enum Event {
    Added(Json),
    Modified(Json),
    Deleted(Json),
    Bookmark(Json),
}

pub struct Watch<'a> {
    cluster: &'a Cluster,
    /// Whose CRD may go at the same time.
    target: &'a Target,
    collection: Collection<'a>,
    name: &'a str,
    /// The version up to which all has been seen. Empty if the server no longer has it.
    since: String,
    /// The object's own version when it was last seen.
    seen: String,
    is_current: bool,
}

impl<'a> Watch<'a> {
    /// Starts a watch. `since` is the version of the object that the caller has just seen.
    pub fn new(
        cluster: &'a Cluster,
        target: &'a Target,
        collection: Collection<'a>,
        name: &'a str,
        since: Option<String>,
    ) -> Self {
        let is_current = since.is_some();
        let since = since.unwrap_or_default();
        Watch { cluster, target, collection, name, seen: since.clone(), since, is_current }
    }

    /// Makes a read and a watch. Only the read can fail; a watch just ends.
    pub async fn round<T>(&mut self, judge: &mut impl FnMut(Option<Json>) -> Option<T>) -> Result<Option<T>, ApiError> {
        if !std::mem::take(&mut self.is_current) {
            let object = match self.cluster.get(self.collection, self.name).await {
                Err(error) if error.is_unknown_url() && self.target.is_undefined(self.cluster).await => None,
                found => found?.map(Json::Object),
            };
            match &object {
                Some(object) if version(object) != self.seen => self.advance(object),
                // Its last versions tell how it ended.
                None if !self.since.is_empty()
                    && let Ok(Some(verdict)) = timeout(REPLAY, self.events(judge)).await =>
                {
                    return Ok(Some(verdict));
                }
                _ => {}
            }
            if let Some(verdict) = judge(object) {
                return Ok(Some(verdict));
            }
        }
        Ok(timeout(PERIOD, self.events(judge)).await.unwrap_or(None))
    }

    fn advance(&mut self, object: &Json) {
        version(object).clone_into(&mut self.since);
        version(object).clone_into(&mut self.seen);
    }

    async fn events<T>(&mut self, judge: &mut impl FnMut(Option<Json>) -> Option<T>) -> Option<T> {
        let selector = field_selector("metadata.name", self.name);
        // A watch without a version waits for the server's cache, in vain if etcd reports no progress.
        if self.since.is_empty() {
            let url = self.collection.url(None, &[("fieldSelector", &selector)]);
            let list = Json::Object(self.cluster.call(Method::GET, &url, Payload::Nothing).await.ok()?.object);
            let object = items(&list["items"]).next();
            if let Some(object) = object {
                self.advance(object);
            }
            version(&list).clone_into(&mut self.since);
            if let Some(verdict) = object.and_then(|object| judge(Some(object.clone()))) {
                return Some(verdict);
            }
        }

        let query = [
            ("watch", "true"),
            ("allowWatchBookmarks", "true"),
            ("fieldSelector", &selector),
            ("resourceVersion", &self.since),
        ];
        let mut body = self.cluster.open(&self.collection.url(None, &query)).await.ok()?;
        let mut line = Vec::new();
        while let Some(Ok(frame)) = body.frame().await {
            for piece in frame.into_data().unwrap_or_default().split_inclusive(|byte| *byte == b'\n') {
                line.extend(piece);
                if !piece.ends_with(b"\n") {
                    continue;
                }

                let whole = std::mem::take(&mut line);
                let verdict = match serde_json::from_slice(&whole) {
                    Ok(Event::Added(object) | Event::Modified(object)) => {
                        self.advance(&object);
                        judge(Some(object))
                    }
                    Ok(Event::Deleted(last)) => {
                        self.advance(&last);
                        judge(Some(last)).or_else(|| judge(None))
                    }
                    Ok(Event::Bookmark(mark)) => {
                        version(&mark).clone_into(&mut self.since);
                        None
                    }
                    Err(_) => {
                        self.since.clear();
                        return None;
                    }
                };
                if verdict.is_some() {
                    return verdict;
                }
            }
        }
        None
    }
}

fn version(object: &Json) -> &str {
    text(&object["metadata"]["resourceVersion"])
}
