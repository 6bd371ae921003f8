//! A section of the override files in which several entries may be about one name.
//!
//! An answer that the gate offers can then be pasted anywhere. Each key is still given only once.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde_json::Value as Json;

use super::{Entry, Named, Source};
use crate::Mistake;

/// The keys whose lists add up.
const ADDITIVE: [&str; 6] = ["dropped", "moves", "needs", "one_of", "refuses", "routes"];
/// The keys of a field whose mapping is one value.
const WHOLE: [&str; 8] = ["foreign_keys", "only_when", "place", "sent", "server_value", "unset", "validate", "zero"];

pub(crate) struct Section<T>(BTreeMap<String, Vec<Entry<T>>>);

impl<T> Default for Section<T> {
    fn default() -> Self {
        Section(BTreeMap::new())
    }
}

impl<T> Section<T> {
    pub fn names(&self) -> impl Iterator<Item = &str> + Clone {
        self.0.keys().map(String::as_str)
    }

    /// The entries about one name, in the order of their files.
    pub fn about(&self, name: &str) -> &[Entry<T>] {
        self.0.get(name).map_or(&[], Vec::as_slice)
    }

    pub fn entries(&self) -> impl Iterator<Item = &Entry<T>> {
        self.0.values().flatten()
    }

    pub(super) fn add(&mut self, new: Named<T>, source: &Rc<Source>) {
        for (name, body) in new.0 {
            self.0.entry(name.value.clone()).or_default().push(Entry { source: Rc::clone(source), name, body });
        }
    }

    /// A mistake for each name whose entries give one key twice. `section` is this section's key in a file.
    pub(super) fn repeated_keys(&self, section: &str) -> Vec<Mistake> {
        let mut mistakes = Vec::new();
        for (name, entries) in &self.0 {
            let [first, .., last] = &entries[..] else { continue };
            let mut sources: Vec<_> = entries.iter().map(|entry| &entry.source).collect();
            sources.dedup_by(|one, other| Rc::ptr_eq(one, other));
            let documents = sources.iter().flat_map(|source| source.documents());
            let bodies: Vec<Json> = documents.filter_map(|file| file[section].get(name).cloned()).collect();

            if let Some(key) = first_repeated_key(&bodies) {
                let help = format!("keep one. The first entry is at {}", first.place());
                mistakes.push(last.source.mistake(
                    &last.name,
                    format!("`{key}` of `{name}` is overridden twice"),
                    help,
                ));
            }
        }
        mistakes
    }
}

fn first_repeated_key(bodies: &[Json]) -> Option<String> {
    let (first, rest) = bodies.split_first()?;
    rest.iter().find_map(|other| repeated_key(first, other)).or_else(|| first_repeated_key(rest))
}

/// The dotted path of a key that both mappings give.
fn repeated_key(one: &Json, other: &Json) -> Option<String> {
    one.as_object()?.iter().find_map(|(key, value)| match (value, other.get(key)?) {
        (Json::Array(_), Json::Array(_)) if ADDITIVE.contains(&key.as_str()) => None,
        (Json::Object(_), second @ Json::Object(_)) if !WHOLE.contains(&key.as_str()) => {
            repeated_key(value, second).map(|inner| format!("{key}.{inner}"))
        }
        _ => Some(key.clone()),
    })
}
