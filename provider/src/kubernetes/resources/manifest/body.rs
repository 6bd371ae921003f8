//! A manifest as it is sent, and a live object as the state shows it.

use keelson_schema::{FieldSets, Json, JsonMap, Scalar, encode_text, is_same, pointer_to};

use crate::kubernetes::object::SchemaCursor;
use crate::kubernetes::object::managers::is_kubectl;
use crate::kubernetes::resources::builtin::hooks::hide_copies;
use crate::kubernetes::server_side_apply::UNSEEN;

/// The metadata that the server sets, which an exported manifest has. The uid is the server's too, but `object` keeps
/// it.
pub const SERVERS_METADATA: [&str; 5] =
    ["creationTimestamp", "generation", "managedFields", "resourceVersion", "selfLink"];
pub const SECRET_MAPS: [&str; 2] = ["data", "stringData"];
pub const LAST_APPLIED: &str = "kubectl.kubernetes.io/last-applied-configuration";

pub fn is_secret(object: &Json) -> bool {
    object["apiVersion"] == "v1" && object["kind"] == "Secret"
}

/// What is sent for a manifest. It still has the nulls that only the kind's schema can judge.
pub fn sent(manifest: &Json) -> Json {
    let mut body = manifest.clone();
    remove_metadata(&mut body, &SERVERS_METADATA);
    remove_metadata(&mut body, &["uid"]);
    // An apply never prunes a key that it sent as `stringData`.
    if is_secret(manifest)
        && let Some(texts) = manifest["stringData"].as_object()
        && let Some(body) = body.as_object_mut()
        && (manifest["data"].is_object() || manifest["data"].is_null())
    {
        let mut data = manifest["data"].as_object().cloned().unwrap_or_default();
        data.extend(texts.iter().filter(|(_, text)| !text.is_null()).map(|(key, text)| (key.clone(), encoded(text))));
        body.remove("stringData");
        body.extend((!data.is_empty()).then(|| ("data".to_owned(), data.into())));
    }
    body
}

/// Takes out of `old` a Secret's data that `new` gives as null, as when its source is missing. It is no longer this
/// manifest's to remove.
pub fn release_null_data(old: &mut Json, new: &Json) {
    if let Some(old) = old.as_object_mut().filter(|_| is_secret(new)) {
        old.retain(|key, _| !SECRET_MAPS.contains(&key.as_str()) || new.get(key) != Some(&Json::Null));
    }
}

/// A live object as `object` has it: without what changes by itself, and without a Secret's values.
pub fn shown(live: &Json) -> Json {
    let mut object = live.clone();
    let hidden = if is_secret(live) { &SECRET_MAPS[..] } else { &[] };
    object
        .as_object_mut()
        .into_iter()
        .for_each(|all| all.retain(|key, _| key != "status" && !hidden.contains(&key.as_str())));
    if let Some(secret) = object.as_object_mut().filter(|_| !hidden.is_empty()) {
        hide_copies(secret, |_| false);
    }
    SchemaCursor::Unknown.drop_nulls(&mut object);
    remove_metadata(&mut object, &SERVERS_METADATA);
    if let Some(Json::Object(metadata)) = object.get_mut("metadata") {
        // So that looking up a key works on an object that has none.
        for name in ["labels", "annotations"] {
            metadata.entry(name).or_insert_with(|| JsonMap::new().into());
        }
    }
    object
}

/// Marks each of a Secret's configured values that `live` does not have. Its own never reach the state.
pub fn observe_secret(manifest: &mut Json, live: &Json, exempt: &[String]) {
    let owners = FieldSets::all(live).field("data");
    let texts = manifest["stringData"].clone();
    for name in SECRET_MAPS {
        let Some(Json::Object(map)) = manifest.get_mut(name) else { continue };
        map.retain(|key, value| {
            let is_exempt = SECRET_MAPS
                .iter()
                .map(|name| format!("/{name}"))
                .any(|map| exempt.contains(&map) || exempt.contains(&pointer_to(&map, key)));
            let is_filled_in = value == ""
                && !live["data"][key].is_null()
                && owners.field(key).claims().all(|claim| !is_kubectl(claim.manager()));
            let sent = match name {
                _ if value.is_null() || is_exempt || is_filled_in => return true,
                "data" if !texts[key].is_null() => return true,
                "data" => Scalar::Base64.expand(&value.as_str().unwrap_or_default().into()).unwrap_or_default(),
                _ => encoded(value),
            };
            if sent != live["data"][key] {
                *value = UNSEEN.into();
            }
            !live["data"][key].is_null()
        });
    }
}

/// Whether two spellings of `object` say the same. The incumbent's has a null for every field that is not set.
pub fn is_equivalent(left: &Json, right: &Json) -> bool {
    match (left, right) {
        _ if left == right => true,
        (Json::Array(left), Json::Array(right)) => {
            left.len() == right.len() && left.iter().zip(right).all(|(left, right)| is_equivalent(left, right))
        }
        (Json::Object(_) | Json::Null, Json::Object(_) | Json::Null) => {
            let only_right = keys(right).filter(|key| left.get(key).is_none());
            keys(left).chain(only_right).all(|key| is_equivalent(&left[key], &right[key]))
        }
        _ => is_same(left, right),
    }
}

fn keys(json: &Json) -> impl Iterator<Item = &String> {
    json.as_object().into_iter().flat_map(JsonMap::keys)
}

fn encoded(text: &Json) -> Json {
    match text {
        Json::String(text) if text == UNSEEN => UNSEEN.into(),
        Json::String(text) => encode_text(text).into(),
        other => encode_text(&other.to_string()).into(),
    }
}

pub fn remove_metadata(object: &mut Json, names: &[&str]) {
    if let Some(Json::Object(metadata)) = object.get_mut("metadata") {
        metadata.retain(|key, _| !names.contains(&key.as_str()));
    }
}

/// Puts a note in the place of each of a Secret's values.
pub fn hide_values(object: &mut Json) {
    let values = object.get_mut("data").and_then(Json::as_object_mut).into_iter().flat_map(|data| data.values_mut());
    values.for_each(|value| *value = UNSEEN.into());
}

pub fn has_null(json: &Json) -> bool {
    match json {
        Json::Array(items) => items.iter().any(has_null),
        Json::Object(map) => map.values().any(has_null),
        other => other.is_null(),
    }
}
