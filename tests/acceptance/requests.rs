//! A write starts from what its plan has read and tried, which must change nothing but the number of requests.

use anyhow::{Result, ensure};
use serde_json::json;
use tests::Proxy;

use crate::lab::{Lab, Scene, manifest};
use crate::{Test, tests};

pub fn all() -> Vec<Test> {
    tests![a_saved_plan_takes_one_dry_run_and_the_write, what_happens_after_the_dry_run_is_not_overwritten]
}

/// A manifest and a bundle, each of one ConfigMap with this data.
fn configuration(data: &str) -> String {
    let object =
        format!("{{ apiVersion = \"v1\", kind = \"ConfigMap\", metadata = {{ name = \"bundled\" }}, data = {data} }}");
    let bundle = format!("name = \"all\"\nnamespace = var.namespace\ncontent = yamlencode({object})");
    manifest("single", "v1", "ConfigMap", &format!("data = {data}"))
        + &format!("resource \"kubernetes_bundle\" \"all\" {{\n{bundle}\n}}\n")
}

/// Gives what was asked about one object: `read`, `try` or `write` for each request.
fn about(name: &str, requests: &[String]) -> Vec<&'static str> {
    let verb = |line: &String| match line {
        _ if line.starts_with("GET") => "read",
        _ if line.contains("dryRun") => "try",
        _ => "write",
    };
    requests.iter().filter(|line| line.contains(&format!("/configmaps/{name}"))).map(verb).collect()
}

/// Plans and then applies. Gives the requests of each.
fn plan_and_apply(scene: &Scene, proxy: &Proxy, data: &str) -> Result<[Vec<String>; 2]> {
    scene.write(&configuration(data))?;
    scene.terraform("plan -out=saved.plan")?.succeeded()?;
    let planning = proxy.requests();
    scene.terraform("apply saved.plan")?.succeeded()?;
    Ok([planning, proxy.requests()])
}

fn a_saved_plan_takes_one_dry_run_and_the_write(lab: &Lab) -> Result<()> {
    let scene = lab.scene("asked-once")?;
    let proxy = scene.proxy(lab.cluster()?)?;
    let [_, apply] = plan_and_apply(&scene, &proxy, "{ a = \"1\", b = \"1\" }")?;
    ensure!(about("single", &apply) == ["try", "write"], "{apply:#?}");
    ensure!(about("bundled", &apply) == ["read", "try", "write"], "{apply:#?}");

    // A key that leaves is what takes a dry run before the write.
    let [plan, apply] = plan_and_apply(&scene, &proxy, "{ a = \"2\" }")?;
    ensure!(about("single", &plan) == ["read", "try"], "{plan:#?}");
    ensure!(about("single", &apply) == ["read", "try", "write"], "{apply:#?}");
    ensure!(about("bundled", &apply) == ["read", "try", "read", "write"], "{apply:#?}");
    scene.expect("configmap/single", "{.data}", r#"{"a":"2"}"#)?;
    scene.expect("configmap/bundled", "{.data}", r#"{"a":"2"}"#)
}

fn what_happens_after_the_dry_run_is_not_overwritten(lab: &Lab) -> Result<()> {
    const CONFIG_MAPS: &str = "/api/v1/namespaces/asked-late/configmaps";
    let scene = lab.scene("asked-late")?;
    let proxy = scene.proxy(lab.cluster()?)?;
    let written = |line: &str| {
        let is_write = line.starts_with("PATCH") && !line.contains("dryRun");
        ["single", "bundled"].into_iter().find(|name| is_write && line.contains(&format!("/{name}?")))
    };

    let api = lab.cluster()?.api.clone();
    proxy.interfere(move |line| {
        let theirs = json!({ "metadata": { "name": written(line)? }, "data": { "a": "theirs" } });
        api.create(CONFIG_MAPS, &theirs).ok();
        None
    });
    scene.write(&configuration("{ a = \"1\" }"))?;
    scene.terraform("apply -auto-approve")?.failed_with(&["It already exists. To manage", "adopt = true"])?;
    scene.expect("configmap/single", "{.data.a}", "theirs")?;
    scene.expect("configmap/bundled", "{.data.a}", "theirs")?;

    proxy.interfere(|_| None);
    scene.by_hand("delete configmap single bundled")?;
    scene.apply()?;
    let api = lab.cluster()?.api.clone();
    // A configuration may take over a person's value, but only one that its plan has shown.
    proxy.interfere(move |line| {
        let path = format!("{CONFIG_MAPS}/{}?fieldManager=kubectl-edit", written(line)?);
        api.patch(&path, &json!({ "data": { "b": "theirs" } })).ok();
        None
    });
    scene.write(&configuration("{ a = \"1\", b = \"ours\" }"))?;
    let applying = scene.terraform("apply -auto-approve -target=kubernetes_manifest.single")?;
    applying.failed_with(&["managed by \"kubectl-edit\""])?;
    scene.expect("configmap/single", "{.data.b}", "theirs")
}
