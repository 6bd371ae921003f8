//! Shows which fields of an object change, and nothing of their values.
//!
//! Each field has a number that goes up when an apply is to change it. So the state holds no value and no digest, and
//! an unchanged object's plan is its state.

use keelson_schema::{Json, JsonMap, take_at};

use super::outline::{Purpose, outline};
use crate::common::json::{members, text};

pub const HIDDEN: &str = "hidden";
/// The key that names what others have added and the apply takes away.
const REMOVES: &str = "(removes)";
/// The key that says of an empty block that the apply puts it back. It has no field whose number could go up.
const RESTORES: &str = "(restores)";

/// Gives what `objects` is to have for `wanted`. `observed` is what the cluster has of it, and `prior` what the state
/// shows.
pub fn masked(wanted: &Json, observed: &Json, prior: &Json) -> Json {
    let mut shown = numbered(&outline_to_hide(wanted), &outline_to_hide(observed), prior);
    shown.insert("apiVersion".to_owned(), wanted["apiVersion"].clone());
    shown.into()
}

/// Outlines an object without its kind, name and namespace, which its key shows.
fn outline_to_hide(object: &Json) -> Json {
    let mut object = object.clone();
    for pointer in ["/kind", "/metadata/name", "/metadata/namespace"] {
        take_at(&mut object, pointer);
    }
    outline(&object, Purpose::Hiding)
}

fn numbered(new: &Json, live: &Json, prior: &Json) -> JsonMap {
    let each = |(key, value): (&String, &Json)| {
        let shown = match value {
            Json::Object(_) => numbered(value, &live[key], &prior[key]).into(),
            _ if *value == live[key] && revision(&prior[key]).is_some() => prior[key].clone(),
            _ => next(&prior[key], HIDDEN),
        };
        (key.clone(), shown)
    };
    let mut shown: JsonMap = members(new).iter().map(each).collect();

    // A new object's plan must not depend on a cluster that may not be known yet.
    let is_extra = |key: &&String| prior.is_object() && new.get(key).is_none() && prior.get(key).is_none();
    let extra: Vec<_> = members(live).keys().filter(is_extra).map(String::as_str).collect();
    let removed = (!extra.is_empty()).then(|| extra.join(", "));
    add_note(&mut shown, prior, REMOVES, removed.as_deref());

    if members(new).is_empty() {
        let is_lost = prior.is_object() && live.is_null();
        add_note(&mut shown, prior, RESTORES, is_lost.then_some("empty block"));
    }
    shown
}

/// Puts `words` under `key` with the next number. Without any, what `prior` has there stays.
fn add_note(shown: &mut JsonMap, prior: &Json, key: &str, words: Option<&str>) {
    if let Some(words) = words {
        shown.insert(key.to_owned(), next(&prior[key], words));
    } else if let Some(note) = prior.get(key) {
        shown.insert(key.to_owned(), note.clone());
    }
}

/// Gives the number that a hidden field is shown with.
pub fn revision(shown: &Json) -> Option<u64> {
    text(shown).strip_prefix('(')?.strip_suffix(')')?.rsplit_once(" #")?.1.parse().ok()
}

/// Gives what is shown for a hidden field with this number.
pub fn with_revision(words: &str, revision: u64) -> Json {
    format!("({words} #{revision})").into()
}

pub fn next(prior: &Json, words: &str) -> Json {
    with_revision(words, revision(prior).unwrap_or_default().saturating_add(1))
}

/// Adds to `old` the live value of each key that `prior` shows and `old` lacks. One that leaves the source has to go,
/// even if someone has edited it, and so taken it from our field manager.
pub fn restore(old: &mut Json, prior: &Json, live: &Json) {
    let Json::Object(old) = old else { return };
    for (key, part) in members(prior) {
        let Some(value) = live.get(key) else { continue };
        if part.is_object() && value.is_object() {
            restore(old.entry(key).or_insert_with(|| JsonMap::new().into()), part, value);
        } else if !part.is_object() {
            old.entry(key).or_insert_with(|| value.clone());
        }
    }
}
