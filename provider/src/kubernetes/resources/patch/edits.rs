//! Takes a patch apart into one edit for each field.

use keelson_schema::{Diagnostic, FieldSets, Json, JsonMap, Path, encode_text, is_note, is_same, pointer_to};

use super::place::{Hop, Place};
use crate::common::json::{into_map, list, members};
use crate::kubernetes::object::{ListKeys, SchemaCursor};
use crate::kubernetes::resources::manifest::is_secret;
use crate::kubernetes::server_side_apply::UNSEEN;

/// The key that, as in a strategic merge patch, marks an item for removal.
pub const DIRECTIVE: &str = "$patch";
pub const DELETE: &str = "delete";

/// One thing that a patch asks of an object.
#[derive(Debug)]
pub struct Edit {
    pub place: Place,
    pub wish: Wish,
    /// Where the patch says so.
    pub pointer: String,
}

#[derive(Debug, PartialEq)]
pub enum Wish {
    /// This value, as the API types it. Null is none.
    Value(Json),
    /// The object or the item is there, whatever is in it.
    Presence,
}

/// Walks a patch beside its object's schema and managers, which say what identifies the items of each list.
#[derive(Clone)]
struct Splitter<'a> {
    cursor: SchemaCursor<'a>,
    owners: FieldSets<'a>,
    place: Place,
    pointer: String,
}

/// The edits in `patch`. A Secret's `stringData` becomes edits of its `data`.
pub fn split(patch: &Json, cursor: SchemaCursor, live: &Json) -> Result<Vec<Edit>, Diagnostic> {
    let mut edits = Vec::new();
    let top = Splitter { cursor, owners: FieldSets::all(live), place: Place::default(), pointer: String::new() };
    top.members(members(patch), &mut edits)?;
    for edit in edits.iter_mut().filter(|_| is_secret(live)) {
        if let Some(Hop::Field(name)) =
            edit.place.0.first_mut().filter(|hop| **hop == Hop::Field("stringData".to_owned()))
        {
            "data".clone_into(name);
            if let Wish::Value(value @ (Json::String(_) | Json::Number(_) | Json::Bool(_))) = &mut edit.wish
                && *value != UNSEEN
            {
                *value = encode_text(&value.as_str().map_or_else(|| value.to_string(), str::to_owned)).into();
            }
        }
    }
    Ok(edits)
}

impl Splitter<'_> {
    fn members(&self, map: &JsonMap, edits: &mut Vec<Edit>) -> Result<(), Diagnostic> {
        for (key, value) in map {
            let inner = Splitter {
                cursor: self.cursor.key(key),
                owners: self.owners.field(key),
                place: self.place.then(Hop::Field(key.clone())),
                pointer: pointer_to(&self.pointer, key),
            };
            match (value, inner.list_keys(value)) {
                _ if key == DIRECTIVE => {
                    return Err(self.invalid("only an item of a list with keys takes \"$patch\" = \"delete\""));
                }
                (Json::Object(map), _) if map.is_empty() => edits.push(inner.edit(Wish::Presence)),
                (Json::Object(map), _) => inner.members(map, edits)?,
                (Json::Array(all), ListKeys::Fields(keys)) => inner.items(all, &keys, edits)?,
                (Json::Array(all), ListKeys::Value) => inner.set_members(all, edits),
                (whole, _) => edits.push(inner.edit(Wish::Value(inner.typed(whole)))),
            }
        }
        Ok(())
    }

    fn items(&self, all: &[Json], keys: &[String], edits: &mut Vec<Edit>) -> Result<(), Diagnostic> {
        for (position, item) in all.iter().enumerate() {
            let mut key = members(item).clone();
            key.retain(|name, value| keys.contains(name) && !value.is_null());
            if key.is_empty() {
                return Err(self.invalid(&format!("item {position} needs {}, to say which it is", keys.join(" or "))));
            }
            // A port that names no protocol is the one of TCP.
            let key = into_map(self.typed(&Json::Array(vec![key.into()]))[0].take());
            let (inner, mut rest) = (self.item(Hop::Item(key), position), members(item).clone());
            rest.retain(|name, _| !keys.contains(name));
            match rest.get(DIRECTIVE) {
                Some(directive) if directive == DELETE => edits.push(inner.edit(Wish::Value(Json::Null))),
                _ if rest.is_empty() => edits.push(inner.edit(Wish::Presence)),
                _ => inner.members(&rest, edits)?,
            }
        }
        Ok(())
    }

    fn set_members(&self, all: &[Json], edits: &mut Vec<Edit>) {
        for (position, member) in list(&self.typed(&all.into())).iter().enumerate().filter(|(_, it)| !it.is_null()) {
            edits.push(self.item(Hop::Member(member.clone()), position).edit(Wish::Value(member.clone())));
        }
    }

    fn list_keys(&self, value: &Json) -> ListKeys {
        let by_managers = || match Vec::from_iter(self.owners.keys()) {
            _ if self.owners.is_set() => ListKeys::Value,
            keys if keys.is_empty() => ListKeys::Nothing,
            keys => ListKeys::Fields(keys),
        };
        if value.is_array() { self.cursor.list_keys().unwrap_or_else(by_managers) } else { ListKeys::Nothing }
    }

    fn item(&self, hop: Hop, position: usize) -> Self {
        let (owners, pointer) = (self.owners.item(&hop.bare()), format!("{}/{position}", self.pointer));
        Splitter { cursor: self.cursor.item(), owners, place: self.place.then(hop), pointer }
    }

    /// `value` with the types that the API wants here, and without the state's notes about drift.
    fn typed(&self, value: &Json) -> Json {
        let mut value = value.clone();
        if let Json::Array(all) = &mut value {
            all.retain(|item| !item.as_str().is_some_and(is_note));
        }
        self.cursor.drop_nulls(&mut value);
        self.cursor.coerce(&mut value);
        value
    }

    fn edit(&self, wish: Wish) -> Edit {
        Edit { place: self.place.clone(), wish, pointer: self.pointer.clone() }
    }

    fn invalid(&self, problem: &str) -> Diagnostic {
        let place = Path::of_pointer(&format!("/patch{}", self.pointer));
        Diagnostic::error("Invalid patch", format!("In {place}, {problem}.")).at(Path::root("patch"))
    }
}

impl Edit {
    pub fn is_met_by(&self, now: &Json) -> bool {
        match &self.wish {
            Wish::Value(value) => is_same(value, now),
            Wish::Presence => !now.is_null(),
        }
    }

    /// Whether this is the state's note about a Secret's value, which `ignore_changes` hands back as the configuration's.
    pub fn is_unseen(&self) -> bool {
        matches!(&self.wish, Wish::Value(value) if value == UNSEEN)
    }
}
