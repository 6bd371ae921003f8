//! Converts an object between versions of its kind, by way of the newest.

use crate::{Json, JsonMap, put_at, take_at};

#[derive(Debug)]
pub struct Version {
    pub api_version: &'static str,
    /// From the shape of the newest version to this one's.
    pub moves: &'static [Move],
}

/// A value that two versions keep in different places. All are JSON pointers, and `*` in `at` is each item of a list.
#[derive(Debug)]
pub struct Move {
    pub at: &'static str,
    pub new: &'static str,
    pub old: &'static str,
    /// What the newest version spells out and the older implies.
    pub with: &'static [(&'static str, &'static str)],
    pub holds: Holds,
}

/// Tells apart two values that the older version keeps in one place.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Holds {
    #[default]
    Anything,
    Number,
    Text,
}

/// Converts `object` from one version to another.
///
/// What `to` has no place for stays where it is, for the server to drop and
/// [`state_after_apply`](crate::state_after_apply) to report.
pub fn convert(object: JsonMap, from: &Version, to: &Version) -> JsonMap {
    if from.api_version == to.api_version {
        return object;
    }

    let mut json = Json::Object(object);
    for each in from.moves.iter().rev() {
        visit(&mut json, each.at, &mut |place| each.raise(place));
    }
    for each in to.moves {
        visit(&mut json, each.at, &mut |place| each.lower(place));
    }

    let mut object = if let Json::Object(object) = json { object } else { JsonMap::new() };
    object.insert("apiVersion".to_owned(), to.api_version.into());
    object
}

impl Move {
    fn raise(&self, place: &mut Json) {
        let fits = |value: &Json| match self.holds {
            Holds::Anything => true,
            Holds::Number => value.is_number(),
            Holds::Text => value.is_string(),
        };
        if place.pointer(self.old).is_some_and(fits)
            && let Some(value) = take_at(place, self.old)
        {
            put_at(place, self.new, value);
            for (pointer, text) in self.with {
                put_at(place, pointer, (*text).into());
            }
        }
    }

    fn lower(&self, place: &mut Json) {
        let is_implied =
            self.with.iter().all(|(pointer, text)| place.pointer(pointer).is_some_and(|found| found == text));
        if is_implied && let Some(value) = take_at(place, self.new) {
            for (pointer, _) in self.with {
                take_at(place, pointer);
            }
            put_at(place, self.old, value);
        }
    }
}

fn visit(json: &mut Json, pointer: &str, act: &mut dyn FnMut(&mut Json)) {
    match pointer.split_once("/*") {
        None => {
            if let Some(place) = json.pointer_mut(pointer) {
                act(place);
            }
        }
        Some((list, rest)) => {
            let items = json.pointer_mut(list).and_then(Json::as_array_mut);
            for item in items.into_iter().flatten() {
                visit(item, rest, act);
            }
        }
    }
}
