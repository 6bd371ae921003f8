//! The type of a field: a scalar, a collection of scalars, or blocks.

use serde::{Deserialize, Serialize};

use crate::{Block, Spelling};

/// What a field holds.
#[derive(Clone, Copy, Debug)]
pub enum Shape {
    Scalar(Scalar),
    List(Scalar),
    Set(Scalar),
    Map(Scalar),
    Nested(Nested),
}

/// A scalar's Terraform type together with its form in the API.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Scalar {
    String,
    Bool,
    Integer,
    Number,
    /// A Kubernetes quantity, compared by value.
    Quantity,
    /// A quantity of a resource, which the server rounds up to a thousandth.
    Amount,
    /// A string, sent as an integer if it spells one.
    IntOrString,
    /// An integer that Terraform holds as a string.
    IntegerString,
    /// An integer that Terraform holds as an octal string.
    Octal,
    /// Bytes, in base64 on both sides.
    Base64,
    /// Text that the API holds in base64.
    Base64Text,
    /// Any JSON value, which Terraform holds as text.
    Json,
    /// A time span such as `1h30m`.
    Duration,
    /// Any Terraform value. Only a handler reads it.
    Dynamic,
    /// An integer that the API holds as a string.
    Int64,
    /// A boolean that Terraform holds as "TRUE" or "FALSE".
    Flag,
    /// An address range in CIDR notation.
    Cidr,
    /// An address range in CIDR notation, or only its size, as in `/14`.
    Range,
    /// Text in which case does not count.
    Caseless,
    /// Text in which spacing does not count.
    Words,
    /// Hours and minutes.
    TimeOfDay,
    /// A time in RFC 3339, with any offset.
    Timestamp,
    /// A member of a list whose order does not count.
    Member,
    /// Text that the server hands back in other words.
    #[serde(skip)]
    Spelt(&'static Spelling),
}

/// A field that holds blocks.
#[derive(Clone, Copy, Debug)]
pub struct Nested {
    pub block: &'static Block,
    pub nesting: Nesting,
    /// The fields that identify an item. Without any, the items of a list are matched by content.
    pub keys: &'static [&'static str],
    /// A field that says which item it is before the keys do, where two items have the same value in it.
    pub named_by: Option<&'static str>,
    /// The one of the keys by which a patch finds the only item that has it, and then changes the other keys.
    pub patched_by: Option<&'static str>,
    /// A union: when it changes, members that are not configured go.
    pub retain_keys: bool,
    /// Written `name = { … }` and not as a block, so it can be null.
    pub is_attribute: bool,
    /// An attribute that is published as an object type, as in HashiCorp's provider, so every member must be written.
    pub is_plain_object: bool,
}

/// How many blocks a field holds, and in what.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Nesting {
    /// One API object, as a list of at most one block.
    One,
    /// As `One`, but the published schema has no maximum, because HashiCorp's provider has none.
    OneUnbounded,
    /// One API object, as a block that is an object or null.
    Single,
    List,
    Set,
}

impl Nesting {
    /// Tells whether the API holds an array here.
    pub fn is_repeated(self) -> bool {
        matches!(self, Nesting::List | Nesting::Set)
    }
}

impl Nested {
    pub const fn new(block: &'static Block, nesting: Nesting) -> Self {
        Nested {
            block,
            nesting,
            keys: &[],
            named_by: None,
            patched_by: None,
            retain_keys: false,
            is_attribute: false,
            is_plain_object: false,
        }
    }
}
