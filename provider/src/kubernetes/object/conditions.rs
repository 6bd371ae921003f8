//! The conditions in an object's status.

use keelson_schema::Json;

use crate::common::json::{items, text};
use crate::common::redaction::ServerText;

pub fn condition<'a>(object: &'a Json, kind: &str) -> &'a Json {
    items(&object["status"]["conditions"]).find(|condition| condition["type"] == kind).unwrap_or(&Json::Null)
}

pub fn has_condition(object: &Json, kind: &str) -> bool {
    condition(object, kind)["status"] == "True"
}

/// Gives the message of a condition, an event or a container's state. It may quote the object, so nothing else reads it.
pub fn message(part: &Json) -> ServerText {
    ServerText::new(text(&part["message"]))
}

/// Gives the reason and the message of such a part as one line.
pub fn explanation(part: &Json) -> String {
    let reason = ServerText::new(text(&part["reason"]));
    let message = message(part);
    let separator = if reason.is_empty() || message.is_empty() { "" } else { ": " };
    format!("{reason}{separator}{message}")
}
