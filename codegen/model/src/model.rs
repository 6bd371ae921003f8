//! The finished model: the descriptors of `keelson_schema` with owned strings, and what reports need beside them.

use std::collections::{BTreeMap, BTreeSet};

use keelson_schema::{Bound, Change, KeyFilter, Matching, Nesting, Removal, Scalar, Typing, Unset, Usage, Zero};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Model<Endpoint> {
    pub resources: Vec<Resource<Endpoint>>,
    /// By id: a type's name, `type/variant`, or for a resource's own block its name.
    pub blocks: BTreeMap<String, Block>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub spellings: BTreeMap<String, Spelling>,
    /// The traits of each stored Kubernetes kind, by `Kind.group`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub kinds: BTreeMap<String, crate::kubernetes::Traits>,
    /// The minor version of Kubernetes, or the revision of a Discovery document.
    #[serde(default)]
    pub release: u32,
    /// The reason for each thing that an override lets off.
    #[serde(default)]
    pub exemptions: BTreeMap<String, String>,
    /// The reason for each stored kind that has no resource, by its API type.
    #[serde(skip)]
    pub excluded_kinds: BTreeMap<String, String>,
    /// The minor version of the newest Kubernetes that the tests run.
    #[serde(skip)]
    pub test_server: Option<u32>,
    #[serde(skip)]
    pub undecided: BTreeSet<crate::Undecided>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Resource<Endpoint> {
    pub name: String,
    pub aliases: Vec<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub former_names: Vec<String>,
    pub mode: Mode,
    /// The id of its block, which a resource that is `like` another shares with it.
    pub block: String,
    /// It has either this or a handler.
    pub endpoint: Option<Endpoint>,
    /// The code behind a type that does not stand for one stored object.
    pub handler: Option<String>,
    pub schema_version: i64,
    pub identity_version: Option<i64>,
    pub typing: Typing,
    /// A data source that is an ephemeral resource too.
    #[serde(default, skip_serializing_if = "is_default")]
    pub also_ephemeral: bool,
    /// Its own hooks, and those of every field in it.
    pub hooks: Vec<String>,
    /// For an API that has a call for each change, in the order in which they are made.
    #[serde(default, skip_serializing_if = "is_default")]
    pub routes: Vec<crate::google::Route>,
    /// Where its attributes are not simply the API's fields, outer ones first.
    #[serde(skip)]
    pub places: Vec<crate::google::Place>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    #[default]
    Managed,
    Data,
    Ephemeral,
    Action,
}

impl Mode {
    /// What a configuration declares it with.
    pub fn keyword(self) -> &'static str {
        match self {
            Mode::Managed => "resource",
            Mode::Data => "data",
            Mode::Ephemeral => "ephemeral",
            Mode::Action => "action",
        }
    }

    /// What an expression calls a type of this mode.
    pub fn label(self, name: &str) -> String {
        if self == Mode::Managed { name.to_owned() } else { format!("{}.{name}", self.keyword()) }
    }

    /// The id of the block that a type of this mode has for itself.
    pub fn block_id(self, name: &str) -> String {
        if self == Mode::Managed { name.to_owned() } else { format!("{name}_{}_block", self.keyword()) }
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Block {
    /// Empty for a block that only the provider knows.
    pub api_type: String,
    pub description: String,
    pub fields: Vec<Field>,
    /// What a change takes, for the fields that do not say otherwise.
    #[serde(skip_serializing_if = "is_default")]
    pub change: Change,
    #[serde(skip_serializing_if = "is_default")]
    pub excluded: Vec<Omission>,
    /// Properties that we cannot map, and that no override excludes.
    #[serde(skip_serializing_if = "is_default")]
    pub unmapped: Vec<Omission>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Omission {
    pub api_name: String,
    pub reason: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Field {
    pub name: String,
    pub wire: Wire,
    #[serde(skip_serializing_if = "is_default")]
    pub within: Vec<String>,
    pub shape: Shape,
    pub description: String,
    #[serde(skip_serializing_if = "is_default")]
    pub usage: Usage,
    #[serde(skip_serializing_if = "is_default")]
    pub unset: Unset,
    #[serde(skip_serializing_if = "is_default")]
    pub default: Option<Literal>,
    #[serde(skip_serializing_if = "is_default")]
    pub server_value: Option<ServerValue>,
    #[serde(skip_serializing_if = "is_default")]
    pub zero: Zero,
    #[serde(skip_serializing_if = "is_default")]
    pub change: Change,
    #[serde(skip_serializing_if = "is_default")]
    pub sensitive: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub write_only: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub volatile: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub recomputes: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub refilled: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub atomic: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub omitted_as: Option<Literal>,
    #[serde(skip_serializing_if = "is_default")]
    pub disruptive: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub removal: Removal,
    #[serde(skip_serializing_if = "is_default")]
    pub way_off: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub seen_beside: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub displaced_by: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub reserved_keys: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub ungenerated: bool,
    /// The name of one of the model's spellings.
    #[serde(skip_serializing_if = "is_default")]
    pub spelling: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub conversions: Vec<crate::google::Conversion>,
    #[serde(skip_serializing_if = "is_default")]
    pub input_only: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub tolerated: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub rewritten: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub stand_in: bool,
    /// The names that it has had. For a repeated block of a custom resource, also those that it may have had.
    #[serde(skip_serializing_if = "is_default")]
    pub former_names: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub since: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub removed_in: u32,
    /// What its description says of its maturity.
    #[serde(skip)]
    pub stage: Option<crate::Stage>,
    /// Why it is an output, although the spec lets a client set it.
    #[serde(skip)]
    pub why_output: Option<String>,
    /// An override says that it differs from the fields that it resembles.
    #[serde(skip)]
    pub is_unlike_others: bool,
    /// The keys that an override gives it, of those that a server can tell.
    #[serde(skip)]
    pub decided: Vec<Decision>,
    #[serde(skip)]
    pub questions: Vec<crate::Question>,
    #[serde(skip_serializing_if = "is_default")]
    pub key_filter: Option<KeyFilter>,
    /// An older key, from which the server would refill it. The released snapshots have it as `mirror`.
    #[serde(rename = "mirror", skip_serializing_if = "is_default")]
    pub alias: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub only_when: Option<Condition>,
    #[serde(skip_serializing_if = "is_default")]
    pub deprecated: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub rules: Vec<Rule>,
    #[serde(skip_serializing_if = "is_default")]
    pub hook: Option<String>,
    /// Why no test cluster can exercise it.
    #[serde(skip_serializing_if = "is_default")]
    pub untestable: Option<String>,
}

/// A key of a field's override.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Decision {
    Change,
    Equality,
    Unset,
    Zero,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Wire {
    /// A property of the API's type.
    Key(String),
    /// A property that is a map of objects.
    Keyed(String),
    /// A block around some of its type's properties.
    Inline,
    /// What an object holds besides these properties.
    Rest(Vec<String>),
    /// Its hook makes it look like one, out of the property named here.
    Through(String),
    #[default]
    Local,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Shape {
    Scalar(Scalar),
    List(Scalar),
    Set(Scalar),
    Map(Scalar),
    Nested(Nested),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Nested {
    pub block: String,
    pub nesting: Nesting,
    #[serde(default, skip_serializing_if = "is_default")]
    pub keys: Vec<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub named_by: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub patched_by: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub retain_keys: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_attribute: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_plain_object: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
pub enum Literal {
    Bool(bool),
    Int(i64),
    String(String),
}

/// The values of a field that the server chose, or would choose.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum ServerValue {
    /// Every value.
    Any,
    /// No value: a person may have written whichever is there.
    Never,
    /// This value, as the API writes it.
    Is(Literal),
    /// Those that the provider's code accepts.
    Rule(String),
}

/// A test on a sibling.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Condition {
    /// By Terraform's name.
    pub field: String,
    /// The values that pass.
    pub one_of: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rule {
    Pattern { regex: String, expects: String },
    Range { min: i64, max: i64 },
    KnownValues(Vec<String>),
    OneOf(Vec<String>),
    Bound(Bound),
    KnownKeys(Vec<String>),
    ConflictsWith(String),
    Requires(String),
    AtMost(String),
    Needed,
    Clash { is: Vec<(String, Literal)>, set: Vec<String>, unset: Vec<String>, why: String },
    Refused(String),
}

/// A kind of text that the server hands back in other words.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Spelling {
    /// What the reference calls such a value.
    pub label: String,
    /// How much of the server's text must be written.
    pub matching: Matching,
    /// A URL is sent from this part of its path on.
    pub root: String,
    /// It is sent before whatever is no URL.
    pub prefix: String,
    /// Each value is sent for its key.
    pub aliases: BTreeMap<String, String>,
    /// The server may answer either with the other.
    pub synonyms: BTreeMap<String, String>,
    /// Any value satisfies these.
    pub wildcards: Vec<String>,
    /// The server adds these to a list.
    pub added: Vec<String>,
}

impl Default for Shape {
    fn default() -> Self {
        Shape::Scalar(Scalar::String)
    }
}

impl<Endpoint> Model<Endpoint> {
    /// Whether a configuration can set the field. Nobody may set the optional `id` that Terraform gives every resource, and the pinned
    /// release lacks a field that is removed.
    pub fn is_settable(&self, block_id: &str, field: &Field) -> bool {
        let is_id = field.name == "id" && self.resources.iter().any(|resource| resource.block == block_id);
        field.usage != Usage::Output
            && !is_id
            && field.removed_in == 0
            && !field.rules.iter().any(|rule| matches!(rule, Rule::Refused(_)))
    }

    /// Whether the test server is of this minor release or a later one. It is if none is pinned.
    pub fn is_tested(&self, release: u32) -> bool {
        self.test_server.is_none_or(|server| release <= server)
    }

    /// A managed resource, by its name or an alias.
    pub fn resource(&self, name: &str) -> Option<&Resource<Endpoint>> {
        self.find(Mode::Managed, name)
    }

    pub fn find(&self, mode: Mode, name: &str) -> Option<&Resource<Endpoint>> {
        self.of_mode(mode).find(|resource| resource.names().any(|known| known == name))
    }

    pub fn of_mode(&self, mode: Mode) -> impl Iterator<Item = &Resource<Endpoint>> {
        self.resources.iter().filter(move |resource| resource.mode == mode)
    }

    /// The block with this id. Every id in a model names one.
    pub fn block(&self, id: &str) -> &Block {
        static EMPTY: Block = Block {
            api_type: String::new(),
            description: String::new(),
            fields: Vec::new(),
            change: Change::InPlace,
            excluded: Vec::new(),
            unmapped: Vec::new(),
        };
        self.blocks.get(id).unwrap_or(&EMPTY)
    }

    /// `start` and the blocks within it, each once, outer ones first.
    pub fn reachable<'a>(&'a self, start: &'a str) -> Vec<&'a str> {
        let mut found = vec![start];
        let mut next = 0;
        while let Some(id) = found.get(next) {
            for nested in self.block(id).fields.iter().filter_map(|field| field.nested()) {
                if !found.contains(&nested.block.as_str()) {
                    found.push(&nested.block);
                }
            }
            next += 1;
        }
        found
    }
}

impl Nested {
    pub fn new(block: String, nesting: Nesting) -> Nested {
        Nested {
            block,
            nesting,
            keys: Vec::new(),
            named_by: None,
            patched_by: None,
            retain_keys: false,
            is_attribute: false,
            is_plain_object: false,
        }
    }
}

impl<Endpoint> Resource<Endpoint> {
    /// Whether it only gives another's block a name and versions of its own.
    pub fn is_twin(&self) -> bool {
        self.block != self.mode.block_id(&self.name)
    }
    pub fn names(&self) -> impl Iterator<Item = &String> {
        [&self.name].into_iter().chain(&self.aliases)
    }
}

impl Block {
    pub fn field(&self, name: &str) -> Option<&Field> {
        self.fields.iter().find(|field| field.name == name)
    }
}

impl Field {
    /// Whether its values are listed.
    pub(crate) fn has_enum(&self) -> bool {
        self.rules.iter().any(|rule| matches!(rule, Rule::KnownValues(_)))
    }

    /// The values that it takes, if the spec or an override lists them.
    pub fn listed_values(&self) -> Option<&[String]> {
        self.rules.iter().find_map(|rule| match rule {
            Rule::KnownValues(all) | Rule::OneOf(all) => Some(&all[..]),
            _ => None,
        })
    }

    /// The scalar type of its value, or of each of its members.
    pub fn scalar(&self) -> Option<Scalar> {
        match self.shape {
            Shape::Scalar(scalar) | Shape::List(scalar) | Shape::Set(scalar) | Shape::Map(scalar) => Some(scalar),
            Shape::Nested(_) => None,
        }
    }

    pub fn nested(&self) -> Option<&Nested> {
        match &self.shape {
            Shape::Nested(nested) => Some(nested),
            _ => None,
        }
    }
}

impl Literal {
    /// `None` for a zero, which a spec made from Go types gives as the default of every field that is no pointer.
    pub(crate) fn unless_zero(json: &serde_json::Value) -> Option<Literal> {
        let zeros = [Literal::Bool(false), Literal::Int(0), Literal::String(String::new())];
        Literal::deserialize(json).ok().filter(|literal| !zeros.contains(literal))
    }
}

impl std::fmt::Display for Literal {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Literal::Bool(flag) => write!(out, "{flag}"),
            Literal::Int(number) => write!(out, "{number}"),
            Literal::String(text) => write!(out, "{text:?}"),
        }
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
