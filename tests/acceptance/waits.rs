//! Waits that outlast their watch, and what a failed one says.

use anyhow::{Context, Result, ensure};
use serde_json::json;
use tests::Interference;

use crate::lab::{Lab, resource};
use crate::{Test, tests};

pub fn all() -> Vec<Test> {
    tests![
        a_wait_survives_dropped_and_expired_watches,
        each_timeout_says_why,
        a_failed_job_ends_the_wait,
        a_namespace_names_what_holds_it,
    ]
}

const STUCK: &str = "container {\nname = \"app\"\nimage = \"registry.invalid/stuck\"\n}";

fn template(pod: &str) -> String {
    format!("template {{\nmetadata {{ labels = {{ app = \"app\" }} }}\nspec {{\n{pod}\n{STUCK}\n}}\n}}")
}

fn a_wait_survives_dropped_and_expired_watches(lab: &Lab) -> Result<()> {
    const EXPIRED: &str = "{\"type\":\"ERROR\",\"object\":{\"kind\":\"Status\",\"code\":410,\"reason\":\"Expired\"}}\n";
    let scene = lab.scene("watches")?;
    let (api, proxy) = (lab.cluster()?.api.clone(), scene.proxy(lab.cluster()?)?);
    let mut faults = vec![Interference::Answer(410, ""), Interference::Answer(200, EXPIRED), Interference::HangUp];
    proxy.interfere(move |request| {
        let fault = request.contains("watch=true").then(|| faults.pop())?;
        // Only the watch that is let through can see this.
        if fault.is_none() {
            let running = json!({ "status": { "phase": "Running" } });
            api.patch("/api/v1/namespaces/watches/pods/app/status", &running).ok()?;
        }
        fault
    });
    scene.write(&resource("pod", &format!("spec {{\n{STUCK}\n}}\ntimeouts {{ create = \"1m\" }}")))?;
    scene.apply()?;
    let requests = proxy.requests();
    ensure!(requests.iter().filter(|request| request.contains("watch=true")).count() == 4, "{requests:#?}");
    ensure!(requests.last().is_some_and(|request| request.contains("watch=true")), "{requests:#?}");
    Ok(())
}

fn each_timeout_says_why(lab: &Lab) -> Result<()> {
    let scene = lab.scene("timeouts")?;
    let timed = |kind, spec: &str| resource(kind, &format!("spec {{\n{spec}\n}}\ntimeouts {{ create = \"8s\" }}"));
    let selector = "selector { match_labels = { app = \"app\" } }";
    let claim = "access_modes = [\"ReadWriteOnce\"]\nstorage_class_name = \"none\"\nresources { requests = { storage = \"1Gi\" } }";
    let all = [
        timed("pod", STUCK),
        timed("persistent_volume_claim", claim),
        timed("stateful_set", &format!("service_name = \"app\"\n{selector}\n{}", template(""))),
        timed("service", "type = \"LoadBalancer\"\nport { port = 80 }").replace("name = \"app", "name = \"stuck"),
    ];
    scene.write(&all.concat())?;
    let api = &lab.cluster()?.api;
    let run = std::thread::scope(|threads| {
        let kubelet = threads.spawn(|| {
            let waiting = json!({ "waiting": { "reason": "ErrImagePull", "message": "no such image" } });
            let status = json!({ "status": { "containerStatuses": [{ "name": "app", "state": waiting }] } });
            api.eventually(|api| api.patch("/api/v1/namespaces/timeouts/pods/app/status", &status))
        });
        let run = scene.terraform("apply -auto-approve");
        kubelet.join().ok().context("the kubelet's stand-in panicked")?.and(run)
    })?;
    run.failed_with(&[
        "Container app: ErrImagePull: no such image",
        "wait_until_bound = false",
        "Event: ProvisioningFailed",
        "Pod app-0 is not ready",
        "wait_for_load_balancer = false",
    ])?;
    ensure!(scene.instances()?.len() == all.len());
    Ok(())
}

fn a_failed_job_ends_the_wait(lab: &Lab) -> Result<()> {
    let scene = lab.scene("failed-job")?;
    let spec = format!("spec {{\nactive_deadline_seconds = 1\n{}\n}}", template("restart_policy = \"Never\""));
    scene.write(&resource("job", &(spec + "\ntimeouts { create = \"2m\" }")))?;
    let said = scene.terraform("apply -auto-approve")?.failed_with(&["did not complete", "DeadlineExceeded"])?.said();
    ensure!(!said.contains("Timed out"), "{said}");
    Ok(())
}

fn a_namespace_names_what_holds_it(lab: &Lab) -> Result<()> {
    let workspace = lab.workspace()?;
    workspace.converge(
        "resource \"kubernetes_namespace_v1\" \"app\" {\nmetadata { name = \"held-inside\" }\ntimeouts { delete = \"25s\" }\n}",
    )?;
    let held = json!({ "metadata": { "name": "held", "finalizers": ["example.com/hold"] } });
    lab.cluster()?.api.create("/api/v1/namespaces/held-inside/configmaps", &held)?;
    workspace.terraform("destroy -auto-approve")?.failed_with(&["NamespaceFinalizersRemaining", "example.com/hold"])?;
    Ok(())
}
