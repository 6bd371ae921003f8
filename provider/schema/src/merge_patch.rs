//! JSON merge patches (RFC 7386).

use crate::{Json, JsonMap};

/// The patch that turns `from` into `to`.
pub fn merge_patch(from: &JsonMap, to: &JsonMap) -> JsonMap {
    let removed = from.keys().filter(|key| !to.contains_key(*key)).map(|key| (key.clone(), Json::Null));
    let changed =
        to.iter().filter(|(key, new)| from.get(*key) != Some(new)).map(|(key, new)| match (from.get(key), new) {
            (Some(Json::Object(old)), Json::Object(new)) => (key.clone(), Json::Object(merge_patch(old, new))),
            _ => (key.clone(), new.clone()),
        });
    removed.chain(changed).collect()
}

pub fn apply_merge_patch(object: &mut JsonMap, patch: &JsonMap) {
    for (key, change) in patch {
        match (object.get_mut(key), change) {
            (_, Json::Null) => drop(object.remove(key)),
            (Some(Json::Object(inner)), Json::Object(change)) => apply_merge_patch(inner, change),
            _ => drop(object.insert(key.clone(), change.clone())),
        }
    }
}
