//! Kubernetes' five conformance behaviours for CRDs, through Terraform.

use anyhow::{Result, ensure};
use serde_json::{Value as Json, json};

use crate::definitions::definition;
use crate::lab::{DEFINITIONS, Lab, Scene, manifest, manifest_of, manifest_with, widgets};
use crate::{Test, tests};

pub fn all() -> Vec<Test> {
    tests![
        a_definition_is_created_and_deleted,
        a_selector_lists_and_deletes_exactly_its_definitions,
        a_status_is_read_updated_and_patched,
        discovery_shows_definitions,
        defaults_show_and_cause_no_diff
    ]
}

fn output(scene: &Scene, name: &str) -> Result<Json> {
    Ok(serde_json::from_str::<Json>(&scene.state_text()?)?["outputs"][name]["value"].take())
}

fn a_definition_is_created_and_deleted(lab: &Lab) -> Result<()> {
    let (scene, api) = (lab.scene("conformance-create")?, &lab.cluster()?.api);
    scene.write(&definition("things", "create.example.com", "Thing", ""))?;
    scene.apply()?;
    let conditions =
        scene.attributes("kubernetes_custom_resource_definition_v1.things")?["status"][0]["condition"].take();
    ensure!(conditions[1]["type"] == "Established" && conditions[1]["status"] == "True", "{conditions}");
    scene.destroy()?;
    ensure!(!api.exists(&format!("{DEFINITIONS}/things.create.example.com"))?);
    Ok(())
}

fn a_selector_lists_and_deletes_exactly_its_definitions(lab: &Lab) -> Result<()> {
    let scene = lab.scene("conformance-list")?;
    let names =
        |range: std::ops::Range<u8>| range.map(|number| format!("k{number}s.list.example.com")).collect::<Vec<_>>();
    let each = |number: u8| {
        let label = if number < 20 { "batch = \"listed\"" } else { "batch = \"other\"" };
        definition(&format!("k{number}s"), "list.example.com", &format!("K{number}"), label)
    };
    let definitions: String = (10..23).map(each).collect();
    scene.write(&definitions)?;
    scene.apply()?;
    let kind = "api_version = \"apiextensions.k8s.io/v1\"\nkind = \"CustomResourceDefinition\"";
    let cleanup = |selector: &str| {
        format!("resource \"kubernetes_cleanup\" \"all\" {{\n{kind}\nlabel_selector = {selector:?}\n}}\n")
    };
    scene.refuses(&cleanup(" "), &["The label selector is empty"])?;
    scene.refuses(&cleanup("a in b"), &["Cannot select"])?;
    let list = format!(
        "data \"kubernetes_resources\" \"all\" {{\n{kind}\nlabel_selector = \"batch=listed\"\n}}\n\
         output \"names\" {{ value = data.kubernetes_resources.all.objects[*].metadata.name }}\n"
    );
    // Changing the selector must not delete what the old one matched.
    for selector in ["batch=other", "batch=listed"] {
        scene.write(&format!("{definitions}{list}{}", cleanup(selector)))?;
        scene.apply()?;
    }
    ensure!(output(&scene, "names")? == json!(names(10..20)));
    scene
        .terraform("destroy -auto-approve -target=kubernetes_cleanup.all")?
        .succeeded()?
        .says(&["deletes 10 of kind"])?;
    let left = scene.kubectl(&["get", "crd", "-l", "batch", "-o", "jsonpath={.items[*].metadata.name}"])?;
    ensure!(left == names(20..23).join(" "), "{left}");
    scene.destroy()
}

fn a_status_is_read_updated_and_patched(lab: &Lab) -> Result<()> {
    let (scene, api) = (lab.scene("conformance-status")?, &lab.cluster()?.api);
    let configuration = |message: &str, more: &str| {
        let condition =
            format!(r#"{{ conditions = [{{ type = "Reviewed", status = "True", message = {message:?} }}] }}"#);
        let status = |name: &str, kind: &str, metadata: &str, status: &str| {
            format!(
                "resource \"kubernetes_status\" {name:?} {{\n{kind}\nmetadata {{\n{metadata}\n}}\nstatus = {status}\ndepends_on = [kubernetes_manifest.app]\n}}\n"
            )
        };
        [
            definition("things", "status.example.com", "Thing", ""),
            manifest("app", "status.example.com/v1", "Thing", ""),
            status(
                "crd",
                "api_version = \"apiextensions.k8s.io/v1\"\nkind = \"CustomResourceDefinition\"",
                "name = \"things.status.example.com\"",
                &condition,
            ),
            status(
                "app",
                "api_version = \"status.example.com/v1\"\nkind = \"Thing\"",
                "name = \"app\"\nnamespace = var.namespace",
                &format!("{{ phase = {message:?}, {more} }}"),
            ),
        ]
        .concat()
    };
    let (crd, thing) = ("crd/things.status.example.com", "things.status.example.com/app");
    let observed =
        |name: &str| anyhow::Ok(scene.attributes(&format!("kubernetes_status.{name}"))?["observed"]["value"].take());
    for (message, more, wanted) in [
        ("first", "a = 1", json!({ "phase": "first", "a": 1 })),
        ("second", "b = 2", json!({ "phase": "second", "b": 2 })),
    ] {
        scene.converge(&configuration(message, more))?;
        scene.expect(crd, "{.status.conditions[?(@.type=='Reviewed')].message}", message)?;
        scene.expect(thing, "{.status}", &wanted.to_string())?;
        ensure!(observed("app")? == wanted && observed("crd")?["acceptedNames"]["kind"] == "Thing");
    }
    api.patch(
        "/apis/status.example.com/v1/namespaces/conformance-status/things/app/status",
        &json!({ "status": { "theirs": 1 } }),
    )?;
    scene.by_hand(&format!(r#"patch {thing} --subresource=status --type=merge -p {{"status":{{"b":3}}}}"#))?;
    scene.revert_drift("kubernetes_status.app")?;
    ensure!(observed("app")? == json!({ "phase": "second", "b": 2, "theirs": 1 }));
    scene
        .terraform("destroy -auto-approve -target=kubernetes_status.app -target=kubernetes_status.crd")?
        .succeeded()?;
    scene.expect(thing, "{.status}", r#"{"theirs":1}"#)?;
    scene.expect(crd, "{.status.conditions[*].type}", "NamesAccepted Established")?;
    scene.destroy()
}

fn discovery_shows_definitions(lab: &Lab) -> Result<()> {
    let scene = lab.scene("conformance-discovery")?;
    scene.write(
        "data \"kubernetes_api_resources\" \"all\" {}\noutput \"all\" { value = data.kubernetes_api_resources.all }",
    )?;
    scene.apply()?;
    let all = output(&scene, "all")?;
    let named = |list: &str, name: &str| {
        all[list].as_array().into_iter().flatten().find(|each| each["name"] == name).cloned().unwrap_or_default()
    };
    ensure!(
        named("groups", "apiextensions.k8s.io")
            == json!({ "name": "apiextensions.k8s.io", "preferred_version": "v1", "versions": ["v1"] })
    );
    let found = named("resources", "customresourcedefinitions");
    ensure!(
        found["api_version"] == "apiextensions.k8s.io/v1"
            && found["namespaced"] == false
            && found["short_names"][0] == "crd",
        "{found}"
    );
    ensure!(named("resources", "pods")["group"] == "" && named("resources", "pods/status").is_null());
    Ok(())
}

/// For a manifest and for a typed resource, whose CRD file changes with the cluster's.
fn defaults_show_and_cause_no_diff(lab: &Lab) -> Result<()> {
    let mut scene = lab.scene("conformance-defaults")?;
    let file = scene.path("crd.json");
    scene.workspace.environment.insert("KEELSON_CRDS", file.into());
    let step = |a: Json, b: Json, size: u8| {
        let crd = widgets("defaults.example.com", json!({ "size": { "type": "integer" }, "a": a, "b": b }));
        scene.write_file("crd.json", &crd.to_string())?;
        let after = "depends_on = [kubernetes_manifest.crd]";
        let typed = format!(
            "resource \"kubernetes_defaults_example_com_widget_v1\" \"app\" {{\nmetadata {{\nname = \"typed\"\nnamespace = var.namespace\n}}\nspec {{ size = {size} }}\n{after}\n}}\n"
        );
        let untyped =
            manifest_with("app", "defaults.example.com/v1", "Widget", &format!("spec = {{ size = {size} }}"), after);
        scene.converge(&(manifest_of("crd", &crd) + &untyped + &typed))?;
        scene.terraform("apply -refresh-only -auto-approve")?.succeeded()?;
        let shown = scene.attributes("kubernetes_manifest.app")?["object"]["value"]["spec"].take();
        anyhow::Ok((shown, scene.attributes("kubernetes_defaults_example_com_widget_v1.app")?["spec"][0].take()))
    };
    let (plain, with) = (json!({ "type": "string" }), |default: &str| json!({ "type": "string", "default": default }));
    step(with("stored"), plain.clone(), 1)?;
    let (untyped, typed) = step(with("stored"), with("added"), 1)?;
    ensure!(untyped == json!({ "size": 1, "a": "stored", "b": "added" }) && typed == untyped, "{untyped} {typed}");
    for size in [1, 2] {
        let (untyped, _) = step(plain.clone(), plain.clone(), size)?;
        ensure!(untyped == json!({ "size": size, "a": "stored" }), "{untyped}");
        scene.expect("widgets.defaults.example.com/typed", "{.spec}", &untyped.to_string())?;
    }
    scene.destroy()
}
