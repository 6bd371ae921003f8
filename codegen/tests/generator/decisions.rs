//! What the generator takes from a spec's markers, and what it asks.

use serde_json::{Value as Json, json};

use crate::scratch::{OVERRIDE, SPEC, Scratch, WIDGET};

#[test]
fn an_undecided_field_fails_the_gate_until_one_of_the_lines_offered_is_written() {
    let cases = [
        ("weight", "How heavy. This field cannot be updated.", "the spec says \"This field cannot be updated.\""),
        ("weight", "How heavy. Required.", "the spec says \"Required.\""),
        ("adminPassword", "", "its name is that of a secret"),
        ("count", "", "Terraform reserves the name `count`"),
    ];
    for (property, description, evidence) in cases {
        let scratch = Scratch::widget();
        scratch.add_property(SPEC, "toys.v1.Widget", property, json!({ "type": "string", "description": description }));
        scratch.passes(&[]);
        let said = scratch.fails(&["check"], &[&format!("toys.v1.Widget.{property} is undecided"), evidence]);
        let choices: Vec<_> = said.lines().filter(|line| line.contains(": {toys.v1.Widget: ")).collect();
        assert!(choices.len() > 1, "{said}");
        for choice in choices.iter().filter(|choice| !choice.contains("format: json")) {
            scratch.write(
                OVERRIDE,
                &format!("{WIDGET}{}", choice.trim().replace("WHY", "It is so.").replace("NAME", "own")),
            );
            assert_eq!(scratch.project().model.undecided.len(), 0, "{choice}");
        }
    }
}

#[test]
fn a_stored_kind_is_served_or_excluded_with_a_reason() {
    let scratch = Scratch::widget();
    scratch.write(OVERRIDE, "");
    scratch.passes(&[]);
    scratch
        .fails(&["check"], &["toys.v1.Widget is undecided", "resources: {kubernetes_widget_v1: {type: toys.v1.Widget"]);
    for reason in ["''", "TODO", "'todo: find out'", "n/a", "'-'"] {
        scratch.write(OVERRIDE, &format!("excluded_kinds: {{toys.v1.Widget: {reason}}}"));
        scratch.fails(&[], &["Widget.yaml:1: ", "needs a reason"]);
    }
    scratch.write(OVERRIDE, "excluded_kinds: {toys.v1.Widget: Only a controller makes them.}");
    scratch.passes(&[]);
    scratch.passes(&["check"]);
}

#[test]
fn googles_markers_are_followed_and_all_that_is_open_comes_in_one_pass() {
    let scratch = Scratch::with_gke();
    let text = |description: &str| json!({ "type": "string", "description": description });
    let new = [
        ("NodeNetworkConfig", "lane", text("Optional. Immutable. Which lane.")),
        ("NodeNetworkConfig", "seed", text("Input only. Where to start.")),
        ("NodeNetworkConfig", "proxyPassword", text("")),
        ("NodeNetworkConfig", "oldLane", json!({ "type": "string", "deprecated": true })),
        (
            "NodeNetworkConfig",
            "gear",
            text("Which.\n\nPossible enum values:\n - `\"Low\"` is slow. Deprecated: Use High."),
        ),
        ("NodeConfig", "turbo", text("")),
        ("ClusterUpdate", "desiredTurbo", text("")),
    ];
    for document in ["specs/google/container.v1.json", "specs/google/container.v1beta1.json"] {
        let mut spec: Json = scratch.json(document);
        for (name, key, schema) in &new {
            spec["schemas"][name]["properties"][key] = schema.clone();
        }
        scratch.write(document, &spec.to_string());
    }
    let open = [
        "container.NodeNetworkConfig.seed is undecided: the spec says \"Input only.\"",
        "container.NodeNetworkConfig.proxyPassword is undecided",
        "container.NodeConfig.turbo is undecided: nothing says what a change takes",
        "desiredTurbo of clusters.update is undecided: no route sends it",
    ];
    let said = scratch.fails(&["check"], &open);
    assert!(said.matches(" is undecided").count() == open.len(), "{said}");
    let project = scratch.project();
    let field = |block, name| json!(project.google[0].model.block(block).field(name).unwrap());
    assert_eq!(field("container.NodeNetworkConfig", "lane")["change"], "refuse");
    assert_eq!(field("container.NodeNetworkConfig", "seed")["input_only"], true);
    assert_eq!(field("container.NodeNetworkConfig", "old_lane")["deprecated"], "The API has deprecated it.");
    assert_eq!(field("container.NodeNetworkConfig", "gear")["deprecated"], Json::Null);
    assert_eq!(field("container.NodeConfig", "turbo")["change"], "refuse");
}

#[test]
fn an_update_in_place_needs_evidence_where_hashicorp_replaces() {
    const FILE: &str = "specs/overrides/google/replacements.yaml";
    let scratch = Scratch::with_gke();
    let listed = scratch.read(FILE);
    for (evidence, change, open) in [("", json!("refuse"), 1), ("enabled: A recording shows it.", Json::Null, 0)] {
        let entry = format!("  container.FastSocket: {{replaced: [enabled], evidence: {{{evidence}}}}}\n");
        scratch.write(FILE, &(listed.clone() + &entry));
        let project = scratch.project();
        let model = &project.google[0].model;
        assert_eq!(json!(model.block("container.FastSocket").field("enabled"))["change"], change);
        assert_eq!(model.undecided.len(), open);
    }
}
