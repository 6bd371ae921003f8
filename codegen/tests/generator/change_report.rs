//! `diff`.

use serde_json::{Value as Json, json};

use crate::scratch::{SPEC, Scratch, assert_says};

const WAIVERS: &str = "specs/waivers.yaml";

#[test]
fn a_change_to_a_shared_type_is_reported_once_with_its_values() {
    let scratch = Scratch::widget();
    scratch.add_property(
        SPEC,
        "toys.v1.Part",
        "name",
        json!({ "type": "string", "enum": ["Equal"], "description": "Old." }),
    );
    scratch.passes(&[]);
    scratch.commit();
    // What was untested before is not this change's business.
    scratch.fixture("");
    scratch.add_property(
        SPEC,
        "toys.v1.Part",
        "name",
        json!({ "type": "string", "enum": ["Equal", "Gt", "Lt"], "description": "New." }),
    );
    scratch.add_property(SPEC, "toys.v1.Part", "serialNumber", json!({ "type": "string" }));
    scratch.overrides(&["fields: {size: {untestable: It needs a ruler.}}"]);
    let said = scratch.passes(&["diff", "--base", "HEAD"]);
    let lines = [
        "- `toys.v1.Part.serial_number`",
        "- toys.v1.Part.name: rules.known_values gains Gt, Lt",
        "- `toys.v1.Widget.size: untestable`: It needs a ruler.",
        "serial_number = # value needed",
        "Descriptions that changed: 1.",
    ];
    assert!(lines.iter().all(|line| said.matches(line).count() == 1) && !said.contains("colour"), "{said}");
}

#[test]
fn a_change_since_the_release_passes_with_a_reason_and_only_then() {
    let scratch = Scratch::widget();
    scratch.commit();
    scratch.passes(&["release", "HEAD"]);
    std::fs::remove_dir_all(scratch.path(".git")).unwrap();
    assert!(!scratch.passes(&["diff"]).contains("Descriptions"));
    scratch.overrides(&["fields: {size: {change: replace}}"]);
    let said = scratch.fails(&["diff"], &["kubernetes_widget_v1.size: change goes from (default) to replace"]);
    let report: Json = serde_json::from_str(&scratch.fails(&["diff", "--format", "json"], &[])).unwrap();
    assert_eq!(report["unexplained"][0]["after"], "replace");

    let waiver = said.split("```").nth(1).unwrap().trim_start_matches("yaml");
    scratch.write(WAIVERS, waiver);
    scratch.fails(&["diff"], &["needs a reason"]);
    scratch.write(WAIVERS, &waiver.replace("WHY", "The server refuses the update."));
    assert_says(&scratch.passes(&["diff"]), &["The server refuses the update. (1)"]);
    scratch.overrides(&["fields: {size: {change: refuse}}"]);
    scratch.fails(&["diff"], &["to refuse", "Waivers to remove"]);
}

#[test]
fn a_base_stays_text() {
    let scratch = Scratch::widget();
    scratch.commit();
    scratch.fails(&["diff", "--base=--output=stray"], &["--base must name a commit"]);
    assert!(!scratch.path("stray").exists());
}
