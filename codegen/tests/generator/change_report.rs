//! `diff --base`.

use serde_json::{Value as Json, json};

use crate::scratch::{SPEC, Scratch, assert_says};

#[test]
fn a_new_field_is_reported_with_its_missing_test_and_a_release_note() {
    let scratch = Scratch::widget();
    scratch.commit();
    assert_says(&scratch.passes(&["diff", "--base", "HEAD"]), &["| kubernetes | 0 | 0 | 0 |"]);
    // What was untested before is not this change's business.
    scratch.fixture("");
    scratch.add_property(SPEC, "toys.v1.Part", "serialNumber", json!({ "type": "string" }));
    let said = scratch.passes(&["diff", "--base", "HEAD"]);
    let note = "```release-note:enhancement\n`kubernetes_widget_v1`: added `motor.serial_number`";
    assert_says(
        &said,
        &["| kubernetes | 1 | ", "### Breaking changes\n\nNone.", "    serial_number = # value needed", note],
    );
    assert!(!said.contains("colour"), "{said}");
}

#[test]
fn a_breaking_change_fails_in_either_format() {
    let scratch = Scratch::widget();
    scratch.commit();
    scratch.overrides(&["aliases: [kubernetes_widget]", "fields: {colour: {name: color}, size: {change: replace}}"]);
    let listed = [
        "### Added resources\n\n- `kubernetes_widget`",
        "### Removed fields\n\n- `kubernetes_widget_v1`: `colour`",
        "`size` (change)",
    ];
    scratch.fails(&["diff", "--base", "HEAD"], &listed);
    let report: Json =
        serde_json::from_str(&scratch.fails(&["diff", "--base", "HEAD", "--format", "json"], &[])).unwrap();
    let rules: Vec<_> = report["breaking"].as_array().unwrap().iter().map(|each| &each["rule"]).collect();
    assert_eq!(rules, ["resource-schema-field-removal-or-rename", "field-forcing-replacement"]);
}

#[test]
fn a_base_stays_text() {
    let scratch = Scratch::widget();
    scratch.commit();
    scratch.fails(&["diff", "--base=--output=stray"], &["--base must name a commit"]);
    assert!(!scratch.path("stray").exists());
}
