//! Reads the parts of an API object. One that is missing, or of another type, counts as empty.

use std::sync::LazyLock;

use keelson_schema::{Json, JsonMap};

pub fn list(json: &Json) -> &[Json] {
    json.as_array().map_or(&[], Vec::as_slice)
}

pub fn items(json: &Json) -> std::slice::Iter<'_, Json> {
    list(json).iter()
}

pub fn text(json: &Json) -> &str {
    json.as_str().unwrap_or_default()
}

pub fn members(json: &Json) -> &JsonMap {
    static NONE: LazyLock<JsonMap> = LazyLock::new(JsonMap::new);
    json.as_object().unwrap_or(&NONE)
}

pub fn into_map(json: Json) -> JsonMap {
    if let Json::Object(map) = json { map } else { JsonMap::new() }
}

/// Gives a string as it is, and any other value as JSON.
pub fn to_plain_text(json: &Json) -> String {
    json.as_str().map_or_else(|| json.to_string(), str::to_owned)
}

/// Gives every string, number and boolean in `json`, at any depth.
pub fn scalars(json: &Json) -> Vec<&Json> {
    match json {
        Json::Null => Vec::new(),
        Json::Array(items) => items.iter().flat_map(scalars).collect(),
        Json::Object(map) => map.values().flat_map(scalars).collect(),
        scalar => vec![scalar],
    }
}
