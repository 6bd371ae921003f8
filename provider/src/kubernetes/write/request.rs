//! The requests that write one object under a field manager, and the retry of one that loses a race.

use std::time::Duration;

use backon::{BackoffBuilder, ExponentialBackoff, ExponentialBuilder};
use http::Method;
use keelson_schema::Json;

use crate::common::json::members;
use crate::kubernetes::client::{Answer, ApiError, Cluster, Payload, Reason};
use crate::kubernetes::object::Target;

/// Whether a request has its effect, or is only validated and admitted.
#[derive(Clone, Copy, PartialEq)]
pub enum Run {
    Real,
    Dry,
}

/// Writes to one object as one field manager.
#[derive(Clone, Copy)]
pub struct ObjectWriter<'a> {
    pub cluster: &'a Cluster,
    pub target: &'a Target,
    pub manager: &'a str,
    pub subresource: Option<&'a str>,
}

impl<'a> ObjectWriter<'a> {
    pub fn new(cluster: &'a Cluster, target: &'a Target, manager: &'a str) -> Self {
        ObjectWriter { cluster, target, manager, subresource: None }
    }

    /// A server-side apply. With `forces`, it takes over the fields that others manage.
    pub async fn apply(self, body: &Json, forces: bool, run: Run) -> Result<Answer, ApiError> {
        self.patch(Payload::Applied(members(body)), &[("force", if forces { "true" } else { "false" })], run).await
    }

    pub async fn merge_patch(self, patch: &Json, run: Run) -> Result<Answer, ApiError> {
        self.patch(Payload::MergePatch(members(patch)), &[], run).await
    }

    pub async fn create(self, body: &Json, run: Run) -> Result<Answer, ApiError> {
        let url = self.target.collection().url(None, &self.query(&[], run));
        self.cluster.call(Method::POST, &url, Payload::Object(members(body))).await
    }

    async fn patch(self, payload: Payload<'_>, query: &[(&str, &str)], run: Run) -> Result<Answer, ApiError> {
        let url =
            self.target.collection().subresource_url(&self.target.name, self.subresource, &self.query(query, run));
        self.cluster.call(Method::PATCH, &url, payload).await
    }

    fn query<'q>(&'q self, own: &[(&'q str, &'q str)], run: Run) -> Vec<(&'q str, &'q str)> {
        let dry = (run == Run::Dry).then_some(("dryRun", "All"));
        own.iter().copied().chain([("fieldManager", self.manager)]).chain(dry).collect()
    }
}

/// The pauses between attempts at a write that is guarded by a `resourceVersion`. Controllers write status all the time,
/// so losing the race for an object is ordinary.
pub struct ConflictRetry<'a> {
    cluster: &'a Cluster,
    pauses: ExponentialBackoff,
}

impl<'a> ConflictRetry<'a> {
    pub fn new(cluster: &'a Cluster) -> Self {
        let pauses = ExponentialBuilder::new()
            .with_min_delay(Duration::from_millis(10))
            .with_max_delay(Duration::from_secs(1))
            .with_max_times(20)
            .with_jitter();
        ConflictRetry { cluster, pauses: pauses.build() }
    }

    /// Whether to read the object and write again. If so, it has paused.
    pub async fn again(&mut self, error: &ApiError) -> bool {
        let is_lost_race = error.is(&Reason::Conflict) && error.conflicts().next().is_none();
        let Some(pause) = self.pauses.next().filter(|_| is_lost_race && !self.cluster.is_interrupted()) else {
            return false;
        };
        tokio::time::sleep(pause).await;
        true
    }
}
