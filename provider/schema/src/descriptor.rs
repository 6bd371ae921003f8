//! The tables that the generator emits and the walkers read. `docs/contributing.md` gives the
//! override that sets each property.

use serde::{Deserialize, Serialize};

use crate::{Spelling, Value};

/// A resource's schema.
#[derive(Debug)]
pub struct Resource {
    pub block: &'static Block,
    pub schema_version: i64,
    pub typing: Typing,
}

/// How closely Terraform holds a plan to the configuration.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Typing {
    #[default]
    Strict,
    /// A plan may keep values and blocks that the configuration lacks. State that HashiCorp's
    /// old SDK wrote is full of them.
    Legacy,
}

/// One API type.
#[derive(Debug)]
pub struct Block {
    pub description: &'static str,
    pub fields: &'static [Field],
}

impl Block {
    pub fn field(&self, name: &str) -> Option<&'static Field> {
        self.fields.iter().find(|field| field.name == name)
    }

    /// The field behind a key of the API's object.
    pub fn field_at(&self, key: &str) -> Option<&'static Field> {
        self.fields.iter().find_map(|field| match (field.wire, field.shape) {
            (Wire::Inline, Shape::Nested(nested)) => nested.block.field_at(key),
            (Wire::Key(own) | Wire::Keyed(own), _) => (own == key).then_some(field),
            _ => None,
        })
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Field {
    pub name: &'static str,
    pub wire: Wire,
    /// The keys of the API's objects that lie between the block's and the field, and that have no block of their own.
    pub within: &'static [&'static str],
    pub shape: Shape,
    pub description: &'static str,
    pub usage: Usage,
    pub unset: Unset,
    /// The value behind [`Unset::Sends`], [`Unset::ServerDefault`] or [`Unset::Inherited`].
    pub default: Option<Literal>,
    pub zero: Zero,
    /// The value that the server leaves out of its answers, where that is not the same as no value.
    pub omitted_as: Option<Literal>,
    pub change: Change,
    /// A change in place restarts what runs on the object.
    pub disruptive: bool,
    pub removal: Removal,
    /// How to turn off what [`Removal::Keep`] keeps, where no value does.
    pub way_off: Option<&'static str>,
    /// The starts of the keys that the server adds to this map. They stay whatever is configured.
    pub reserved_keys: &'static [&'static str],
    /// A generated configuration leaves it out: it moves by itself, or another field says the same.
    pub ungenerated: bool,
    pub sensitive: bool,
    pub write_only: bool,
    /// An output that every write changes.
    pub volatile: bool,
    /// Changing it makes the server fill in computed fields that were empty.
    pub recomputes: bool,
    /// An output that such a change fills in.
    pub refilled: bool,
    /// An output that a configuration may set, to no effect, because the incumbent's schema allows that.
    pub tolerated: bool,
    /// No Kubernetes release before this minor version has it. 0 if none is known to lack it.
    pub since: u32,
    /// No release from this one on has it. 0 if the newest does.
    pub removed_in: u32,
    /// The server gives the whole value one owner.
    pub atomic: bool,
    /// Only a create reads it. Whatever the server shows later says nothing about the configuration.
    pub input_only: bool,
    /// Admission rewrites it by custom, so what it stores in the place of our value is no drift.
    pub rewritten: bool,
    /// A block or map that the state has even if it is not configured, because modules index it.
    pub stand_in: bool,
    /// Its controller may write it back in another spelling, as of a duration.
    pub respelt: bool,
    /// The names under which a state may have this block of a custom resource.
    pub former_names: &'static [&'static str],
    pub key_filter: Option<KeyFilter>,
    /// An older API name, from which the server would refill this field.
    pub mirror: Option<&'static str>,
    pub only_when: Option<Condition>,
    /// Validation warns with it. The schema does not flag it, since Terraform would warn at every use of the whole object.
    pub deprecated: Option<&'static str>,
    pub rules: &'static [Rule],
}

pub const MAP_KEY: &str = "$key";

/// Where a field is in the API's object.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wire {
    Key(&'static str),
    /// A map of objects, whose entries are blocks that have their key under [`MAP_KEY`].
    Keyed(&'static str),
    /// A block whose fields the API has directly in the enclosing object.
    Inline,
    /// The keys of the enclosing object other than these, as one JSON object.
    Rest(&'static [&'static str]),
    /// Nowhere: it steers the provider.
    Local,
}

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
    /// That, or only its size, as in `/14`.
    Range,
    /// Text in which case does not count.
    Caseless,
    /// Text in which spacing does not count.
    Words,
    /// Hours and minutes.
    TimeOfDay,
    /// In RFC 3339, with any offset.
    Timestamp,
    /// A member of a list whose order does not count.
    Member,
    /// Text that the server hands back in other words.
    #[serde(skip)]
    Spelt(&'static Spelling),
}

#[derive(Clone, Copy, Debug)]
pub struct Nested {
    pub block: &'static Block,
    pub nesting: Nesting,
    /// The fields that identify an item. Without any, the items of a list are matched by content.
    pub keys: &'static [&'static str],
    /// A field that says which item it is before the keys do, where two items have the same value in it.
    pub named_by: Option<&'static str>,
    /// A union: when it changes, members that are not configured go.
    pub retain_keys: bool,
    /// Written `name = { … }` and not as a block, so it can be null.
    pub is_attribute: bool,
    /// An attribute that is published as an object type, as the incumbent's is, so every member must be written.
    pub is_plain_object: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Nesting {
    /// One API object, as a list of at most one block.
    One,
    /// As `One`, but the published schema has no maximum, because the incumbent's has none.
    OneUnbounded,
    /// One API object, as a block that is an object or null.
    Single,
    List,
    Set,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Usage {
    #[default]
    Optional,
    Required,
    /// Only the server sets it.
    Output,
}

/// What it means to leave a field out of the configuration.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Unset {
    /// The object does not have it.
    #[default]
    Absent,
    /// A new object is given the default by us.
    Sends,
    /// The server fills in the default.
    ServerDefault,
    /// Absent, but an object that the incumbent gave the default keeps it.
    Inherited,
    /// The server derives it from other fields.
    Computed,
    /// The server or a controller picks it, and whatever is there stays.
    Assigned,
    /// Controllers set this value, or add to this collection. Only what we know to be ours is removed.
    Shared,
    /// The server shows this block even when it is empty.
    Implied,
    /// The server has this block whatever we do. Leaving it out takes back only what was configured in it.
    Standing,
}

/// What becomes of a value that the object has and the configuration does not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Removal {
    /// That depends on who wrote it. The other policies are for an API that does not say.
    #[default]
    ByOwner,
    /// It is cleared. If its whole block is left out too, only if it was configured and can change in place.
    Clear,
    /// It is cleared, but kept if its whole block is left out too.
    ClearInBlock,
    /// It is cleared if it was configured.
    ClearConfigured,
    Keep,
}

/// What becomes of `false`, `0`, `""` or a block with nothing else in it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Zero {
    /// The server stores it as a value.
    #[default]
    Kept,
    /// The server leaves it out of its answers.
    Omitted,
    /// It is another way to write null.
    Unset,
}

/// What a change to a field takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    #[default]
    InPlace,
    Replace,
    /// Replacement, unless the field had no value.
    ReplaceOnceSet,
    /// Replacement while the block's `immutable` attribute is true.
    ReplaceIfImmutable,
    /// Replacement if items are added, removed or reordered. Their fields speak for themselves.
    ReplaceMembers,
    /// In place, but switching it off or taking a member away is a replacement.
    ReplaceRemoval,
    /// In place, but taking the value away is refused.
    RefuseRemoval,
    /// The apply fails: the API cannot do it, and replacement would lose data.
    Refuse,
}

/// Which of the user's ignore lists applies to a map's keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum KeyFilter {
    Labels,
    Annotations,
}

/// A test on another field of the same block.
#[derive(Clone, Copy, Debug)]
pub struct Condition {
    pub field: &'static str,
    pub one_of: &'static [&'static str],
}

#[derive(Clone, Copy, Debug)]
pub enum Literal {
    Bool(bool),
    Int(i64),
    String(&'static str),
}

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
    /// It cannot be larger than this other field.
    AtMost(&'static str),
    /// The server refuses its block without it.
    Needed,
    Clash(&'static Clash),
    /// Why no value is right, for an attribute that is there only because the incumbent's schema has it.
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

impl Field {
    pub const fn new(name: &'static str, wire: Wire, shape: Shape, description: &'static str) -> Self {
        Field {
            name,
            wire,
            shape,
            description,
            usage: Usage::Optional,
            unset: Unset::Absent,
            default: None,
            zero: Zero::Kept,
            change: Change::InPlace,
            sensitive: false,
            write_only: false,
            volatile: false,
            recomputes: false,
            refilled: false,
            removed_in: 0,
            tolerated: false,
            since: 0,
            atomic: false,
            omitted_as: None,
            disruptive: false,
            removal: Removal::ByOwner,
            way_off: None,
            reserved_keys: &[],
            ungenerated: false,
            input_only: false,
            rewritten: false,
            stand_in: false,
            respelt: false,
            former_names: &[],
            within: &[],
            key_filter: None,
            mirror: None,
            only_when: None,
            deprecated: None,
            rules: &[],
        }
    }

    /// Whether the provider may fill it in when the configuration does not.
    pub fn is_computed(&self) -> bool {
        self.usage == Usage::Output || self.unset.is_computed()
    }

    pub fn default_value(&self) -> Value {
        self.default.map(Value::from).unwrap_or_default()
    }

    /// The value of a field that is not there. Terraform has no null list of blocks.
    pub fn absent(&self) -> Value {
        match self.shape {
            Shape::Nested(nested) if !nested.is_attribute => nested.wrap(Vec::new()),
            _ => Value::Null,
        }
    }

    pub(crate) fn is_default(&self, value: &Value) -> bool {
        self.default.is_some() && self.shape.equivalent(&self.default_value(), value)
    }

    /// Whether the server picks a value that cannot be told in advance.
    pub(crate) fn is_server_filled(&self) -> bool {
        matches!(self.unset, Unset::Computed | Unset::Assigned | Unset::Standing)
    }

    /// Whether no update can change it.
    pub(crate) fn is_fixed(&self) -> bool {
        matches!(self.change, Change::Replace | Change::Refuse)
    }

    /// Whether the API takes this field, given the rest of its block.
    pub(crate) fn applies(&self, object: &Value) -> bool {
        self.only_when.is_none_or(|condition| {
            let value = object.get(condition.field).as_str();
            value.is_some_and(|value| condition.one_of.contains(&value))
        })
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

impl Unset {
    pub fn is_computed(self) -> bool {
        matches!(self, Unset::Sends | Unset::ServerDefault | Unset::Computed | Unset::Assigned | Unset::Standing)
    }
}

impl Nesting {
    /// Whether the API holds an array here.
    pub fn is_repeated(self) -> bool {
        matches!(self, Nesting::List | Nesting::Set)
    }
}
