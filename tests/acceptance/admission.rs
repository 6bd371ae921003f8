//! What the server adds, respells, changes or drops.

use anyhow::{Result, ensure};
use serde_json::json;

use crate::lab::{Lab, Scene, deployment, env, resource};
use crate::{Test, tests};

pub fn all() -> Vec<Test> {
    tests![
        additions_are_left_alone_and_not_shown,
        an_adoption_names_an_addition_without_its_value,
        only_a_rewritten_image_is_no_drift,
        a_dropped_value_is_an_error,
        respelt_and_empty_values_plan_empty,
        the_servers_warnings_are_shown
    ]
}

/// Has the server apply a JSON patch, given in CEL, to each Deployment and ConfigMap in the scene.
fn mutate(lab: &Lab, scene: &Scene, patch: &str) -> Result<()> {
    let (api, name) = (&lab.cluster()?.api, scene.namespace);
    let mutation = |expression: &str| json!({ "patchType": "JSONPatch", "jsonPatch": { "expression": expression } });
    let mark = r#"[JSONPatch{op: "add", path: "/metadata/labels", value: {"mutated": "yes"}}]"#;
    let policy = json!({
        "reinvocationPolicy": "Never",
        "matchConstraints": {
            "namespaceSelector": { "matchLabels": { "kubernetes.io/metadata.name": name } },
            "resourceRules": [{ "apiGroups": ["*"], "apiVersions": ["v1"], "operations": ["CREATE", "UPDATE"], "resources": ["deployments", "configmaps"] }],
        },
        "mutations": [mutation(mark), mutation(&format!("object.metadata.name == 'app' ? ({patch}) : []"))],
    });
    let group = "/apis/admissionregistration.k8s.io/v1beta1";
    api.create(
        &format!("{group}/mutatingadmissionpolicies"),
        &json!({ "metadata": { "name": name }, "spec": policy }),
    )?;
    api.create(
        &format!("{group}/mutatingadmissionpolicybindings"),
        &json!({ "metadata": { "name": name }, "spec": { "policyName": name } }),
    )?;
    api.eventually(|api| {
        let probe = api.create(
            &format!("/api/v1/namespaces/{name}/configmaps?dryRun=All"),
            &json!({ "metadata": { "name": "probe" } }),
        )?;
        ensure!(probe["metadata"]["labels"]["mutated"] == "yes", "the policy is not in force");
        Ok(())
    })
}

fn additions_are_left_alone_and_not_shown(lab: &Lab) -> Result<()> {
    let scene = lab.scene("admission-adds")?;
    let patch = r#"request.operation != 'CREATE' ? [] : [
        JSONPatch{op: "add", path: "/spec/template/spec/containers/0/env/0", value: {"name": "INJECTED"}},
        JSONPatch{op: "add", path: "/spec/template/spec/containers/0/workingDir", value: "/injected"},
        JSONPatch{op: "add", path: "/spec/template/spec/tolerations/0", value: {"key": "injected", "operator": "Exists"}},
        JSONPatch{op: "add", path: "/spec/template/spec/containers/0", value: {"name": "injected", "image": "mesh"}}]"#;
    mutate(lab, &scene, patch)?;
    let toleration = |key| format!("toleration {{\nkey = \"{key}\"\noperator = \"Exists\"\n}}");
    scene.converge(&deployment(&toleration("first"), &env("A", "1")))?;
    scene.converge(&deployment(&toleration("second"), &(env("B", "2") + &env("A", "1"))))?;
    let jsonpath = "{..containers[*].name} / {..env[*].name} / {..tolerations[*].key} / {..workingDir}";
    scene.expect("deploy/app", jsonpath, "injected app / INJECTED B A / injected second / /injected")?;
    ensure!(!scene.state_text()?.to_lowercase().contains("injected"), "the state shows an addition");
    Ok(())
}

fn an_adoption_names_an_addition_without_its_value(lab: &Lab) -> Result<()> {
    let scene = lab.scene("admission-adopts")?;
    scene.by_hand("create configmap app --from-literal=level=info")?;
    mutate(lab, &scene, r#"[JSONPatch{op: "add", path: "/data/token", value: "injected"}]"#)?;
    scene.write_file("app.yaml", "{apiVersion: v1, kind: ConfigMap, metadata: {name: app}, data: {level: debug}}")?;
    scene.write(
        r#"resource "kubernetes_bundle" "x" {
            name      = "app"
            namespace = "admission-adopts"
            paths     = ["app.yaml"]
            adopt     = true
        }"#,
    )?;
    let said = scene.terraform("plan")?.says(&[r#"data.level: "info" -> "debug""#, "+ data.token (hidden)"])?.said();
    ensure!(!said.contains("injected"), "the plan quotes an addition: {said}");
    Ok(())
}

fn only_a_rewritten_image_is_no_drift(lab: &Lab) -> Result<()> {
    let (scene, container) = (lab.scene("admission-changes")?, "/spec/template/spec/containers/0");
    let patch = format!(
        r#"[JSONPatch{{op: "add", path: "{container}/image", value: "mirror/app"}},
            JSONPatch{{op: "add", path: "{container}/securityContext/privileged", value: true}}]"#
    );
    mutate(lab, &scene, &patch)?;
    let configuration = |privileged: bool| deployment("", &format!("security_context {{ privileged = {privileged} }}"));
    scene.write(&configuration(false))?;
    let said = scene.apply()?.says(&["The server changed", "container[0].image", "[0].privileged"])?.said();
    ensure!(!said.contains("mirror/app"), "the warning quotes a value: {said}");
    scene.terraform("plan")?.says(&["privileged = true -> false"])?;
    scene.write(&configuration(true))?;
    scene.expect_empty_plan()
}

fn a_dropped_value_is_an_error(lab: &Lab) -> Result<()> {
    let scene = lab.scene("admission-drops")?;
    mutate(lab, &scene, r#"[JSONPatch{op: "add", path: "/data", value: {"kept": "1"}}]"#)?;
    scene.write(&resource("config_map", r#"data = { kept = "1", lost = "2" }"#))?;
    scene.terraform("apply -auto-approve")?.failed_with(&[r#"The server dropped data["lost"]"#])?;
    ensure!(scene.attributes("kubernetes_config_map_v1.app")?["id"] == "admission-drops/app");
    Ok(())
}

fn respelt_and_empty_values_plan_empty(lab: &Lab) -> Result<()> {
    let scene = lab.scene("respelt")?;
    let container = r#"args = []
        working_dir = ""
        image_pull_policy = ""
        tty = false
        resources { requests = { cpu = "0.0001", memory = "0.1Gi", "ephemeral-storage" = "1024Mi" } }
        security_context { run_as_user = "" }"#;
    let said = scene.converge(&deployment("runtime_class_name = \"\"\nnode_selector = {}", container))?.said();
    ensure!(!said.contains("The server changed") && !said.contains("The server dropped"), "{said}");
    scene.expect("deploy/app", "{..requests}", r#"{"cpu":"1m","ephemeral-storage":"1Gi","memory":"107374182400m"}"#)
}

fn the_servers_warnings_are_shown(lab: &Lab) -> Result<()> {
    let scene = lab.scene("pod-security")?;
    scene.by_hand("label namespace pod-security pod-security.kubernetes.io/warn=baseline")?;
    let run = scene.converge(&deployment("host_network = true", ""))?;
    run.says(&["Warning: The server warns about", "would violate PodSecurity", "hostNetwork=true"]).map(drop)
}
