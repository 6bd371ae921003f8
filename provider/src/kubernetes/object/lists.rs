//! Documents that stand for several objects.

use keelson_schema::Json;

use crate::common::json::{list, text};

/// The items of a `List` or, say, a `RoleList`, whose items may leave out what the list says. Anything else is itself.
pub fn unlisted(document: Json) -> Vec<Json> {
    let kind = text(&document["kind"]).strip_suffix("List").map(str::to_owned);
    let is_list = document["metadata"]["name"].is_null()
        && document.get("items").is_some_and(|items| items.is_array() || items.is_null());
    let Some(kind) = kind.filter(|_| is_list) else { return vec![document] };
    let complete = |mut item: Json| {
        if let Some(object) = item.as_object_mut().filter(|_| !kind.is_empty()) {
            object.entry("kind").or_insert(kind.as_str().into());
            object.entry("apiVersion").or_insert(document["apiVersion"].clone());
        }
        item
    };
    list(&document["items"]).iter().cloned().map(complete).flat_map(unlisted).collect()
}
