//! Many objects of one kind are refreshed from a list, which must change nothing but the number of requests.

use anyhow::{Result, ensure};
use serde_json::json;
use tests::Interference::{self, Answer, Custom, HangUp, Stall};
use tests::Proxy;

use crate::lab::{CRON_JOB, Lab, Scene, manifest, resource};
use crate::{Test, tests};

pub fn all() -> Vec<Test> {
    tests![
        a_list_gives_the_same_state,
        reads_wait_for_a_list_that_is_on_its_way,
        a_list_that_fails_or_lacks_an_object_removes_nothing,
        every_page_is_used,
        custom_resources_and_imports_share_a_list_too,
    ]
}

const COPIES: usize = 24;
const FORBIDDEN: Interference = Answer(403, r#"{"kind":"Status","reason":"Forbidden","message":"no lists"}"#);
/// With one call at a time, the number of requests is exact.
const PLAN: &str = "plan -detailed-exitcode -parallelism=1";

/// `copies` of a resource whose object is named `app`.
fn many(resource: &str, copies: usize) -> String {
    let counted = resource.replacen("{\n", &format!("{{\ncount = {copies}\n"), 1);
    counted.replacen("name = \"app\"", "name = \"app-${count.index}\"", 1)
}

fn is_list(line: &str) -> bool {
    line.contains("limit=")
}

/// How many lists of `plural` there were, and how many reads by name.
fn count(requests: &[String], plural: &str) -> (usize, usize) {
    let with = |end| requests.iter().filter(|line| line.contains(&format!("/{plural}{end}"))).count();
    (with('?'), with('/'))
}

fn config_maps(lab: &Lab, namespace: &'static str, copies: usize) -> Result<(Scene, Proxy)> {
    let scene = lab.scene(namespace)?;
    scene.write(&many(&resource("config_map", "data = { a = \"b\" }"), copies))?;
    scene.apply()?;
    let proxy = scene.proxy(lab.cluster()?)?;
    Ok((scene, proxy))
}

fn a_list_gives_the_same_state(lab: &Lab) -> Result<()> {
    let scene = lab.scene("listed")?;
    let service = "spec = { clusterIP = \"None\", ports = [{ port = 80 }] }";
    let all = [resource("cron_job", CRON_JOB), resource("secret", ""), manifest("app", "v1", "Service", service)];
    scene.write(&all.map(|each| many(&each, COPIES)).concat())?;
    scene.apply()?;
    scene.by_hand("label cronjobs,services --all by=hand")?;
    let (proxy, applied) = (scene.proxy(lab.cluster()?)?, scene.state_text()?);
    let refresh = || {
        scene.write_file("terraform.tfstate", &applied)?;
        scene.terraform("apply -refresh-only -auto-approve -parallelism=1")?.succeeded()?;
        let requests = proxy.requests();
        anyhow::Ok((scene.state_text()?, ["cronjobs", "services", "secrets"].map(|plural| count(&requests, plural))))
    };
    let (listed, counts) = refresh()?;
    ensure!(counts == [(1, 3), (1, 3), (0, COPIES)], "{counts:?}");
    ensure!(listed.matches("\"by\": \"hand\"").count() == 2 * COPIES, "{listed}");

    proxy.interfere(|line| is_list(line).then_some(FORBIDDEN));
    let (by_name, counts) = refresh()?;
    ensure!(counts == [(1, COPIES), (1, COPIES), (0, COPIES)], "{counts:?}");
    ensure!(listed == by_name, "from lists:\n{listed}\nby name:\n{by_name}");
    Ok(())
}

fn custom_resources_and_imports_share_a_list_too(lab: &Lab) -> Result<()> {
    let schema = json!({ "openAPIV3Schema": { "type": "object", "x-kubernetes-preserve-unknown-fields": true } });
    lab.define(&json!({
        "metadata": { "name": "crates.listed.example.com" },
        "spec": {
            "group": "listed.example.com",
            "scope": "Namespaced",
            "names": { "kind": "Crate", "plural": "crates" },
            "versions": [{ "name": "v1", "served": true, "storage": true, "schema": schema }],
        },
    }))?;
    let scene = lab.scene("listed-custom")?;
    let all = [resource("config_map", ""), manifest("app", "listed.example.com/v1", "Crate", "spec = { size = 1 }")];
    scene.write(&all.map(|each| many(&each, COPIES)).concat())?;
    scene.apply()?;
    let proxy = scene.proxy(lab.cluster()?)?;
    scene.terraform(PLAN)?.succeeded()?;
    let counts = count(&proxy.requests(), "crates");
    ensure!(counts == (1, 3), "{counts:?}");

    scene.by_hand(r#"patch crates/app-9 --type=merge -p {"spec":{"size":2}}"#)?;
    let drifted = scene.terraform(PLAN)?;
    ensure!(drifted.said().contains("0 to add, 1 to change"), "{}", drifted.said());

    // Without a view of the API service, the kind may be an aggregated API's.
    proxy.interfere(|line| line.contains("/apiservices/").then_some(FORBIDDEN));
    proxy.requests();
    scene.terraform(PLAN)?;
    ensure!(count(&proxy.requests(), "crates").0 == 0);

    std::fs::remove_file(scene.path("terraform.tfstate"))?;
    scene.write(&many(&resource("config_map", ""), COPIES))?;
    let import = "to = kubernetes_config_map_v1.app[each.key]\nid = \"listed-custom/app-${each.key}\"";
    scene.write_file("import.tf", &format!("import {{\nfor_each = range({COPIES})\n{import}\n}}"))?;
    let imported = scene.terraform(PLAN)?;
    ensure!(imported.said().contains(&format!("{COPIES} to import, 0 to add")), "{}", imported.said());
    let counts = count(&proxy.requests(), "configmaps");
    ensure!(counts == (1, 3), "{counts:?}");
    Ok(())
}

fn a_list_that_fails_or_lacks_an_object_removes_nothing(lab: &Lab) -> Result<()> {
    let (scene, proxy) = config_maps(lab, "unlisted", COPIES)?;
    let names = (0..COPIES).map(|index| json!({ "metadata": { "name": format!("app-{index}") } }));
    let too_large = json!({ "metadata": {}, "items": names.collect::<Vec<_>>() }).to_string() + &" ".repeat(16 << 20);
    let faults = [
        Answer(200, r#"{"metadata":{},"items":[]}"#),
        Answer(200, "<html>Sign in</html>"),
        Answer(404, "<html>Not Found</html>"),
        Answer(503, "Not now."),
        Custom(200, "content-type: application/json".to_owned(), too_large),
        HangUp,
        Stall,
    ];
    for (position, fault) in faults.into_iter().enumerate() {
        // After these the small page is followed by a full one.
        let lists = if matches!(fault, Custom(..) | HangUp | Stall) { 2 } else { 1 };
        proxy.interfere(move |line| is_list(line).then(|| fault.clone()));
        scene.terraform(PLAN)?.succeeded()?;
        let counts = count(&proxy.requests(), "configmaps");
        ensure!(counts == (lists, COPIES), "with fault {position}: {counts:?}");
    }
    proxy.interfere(|_| None);
    scene.by_hand("delete configmap app-3 app-20")?;
    scene.terraform("plan")?.succeeded()?.says(&["2 to add, 0 to change, 0 to destroy"]).map(drop)
}

fn reads_wait_for_a_list_that_is_on_its_way(lab: &Lab) -> Result<()> {
    let (scene, proxy) = config_maps(lab, "awaited-list", COPIES)?;
    proxy.interfere(|line| {
        std::thread::sleep(std::time::Duration::from_millis(if is_list(line) { 500 } else { 0 }));
        None
    });
    scene.expect_empty_plan()?;
    let counts = count(&proxy.requests(), "configmaps");
    ensure!(counts == (1, 3), "{counts:?}");
    Ok(())
}

fn every_page_is_used(lab: &Lab) -> Result<()> {
    let ((scene, proxy), api) = (config_maps(lab, "paged", 40)?, &lab.cluster()?.api);
    // These sort first, and fill the small page and a full one.
    for index in 0..600 {
        api.create("/api/v1/namespaces/paged/configmaps", &json!({ "metadata": { "name": format!("a-{index}") } }))?;
    }
    scene.terraform(PLAN)?.succeeded()?;
    let counts = count(&proxy.requests(), "configmaps");
    ensure!(counts == (3, 31), "{counts:?}");
    Ok(())
}
