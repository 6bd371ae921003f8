//! Each cause for which `check` fails.

use serde_json::json;

use crate::scratch::{EVERYTHING, FIXTURE, OVERRIDE, SPEC, Scratch, assert_says};

#[test]
fn stale_code_reports_and_docs_fail() {
    let scratch = Scratch::widget();
    for name in
        ["generated/src/kubernetes/widget_v1.rs", "generated/reports/missing-tests.md", "docs/resources/widget_v1.md"]
    {
        scratch.write(name, &(scratch.read(name) + "edited"));
        scratch.fails(&["check"], &[&format!("{name} is stale. Run `cargo run -p codegen`.")]);
        assert_says(&scratch.passes(&[]), &["Files changed: 1"]);
        scratch.passes(&["check"]);
    }
}

#[test]
fn an_orphan_fails() {
    let scratch = Scratch::widget();
    scratch.write("generated/src/kubernetes/gone.rs", "");
    scratch.fails(&["check"], &["generated/src/kubernetes/gone.rs is orphaned"]);
    scratch.passes(&[]);
    scratch.passes(&["check"]);
}

#[test]
fn a_field_that_is_neither_mapped_nor_excluded_fails() {
    let scratch = Scratch::widget();
    scratch.add_property(
        SPEC,
        "toys.v1.Widget",
        "twin",
        json!({ "$ref": "#/components/schemas/io.k8s.api.toys.v1.Widget" }),
    );
    scratch.passes(&[]);
    scratch.fails(&["check"], &["toys.v1.Widget.twin is undecided: it is neither mapped nor excluded"]);
    scratch.overrides(&["fields: {twin: {exclude: It has no end.}}"]);
    scratch.passes(&[]);
    scratch.passes(&["check"]);
}

#[test]
fn a_field_without_a_test_fails() {
    let scratch = Scratch::widget();
    scratch.fixture(&EVERYTHING.replace("name = 1", ""));
    scratch.passes(&[]);
    let skeleton = "resource \"kubernetes_widget_v1\" \"primary\" {\n  motor {\n    name = # value needed\n  }\n}";
    scratch.fails(&["check"], &[skeleton]);
}

#[test]
fn a_needless_exemption_fails() {
    let scratch = Scratch::widget();
    scratch.overrides(&["fields: {size: {untestable: It needs a ruler.}}"]);
    scratch.passes(&[]);
    scratch.fails(&["check"], &["kubernetes_widget_v1.size is exempt, but the fixture widget covers it"]);
}

#[test]
fn exemptions_must_stay_under_three_percent() {
    let scratch = Scratch::widget();
    scratch.overrides(&["fields: {size: {untestable: It needs a ruler.}}"]);
    let mut body = EVERYTHING.replace("size = 1", "");
    for settable in 10..=34 {
        scratch.add_property(SPEC, "toys.v1.Widget", &format!("extra{settable}"), json!({ "type": "string" }));
        body += &format!("\nextra{settable} = 1");
        scratch.fixture(&body);
        if settable == 33 {
            scratch.passes(&[]);
            scratch.fails(&["check"], &["1 of 33 settable fields are exempt"]);
        }
    }
    scratch.passes(&[]);
    assert_says(&scratch.passes(&["check"]), &["33 are covered and 1 exempt"]);
}

#[test]
fn a_new_property_in_the_spec_takes_no_rust_but_needs_a_test() {
    let scratch = Scratch::of_repository();
    scratch.add_property(
        "specs/kubernetes/openapi.json",
        "node.v1.RuntimeClass",
        "sandboxLevel",
        json!({ "type": "integer" }),
    );
    scratch.fails(&["check"], &[" is stale"]);
    scratch.passes(&[]);
    assert_says(
        &scratch.read("generated/src/kubernetes/runtime_class_v1.rs"),
        &["\"sandbox_level\"", "\"sandboxLevel\""],
    );
    // A second process has other hash seeds, so this also shows that the output is the same each time.
    scratch.passes(&["check"]);
    assert_says(&scratch.read("generated/reports/missing-tests.md"), &["`kubernetes_runtime_class_v1.sandbox_level`"]);

    scratch.write("tests/pins.json", r#"{"packages": {"kubernetes": {"file": "kubernetes-server-1.99.0"}}}"#);
    scratch.passes(&[]);
    let said = scratch.fails(&["check"], &["sandbox_level = # value needed"]);
    assert!(!said.contains("stale"), "{said}");
}

#[test]
fn an_actions_field_is_tested_only_by_an_action_that_is_triggered() {
    let scratch = Scratch::widget();
    let action = "{description: Spins., handler: spin, attributes: {turns: {description: How often.}}}";
    scratch.write("specs/overrides/kubernetes/actions.yaml", &format!("actions:\n  kubernetes_spin: {action}\n"));
    scratch.provider_code("handlers: [spin]");
    let declared = scratch.read(FIXTURE) + "\naction \"kubernetes_spin\" \"a\" {\nconfig { turns = 2 }\n}\n";
    scratch.write(FIXTURE, &declared);
    scratch.passes(&[]);
    scratch.fails(&["check"], &["The action kubernetes_spin has fields without a test: turns."]);

    let trigger = "lifecycle {\naction_trigger { actions = [action.kubernetes_spin.a] }\n}";
    scratch.write(FIXTURE, &format!("{declared}resource \"terraform_data\" \"b\" {{\n{trigger}\n}}\n"));
    scratch.passes(&[]);
    scratch.passes(&["check"]);
}

#[test]
fn a_fixture_that_could_not_be_applied_fails() {
    let scratch = Scratch::widget();
    scratch.add_property(SPEC, "toys.v1.Part", "name", json!({ "type": "string", "enum": ["1", "2"] }));
    let faults = [
        ("part { count = \"many\" }", "example.part.count is \"many\". Write a number."),
        ("color = 1", "has no attribute `color`: did you mean `colour`?"),
        ("count = 0\nmoter {}", "has no attribute `moter`"),
        ("part { name = \"3\" }", "example.part.name is \"3\". Write one of 1, 2."),
        ("dynamic \"part\" {\nfor_each = [3]\ncontent { name = part.value }\n}", "example.part.name is 3."),
    ];
    for (lines, fault) in faults {
        scratch.fixture(&format!("{EVERYTHING}\n{lines}"));
        scratch.fails(&["check"], &[&format!("{FIXTURE}: kubernetes_widget_v1.example"), fault]);
    }
}

#[test]
fn a_data_source_is_tested_only_by_a_postcondition_about_itself() {
    let scratch = Scratch::widget();
    scratch.paste(OVERRIDE, "data_sources: {kubernetes_widget_v1: {type: toys.v1.Widget}}");
    let resource = scratch.read(FIXTURE);
    let read = |body: &str| {
        scratch.write(FIXTURE, &format!("{resource}data \"kubernetes_widget_v1\" \"a\" {{\n{body}\n}}\n"));
        scratch.passes(&[]);
    };
    for body in ["", "lifecycle {\npostcondition { condition = \"self.\" != \"\" }\n}"] {
        read(body);
        scratch.fails(&["check"], &["data.kubernetes_widget_v1.a checks nothing"]);
    }
    read("lifecycle {\npostcondition { condition = self.size == 1 }\n}");
    scratch.passes(&["check"]);
}
