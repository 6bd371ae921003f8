//! Each breaking rule, with a change that triggers it and a neighbouring one that does not.

use codegen::KubernetesModel;
use codegen::diff::{BreakingRule, SchemaDiff};

use crate::scratch::{SPEC, Scratch};

fn model(scratch: &Scratch, overrides: &str) -> KubernetesModel {
    scratch.overrides(&overrides.split("; ").collect::<Vec<_>>());
    scratch.project().model
}

fn broken(old: &KubernetesModel, new: &KubernetesModel) -> Vec<BreakingRule> {
    SchemaDiff::between(old, new).breaking.iter().map(|each| each.rule).collect()
}

/// Each row is a rule, then overrides: those before, those that break it, and those that break nothing.
macro_rules! rules {
    ($($name:ident: $rule:ident, $old:literal, $breaking:literal, $harmless:literal;)*) => {$(
        mod $name {
            use super::*;

            #[test]
            fn is_triggered() {
                let scratch = Scratch::widget();
                assert_eq!(broken(&model(&scratch, $old), &model(&scratch, $breaking)), [BreakingRule::$rule]);
            }

            #[test]
            fn is_not_triggered() {
                let scratch = Scratch::widget();
                assert_eq!(broken(&model(&scratch, $old), &model(&scratch, $harmless)), []);
            }
        }
    )*};
}

rules! {
    resource_removed: ResourceRemoved, "aliases: [kubernetes_a]", "aliases: [kubernetes_b]", "aliases: [kubernetes_a, kubernetes_b]";
    field_removed: FieldRemoved, "fields: {size: {exclude: x}}", "fields: {colour: {exclude: x}}", "";
    cross_field_rule: CrossFieldRuleAdded, "fields: {size: {exclude: x}}",
        "fields: {colour: {validate: {conflicts_with: [weight]}}}", "fields: {colour: {validate: {conflicts_with: [size]}}}";
    type_changed: TypeChanged, "", "fields: {tags: {collection: set}}", "fields: {motor: {collection: list}}";
    new_required: NewRequired, "fields: {size: {exclude: x}}", "fields: {size: {usage: required}}", "fields: {size: {usage: output}}";
    new_replacing_default: NewReplacingDefault, "fields: {size: {exclude: x}}",
        "fields: {size: {default: 1, change: replace}}", "fields: {size: {change: replace}}";
    optional_to_required: OptionalToRequired, "fields: {size: {usage: required}}",
        "fields: {size: {usage: required}, colour: {usage: required}}", "";
    became_read_only: BecameReadOnly, "fields: {size: {usage: output}}", "fields: {colour: {usage: output}}", "";
    no_longer_computed: NoLongerComputed, "fields: {size: {unset: computed}}", "", "fields: {size: {unset: assigned}}";
    default_changed: DefaultChanged, "fields: {size: {default: 1}}", "fields: {size: {default: 2}}", "fields: {size: {server_default: 1}}";
    minimum_grew: MinimumGrew, "fields: {motor: {usage: required}}", "fields: {parts: {usage: required}}", "";
    equivalence_lost: EquivalenceLost, "fields: {weight: {format: quantity}}", "",
        "fields: {weight: {format: quantity}, size: {zero: omitted}}";
    no_longer_in_place: NoLongerInPlace, "fields: {size: {change: replace_once_set}}", "fields: {size: {change: replace}}", "";
    stricter_range: StricterValidation, "fields: {size: {validate: {min: 1}}}",
        "fields: {size: {validate: {min: 2}}}", "fields: {size: {validate: {min: 0}}}";
    stricter_pattern: StricterValidation, "fields: {colour: {validate: {pattern: a, expects: a}}}",
        "fields: {colour: {validate: {pattern: b, expects: a}}}", "fields: {colour: {validate: {pattern: a, expects: b}}}";
    stored_form: StoredFormChanged, "fields: {weight: {exclude: x}}",
        "fields: {colour: {name: shade}, weight: {name: colour}}", "fields: {colour: {description: x}}";
    became_sensitive: BecameSensitive, "fields: {size: {sensitive: true}}", "fields: {colour: {sensitive: true}}", "";
    identity_changed: IdentityChanged, "identity_version: 1", "identity_version: 2", "identity_version: 1; timeouts: {create: 1m}";
    schema_version: SchemaVersionChanged, "", "schema_version: 1", "schema_version: 0; identity_version: 1";
    typing_tightened: TypingTightened, "typing: legacy", "typing: strict", "typing: legacy; hooks: [polish]";
}

/// Compares the widget with itself after its spec has `from` changed to `to`.
fn after_editing_the_spec(from: &str, to: &str) -> Vec<BreakingRule> {
    let scratch = Scratch::widget();
    let old = scratch.project().model;
    scratch.write(SPEC, &scratch.read(SPEC).replace(from, to));
    broken(&old, &scratch.project().model)
}

#[test]
fn a_new_scope_changes_the_id() {
    assert_eq!(after_editing_the_spec("v1/widgets", "v1/namespaces/{namespace}/widgets"), [BreakingRule::IdChanged]);
}

#[test]
fn a_new_plural_does_not_change_the_id() {
    assert_eq!(after_editing_the_spec("v1/widgets", "v1/widgetry"), []);
}

/// The widget with many motors, and with one.
fn motors() -> (KubernetesModel, KubernetesModel) {
    let scratch = Scratch::widget();
    let one = scratch.project().model;
    let items = serde_json::json!({ "$ref": "#/components/schemas/io.k8s.api.toys.v1.Part" });
    scratch.add_property(SPEC, "toys.v1.Widget", "motor", serde_json::json!({ "type": "array", "items": items }));
    (scratch.project().model, one)
}

#[test]
fn fewer_blocks_shrink_the_maximum() {
    let (many, one) = motors();
    assert_eq!(broken(&many, &one), [BreakingRule::MaximumShrank]);
}

#[test]
fn more_blocks_do_not_shrink_the_maximum() {
    let (many, one) = motors();
    assert_eq!(broken(&one, &many), []);
}
