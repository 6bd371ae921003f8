//! Which changes need a waiver, each beside one that does not.

use codegen::diff::changes;
use serde_json::{Value as Json, json};

use crate::cases::cases;
use crate::scratch::{SPEC, Scratch};

fn snapshot(scratch: &Scratch, overrides: &str) -> Json {
    scratch.overrides(&overrides.split("; ").collect::<Vec<_>>());
    let hooks: Vec<_> = ["polish", "pin"].into_iter().filter(|hook| overrides.contains(hook)).collect();
    scratch.provider_code(&format!("hooks: {hooks:?}"));
    serde_json::to_value(scratch.project().model).unwrap()
}

/// The properties whose change is not known to be safe.
fn unsafe_properties(old: &Json, new: &Json) -> Vec<String> {
    changes(old, new).into_iter().filter(|change| !change.is_safe()).map(|change| change.property).collect()
}

/// From the overrides `old`, going to `dangerous` must need a waiver for `property`, and going to `harmless` none.
fn needs_a_waiver(property: &str, old: &str, dangerous: &str, harmless: &str) {
    let scratch = Scratch::widget();
    let old = snapshot(&scratch, old);
    let dangerous = snapshot(&scratch, dangerous);
    let harmless = snapshot(&scratch, harmless);
    let found = unsafe_properties(&old, &dangerous);
    assert!(found.iter().any(|each| each == property), "{found:?}");
    assert_eq!(unsafe_properties(&old, &harmless), [""; 0]);
}

cases!(a_waiver_is_needed, needs_a_waiver, {
    lost_alias: (
        "exists",
        "aliases: [kubernetes_a]",
        "aliases: [kubernetes_b]",
        "aliases: [kubernetes_a, kubernetes_b]",
    ),
    lost_field: ("exists", "fields: {size: {exclude: old}}", "fields: {colour: {exclude: old}}", ""),
    new_conflict: (
        "rules.conflicts_with",
        "",
        "fields: {colour: {validate: {conflicts_with: [weight]}}}",
        "fields: {colour: {deprecated: old}}",
    ),
    list_to_set: ("shape.set", "", "fields: {tags: {collection: set}}", "fields: {tags: {description: new}}"),
    new_required_field: (
        "usage",
        "fields: {size: {exclude: old}}",
        "fields: {size: {usage: required}}",
        "fields: {size: {usage: output}}",
    ),
    new_field_that_is_sent: (
        "unset",
        "fields: {size: {exclude: old}}",
        "fields: {size: {unset: {sends: 1}}}",
        "fields: {size: {change: replace}}",
    ),
    input_to_output: ("usage", "fields: {size: {usage: required}}", "fields: {size: {usage: output}}", ""),
    no_longer_computed: (
        "unset",
        "fields: {size: {unset: computed}}",
        "",
        "fields: {size: {unset: computed, disruptive: true}}",
    ),
    no_longer_disruptive: (
        "disruptive",
        "fields: {size: {disruptive: true}}",
        "",
        "fields: {size: {disruptive: true, ungenerated: true}}",
    ),
    other_default: (
        "default",
        "fields: {size: {unset: {sends: 1}}}",
        "fields: {size: {unset: {sends: 2}}}",
        "fields: {size: {unset: {sends: 1}}}",
    ),
    other_format: ("shape.scalar", "fields: {weight: {format: quantity}}", "", "fields: {weight: {format: quantity}}"),
    refusal_to_replacement: (
        "change",
        "fields: {size: {change: refuse}}",
        "fields: {size: {change: replace}}",
        "fields: {size: {change: refuse}}",
    ),
    narrower_range: (
        "rules.range",
        "fields: {size: {validate: {min: 1}}}",
        "fields: {size: {validate: {min: 2}}}",
        "fields: {size: {validate: {min: 0}}}",
    ),
    other_pattern: (
        "rules.pattern",
        "fields: {colour: {validate: {pattern: a, expects: a}}}",
        "fields: {colour: {validate: {pattern: b, expects: a}}}",
        "fields: {colour: {validate: {pattern: a, expects: b}}}",
    ),
    swapped_name: (
        "wire.key",
        "fields: {weight: {exclude: old}}",
        "fields: {colour: {name: shade}, weight: {name: colour}}",
        "",
    ),
    no_longer_sensitive: ("sensitive", "fields: {size: {sensitive: true}}", "", "fields: {size: {sensitive: true}}"),
    other_list_keys: ("shape.nested.keys", "", "fields: {parts: {keys: [name]}}", "identity_version: 1"),
    no_longer_read_back: ("input_only", "", "fields: {size: {sent: on_create}}", "timeouts: {create: 1m}"),
    new_condition: ("only_when.field", "", "fields: {size: {only_when: {field: colour, one_of: [red]}}}", ""),
    misspelt_former_name: (
        "renamed_from, a name that it never had,",
        "",
        "fields: {size: {renamed_from: [sise]}}",
        "",
    ),
    lost_hook: ("hooks", "hooks: [polish]", "", "hooks: [polish]"),
    other_identity_version: ("identity_version", "identity_version: 1", "identity_version: 2", "identity_version: 1"),
    no_longer_write_only: (
        "write_only",
        "attributes: {pin: {description: a, write_only: true, hook: pin}}",
        "attributes: {pin: {description: a, hook: pin}}",
        "attributes: {pin: {description: b, write_only: true, hook: pin}}",
    ),
});

#[test]
fn a_new_scope_needs_a_waiver() {
    let scratch = Scratch::widget();
    let old = snapshot(&scratch, "");
    scratch.edit(SPEC, "v1/widgets", "v1/namespaces/{namespace}/widgets");
    assert_eq!(unsafe_properties(&old, &snapshot(&scratch, "")), ["namespaced", "endpoint.namespaced"]);
}

#[test]
fn a_property_that_nobody_has_thought_of_needs_a_waiver() {
    let old = snapshot(&Scratch::widget(), "");
    for place in ["", "/resources/0", "/blocks/toys.v1.Part", "/blocks/toys.v1.Part/fields/0"] {
        let mut new = old.clone();
        new.pointer_mut(place).unwrap()["novelty"] = json!(true);
        assert_eq!(unsafe_properties(&old, &new), ["novelty"], "{place}");
    }
}

#[test]
fn each_dangerous_edit_to_gke_fails_the_report() {
    const CLUSTER: &str = "specs/overrides/google/Cluster.yaml";
    const NETWORK: &str = "specs/overrides/google/ClusterNetwork.yaml";
    let scratch = Scratch::with_gke();
    scratch.commit();
    scratch.edit(NETWORK, "&at_create {change: refuse", "&at_create {change: replace");
    scratch.edit(
        CLUSTER,
        " equality: link, place: {read_from: networkConfig.network}",
        " place: {read_from: networkConfig.network}",
    );
    scratch.edit(NETWORK, "{hook: private_endpoint, ", "{");
    scratch.edit("specs/overrides/google/code.yaml", "    - private_endpoint\n", "");
    let routes = scratch.read("specs/overrides/google/ClusterUpdates.yaml");
    let mut lines: Vec<_> = routes.lines().collect();
    let first =
        lines.windows(3).position(|three| three.iter().all(|line| line.starts_with("      - send: {"))).unwrap();
    lines.swap(first, first + 1);
    scratch.write("specs/overrides/google/ClusterUpdates.yaml", &lines.join("\n"));
    let lines = [
        "allow_route_overlap: change goes from refuse to replace",
        "Cluster.network: spelling goes from link to (default)",
        "enable_private_endpoint: hook goes from private_endpoint to (default)",
        ": runs_after goes from",
    ];
    scratch.fails(&["diff", "--base", "HEAD"], &lines);
}
