//! Everything that an override file can say. `docs/contributing.md` explains each key.

use std::collections::BTreeMap;
use std::marker::PhantomData;

use keelson_schema::{Change, KeyFilter, Scalar, Typing, Usage, Zero};
use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_saphyr::Spanned;

use crate::{Condition, Literal, Spelling};

pub type Name = Spanned<String>;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct File {
    pub resources: Named<ResourceOverride>,
    pub data_sources: Named<ResourceOverride>,
    pub ephemerals: Named<ResourceOverride>,
    pub types: Named<TypeOverride>,
    pub conversions: Named<Conversion>,
    pub updates: Named<Updates>,
    pub removals: Named<Removals>,
    pub checks: Named<Checks>,
    pub spellings: Named<Spelling>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ResourceOverride {
    #[serde(rename = "type")]
    pub api_type: Option<Name>,
    pub like: Option<Name>,
    pub handler: Option<Name>,
    pub description: Option<String>,
    pub aliases: Vec<Name>,
    pub typing: Typing,
    pub syntax: Syntax,
    pub schema_version: i64,
    pub has_no_id: bool,
    /// Of a data source: all else is an output.
    pub arguments: Vec<Name>,
    pub identity_version: Option<i64>,
    /// Each operation that can be given a timeout, with its default.
    pub timeouts: Named<String>,
    pub hooks: Vec<Name>,
    pub fields: Named<FieldOverride>,
    pub attributes: Named<FieldOverride>,
}

#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Syntax {
    #[default]
    Blocks,
    Attributes,
}

/// Which call changes each field of a type.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Updates {
    /// For the routes that name none.
    pub call: Name,
    pub routes: Vec<RouteOverride>,
    /// Why nothing is sent as these fields of that call's request.
    pub unused: Named<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct RouteOverride {
    pub call: Option<Name>,
    /// From a dotted path in the object to one in the request.
    pub send: Named<Name>,
    /// Paths that the provider's code moves into what is sent.
    pub carries: Vec<Name>,
    pub step: Option<Name>,
}

/// The attributes of one type under each [`keelson_schema::Removal`], by Terraform's names.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Removals {
    pub clear: Vec<Name>,
    pub clear_in_block: Vec<Name>,
    pub clear_configured: Vec<Name>,
    pub keep: Vec<Name>,
    pub way_off: Named<String>,
}

/// What the server refuses of one type, by Terraform's names.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Checks {
    pub needs: Vec<Name>,
    pub refuses: Vec<ClashOverride>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ClashOverride {
    /// The attribute to blame.
    pub at: Name,
    #[serde(default)]
    pub is: Named<Literal>,
    #[serde(default)]
    pub set: Vec<Name>,
    #[serde(default)]
    pub unset: Vec<Name>,
    pub why: String,
}

/// How an older version of a type differs from the newest.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Conversion {
    /// Why this version is never used.
    pub exclude: Option<String>,
    pub moves: Vec<MoveOverride>,
    /// What the newest has no place for.
    pub dropped: Vec<Name>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MoveOverride {
    pub at: Vec<String>,
    pub new: String,
    pub old: Name,
    #[serde(default)]
    pub with: BTreeMap<String, String>,
    #[serde(default)]
    pub holds: keelson_schema::Holds,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct TypeOverride {
    pub description: Option<String>,
    /// For the fields that do not say otherwise.
    pub change: Option<Change>,
    /// The fields that the API takes here. The others are left out.
    pub only: Vec<Name>,
    /// By the API's name.
    pub fields: Named<FieldOverride>,
    /// What the API does not have, by Terraform's name.
    pub attributes: Named<FieldOverride>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct FieldOverride {
    pub name: Option<String>,
    pub description: Option<String>,
    pub exclude: Option<String>,
    pub untestable: Option<String>,
    pub deprecated: Option<String>,

    pub format: Option<Scalar>,
    pub spelling: Option<Name>,
    pub collection: Option<Collection>,
    pub variant: Option<Name>,
    pub block: Option<Name>,
    pub keys: Option<Vec<Name>>,
    pub named_by: Option<Name>,
    pub union: Option<bool>,
    pub wraps: Option<Vec<Name>>,
    pub flatten: Option<Named<FieldOverride>>,
    pub key_name: Option<String>,

    pub usage: Option<Usage>,
    pub default: Option<Literal>,
    pub server_default: Option<Literal>,
    pub inherited: Option<Literal>,
    pub unset: Option<Unset>,
    pub zero: Option<Zero>,
    pub omitted_as: Option<Literal>,
    pub change: Option<Change>,
    pub disruptive: Option<bool>,
    pub reserved_keys: Option<Vec<String>>,
    pub ungenerated: Option<bool>,
    pub validate: Option<Validation>,
    pub only_when: Option<Condition>,

    pub sensitive: Option<bool>,
    pub write_only: Option<bool>,
    pub volatile: Option<bool>,
    pub tolerated: Option<bool>,
    pub rewritten: Option<bool>,
    pub stand_in: Option<bool>,
    pub recomputes: Option<bool>,
    pub key_filter: Option<KeyFilter>,
    pub mirror: Option<Name>,
    pub hook: Option<Name>,
    pub through: Option<Name>,
    pub key: Option<Name>,
    pub derived: Option<bool>,
    pub input_only: Option<bool>,
    pub unless_in_spec: Option<bool>,

    pub moved_to: Option<Name>,
    pub read_from: Option<Name>,
    pub switched: Option<bool>,
    pub after_create: Option<bool>,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Collection {
    List,
    Set,
    Map,
    Single,
    Object,
}

/// The cases of [`keelson_schema::Unset`] that come without a value.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Unset {
    Absent,
    Computed,
    Assigned,
    Shared,
    Implied,
    Standing,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Validation {
    pub pattern: Option<Name>,
    pub expects: Option<String>,
    pub min: Option<i64>,
    pub max: Option<i64>,
    pub at_most: Option<String>,
    pub conflicts_with: Vec<String>,
    pub requires: Vec<String>,
    pub refused: Option<String>,
    pub keys_in_description: bool,
}

/// A mapping whose keys remember where they stand.
pub struct Named<T>(pub Vec<(Name, T)>);

impl<T> Default for Named<T> {
    fn default() -> Self {
        Named(Vec::new())
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Named<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Entries<T>(PhantomData<T>);

        impl<'de, T: Deserialize<'de>> Visitor<'de> for Entries<T> {
            type Value = Named<T>;

            fn expecting(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
                out.write_str("a mapping")
            }

            fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Named<T>, A::Error> {
                std::iter::from_fn(|| map.next_entry().transpose()).collect::<Result<_, _>>().map(Named)
            }
        }

        deserializer.deserialize_map(Entries(PhantomData))
    }
}
