//! Mistakes in override files, and files as people save them.

use crate::scratch::{OVERRIDE, Scratch, WIDGET};

#[test]
fn a_mistake_gives_its_file_its_line_and_the_nearest_name() {
    let scratch = Scratch::widget();
    let mistakes = [
        ("filds: {}", "did you mean `fields`?"),
        ("fields: {color: {sensitive: true}}", "did you mean `colour`?"),
        ("fields: {colour: {sensitiv: true}}", "did you mean `sensitive`?"),
        ("fields: {colour: {change: replaces}}", "did you mean `replace`?"),
        ("fields: {colour: {}, colour: {}}", "`colour` is given twice"),
        ("fields: {parts: {keys: [nam]}}", "did you mean `name`?"),
        ("fields: {colour: {validate: {conflicts_with: [sise]}}}", "did you mean `size`?"),
        ("fields: {colour: {exclude: ''}}", "needs a reason"),
        ("fields: {colour: {default: 1}}", "not of the field's type"),
        ("fields: {colour: {format: octal}}", "does not fit"),
        ("fields: {colour: {validate: {pattern: '(', expects: x}}}", "not a regular expression"),
        ("fields: {motor: {variant: big}}", "`big` is not a variant"),
        ("timeouts: {creat: 1m}", "did you mean `create`?"),
        ("aliases: [kubernetes_widget_v1]", "names two resources"),
    ];
    for (mistake, phrase) in mistakes {
        scratch.overrides(&[mistake]);
        scratch.fails(&[], &["Widget.yaml:4: ", phrase]);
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
    for name in [crate::scratch::FIXTURE, crate::scratch::SPEC] {
        scratch.write(name, &format!("\u{feff}{}", scratch.read(name).replace('\n', "\r\n")));
    }
    scratch.passes(&["check"]);
}
