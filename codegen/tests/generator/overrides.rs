//! Mistakes in override files, and files as people save them.

use crate::cases::cases;
use crate::scratch::{OVERRIDE, SPEC, Scratch, WIDGET, assert_says};

/// The generator must give the mistake's file and line, and say `phrase`.
fn is_named(mistake: &str, phrase: &str) {
    let scratch = Scratch::widget();
    scratch.add_property(SPEC, "toys.v1.Widget", "colour", serde_json::json!({ "type": "string", "enum": ["red"] }));
    scratch.overrides(&[mistake]);
    scratch.fails(&[], &["Widget.yaml:4: ", phrase]);
}

cases!(a_mistake_is_named, is_named, {
    misspelt_key: ("filds: {}", "did you mean `fields`?"),
    misspelt_field: ("fields: {color: {sensitive: true}}", "did you mean `colour`?"),
    misspelt_key_of_a_field: ("fields: {colour: {sensitiv: true}}", "did you mean `sensitive`?"),
    misspelt_choice: ("fields: {colour: {change: replaces}}", "did you mean `replace`?"),
    field_given_twice: ("fields: {colour: {}, colour: {}}", "`colour` is given twice"),
    misspelt_list_key: ("fields: {parts: {keys: [nam]}}", "did you mean `name`?"),
    misspelt_field_in_a_rule: ("fields: {colour: {validate: {conflicts_with: [sise]}}}", "did you mean `size`?"),
    empty_reason: ("fields: {colour: {exclude: ''}}", "needs a reason"),
    default_of_another_type: ("fields: {colour: {unset: {sends: 1}}}", "not of the field's type"),
    format_of_another_type: ("fields: {colour: {format: octal}}", "does not fit"),
    broken_pattern: ("fields: {colour: {validate: {pattern: '(', expects: x}}}", "not a regular expression"),
    unknown_variant: ("fields: {motor: {variant: big}}", "`big` is not a variant"),
    misspelt_timeout: ("timeouts: {creat: 1m}", "did you mean `create`?"),
    alias_of_itself: ("aliases: [kubernetes_widget_v1]", "names two resources"),
    alias_of_another_provider: ("aliases: [kubernets_widget]", "does not start with `kubernetes_`"),
    default_outside_the_enum: ("fields: {colour: {unset: {server_default: pink}}}", "outside the field's enum"),
    default_outside_the_range: ("fields: {size: {unset: {sends: 0}, validate: {min: 1}}}", "outside the field's enum, range"),
    empty_range: ("fields: {size: {validate: {min: 2, max: 1}}}", "`min` is above `max`"),
    pattern_of_a_number: ("fields: {size: {validate: {pattern: a, expects: a}}}", "only text has a `pattern`"),
    range_of_text: ("fields: {colour: {validate: {min: 1}}}", "only a number has"),
    key_that_only_gke_has: ("fields: {colour: {sent: after_create}}", "only GKE has"),
    misspelt_equality: ("fields: {colour: {equality: careless}}", "did you mean `caseless`?"),
    server_value_without_unset: ("fields: {size: {server_value: any}}", "needs an `unset` of"),
    server_value_of_another_type: ("fields: {size: {unset: computed, server_value: {is: big}}}", "not of the field's type"),
    unknown_server_rule: ("fields: {size: {unset: computed, server_value: {rule: big}}}", "not among the `server_rules`"),
    default_without_a_value: ("fields: {size: {unset: server_default}}", "write `{server_default: VALUE}`"),
    key_of_magic_modules: ("fields: {size: {immutable: true}}", "write `change: replace`"),
    former_name_in_use: ("fields: {size: {renamed_from: [weight]}}", "`weight` is still an attribute"),
    reason_that_is_none: ("fields: {colour: {untestable: TODO}}", "needs a reason"),
});

#[test]
fn a_key_that_is_near_none_gets_the_choices_and_no_guess() {
    let scratch = Scratch::widget();
    scratch.overrides(&["fields: {colour: {frozen: true}}"]);
    assert!(!scratch.fails(&[], &["the choices are: name, ", " change, "]).contains("did you mean"));
}

#[test]
fn a_server_value_reaches_its_descriptor_and_needs_no_waiver() {
    let scratch = Scratch::widget();
    scratch.overrides(&["fields: {size: {unset: computed}, colour: {unset: computed}, weight: {unset: shared}}"]);
    scratch.passes(&[]);
    scratch.commit();
    scratch.provider_code("server_rules: [by_size]");
    scratch.overrides(&[
        "fields:",
        "  size: {unset: computed, server_value: {is: 3}}",
        "  colour: {unset: computed, server_value: {rule: by_size}}",
        "  weight: {unset: shared, server_value: any}",
    ]);
    scratch.passes(&[]);
    let values = ["ServerValue::Is(Literal::Int(3))", "ServerValue::Rule(\"by_size\")", "ServerValue::Any"];
    assert_says(&scratch.read("generated/src/kubernetes/widget_v1.rs"), &values);
    assert_says(&scratch.read("generated/src/kubernetes/mod.rs"), &["\"by_size\" => Some(ServerRule::BySize)"]);
    scratch.passes(&["diff", "--base", "HEAD"]);
}

#[test]
fn what_would_have_no_effect_is_refused() {
    let scratch = Scratch::with_gke();
    scratch.edit(
        "specs/overrides/google/ClusterUpdates.yaml",
        "[nodeConfig, nodePools]",
        "[nodeConfig, nodePools, nonsense]",
    );
    scratch.fails(&[], &["`nonsense` is not a path in the object"]);
    scratch.write(OVERRIDE, &format!("{WIDGET}updates:\n  toys.v1.Widget: {{call: a, routes: [], unused: {{}}}}\n"));
    scratch.fails(&[], &["Widget.yaml:5: `updates` has no effect"]);
    scratch.write("specs/overrides/Stray.yaml", "");
    scratch.fails(&[], &["specs/overrides/Stray.yaml would never be read"]);
}

#[test]
fn every_override_file_fits_the_published_schema() {
    let root = codegen::Project::own_root();
    let schema = serde_json::from_str(&std::fs::read_to_string(root.join("specs/overrides.schema.json")).unwrap());
    let mut compiler = boon::Compiler::new();
    let mut schemas = boon::Schemas::new();
    compiler.add_resource("urn:overrides", schema.unwrap()).unwrap();
    let compiled = compiler.compile("urn:overrides", &mut schemas).unwrap();
    let check = |text: &str| {
        let documents: Vec<serde_json::Value> = serde_saphyr::from_multiple(text).unwrap();
        documents.iter().try_for_each(|it| schemas.validate(it, compiled).map_err(|error| format!("{error:#}")))
    };
    let files =
        walkdir::WalkDir::new(root.join("specs/overrides")).into_iter().flatten().filter(|it| it.file_type().is_file());
    let checked = files.map(|file| check(&std::fs::read_to_string(file.path()).unwrap()).unwrap());
    assert!(checked.count() > 50);
    for wrong in ["types: {a: {fields: {b: {immutable: true}}}}", "types: {a: {fields: {b: {unset: {default: 1}}}}}"] {
        assert!(check(wrong).is_err(), "{wrong}");
    }
}

#[test]
fn a_type_must_exist_and_be_overridden_once() {
    let scratch = Scratch::widget();
    scratch.write(OVERRIDE, &format!("{WIDGET}types:\n  toys.v1.Prat: {{}}\n"));
    scratch.fails(&[], &["Widget.yaml:5: ", "did you mean `toys.v1.Part`?"]);
    scratch.write(OVERRIDE, &format!("{WIDGET}types:\n  toys.v1.Part/spare: {{}}\n"));
    scratch.fails(&[], &["Widget.yaml:5: ", "no resource uses"]);
    scratch.write(OVERRIDE, WIDGET);
    scratch.write("specs/overrides/kubernetes/Again.yaml", WIDGET);
    scratch.fails(&[], &["Widget.yaml:2: ", "overridden twice", "Again.yaml:2"]);
}

#[test]
fn a_failed_run_writes_nothing() {
    let scratch = Scratch::widget();
    scratch.overrides(&["schema_version: 7", "fields: {color: {}}"]);
    scratch.fails(&[], &["color"]);
    scratch.write(OVERRIDE, WIDGET);
    scratch.passes(&["check"]);
}

#[test]
fn line_ends_marks_comments_and_empty_documents_change_nothing() {
    let scratch = Scratch::widget();
    let saved = format!("\u{feff}# A comment\n---\n---\n{WIDGET}---\n# Nothing more\n");
    scratch.write(OVERRIDE, &saved.replace('\n', "\r\n"));
    scratch.write("specs/overrides/kubernetes/Empty.yaml", "");
    for name in [crate::scratch::FIXTURE, SPEC] {
        scratch.write(name, &format!("\u{feff}{}", scratch.read(name).replace('\n', "\r\n")));
    }
    scratch.passes(&["check"]);
}

#[test]
fn several_entries_may_be_about_one_type_but_give_each_key_once() {
    let scratch = Scratch::widget();
    let entry = |keys: &str| format!("--- {{types: {{toys.v1.Part: {{fields: {{count: {{{keys}}}}}}}}}}}");
    scratch.paste(OVERRIDE, &entry("validate: {min: 1}"));
    scratch.paste(crate::scratch::KIND, &entry("sensitive: true"));
    scratch.passes(&[]);
    assert_says(&scratch.read("docs/resources/widget_v1.md"), &["At least 1. Sensitive."]);
    scratch.paste(OVERRIDE, &entry("validate: {max: 2}"));
    scratch.fails(&[], &["`fields.count.validate` of `toys.v1.Part` is overridden twice"]);
}

#[test]
fn code_is_named_as_it_is_declared() {
    let scratch = Scratch::widget();
    scratch.provider_code("hooks: [polish]");
    scratch.fails(&["check"], &["code.yaml:1: no override names `polish`"]);
    scratch.overrides(&["fields: {size: {hook: polish}, weight: {hook: pollish}}"]);
    scratch.fails(&["check"], &["Widget.yaml:4: `pollish` is not among the `hooks`", "did you mean `polish`?"]);
}

#[test]
fn former_names_reach_the_descriptors() {
    let scratch = Scratch::widget();
    scratch.overrides(&["renamed_from: [kubernetes_toy]", "fields: {size: {name: height, renamed_from: [size]}}"]);
    scratch.passes(&[]);
    let names = ["former_names: &[\"size\"]", "former_names: &[\"kubernetes_toy\"]"];
    assert_says(&scratch.read("generated/src/kubernetes/widget_v1.rs"), &names);
}
