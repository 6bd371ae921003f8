//! Finds out which fields of a stored object can change, and makes a fixture's update of those changes.

use keelson_schema::{Json, Zero};
use serde_json::json;

use super::draft::{Draft, expand, is_required};
use super::layout::{Layout, is_within, way};
use super::questioner::Questioner;
use super::values::candidates;
use crate::Error;
use crate::coverage::changes_freely;

/// How many other values are tried for a field.
const MOST_VALUES: usize = 24;
/// How many of those that are valid.
const MOST_CHANGES: usize = 2;

/// What the server makes of another value for a field.
#[derive(Clone, PartialEq)]
pub enum Mutability {
    /// It takes every change that was tried.
    Mutable,
    /// It refuses the update in these words, and takes a new object with the same values. A refusal alone proves nothing.
    Immutable(String),
    /// It takes no other value, or only some changes.
    Unknown,
}

/// An object, and what has been changed in it so far.
pub struct Update {
    pub created: Draft,
    pub updated: Draft,
    operations: Vec<Json>,
    /// The object is stored, so that updates can be tried.
    is_stored: bool,
}

impl Update {
    pub fn new(created: Draft, is_stored: bool) -> Update {
        Update { updated: created.clone(), created, operations: Vec::new(), is_stored }
    }

    pub fn has_changed(&self, path: &str) -> bool {
        self.updated.0.get(path) != self.created.0.get(path)
    }

    /// Tries a few other values for a field, alone. Also gives the draft with the first of them.
    pub fn mutability(&self, questioner: &mut Questioner, path: &str) -> Result<(Mutability, Option<Draft>), Error> {
        let mut answers = Vec::new();
        let mut other = None;
        for (wanted, operation) in other_values(questioner.layout, &self.created, path) {
            if self.is_stored && answers.len() < MOST_CHANGES && questioner.is_valid(&wanted)? {
                answers.push(questioner.try_patch(&wanted, &[operation])?.into_iter().next());
                other.get_or_insert(wanted);
            }
        }
        let verdict = match answers.first() {
            Some(None) if answers.iter().all(Option::is_none) => Mutability::Mutable,
            Some(Some(first)) if answers.iter().all(Option::is_some) => Mutability::Immutable(first.message.clone()),
            _ => Mutability::Unknown,
        };
        Ok((verdict, other))
    }

    /// Gives a field another value or else removes it, if need be with a block around it.
    pub fn change(&mut self, questioner: &mut Questioner, path: &str) -> Result<(), Error> {
        let layout = questioner.layout;
        if self.has_changed(path) || !is_free(layout, path) {
            return Ok(());
        }
        let removals = way(path).filter_map(|outer| self.removal(layout, outer));
        let mut edits = other_values(layout, &self.updated, path);
        // An import does not find a zero that the server leaves out.
        if layout.field(path).is_some_and(|field| field.zero != Zero::Kept) {
            edits.retain(|(wanted, _)| wanted.0.get(path).is_some_and(|value| !value.is_zero()));
        }
        edits.extend(removals);
        for (wanted, operation) in edits {
            let operations = [&self.operations[..], &[operation]].concat();
            if questioner.is_valid(&wanted)?
                && (!self.is_stored || questioner.try_patch(&wanted, &operations)?.is_empty())
            {
                self.updated = wanted;
                self.operations = operations;
                break;
            }
        }
        Ok(())
    }

    fn removal(&self, layout: Layout, path: &str) -> Option<(Draft, Json)> {
        let mut removed = self.updated.0.keys().filter(|each| is_within(each, path));
        if is_required(layout.field(path)?) || !removed.all(|each| layout.field(each).is_some_and(changes_freely)) {
            return None;
        }
        Some((self.updated.without(path), json!({ "op": "remove", "path": layout.pointer(path)? })))
    }
}

/// Tells whether a field and the blocks around it take any change in place.
pub fn is_free(layout: Layout, path: &str) -> bool {
    way(path).all(|each| layout.field(each).is_some_and(changes_freely))
}

/// Gives the draft with each other value of a field, and the JSON patch's operation for it.
fn other_values(layout: Layout, draft: &Draft, path: &str) -> Vec<(Draft, Json)> {
    let (Some(field), Some(pointer)) = (layout.field(path), layout.pointer(path)) else { return Vec::new() };
    let mut edits = Vec::new();
    for value in candidates(field, &[]).into_iter().take(MOST_VALUES) {
        let operation = json!({ "op": "add", "path": pointer, "value": expand(field, &value) });
        let mut wanted = draft.clone();
        wanted.0.insert(path.to_owned(), value);
        if wanted != *draft {
            edits.push((wanted, operation));
        }
    }
    edits
}
