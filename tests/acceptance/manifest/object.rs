//! The `object` attribute, and the data sources for any kind.

use anyhow::{Result, ensure};
use serde_json::json;
use tests::Action;

use super::APP;
use crate::lab::{Lab, manifest};
use crate::{Test, tests};

pub fn all() -> Vec<Test> {
    tests![
        it_is_compact_and_stays_known_through_an_update,
        values_known_only_after_apply_keep_the_plan_true,
        lists_are_paged
    ]
}

fn service(spec: &str) -> String {
    manifest("app", "v1", "Service", &format!("spec = {{\n{spec}\n}}"))
        + "output \"whole\" { value = nonsensitive(kubernetes_manifest.app.object) }\n"
}

fn it_is_compact_and_stays_known_through_an_update(lab: &Lab) -> Result<()> {
    let scene = lab.scene("manifest-object")?;
    let dependent = "resource \"terraform_data\" \"user\" {\ntriggers_replace = [kubernetes_manifest.app.object.spec.clusterIP, \
                     kubernetes_manifest.app.object.metadata.name, kubernetes_manifest.app.object.metadata.labels]\n}\n";
    let secret = manifest("keys", "v1", "Secret", r#"stringData = { a = sensitive("CANARY") }"#)
        + "output \"type\" { value = nonsensitive(kubernetes_manifest.keys.object.type) }\n";
    scene.converge(&(service("ports = [{ port = 80 }]") + dependent + &secret))?;
    let [service_object, secret_object] = [APP, "kubernetes_manifest.keys"]
        .map(|address| scene.attributes(address).map(|all| all["object"]["value"].to_string()));
    let both = service_object? + &secret_object?;
    ensure!(["null", "managedFields", "CANARY", "Q0FOQVJZ"].iter().all(|word| !both.contains(word)), "{both}");
    ensure!(both.contains(&scene.live("svc/app", "{.spec.clusterIP}")?) && both.contains("Opaque"), "{both}");

    scene.write(&(service("ports = [{ port = 81 }]\nselector = { a = \"b\" }") + dependent))?;
    scene.expect_plan("terraform_data.user", &[Action::NoOp])?;
    scene.revert_drift(APP)
}

fn values_known_only_after_apply_keep_the_plan_true(lab: &Lab) -> Result<()> {
    let scene = lab.scene("manifest-unknown")?;
    let configuration = |round: u8, value: &str| {
        let source =
            format!("resource \"terraform_data\" \"late\" {{\ninput = {{ round = {round}, value = {value} }}\n}}\n");
        let late = "terraform_data.late.output.value";
        let whole = format!(
            "resource \"kubernetes_manifest\" \"whole\" {{\nmanifest = yamldecode(\"{{apiVersion: v1, kind: ConfigMap, \
             metadata: {{name: whole, namespace: ${{var.namespace}}}}, data: {{a: '${{{late}}}'}}}}\")\n}}\n"
        );
        source + &whole + &service(&format!("ports = [{{ port = 80 }}]\npublishNotReadyAddresses = {late}"))
    };
    for (round, value) in [(1, "false"), (2, "false"), (3, "true")] {
        scene.converge(&configuration(round, value))?;
        scene.expect("configmap/whole", "{.data.a}", value)?;
    }
    scene.expect("svc/app", "{.spec.publishNotReadyAddresses}", "true")
}

fn lists_are_paged(lab: &Lab) -> Result<()> {
    let (scene, cluster) = (lab.scene("manifest-pages")?, lab.cluster()?);
    for number in 0..510 {
        let metadata = json!({ "name": format!("n{number:03}"), "labels": { "paged": "yes" } });
        cluster.api.create(
            "/apis/coordination.k8s.io/v1/namespaces/manifest-pages/leases",
            &json!({ "metadata": metadata }),
        )?;
    }
    let proxy = scene.proxy(cluster)?;
    let list = |name: &str, arguments: &str| {
        format!(
            "data \"kubernetes_resources\" {name:?} {{\napi_version = \"coordination.k8s.io/v1\"\nkind = \"Lease\"\nlabel_selector = \"paged in (yes)\"\n{arguments}\n}}\n\
             output {name:?} {{ value = length(data.kubernetes_resources.{name}.objects) }}\n"
        )
    };
    let missing = "data \"kubernetes_resource\" \"missing\" {\napi_version = \"v1\"\nkind = \"Pod\"\nmetadata { name = \"missing\" }\n}\n";
    scene.write(
        &[
            &list("all", "all_namespaces = true"),
            &list("few", "namespace = var.namespace\nlimit = 3"),
            &list("none", ""),
            missing,
        ]
        .concat(),
    )?;
    scene.terraform("plan")?.succeeded()?.says(&[
        "all = 510",
        "few = 3",
        "none = 0",
        r#"Pod "default/missing" does not exist"#,
    ])?;
    ensure!(proxy.requests().iter().filter(|request| request.contains("limit=500&continue=ey")).count() == 1);
    Ok(())
}
