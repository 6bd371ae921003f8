//! The tables that the generator emits and the walkers read. `docs/overrides.md` gives the
//! override that sets each property.

pub(crate) mod layout;
mod placeholder;
mod policy;
mod rule;
mod shape;
mod wire;

use serde::{Deserialize, Serialize};

pub use self::policy::{Change, KeyFilter, Removal, Unset, Usage, Zero};
pub use self::rule::{Bound, Clash, Condition, Literal, Rule, ServerValue};
pub use self::shape::{Nested, Nesting, Scalar, Shape};
pub use self::wire::{MAP_KEY, Wire, drop_nested_outputs};
use crate::Value;

/// A resource's schema.
#[derive(Debug)]
pub struct Resource {
    pub block: &'static Block,
    pub schema_version: i64,
    pub typing: Typing,
    /// Type names that it has had.
    pub former_names: &'static [&'static str],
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

    /// Finds the field behind a key of the API's object.
    pub fn field_at(&self, key: &str) -> Option<&'static Field> {
        self.fields.iter().find_map(|field| match (field.wire, field.shape) {
            (Wire::Inline, Shape::Nested(nested)) => nested.block.field_at(key),
            (Wire::Key(own) | Wire::Keyed(own), _) => (own == key).then_some(field),
            _ => None,
        })
    }
}

/// One attribute or nested block, and all that the walkers know about it.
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
    /// Which values a generated configuration takes for the server's choice, if [`Unset`] alone does not say.
    pub server_value: Option<ServerValue>,
    pub zero: Zero,
    /// The value that the server leaves out of its answers, where that is not the same as no value.
    pub omitted_as: Option<Literal>,
    pub change: Change,
    /// A change in place restarts what runs on the object.
    pub disruptive: bool,
    pub removal: Removal,
    /// How to turn off what [`Removal::Keep`] keeps, where no value does.
    pub way_off: Option<&'static str>,
    /// HashiCorp's provider reads the field only beside one of these siblings. Without one, what was never configured stays.
    pub seen_beside: &'static [&'static str],
    /// The siblings that the API does not hold together with this field.
    pub displaced_by: &'static [&'static str],
    /// The starts of the keys that the server adds to this map. They stay whatever is configured.
    pub reserved_keys: &'static [&'static str],
    /// A generated configuration leaves the field out: it moves by itself, or another field says the same.
    pub ungenerated: bool,
    pub sensitive: bool,
    pub write_only: bool,
    /// An output that every write changes.
    pub volatile: bool,
    /// Changing the field makes the server fill in computed fields that were empty.
    pub recomputes: bool,
    /// An output that such a change fills in.
    pub refilled: bool,
    /// An output that a configuration may set, to no effect, because the schema of HashiCorp's provider allows that.
    pub tolerated: bool,
    /// No Kubernetes release before this minor version has the field. 0 if none is known to lack it.
    pub since: u32,
    /// No release from this minor version on has the field. 0 if the newest does.
    pub removed_in: u32,
    /// The server gives the whole value one owner.
    pub atomic: bool,
    /// Only a create reads the field. Whatever the server shows later says nothing about the configuration.
    pub input_only: bool,
    /// Admission rewrites the field by custom, so what it stores in the place of our value is no drift.
    pub rewritten: bool,
    /// A block or map that the state has even if it is not configured, because modules index it.
    pub stand_in: bool,
    /// The object's controller may write the value back in another spelling, as of a duration.
    pub respelt: bool,
    /// The names under which a state may have this block of a custom resource.
    pub former_names: &'static [&'static str],
    pub key_filter: Option<KeyFilter>,
    /// An older API name, from which the server would refill this field.
    pub alias: Option<&'static str>,
    pub only_when: Option<Condition>,
    /// The warning that validation gives. The schema does not flag the field, since Terraform would warn at every use
    /// of the whole object.
    pub deprecated: Option<&'static str>,
    pub rules: &'static [Rule],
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
            server_value: None,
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
            seen_beside: &[],
            displaced_by: &[],
            reserved_keys: &[],
            ungenerated: false,
            input_only: false,
            rewritten: false,
            stand_in: false,
            respelt: false,
            former_names: &[],
            within: &[],
            key_filter: None,
            alias: None,
            only_when: None,
            deprecated: None,
            rules: &[],
        }
    }

    /// Tells whether the provider may fill the field in when the configuration does not.
    pub fn is_computed(&self) -> bool {
        self.usage == Usage::Output || self.unset.is_computed()
    }

    pub fn default_value(&self) -> Value {
        self.default.map(Value::from).unwrap_or_default()
    }

    /// Gives the value of a field that is not there. Terraform has no null list of blocks.
    pub fn absent(&self) -> Value {
        match self.shape {
            Shape::Nested(nested) if !nested.is_attribute => nested.wrap(Vec::new()),
            _ => Value::Null,
        }
    }

    pub(crate) fn is_default(&self, value: &Value) -> bool {
        self.default.is_some() && self.shape.equivalent(&self.default_value(), value)
    }

    /// Tells whether the server picks a value that cannot be told in advance.
    pub(crate) fn is_server_filled(&self) -> bool {
        matches!(self.unset, Unset::Computed | Unset::Assigned | Unset::Standing)
    }

    /// Tells whether no update can change the field.
    pub(crate) fn is_fixed(&self) -> bool {
        matches!(self.change, Change::Replace | Change::Refuse)
    }

    /// Tells whether the field must make way for a sibling that its block gains from `prior` to `wanted`.
    pub(crate) fn is_displaced(&self, prior: &Value, wanted: &Value) -> bool {
        let is_gained = |name: &&str| {
            let value = wanted.get(name);
            prior.get(name).is_null_or_zero() && !value.is_null_or_zero() && *value != Value::Unknown
        };
        self.displaced_by.iter().any(is_gained) && wanted.get(self.name).is_null_or_zero()
    }

    /// Tells whether the API takes this field, given the rest of its block.
    pub(crate) fn applies(&self, object: &Value) -> bool {
        self.only_when.is_none_or(|condition| {
            let value = object.get(condition.field).as_str();
            value.is_some_and(|value| condition.one_of.contains(&value))
        })
    }
}
