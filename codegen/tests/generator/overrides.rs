//! Mistakes in override files, and files as people save them.

use crate::scratch::{OVERRIDE, SPEC, Scratch, WIDGET};

#[test]
fn a_mistake_gives_its_file_its_line_and_the_nearest_name() {
    let scratch = Scratch::widget();
    scratch.add_property(SPEC, "toys.v1.Widget", "colour", serde_json::json!({ "type": "string", "enum": ["red"] }));
    let mistakes = [
        ("filds: {}", "did you mean `fields`?"),
        ("fields: {color: {sensitive: true}}", "did you mean `colour`?"),
        ("fields: {colour: {sensitiv: true}}", "did you mean `sensitive`?"),
        ("fields: {colour: {change: replaces}}", "did you mean `replace`?"),
        ("fields: {colour: {}, colour: {}}", "`colour` is given twice"),
        ("fields: {parts: {keys: [nam]}}", "did you mean `name`?"),
        ("fields: {colour: {validate: {conflicts_with: [sise]}}}", "did you mean `size`?"),
        ("fields: {colour: {exclude: ''}}", "needs a reason"),
        ("fields: {colour: {unset: {sends: 1}}}", "not of the field's type"),
        ("fields: {colour: {format: octal}}", "does not fit"),
        ("fields: {colour: {validate: {pattern: '(', expects: x}}}", "not a regular expression"),
        ("fields: {motor: {variant: big}}", "`big` is not a variant"),
        ("timeouts: {creat: 1m}", "did you mean `create`?"),
        ("aliases: [kubernetes_widget_v1]", "names two resources"),
        ("aliases: [kubernets_widget]", "does not start with `kubernetes_`"),
        ("fields: {colour: {unset: {server_default: pink}}}", "outside the field's enum"),
        ("fields: {size: {unset: {sends: 0}, validate: {min: 1}}}", "outside the field's enum, range"),
        ("fields: {size: {validate: {min: 2, max: 1}}}", "`min` is above `max`"),
        ("fields: {size: {validate: {pattern: a, expects: a}}}", "only text has a `pattern`"),
        ("fields: {colour: {validate: {min: 1}}}", "only a number has"),
        ("fields: {colour: {sent: after_create}}", "only GKE has"),
        ("fields: {colour: {equality: careless}}", "did you mean `caseless`?"),
        ("fields: {colour: {untestable: TODO}}", "needs a reason"),
    ];
    for (mistake, phrase) in mistakes {
        scratch.overrides(&[mistake]);
        scratch.fails(&[], &["Widget.yaml:4: ", phrase]);
    }
}

#[test]
fn a_key_that_is_near_none_gets_the_choices_and_no_guess() {
    let scratch = Scratch::widget();
    scratch.overrides(&["fields: {colour: {immutable: true}}"]);
    assert!(!scratch.fails(&[], &["the choices are: name, ", " change, "]).contains("did you mean"));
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
    let (mut compiler, mut schemas) = (boon::Compiler::new(), boon::Schemas::new());
    compiler.add_resource("urn:overrides", schema.unwrap()).unwrap();
    let compiled = compiler.compile("urn:overrides", &mut schemas).unwrap();
    let check = |text: &str| {
        let file = serde_saphyr::from_str(text).unwrap();
        schemas.validate(&file, compiled).map_err(|error| format!("{error:#}"))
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
