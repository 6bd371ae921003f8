//! What the actions do when a Job fails or a person interrupts. The fixture and the scenarios have the rest.

use anyhow::{Context, Result, ensure};
use serde_json::json;
use tests::Interference;

use crate::lab::Lab;
use crate::{Test, tests};

pub fn all() -> Vec<Test> {
    tests![a_failed_job_shows_its_log, a_lost_reply_runs_the_job_once, an_interrupt_ends_the_wait_and_undoes_nothing]
}

const RUN: &str = "apply -auto-approve -invoke=action.kubernetes_run_job.app";

fn job(image: &str) -> String {
    let variables = json!([{ "name": "PASSWORD", "value": "${join(\" \", [\"open\", \"sesame\"])}" }]);
    let pod = json!({ "restartPolicy": "Never", "containers": [{ "name": "app", "image": image, "env": variables }] });
    let manifest =
        json!({ "metadata": { "generateName": "app-" }, "spec": { "backoffLimit": 0, "template": { "spec": pod } } });
    let manifest = manifest.to_string().replace("\\\"", "\"");
    format!(
        "action \"kubernetes_run_job\" \"app\" {{\nconfig {{\nnamespace = var.namespace\nmanifest = {manifest}\n}}\n}}"
    )
}

/// There is no kubelet, so the proxy gives the log.
fn a_failed_job_shows_its_log(lab: &Lab) -> Result<()> {
    let (scene, api) = (lab.scene("failed-action")?, &lab.cluster()?.api);
    let log = "\u{1b}[2Jlogging in with open sesame\nthe table users exists already\n";
    scene
        .proxy(lab.cluster()?)?
        .interfere(move |line| line.contains("/log?").then_some(Interference::Answer(200, log)));
    scene.write(&job("stuck"))?;

    let fail_the_pod = |api: &tests::Api| {
        let pods = "/api/v1/namespaces/failed-action/pods";
        let listed = api.get(pods)?;
        let name = listed["items"][0]["metadata"]["name"].as_str().context("there is no pod")?;
        let container = json!({ "name": "app", "state": { "terminated": { "exitCode": 3, "reason": "Error" } } });
        let status = json!({ "status": { "phase": "Failed", "containerStatuses": [container] } });
        api.patch(&format!("{pods}/{name}/status"), &status)
    };
    let run = std::thread::scope(|threads| {
        let kubelet = threads.spawn(|| api.eventually(fail_the_pod));
        let run = scene.terraform(RUN);
        kubelet.join().ok().context("the kubelet's stand-in panicked")?.and(run)
    })?;
    let said = run.failed_with(&["is created", "BackoffLimitExceeded", "the table users exists already"])?.said();
    // Terraform itself shows the configuration before that.
    let (_, ours) = said.split_once("Action started").context("the action did not start")?;
    ensure!(!ours.contains("open sesame") && !ours.contains('\u{1b}'), "{said}");
    Ok(())
}

fn a_lost_reply_runs_the_job_once(lab: &Lab) -> Result<()> {
    let scene = lab.scene("lost-action")?;
    let mut faults = vec![Interference::HangUp.after_acting()];
    scene.proxy(lab.cluster()?)?.inspect(move |request| request.is_write().then(|| faults.pop())?);
    scene.write(&job("app"))?;
    scene.terraform(RUN)?.succeeded()?.says(&["has completed"])?;
    scene.expect("jobs", "{.items[*].status.succeeded}", "1")
}

fn an_interrupt_ends_the_wait_and_undoes_nothing(lab: &Lab) -> Result<()> {
    let scene = lab.scene("interrupted-action")?;
    let proxy = scene.proxy(lab.cluster()?)?;
    scene.by_hand("create deployment app --image=stuck")?;
    let restart = "config {\nkind = \"Deployment\"\nname = \"app\"\nnamespace = var.namespace\n}";
    scene.write(&format!("{}\naction \"kubernetes_rollout_restart\" \"app\" {{\n{restart}\n}}", job("stuck")))?;

    for command in [RUN.to_owned(), RUN.replace("run_job", "rollout_restart")] {
        proxy.requests();
        // Terraform crashes if a line of progress crosses the interrupt, so that comes once the requests have ceased.
        let mut is_watching = false;
        let run = scene.interrupt(&command, || {
            std::thread::sleep(std::time::Duration::from_secs(1));
            let requests = proxy.requests();
            let is_quiet = is_watching && requests.is_empty();
            is_watching |= requests.iter().any(|line| line.contains("watch=true"));
            is_quiet
        })?;
        ensure!(run.code == Some(1) && !run.said().contains("Timed out"), "{}", run.said());
    }
    scene.expect("deployment/app", "{.metadata.generation}", "2")?;
    scene.expect("jobs", "{.items[*].spec.backoffLimit}", "0")
}
