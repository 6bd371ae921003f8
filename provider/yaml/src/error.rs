//! Why a text cannot be read. No message quotes a value, which could be a secret.

use keelson_schema::MAX_DEPTH;

use crate::budget::{MAX_ALIASED, MAX_TEXT_MIB, MAX_VALUES};

/// A problem, and the line that has it.
#[derive(Debug, thiserror::Error)]
#[error("at line {line}, {problem}")]
pub struct Unreadable {
    pub line: u64,
    pub problem: Problem,
}

/// What is wrong with a text. Each message completes a sentence that says where.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Problem {
    /// The parser's own words.
    #[error("{0}")]
    Syntax(String),
    #[error("a value is missing")]
    MissingValue,
    #[error("a tag has no value. Put it in quotes if it is text")]
    TagWithoutValue,
    /// Has the name of one of YAML's own tags.
    #[error("a value does not fit its tag !!{0}")]
    WrongTag(String),
    #[error("a !!binary value is not text. Remove the tag")]
    BinaryValue,
    /// The alias is not named, since it may be a password that starts with a star.
    #[error("an alias follows no such anchor. Put it in quotes if it is text")]
    UnknownAlias,
    #[error("`<<` takes a map or a list of maps")]
    WrongMerge,
    #[error("a key is null. Put it in quotes")]
    NullKey,
    #[error("a key is a list or a map. If this is a template, render it first")]
    CollectionKey,
    #[error("JSON has no infinity and no NaN. Put the value in quotes")]
    NotFinite,
    #[error("it is nested more than {MAX_DEPTH} levels deep")]
    TooDeep,
    #[error("it has more than {MAX_VALUES} values. Split it")]
    TooManyValues,
    #[error("it has more than {MAX_TEXT_MIB} MiB of text. Split it")]
    TooMuchText,
    #[error("its aliases expand to more than {MAX_ALIASED} values. Use fewer, or split it")]
    TooManyAliases,
}
