//! Collections whose members have owners of their own: maps, and sets that controllers add to.

use std::borrow::Cow;
use std::collections::BTreeMap;

use crate::{Field, Nested, Scalar, Shape, Unset, Value};

/// How the walkers treat a field.
pub(crate) enum Layout {
    /// One value, compared and written whole.
    Leaf,
    Entries(Entries),
    Nested(Nested),
}

#[derive(Clone, Copy)]
pub(crate) struct Entries {
    pub scalar: Scalar,
    /// A set of strings, each of which is its own key.
    pub is_set: bool,
}

impl Field {
    pub(crate) fn layout(&self) -> Layout {
        match self.shape {
            Shape::Nested(nested) => Layout::Nested(nested),
            Shape::Map(scalar) => Layout::Entries(Entries { scalar, is_set: false }),
            Shape::Set(scalar) if self.unset == Unset::Shared => Layout::Entries(Entries { scalar, is_set: true }),
            Shape::Scalar(_) | Shape::List(_) | Shape::Set(_) => Layout::Leaf,
        }
    }
}

impl Entries {
    pub fn shape(self) -> Shape {
        Shape::Scalar(self.scalar)
    }

    pub fn of(self, value: &Value) -> Cow<'_, BTreeMap<String, Value>> {
        let keyed = |member: &Value| Some((member.as_str()?.to_owned(), member.clone()));
        match value {
            Value::Map(map) => Cow::Borrowed(map),
            other => Cow::Owned(other.as_list().iter().filter_map(keyed).collect()),
        }
    }

    /// Makes a map or a set of `entries`. With no entries the result is spelt as `like` is: null or empty.
    pub fn wrap(self, entries: BTreeMap<String, Value>, like: &Value) -> Value {
        if entries.is_empty() && !like.is_zero() {
            Value::Null
        } else if self.is_set {
            Value::List(entries.into_values().collect())
        } else {
            Value::Map(entries)
        }
    }
}
