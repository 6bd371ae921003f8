//! Terraform's values. Their types are in the descriptors.

mod depth;
mod dynamic;

use std::collections::{BTreeMap, HashSet};

pub use self::depth::{MAX_DEPTH, parse_json};
pub use self::dynamic::Typed;

/// A configuration, a state or a plan, or a part of one.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Value {
    #[default]
    Null,
    /// Known only after apply.
    Unknown,
    Bool(bool),
    Int(i64),
    /// Any other number, as decimal text, because Terraform's have no fixed precision.
    Decimal(String),
    String(String),
    /// A list, or a set in sorted order.
    List(Vec<Value>),
    /// A map or an object.
    Map(BTreeMap<String, Value>),
    /// A value whose type no schema fixes, with that type in Terraform's JSON notation.
    Dynamic(String, Box<Value>),
}

pub(crate) static NULL: Value = Value::Null;

impl Value {
    /// Finds an attribute or a map's entry. Gives null if there is none.
    pub fn get(&self, name: &str) -> &Value {
        self.as_map().and_then(|map| map.get(name)).unwrap_or(&NULL)
    }

    /// Follows attribute names, stepping into the first item of each block on the way.
    pub fn at(&self, names: &[&str]) -> &Value {
        names.iter().fold(self, |value, name| match value {
            Value::List(items) => items.first().unwrap_or(&NULL).get(name),
            other => other.get(name),
        })
    }

    /// Replaces the attribute that [`Value::at`] finds, if the blocks on the way exist.
    pub fn set_at(&mut self, names: &[&str], new: Value) {
        match (self, names) {
            (value, []) => *value = new,
            (Value::List(items), _) => {
                if let Some(first) = items.first_mut() {
                    first.set_at(names, new);
                }
            }
            (Value::Map(map), [name, rest @ ..]) => {
                if let Some(value) = map.get_mut(*name) {
                    value.set_at(rest, new);
                }
            }
            _ => {}
        }
    }

    pub fn as_map(&self) -> Option<&BTreeMap<String, Value>> {
        match self {
            Value::Map(map) => Some(map),
            _ => None,
        }
    }

    pub fn as_list(&self) -> &[Value] {
        match self {
            Value::List(items) => items,
            _ => &[],
        }
    }

    pub fn as_str(&self) -> Option<&str> {
        match self {
            Value::String(text) => Some(text),
            _ => None,
        }
    }

    /// Gives the string, unless it is empty: Terraform modules pass `""` for "not set".
    pub fn as_text(&self) -> Option<&str> {
        self.as_str().filter(|text| !text.is_empty())
    }

    pub fn as_bool(&self) -> Option<bool> {
        match self {
            Value::Bool(flag) => Some(*flag),
            _ => None,
        }
    }

    pub fn is_null(&self) -> bool {
        *self == Value::Null
    }

    /// Tells whether the value is `false`, `0`, `""` or an empty collection.
    pub fn is_zero(&self) -> bool {
        match self {
            Value::Bool(flag) => !flag,
            Value::Int(number) => *number == 0,
            Value::String(text) => text.is_empty(),
            Value::List(items) => items.is_empty(),
            Value::Map(map) => map.is_empty(),
            Value::Null | Value::Unknown | Value::Decimal(_) | Value::Dynamic(..) => false,
        }
    }

    pub fn is_null_or_zero(&self) -> bool {
        self.is_null() || self.is_zero()
    }

    /// Tells whether the value has nothing but nulls and zero values, at any depth.
    pub fn is_blank(&self) -> bool {
        match self {
            Value::List(items) => items.iter().all(Value::is_blank),
            Value::Map(map) => map.values().all(Value::is_blank),
            leaf => leaf.is_null_or_zero(),
        }
    }

    pub fn has_unknown(&self) -> bool {
        self.any_leaf(&|leaf| *leaf == Value::Unknown)
    }

    pub fn any_leaf(&self, is_wanted: &impl Fn(&Value) -> bool) -> bool {
        match self {
            Value::List(items) => items.iter().any(|item| item.any_leaf(is_wanted)),
            Value::Map(map) => map.values().any(|item| item.any_leaf(is_wanted)),
            Value::Dynamic(_, value) => value.any_leaf(is_wanted),
            leaf => is_wanted(leaf),
        }
    }

    /// Puts what `old` has in the place of each unknown. A dynamic value loses its type.
    #[must_use]
    pub fn assume_unchanged(&self, old: &Value) -> Value {
        let old = old.inner();
        match self.inner() {
            Value::Unknown => old.clone(),
            Value::Map(map) => {
                Value::object(map.iter().map(|(key, item)| (key.as_str(), item.assume_unchanged(old.get(key)))))
            }
            Value::List(items) => {
                let olds = old.as_list().iter().chain(std::iter::repeat(&NULL));
                // The members of a set have no positions.
                let known: HashSet<_> =
                    if items.contains(&Value::Unknown) { items.iter().collect() } else { HashSet::new() };
                let mut spare = old.as_list().iter().filter(|old| !known.contains(old));
                let each = |(item, old): (&Value, &Value)| match item {
                    Value::Unknown => spare.next().unwrap_or(old).clone(),
                    _ => item.assume_unchanged(old),
                };
                Value::List(items.iter().zip(olds).map(each).collect())
            }
            known => known.clone(),
        }
    }

    /// Reads the number that `text` spells, if it spells one.
    pub fn parse_number(text: &str) -> Option<Value> {
        if let Ok(whole) = text.parse() {
            return Some(Value::Int(whole));
        }
        let number: f64 = text.parse().ok()?;
        number.is_finite().then(|| Value::Decimal(text.to_owned()))
    }

    pub fn object<'a>(attributes: impl IntoIterator<Item = (&'a str, Value)>) -> Value {
        let named = |(name, value): (&str, Value)| (name.to_owned(), value);
        Value::Map(attributes.into_iter().map(named).collect())
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Value::String(text.to_owned())
    }
}

impl From<f64> for Value {
    fn from(number: f64) -> Self {
        let text = number.to_string();
        text.parse().map_or(Value::Decimal(text), Value::Int)
    }
}
