//! When a workload's pods count as up to date.

use std::time::Instant;

use keelson_schema::{Json, JsonMap};

use super::progress::{Progress, done_if};
use crate::kubernetes::object::{condition, has_condition};

fn count(json: &Json) -> i64 {
    json.as_i64().unwrap_or_default()
}

/// Pending while the controller has not seen the object's generation. The answer to a write still carries the status of
/// the version before.
pub fn unobserved(object: &Json) -> Option<Progress> {
    let is_behind = count(&object["status"]["observedGeneration"]) < count(&object["metadata"]["generation"]);
    is_behind.then(|| Progress::Pending("Its controller has not seen this version yet.".to_owned()))
}

/// The check for a Deployment, a DaemonSet or a StatefulSet. `written` is as for [`deployment`].
pub fn of_kind(kind: &str, written: &JsonMap) -> Box<dyn Fn(&Json) -> Progress + Send + Sync> {
    match kind {
        "DaemonSet" => Box::new(daemon_set),
        "StatefulSet" => Box::new(stateful_set),
        _ => Box::new(deployment(written)),
    }
}

/// The check for a Deployment. `written` is the answer to our write: a deadline that had passed by then is about the
/// version before, and the controller leaves that condition until the new one makes progress.
pub fn deployment(written: &JsonMap) -> impl Fn(&Json) -> Progress + Sync + use<> {
    let (written, started) = (Json::Object(written.clone()), Instant::now());
    let earlier = unobserved(&written).map(|_| condition(&written, "Progressing").clone());
    move |object| {
        let progressing = condition(object, "Progressing");
        let deadline = object["spec"]["progressDeadlineSeconds"].as_u64().unwrap_or_default();
        let is_stale = earlier.as_ref() == Some(progressing) && started.elapsed().as_secs() < deadline;
        replaced_pods(object, progressing["reason"] == "ProgressDeadlineExceeded" && !is_stale)
    }
}

fn replaced_pods(object: &Json, is_overdue: bool) -> Progress {
    if object["spec"]["paused"] == true {
        return Progress::Done;
    }
    unobserved(object).unwrap_or_else(|| {
        let wanted = count(&object["spec"]["replicas"]);
        let [all, updated, available] =
            ["replicas", "updatedReplicas", "availableReplicas"].map(|key| count(&object["status"][key]));
        let counts = format!(
            "Of {wanted} replicas, {updated} are up to date and {available} available; {} old ones remain.",
            all - updated
        );
        let is_done = updated >= wanted && all == updated && available >= updated;
        if !is_done && is_overdue {
            return Progress::Failed(counts);
        }
        done_if(is_done, counts)
    })
}

pub fn daemon_set(object: &Json) -> Progress {
    unobserved(object).unwrap_or_else(|| {
        let [wanted, updated, available] = ["desiredNumberScheduled", "updatedNumberScheduled", "numberAvailable"]
            .map(|key| count(&object["status"][key]));
        done_if(
            available >= wanted && (updated >= wanted || !rolls(object)),
            format!("Of {wanted} pods, {updated} are up to date and {available} available."),
        )
    })
}

pub fn stateful_set(object: &Json) -> Progress {
    unobserved(object).unwrap_or_else(|| {
        let (wanted, held_back) = (
            count(&object["spec"]["replicas"]),
            count(&object["spec"]["updateStrategy"]["rollingUpdate"]["partition"]),
        );
        let [all, updated, ready] =
            ["replicas", "updatedReplicas", "readyReplicas"].map(|key| count(&object["status"][key]));
        let is_updated = updated >= wanted.saturating_sub(held_back) || !rolls(object);
        done_if(
            is_updated && ready >= wanted && all == wanted,
            format!("Of {wanted} replicas, {all} exist, {updated} are up to date and {ready} ready."),
        )
    })
}

/// The check for a ReplicaSet or a ReplicationController. Neither replaces its pods, so only their number counts.
pub fn replicas(object: &Json) -> Progress {
    unobserved(object).unwrap_or_else(|| {
        let (wanted, all) = (count(&object["spec"]["replicas"]), count(&object["status"]["replicas"]));
        done_if(all == wanted, format!("Of {wanted} replicas, {all} exist."))
    })
}

pub fn job(object: &Json) -> Progress {
    let [active, succeeded, failed] = ["active", "succeeded", "failed"].map(|key| count(&object["status"][key]));
    let counts = format!("Of its pods, {active} are active, {succeeded} have succeeded and {failed} have failed.");
    if has_condition(object, "Failed") {
        return Progress::Failed(counts);
    }
    done_if(has_condition(object, "Complete") || object["spec"]["suspend"] == true, counts)
}

fn rolls(object: &Json) -> bool {
    object["spec"]["updateStrategy"]["type"] != "OnDelete"
}
