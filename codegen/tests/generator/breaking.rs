//! Which changes need a waiver, each beside one that does not.

use codegen::diff::changes;
use serde_json::{Value as Json, json};

use crate::scratch::{SPEC, Scratch};

fn snapshot(scratch: &Scratch, overrides: &str) -> Json {
    scratch.overrides(&overrides.split("; ").collect::<Vec<_>>());
    serde_json::to_value(scratch.project().model).unwrap()
}

/// The properties whose change is not known to be safe.
fn unsafe_properties(old: &Json, new: &Json) -> Vec<String> {
    changes(old, new).into_iter().filter(|change| !change.is_safe()).map(|change| change.property).collect()
}

/// A property, and overrides: those before, those that change it unsafely, and those that are safe.
const ROWS: [[&str; 4]; 22] = [
    ["exists", "aliases: [kubernetes_a]", "aliases: [kubernetes_b]", "aliases: [kubernetes_a, kubernetes_b]"],
    ["exists", "fields: {size: {exclude: old}}", "fields: {colour: {exclude: old}}", ""],
    [
        "rules.conflicts_with",
        "",
        "fields: {colour: {validate: {conflicts_with: [weight]}}}",
        "fields: {colour: {deprecated: old}}",
    ],
    ["shape.set", "", "fields: {tags: {collection: set}}", "fields: {tags: {description: new}}"],
    ["usage", "fields: {size: {exclude: old}}", "fields: {size: {usage: required}}", "fields: {size: {usage: output}}"],
    [
        "unset",
        "fields: {size: {exclude: old}}",
        "fields: {size: {unset: {sends: 1}}}",
        "fields: {size: {change: replace}}",
    ],
    ["usage", "fields: {size: {usage: required}}", "fields: {size: {usage: output}}", ""],
    ["unset", "fields: {size: {unset: computed}}", "", "fields: {size: {unset: computed, disruptive: true}}"],
    ["disruptive", "fields: {size: {disruptive: true}}", "", "fields: {size: {disruptive: true, ungenerated: true}}"],
    [
        "default",
        "fields: {size: {unset: {sends: 1}}}",
        "fields: {size: {unset: {sends: 2}}}",
        "fields: {size: {unset: {sends: 1}}}",
    ],
    ["shape.scalar", "fields: {weight: {format: quantity}}", "", "fields: {weight: {format: quantity}}"],
    [
        "change",
        "fields: {size: {change: refuse}}",
        "fields: {size: {change: replace}}",
        "fields: {size: {change: refuse}}",
    ],
    [
        "rules.range",
        "fields: {size: {validate: {min: 1}}}",
        "fields: {size: {validate: {min: 2}}}",
        "fields: {size: {validate: {min: 0}}}",
    ],
    [
        "rules.pattern",
        "fields: {colour: {validate: {pattern: a, expects: a}}}",
        "fields: {colour: {validate: {pattern: b, expects: a}}}",
        "fields: {colour: {validate: {pattern: a, expects: b}}}",
    ],
    ["wire.key", "fields: {weight: {exclude: old}}", "fields: {colour: {name: shade}, weight: {name: colour}}", ""],
    ["sensitive", "fields: {size: {sensitive: true}}", "", "fields: {size: {sensitive: true}}"],
    ["shape.nested.keys", "", "fields: {parts: {keys: [name]}}", "identity_version: 1"],
    ["input_only", "", "fields: {size: {sent: on_create}}", "timeouts: {create: 1m}"],
    ["only_when.field", "", "fields: {size: {only_when: {field: colour, one_of: [red]}}}", ""],
    ["hooks", "hooks: [polish]", "", "hooks: [polish]"],
    ["identity_version", "identity_version: 1", "identity_version: 2", "identity_version: 1"],
    [
        "write_only",
        "attributes: {pin: {description: a, write_only: true, hook: pin}}",
        "attributes: {pin: {description: a, hook: pin}}",
        "attributes: {pin: {description: b, write_only: true, hook: pin}}",
    ],
];

#[test]
fn a_change_of_behaviour_needs_a_waiver_and_a_safe_one_does_not() {
    let scratch = Scratch::widget();
    for [property, overrides @ ..] in ROWS {
        let [old, dangerous, harmless] = overrides.map(|each| snapshot(&scratch, each));
        let found = unsafe_properties(&old, &dangerous);
        assert!(found.iter().any(|each| each == property), "{overrides:?} gives {found:?}");
        assert_eq!(unsafe_properties(&old, &harmless), [""; 0], "{overrides:?}");
    }
}

#[test]
fn a_new_scope_needs_a_waiver() {
    let scratch = Scratch::widget();
    let old = snapshot(&scratch, "");
    scratch.edit(SPEC, "v1/widgets", "v1/namespaces/{namespace}/widgets");
    assert_eq!(unsafe_properties(&old, &snapshot(&scratch, "")), ["endpoint.namespaced"]);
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
