//! Comparisons of two JSON values that need no field managers.

use std::collections::BTreeSet;

use keelson_schema::{Json, is_same, pointer_to};

use crate::common::json::{list, members};
use crate::kubernetes::object::SchemaCursor;

/// Adds the pointers to the outermost values in which `now` differs from `before`.
pub fn differences(before: &Json, now: &Json, pointer: &str, found: &mut BTreeSet<String>) {
    match (before, now) {
        _ if before == now => {}
        (Json::Object(old), Json::Object(new)) => {
            for key in old.keys().chain(new.keys()).collect::<BTreeSet<_>>() {
                differences(&before[key], &now[key], &pointer_to(pointer, key), found);
            }
        }
        (Json::Array(old), Json::Array(new)) if old.len() == new.len() => {
            for (position, (old, new)) in old.iter().zip(new).enumerate() {
                differences(old, new, &format!("{pointer}/{position}"), found);
            }
        }
        _ => {
            found.insert(pointer.to_owned());
        }
    }
}

/// Whether two records of an object say the same. HashiCorp's provider has a null for every field that is not set.
pub fn is_equivalent(left: &Json, right: &Json) -> bool {
    match (left, right) {
        _ if left == right => true,
        (Json::Array(left), Json::Array(right)) => {
            left.len() == right.len() && left.iter().zip(right).all(|(left, right)| is_equivalent(left, right))
        }
        (Json::Object(_) | Json::Null, Json::Object(_) | Json::Null) => {
            let only_right = members(right).keys().filter(|key| left.get(key).is_none());
            members(left).keys().chain(only_right).all(|key| is_equivalent(&left[key], &right[key]))
        }
        _ => is_same(left, right),
    }
}

/// Whether `live` is what `wanted` makes: it has all of that, and what its authors wrote, which is in `authored`, is no
/// more than the server fills in.
pub fn is_as_wanted(schema: SchemaCursor, wanted: &Json, authored: &Json, live: &Json) -> bool {
    match (wanted, live) {
        _ if schema.is_placeholder(wanted) => true,
        (Json::Null, _) => schema.is_incidental(authored),
        (_, Json::Null) => schema.leaves_out(wanted),
        (Json::Object(map), Json::Object(_)) => {
            let mut keys = map.keys().chain(members(authored).keys());
            keys.all(|key| is_as_wanted(schema.key(key), &wanted[key], &authored[key], &live[key]))
        }
        (Json::Array(wanted), Json::Array(live)) => {
            wanted.len() == live.len()
                && [0, live.len()].contains(&list(authored).len())
                && (0..live.len()).all(|at| is_as_wanted(schema.item(), &wanted[at], &authored[at], &live[at]))
        }
        _ => schema.is_same(wanted, live) || schema.respells(wanted, live),
    }
}

/// Gives the pointer to each null in `json`, which is itself at `pointer`.
pub fn null_pointers(json: &Json, pointer: &str) -> Vec<String> {
    match json {
        Json::Null => vec![pointer.to_owned()],
        _ if !has_null(json) => Vec::new(),
        Json::Array(items) => {
            items.iter().enumerate().flat_map(|(at, item)| null_pointers(item, &format!("{pointer}/{at}"))).collect()
        }
        _ => members(json).iter().flat_map(|(key, part)| null_pointers(part, &pointer_to(pointer, key))).collect(),
    }
}

pub fn has_null(json: &Json) -> bool {
    match json {
        Json::Array(items) => items.iter().any(has_null),
        Json::Object(map) => map.values().any(has_null),
        other => other.is_null(),
    }
}
