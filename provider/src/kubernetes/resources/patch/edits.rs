//! Takes a patch apart into one edit for each field.

use keelson_schema::{Diagnostic, Json, JsonMap, Path, is_equal, is_note};

use crate::common::json::{into_map, list, members};
use crate::kubernetes::kinds::secret::{self, UNSEEN};
use crate::kubernetes::object::{Cursor, ListKeys, SchemaCursor};
use crate::kubernetes::object::{PathStep, Place};

/// The key that, as in a strategic merge patch, marks an item for removal.
pub const DIRECTIVE: &str = "$patch";
pub const DELETE: &str = "delete";

/// One thing that a patch asks of an object.
#[derive(Debug)]
pub struct Edit {
    pub place: Place,
    pub operation: Operation,
    /// Where the edit stands in the patch.
    pub pointer: String,
    /// Admission rewrites the value by custom.
    pub is_rewritten: bool,
}

#[derive(Debug, PartialEq)]
pub enum Operation {
    /// This value, as the API types it. Null is none.
    Value(Json),
    /// The object or the item is there, whatever is in it.
    Presence,
}

/// Walks a patch beside its object's schema and managers, which say what identifies the items of each list.
#[derive(Clone)]
struct Splitter<'a> {
    at: Cursor<'a>,
    place: Place,
    is_rewritten: bool,
}

/// Splits `patch` into its edits. A Secret's `stringData` becomes edits of its `data`.
pub fn split(patch: &Json, cursor: SchemaCursor, live: &Json) -> Result<Vec<Edit>, Diagnostic> {
    let mut edits = Vec::new();
    let top = Splitter { at: Cursor::new(cursor, live), place: Place::default(), is_rewritten: false };
    top.members(members(patch), &mut edits)?;
    if secret::is_secret(live) {
        for edit in &mut edits {
            edit.fold_string_data();
        }
    }
    Ok(edits)
}

impl Splitter<'_> {
    fn members(&self, map: &JsonMap, edits: &mut Vec<Edit>) -> Result<(), Diagnostic> {
        for (key, value) in map {
            if key == DIRECTIVE {
                return Err(self.invalid("only an item of a list with keys takes \"$patch\" = \"delete\""));
            }

            let inner = Splitter {
                at: self.at.field(key),
                place: self.place.then(PathStep::Field(key.clone())),
                is_rewritten: self.is_rewritten || self.at.schema.is_rewritten(key),
            };
            match (value, inner.list_keys(value)) {
                (Json::Object(map), _) if map.is_empty() => edits.push(inner.edit(Operation::Presence)),
                (Json::Object(map), _) => inner.members(map, edits)?,
                (Json::Array(all), ListKeys::Fields(keys)) => inner.items(all, &keys, edits)?,
                (Json::Array(all), ListKeys::Value) => inner.set_members(all, edits),
                (whole, _) => edits.push(inner.edit(Operation::Value(inner.typed(whole)))),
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
            let inner = self.item(PathStep::Item(key), position);

            let mut rest = members(item).clone();
            rest.retain(|name, _| !keys.contains(name));
            match rest.get(DIRECTIVE) {
                Some(directive) if directive == DELETE => edits.push(inner.edit(Operation::Value(Json::Null))),
                _ if rest.is_empty() => edits.push(inner.edit(Operation::Presence)),
                _ => inner.members(&rest, edits)?,
            }
        }
        Ok(())
    }

    fn set_members(&self, all: &[Json], edits: &mut Vec<Edit>) {
        let typed = self.typed(&all.into());
        for (position, member) in list(&typed).iter().enumerate() {
            if member.is_null() {
                continue;
            }
            let inner = self.item(PathStep::Member(member.clone()), position);
            edits.push(inner.edit(Operation::Value(member.clone())));
        }
    }

    fn list_keys(&self, value: &Json) -> ListKeys {
        if !value.is_array() {
            return ListKeys::Nothing;
        }
        if let Some(keys) = self.at.schema.list_keys() {
            return keys;
        }

        // Where the schema does not say, the field managers may.
        if self.at.owners.is_set() {
            return ListKeys::Value;
        }
        let keys = Vec::from_iter(self.at.owners.keys());
        if keys.is_empty() { ListKeys::Nothing } else { ListKeys::Fields(keys) }
    }

    fn item(&self, step: PathStep, position: usize) -> Self {
        Splitter {
            at: self.at.item(&step.bare(), position),
            place: self.place.then(step),
            is_rewritten: self.is_rewritten,
        }
    }

    /// Gives `value` with the types that the API wants here, and without the state's notes about drift.
    fn typed(&self, value: &Json) -> Json {
        let mut value = value.clone();
        if let Json::Array(all) = &mut value {
            all.retain(|item| !item.as_str().is_some_and(is_note));
        }
        self.at.schema.drop_nulls(&mut value);
        self.at.schema.coerce(&mut value);
        value
    }

    fn edit(&self, operation: Operation) -> Edit {
        Edit { place: self.place.clone(), operation, pointer: self.at.pointer.clone(), is_rewritten: self.is_rewritten }
    }

    fn invalid(&self, problem: &str) -> Diagnostic {
        let place = Path::of_pointer(&format!("/patch{}", self.at.pointer));
        Diagnostic::error("Invalid patch", format!("In {place}, {problem}.")).at(Path::root("patch"))
    }
}

impl Edit {
    /// Makes an edit of a Secret's `stringData` one of its `data`.
    fn fold_string_data(&mut self) {
        let Some(PathStep::Field(name)) = self.place.0.first_mut() else { return };
        if name != secret::AS_TEXT {
            return;
        }
        secret::STORED.clone_into(name);
        if let Operation::Value(value @ (Json::String(_) | Json::Number(_) | Json::Bool(_))) = &mut self.operation {
            *value = secret::encoded(value);
        }
    }

    pub fn is_met_by(&self, now: &Json) -> bool {
        match &self.operation {
            Operation::Value(value) => is_equal(value, now),
            Operation::Presence => !now.is_null(),
        }
    }

    /// Tells whether the edit is the state's note about a Secret's value, which `ignore_changes` hands back as the
    /// configuration's.
    pub fn is_unseen(&self) -> bool {
        matches!(&self.operation, Operation::Value(value) if value == UNSEEN)
    }
}
