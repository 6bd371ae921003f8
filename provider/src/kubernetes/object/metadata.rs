//! The parts of an object that say which it is, and those that the server or kubectl keeps for itself.

use keelson_schema::{Json, pointer_to};

/// The pointers to what names an object.
pub const HEADER: [&str; 4] = ["/apiVersion", "/kind", "/metadata/name", "/metadata/namespace"];
/// The metadata that the server sets, which an exported manifest has. The uid is left out, since it does not change.
pub const SET_BY_SERVER: [&str; 5] =
    ["creationTimestamp", "generation", "managedFields", "resourceVersion", "selfLink"];

/// Gives the pointer to the annotation in which kubectl keeps what it last applied.
pub fn last_applied() -> String {
    pointer_to("/metadata/annotations", "kubectl.kubernetes.io/last-applied-configuration")
}

/// Removes these keys from an object's metadata.
pub fn remove(object: &mut Json, keys: &[&str]) {
    if let Some(Json::Object(metadata)) = object.get_mut("metadata") {
        metadata.retain(|key, _| !keys.contains(&key.as_str()));
    }
}

/// Whether `live` has this uid. Any object passes where none is known.
pub fn has_uid(live: &Json, uid: Option<&str>) -> bool {
    uid.is_none_or(|uid| live["metadata"]["uid"] == uid)
}

pub fn uid(object: &Json) -> Option<String> {
    object["metadata"]["uid"].as_str().map(str::to_owned)
}

pub fn is_terminating(object: &Json) -> bool {
    !object["metadata"]["deletionTimestamp"].is_null()
}
