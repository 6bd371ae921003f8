//! A manifest as it is sent, and a live object as the state shows it.

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use keelson_schema::{Json, JsonMap, Scalar, put_at};

use crate::kubernetes::applied::UNSEEN;
use crate::kubernetes::applied::fields::is_same;
use crate::kubernetes::applied::pointer::child;

/// A manifest that was exported from a cluster has these. The uid is the server's too, but `object` keeps it.
pub const SERVERS_METADATA: [&str; 5] =
    ["creationTimestamp", "generation", "managedFields", "resourceVersion", "selfLink"];
pub const SECRET_MAPS: [&str; 2] = ["data", "stringData"];
pub const LAST_APPLIED: &str = "kubectl.kubernetes.io/last-applied-configuration";

pub fn is_secret(object: &Json) -> bool {
    object["apiVersion"] == "v1" && object["kind"] == "Secret"
}

pub fn sent(manifest: &Json) -> Json {
    let mut body = manifest.clone();
    drop_nulls(&mut body);
    remove_metadata(&mut body, &SERVERS_METADATA);
    remove_metadata(&mut body, &["uid"]);
    // An apply never prunes a key that it sent as `stringData`.
    if is_secret(manifest)
        && manifest["stringData"].is_object()
        && let Some(Json::Object(texts)) = body.as_object_mut().and_then(|body| body.remove("stringData"))
    {
        for (key, value) in texts {
            put_at(&mut body, &child("/data", &key), encoded(&value));
        }
    }
    body
}

/// Without what changes by itself, and without a Secret's values.
pub fn shown(live: &Json) -> Json {
    let mut object = live.clone();
    let hidden = if is_secret(live) { &SECRET_MAPS[..] } else { &[] };
    object
        .as_object_mut()
        .into_iter()
        .for_each(|all| all.retain(|key, _| key != "status" && !hidden.contains(&key.as_str())));
    drop_nulls(&mut object);
    remove_metadata(&mut object, &SERVERS_METADATA);
    if let Some(Json::Object(metadata)) = object.get_mut("metadata") {
        // So that looking up a key works on an object that has none.
        for name in ["labels", "annotations"] {
            let map = metadata.entry(name).or_insert_with(|| JsonMap::new().into());
            map.as_object_mut()
                .into_iter()
                .for_each(|map| map.retain(|key, _| key != LAST_APPLIED || hidden.is_empty()));
        }
    }
    object
}

/// Marks each of a Secret's configured values that `live` does not have. Its own never reach the state.
pub fn observe_secret(manifest: &mut Json, live: &Json, exempt: &[String]) {
    let texts = manifest["stringData"].clone();
    for name in SECRET_MAPS {
        let Some(Json::Object(map)) = manifest.get_mut(name) else { continue };
        map.retain(|key, value| {
            let is_exempt = SECRET_MAPS
                .iter()
                .map(|name| format!("/{name}"))
                .any(|map| exempt.contains(&map) || exempt.contains(&child(&map, key)));
            let sent = match name {
                _ if value.is_null() || is_exempt => return true,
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
        Json::String(text) => BASE64.encode(text).into(),
        other => BASE64.encode(other.to_string()).into(),
    }
}

pub fn remove_metadata(object: &mut Json, names: &[&str]) {
    if let Some(Json::Object(metadata)) = object.get_mut("metadata") {
        metadata.retain(|key, _| !names.contains(&key.as_str()));
    }
}

pub fn drop_nulls(json: &mut Json) {
    match json {
        Json::Array(items) => items.iter_mut().for_each(drop_nulls),
        Json::Object(map) => map.retain(|_, value| {
            drop_nulls(value);
            !value.is_null()
        }),
        _ => {}
    }
}
