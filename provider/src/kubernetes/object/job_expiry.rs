//! Jobs that the cluster deletes once they have finished. Such a Job stays in the state, so that it does not run again.

use std::time::Duration;

use k8s_openapi::jiff::Timestamp;
use keelson_schema::{Diagnostic, Json, put_at};
use serde_json::json;

use super::conditions::has_condition;
use super::reference::Reference;
use super::selector::field_selector;
use crate::common::json::text;
use crate::common::private::JobHistory;
use crate::kubernetes::client::{Cluster, Collection};

/// The Job controller's events for a Job that has failed.
const FAILURES: [&str; 5] =
    ["BackoffLimitExceeded", "DeadlineExceeded", "PodFailurePolicy", "MaxFailedIndexesExceeded", "FailedIndexes"];
/// An event is written a moment after what it tells of.
const EVENT_ATTEMPTS: usize = 6;
const EVENT_PAUSE: Duration = Duration::from_millis(500);

fn time_to_live(reference: &Reference, job: &Json) -> Option<i64> {
    let seconds = &job["spec"]["ttlSecondsAfterFinished"];
    seconds.as_i64().filter(|_| reference.is("batch", "Job") && job["spec"]["suspend"] != true)
}

/// What to remember of `live`, if it is such a Job.
pub fn history(reference: &Reference, live: &Json) -> Option<JobHistory> {
    time_to_live(reference, live).map(|_| JobHistory {
        created: text(&live["metadata"]["creationTimestamp"]).to_owned(),
        has_finished: has_condition(live, "Complete") || has_condition(live, "Failed"),
        has_expired: false,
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
    let namespaces = Collection { api_version: "v1", plural: "namespaces", namespace: None };
    if let Ok(found) = cluster.get(namespaces, reference.namespace.as_deref()?).await {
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
    let events = Collection { api_version: "v1", plural: "events", namespace: reference.namespace.as_deref() };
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
