//! Jobs that the cluster deletes once they have finished. Such a Job stays in the state, so that it does not run again.

use std::time::Duration;

use generated::kubernetes::Readiness;
use k8s_openapi::jiff::Timestamp;
use keelson_schema::{Diagnostic, Json, put_at};
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::well_known;
use crate::common::json::text;
use crate::kubernetes::client::Cluster;
use crate::kubernetes::object::selector::field_selector;
use crate::kubernetes::object::{Reference, has_condition};

/// The Job controller's events for a Job that has failed.
const FAILURES: [&str; 5] =
    ["BackoffLimitExceeded", "DeadlineExceeded", "PodFailurePolicy", "MaxFailedIndexesExceeded", "FailedIndexes"];
/// An event is written a moment after what it tells of.
const EVENT_ATTEMPTS: usize = 6;
const EVENT_PAUSE: Duration = Duration::from_millis(500);

/// What was last seen of a Job that the cluster deletes once it has finished. It is kept in private state.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct JobHistory {
    /// When it was created, in RFC 3339.
    pub created: String,
    pub has_finished: bool,
    pub has_expired: bool,
    /// Its TTL in seconds, for a resource whose state hides the Job's values.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub time_to_live: Option<i64>,
}

impl JobHistory {
    /// Stands for a Job whose values are hidden. A TTL that was not noted may be as short as any.
    pub fn stand_in(&self) -> Json {
        json!({ "spec": { "ttlSecondsAfterFinished": self.time_to_live.unwrap_or(0) } })
    }
}

pub fn is_job(reference: &Reference) -> bool {
    reference.traits().readiness == Readiness::Job
}

/// Whether an object is a Job that has completed or failed.
pub fn has_ended(reference: &Reference, job: &Json) -> bool {
    is_job(reference) && (has_condition(job, "Complete") || has_condition(job, "Failed"))
}

fn time_to_live(reference: &Reference, job: &Json) -> Option<i64> {
    let seconds = job["spec"]["ttlSecondsAfterFinished"].as_i64()?;
    (is_job(reference) && job["spec"]["suspend"] != true).then_some(seconds)
}

/// What to remember of `live`, if it is such a Job.
pub fn history(reference: &Reference, live: &Json) -> Option<JobHistory> {
    time_to_live(reference, live).map(|seconds| JobHistory {
        created: text(&live["metadata"]["creationTimestamp"]).to_owned(),
        has_finished: has_ended(reference, live),
        has_expired: false,
        time_to_live: Some(seconds),
    })
}

/// For an object that is gone, its history if it is a Job that its TTL may have removed. `stored` is the state's.
pub async fn explain_absence(
    cluster: &Cluster,
    reference: &Reference,
    stored: &Json,
    known: Option<JobHistory>,
) -> Option<JobHistory> {
    let history = known.unwrap_or_default();
    let created = history.created.parse::<Timestamp>().ok();
    if !history.has_expired {
        let seconds = time_to_live(reference, stored)?;
        // With a TTL of 0, clocks that differ must not count.
        if seconds > 0 && created.is_some_and(|created| Timestamp::now().as_second() - created.as_second() < seconds) {
            return None;
        }
    }
    // A Job that went with its namespace, or its cluster, has to run in the new one.
    if let Ok(found) = cluster.get(well_known::NAMESPACES, reference.namespace.as_deref()?).await {
        let since = text(&Json::Object(found?)["metadata"]["creationTimestamp"]).parse::<Timestamp>().ok();
        if since.zip(created).is_some_and(|(since, created)| since > created) {
            return None;
        }
    }
    Some(JobHistory { has_expired: true, ..history })
}

/// The warning for a Job that is gone, and was never seen finished.
pub fn presumed(reference: &Reference) -> Diagnostic {
    let detail =
        "It is gone, and it has a TTL, so it stays in the state and does not run again. To run it, use -replace.";
    Diagnostic::warning(format!("{reference} is taken to have finished"), detail)
}

/// A Job that went unseen, as `last` with the end that its events tell of.
pub async fn ending(cluster: &Cluster, reference: &Reference, last: &Json) -> Option<Json> {
    time_to_live(reference, last)?;
    let events = well_known::events(reference.namespace.as_deref());
    let selector = field_selector("involvedObject.uid", text(&last["metadata"]["uid"]));
    for _ in 0..EVENT_ATTEMPTS {
        for event in cluster.list(events, &[("fieldSelector", &selector)]).await.ok()? {
            let kind = match text(&event["reason"]) {
                "Completed" => "Complete",
                reason if FAILURES.contains(&reason) => "Failed",
                _ => continue,
            };
            let condition =
                json!({ "type": kind, "status": "True", "reason": event["reason"], "message": event["message"] });
            let mut job = last.clone();
            put_at(&mut job, "/status/conditions", json!([condition]));
            return Some(job);
        }
        tokio::time::sleep(EVENT_PAUSE).await;
    }
    None
}
