//! Manifests that come from the incumbent, from kubectl or from a typed resource, and go back.

use anyhow::{Result, ensure};
use serde_json::json;
use tests::{provider_binary, tools};

use super::{CONTAINER, deployment};
use crate::lab::{self, Lab, manifest, manifest_with, widgets};
use crate::{Test, tests};

pub fn all() -> Vec<Test> {
    tests![switching_changes_nothing_either_way, an_import_generates_a_configuration, moving_restarts_no_pod]
}

fn switching_changes_nothing_either_way(lab: &Lab) -> Result<()> {
    let scene = lab.scene("manifest-takeover")?;
    lab.define(&widgets(
        "takeover.example.com",
        json!({ "port": { "x-kubernetes-int-or-string": true }, "keep": { "type": "integer", "default": 7 } }),
    ))?;
    let incumbent = tools::INCUMBENT.program("terraform-provider-kubernetes")?;
    let configuration = |value: u8, round: u8| {
        let late = "terraform_data.late.output.value";
        [
            format!("resource \"terraform_data\" \"late\" {{ input = {{ round = {round}, value = \"same\" }} }}\n"),
            deployment("replicas = \"0\"", "", &format!("env = [{{ name = \"A\", value = {value} }}]")),
            manifest("web", "v1", "Service", "spec = { ports = [{ port = \"80\", targetPort = 8080 }] }"),
            manifest("settings", "v1", "ConfigMap", &format!("data = {{ a = {late}, b = 1 }}")),
            manifest_with(
                "keys",
                "v1",
                "Secret",
                r#"data = { a = sensitive("Q0FOQVJZ") }"#,
                "field_manager { name = \"other\" }",
            ),
            manifest("widget", "takeover.example.com/v1", "Widget", &format!("spec = {{ port = \"{value}\" }}")),
            "output \"whole\" {\nvalue = kubernetes_manifest.web.object\nsensitive = true\n}\n".to_owned(),
            "output \"unset\" { value = [nonsensitive(kubernetes_manifest.web.object.spec.externalName)] }\n"
                .to_owned(),
        ]
        .concat()
    };
    scene.use_provider(&incumbent)?;
    scene.write(&configuration(1, 1))?;
    scene.apply()?;
    scene.terraform("apply -refresh-only -auto-approve")?.succeeded()?;

    scene.use_provider(provider_binary()?)?;
    scene.expect_empty_plan()?;
    scene.converge(&configuration(2, 2))?;
    scene.expect("widgets.takeover.example.com/widget", "{.spec}", r#"{"keep":7,"port":2}"#)?;
    ensure!(!scene.attributes("kubernetes_manifest.keys")?["object"].to_string().contains("Q0FOQVJZ"));

    scene.use_provider(&incumbent)?;
    // It may plan an update that only lifts the sensitive mark from `object`.
    for each in scene.plan()?.resource_changes {
        ensure!(each.change.before == each.change.after, "going back changes {}", each.address);
    }
    scene.write(&configuration(3, 2))?;
    scene.apply()?;
    scene.expect("deploy/app", &format!("{CONTAINER}.env[0].value}}"), "3")
}

fn an_import_generates_a_configuration(lab: &Lab) -> Result<()> {
    let scene = lab.scene("manifest-import")?;
    scene.by_hand("create deployment app --image=registry.invalid/app:1 --replicas=0")?;
    scene.by_hand("create secret generic keys --from-literal=a=CANARY")?;
    let identity = r#"{ api_version = "apps/v1", kind = "Deployment", namespace = "manifest-import", name = "app" }"#;
    scene.write_file(
        "imports.tf",
        &format!("provider \"kubernetes\" {{}}\nimport {{\nto = kubernetes_manifest.app\nidentity = {identity}\n}}\n"),
    )?;
    scene.terraform("plan -generate-config-out=generated.tf")?.succeeded()?;
    scene.apply()?.says(&["1 imported, 0 added, 0 changed"])?;

    scene.write(&manifest("keys", "v1", "Secret", r#"stringData = { b = "ours" }"#))?;
    scene.terraform("import kubernetes_manifest.keys kind=Secret")?.failed_with(&["Write it as apiVersion="])?;
    scene
        .terraform("import kubernetes_manifest.keys apiVersion=v1,kind=Secret,namespace=manifest-import,name=keys")?
        .succeeded()?;
    ensure!(!(scene.state_text()? + &scene.apply()?.said()).contains("Q0FOQVJZ"));
    scene.expect("secret/keys", "{.data}", r#"{"b":"b3Vycw=="}"#)?;
    scene.expect_empty_plan()
}

fn moving_restarts_no_pod(lab: &Lab) -> Result<()> {
    let scene = lab.scene("manifest-moved")?;
    let moved = |from: &str, to: &str| format!("moved {{\nfrom = kubernetes_{from}\nto = kubernetes_{to}\n}}\n");
    let typed = lab::deployment("", &lab::env("A", "1")) + &lab::resource("secret", r#"data = { a = "b" }"#);
    let untyped = deployment("", "", r#"env = [{ name = "A", value = "1" }]"#)
        + &manifest("app", "v1", "Secret", r#"stringData = { a = "b" }"#).replacen("\"app\"", "\"keys\"", 1);
    scene.converge(&typed)?;
    let objects = || scene.live("deploy,secret", "{.items[*].metadata.uid} {.items[0].spec} {.items[*].data}");
    let before = objects()?;
    scene.converge(
        &(untyped + &moved("deployment_v1.app", "manifest.app") + &moved("secret_v1.app", "manifest.keys")),
    )?;
    ensure!(objects()? == before, "{before} became {}", objects()?);
    scene.refuses(
        &(lab::resource("config_map", "") + &moved("manifest.keys", "config_map_v1.app")),
        &["cannot be moved"],
    )?;
    scene
        .converge(&(typed + &moved("manifest.app", "deployment_v1.app") + &moved("manifest.keys", "secret_v1.app")))?
        .says(&["0 changed"])?;
    ensure!(objects()? == before, "{before} became {}", objects()?);
    Ok(())
}
