//! Whether a live object is the one that we made.

use generated::gke::Handler;
use keelson_schema::{Diagnostic, Json, Origins, Value};

use super::view::Subject;
use crate::json::list;

/// In the place of an operation's name, for a create whose reply was lost.
pub const UNCONFIRMED: &str = "(unconfirmed)";

/// GKE gives these back as they were sent.
const VERBATIM: [&str; 6] = [
    "/description",
    "/resourceLabels",
    "/initialNodeCount",
    "/nodeConfig/machineType",
    "/config/machineType",
    "/config/labels",
];

/// GKE does not say who made an object. One that was absent before we asked, and is as we asked, is taken for ours.
pub fn is_as_sent(live: &Json, sent: &Json) -> bool {
    VERBATIM.iter().all(|pointer| match (sent.pointer(pointer), live.pointer(pointer).unwrap_or(&Json::Null)) {
        (Some(Json::Object(map)), stored) => map.iter().all(|(key, value)| stored[key] == *value),
        (Some(value), stored) => value == stored || (stored.is_null() && (value == 0 || value == "")),
        (None, _) => true,
    })
}

impl Subject<'_> {
    /// Whether `live` has taken the place of the object in `state`.
    pub fn is_another(&self, live: &Json, state: &Value) -> bool {
        if self.handler == Handler::Cluster {
            return state.get("uid").as_text().zip(live["id"].as_str()).is_some_and(|(old, new)| old != new);
        }
        // A pool has no uid, but its instance groups have random names.
        let old: Vec<_> = state.get("instance_group_urls").as_list().iter().filter_map(Value::as_str).collect();
        let new: Vec<_> = list(&live["instanceGroupUrls"]).iter().filter_map(Json::as_str).collect();
        let zone = |url: &str| url.rsplit('/').nth(2).map(str::to_owned);
        let shares_zone = new.iter().any(|url| old.iter().any(|other| zone(url) == zone(other)));
        shares_zone && !new.iter().any(|url| old.contains(url))
    }

    /// Whether the create in `state` never happened, and someone else has taken the name.
    pub fn is_foreign(&self, live: &Json, state: &Value, origins: &Origins) -> bool {
        state.get("operation").as_str() == Some(UNCONFIRMED) && !is_as_sent(live, &self.requested(state, origins))
    }

    pub fn replaced_since_plan(&self, action: &str) -> Diagnostic {
        let detail = "It has been deleted or replaced since the plan was made. Plan again.";
        Diagnostic::error(format!("Cannot {action} {}", self.name), detail)
    }
}
