//! The immutable fields that the server lets change in one direction.

use keelson_schema::Json;

use super::{Decision, Edit, Ruling};
use crate::common::json::{items, list, text};

/// A pod may get an earlier deadline, lose scheduling gates and gain tolerations.
pub fn of_pod(edit: Edit) -> Vec<Ruling> {
    let new = &edit.new["spec"];
    let live = &edit.live["spec"];
    let mut allowed = Vec::new();

    let deadline = |spec: &Json| spec["activeDeadlineSeconds"].as_i64().filter(|seconds| *seconds > 0);
    if deadline(new).is_some_and(|new| deadline(live).is_none_or(|old| new < old)) {
        allowed.push(update(&["spec.activeDeadlineSeconds"]));
    }
    if items(&new["schedulingGates"]).all(|gate| list(&live["schedulingGates"]).contains(gate)) {
        allowed.push(update(&["spec.schedulingGates"]));
    }
    let is_kept = |old: &Json| items(&new["tolerations"]).any(|new| toleration_key(new) == toleration_key(old));
    if items(&live["tolerations"]).all(is_kept) {
        allowed.push(update(&["spec.tolerations"]));
    }
    allowed
}

/// An indexed Job may change its completions together with its parallelism.
pub fn of_job(edit: Edit) -> Vec<Ruling> {
    let new = &edit.new["spec"];
    let live = &edit.live["spec"];
    let parallelism = new.get("parallelism").unwrap_or(&live["parallelism"]);
    let is_allowed = live["completionMode"] == "Indexed" && new["completions"] == *parallelism;
    if is_allowed { vec![update(&["spec.completions"])] } else { Vec::new() }
}

/// A ServiceCIDR with one range may gain a second.
pub fn of_service_cidr(edit: Edit) -> Vec<Ruling> {
    let is_allowed = list(&edit.new["spec"]["cidrs"]).starts_with(list(&edit.live["spec"]["cidrs"]));
    if is_allowed { vec![update(&["spec.cidrs"])] } else { Vec::new() }
}

fn update(fields: &'static [&'static str]) -> Ruling {
    Ruling { fields, decision: Decision::Update }
}

/// Gives all of a toleration that cannot change.
fn toleration_key(toleration: &Json) -> (bool, [&str; 3]) {
    (toleration["operator"] == "Exists", ["key", "value", "effect"].map(|key| text(&toleration[key])))
}
