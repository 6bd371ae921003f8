//! Whether a live object is the one that we made.

use keelson_schema::{Json, Origins, Value};

use super::subject::Subject;

/// In the place of an operation's name, for a create whose reply was lost.
pub const UNCONFIRMED: &str = "(unconfirmed)";

/// The values that GKE gives back as they were sent.
const VERBATIM: [&str; 6] = [
    "/description",
    "/resourceLabels",
    "/initialNodeCount",
    "/nodeConfig/machineType",
    "/config/machineType",
    "/config/labels",
];

/// Whether `live` is as a create asked. GKE does not say who made an object, so one that was absent before and is so is
/// taken for ours.
pub fn is_as_sent(live: &Json, sent: &Json) -> bool {
    VERBATIM.iter().all(|pointer| match (sent.pointer(pointer), live.pointer(pointer).unwrap_or(&Json::Null)) {
        (Some(Json::Object(map)), stored) => map.iter().all(|(key, value)| stored[key] == *value),
        (Some(value), stored) => value == stored || (stored.is_null() && (value == 0 || value == "")),
        (None, _) => true,
    })
}

impl Subject<'_> {
    /// Whether the create in `state` never happened, and someone else has taken the name.
    pub fn is_foreign(&self, live: &Json, state: &Value, origins: &Origins) -> bool {
        state.get("operation").as_str() == Some(UNCONFIRMED) && !is_as_sent(live, &self.requested(state, origins))
    }
}
