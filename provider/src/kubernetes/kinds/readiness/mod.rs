//! When an object counts as ready: the check behind each `readiness` that an override names.
//!
//! The rules are those of kstatus, where `docs/bundles.md` does not say otherwise.

mod definition;
mod generation;
pub mod milestones;
mod progress;
#[cfg(test)]
mod tests;
mod workloads;

use generated::kubernetes::{Readiness, Traits};
use keelson_schema::Json;

pub use self::generation::{Generations, observed};
pub use self::progress::{Progress, done_if};
use self::workloads::ProgressDeadline;
pub use self::workloads::is_updated_by_hand;
use crate::common::json::{items, text};
use crate::kubernetes::object::metadata::is_terminating;
use crate::kubernetes::object::{condition, has_condition};

/// The check of one object.
pub struct Check {
    traits: Traits,
    generations: Generations,
    deadline: ProgressDeadline,
}

impl Check {
    /// Makes the check for an object that a write or a read has just given as `first`.
    pub fn new(traits: &Traits, first: &Json, generations: Generations) -> Check {
        Check { traits: *traits, generations, deadline: ProgressDeadline::new(first) }
    }

    pub fn progress(&self, object: &Json) -> Progress {
        // A Job may be on its way out just because it has finished.
        if is_terminating(object) && ending(&self.traits, object).is_none() {
            return Progress::Pending(format!("It is being deleted. {}", finalizers(object)));
        }
        match self.traits.readiness {
            Readiness::Claim => claim(object),
            Readiness::Conditions => by_conditions(object, self.generations),
            Readiness::DaemonSet => self.generations.observed(object).and(|| workloads::daemon_set(object)),
            Readiness::Definition => definition::established(object),
            Readiness::Deployment => workloads::deployment(object, &self.deadline, self.generations),
            Readiness::Job => workloads::job(object),
            Readiness::Observed => observed(object),
            Readiness::Pod => workloads::pod(object),
            Readiness::Replicas => milestones::has_replicas(object).and(|| workloads::available_replicas(object)),
            Readiness::StatefulSet => self.generations.observed(object).and(|| workloads::stateful_set(object)),
        }
    }
}

/// Whether objects of this kind replace their pods when they change.
pub fn has_rollout(traits: &Traits) -> bool {
    matches!(traits.readiness, Readiness::Deployment | Readiness::DaemonSet | Readiness::StatefulSet)
}

/// Whether the pods that its selector selects are where to look when such an object is not ready.
pub fn has_pods(traits: &Traits) -> bool {
    has_rollout(traits) || matches!(traits.readiness, Readiness::Replicas | Readiness::Job)
}

/// Says how a Job or a pod has ended, after which its status stays as it is.
pub fn ending(traits: &Traits, object: &Json) -> Option<&'static str> {
    let phase = &object["status"]["phase"];
    match traits.readiness {
        Readiness::Job if has_condition(object, "Failed") => Some("failed"),
        Readiness::Job if has_condition(object, "Complete") => Some("finished"),
        Readiness::Pod if phase == "Failed" => Some("failed"),
        Readiness::Pod if phase == "Succeeded" => Some("finished"),
        _ => None,
    }
}

/// Gives the check that an object has run to its end, if it is of a kind that does.
pub fn completion(traits: &Traits) -> Option<fn(&Json) -> Progress> {
    match traits.readiness {
        Readiness::Job => Some(milestones::has_completed),
        Readiness::Pod => Some(|pod| milestones::in_phase(pod, &["Succeeded"])),
        _ => None,
    }
}

/// Whether a CRD's schema promises conditions, so that an object without any has not been answered yet.
pub fn promises_conditions(open_api: &Json) -> bool {
    open_api["properties"]["status"]["properties"]["conditions"].is_object()
}

pub fn has_conditions(object: &Json) -> bool {
    items(&object["status"]["conditions"]).next().is_some()
}

/// Says what keeps a terminating object there.
pub fn finalizers(object: &Json) -> String {
    let all = items(&object["metadata"]["finalizers"]).chain(items(&object["spec"]["finalizers"]));
    let names: Vec<_> = all.map(text).collect();
    if names.is_empty() {
        "It is still terminating.".to_owned()
    } else {
        format!("It is held by the finalizers {}.", names.join(", "))
    }
}

fn claim(object: &Json) -> Progress {
    match text(&object["status"]["phase"]) {
        "Lost" => Progress::Failed("Its volume is gone.".to_owned()),
        phase => done_if(phase == "Bound", "It has no volume."),
    }
}

/// An object without a status has nothing to wait for.
fn by_conditions(object: &Json, generations: Generations) -> Progress {
    let ready = condition(object, "Ready");
    let is_stalled = has_condition(object, "Stalled") && !generations.is_stale(object, condition(object, "Stalled"));
    if generations.is_stale(object, &object["status"]) || generations.is_stale(object, ready) {
        generation::unobserved()
    } else if is_stalled {
        Progress::Failed("Its controller has given up: its condition Stalled is True.".to_owned())
    } else if has_condition(object, "Reconciling") {
        Progress::Pending("Its condition Reconciling is True.".to_owned())
    } else {
        done_if(ready.is_null() || ready["status"] == "True", "Its condition Ready is not True.")
    }
}
