//! Who wrote each part of a live object, from the field sets (`FieldsV1`) of its managers.

use crate::{Field, Json, JsonMap, Wire};

/// A position in an object, and the field sets that reach it.
#[derive(Clone, Debug, Default)]
pub struct Ownership<'a> {
    hands: Cursor<'a>,
    authors: Cursor<'a>,
}

#[derive(Clone, Debug, Default)]
struct Cursor<'a> {
    sets: Vec<&'a JsonMap>,
    /// Owns an enclosing value that has a single owner.
    whole: bool,
}

impl<'a> Ownership<'a> {
    /// `hands` are the field sets of people's edits. `authors` are those that a configuration may
    /// have produced; if there are none, any value may be an author's.
    pub fn new(hands: Vec<&'a JsonMap>, authors: Vec<&'a JsonMap>) -> Self {
        Ownership {
            hands: Cursor { sets: hands, whole: false },
            authors: Cursor { whole: authors.is_empty(), sets: authors },
        }
    }

    pub(crate) fn field(&self, field: &Field) -> Self {
        let (Wire::Key(key) | Wire::Keyed(key)) = field.wire else { return self.clone() };
        self.step(field.atomic, |name| name.strip_prefix("f:") == Some(key))
    }

    pub(crate) fn entry(&self, key: &str, is_set: bool) -> Self {
        self.step(false, |name| match name.split_once(':') {
            Some(("f", name)) if !is_set => name == key,
            Some(("v", member)) if is_set => serde_json::from_str::<String>(member).is_ok_and(|member| member == key),
            _ => false,
        })
    }

    pub(crate) fn item(&self, item: &JsonMap) -> Self {
        let mut found = self.step(false, |name| {
            let key = name.strip_prefix("k:").and_then(|key| serde_json::from_str::<JsonMap>(key).ok());
            key.is_some_and(|key| key.iter().all(|(name, value)| item.get(name).is_none_or(|own| own == value)))
        });
        // An atomic item is listed without its fields.
        for cursor in [&mut found.hands, &mut found.authors] {
            cursor.whole |= cursor.sets.iter().any(|set| set.is_empty());
        }
        found
    }

    /// Whether a person put this very value, item or block here.
    pub(crate) fn is_by_hand(&self) -> bool {
        self.hands.whole || self.hands.sets.iter().any(|set| set.is_empty() || set.contains_key("."))
    }

    /// Whether an author wrote it or anything in it.
    pub(crate) fn is_authored(&self) -> bool {
        self.authors.whole || !self.authors.sets.is_empty()
    }

    fn step(&self, atomic: bool, matches: impl Fn(&str) -> bool) -> Self {
        let advance = |cursor: &Cursor<'a>| {
            let members = cursor.sets.iter().copied().flatten().filter(|(name, _)| matches(name));
            let sets: Vec<_> = members.filter_map(|(_, set)| Json::as_object(set)).collect();
            Cursor { whole: cursor.whole || (atomic && sets.iter().any(|set| set.is_empty())), sets }
        };
        Ownership { hands: advance(&self.hands), authors: advance(&self.authors) }
    }
}
