//! When the pods of a workload count as up to date and running.

use std::time::Instant;

use keelson_schema::Json;

use super::generation::{Generations, observed};
use super::progress::{Progress, done_if};
use crate::common::json::{items, text};
use crate::kubernetes::object::{condition, has_condition};

/// Tells whether a Deployment has missed its deadline. One that had passed when we wrote is about the version before,
/// and the controller leaves that condition until the new version makes progress.
pub struct ProgressDeadline {
    earlier_condition: Option<Json>,
    started: Instant,
}

impl ProgressDeadline {
    pub fn new(written: &Json) -> Self {
        let earlier_condition = (!observed(written).is_done()).then(|| condition(written, "Progressing").clone());
        ProgressDeadline { earlier_condition, started: Instant::now() }
    }

    fn has_passed(&self, object: &Json) -> bool {
        let progressing = condition(object, "Progressing");
        let seconds = object["spec"]["progressDeadlineSeconds"].as_u64().unwrap_or_default();
        let is_stale =
            self.earlier_condition.as_ref() == Some(progressing) && self.started.elapsed().as_secs() < seconds;
        progressing["reason"] == "ProgressDeadlineExceeded" && !is_stale
    }
}

pub fn deployment(object: &Json, deadline: &ProgressDeadline, generations: Generations) -> Progress {
    if object["spec"]["paused"] == true {
        return Progress::Done;
    }
    generations.observed(object).and(|| {
        let wanted = wanted_replicas(object);
        let all = count(object, "replicas");
        let updated = count(object, "updatedReplicas");
        let available = count(object, "availableReplicas");
        let counts = format!(
            "Of {wanted} replicas, {updated} are up to date and {available} available; {} old ones remain.",
            all - updated
        );

        let is_done = updated >= wanted && all == updated && available >= updated;
        if !is_done && deadline.has_passed(object) { Progress::Failed(counts) } else { done_if(is_done, counts) }
    })
}

pub fn daemon_set(object: &Json) -> Progress {
    let wanted = count(object, "desiredNumberScheduled");
    let updated = count(object, "updatedNumberScheduled");
    let available = count(object, "numberAvailable");
    done_if(
        available >= wanted && (updated >= wanted || is_updated_by_hand(object)),
        format!("Of {wanted} pods, {updated} are up to date and {available} available."),
    )
}

pub fn stateful_set(object: &Json) -> Progress {
    // Its pods may be unready until a person unseals or replaces them.
    if is_updated_by_hand(object) {
        return Progress::Done;
    }
    let wanted = wanted_replicas(object);
    let held_back = object["spec"]["updateStrategy"]["rollingUpdate"]["partition"].as_i64().unwrap_or_default();
    let all = count(object, "replicas");
    let updated = count(object, "updatedReplicas");
    let ready = count(object, "readyReplicas");
    done_if(
        updated >= wanted.saturating_sub(held_back) && ready >= wanted && all == wanted,
        format!("Of {wanted} replicas, {all} exist, {updated} are up to date and {ready} ready."),
    )
}

pub fn available_replicas(object: &Json) -> Progress {
    let wanted = wanted_replicas(object);
    let available = count(object, "availableReplicas");
    done_if(available >= wanted, format!("Of {wanted} replicas, {available} are available."))
}

pub fn job(object: &Json) -> Progress {
    let counts = format!(
        "Of its pods, {} are active, {} have succeeded and {} have failed.",
        count(object, "active"),
        count(object, "succeeded"),
        count(object, "failed")
    );
    if has_condition(object, "Failed") {
        return Progress::Failed(counts);
    }
    done_if(has_condition(object, "Complete") || object["spec"]["suspend"] == true, counts)
}

pub fn pod(object: &Json) -> Progress {
    let mut containers = items(&object["status"]["containerStatuses"]);
    match text(&object["status"]["phase"]) {
        "Succeeded" => Progress::Done,
        "Failed" => Progress::Failed("Its phase is Failed.".to_owned()),
        _ if containers.any(|each| each["state"]["waiting"]["reason"] == "CrashLoopBackOff") => {
            Progress::Failed("A container keeps crashing.".to_owned())
        }
        phase => done_if(has_condition(object, "Ready"), format!("Its phase is {phase}, and it is not ready.")),
    }
}

pub(super) fn wanted_replicas(object: &Json) -> i64 {
    object["spec"]["replicas"].as_i64().unwrap_or_default()
}

pub(super) fn count(object: &Json, key: &str) -> i64 {
    object["status"][key].as_i64().unwrap_or_default()
}

pub fn is_updated_by_hand(object: &Json) -> bool {
    object["spec"]["updateStrategy"]["type"] == "OnDelete"
}
