//! The traits of a kind: what the gate asks, what is a mistake, and what is generated and reported.

use serde_json::{Value as Json, json};

use crate::cases::cases;
use crate::scratch::{KIND, ORDINARY, SPEC, Scratch, assert_says};

const TABLE: &str = "generated/src/kubernetes/kind_traits.rs";

/// Replaces the widget's entry. Its keys are on the second line.
fn declare(scratch: &Scratch, keys: &str) {
    scratch.write(KIND, &format!("kinds:\n  toys.v1.Widget: {{{keys}}}\n"));
}

fn reference(type_name: &str) -> Json {
    json!({ "$ref": format!("#/components/schemas/io.k8s.api.{type_name}") })
}

/// Gives the widget a property, in which `shape` puts a pod template.
fn add_pod_template(scratch: &Scratch, property: &str, shape: fn(Json) -> Json) {
    let mut spec = scratch.json(SPEC);
    let schemas = &mut spec["components"]["schemas"];
    schemas["io.k8s.api.core.v1.PodSpec"] = json!({ "type": "object", "properties": { "a": { "type": "string" } } });
    schemas["io.k8s.api.core.v1.PodTemplateSpec"] =
        json!({ "type": "object", "properties": { "spec": reference("core.v1.PodSpec") } });
    schemas["io.k8s.api.toys.v1.Widget"]["properties"][property] = shape(reference("core.v1.PodTemplateSpec"));
    scratch.write(SPEC, &spec.to_string());
}

/// The `key: value` of each line that the gate offers for one trait.
fn offered(said: &str, key: &str) -> Vec<String> {
    let mut choices = Vec::new();
    for line in said.lines() {
        if let Some(rest) = line.trim().strip_prefix("--- {kinds: {toys.v1.Widget: {")
            && rest.starts_with(key)
        {
            choices.push(rest.trim_end_matches('}').to_owned());
        }
    }
    choices
}

#[test]
fn a_new_kind_is_asked_for_four_traits_with_evidence() {
    let scratch = Scratch::widget();
    scratch.add_property(SPEC, "toys.v1.Widget", "status", reference("toys.v1.Part"));
    scratch.add_property(SPEC, "toys.v1.Widget", "password", json!({ "type": "string" }));
    scratch.write(KIND, "");
    scratch.passes(&[]);
    assert!(!scratch.read(TABLE).contains("Widget"), "no trait may be guessed");

    let questions = [
        "`data` of toys.v1.Widget is undecided",
        "The spec says \"A <b>toy</b>",
        "`wave` of toys.v1.Widget is undecided",
        "`readiness` of toys.v1.Widget is undecided: its status has count, name.",
        "`secret_fields` of toys.v1.Widget is undecided",
        "Named like a secret: /password. Hiding a key takes provider code.",
    ];
    let said = scratch.fails(&["check"], &questions);
    assert!(!said.contains("pod_template"), "{said}");
    assert_eq!(offered(&said, "data"), ["data: none", "data: own"]);
    assert_eq!(offered(&said, "secret_fields"), ["secret_fields: []"]);
}

/// An entry that lacks only `key` must fail the gate, and each line that is offered must settle it.
fn is_required(key: &str) {
    let scratch = Scratch::widget();
    let others: Vec<&str> = ORDINARY.split(", ").filter(|pair| !pair.starts_with(key)).collect();
    let others = others.join(", ");
    declare(&scratch, &others);
    let said = scratch.fails(&["check"], &[&format!("`{key}` of toys.v1.Widget is undecided")]);
    assert_eq!(said.matches(" is undecided").count(), 1, "{said}");

    let choices = offered(&said, key);
    assert!(!choices.is_empty(), "{said}");
    for choice in choices {
        declare(&scratch, &others);
        scratch.paste(KIND, &format!("--- {{kinds: {{toys.v1.Widget: {{{choice}}}}}}}"));
        let model = scratch.project().model;
        assert!(model.undecided.is_empty() && model.kinds.contains_key("Widget.toys"), "{choice}");
    }
}

cases!(a_trait_is_required, is_required, {
    data: ("data"),
    wave: ("wave"),
    readiness: ("readiness"),
    secret_fields: ("secret_fields"),
});

#[test]
fn a_kind_with_a_pod_spec_is_asked_where_its_template_is() {
    let scratch = Scratch::widget();
    add_pod_template(&scratch, "template", |template| template);
    let said = scratch.fails(&["check"], &["`pod_template` of toys.v1.Widget is undecided", "at /template/spec."]);
    assert_eq!(offered(&said, "pod_template"), ["pod_template: \"/template\"", "pod_template: \"none\""]);

    declare(&scratch, &format!("{ORDINARY}, pod_template: /template"));
    let model = scratch.project().model;
    assert!(model.undecided.is_empty());
    assert_eq!(model.kinds["Widget.toys"].pod_template.as_deref(), Some("/template"));
}

#[test]
fn templates_in_a_list_have_no_pointer() {
    let scratch = Scratch::widget();
    add_pod_template(&scratch, "workers", |template| json!({ "type": "array", "items": template }));
    let said = scratch.fails(&["check"], &["it has a PodSpec at /workers/*/spec."]);
    assert_eq!(offered(&said, "pod_template"), ["pod_template: \"none\""]);

    declare(&scratch, &format!("{ORDINARY}, pod_template: none"));
    let model = scratch.project().model;
    assert!(model.undecided.is_empty());
    assert_eq!(model.kinds["Widget.toys"].pod_template, None);
}

/// The generator must give the mistake's file and line, and say `phrase`.
fn is_named(keys: &str, phrase: &str) {
    let scratch = Scratch::widget();
    declare(&scratch, keys);
    scratch.fails(&[], &["Kind.yaml:2: ", phrase]);
}

cases!(a_mistake_is_named, is_named, {
    misspelt_trait: ("waves: workloads", "did you mean `wave`?"),
    misspelt_wave: ("wave: workload", "did you mean `workloads`?"),
    data_of_custom_resources: ("data: unknown", "`unknown` is not a value"),
    misspelt_secret_field: ("secret_fields: [color]", "did you mean `colour`?"),
    nested_secret_field: ("secret_fields: [name]", "`name` is not a top-level key"),
    missing_pod_template: ("pod_template: /template", "`/template` is not a pointer to a pod-shaped part"),
    pod_template_that_is_no_pod: ("pod_template: /motor", "`/motor` is not a pointer to a pod-shaped part"),
    misspelt_shared_entries: ("shared_entries: /tag", "did you mean `/tags`?"),
    shared_entries_of_a_scalar: ("shared_entries: /size", "`/size` is not a pointer to a map or a list"),
    unknown_readiness: ("readiness: fast", "`fast` is not among the `readiness` under `provider_code`"),
    unknown_rule: ("rules: [strict]", "`strict` is not among the `rules`"),
});

/// One kind may declare `keys`, and a second may not.
fn is_exclusive(keys: &str, declaration: &str) {
    let scratch = Scratch::widget();
    declare(&scratch, keys);
    scratch.passes(&[]);

    scratch.write("specs/kubernetes/second.json", &scratch.read(SPEC).replace("toys", "games"));
    scratch.write(KIND, &format!("{}  games.v1.Widget: {{{keys}}}\n", scratch.read(KIND)));
    let problem = format!("only one kind may declare {declaration}, but games.v1.Widget and toys.v1.Widget do");
    scratch.fails(&[], &["Kind.yaml:3: ", &problem, "takes provider code", "`data: own`"]);
}

cases!(a_trait_that_stands_for_one_kind_is_refused_to_a_second, is_exclusive, {
    contents: ("data: contents", "`data: contents`"),
    instances: ("data: instances", "`data: instances`"),
    claims: ("data: claims", "`data: claims`"),
    secret_fields: ("secret_fields: [colour]", "keys under `secret_fields`"),
});

#[test]
fn an_entry_must_name_a_stored_kind() {
    let scratch = Scratch::widget();
    for type_name in ["toys.v1.Widgit", "toys.v1.Part"] {
        scratch.write(KIND, &format!("kinds:\n  {type_name}: {{{ORDINARY}}}\n"));
        scratch.fails(&[], &["Kind.yaml:2: ", "is not a kind that the API stores", "toys.v1.Widget"]);
    }
}

#[test]
fn the_versions_of_a_kind_share_one_entry() {
    let scratch = Scratch::widget();
    let second = scratch.read(SPEC).replace("toys.v1", "toys.v2").replace("/v1/", "/v2/").replace("\"v1\"", "\"v2\"");
    scratch.write("specs/kubernetes/second.json", &second);
    let kinds = scratch.project().model.kinds;
    let versions: Vec<&str> = kinds.values().map(|traits| traits.api_version.as_str()).collect();
    assert_eq!(versions, ["toys/v2"]);

    scratch.write(KIND, &format!("{}  toys.v2.Widget: {{{ORDINARY}}}\n", scratch.read(KIND)));
    scratch.fails(&[], &["Kind.yaml:3: ", "is the same kind as `toys.v1.Widget`"]);
}

#[test]
fn every_trait_is_generated() {
    let scratch = Scratch::widget();
    scratch.provider_code("readiness: [wound_up], rules: [no_shrinking]");
    declare(
        &scratch,
        "data: own, wave: bindings, readiness: wound_up, secret_fields: [colour], shared_entries: /parts, \
         rules: [no_shrinking], is_transient: true, made_by_cluster: [first]",
    );
    scratch.passes(&[]);
    let lines = [
        "pub enum Readiness {\n    WoundUp,\n}",
        "pub enum KindRule {\n    NoShrinking,\n}",
        "group: \"toys\"",
        "plural: \"widgets\"",
        "data: Data::Own",
        "wave: Wave::Bindings",
        "readiness: Readiness::WoundUp",
        "secret_fields: &[\"colour\"]",
        "pod_template: None",
        "shared_entries: Some(\"/parts\")",
        "rules: &[KindRule::NoShrinking]",
        "is_transient: true",
        "made_by_cluster: &[\"first\"]",
    ];
    assert_says(&scratch.read(TABLE), &lines);
}

#[test]
fn a_changed_trait_needs_a_waiver() {
    let scratch = Scratch::widget();
    declare(&scratch, "data: own, wave: configuration, readiness: conditions, secret_fields: [colour]");
    scratch.passes(&[]);
    scratch.commit();
    declare(&scratch, ORDINARY);
    let changes = ["kind Widget.toys: data goes from own to none", "kind Widget.toys: secret_fields loses colour"];
    scratch.fails(&["diff", "--base", "HEAD"], &changes);
}

#[test]
fn traits_are_new_to_a_release_that_has_none() {
    let scratch = Scratch::widget();
    scratch.commit();
    scratch.passes(&["release", "HEAD"]);
    let mut released = scratch.json("specs/released/kubernetes.json");
    released.as_object_mut().unwrap().remove("kinds").unwrap();
    scratch.write("specs/released/kubernetes.json", &released.to_string());
    assert_says(&scratch.passes(&["diff"]), &["### Added\n\n- `kind Widget.toys`"]);
}
