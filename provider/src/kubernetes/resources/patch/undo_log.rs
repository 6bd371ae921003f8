//! What a patch has written and what it displaced, and so how to take it back. Nothing here does I/O.
//!
//! The undo log is kept in the attribute `displaced`, so its serialized form is a released format. Private state would
//! not do: Terraform deletes a tainted resource without it.

use std::collections::{BTreeSet, HashMap, HashSet};

use keelson_schema::{Diagnostic, FieldSets, Json, Value, holds, is_equal, parse_json};
use serde::{Deserialize, Serialize};

use crate::kubernetes::engine::patch::edits::{Edit, Operation};
use crate::kubernetes::engine::patch::items::{EarlierItem, EarlierItems};
use crate::kubernetes::object::{PathStep, Place, key_of};

const VERSION: u32 = 1;

/// What becomes of a field that a patch lets go of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum OnDestroy {
    Restore,
    Remove,
    Keep,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct UndoLog {
    version: u32,
    entries: Vec<Entry>,
}

/// One field.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Entry {
    at: Place,
    /// The values that count as the patch's: the one that was sent, then what the server made of it. Null is none. Empty
    /// where the patch only asked for the place to exist.
    ours: Vec<Json>,
    /// What was there before. Null for nothing, and for whatever a Secret had.
    #[serde(default, skip_serializing_if = "Json::is_null")]
    was: Json,
    /// Where an item stood that the patch removed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    position: Option<usize>,
    /// How many steps of `at` led to something before. What lies below them was made for the patch.
    depth: usize,
    /// For a value that the server added because of the patch: it stays while the patch has an edit within these many
    /// steps of `at`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    because: Option<usize>,
}

impl UndoLog {
    pub fn of_state(state: &Value) -> Result<UndoLog, Diagnostic> {
        let Some(text) = state.get("displaced").as_text() else { return Ok(UndoLog::default()) };
        let undo_log = parse_json(text.as_bytes()).and_then(serde_json::from_value::<UndoLog>).ok();
        undo_log.filter(|undo_log| undo_log.version <= VERSION).ok_or_else(|| {
            let detail = "It is damaged, or a newer Keelson wrote it. Upgrade Keelson, or run `terraform state rm` on this resource.";
            Diagnostic::error("Cannot read what the patch has displaced", detail)
        })
    }

    pub fn encode(self) -> Value {
        Value::String(serde_json::json!(UndoLog { version: VERSION, ..self }).to_string())
    }

    /// Lists the fields that the patch sets, as [`UndoLog::forget_claimed`] takes them.
    pub fn claims(&self) -> impl Iterator<Item = String> {
        self.entries.iter().filter(|entry| entry.is_claim()).map(Entry::key)
    }

    /// Forgets the fields that `edits` lets go of and that another patch has just claimed, so that they are not taken back
    /// from under it. Gives those that had displaced a value.
    pub fn forget_claimed(&mut self, edits: &[Edit], claims: &BTreeSet<String>) -> Vec<Place> {
        let edited: HashSet<_> = edits.iter().map(|edit| &edit.place).collect();
        let is_claimed = |entry: &mut Entry| !edited.contains(&entry.at) && claims.contains(&entry.key());
        self.entries.extract_if(.., is_claimed).filter(|entry| !entry.was.is_null()).map(|entry| entry.at).collect()
    }

    /// Takes back in `object` each field that is not among `edits`, if it still holds the patch's value, and forgets it.
    pub fn release(&mut self, edits: &[Edit], on_destroy: OnDestroy, object: &mut Json) {
        let edited: HashSet<_> = edits.iter().map(|edit| &edit.place).collect();
        let reached: HashSet<_> = edits.iter().flat_map(|edit| edit.place.way()).collect();
        let (staying, leaving): (Vec<_>, Vec<_>) = self.entries.drain(..).partition(|entry| match entry.because {
            Some(_) if edited.contains(&entry.at) => true,
            Some(depth) => reached.contains(&entry.at.up_to(depth)),
            None => edited.contains(&entry.at),
        });
        self.entries = staying;
        if on_destroy == OnDestroy::Keep {
            return;
        }

        let mut held: Vec<_> = leaving.iter().filter(|entry| entry.is_held_by(object)).collect();
        // An item goes back behind those that stood before it.
        held.sort_by_key(|entry| entry.position);
        for entry in held.iter().filter(|entry| !entry.ours.is_empty()) {
            let earlier = if on_destroy == OnDestroy::Restore { entry.was.clone() } else { Json::Null };
            // An item that someone has removed does not come back for the sake of a field in it.
            if entry.at.has_its_items_in(object) {
                entry.at.put(object, earlier, entry.position);
            }
        }

        for entry in held {
            entry.remove_empty_containers(&edited, object);
        }
    }

    /// Gives the items that the patch has added to lists, and that `edits` lets go of.
    pub fn abandoned_items(&self, edits: &[Edit]) -> HashSet<Place> {
        let reached: HashSet<_> = edits.iter().flat_map(|edit| edit.place.way()).collect();
        let is_item = |place: &Place| place.0.last().is_some_and(|step| step.key().is_some());
        let added = self.entries.iter().filter_map(|entry| entry.at.way().skip(entry.depth).find(is_item));
        added.filter(|item| !reached.contains(item)).collect()
    }

    /// Makes `edits` in `object`, noting what each displaces the first time. `may_remember` is false for a Secret.
    pub fn apply(&mut self, edits: &[Edit], may_remember: bool, object: &mut Json) {
        let positions = self.record(edits, may_remember, object);

        for edit in edits.iter().filter(|edit| !edit.is_unseen()) {
            let now = edit.place.get(object);
            if positions.get(&edit.place).is_some_and(|at| self.entries[*at].accepts(edit, now)) {
                continue;
            }
            edit.make(object);
        }
    }

    /// Gives each edit an entry, with what the edit is about to displace in `object`. Returns the position of every entry.
    fn record(&mut self, edits: &[Edit], may_remember: bool, object: &Json) -> HashMap<Place, usize> {
        let made: HashSet<_> = self.entries.iter().flat_map(|entry| entry.at.way().skip(entry.depth)).collect();
        let mut known = self.positions();
        for Edit { place, operation, .. } in edits.iter().filter(|edit| !edit.is_unseen()) {
            let at = *known.entry(place.clone()).or_insert_with(|| {
                let first_made = place.way().position(|outer| made.contains(&outer)).unwrap_or(usize::MAX);
                let depth = first_made.min(place.depth_in(object));
                let was = if may_remember { place.get(object).clone() } else { Json::Null };
                let position = place.position_in(object);
                self.entries.push(Entry { at: place.clone(), ours: Vec::new(), was, position, depth, because: None });
                self.entries.len() - 1
            });

            let entry = &mut self.entries[at];
            match operation {
                Operation::Value(value) if entry.ours.first() == Some(value) => {}
                Operation::Value(value) => entry.ours = vec![value.clone()],
                Operation::Presence => entry.ours.clear(),
            }
            entry.because = None;
        }
        known
    }

    /// Gives the position of each place's entry.
    fn positions(&self) -> HashMap<Place, usize> {
        self.entries.iter().enumerate().map(|(at, entry)| (entry.at.clone(), at)).collect()
    }

    /// Notes what the server made of a write: how it spelt each value, and what it added. Gives the edits that it stored
    /// as something else, or not at all.
    pub fn note_answer<'a>(
        &mut self,
        edits: &'a [Edit],
        sent: &Json,
        stored: &Json,
        may_remember: bool,
    ) -> Vec<&'a Edit> {
        let known = self.positions();
        let mut overruled = Vec::new();
        for edit in edits {
            let Some(at) = known.get(&edit.place) else { continue };
            let entry = &mut self.entries[*at];
            let now = edit.place.get(stored);
            if entry.accepts(edit, now) {
                continue;
            }
            match &edit.operation {
                Operation::Value(value)
                    if may_remember && (holds(now, value) || (edit.is_rewritten && !now.is_null())) =>
                {
                    entry.ours = vec![value.clone(), now.clone()];
                }
                _ => overruled.push(edit),
            }
        }

        let reached: HashSet<_> = edits.iter().flat_map(|edit| edit.place.way()).collect();
        let mut added = Vec::new();
        if may_remember {
            additions(sent, stored, FieldSets::all(stored), &Place::default(), &reached, &mut added);
        }
        let is_new = |entry: &Entry| !known.contains_key(&entry.at) && entry.because > Some(0);
        self.entries.extend(added.into_iter().filter(is_new));
        overruled
    }

    /// Merges in the log from before a write that may or may not have happened: the earlier values still count as the
    /// patch's.
    #[must_use]
    pub fn or(mut self, earlier: UndoLog) -> UndoLog {
        let known = self.positions();
        for old in earlier.entries {
            match known.get(&old.at) {
                Some(at) => self.entries[*at].ours.extend(old.ours),
                None => self.entries.push(old),
            }
        }
        self
    }

    /// Gives the edits that `live` does not meet.
    pub fn unmet<'a>(&self, edits: &'a [Edit], live: &Json) -> Vec<&'a Edit> {
        let known: HashMap<_, _> = self.entries.iter().map(|entry| (&entry.at, entry)).collect();
        let is_met = |edit: &&Edit| {
            let now = edit.place.get(live);
            match known.get(&edit.place) {
                Some(entry) => entry.accepts(edit, now),
                None => edit.is_met_by(now),
            }
        };
        edits.iter().filter(|edit| !is_met(edit)).collect()
    }

    /// Gives the places that the patch sets or removes.
    pub fn places(&self) -> Vec<Place> {
        self.entries.iter().filter(|entry| entry.is_claim()).map(|entry| entry.at.clone()).collect()
    }

    /// Gives the items that the patch's fields are in, and those that it has removed.
    pub fn earlier_items(&self) -> EarlierItems {
        let mut earlier_items = EarlierItems::new();
        for entry in self.entries.iter().filter(|entry| entry.because.is_none()) {
            for (depth, step) in entry.at.0.iter().enumerate() {
                let Some(key) = step.key() else { continue };
                let is_removed =
                    depth + 1 == entry.at.0.len() && entry.ours.first() == Some(&Json::Null) && !entry.was.is_null();
                earlier_items
                    .entry(entry.at.up_to(depth))
                    .or_default()
                    .push(EarlierItem { key: key.clone(), is_removed });
            }
        }
        earlier_items
    }

    /// Gives the value that the patch last sent to each place.
    pub fn sent(&self) -> HashMap<&Place, &Json> {
        self.entries.iter().filter_map(|entry| Some((&entry.at, entry.ours.first()?))).collect()
    }
}

impl Entry {
    fn key(&self) -> String {
        serde_json::json!(self.at).to_string()
    }

    fn is_claim(&self) -> bool {
        self.because.is_none() && !self.ours.is_empty()
    }

    /// Tells whether `now` is what `edit` asks for, or what the server made of that.
    fn accepts(&self, edit: &Edit, now: &Json) -> bool {
        let is_as_stored = |value| self.ours.first() == Some(value) && self.ours.get(1) == Some(now);
        edit.is_met_by(now) || matches!(&edit.operation, Operation::Value(value) if is_as_stored(value))
    }

    fn is_held_by(&self, object: &Json) -> bool {
        self.ours.is_empty() || self.ours.iter().any(|value| is_equal(value, self.at.get(object)))
    }

    /// Removes the maps, lists and items that were made for this field and are now empty, innermost first. The places in
    /// `edited` stay.
    fn remove_empty_containers(&self, edited: &HashSet<&Place>, object: &mut Json) {
        let made_steps = self.at.0.len().saturating_sub(self.depth);
        for made in self.at.way().rev().take(made_steps) {
            let value = made.get(object);
            let is_bare =
                made.0.last().is_some_and(|step| *value == step.bare()) || value.as_array().is_some_and(Vec::is_empty);
            if is_bare && !edited.contains(&made) {
                made.put(object, Json::Null, None);
            }
        }
    }
}

/// Finds the fields that `stored` has and `sent` lacks, each with how near to an edit it is.
fn additions(
    sent: &Json,
    stored: &Json,
    owners: FieldSets,
    place: &Place,
    reached: &HashSet<Place>,
    found: &mut Vec<Entry>,
) {
    if sent == stored {
        return;
    }

    match (sent, stored) {
        (Json::Null, _) => {
            let because = Some(place.way().take_while(|outer| reached.contains(outer)).count());
            found.push(Entry {
                at: place.clone(),
                ours: vec![stored.clone()],
                was: Json::Null,
                position: None,
                depth: place.0.len(),
                because,
            });
        }
        (Json::Object(_), Json::Object(map)) => {
            for (key, value) in map {
                // The server maintains these two fields itself.
                if place.0.is_empty() && ["metadata", "status"].contains(&key.as_str()) {
                    continue;
                }
                let inner = place.then(PathStep::Field(key.clone()));
                additions(&sent[key], value, owners.field(key), &inner, reached, found);
            }
        }
        (Json::Array(sent), Json::Array(stored)) => {
            let keys = Vec::from_iter(owners.keys());
            if keys.is_empty() {
                return;
            }
            for (item, pair) in sent.iter().zip(owners.pair(sent, stored).unwrap_or_default()) {
                let Some(now) = pair.map(|at| &stored[at]) else { continue };
                let key = key_of(item, &keys);
                additions(item, now, owners.item(now), &place.then(PathStep::Item(key)), reached, found);
            }
        }
        _ => {}
    }
}
