//! Takes a patch apart into one edit for each field.

use keelson_schema::{Diagnostic, Json, JsonMap, Path, is_equal, is_note};

use super::directives::{DELETE, DELETE_MEMBERS, DIRECTIVE, misplaced, misplaced_within, replacement};
use super::items::{EarlierItems, KeyedList, PatchKey};
use crate::common::json::{into_map, list, members};
use crate::kubernetes::kinds::secret::{self, UNSEEN};
use crate::kubernetes::object::{Cursor, ListKeys, PathStep, Place, SchemaCursor, key_of};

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
    live: &'a Json,
    earlier_items: &'a EarlierItems,
}

/// Splits `patch` into its edits. A Secret's `stringData` becomes edits of its `data`.
pub fn split(
    patch: &Json,
    cursor: SchemaCursor,
    live: &Json,
    earlier_items: &EarlierItems,
) -> Result<Vec<Edit>, Diagnostic> {
    let mut edits = Vec::new();
    let top =
        Splitter { at: Cursor::new(cursor, live), place: Place::default(), is_rewritten: false, live, earlier_items };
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
            if let Some(name) = key.strip_prefix(DELETE_MEMBERS)
                && matches!(self.field(name).list_keys(&Json::Array(Vec::new())), ListKeys::Value)
            {
                if !value.is_array() {
                    return Err(self.invalid(&format!("{key:?} takes a list of the members to remove")));
                }
                let mut set = self.field(name);
                set.at.pointer = self.field(key).at.pointer;
                set.set_members(value, |_| Json::Null, edits);
            } else if let Some(problem) = misplaced(key) {
                return Err(self.invalid(&problem));
            } else {
                self.field(key).value(value, edits)?;
            }
        }
        Ok(())
    }

    fn value(&self, value: &Json, edits: &mut Vec<Edit>) -> Result<(), Diagnostic> {
        if let Some(whole) = replacement(value) {
            if self.at.pointer == "/metadata" || secret::is_secret(self.live) {
                return Err(self.invalid(
                    "\"$patch\" = \"replace\" would lose what cannot be restored. Set each key that is to go to null",
                ));
            }
            return self.whole(&whole, edits);
        }

        match (value, self.list_keys(value)) {
            // The server stores no such map, so this asks for nothing.
            (Json::Object(map), _) if map.is_empty() && self.at.schema.is_built_in() && self.at.schema.is_map() => {}
            (Json::Object(map), _) => self.object(map, edits)?,
            (Json::Array(all), ListKeys::Fields(keys)) => self.items(all, &keys, edits)?,
            (Json::Array(all), ListKeys::Value) if all.is_empty() => {
                return Err(self.invalid(
                    "members are added to those that are there, so [] would do nothing. To remove them all, write null",
                ));
            }
            (_, ListKeys::Value) => {
                self.check_whole(value)?;
                self.set_members(value, Json::clone, edits);
            }
            _ => self.whole(value, edits)?,
        }
        Ok(())
    }

    /// An object or an item that asks for nothing else asks to be there.
    fn object(&self, map: &JsonMap, edits: &mut Vec<Edit>) -> Result<(), Diagnostic> {
        let before = edits.len();
        self.members(map, edits)?;
        if edits.len() == before {
            edits.push(self.edit(Operation::Presence));
        }
        Ok(())
    }

    fn whole(&self, value: &Json, edits: &mut Vec<Edit>) -> Result<(), Diagnostic> {
        self.check_whole(value)?;
        edits.push(self.edit(Operation::Value(self.typed(value))));
        Ok(())
    }

    fn check_whole(&self, value: &Json) -> Result<(), Diagnostic> {
        misplaced_within(self.at.schema, value).map_or(Ok(()), |problem| Err(self.invalid(&problem)))
    }

    fn items(&self, all: &[Json], keys: &[String], edits: &mut Vec<Edit>) -> Result<(), Diagnostic> {
        let patch_key = |(position, item)| self.patch_key(item, position, keys);
        let patch_keys = all.iter().enumerate().map(patch_key).collect::<Result<Vec<_>, _>>()?;
        let keyed = KeyedList {
            keys,
            patched_by: self.at.schema.patched_by(),
            live: list(self.place.get(self.live)),
            earlier_items: self.earlier_items.get(&self.place).map_or(&[], Vec::as_slice),
            patch_keys: &patch_keys,
        };

        for (position, (item, patch_key)) in all.iter().zip(&patch_keys).enumerate() {
            if item[DIRECTIVE] == DELETE {
                let removal = |step| self.item(step, position).edit(Operation::Value(Json::Null));
                edits.extend(keyed.steps_to_remove(patch_key).into_iter().map(removal));
                continue;
            }

            let key = keyed.key_to_merge(patch_key);
            let mut rest = members(item).clone();
            let is_unset_key = |name: &String, value: &Json| keys.contains(name) && value.is_null();
            rest.retain(|name, value| !key.contains_key(name) && !is_unset_key(name, value));
            for step in keyed.steps_to(&key) {
                self.item(step, position).object(&rest, edits)?;
            }
        }
        Ok(())
    }

    fn patch_key(&self, item: &Json, position: usize, keys: &[String]) -> Result<PatchKey, Diagnostic> {
        let written = key_of(item, keys);
        if written.is_empty() {
            return Err(self.invalid(&format!("item {position} needs {}, to say which it is", keys.join(" or "))));
        }

        let completed = into_map(self.typed(&Json::Array(vec![written.clone().into()]))[0].take());
        let mut given = completed.clone();
        given.retain(|name, _| written.contains_key(name));
        Ok(PatchKey { given, completed })
    }

    /// `wanted` gives what is to be in the place of each member.
    fn set_members(&self, all: &Json, wanted: impl Fn(&Json) -> Json, edits: &mut Vec<Edit>) {
        for (position, member) in list(&self.typed(all)).iter().enumerate() {
            if member.is_null() {
                continue;
            }
            let inner = self.item(PathStep::Member(member.clone()), position);
            edits.push(inner.edit(Operation::Value(wanted(member))));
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

    fn field(&self, key: &str) -> Self {
        Splitter {
            at: self.at.field(key),
            place: self.place.then(PathStep::Field(key.to_owned())),
            is_rewritten: self.is_rewritten || self.at.schema.is_rewritten(key),
            ..*self
        }
    }

    fn item(&self, step: PathStep, position: usize) -> Self {
        Splitter { at: self.at.item(&step.bare(), position), place: self.place.then(step), ..*self }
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

    /// Writes the edit to `object`, over whatever is at its place.
    pub fn make(&self, object: &mut Json) {
        let value = match &self.operation {
            Operation::Value(value) => value.clone(),
            Operation::Presence => self.place.0.last().map(PathStep::bare).unwrap_or_default(),
        };
        self.place.put(object, value, None);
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
