//! Plans, refusals and waits.

use anyhow::{Result, ensure};
use tests::{Action, Workspace};

use crate::lab::{DEPLOYMENT, Lab, deployment, resource};
use crate::{Test, tests};

pub fn all() -> Vec<Test> {
    tests![
        a_deprecated_field_warns_once_and_only_where_it_is_set,
        validation_needs_no_cluster,
        a_refusal_points_at_its_attribute,
        an_existing_object_is_not_adopted,
        node_ports_stay_with_their_ports,
        a_new_load_balancer_is_known_after_apply,
        unknown_keys_and_blocks_plan_consistently,
        a_timeout_names_the_pods,
        an_interrupt_keeps_what_was_created,
        a_held_deletion_names_its_finalizer,
        a_namespace_is_never_replaced_for_its_finalizers,
        a_recreated_object_is_left_alone,
    ]
}

fn validation_needs_no_cluster(_: &Lab) -> Result<()> {
    let workspace = Workspace::offline()?;
    workspace
        .write("resource \"kubernetes_runtime_class_v1\" \"x\" {\nmetadata { name = \"x\" }\nhandler = \"Runsc\"\n}")?;
    workspace.terraform("validate")?.failed_with(&["handler must be an RFC 1123 label"]).map(drop)
}

fn a_refusal_points_at_its_attribute(lab: &Lab) -> Result<()> {
    let scene = lab.scene("refused")?;
    scene.converge(&deployment("", ""))?;
    scene.write(&deployment("", "port {\ncontainer_port = 80\nname = \"Not_Valid\"\n}"))?;
    // Terraform quotes the line of the attribute that a diagnostic is on.
    scene
        .terraform("apply -auto-approve")?
        .failed_with(&[r#": name = "Not_Valid""#, "spec.template.spec.containers[0].ports[0].name"])?;
    ensure!(
        scene.terraform("plan -refresh=false -detailed-exitcode")?.code == Some(2),
        "the state holds what was refused"
    );
    Ok(())
}

fn an_existing_object_is_not_adopted(lab: &Lab) -> Result<()> {
    let scene = lab.scene("existing")?;
    scene.by_hand("create cm app")?;
    scene.write(&resource("config_map", ""))?;
    scene.terraform("apply -auto-approve")?.failed_with(&["already exists", r#"id = "existing/app""#])?;
    ensure!(scene.attributes("kubernetes_config_map_v1.app").is_err());
    Ok(())
}

fn service(kind: &str, ports: &[u16]) -> String {
    let ports: String = ports.iter().map(|port| format!("port {{\nname = \"p{port}\"\nport = {port}\n}}\n")).collect();
    resource("service", &format!("spec {{\ntype = {kind:?}\n{ports}}}"))
}

fn node_ports_stay_with_their_ports(lab: &Lab) -> Result<()> {
    let scene = lab.scene("node-ports")?;
    scene.converge(&service("NodePort", &[80, 443]))?;
    let before = scene.live("svc/app", "{.spec.ports[1]}")?;
    scene.converge(&service("NodePort", &[443, 22]))?;
    scene.expect("svc/app", "{.spec.ports[0]}", &before)?;
    scene.expect("svc/app", "{.spec.ports[1].targetPort}", "22")?;
    scene.converge(&service("ClusterIP", &[443]))?;
    scene.expect("svc/app", "{..nodePort}", "")
}

fn a_new_load_balancer_is_known_after_apply(lab: &Lab) -> Result<()> {
    let scene = lab.scene("load-balancer")?;
    scene.converge(&service("ClusterIP", &[80]))?;
    scene.converge(&service("LoadBalancer", &[80]))?;
    let state = scene.attributes("kubernetes_service_v1.app")?;
    ensure!(state["status"][0]["load_balancer"][0]["ingress"][0]["ip"] == "192.0.2.1", "{state}");
    scene.expect("svc/app", "{..nodePort}", &state["spec"][0]["port"][0]["node_port"].to_string())
}

fn unknown_keys_and_blocks_plan_consistently(lab: &Lab) -> Result<()> {
    let scene = lab.scene("unknowns")?;
    let container = r#"env_from {
          config_map_ref { name = terraform_data.later.output }
        }
        dynamic "env" {
          for_each = split(",", terraform_data.later.output)
          content { name = env.value }
        }"#;
    let configuration = |round: u8| {
        let later =
            format!("resource \"terraform_data\" \"later\" {{\ninput = \"app\"\ntriggers_replace = {round}\n}}\n");
        later + &deployment("", container).replace(r#"name  = "app""#, "name = terraform_data.later.output")
    };
    scene.converge(&configuration(1))?;
    scene.converge(&configuration(2))?;
    scene.expect("deploy/app", "{.metadata.generation} {..env[*].name}", "1 app")
}

fn stuck_deployment(timeout: &str) -> String {
    deployment("", "").replace("app:1", "stuck:1").replacen(
        "spec {",
        &format!("timeouts {{ create = {timeout:?} }}\nspec {{"),
        1,
    )
}

fn a_timeout_names_the_pods(lab: &Lab) -> Result<()> {
    let scene = lab.scene("timeout")?;
    scene.write(&stuck_deployment("8s"))?;
    let run = scene.terraform("apply -auto-approve")?;
    let pod = scene.live("pods", "{.items[0].metadata.name}")?;
    run.failed_with(&["Timed out after 8s", &format!("Pod {pod} is not ready: Pending"), "raise timeouts.create"])?;
    ensure!(scene.instances()?[DEPLOYMENT][0]["identity"]["name"] == "app");
    scene.destroy()?;
    scene.expect("pods", "{.items}", "[]")
}

fn an_interrupt_keeps_what_was_created(lab: &Lab) -> Result<()> {
    let scene = lab.scene("interrupt")?;
    scene.write(&stuck_deployment("10m"))?;
    let api = &lab.cluster()?.api;
    let has = |generation: u8| {
        api.get("/apis/apps/v1/namespaces/interrupt/deployments/app")
            .is_ok_and(|live| live["status"]["observedGeneration"] == generation)
    };
    scene.interrupt("apply -auto-approve", || has(1))?.failed_with(&["Interrupted while waiting for Deployment"])?;
    scene.terraform(&format!("untaint {DEPLOYMENT}"))?.succeeded()?;
    scene.write(&stuck_deployment("10m").replace("stuck:1", "stuck:2"))?;
    scene.interrupt("apply -auto-approve", || has(2))?.failed_with(&["Interrupted while waiting for Deployment"])?;
    ensure!(scene.state_text()?.contains("stuck:2"));
    ensure!(scene.attributes(DEPLOYMENT)?["id"] == "interrupt/app");
    Ok(())
}

fn a_held_deletion_names_its_finalizer(lab: &Lab) -> Result<()> {
    let scene = lab.scene("held")?;
    let held = "finalizers = [\"example.com/hold\"]\nnamespace = var.namespace";
    scene.converge(&deployment("", "").replace("namespace = var.namespace", held).replacen(
        "spec {",
        "timeouts { delete = \"2s\" }\nspec {",
        1,
    ))?;
    scene.terraform("destroy -auto-approve")?.failed_with(&["to be deleted", "example.com/hold"])?;
    scene.attributes(DEPLOYMENT).map(drop)
}

fn a_namespace_is_never_replaced_for_its_finalizers(lab: &Lab) -> Result<()> {
    let workspace = lab.workspace()?;
    let namespace = |body: &str| {
        format!("resource \"kubernetes_namespace_v1\" \"x\" {{\nmetadata {{ name = \"precious\" }}\n{body}\n}}")
    };
    workspace.converge(&namespace(""))?;
    workspace.write(&namespace(r#"spec { finalizers = ["example.com/new"] }"#))?;
    workspace.terraform("apply -auto-approve")?.failed_with(&["cannot be changed", "-replace"]).map(drop)
}

fn a_recreated_object_is_left_alone(lab: &Lab) -> Result<()> {
    let scene = lab.scene("recreated")?;
    scene.converge(&resource("config_map", ""))?;
    scene.write(&resource("config_map", r#"data = { whose = "ours" }"#))?;
    scene.expect_plan("kubernetes_config_map_v1.app", &[Action::Update])?;
    scene.by_hand("delete cm app")?;
    scene.by_hand("create cm app --from-literal=whose=theirs")?;
    scene.terraform("apply saved.plan")?.failed_with(&["deleted or replaced since the plan"])?;
    scene.terraform("destroy -auto-approve -refresh=false")?.succeeded()?.says(&["Left ConfigMap"])?;
    scene.expect("cm/app", "{.data.whose}", "theirs")
}

fn a_deprecated_field_warns_once_and_only_where_it_is_set(lab: &Lab) -> Result<()> {
    let scene = lab.scene("deprecated")?;
    let whole = "output \"all\" { value = kubernetes_service_v1.app }";
    for (setting, wanted) in [("", 0), ("load_balancer_ip = \"192.0.2.1\"", 1)] {
        let service = format!(
            "resource \"kubernetes_service_v1\" \"app\" {{\nmetadata {{ name = \"app\" }}\nspec {{\n{setting}\n}}\n}}"
        );
        scene.write(&format!("{service}\n{whole}"))?;
        let said = scene.terraform("plan")?.succeeded()?.said().to_lowercase();
        let warnings = said.split("warning: ").filter(|warning| warning.contains("deprecat"));
        ensure!(warnings.count() == wanted, "{said}");
    }
    Ok(())
}
