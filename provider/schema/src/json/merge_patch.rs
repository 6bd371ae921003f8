//! JSON merge patches (RFC 7386).

use crate::{Json, JsonMap};

/// Makes the patch that turns `from` into `to`. The library applies such patches, and makes none.
pub fn merge_patch(from: &JsonMap, to: &JsonMap) -> JsonMap {
    let removed = from.keys().filter(|key| !to.contains_key(*key)).map(|key| (key.clone(), Json::Null));
    let changed =
        to.iter().filter(|(key, new)| from.get(*key) != Some(new)).map(|(key, new)| match (from.get(key), new) {
            (Some(Json::Object(old)), Json::Object(new)) => (key.clone(), Json::Object(merge_patch(old, new))),
            _ => (key.clone(), new.clone()),
        });
    removed.chain(changed).collect()
}

/// Does to `object` what a server would.
pub fn apply_merge_patch(object: &mut JsonMap, patch: &JsonMap) {
    let mut whole = Json::Object(std::mem::take(object));
    json_patch::merge(&mut whole, &patch.clone().into());
    if let Json::Object(patched) = whole {
        *object = patched;
    }
}

/// The last example in the RFC's appendix.
#[test]
fn a_null_within_a_new_object_is_not_stored() {
    let mut object = JsonMap::new();
    let patch = serde_json::json!({ "a": { "bb": { "ccc": null } } });
    apply_merge_patch(&mut object, patch.as_object().unwrap());
    assert_eq!(Json::Object(object), serde_json::json!({ "a": { "bb": {} } }));
}
