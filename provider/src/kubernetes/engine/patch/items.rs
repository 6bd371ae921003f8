//! Finds the items of a live list that an item of a patch is about. It may name only a part of their key.

use std::collections::HashMap;

use keelson_schema::{Json, JsonMap};

use crate::kubernetes::object::{PathStep, Place, has_key, key_of};

/// By each list's place, the items that earlier writes of the patch were about. Later ones keep to them.
pub type EarlierItems = HashMap<Place, Vec<EarlierItem>>;

pub struct EarlierItem {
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
    pub earlier_items: &'a [EarlierItem],
    /// What each item of the patch says of its key.
    pub patch_keys: &'a [PatchKey],
}

/// The key of an item in a patch.
pub struct PatchKey {
    pub given: JsonMap,
    /// With the default for each part that is not given, as a port's protocol has one.
    pub completed: JsonMap,
}

impl KeyedList<'_> {
    /// Gives the key of the item to merge with. Without a live one, that is a new item's.
    pub fn key_to_merge(&self, patch_key: &PatchKey) -> JsonMap {
        if let Some(key) = self.unique_partial_key(patch_key) {
            return key;
        }

        let live = self.live_keys(patch_key);
        let is_live = |key: &&JsonMap| live.iter().any(|other| includes(other, key));
        let earlier = self.earlier_items.iter().map(|item| &item.key).filter(|key| includes(key, &patch_key.given));
        // The item of an earlier write, or else the one with the default, or else any that fits.
        let mut preferred = earlier.chain([&patch_key.completed]);
        preferred.find(is_live).or(live.first()).unwrap_or(&patch_key.completed).clone()
    }

    /// Gives a step to each item that has `key`, or to one that is to be made. The last of several is the one that counts.
    pub fn steps_to(&self, key: &JsonMap) -> Vec<PathStep> {
        // Items that share only a part of their key are no duplicates. A later one is someone else's.
        let is_partial = self.patched_by.is_some() && key.len() < self.keys.len();
        occurrences(key, if is_partial { 1 } else { self.count_live(key) }).collect()
    }

    /// Gives a step to each item to remove. Duplicates come last first, so that no removal renumbers the next.
    pub fn steps_to_remove(&self, patch_key: &PatchKey) -> Vec<PathStep> {
        let is_named = |item: &&EarlierItem| item.is_removed && includes(&item.key, &patch_key.given);
        let removed: Vec<_> = self.earlier_items.iter().filter(is_named).map(|item| item.key.clone()).collect();
        let mut keys = if removed.is_empty() { self.live_keys(patch_key) } else { removed.clone() };
        if keys.is_empty() {
            keys.push(patch_key.completed.clone());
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
    fn unique_partial_key(&self, patch_key: &PatchKey) -> Option<JsonMap> {
        let name = self.patched_by?;
        let key = JsonMap::from_iter([(name.to_owned(), patch_key.given.get(name)?.clone())]);
        let in_patch = self.patch_keys.iter().filter(|other| includes(&other.given, &key)).count();
        (in_patch == 1 && self.count_live(&key) <= 1).then_some(key)
    }

    /// Gives the whole key of each live item that fits, unless another item of the patch names it more fully.
    fn live_keys(&self, patch_key: &PatchKey) -> Vec<JsonMap> {
        let has_fuller_key = |item: &Json| {
            self.patch_keys.iter().any(|other| other.given.len() > patch_key.given.len() && has_key(item, &other.given))
        };
        let fitting = self.live.iter().filter(|item| has_key(item, &patch_key.given) && !has_fuller_key(item));
        fitting.map(|item| key_of(item, self.keys)).collect()
    }

    fn count_live(&self, key: &JsonMap) -> usize {
        self.live.iter().filter(|item| has_key(item, key)).count()
    }
}

fn includes(key: &JsonMap, part: &JsonMap) -> bool {
    part.iter().all(|(name, value)| key.get(name) == Some(value))
}

fn occurrences(key: &JsonMap, count: usize) -> impl DoubleEndedIterator<Item = PathStep> {
    (0..count.max(1)).map(|earlier| PathStep::occurrence(key.clone(), earlier))
}
