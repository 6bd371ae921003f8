//! Updates, drift and conflicts, through the traps of server-side apply.

use anyhow::{Result, ensure};
use serde_json::json;
use tests::{Action, Cluster, Release};

use super::{APP, CONTAINER, deployment, deployment_with};
use crate::lab::{DEFINITIONS, Lab, Scene, manifest, manifest_of, manifest_with, widgets};
use crate::{Test, tests};

pub fn all() -> Vec<Test> {
    tests![
        what_apply_would_keep_goes,
        what_apply_would_keep_goes_on_1_17,
        edits_are_drift_and_additions_are_not,
        a_controllers_field_is_a_conflict,
        what_admission_does_is_no_diff,
        a_definition_and_its_instance_change_in_one_apply,
        a_definition_that_something_else_installs_is_waited_for,
        only_a_deleted_definition_drops_its_instances
    ]
}

fn what_apply_would_keep_goes(lab: &Lab) -> Result<()> {
    remove_and_reorder(&lab.scene("manifest-traps")?)
}

fn what_apply_would_keep_goes_on_1_17(_: &Lab) -> Result<()> {
    let cluster = Cluster::start(Release::V1_17)?;
    remove_and_reorder(&Scene::new(&cluster, "manifest-traps")?)
}

fn remove_and_reorder(scene: &Scene) -> Result<()> {
    let [a, b] = [r#"{ name = "A", value = 1 }"#, r#"{ name = "B", value = true }"#];
    let container = format!(
        "args = [\"x\"]\nenv = [{a}, {b}]\nports = [{{ containerPort = \"80\" }}]\nresources = {{ limits = {{ cpu = 0.5 }} }}"
    );
    scene.converge(&deployment(
        "replicas = 0",
        "serviceAccountName = \"other\"\nvolumes = [{ name = \"v\" }]",
        &container,
    ))?;
    let uid = scene.live("deploy/app", "{.metadata.uid}")?;
    let (spec, pod) = (
        "replicas = 0\nstrategy = { type = \"Recreate\" }",
        r#"volumes = [{ name = "v", configMap = { name = "c" } }]"#,
    );
    scene.converge(&deployment(spec, pod, &format!("env = [{b}, {a}]")))?;
    scene.expect("deploy/app", "{.metadata.uid} {.spec.strategy}", &format!(r#"{uid} {{"type":"Recreate"}}"#))?;
    scene.expect(
        "deploy/app",
        "{.spec.template.spec.serviceAccountName}{.spec.template.spec.volumes[0].emptyDir}",
        "",
    )?;
    scene.expect(
        "deploy/app",
        &format!("{CONTAINER}.env[*].value}}{CONTAINER}.args}}{CONTAINER}.ports}}"),
        "true 1",
    )?;
    // One write made the change, so the pods would roll once.
    scene.expect("deploy/app", "{.metadata.generation}", "2")?;
    scene.destroy()
}

fn edits_are_drift_and_additions_are_not(lab: &Lab) -> Result<()> {
    let scene = lab.scene("manifest-drift")?;
    let others = manifest("web", "v1", "Service", r#"spec = { ports = [{ name = "http", port = 80 }] }"#)
        + &manifest("keys", "v1", "Secret", r#"stringData = { a = "one", b = "two" }"#);
    let env = r#"env = [{ name = "A", value = "1" }]"#;
    scene.converge(&(deployment("replicas = 0", "automountServiceAccountToken = false", env) + &others))?;
    scene.by_hand("set env deploy/app EXTRA=1")?;
    scene.by_hand("rollout restart deploy/app")?;
    scene.expect_empty_plan()?;

    scene.by_hand("set env deploy/app A=edited")?;
    scene.by_hand("scale deploy/app --replicas=1")?;
    scene.by_hand(r#"patch deploy/app -p {"spec":{"template":{"spec":{"automountServiceAccountToken":null}}}}"#)?;
    scene.by_hand(r#"patch svc/web --type=json -p [{"op":"replace","path":"/spec/ports/0/port","value":81}]"#)?;
    scene.by_hand(r#"patch secret/keys -p {"stringData":{"a":"CANARY"}}"#)?;
    let said =
        scene.terraform("plan")?.says(&["3 to change", r#""edited" -> "1""#, "+ automountServiceAccountToken"])?.said();
    ensure!(!said.contains("CANARY") && !said.contains("Q0FOQVJZ"), "{said}");
    scene.revert_drift(APP)?;
    scene.expect("deploy/app", &format!("{{.spec.replicas}} {CONTAINER}.env[*].value}}"), "0 1 1")?;
    scene.expect("svc/web", "{.spec.ports[*].port}", "80")?;

    // An edited key goes too, though kubectl now owns it.
    scene.by_hand(r#"patch secret/keys -p {"stringData":{"b":"edited"}}"#)?;
    scene.converge(&others.replace(r#", b = "two""#, ""))?;
    scene.expect("secret/keys", "{.data}", r#"{"a":"b25l"}"#)
}

fn a_controllers_field_is_a_conflict(lab: &Lab) -> Result<()> {
    let (scene, api) = (lab.scene("manifest-conflict")?, &lab.cluster()?.api);
    let scale = |replicas: u8| {
        api.patch(
            "/apis/apps/v1/namespaces/manifest-conflict/deployments/app",
            &json!({ "spec": { "replicas": replicas } }),
        )
    };
    let configuration = deployment("replicas = 0", "", "");
    scene.converge(&configuration)?;
    scale(2)?;
    scene.refuses_to_apply(&configuration, &[r#"spec.replicas is managed by "some-controller""#, "force_conflicts"])?;
    scene.converge(
        &deployment_with("replicas = 0", "", "args = [\"x\"]", r#"computed_fields = ["spec.replicas"]"#)
            .replace("replicas = 0", "replicas = 2"),
    )?;
    scale(3)?;
    scene.converge(&deployment_with("replicas = 2", "", "args = [\"y\"]", r#"computed_fields = ["spec.replicas"]"#))?;
    scene.expect("deploy/app", &format!("{{.spec.replicas}} {CONTAINER}.args[0]}}"), "3 y")?;
    scene.converge(&deployment("", "", ""))?;
    scene.expect("deploy/app", "{.spec.replicas}", "3")?;
    scene.converge(&deployment_with("replicas = 0", "", "", "field_manager { force_conflicts = true }"))?;
    scene.expect("deploy/app", "{.spec.replicas}", "0")
}

/// The server gives a pod a token volume and tolerations.
fn what_admission_does_is_no_diff(lab: &Lab) -> Result<()> {
    let scene = lab.scene("manifest-admission")?;
    lab.cluster()?.api.eventually(|api| api.get("/api/v1/namespaces/manifest-admission/serviceaccounts/default"))?;
    let pod = |image: &str| {
        let spec = format!(
            r#"spec = {{
  hostNetwork = false
  tolerations = [{{ key = "a", operator = "Exists" }}]
  volumes     = [{{ name = "v", emptyDir = {{}} }}]
  containers = [{{
    name = "app", image = {image:?}, args = [], workingDir = "", env = [{{ name = "EMPTY", value = "" }}]
    resources = {{ requests = {{ cpu = "0.0001", memory = "1024Mi" }} }}
  }}]
}}"#
        );
        manifest_with("app", "v1", "Pod", &spec, "wait { fields = { \"status.phase\" = \"Running\" } }")
    };
    scene.converge(&pod("registry.invalid/app:1"))?;
    scene.write(&pod("registry.invalid/app:2"))?;
    scene.revert_drift(APP)?;
    ensure!(scene.live("pod/app", "{.spec.volumes[*].name}")?.contains("kube-api-access"));
    Ok(())
}

fn a_definition_and_its_instance_change_in_one_apply(lab: &Lab) -> Result<()> {
    let scene = lab.scene("manifest-evolve")?;
    let both = |definition, version: &str, spec: &str| {
        let api_version = format!("evolve.example.com/{version}");
        manifest_of("crd", &definition)
            + &manifest_with("app", &api_version, "Widget", spec, "depends_on = [kubernetes_manifest.crd]")
    };
    let mut properties = json!({ "text": { "type": "string" }, "free": { "type": "object", "x-kubernetes-preserve-unknown-fields": true } });
    scene.converge(&both(
        widgets("evolve.example.com", properties.clone()),
        "v1",
        "spec = { text = 1, free = { a = 1 } }",
    ))?;
    let (object, uid) =
        ("widgets.evolve.example.com/app", scene.live("widgets.evolve.example.com/app", "{.metadata.uid}")?);
    properties["size"] = json!({ "type": "integer" });
    let mut definition = widgets("evolve.example.com", properties);
    scene.converge(&both(definition.clone(), "v1", r#"spec = { size = 2, free = { a = ["b", { c = null }] } }"#))?;
    scene.expect(object, "{.spec}", r#"{"free":{"a":["b",{"c":null}]},"size":2}"#)?;

    let mut second = definition["spec"]["versions"][0].clone();
    (second["name"], second["storage"]) = ("v2".into(), false.into());
    definition["spec"]["versions"] = json!([definition["spec"]["versions"][0], second]);
    scene.converge(&both(definition, "v2", "spec = {}"))?;
    scene.expect(object, "{.metadata.uid} {.spec}", &format!("{uid} {{}}"))?;
    scene.terraform("destroy -auto-approve")?.succeeded()?.says(&["deletes its 1 instance"]).map(drop)
}

fn a_definition_that_something_else_installs_is_waited_for(lab: &Lab) -> Result<()> {
    let scene = lab.scene("manifest-chart")?;
    scene
        .write_file("crd.json", &widgets("chart.example.com", json!({ "size": { "type": "integer" } })).to_string())?;
    let kubectl = tests::tools::KUBECTL.program("kubectl")?;
    let chart = format!(
        "resource \"terraform_data\" \"chart\" {{\nprovisioner \"local-exec\" {{ command = \"{} create -f crd.json\" }}\n}}\n",
        kubectl.display()
    );
    scene.converge(&(chart + &manifest("app", "chart.example.com/v1", "Widget", "spec = { size = 1 }")))?;
    let mistyped = |name| manifest_with(name, "chart.example.com/v1", "Wigdet", "", "timeouts { create = \"1s\" }");
    scene.refuses(&mistyped("app"), &["does not serve Wigdet", "left as it is"])?;
    scene.write(&mistyped("other"))?;
    scene.terraform("apply -auto-approve")?.failed_with(&["does not serve Wigdet", "(Widget)", "depends_on"]).map(drop)
}

fn only_a_deleted_definition_drops_its_instances(lab: &Lab) -> Result<()> {
    let (scene, api) = (lab.scene("manifest-orphan")?, &lab.cluster()?.api);
    let (mut definition, path) =
        (widgets("orphan.example.com", json!({})), format!("{DEFINITIONS}/widgets.orphan.example.com"));
    lab.define(&definition)?;
    let configuration = manifest("app", "orphan.example.com/v1", "Widget", "");
    scene.converge(&configuration)?;
    definition["spec"]["versions"][0]["served"] = false.into();
    api.patch(&path, &definition)?;
    api.until_gone("/apis/orphan.example.com/v1/widgets")?;
    scene.refuses(&configuration, &["does not serve Widget"])?;
    definition["spec"]["versions"][0]["served"] = true.into();
    api.patch(&path, &definition)?;
    api.delete(&path)?;
    api.until_gone(&path)?;
    scene.expect_plan(APP, &[Action::Create])
}
