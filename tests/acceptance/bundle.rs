//! What `tests/scenarios/bundles` cannot tell: a bundle's requests and faults, and moves from the kubectl provider.

use std::fs;

use anyhow::{Result, ensure};
use tests::{Interference, Proxy, tools};

use crate::lab::{Lab, Scene};
use crate::{Test, tests};

pub fn all() -> Vec<Test> {
    tests![
        requests_do_not_grow_with_unchanged_objects,
        an_interrupted_create_goes_on_and_is_destroyed_in_reverse,
        a_failed_list_of_claims_spares_what_may_own_one,
        a_busy_server_does_not_change_what_is_kept,
        a_kubectl_manifest_moves_without_a_write,
    ]
}

const BUNDLE: &str = r#"resource "kubernetes_bundle" "app" {
  name      = var.namespace
  namespace = var.namespace
  paths     = ["app.yaml"]
}"#;

fn config_maps(count: usize) -> String {
    let each =
        |at| format!("---\n{{apiVersion: v1, kind: ConfigMap, metadata: {{name: m{at}}}, data: {{a: v{at}.}}}}\n");
    (0..count).map(each).collect()
}

fn bundled(lab: &Lab, namespace: &'static str, source: &str) -> Result<(Scene, Proxy)> {
    let scene = lab.scene(namespace)?;
    scene.write(BUNDLE)?;
    scene.write_file("app.yaml", source)?;
    let proxy = scene.proxy(lab.cluster()?)?;
    Ok((scene, proxy))
}

fn requests_do_not_grow_with_unchanged_objects(lab: &Lab) -> Result<()> {
    let (scene, proxy) = bundled(lab, "bundle-requests", &config_maps(40))?;
    scene.apply()?;
    proxy.requests();
    scene.expect_empty_plan()?;
    // Discovery, one list and the inventory.
    let requests = proxy.requests();
    ensure!(requests.len() == 3 && requests.iter().all(|line| line.starts_with("GET")), "{requests:#?}");

    scene.write_file("app.yaml", &config_maps(40).replace("v7.", "changed"))?;
    scene.apply()?;
    let requests = proxy.requests();
    let is_about_another = |line: &&String| line.contains("/configmaps/m") && !line.contains("/m7");
    ensure!(requests.iter().filter(is_about_another).count() == 0, "{requests:#?}");

    let forbidden = Interference::Answer(403, r#"{"kind":"Status","reason":"Forbidden","message":"no lists"}"#);
    proxy.interfere(move |line| line.contains("limit=").then(|| forbidden.clone()));
    scene.expect_empty_plan()
}

fn an_interrupted_create_goes_on_and_is_destroyed_in_reverse(lab: &Lab) -> Result<()> {
    let service = "---\n{apiVersion: v1, kind: Service, metadata: {name: late}, spec: {clusterIP: None}}\n";
    let (scene, proxy) = bundled(lab, "bundle-interrupted", &(service.to_owned() + &config_maps(1)))?;
    let is_write = |line: &str| line.starts_with("PATCH") && line.contains("/services/") && !line.contains("dryRun");
    proxy.interfere(move |line| is_write(line).then(|| Interference::outage().after_acting()));
    scene.interrupt("apply -auto-approve", || scene.live("service/late", "{.metadata.uid}").is_ok())?;
    ensure!(scene.state_text()?.contains("ConfigMap/bundle-interrupted/m0"));
    let uids = || ["service/late", "configmap/m0"].map(|object| scene.live(object, "{.metadata.uid}").ok());
    let before = uids();

    proxy.interfere(|_| None);
    scene.converge(BUNDLE)?;
    ensure!(uids() == before && before.iter().all(Option::is_some));
    proxy.requests();
    scene.destroy()?;
    let deleted: Vec<_> = proxy.requests().into_iter().filter(|line| line.starts_with("DELETE")).collect();
    let is_in_order = deleted.iter().zip(["/late", "/m0", "/keelson-bundle-"]).all(|(line, name)| line.contains(name));
    ensure!(deleted.len() == 3 && is_in_order, "{deleted:#?}");
    Ok(())
}

fn a_failed_list_of_claims_spares_what_may_own_one(lab: &Lab) -> Result<()> {
    let source = "{apiVersion: apps/v1, kind: StatefulSet, metadata: {name: db}, spec: {replicas: 0, \
                  selector: {matchLabels: {a: b}}, \
                  template: {metadata: {labels: {a: b}}, spec: {containers: [{name: db, image: db}]}}}}";
    let (scene, proxy) = bundled(lab, "bundle-claims-down", source)?;
    scene.apply()?;
    let uid = scene.live("statefulset/db", "{.metadata.uid}")?;

    let down = Interference::Answer(500, r#"{"kind":"Status","reason":"InternalError","message":"down"}"#);
    proxy.interfere(move |line| line.contains("/persistentvolumeclaims").then(|| down.clone()));
    scene.destroy()?;
    scene.expect("statefulset/db", "{.metadata.uid}", &uid)
}

/// The plan says that a Namespace stays, for the kept Secret in it. One 429 during the apply does not change that.
fn a_busy_server_does_not_change_what_is_kept(lab: &Lab) -> Result<()> {
    let namespace = "bundle-busy-own";
    let source = format!("{{apiVersion: v1, kind: Namespace, metadata: {{name: {namespace}}}}}");
    let (scene, proxy) = bundled(lab, "bundle-busy", &source)?;
    scene.write(&BUNDLE.replace("paths ", "delete_data = true\npaths "))?;
    scene.apply()?;
    scene.kubectl(&["-n", namespace, "create", "secret", "generic", "precious"])?;
    scene.kubectl(&["-n", namespace, "annotate", "secret", "precious", "helm.sh/resource-policy=keep"])?;
    scene.terraform("plan -destroy -out=saved.plan")?.succeeded()?.says(&["asks to be kept"])?;

    let mut busy = Some(Interference::retry_after(429, 1));
    proxy.interfere(move |line| busy.take_if(|_| line.contains(&format!("/{namespace}/configmaps"))));
    scene.terraform("apply saved.plan")?.succeeded()?;
    scene.expect(&format!("namespace/{namespace}"), "{.status.phase}", "Active")?;
    scene.kubectl(&["-n", namespace, "get", "secret", "precious"])?;
    Ok(())
}

fn a_kubectl_manifest_moves_without_a_write(lab: &Lab) -> Result<()> {
    let scene = lab.scene("from-kubectl")?;
    let (settings, folder) = (fs::read_to_string(scene.path(".terraformrc"))?, scene.path("bin/kubectl"));
    let own = format!("dev_overrides {{\n\"hashicorp/kubectl\" = {folder:?}\n");
    scene.write_file(".terraformrc", &settings.replace("dev_overrides {\n", &own))?;
    fs::create_dir(folder)?;
    scene.use_provider_as("kubectl", &tools::KUBECTL_PROVIDER.program("terraform-provider-kubectl")?)?;
    let objects = r#"locals {
      objects = {
        client = { apiVersion = "v1", kind = "Service", metadata = { name = "app", namespace = var.namespace }, spec = { ports = [{ port = 80 }] } }
        server = { apiVersion = "v1", kind = "Secret", metadata = { name = "app", namespace = var.namespace }, stringData = { a = "b" } }
        global = { apiVersion = "rbac.authorization.k8s.io/v1", kind = "ClusterRole", metadata = { name = var.namespace, labels = { a = "b" } } }
      }
    }"#;
    scene.write_file("objects.tf", objects)?;
    scene.write(
        r#"resource "kubectl_manifest" "app" {
          for_each          = local.objects
          yaml_body         = yamlencode(each.value)
          server_side_apply = each.key == "server"
        }"#,
    )?;
    scene.apply()?;
    let proxy = scene.proxy(lab.cluster()?)?;
    let moved = r#"resource "kubernetes_manifest" "app" {
      for_each = local.objects
      manifest = each.value
    }
    moved {
      from = kubectl_manifest.app
      to   = kubernetes_manifest.app
    }"#;
    scene.converge(moved)?.says(&["0 added, 0 changed, 0 destroyed"])?;
    let requests = proxy.requests();
    ensure!(requests.iter().all(|line| line.starts_with("GET")), "{requests:#?}");

    scene
        .write_file("objects.tf", &objects.replace(", labels = { a = \"b\" }", "").replace("port = 80", "port = 81"))?;
    scene.converge(moved)?;
    scene.expect("service/app", "{.spec.ports[*].port}", "81")?;
    scene.expect("clusterrole/from-kubectl", "{.metadata.labels}", "")?;
    scene.destroy()
}
