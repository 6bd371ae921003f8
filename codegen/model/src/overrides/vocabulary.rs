//! What an override file can say, apart from a field's keys. The comments here are the reference that users read.

use std::collections::BTreeMap;

use keelson_schema::{Change, Typing};
use schemars::JsonSchema;
use serde::Deserialize;

use super::code::ProviderCode;
use super::field::FieldOverride;
use super::kind::KindOverride;
use super::text::{Name, Named, Reason};
use crate::{Literal, Spelling};

/// One file below `specs/overrides/kubernetes` or `specs/overrides/google`.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct File {
    /// By Terraform's type name.
    pub resources: Named<ResourceOverride>,
    /// By Terraform's type name.
    pub data_sources: Named<ResourceOverride>,
    /// By Terraform's type name.
    pub ephemerals: Named<ResourceOverride>,
    /// Kubernetes only. By Terraform's type name.
    pub actions: Named<ResourceOverride>,
    /// By an API type (`core.v1.PodSpec`), a variant of one (`core.v1.PodSpec/job`), or `local.NAME` for a block that the
    /// API lacks.
    pub types: Named<TypeOverride>,
    /// What the server refuses, by API type.
    pub checks: Named<Checks>,
    /// Kinds of text that the server hands back in other words, by the name that `equality` gives.
    pub spellings: Named<Spelling>,
    /// Kubernetes only. What is true of a stored kind, by the API type of one of its versions.
    pub kinds: Named<KindOverride>,
    /// Kubernetes only. Why a stored kind has no resource, by API type.
    pub excluded_kinds: Named<Reason>,
    /// Kubernetes only. By a type of an older API version.
    pub conversions: Named<Conversion>,
    /// GKE only. By the API type that a resource stands for.
    pub updates: Named<Updates>,
    /// GKE only. By API type.
    pub removals: Named<Removals>,
    /// GKE only. By API type.
    pub replacements: Named<Replacements>,
    /// The code that the other sections may name.
    pub provider_code: ProviderCode,
}

/// A resource, a data source, an ephemeral resource or an action.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct ResourceOverride {
    /// The API type.
    #[serde(rename = "type")]
    pub api_type: Option<Name>,
    /// The resource whose schema this one shares.
    pub like: Option<Name>,
    /// The provider's lifecycle for what is no ordinary object, such as a patch or a token.
    pub handler: Option<Name>,
    /// Replaces the spec's.
    pub description: Option<String>,
    /// Further type names. Only those that HashiCorp's provider has.
    pub aliases: Vec<Name>,
    /// Type names that it has had. A `moved` block brings their state here.
    #[schemars(example = ["kubernetes_old_name_v1"])]
    pub renamed_from: Vec<Name>,
    /// How closely Terraform holds a plan to the configuration.
    pub typing: Typing,
    /// How nested objects are written.
    pub syntax: Syntax,
    /// As in HashiCorp's provider.
    pub schema_version: i64,
    /// As in HashiCorp's provider, or 0 where it has none, which keeps the way back open. Without it there is no
    /// identity and no listing.
    pub identity_version: Option<i64>,
    /// Leaves out the `id` attribute.
    pub has_no_id: bool,
    /// A data source is an ephemeral resource too, under the same names.
    pub also_ephemeral: bool,
    /// A data source's arguments. All else is an output.
    pub arguments: Vec<Name>,
    /// Each operation that takes a timeout, with its default.
    pub timeouts: Named<String>,
    /// Provider code to run, such as a wait.
    pub hooks: Vec<Name>,
    /// The API's fields, by the API's name.
    pub fields: Named<FieldOverride>,
    /// What the API does not have, by Terraform's name.
    pub attributes: Named<FieldOverride>,
}

#[derive(Clone, Copy, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Syntax {
    #[default]
    Blocks,
    Attributes,
}

/// An API type, wherever it is used.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct TypeOverride {
    /// Replaces the spec's.
    pub description: Option<String>,
    /// For the fields that have none of their own.
    pub change: Option<Change>,
    /// The fields that the API takes here. The others are left out.
    pub only: Vec<Name>,
    /// The API's fields, by the API's name.
    pub fields: Named<FieldOverride>,
    /// What the API does not have, by Terraform's name.
    pub attributes: Named<FieldOverride>,
}

/// Which call changes each field of a type.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Updates {
    /// For the routes that name none. One entry of the type must have it.
    pub call: Option<Name>,
    /// They run in this order.
    pub routes: Vec<RouteOverride>,
    /// Why nothing is sent as these fields of that call's request.
    pub unused: Named<Reason>,
}

/// One call, made when something that it sends has changed.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct RouteOverride {
    /// The API's method, such as `clusters.setLegacyAbac`.
    pub call: Option<Name>,
    /// From a dotted path in the object to one in the request.
    pub send: Named<Name>,
    /// Paths in the object that the provider's code moves into what is sent.
    pub carries: Vec<Name>,
    /// Provider code for a call that takes more than copying.
    pub step: Option<Name>,
}

/// What becomes of a type's attributes when the configuration does not have them, by Terraform's names.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Removals {
    /// hashicorp/google clears them.
    pub clear: Vec<Name>,
    /// The same, but they stay when their block goes.
    pub clear_in_block: Vec<Name>,
    /// They are cleared if they were configured.
    pub clear_configured: Vec<Name>,
    /// Clearing them would weaken security or break what runs.
    pub keep: Vec<Name>,
    /// hashicorp/google reads each only beside one of these siblings. Anywhere else it stays unless it was configured.
    pub seen_beside: Named<Vec<Name>>,
    /// The advice for one that is kept.
    pub way_off: Named<String>,
}

/// The attributes of a type for which hashicorp/google replaces the resource, by Terraform's names. The gate asks of each
/// that it replaces, is refused, or has evidence.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Replacements {
    /// All of them, apart from what is inside a block that cannot change.
    pub replaced: Vec<Name>,
    /// For each that is updated in place, the evidence that GKE does that.
    pub evidence: Named<Reason>,
}

/// What the server refuses of one type, by Terraform's names.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Checks {
    /// They must be set, though the schema has them as optional.
    pub needs: Vec<Name>,
    /// Combinations that are errors.
    pub refuses: Vec<ClashOverride>,
    /// Groups of which the API holds one member. Setting two is an error. When the configuration gains one, the others leave the object.
    pub one_of: Vec<Vec<Name>>,
}

/// A combination of attributes that is an error. Each is a dotted path.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ClashOverride {
    /// The attribute to blame, which is set.
    pub at: Name,
    /// Those that have these values.
    #[serde(default)]
    pub is: Named<Literal>,
    /// Those that have any.
    #[serde(default)]
    pub set: Vec<Name>,
    /// Those that have none.
    #[serde(default)]
    pub unset: Vec<Name>,
    /// The error's text.
    pub why: String,
}

/// How an older version of a type differs from the newest. Each of its fields needs a place in the newest.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Conversion {
    /// Why this version is never used.
    pub exclude: Option<Reason>,
    /// The values that the two keep in different places.
    pub moves: Vec<MoveOverride>,
    /// JSON pointers to what the newest has no place for.
    pub dropped: Vec<Name>,
}

/// One value's two places, as JSON pointers.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct MoveOverride {
    /// The objects that it applies in. `*` is each item of a list.
    pub at: Vec<String>,
    /// From there, in the newest version.
    pub new: String,
    /// From there, in the older.
    pub old: Name,
    /// What the new shape spells out and the old implies.
    #[serde(default)]
    pub with: BTreeMap<String, String>,
    /// Tells apart two values that the old shape keeps in one place.
    #[serde(default)]
    pub holds: keelson_schema::Holds,
}
