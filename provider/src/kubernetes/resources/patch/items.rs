//! Finds the items of a live list that an item of a patch is about. It may name only a part of their key.

use std::collections::HashMap;

use keelson_schema::{Json, JsonMap};

use crate::common::json::members;
use crate::kubernetes::object::{PathStep, Place, has_key};

/// By each list's place, the items that earlier writes of the patch were about. Later ones keep to them.
pub type Chosen = HashMap<Place, Vec<ChosenItem>>;

pub struct ChosenItem {
    pub key: JsonMap,
    /// The patch has taken it out of the list.
    pub is_removed: bool,
}

/// A list with keys, in the live object and in the patch.
pub struct KeyedList<'a> {
    pub keys: &'a [String],
    /// See [`SchemaCursor::patched_by`](crate::kubernetes::object::SchemaCursor::patched_by).
    pub patched_by: Option<&'static str>,
    pub live: &'a [Json],
    pub chosen: &'a [ChosenItem],
    /// What each item of the patch says of its key.
    pub named: &'a [Naming],
}

/// The key of an item in a patch.
pub struct Naming {
    pub given: JsonMap,
    /// With the default for each part that is not given, as a port's protocol has one.
    pub completed: JsonMap,
}

impl KeyedList<'_> {
    /// Gives the key of the item to merge with. Without a live one, that is a new item's.
    pub fn key_to_merge(&self, naming: &Naming) -> JsonMap {
        if let Some(key) = self.lone_key(naming) {
            return key;
        }

        let live = self.live_keys(naming);
        let is_live = |key: &&JsonMap| live.iter().any(|other| includes(other, key));
        let chosen = self.chosen.iter().map(|item| &item.key).filter(|key| includes(key, &naming.given));
        let found = chosen.chain([&naming.completed]).find(is_live).or(live.first());
        found.unwrap_or(&naming.completed).clone()
    }

    /// Gives a step to each item that has `key`, or to one that is to be made. The last of several is the one that counts.
    pub fn steps_to(&self, key: &JsonMap) -> Vec<PathStep> {
        occurrences(key, self.count_live(key)).collect()
    }

    /// Gives a step to each item to remove. Duplicates come last first, so that no removal renumbers the next.
    pub fn steps_to_remove(&self, naming: &Naming) -> Vec<PathStep> {
        let is_named = |item: &&ChosenItem| item.is_removed && includes(&item.key, &naming.given);
        let removed: Vec<_> = self.chosen.iter().filter(is_named).map(|item| item.key.clone()).collect();
        let mut keys = if removed.is_empty() { self.live_keys(naming) } else { removed.clone() };
        if keys.is_empty() {
            keys.push(naming.completed.clone());
        }

        let mut steps = Vec::new();
        for (position, key) in keys.iter().enumerate() {
            if !keys[..position].contains(key) {
                let count = self.count_live(key).max(removed.iter().filter(|other| *other == key).count());
                steps.extend(occurrences(key, count).rev());
            }
        }
        steps
    }

    /// Gives the part of the key by which kubectl merges, if that is enough to tell the item from all others.
    fn lone_key(&self, naming: &Naming) -> Option<JsonMap> {
        let name = self.patched_by?;
        let key = JsonMap::from_iter([(name.to_owned(), naming.given.get(name)?.clone())]);
        let in_patch = self.named.iter().filter(|other| includes(&other.given, &key)).count();
        (in_patch == 1 && self.count_live(&key) <= 1).then_some(key)
    }

    /// Gives the whole key of each live item that fits, unless another item of the patch names it more fully.
    fn live_keys(&self, naming: &Naming) -> Vec<JsonMap> {
        let is_anothers = |item: &Json| {
            self.named.iter().any(|other| other.given.len() > naming.given.len() && has_key(item, &other.given))
        };
        let fitting = self.live.iter().filter(|item| has_key(item, &naming.given) && !is_anothers(item));
        fitting.map(|item| key_of(item, self.keys)).collect()
    }

    fn count_live(&self, key: &JsonMap) -> usize {
        self.live.iter().filter(|item| has_key(item, key)).count()
    }
}

/// Gives what an item has of `keys`.
pub fn key_of(item: &Json, keys: &[String]) -> JsonMap {
    let parts = members(item).iter().filter(|(name, value)| keys.contains(name) && !value.is_null());
    parts.map(|(name, value)| (name.clone(), value.clone())).collect()
}

fn includes(key: &JsonMap, part: &JsonMap) -> bool {
    part.iter().all(|(name, value)| key.get(name) == Some(value))
}

fn occurrences(key: &JsonMap, count: usize) -> impl DoubleEndedIterator<Item = PathStep> {
    (0..count.max(1)).map(|earlier| PathStep::occurrence(key.clone(), earlier))
}
