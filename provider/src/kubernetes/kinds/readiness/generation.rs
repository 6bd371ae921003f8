//! Whether a status is about the object as it is now. The answer to a write still has the status of the version before.

use keelson_schema::Json;

use super::progress::Progress;

/// Whether an object's generation says anything about its status.
#[derive(Clone, Copy, PartialEq)]
pub enum Generations {
    Counted,
    /// The object's kind has no status subresource, so writing the status makes a new generation too.
    Ignored,
}

impl Generations {
    /// Whether `part`, which is the status or one of its conditions, says that it is about an earlier version.
    pub fn is_stale(self, object: &Json, part: &Json) -> bool {
        let seen = part["observedGeneration"].as_i64().or(object["status"]["observedGeneration"].as_i64());
        self == Generations::Counted && seen.is_some_and(|seen| Some(seen) < object["metadata"]["generation"].as_i64())
    }

    /// Is done once the controller has seen this version, for a kind whose controller always says which it has seen.
    pub fn observed(self, object: &Json) -> Progress {
        let status = &object["status"];
        let is_unanswered = status["observedGeneration"].is_null() && !object["metadata"]["generation"].is_null();
        if is_unanswered || self.is_stale(object, status) { unobserved() } else { Progress::Done }
    }
}

/// Is done once the controller of a built-in kind, whose generations always count, has seen this version.
pub fn observed(object: &Json) -> Progress {
    Generations::Counted.observed(object)
}

pub(super) fn unobserved() -> Progress {
    Progress::Pending("Its controller has not seen this version yet.".to_owned())
}
