//! Edits an API object at a JSON pointer.

use crate::{Json, JsonMap};

/// Removes the value at a JSON pointer, and whatever that leaves empty on the way to it.
pub fn take_at(json: &mut Json, pointer: &str) -> Option<Json> {
    let Some((key, rest)) = split(pointer) else { return Some(json.take()) };
    let child = if json.is_array() { json.get_mut(key.parse::<usize>().ok()?) } else { json.get_mut(&key) }?;
    let taken = take_at(child, rest)?;
    if child.is_null()
        || child.as_object().is_some_and(JsonMap::is_empty)
        || child.as_array().is_some_and(Vec::is_empty)
    {
        match json {
            Json::Array(items) => drop(items.remove(key.parse().ok()?)),
            other => drop(other.as_object_mut()?.remove(&key)),
        }
    }
    Some(taken)
}

/// Sets the value at a JSON pointer, making the objects on the way. A step `0` makes a list.
pub fn put_at(json: &mut Json, pointer: &str, value: Json) {
    match (split(pointer), json) {
        (None, json) => *json = value,
        (Some((key, rest)), Json::Object(map)) => put_at(map.entry(key).or_insert(Json::Null), rest, value),
        (Some((_, rest)), Json::Array(items)) if !items.is_empty() => put_at(&mut items[0], rest, value),
        (Some((key, _)), json) => {
            *json = if key == "0" { Json::Array(vec![Json::Null]) } else { Json::Object(JsonMap::new()) };
            put_at(json, pointer, value);
        }
    }
}

fn split(pointer: &str) -> Option<(String, &str)> {
    let steps = pointer.strip_prefix('/')?;
    let (first, rest) = steps.split_at(steps.find('/').unwrap_or(steps.len()));
    Some((first.replace("~1", "/").replace("~0", "~"), rest))
}
