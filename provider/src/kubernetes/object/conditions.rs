//! The conditions in an object's status.

use keelson_schema::Json;

use crate::common::json::items;

pub fn condition<'a>(object: &'a Json, kind: &str) -> &'a Json {
    items(&object["status"]["conditions"]).find(|condition| condition["type"] == kind).unwrap_or(&Json::Null)
}

pub fn has_condition(object: &Json, kind: &str) -> bool {
    condition(object, kind)["status"] == "True"
}
