//! The finished model: the descriptors of `keelson_schema` with owned strings, and what reports need beside them.

use std::collections::BTreeMap;

use keelson_schema::{Change, KeyFilter, Nesting, Scalar, Typing, Unset, Usage, Zero};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Model<Endpoint> {
    pub resources: Vec<Resource<Endpoint>>,
    /// By id: a type's name, `type/variant`, or for a resource's own block its name.
    pub blocks: BTreeMap<String, Block>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Resource<Endpoint> {
    pub name: String,
    pub aliases: Vec<String>,
    pub endpoint: Endpoint,
    pub schema_version: i64,
    pub identity_version: Option<i64>,
    pub typing: Typing,
    /// Its own, and those of every field in it.
    pub hooks: Vec<String>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Block {
    /// Empty for a block that only the provider knows.
    pub api_type: String,
    pub description: String,
    pub fields: Vec<Field>,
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
    pub shape: Shape,
    pub description: String,
    #[serde(skip_serializing_if = "is_default")]
    pub usage: Usage,
    #[serde(skip_serializing_if = "is_default")]
    pub unset: Unset,
    #[serde(skip_serializing_if = "is_default")]
    pub default: Option<Literal>,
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
    pub atomic: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub key_filter: Option<KeyFilter>,
    #[serde(skip_serializing_if = "is_default")]
    pub mirror: Option<String>,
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

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Wire {
    /// A property of the API's type.
    Key(String),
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
    pub retain_keys: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Literal {
    Bool(bool),
    Int(i64),
    String(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Condition {
    pub field: String,
    pub one_of: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rule {
    Pattern { regex: String, expects: String },
    Range { min: i64, max: i64 },
    KnownValues(Vec<String>),
    ConflictsWith(String),
    Requires(String),
}

impl Default for Shape {
    fn default() -> Self {
        Shape::Scalar(Scalar::String)
    }
}

impl<Endpoint> Model<Endpoint> {
    /// By its name or an alias.
    pub fn resource(&self, name: &str) -> Option<&Resource<Endpoint>> {
        self.resources.iter().find(|resource| resource.names().any(|known| known == name))
    }

    /// The block with this id. Every id in a model names one.
    pub fn block(&self, id: &str) -> &Block {
        static EMPTY: Block = Block {
            api_type: String::new(),
            description: String::new(),
            fields: Vec::new(),
            excluded: Vec::new(),
            unmapped: Vec::new(),
        };
        self.blocks.get(id).unwrap_or(&EMPTY)
    }
}

impl<Endpoint> Resource<Endpoint> {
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
    pub fn nested(&self) -> Option<&Nested> {
        match &self.shape {
            Shape::Nested(nested) => Some(nested),
            _ => None,
        }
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
