//! The readiness of objects in given states.

use keelson_schema::Json;
use serde_json::json;

use super::{Check, Generations, Progress};
use crate::kubernetes::object::Reference;

/// The rules are those in the README of kstatus.
#[test]
fn readiness_follows_the_conditions() {
    let with = |kind: &str, status: &str| json!({ "conditions": [{ "type": kind, "status": status }] });
    let crashing = json!({ "phase": "Running", "containerStatuses": [{ "state": { "waiting": { "reason": "CrashLoopBackOff" } } }] });
    let cases = [
        ("a.io/v1", "Shelf", Json::Null, "done"),
        ("a.io/v1", "Shelf", with("Ready", "True"), "done"),
        ("a.io/v1", "Shelf", with("Ready", "Unknown"), "pending"),
        ("a.io/v1", "Shelf", with("Reconciling", "True"), "pending"),
        ("a.io/v1", "Shelf", with("Stalled", "True"), "failed"),
        (
            "a.io/v1",
            "Shelf",
            json!({ "observedGeneration": 1, "conditions": with("Stalled", "True")["conditions"] }),
            "pending",
        ),
        ("a.io/v1", "Job", with("Failed", "True"), "done"),
        ("batch/v1", "Job", with("Failed", "True"), "failed"),
        ("v1", "Pod", crashing, "failed"),
        ("v1", "Pod", json!({ "phase": "Succeeded" }), "done"),
        ("v1", "PersistentVolumeClaim", json!({ "phase": "Pending" }), "pending"),
        ("apps/v1", "ReplicaSet", json!({ "observedGeneration": 2, "replicas": 1 }), "pending"),
    ];
    for (api_version, kind, status, wanted) in cases {
        let object = json!({ "metadata": { "generation": 2 }, "spec": { "replicas": 1 }, "status": status });
        let traits = Reference::new(api_version, kind, None, None).unwrap().traits();
        let found = match Check::new(&traits, &object, Generations::Counted).progress(&object) {
            Progress::Done => "done",
            Progress::Pending(_) => "pending",
            Progress::Failed(_) => "failed",
        };
        assert_eq!(found, wanted, "{kind} with {status}");
    }
}
