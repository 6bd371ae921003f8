//! The changes that would break a configuration or a state that works today.

use keelson_model::kubernetes::Endpoint;
use keelson_model::{Block, Field, Resource, Rule, Shape};
use keelson_schema::{Change, Nesting, Scalar, Typing, Unset, Usage, Zero};
use serde::Serialize;

#[derive(Debug, PartialEq, Serialize)]
pub struct Breakage {
    pub rule: BreakingRule,
    pub resource: String,
    /// Empty if it concerns the whole resource.
    pub path: String,
    pub detail: String,
}

/// The first thirteen are those of magic-modules, under the same ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(into = "&str")]
pub enum BreakingRule {
    ResourceRemoved,
    FieldRemoved,
    CrossFieldRuleAdded,
    TypeChanged,
    NewRequired,
    NewReplacingDefault,
    OptionalToRequired,
    BecameReadOnly,
    NoLongerComputed,
    DefaultChanged,
    MinimumGrew,
    MaximumShrank,
    EquivalenceLost,
    NoLongerInPlace,
    StricterValidation,
    StoredFormChanged,
    BecameSensitive,
    IdChanged,
    IdentityChanged,
    SchemaVersionChanged,
    TypingTightened,
}

impl BreakingRule {
    pub fn id(self) -> &'static str {
        match self {
            Self::ResourceRemoved => "resource-map-resource-removal-or-rename",
            Self::FieldRemoved => "resource-schema-field-removal-or-rename",
            Self::CrossFieldRuleAdded => "resource-schema-field-addition-of-exactly-one-of",
            Self::TypeChanged => "field-changing-type",
            Self::NewRequired => "no-new-required",
            Self::NewReplacingDefault => "no-new-optional-default",
            Self::OptionalToRequired => "field-optional-to-required",
            Self::BecameReadOnly => "field-becoming-computed",
            Self::NoLongerComputed => "field-oc-to-c",
            Self::DefaultChanged => "field-changing-default-value",
            Self::MinimumGrew => "field-growing-min",
            Self::MaximumShrank => "field-shrinking-max",
            Self::EquivalenceLost => "field-removing-diff-suppress",
            Self::NoLongerInPlace => "field-forcing-replacement",
            Self::StricterValidation => "field-stricter-validation",
            Self::StoredFormChanged => "field-changing-stored-form",
            Self::BecameSensitive => "field-becoming-sensitive",
            Self::IdChanged => "resource-changing-id",
            Self::IdentityChanged => "resource-changing-identity",
            Self::SchemaVersionChanged => "resource-changing-schema-version",
            Self::TypingTightened => "resource-becoming-strict",
        }
    }
}

impl From<BreakingRule> for &str {
    fn from(rule: BreakingRule) -> Self {
        rule.id()
    }
}

type Breaks = Vec<(BreakingRule, String)>;

fn those_that_hold<const N: usize>(checks: [(bool, BreakingRule, &str); N]) -> Breaks {
    checks.into_iter().filter(|(holds, ..)| *holds).map(|(_, rule, detail)| (rule, detail.to_owned())).collect()
}

pub fn of_resource(old: &Resource<Endpoint>, new: &Resource<Endpoint>) -> Breaks {
    use BreakingRule::*;
    let id = |resource: &Resource<Endpoint>| {
        (
            resource.endpoint.as_ref().map(|endpoint| (endpoint.namespaced, endpoint.kind.clone())),
            resource.handler.clone(),
        )
    };
    let identity = |resource: &Resource<Endpoint>| {
        (
            resource.identity_version,
            id(resource),
            resource.endpoint.as_ref().map(|endpoint| endpoint.api_version.clone()),
        )
    };
    those_that_hold([
        (id(old) != id(new), IdChanged, "its id has another form, or names another kind"),
        (
            old.identity_version.is_some() && identity(old) != identity(new),
            IdentityChanged,
            "its identity is gone or different",
        ),
        (
            old.schema_version != new.schema_version,
            SchemaVersionChanged,
            &format!("its schema version goes from {} to {}", old.schema_version, new.schema_version),
        ),
        (
            (old.typing, new.typing) == (Typing::Legacy, Typing::Strict),
            TypingTightened,
            "its plans can no longer keep what the configuration lacks",
        ),
    ])
}

/// For a field that is new in a block that is not. What is inside a new block cannot break anyone.
pub fn of_new_field(field: &Field) -> Breaks {
    use BreakingRule::*;
    those_that_hold([
        (field.usage == Usage::Required, NewRequired, "the new field is required"),
        (
            field.default.is_some() && field.change != Change::InPlace,
            NewReplacingDefault,
            "the new field has a default, and a change to it forces replacement",
        ),
    ])
}

pub fn of_field(old: &Field, new: &Field, old_block: &Block) -> Breaks {
    use BreakingRule::*;
    let is_block = old.nested().is_some();
    let same_type = terraform_type(old) == terraform_type(new);
    let now_required = old.usage != Usage::Required && new.usage == Usage::Required;
    let is_settable = old.usage != Usage::Output && new.usage != Usage::Output;
    let (was_form, is_form) = (scalar(old), scalar(new));
    let lost_form = was_form != is_form && was_form.is_some_and(has_several_spellings);
    let lost_zero = strictness(new.zero) > strictness(old.zero);
    // A conflict with a field that did not exist rules out nothing that was valid.
    let is_new_cross_rule = |rule: &&Rule| match rule {
        Rule::ConflictsWith(other) => {
            old_block.field(other).is_some_and(|other| !other.rules.contains(&Rule::ConflictsWith(old.name.clone())))
        }
        Rule::Requires(other) => old_block.field(other).is_none_or(|other| other.usage != Usage::Required),
        _ => false,
    };
    let mut added_rules = new.rules.iter().filter(|rule| !old.rules.contains(rule));
    let default = |field: &Field| {
        field
            .default
            .as_ref()
            .filter(|_| field.unset != Unset::Inherited)
            .map_or("none".to_owned(), ToString::to_string)
    };
    let is_filled = |field: &Field| {
        field.unset.is_computed() || matches!(field.unset, Unset::Shared | Unset::Implied | Unset::Inherited)
    };
    those_that_hold([
        (
            added_rules.clone().any(|rule| is_new_cross_rule(&rule)),
            CrossFieldRuleAdded,
            "it now needs, or conflicts with, another field",
        ),
        (!same_type, TypeChanged, &format!("its type goes from {} to {}", terraform_type(old), terraform_type(new))),
        (now_required && !is_block, OptionalToRequired, "it is now required"),
        (old.usage != Usage::Output && new.usage == Usage::Output, BecameReadOnly, "it can no longer be set"),
        (
            is_settable
                && (is_filled(old) && !is_filled(new) || old.unset == Unset::Assigned && new.unset != Unset::Assigned)
                && old.default.is_none(),
            NoLongerComputed,
            "if unset, it no longer keeps the server's value",
        ),
        (
            default(old) != default(new),
            DefaultChanged,
            &format!("its default goes from {} to {}", default(old), default(new)),
        ),
        (now_required && is_block, MinimumGrew, "at least one such block is now needed"),
        (same_type && is_unbounded(old) && !is_unbounded(new), MaximumShrank, "at most one such block is now allowed"),
        (
            same_type && (lost_form || lost_zero || (old.key_filter.is_some() && new.key_filter.is_none())),
            EquivalenceLost,
            "values that planned as equal now differ",
        ),
        (
            is_settable && severity(new.change) > severity(old.change),
            NoLongerInPlace,
            "a change to it now forces replacement, or is refused",
        ),
        (
            added_rules.any(|rule| is_stricter(rule, &old.rules))
                || (same_type && was_form != is_form && is_form.is_some_and(is_checked)),
            StricterValidation,
            "some values that were valid are now refused",
        ),
        (
            same_type
                && (old.wire != new.wire
                    || (was_form != is_form && [was_form, is_form].iter().flatten().any(|form| is_converted(*form)))),
            StoredFormChanged,
            "the same configuration now means something else to the API",
        ),
        (
            (new.sensitive && !old.sensitive) || (new.write_only && !old.write_only),
            BecameSensitive,
            "outputs that refer to it are now refused",
        ),
    ])
}

fn scalar(field: &Field) -> Option<Scalar> {
    match field.shape {
        Shape::Scalar(scalar) | Shape::List(scalar) | Shape::Set(scalar) | Shape::Map(scalar) => Some(scalar),
        Shape::Nested(_) => None,
    }
}

fn terraform_type(field: &Field) -> String {
    let element = match scalar(field) {
        None if field.nested().is_some_and(|nested| nested.is_attribute) => "object",
        None => "block",
        Some(Scalar::Bool) => "bool",
        Some(Scalar::Dynamic) => "dynamic",
        Some(Scalar::Integer | Scalar::Int64 | Scalar::Number) => "number",
        Some(_) => "string",
    };
    let collection = match &field.shape {
        Shape::Scalar(_) => return element.to_owned(),
        Shape::Nested(nested) if nested.nesting == Nesting::Single => return element.to_owned(),
        Shape::Nested(nested) if nested.nesting == Nesting::Set => "set",
        Shape::Nested(_) | Shape::List(_) => "list",
        Shape::Set(_) => "set",
        Shape::Map(_) => "map",
    };
    format!("{collection}({element})")
}

fn is_unbounded(field: &Field) -> bool {
    field.nested().is_some_and(|nested| nested.nesting.is_repeated())
}

fn has_several_spellings(scalar: Scalar) -> bool {
    matches!(scalar, Scalar::Quantity | Scalar::Amount | Scalar::Octal | Scalar::Json | Scalar::Base64)
}

fn is_checked(scalar: Scalar) -> bool {
    !matches!(scalar, Scalar::String | Scalar::Base64Text | Scalar::IntOrString | Scalar::Number)
}

fn is_converted(scalar: Scalar) -> bool {
    matches!(scalar, Scalar::Octal | Scalar::Base64Text | Scalar::Json)
}

/// How many differences between a zero and null show in a plan.
fn strictness(zero: Zero) -> u8 {
    match zero {
        Zero::Unset => 0,
        Zero::Omitted => 1,
        Zero::Kept => 2,
    }
}

fn severity(change: Change) -> u8 {
    match change {
        Change::InPlace => 0,
        Change::RefuseRemoval
        | Change::ReplaceRemoval
        | Change::ReplaceOnceSet
        | Change::ReplaceIfImmutable
        | Change::ReplaceMembers => 1,
        Change::Replace => 2,
        Change::Refuse => 3,
    }
}

fn is_stricter(rule: &Rule, old: &[Rule]) -> bool {
    match rule {
        Rule::Pattern { regex, .. } => {
            !old.iter().any(|was| matches!(was, Rule::Pattern { regex: same, .. } if same == regex))
        }
        Rule::Range { min, max } => {
            !old.iter().any(|was| matches!(was, Rule::Range { min: low, max: high } if min <= low && high <= max))
        }
        Rule::OneOf(allowed) => {
            !old.iter().any(|was| matches!(was, Rule::OneOf(was) if was.iter().all(|value| allowed.contains(value))))
        }
        Rule::Bound(_) | Rule::Refused(_) | Rule::AtMost(_) | Rule::Needed | Rule::Clash { .. } => !old.contains(rule),
        // An unknown value is only a warning.
        Rule::KnownValues(_) | Rule::KnownKeys(_) | Rule::ConflictsWith(_) | Rule::Requires(_) => false,
    }
}
