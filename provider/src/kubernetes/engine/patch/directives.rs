//! The keys with which a strategic merge patch says how to merge, and why some are refused.

use keelson_schema::Json;

use crate::common::json::{items, members};
use crate::kubernetes::object::SchemaCursor;

pub const DIRECTIVE: &str = "$patch";
pub const DELETE: &str = "delete";
pub const REPLACE: &str = "replace";
/// With a list's name after it, the key of the members that are to leave that list.
pub const DELETE_MEMBERS: &str = "$deleteFromPrimitiveList/";

/// Says why `key` cannot stand where it was met, if it is a directive.
pub fn misplaced(key: &str) -> Option<String> {
    let problem = if key == DIRECTIVE {
        "takes only \"delete\" in an item of a list with keys, and \"replace\" in a field's object or as a list's item by itself. \
         To remove a field, set it to null. To remove an item of a list without keys, list the items that are to stay"
    } else if key == "$retainKeys" {
        "is not supported. Set each field that is to go to null"
    } else if key.starts_with("$setElementOrder/") {
        "is not supported. To order a list, give it whole, with the item { \"$patch\" = \"replace\" }"
    } else if key.starts_with(DELETE_MEMBERS) {
        "works only on a set, such as finalizers. Give any other list whole"
    } else {
        return None;
    };
    Some(format!("{key:?} {problem}"))
}

/// Finds a directive in a value that is written whole, where it would be stored or dropped and not followed.
pub fn misplaced_within(cursor: SchemaCursor, whole: &Json) -> Option<String> {
    let mut keys = items(whole).chain([whole]).flat_map(|object| members(object).keys());
    keys.find_map(|key| misplaced(key)).or_else(|| misplaced_in_typed(cursor, whole))
}

/// Deeper down, a free-form value may be a patch that some controller is to make.
fn misplaced_in_typed(cursor: SchemaCursor, value: &Json) -> Option<String> {
    if matches!(cursor, SchemaCursor::FreeForm | SchemaCursor::Opaque) {
        return None;
    }
    let in_member =
        |(key, inner): (&String, &Json)| misplaced(key).or_else(|| misplaced_in_typed(cursor.key(key), inner));
    let in_item = |item| misplaced_in_typed(cursor.item(), item);
    members(value).iter().find_map(in_member).or_else(|| items(value).find_map(in_item))
}

/// Gives an object or a list without its `"$patch" = "replace"`, if it has one.
pub fn replacement(value: &Json) -> Option<Json> {
    let is_marker = |item: &Json| item[DIRECTIVE] == REPLACE && members(item).len() == 1;
    match value {
        Json::Object(map) if value[DIRECTIVE] == REPLACE => {
            Some(map.iter().filter(|(key, _)| *key != DIRECTIVE).map(|(key, it)| (key.clone(), it.clone())).collect())
        }
        Json::Array(all) if all.iter().any(is_marker) => {
            Some(all.iter().filter(|it| !is_marker(it)).cloned().collect())
        }
        _ => None,
    }
}
