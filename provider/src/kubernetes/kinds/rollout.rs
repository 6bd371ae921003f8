//! Restarting the pods of a workload, as `kubectl rollout restart` does.

use generated::kubernetes::{TRAITS, Traits};
use k8s_openapi::jiff::Timestamp;
use keelson_schema::{Json, pointer_to, put_at};

use super::readiness::{has_rollout, is_updated_by_hand};
use crate::kubernetes::object::ownership::pod_template;

const RESTARTED_AT: &str = "kubectl.kubernetes.io/restartedAt";

/// Lists the kinds that can be restarted.
pub fn workloads() -> impl Iterator<Item = &'static Traits> {
    TRAITS.iter().filter(|traits| has_rollout(traits))
}

/// Gives the merge patch that restarts a workload. Its time has a fraction, so that a second restart within the second
/// is a change too.
pub fn restart_patch(traits: &Traits) -> Json {
    let annotations = format!("{}/metadata/annotations", pod_template(traits));
    let mut patch = Json::Null;
    put_at(&mut patch, &pointer_to(&annotations, RESTARTED_AT), Timestamp::now().to_string().into());
    patch
}

pub fn is_paused(workload: &Json) -> bool {
    workload["spec"]["paused"] == true
}

/// Says why some of a workload's pods stay as they are after a restart.
pub fn holdback(workload: &Json) -> Option<&'static str> {
    let strategy = &workload["spec"]["updateStrategy"];
    if is_updated_by_hand(workload) {
        Some("Its update strategy is OnDelete, so each pod restarts only when someone deletes it.")
    } else if strategy["rollingUpdate"]["partition"].as_i64() > Some(0) {
        Some("Its update strategy has a partition, and the pods below that keep running.")
    } else {
        None
    }
}
