//! `upgrade`, from published files. The acceptance tests do it from real servers.

use serde_json::{Value as Json, json};

use crate::decisions::add_to_gke;
use crate::scratch::{EVERYTHING, ORDINARY, SPEC, Scratch, assert_says};

/// The widget's spec as Kubernetes publishes it: in OpenAPI 2, with no enums, and with alpha versions.
fn swagger(scratch: &Scratch) -> Json {
    let mut schemas = scratch.json(SPEC)["components"]["schemas"].take();
    let part = json!({ "$ref": "#/definitions/io.k8s.api.toys.v1.Part", "description": "A part." });
    let widget = &mut schemas["io.k8s.api.toys.v1.Widget"]["properties"];
    widget["motor"] = part.clone();
    widget["parts"]["items"] = part;
    widget["colour"] = json!({ "type": "string" });
    let mut paths = json!({});
    for (version, kind) in [("v1", "Widget"), ("v1", "Gadget"), ("v1alpha1", "Gizmo")] {
        let name = format!("io.k8s.api.toys.{version}.{kind}");
        let post = json!({
            "parameters": [{ "in": "body", "schema": { "$ref": format!("#/definitions/{name}") } }],
            "x-kubernetes-group-version-kind": { "group": "toys", "version": version, "kind": kind },
        });
        paths[format!("/apis/toys/{version}/{}s", kind.to_lowercase())] = json!({ "get": {}, "post": post });
        schemas[name]["type"] = "object".into();
    }
    json!({ "swagger": "2.0", "info": { "version": "unversioned" }, "paths": paths, "definitions": schemas })
}

#[test]
fn what_kubernetes_removes_or_newly_requires_goes_on_working() {
    let scratch = Scratch::widget();
    scratch.add_property(SPEC, "toys.v1.Widget", "colour", json!({ "type": "string", "enum": ["1", "2"] }));
    scratch.overrides(&["fields: {weight: {format: quantity}}"]);
    scratch.passes(&[]);
    let mut new = swagger(&scratch);
    let widget = &mut new["definitions"]["io.k8s.api.toys.v1.Widget"];
    widget["required"] = json!(["size", "shine"]);
    widget["properties"]["shine"] = json!({ "type": "integer" });
    widget["properties"].as_object_mut().unwrap().remove("weight");
    scratch.write("new/swagger.json", &new.to_string());
    let folder = scratch.path("new").display().to_string();
    scratch.fails(&["upgrade", &folder], &["--release"]);

    let lines = [
        "### Changes without a reason\n\nNone.",
        "kubernetes_widget_v1.weight: removed_in goes from (default) to 36",
        "\ntoys.v1.Gadget is undecided",
        "`data` of toys.v1.Gadget is undecided",
        "shine = # value needed",
        "Kubernetes 1.35 is undecided",
    ];
    let said = scratch.fails(&["upgrade", &folder, "--release", "v1.36.0"], &lines);
    assert!(!said.contains("Gizmo") && !said.contains("colour") && !said.contains("stale"), "{said}");
    let generated = scratch.read("generated/src/kubernetes/widget_v1.rs");
    assert_says(&generated, &["Kubernetes 1.36 no longer has it.", "Scalar::Quantity", "since: 35"]);
    let page = scratch.read("docs/resources/widget_v1.md");
    assert!(page.contains("Kubernetes 1.36 no longer has it.") && !page.contains("Read-only:\n\n- `weight`"), "{page}");
    assert!(!generated.contains("Usage::Required"), "{generated}");
    assert_says(&scratch.read("generated/src/kubernetes/mod.rs"), &["SPEC_MINOR: u32 = 36"]);

    let gadget =
        format!("kinds: {{toys.v1.Gadget: {{{ORDINARY}}}}}\nexcluded_kinds: {{toys.v1.Gadget: It has no fields.}}");
    scratch.write("specs/overrides/kubernetes/Gadget.yaml", &gadget);
    scratch.fixture(&EVERYTHING.replace("weight", "shine"));
    scratch.passes(&["upgrade", &folder, "--release", "v1.35.0"]);
    assert_says(&scratch.passes(&["upgrade", &folder, "--release", "v1.37.0"]), &["## Open decisions\n\nNone."]);
    assert_says(&scratch.read("generated/src/kubernetes/widget_v1.rs"), &["removed_in: 36"]);
}

#[test]
fn a_part_of_a_release_is_refused() {
    let scratch = Scratch::widget();
    scratch.write("new.json", &swagger(&scratch).to_string().replace("/apis/toys/", "/apis/games/"));
    scratch.fails(
        &["upgrade", &scratch.path("new.json").display().to_string(), "--release=v1.35.0"],
        &["lack apis/toys/v1"],
    );
    scratch.passes(&["check"]);
}

#[test]
fn an_older_revision_of_gke_comes_up_to_ours_and_keeps_what_has_gone() {
    let scratch = Scratch::with_gke();
    for name in ["container.v1.json", "container.v1beta1.json"] {
        let pinned = format!("specs/google/{name}");
        scratch.write(&format!("new/{name}"), &scratch.read(&pinned));
        let mut older = scratch.json(&pinned);
        older["revision"] = "20200101".into();
        older["schemas"]["WizSensorConfig"]["properties"].as_object_mut().unwrap().remove("proxySecretUri").unwrap();
        older["schemas"]["WizSensorConfig"]["properties"]["legacy"] = json!({ "$ref": "Legacy" });
        older["schemas"]["Legacy"] = json!({ "type": "object", "properties": { "enabled": { "type": "boolean" } } });
        scratch.write(&pinned, &older.to_string());
        scratch.write(&format!("old/{name}"), &older.to_string());
    }
    scratch.passes(&[]);
    let upgrade = |folder: &str| ["upgrade".to_owned(), scratch.path(folder).display().to_string()];
    let lines = [
        "- `container.WizSensorConfig.proxy_secret_uri`",
        "container.Legacy.enabled: deprecated",
        "## Open decisions\n\nNone.",
    ];
    assert_says(&scratch.passes(&upgrade("new").each_ref().map(String::as_str)), &lines);
    assert_eq!(scratch.read("specs/google/container.v1.json"), scratch.read("new/container.v1.json"));
    scratch.fails(&upgrade("old").each_ref().map(String::as_str), &["or a later one"]);
}

/// The spec with the widget as its only stable kind, and in a beta version too.
pub fn with_beta(scratch: &Scratch) -> Json {
    let mut spec = swagger(scratch);
    spec["paths"].as_object_mut().unwrap().remove("/apis/toys/v1/gadgets").unwrap();
    let post = spec["paths"]["/apis/toys/v1/widgets"].to_string();
    spec["paths"]["/apis/toys/v1beta1/widgets"] = post.replace("v1", "v1beta1").parse().unwrap();
    let kind = json!([{ "group": "toys", "version": "v1beta1", "kind": "Widget" }]);
    spec["definitions"]["io.k8s.api.toys.v1beta1.Widget"] = json!({ "type": "object", "properties": { "size": { "type": "integer" } }, "x-kubernetes-group-version-kind": kind });
    spec
}

/// Gives the path.
fn saved(scratch: &Scratch, spec: &Json) -> String {
    scratch.write("new.json", &spec.to_string());
    scratch.path("new.json").display().to_string()
}

#[test]
fn a_beta_version_is_a_safe_gain_and_outlasts_its_release() {
    let scratch = Scratch::widget();
    let mut spec = with_beta(&scratch);
    let said = scratch.passes(&["upgrade", &saved(&scratch, &spec), "--release=v1.35.0"]);
    assert_says(&said, &["### Changes without a reason\n\nNone.", "endpoint.versions gains"]);

    spec["paths"].as_object_mut().unwrap().remove("/apis/toys/v1beta1/widgets");
    spec["definitions"].as_object_mut().unwrap().remove("io.k8s.api.toys.v1beta1.Widget");
    scratch.passes(&["upgrade", &saved(&scratch, &spec), "--release=v1.36.0"]);
    assert_says(&scratch.read("docs/resources/widget_v1.md"), &["| `toys/v1beta1` | 1.35 |"]);
}

#[test]
fn a_field_that_the_test_server_lacks_needs_no_fixture_until_the_server_has_it() {
    let scratch = Scratch::widget();
    let pin = |release: &str| {
        let pins =
            json!({ "packages": { "kubernetes": { "file": format!("kubernetes-server-{release}-h0_0.conda") } } });
        scratch.write("tests/pins.json", &pins.to_string());
    };
    pin("1.34.3");
    let mut spec = with_beta(&scratch);
    spec["definitions"]["io.k8s.api.toys.v1alpha1.Gizmo"]["properties"] = json!({ "turns": { "type": "integer" } });
    spec["definitions"]["io.k8s.api.toys.v1.Widget"]["properties"]["gizmo"] = json!({ "$ref": "#/definitions/io.k8s.api.toys.v1alpha1.Gizmo", "description": "A gizmo. This is an alpha field." });
    scratch.passes(&["upgrade", &saved(&scratch, &spec), "--release=v1.35.0"]);
    assert_says(&scratch.passes(&["check"]), &["0 exempt. 2 are newer than the test server."]);
    assert_says(&scratch.read("generated/reports/missing-tests.md"), &["| `toys.v1alpha1.Gizmo.turns` | 1.35 |"]);
    assert_says(&scratch.read("docs/resources/widget_v1.md"), &["Since Kubernetes 1.35. **Alpha**"]);

    scratch.overrides(&["fields: {gizmo: {untestable: The server is too old.}}"]);
    scratch.fails(&["check"], &["gizmo is newer than the test server, so it needs no exemption"]);
    scratch.overrides(&[]);
    pin("1.35.0");
    scratch.fails(&["check"], &["gizmo {\n    turns = # value needed"]);
}

#[test]
fn specs_that_do_not_load_are_not_written() {
    let scratch = Scratch::widget();
    let mut spec = with_beta(&scratch);
    spec["definitions"].as_object_mut().unwrap().remove("io.k8s.api.toys.v1.Part");
    spec["definitions"]["io.k8s.api.toys.v1.Widget"]["properties"]["gone"] =
        json!({ "$ref": "#/definitions/io.k8s.api.toys.v1.Gone" });
    scratch.fails(&["upgrade", &saved(&scratch, &spec), "--release=v1.35.0"], &["nothing was written", "toys.v1.Gone"]);
    assert_eq!(scratch.read("specs/kubernetes/VERSION"), "v1.34.0");
    scratch.passes(&["check"]);
}

#[test]
fn only_a_route_between_fields_of_one_name_and_type_is_accepted() {
    let scratch = Scratch::with_gke();
    let new = [
        ("Cluster", "turbo", json!({ "$ref": "FastSocket" })),
        ("ClusterUpdate", "desiredTurbo", json!({ "$ref": "FastSocket" })),
        ("Cluster", "gear", json!({ "type": "string" })),
        ("ClusterUpdate", "desiredGear", json!({ "type": "integer" })),
    ];
    add_to_gke(&scratch, "new", &new);
    let folder = scratch.path("new").display().to_string();
    let said = scratch.fails(&["upgrade", "--accept", &folder], &["container.Cluster.gear is undecided"]);
    assert_eq!(said.matches(" is undecided").count(), 2, "{said}");
    assert_says(&scratch.read("specs/overrides/google/ClusterUpdates.yaml"), &["{send: {turbo: desiredTurbo}}"]);
    assert_says(&scratch.read("generated/src/google/mod.rs"), &["\"/update/desiredTurbo\""]);
}

#[test]
fn what_kubernetes_no_longer_requires_stays_required() {
    let scratch = Scratch::widget();
    let mut old = scratch.json(SPEC);
    old["components"]["schemas"]["io.k8s.api.toys.v1.Widget"]["required"] = json!(["size"]);
    scratch.write(SPEC, &old.to_string());
    scratch.passes(&[]);
    let mut spec = with_beta(&scratch);
    spec["definitions"]["io.k8s.api.toys.v1.Widget"]["required"] = json!([]);
    scratch.passes(&["upgrade", &saved(&scratch, &spec), "--release=v1.35.0"]);
    assert_eq!(json!(scratch.project().model.block("kubernetes_widget_v1").field("size"))["usage"], "required");
}
