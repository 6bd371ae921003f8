//! What actions wait for instead of readiness, and typed resources, as HashiCorp's do.

use keelson_schema::Json;

use super::generation::observed;
use super::progress::{Progress, done_if};
use super::workloads::{count, job, wanted_replicas};
use crate::common::json::{items, text};
use crate::kubernetes::object::{condition, explanation, has_condition};

/// The phases of a pod that has started well.
pub const STARTED_POD_PHASES: [&str; 2] = ["Running", "Succeeded"];
/// The phases of a volume that has become available, whether or not a claim has taken it since.
pub const AVAILABLE_VOLUME_PHASES: [&str; 3] = ["Available", "Bound", "Released"];

/// Is done once a ReplicaSet or a ReplicationController has its number of pods, running or not.
pub fn has_replicas(object: &Json) -> Progress {
    let wanted = wanted_replicas(object);
    let all = count(object, "replicas");
    observed(object).and(|| done_if(all == wanted, format!("Of {wanted} replicas, {all} exist.")))
}

/// Is done once a Job has run to its end. One that is suspended is waited for, since a queue may yet admit it.
pub fn has_completed(object: &Json) -> Progress {
    job(object).and(|| done_if(has_condition(object, "Complete"), "It is suspended."))
}

pub fn has_load_balancer(object: &Json) -> Progress {
    done_if(
        items(&object["status"]["loadBalancer"]["ingress"]).next().is_some(),
        "It has no address. If the cluster provides no load balancers, set wait_for_load_balancer = false.",
    )
}

pub fn has_token(secret: &Json) -> Progress {
    done_if(
        !secret["data"]["token"].is_null(),
        "Check that the annotation kubernetes.io/service-account.name names an account that exists.",
    )
}

/// Is done once a pod or a volume is in one of the `wanted` phases, and fails in one that it never leaves.
pub fn in_phase(object: &Json, wanted: &[&str]) -> Progress {
    let phase = text(&object["status"]["phase"]);
    let lacking = format!("Its phase is {phase}.");
    if !wanted.contains(&phase) && matches!(phase, "Failed" | "Succeeded") {
        return Progress::Failed(lacking);
    }
    done_if(wanted.contains(&phase), lacking)
}

pub fn is_enforced(quota: &Json) -> Progress {
    done_if(quota["status"]["hard"] == quota["spec"]["hard"], "Its controller has not seen these limits yet.")
}

pub fn has_certificate(request: &Json) -> Progress {
    for end in ["Denied", "Failed"] {
        let found = condition(request, end);
        if !found.is_null() {
            return Progress::Failed(format!("{end}: {}", explanation(found)));
        }
    }
    let lacking = if condition(request, "Approved").is_null() {
        "Nobody has approved it."
    } else {
        "It is approved, but its signer has not answered."
    };
    done_if(!request["status"]["certificate"].is_null(), lacking)
}
