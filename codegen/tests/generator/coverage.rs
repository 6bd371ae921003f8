//! What the missing-test report counts.

use crate::scratch::{EVERYTHING, FIXTURE, Scratch, assert_says};

fn missing(scratch: &Scratch) -> Vec<String> {
    scratch.project().report().resources.remove(0).missing
}

#[test]
fn dynamic_blocks_count_and_a_shared_type_counts_once() {
    let scratch = Scratch::widget();
    scratch.fixture("dynamic \"part\" {\nfor_each = [1]\ncontent {\nname = 1\ncount = 1\n}\n}");
    assert_eq!(missing(&scratch), ["api_version", "colour", "motor", "size", "tags", "weight"]);
}

#[test]
fn comments_data_sources_strings_and_null_do_not_count() {
    let scratch = Scratch::widget();
    scratch
        .fixture("# colour = 1\n/*\nmotor {}\n*/\nsize = (null)\ntags = null\nweight = <<EOT\npart { name = 1 }\nEOT");
    scratch.write("tests/fixtures/widget/update.tf", "data \"kubernetes_widget_v1\" \"x\" {\ncolour = 1\n}\n");
    assert_eq!(
        missing(&scratch),
        ["api_version", "colour", "motor", "motor.count", "motor.name", "part", "size", "tags", "weight"]
    );
}

#[test]
fn a_mention_that_proves_nothing_does_not_count() {
    let scratch = Scratch::widget();
    scratch.overrides(&["fields: {size: {unset: {server_default: 7}}}"]);
    for size in ["7", "\"7\"", "true ? null : 1", "local.nothing"] {
        scratch.fixture(&EVERYTHING.replace("size = 1", &format!("size = {size}")));
        for step in [FIXTURE, crate::scratch::UPDATE] {
            scratch.write(step, &(scratch.read(step) + "locals { nothing = null }"));
        }
        assert_eq!(missing(&scratch), ["size"], "{size}");
    }
    scratch.fixture(
        &EVERYTHING.replace("part { count = 1 }", "dynamic \"part\" {\nfor_each = []\ncontent { count = 1 }\n}"),
    );
    assert_eq!(missing(&scratch), ["motor.count", "part"]);
    for none in ["count = 0", "count = false ? 3 : 0", "for_each = {}", "for_each = toset([])"] {
        scratch.fixture(&format!("{none}\n{EVERYTHING}"));
        assert_eq!(missing(&scratch).len(), 9, "{none}");
    }
}

#[test]
fn a_field_that_can_change_must_be_changed() {
    let scratch = Scratch::widget();
    scratch.overrides(&["fields: {size: {change: replace}, motor: {change: replace}}"]);
    scratch.steps(EVERYTHING, &EVERYTHING.replace("colour = 1", "colour = 2").replace("weight = 1", ""));
    assert_eq!(missing(&scratch), ["part.count", "part.name", "tags"]);
    scratch.fails(&["check"], &["tags = # change needed in update.tf"]);
}

#[test]
fn a_fixture_that_does_not_parse_is_an_error_with_its_line() {
    let scratch = Scratch::widget();
    scratch.fixture("colour = 1\nsize = = 2");
    scratch.fails(&["missing-tests"], &[&format!("{FIXTURE}:3: ")]);
}

#[test]
fn a_fixture_that_would_never_be_run_is_an_error() {
    let scratch = Scratch::widget();
    scratch.write("tests/fixtures/widget/extra.tf", "");
    scratch.fails(&["check"], &["tests/fixtures/widget/extra.tf would never be run"]);
}

#[test]
fn one_resource_can_be_asked_for() {
    let scratch = Scratch::widget();
    scratch.fixture("colour = 1\nsize = 1");
    let said = scratch.passes(&["missing-tests", "kubernetes_widget_v1"]);
    assert_says(&said, &["Tests: 1. Covered: 2 of 9 fields (22.2%).", "  tags = # value needed\n"]);
    scratch.fails(&["missing-tests", "kubernetes_wigdet_v1"], &["did you mean `kubernetes_widget_v1`?"]);
}
