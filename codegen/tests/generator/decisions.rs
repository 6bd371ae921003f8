//! What the generator takes from a spec's markers, and what it asks.

use serde_json::{Value as Json, json};

use crate::scratch::{OVERRIDE, SPEC, Scratch, WIDGET, assert_says, offers};

#[test]
fn an_undecided_field_fails_the_gate_until_one_of_the_lines_offered_is_written() {
    let cases = [
        ("weight", "How heavy. This field cannot be updated.", "the spec says \"This field cannot be updated.\""),
        ("weight", "How heavy. Required.", "the spec says \"Required.\""),
        ("adminPassword", "", "its name is that of a secret"),
        ("blob", "The robot's private key, in PEM.", "the spec says \"The robot's private key, in PEM.\""),
        ("count", "", "Terraform reserves the name `count`"),
    ];
    for (property, description, evidence) in cases {
        let scratch = Scratch::widget();
        scratch.add_property(SPEC, "toys.v1.Widget", property, json!({ "type": "string", "description": description }));
        scratch.passes(&[]);
        let said = scratch.fails(&["check"], &[&format!("toys.v1.Widget.{property} is undecided"), evidence]);
        let choices = offers(&said);
        assert!(choices.len() > 1, "{said}");
        for choice in choices.iter().filter(|choice| !choice.contains("format: json")) {
            scratch.write(OVERRIDE, &format!("{WIDGET}types:\n  toys.v1.Widget: {{fields: {{size: {{zero: kept}}}}}}"));
            scratch.paste(OVERRIDE, choice);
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
    add_to_gke(&scratch, "specs/google", &new);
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

/// Gives both of GKE's documents these properties, each by its type and its name.
pub fn add_to_gke(scratch: &Scratch, folder: &str, new: &[(&str, &str, Json)]) {
    for document in ["container.v1.json", "container.v1beta1.json"] {
        let mut spec: Json = scratch.json(&format!("specs/google/{document}"));
        for (name, key, schema) in new {
            spec["schemas"][name]["properties"][key] = schema.clone();
        }
        scratch.write(&format!("{folder}/{document}"), &spec.to_string());
    }
}

#[test]
fn a_new_gke_field_is_asked_about_if_it_is_called_a_secret_or_recreates_nodes() {
    let scratch = Scratch::with_gke();
    let text = |description: &str| json!({ "type": "string", "description": description });
    let new = [
        ("LinuxNodeConfig", "material", text("The private key of the node's identity.")),
        ("LinuxNodeConfig", "flavor", text("Which kernel. Changing this field recreates the nodes.")),
        ("LinuxNodeConfig", "clock", text("Which clock. All nodes in the pool will be recreated.")),
    ];
    add_to_gke(&scratch, "specs/google", &new);
    let said = scratch
        .fails(&["check"], &["material: {sensitive: true}", "flavor: {disruptive: true}", "clock: {disruptive: true}"]);
    for choice in offers(&said).into_iter().filter(|choice| !choice.contains("WHY")) {
        scratch.paste("specs/overrides/google/NodeConfig.yaml", choice);
    }
    assert!(scratch.project().google.iter().all(|product| product.model.undecided.is_empty()));
}

#[test]
fn a_field_is_asked_about_if_others_like_it_are_treated_specially() {
    let scratch = Scratch::widget();
    scratch.add_property(SPEC, "toys.v1.Widget", "defaultMode", json!({ "type": "integer" }));
    scratch.add_property(
        SPEC,
        "toys.v1.Part",
        "mode",
        json!({ "type": "integer", "description": "The permission bits." }),
    );
    scratch.overrides(&["fields: {defaultMode: {format: octal}}"]);
    scratch.fails(&["check"], &["toys.v1.Part.mode is undecided: it resembles toys.v1.Widget.defaultMode"]);
    scratch.fails(
        &["upgrade", "--accept"],
        &["## Answers written\n\n--- {types: {toys.v1.Part: {fields: {mode: {format: octal"],
    );
    let model = scratch.project().model;
    assert!(model.undecided.is_empty());
    assert_eq!(json!(model.block("toys.v1.Part").field("mode"))["shape"]["scalar"], "octal");

    scratch.write("specs/overrides/kubernetes/toys/Part.yaml", "types:\n  toys.v1.Part:\n    fields: {name: {change: replace}, count: {change: replace}, mode: {format: octal}}");
    scratch.fails(&["check"], &["toys.v1.Part.mode is undecided: a change to any of the fields beside it"]);
}

#[test]
fn a_specs_default_and_limits_are_followed() {
    let scratch = Scratch::widget();
    scratch.add_property(
        SPEC,
        "toys.v1.Widget",
        "size",
        json!({ "type": "integer", "default": 7, "minimum": 1, "maximum": 9 }),
    );
    scratch.add_property(SPEC, "toys.v1.Widget", "colour", json!({ "type": "string", "default": "" }));
    let model = scratch.project().model;
    let field = |name| json!(model.block("kubernetes_widget_v1").field(name));
    assert_eq!((&field("size")["unset"], &field("size")["default"]), (&json!("server_default"), &json!(7)));
    assert_eq!(field("size")["rules"], json!([{ "range": { "min": 1, "max": 9 } }]));
    assert_eq!(field("colour")["unset"], Json::Null);
}

#[test]
fn making_a_settable_field_an_output_takes_a_reason() {
    let scratch = Scratch::widget();
    scratch.overrides(&["fields: {size: {usage: output}}"]);
    let said = scratch.fails(&["check"], &["toys.v1.Widget.size is undecided: its override makes it an output"]);
    scratch.paste(OVERRIDE, offers(&said)[0]);
    assert!(scratch.project().model.undecided.is_empty());
    assert_says(&scratch.passes(&["missing-tests"]), &["| `kubernetes_widget_v1.size` | Read-only. It is so. |"]);
}

#[test]
fn a_gke_field_is_asked_about_if_its_update_recreates_nodes() {
    let scratch = Scratch::with_gke();
    let request =
        json!({ "type": "string", "description": "Which. Initiates an upgrade operation that migrates the nodes." });
    add_to_gke(
        &scratch,
        "specs/google",
        &[("NodeConfig", "gear", json!({ "type": "string" })), ("UpdateNodePoolRequest", "gear", request)],
    );
    scratch.fails(&["upgrade", "--accept"], &["container.NodeConfig.gear is undecided: its update's request says"]);
}
