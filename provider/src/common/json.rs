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
