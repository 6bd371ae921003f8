//! What the dry run puts in a plan.

use anyhow::{Result, ensure};
use serde_json::json;
use tests::{Action, Interference, Workspace};

use super::{APP, deployment, deployment_with};
use crate::lab::{Lab, manifest, widgets};
use crate::{Test, tests};

pub fn all() -> Vec<Test> {
    tests![
        mistakes_and_admission_refusals_fail_the_plan,
        a_cluster_that_cannot_answer_does_not,
        only_a_certain_immutable_change_replaces,
        a_claim_is_replaced_only_on_request,
        an_object_that_exists_is_not_adopted,
        a_wait_that_times_out_keeps_the_object
    ]
}

const REPLACED: &[Action] = &[Action::Delete, Action::Create];

fn mistakes_and_admission_refusals_fail_the_plan(lab: &Lab) -> Result<()> {
    let scene = lab.scene("manifest-mistakes")?;
    scene.refuses(&deployment("replikas = 1", "", ""), &["replikas", "not declared in schema"])?;
    scene.refuses(&deployment("replicas = -1", "", ""), &["spec.replicas", "greater than or equal to 0"])?;
    scene.refuses(&manifest("app", "batch/v1beta1", "CronJob", ""), &["does not serve CronJob", "batch/v1 ("])?;
    scene.refuses(&deployment_with("", "", "", "wait { fields = { \"a[\" = \"*\" } }"), &["Invalid wait"])?;
    scene.refuses("resource \"kubernetes_manifest\" \"app\" { manifest = \"kind: Pod\" }", &["yamldecode"])?;
    let said =
        scene.refuses(&manifest("app", "v1", "Secret", r#"data = { a = ["CANARY"] }"#), &["Cannot create Secret"])?;
    // Terraform quotes the configuration's own line.
    ensure!(said.stderr.matches("CANARY").count() == 1, "{}", said.stderr);
    scene.by_hand("label namespace manifest-mistakes pod-security.kubernetes.io/enforce=restricted")?;
    lab.cluster()?.api.eventually(|api| api.get("/api/v1/namespaces/manifest-mistakes/serviceaccounts/default"))?;
    let pod = manifest("app", "v1", "Pod", r#"spec = { containers = [{ name = "app", image = "app" }] }"#);
    scene.refuses(&pod, &["violates PodSecurity"]).map(drop)
}

fn a_cluster_that_cannot_answer_does_not(lab: &Lab) -> Result<()> {
    let configuration = deployment("replikas = 1", "", "");
    let offline = Workspace::offline()?;
    offline.write(&configuration.replace("var.namespace", "\"default\""))?;
    offline.terraform("plan")?.succeeded()?;

    let scene = lab.scene("manifest-unanswered")?;
    let proxy = scene.proxy(lab.cluster()?)?;
    scene.write(&configuration)?;
    proxy.interfere(|_| Some(Interference::HangUp));
    scene.expect_plan(APP, &[Action::Create])?;
    let read_only = r#"{"reason":"Forbidden","message":"deployments.apps \"app\" is forbidden: User \"ci\" cannot patch resource"}"#;
    proxy.interfere(move |request| request.starts_with("PATCH").then_some(Interference::Answer(403, read_only)));
    scene.expect_plan(APP, &[Action::Create])?;

    proxy.interfere(|_| None);
    scene.converge(&deployment("replicas = 0", "", ""))?;
    proxy.requests();
    scene.expect_empty_plan()?;
    let requests = proxy.requests();
    ensure!(
        requests == ["GET /apis/apps/v1", "GET /apis/apps/v1/namespaces/manifest-unanswered/deployments/app"],
        "{requests:?}"
    );
    Ok(())
}

fn only_a_certain_immutable_change_replaces(lab: &Lab) -> Result<()> {
    let scene = lab.scene("manifest-immutable")?;
    let ruled = |rule: &str, message: &str| json!({ "type": "integer", "x-kubernetes-validations": [{ "rule": rule, "message": message }] });
    let properties =
        json!({ "zone": ruled("self == oldSelf", "pick once"), "size": ruled("self >= oldSelf", "only grows") });
    lab.define(&widgets("immutable.example.com", properties))?;
    let widget = |zone: u8, size: u8| {
        manifest("widget", "immutable.example.com/v1", "Widget", &format!("spec = {{ zone = {zone}, size = {size} }}"))
    };
    let app = deployment("replicas = 0", "", "");
    scene.converge(&(app.clone() + &widget(1, 5)))?;
    scene.refuses_to_apply(&(app.clone() + &widget(1, 4)), &["only grows", "-replace"])?;
    scene.refuses_to_apply(&(app.clone() + &widget(2, 5)), &["pick once", "-replace"])?;
    // A selector that its template does not match is a mistake, though the field is immutable too.
    scene.refuses(
        &app.replace("matchLabels = { app = \"app\"", "matchLabels = { app = \"other\""),
        &["does not match"],
    )?;
    let both = app.replace("app = \"app\"", "app = \"other\"") + &widget(1, 5);
    scene.write(&both)?;
    scene.expect_plan(APP, REPLACED)?;
    scene.converge(&both)?;
    scene.expect("deploy/app", "{.spec.selector.matchLabels.app}", "other")
}

fn a_claim_is_replaced_only_on_request(lab: &Lab) -> Result<()> {
    let scene = lab.scene("manifest-claim")?;
    let claim = |size: &str| {
        let spec = format!(
            r#"spec = {{ accessModes = ["ReadWriteOnce"], storageClassName = "", resources = {{ requests = {{ storage = {size:?} }} }} }}"#
        );
        manifest("app", "v1", "PersistentVolumeClaim", &spec)
    };
    scene.converge(&claim("1Gi"))?;
    scene.refuses_to_apply(&claim("2Gi"), &["in place", "-replace=kubernetes_manifest."])?;
    scene.terraform("apply -auto-approve -replace=kubernetes_manifest.other")?.failed_with(&["in place"])?;
    scene.expect("pvc/app", "{.spec.resources.requests.storage}", "1Gi")?;
    scene.terraform("apply -auto-approve -replace=kubernetes_manifest.app")?.succeeded()?;
    scene.expect("pvc/app", "{.spec.resources.requests.storage}", "2Gi")
}

fn an_object_that_exists_is_not_adopted(lab: &Lab) -> Result<()> {
    let scene = lab.scene("manifest-exists")?;
    scene.by_hand("create configmap app --from-literal=a=theirs")?;
    scene.write(&manifest("app", "v1", "ConfigMap", r#"data = { b = "ours" }"#))?;
    let id = r#"id = "apiVersion=v1,kind=ConfigMap,namespace=manifest-exists,name=app""#;
    scene.terraform("apply -auto-approve")?.failed_with(&["already exists", id])?;
    scene.expect("configmap/app", "{.data}", r#"{"a":"theirs"}"#)?;
    scene.converge(&manifest("app", "v1", "ConfigMap", "").replace("name = \"app\"", "generateName = \"app-\""))?;
    let name = scene.attributes(APP)?["object"]["value"]["metadata"]["name"].take();
    scene.expect(&format!("configmap/{}", name.as_str().unwrap_or_default()), "{.metadata.generateName}", "app-")
}

fn a_wait_that_times_out_keeps_the_object(lab: &Lab) -> Result<()> {
    let scene = lab.scene("manifest-wait")?;
    let arguments = "wait {\nfields = { \"spec.replicas\" = \"^7$\" }\ncondition { type = \"Never\" }\n}\ntimeouts { create = \"1s\" }";
    scene.write(&deployment_with("replicas = 0", "", "", arguments))?;
    scene.terraform("apply -auto-approve")?.failed_with(&[
        "Timed out",
        "no condition Never",
        "spec.replicas does not match",
    ])?;
    scene.destroy()?;
    ensure!(scene.live("deploy", "{.items}")? == "[]");
    Ok(())
}
