//! Documents that stand for several objects.

use keelson_schema::Json;

use crate::common::json::{list, text};

/// Gives the items of a `List` or, say, a `RoleList`, whose items may leave out what the list says. Anything else is
/// itself.
pub fn unlisted(document: Json) -> Vec<Json> {
    let Some(kind) = item_kind(&document) else { return vec![document] };

    let mut objects = Vec::new();
    for mut item in list(&document["items"]).iter().cloned() {
        if !kind.is_empty()
            && let Some(object) = item.as_object_mut()
        {
            object.entry("kind").or_insert(kind.into());
            object.entry("apiVersion").or_insert(document["apiVersion"].clone());
        }
        objects.extend(unlisted(item));
    }
    objects
}

/// Gives the kind that a list names for its items, which is empty for a plain `List`. `None` if `document` is no list.
fn item_kind(document: &Json) -> Option<&str> {
    let has_items = document.get("items").is_some_and(|items| items.is_array() || items.is_null());
    if !has_items || !document["metadata"]["name"].is_null() {
        return None;
    }
    text(&document["kind"]).strip_suffix("List")
}
