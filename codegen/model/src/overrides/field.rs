//! What an override can say of one field. The comments here are the reference that users read.

use keelson_schema::{Change, Scalar};
use schemars::JsonSchema;
use serde::Deserialize;

use super::text::{Name, Named, Reason};
use crate::{Condition, Literal, ServerValue};

/// A field of the API, or an attribute that the API lacks.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct FieldOverride {
    /// Its name in Terraform.
    pub name: Option<String>,
    /// Names that it has had in Terraform. A state that has one of them opens with the value under the new name.
    #[schemars(example = ["old_name"])]
    pub renamed_from: Option<Vec<String>>,
    /// Replaces the spec's.
    pub description: Option<String>,
    /// The warning for a configuration that sets it.
    pub deprecated: Option<String>,
    /// Why it is not served.
    pub exclude: Option<Reason>,
    /// Why no test cluster can exercise it.
    pub untestable: Option<Reason>,
    /// Why what the spec or the name suggests does not hold.
    pub despite: Option<Despite>,

    /// Its type in Terraform together with its form in the API.
    pub format: Option<Format>,
    /// Which values are the same: `caseless`, `words` (spacing does not count), `member` (of a list whose order does not
    /// count), `rounded` (a quantity that the server rounds up to a thousandth), or one of `spellings`.
    pub equality: Option<Name>,
    /// How its values are held together.
    pub collection: Option<Collection>,
    /// The variant of its type to use here.
    pub variant: Option<Name>,
    /// The type of a nested attribute.
    pub block: Option<Name>,
    /// The fields that identify a list's items, where the spec names none. A single block with other keys starts afresh.
    /// For a map of objects, the name of the attribute that has the key.
    pub keys: Option<Vec<Name>>,
    /// A field that says which item it is before the keys do.
    pub named_by: Option<Name>,
    /// The one of the keys by which a patch finds the only item that has it, and then changes the other keys.
    pub patched_by: Option<Name>,
    /// When the block changes, members that are not configured go.
    pub union: Option<bool>,
    /// Puts an object's fields into the block around it. It holds their overrides.
    pub flatten: Option<Named<FieldOverride>>,
    /// Where its value is, if not simply under its own name.
    pub place: Option<Place>,

    /// Who sets it.
    pub usage: Option<Usage>,
    /// What it means when the configuration is silent.
    pub unset: Option<Unset>,
    /// Which of its values the server chose, so that `-generate-config-out` leaves them out. Without this key, that is
    /// any value under `unset: assigned`, and none under `computed` or `shared`.
    pub server_value: Option<ServerValue>,
    /// What becomes of `false`, `0`, `""` or an empty block.
    pub zero: Option<Zero>,
    /// What a change takes.
    pub change: Option<Change>,
    /// A change in place recreates nodes, and the plan says so.
    pub disruptive: Option<bool>,
    /// Which requests take it, if not all.
    pub sent: Option<Sent>,
    /// It is sent only while a sibling has certain values.
    pub only_when: Option<Condition>,
    /// Which values are errors.
    pub validate: Option<Validation>,

    /// As in Terraform.
    pub sensitive: Option<bool>,
    /// As in Terraform.
    pub write_only: Option<bool>,
    /// Which updates may change an output.
    pub unknown_after: Option<Trigger>,
    /// Changing it makes the server fill in computed fields that were empty.
    pub recomputes: Option<bool>,
    /// Admission rewrites it by custom, so what it stores in the place of our value is no drift.
    pub rewritten: Option<bool>,
    /// A block or map that the state has even if it is not configured, because modules index it.
    pub stand_in: Option<bool>,
    /// `-generate-config-out` leaves it out.
    pub ungenerated: Option<bool>,
    /// The keys of a map that others own.
    pub foreign_keys: Option<ForeignKeys>,
    /// The provider code that handles it.
    pub hook: Option<Name>,
}

/// A reason for each marker that is not to be followed.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Despite {
    /// Why it is not treated like the fields that it resembles.
    #[schemars(example = &"This mode is a number of retries, and no permission.")]
    pub alike: Option<Reason>,
    /// Why setting it gives no warning.
    pub deprecated: Option<Reason>,
    /// Why a change leaves the nodes running.
    #[schemars(example = &"Only nodes that are added later get it.")]
    pub disruptive: Option<Reason>,
    /// Why it is read back like any other.
    #[schemars(example = &"GKE answers with it all the same.")]
    pub input_only: Option<Reason>,
    /// Why it may be left out.
    pub required: Option<Reason>,
    /// Why a plan may print it.
    pub secret: Option<Reason>,
    /// Why it is an output, although the spec lets a client set it.
    pub settable: Option<Reason>,
}

#[derive(Clone, Copy, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Format {
    Bool,
    Integer,
    /// An integer that Terraform holds as a string.
    IntegerString,
    /// An integer that Terraform holds as an octal string.
    Octal,
    /// A boolean that Terraform holds as "TRUE" or "FALSE".
    Flag,
    /// A Kubernetes quantity.
    Quantity,
    /// Bytes, in base64 on both sides.
    Base64,
    /// Text that the API holds in base64.
    Base64Text,
    /// Any JSON value, which Terraform holds as text.
    Json,
    /// Any Terraform value. Only a handler reads it.
    Dynamic,
    /// A time span such as `1h30m`.
    Duration,
    /// Hours and minutes.
    TimeOfDay,
    /// In RFC 3339.
    Timestamp,
    /// An address range in CIDR notation.
    Cidr,
    /// That, or only its size, as in `/14`.
    Range,
}

#[derive(Clone, Copy, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Collection {
    List,
    Set,
    Map,
    /// A block that is no list in the state.
    Single,
    /// An attribute of a plain object type.
    Object,
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Place {
    /// Its hook works it out from the object.
    Derived,
    /// An attribute that gives way to a field of its name, in a version of the API that has one.
    Fallback,
    /// Its hook carries it in this field of the API.
    Through(Name),
    /// Under this key, in the object of a patch resource.
    Key(Name),
    /// A block around these fields, which the API has directly in the parent.
    Wraps(Vec<Name>),
    /// Also under this older name, from which the server would refill it.
    MirroredIn(Name),
    /// GKE only. At this dotted path from the resource's object.
    MovedTo(Name),
    /// GKE only. Sent where it is, and read from this dotted path.
    ReadFrom(Name),
}

#[derive(Clone, Copy, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Usage {
    Optional,
    Required,
    Output,
    /// An output that may be set, to no effect, because HashiCorp's schema allows it.
    Ignored,
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Unset {
    /// The object does not have it.
    Absent,
    /// The server derives it from other fields.
    Computed,
    /// The server or a controller picks it, and whatever is there stays.
    Assigned,
    /// Controllers set it, or add members.
    Shared,
    /// The server shows the block even when it is empty.
    Implied,
    /// The block stays, and what was configured in it goes.
    Standing,
    /// We send this value.
    Sends(Literal),
    /// The server fills in this value.
    ServerDefault(Literal),
    /// Nothing is sent, but an object that HashiCorp's provider gave this value keeps it.
    Inherited(Literal),
}

#[derive(Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Zero {
    /// The server stores it as a value.
    Kept,
    /// The server leaves it out of its answers.
    Omitted,
    /// It is another way to write null.
    Unset,
    /// GKE only. The block's presence is the API's `enabled`.
    Switch,
    /// It is kept, and the server leaves this value out of its answers instead.
    OmittedAs(Literal),
}

#[derive(PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Sent {
    /// Only a create reads it, and what the server shows later says nothing about it.
    OnCreate,
    /// GKE only. A create does not take it, so an update follows.
    AfterCreate,
    /// GKE only. An update of an Autopilot cluster has it only if it changes.
    OnAutopilotIfChanged,
    /// GKE only. No request has the entries or items whose key starts like these, which GKE manages.
    WithoutKeys(Vec<String>),
}

#[derive(Clone, Copy, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Trigger {
    /// Every one.
    Write,
    /// While it is empty, one that changes a field which `recomputes`.
    Recompute,
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum ForeignKeys {
    /// Those in the provider's `ignore_labels`.
    Labels,
    /// Those in the provider's `ignore_annotations`.
    Annotations,
    /// Those that start like these, which the server adds.
    Starting(Vec<String>),
}

/// Rules for a field's value. Siblings go by Terraform's names.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Validation {
    /// A regular expression for text.
    pub pattern: Option<Name>,
    /// The pattern in words.
    pub expects: Option<String>,
    /// The least number.
    pub min: Option<i64>,
    /// The greatest number.
    pub max: Option<i64>,
    /// A sibling that is not less.
    pub at_most: Option<String>,
    /// Siblings that must not be set with it.
    pub conflicts_with: Vec<String>,
    /// Siblings that must be set with it.
    pub requires: Vec<String>,
    /// Why no value is right.
    pub refused: Option<Reason>,
    /// Values that its enum has gained. Published specs have no enums, so an upgrade from one keeps the old ones.
    pub also_known: Vec<String>,
    /// A key of the map that its description does not list is a warning.
    pub keys_in_description: bool,
}

impl From<Format> for Scalar {
    fn from(format: Format) -> Scalar {
        match format {
            Format::Bool => Scalar::Bool,
            Format::Integer => Scalar::Integer,
            Format::IntegerString => Scalar::IntegerString,
            Format::Octal => Scalar::Octal,
            Format::Flag => Scalar::Flag,
            Format::Quantity => Scalar::Quantity,
            Format::Base64 => Scalar::Base64,
            Format::Base64Text => Scalar::Base64Text,
            Format::Json => Scalar::Json,
            Format::Dynamic => Scalar::Dynamic,
            Format::Duration => Scalar::Duration,
            Format::TimeOfDay => Scalar::TimeOfDay,
            Format::Timestamp => Scalar::Timestamp,
            Format::Cidr => Scalar::Cidr,
            Format::Range => Scalar::Range,
        }
    }
}

impl Place {
    /// The API's fields that it names.
    pub fn properties(&self) -> &[Name] {
        match self {
            Place::Through(name) | Place::MirroredIn(name) => std::slice::from_ref(name),
            Place::Wraps(names) => names,
            _ => &[],
        }
    }
}
