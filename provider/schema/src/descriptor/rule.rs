//! The rules that validation holds a value to.

use serde::{Deserialize, Serialize};

use crate::Value;

/// A test on another field of the same block.
#[derive(Clone, Copy, Debug)]
pub struct Condition {
    pub field: &'static str,
    pub one_of: &'static [&'static str],
}

/// A value that a descriptor names, such as a default.
#[derive(Clone, Copy, Debug)]
pub enum Literal {
    Bool(bool),
    Int(i64),
    String(&'static str),
}

/// The values of a field that the server chose, or would choose.
#[derive(Clone, Copy, Debug)]
pub enum ServerValue {
    Any,
    Never,
    /// This value, as the API writes it.
    Is(Literal),
    /// Those that the provider's rule of this name accepts.
    Rule(&'static str),
}

/// One demand on a field.
#[derive(Clone, Copy, Debug)]
pub enum Rule {
    Pattern {
        regex: &'static str,
        expects: &'static str,
    },
    Range {
        min: i64,
        max: i64,
    },
    /// The values in the spec. Another is only a warning, since a newer server may take it.
    KnownValues(&'static [&'static str]),
    /// The only values that the server takes. A number is given as text.
    OneOf(&'static [&'static str]),
    Bound(Bound),
    /// The keys of a map that the spec lists. Another is only a warning.
    KnownKeys(&'static [&'static str]),
    ConflictsWith(&'static str),
    Requires(&'static str),
    /// The field cannot be larger than this other field.
    AtMost(&'static str),
    /// The server refuses the block without the field.
    Needed,
    Clash(&'static Clash),
    /// Why no value is right, for an attribute that is there only because the schema of HashiCorp's provider has it.
    Refused(&'static str),
}

/// Values that the server refuses together. Each goes by its dotted path from the block.
#[derive(Debug)]
pub struct Clash {
    pub is: &'static [(&'static str, Literal)],
    pub set: &'static [&'static str],
    pub unset: &'static [&'static str],
    pub why: &'static str,
}

/// A limit on a number, which unlike a [`Rule::Range`] may be a fraction or out of reach itself.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Bound {
    AtLeast(f64),
    Above(f64),
    AtMost(f64),
    Below(f64),
}

impl Bound {
    pub fn admits(self, number: f64) -> bool {
        match self {
            Bound::AtLeast(limit) => number >= limit,
            Bound::Above(limit) => number > limit,
            Bound::AtMost(limit) => number <= limit,
            Bound::Below(limit) => number < limit,
        }
    }
}

impl std::fmt::Display for Bound {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Bound::AtLeast(limit) => write!(out, "at least {limit}"),
            Bound::Above(limit) => write!(out, "above {limit}"),
            Bound::AtMost(limit) => write!(out, "at most {limit}"),
            Bound::Below(limit) => write!(out, "below {limit}"),
        }
    }
}

impl From<Literal> for Value {
    fn from(literal: Literal) -> Value {
        match literal {
            Literal::Bool(flag) => Value::Bool(flag),
            Literal::Int(number) => Value::Int(number),
            Literal::String(text) => text.into(),
        }
    }
}
