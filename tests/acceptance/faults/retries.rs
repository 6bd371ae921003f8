//! Faults that pass, and faults that do not.

use std::sync::mpsc;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use tests::Interference::{self, Answer, HangUp, Stall};

use super::{ALL, NAMED, Rig, Subject, data};
use crate::lab::{DEPLOYMENT, Lab, deployment, manifest, resource};
use crate::{Test, tests};

pub fn all() -> Vec<Test> {
    tests![
        every_request_outlasts_each_passing_fault,
        a_read_that_hangs_is_made_again,
        retry_after_is_honoured_within_the_timeout,
        a_race_for_a_quota_is_tried_again,
        a_lost_reply_changes_nothing,
        a_failed_update_leaves_the_state_true,
        a_rollout_outlasts_faults_and_a_lost_update,
        bad_input_is_sent_once,
    ]
}

pub fn passing() -> [Interference; 6] {
    [
        Answer(429, ""),
        Answer(500, "{\"message\":\"etcdserver: leader changed\"}"),
        Answer(502, "<html>"),
        Answer(503, ""),
        Answer(504, ""),
        HangUp,
    ]
}

/// Create, update and destroy, each under fresh faults.
fn live_through(rig: &Rig, arm: impl Fn()) -> Result<()> {
    for value in ["first", "second"] {
        arm();
        rig.write(&rig.configuration(&ALL, &data(value)))?;
        rig.apply()?;
        rig.expect_objects(&ALL, &data(value))?;
        rig.heal();
        rig.expect_empty_plan()?;
    }
    arm();
    rig.destroy()?;
    rig.expect_objects(&[], &data(""))
}

fn every_request_outlasts_each_passing_fault(lab: &Lab) -> Result<()> {
    let rig = Rig::new(lab, "passing")?;
    live_through(&rig, || {
        let [mut on_reads, mut on_writes] = [(); 2].map(|()| passing().into_iter().cycle());
        rig.inject_by_attempt(move |request, before| {
            if request.is_write() {
                (before < 2).then(|| on_writes.next())?
            } else {
                (before % 2 == 0).then(|| on_reads.next())?
            }
        });
    })
}

fn a_lost_reply_changes_nothing(lab: &Lab) -> Result<()> {
    let rig = Rig::new(lab, "lost")?;
    live_through(&rig, || {
        let mut losses = [HangUp, Answer(504, "")].map(Interference::after_acting).into_iter().cycle();
        rig.inject_by_attempt(move |request, before| (request.is_write() && before == 0).then(|| losses.next())?);
    })?;
    // The second attempt at this one is refused for its address, and not for its name.
    rig.converge(&resource("service", "spec {\ncluster_ip = \"10.96.0.77\"\nport { port = 80 }\n}")).map(drop)
}

fn a_read_that_hangs_is_made_again(lab: &Lab) -> Result<()> {
    let rig = Rig::new(lab, "hanging")?;
    rig.write_file("google.tf", "provider \"google\" { request_timeout = \"3s\" }")?;
    rig.inject_by_attempt(|request, before| {
        (before == 0 && ["/clusters/c", "/configmaps/typed"].iter().any(|end| request.line.ends_with(end)))
            .then_some(Stall)
    });
    rig.write(&rig.configuration(&[Subject::Typed, Subject::Cluster], &data("a")))?;
    rig.apply()?;
    rig.expect_objects(&[Subject::Typed, Subject::Cluster], &data("a"))
}

fn retry_after_is_honoured_within_the_timeout(lab: &Lab) -> Result<()> {
    let (rig, (sender, times)) = (Rig::new(lab, "patience")?, mpsc::channel());
    rig.inject_by_attempt(move |request, before| {
        request.is_write().then(|| sender.send((super::subject_of(request), Instant::now())))?.ok()?;
        [429, 429, 429, 503, 503].get(before).map(|status| Interference::retry_after(*status, 1))
    });
    rig.write(&rig.configuration(&NAMED, &data("a")))?;
    rig.apply()?;
    let times: Vec<_> = times.try_iter().collect();
    for subject in NAMED {
        let own: Vec<_> = times.iter().filter(|(of, _)| *of == subject).map(|(_, time)| *time).collect();
        ensure!(
            own.len() == 6 && own.windows(2).all(|pair| pair[1] - pair[0] >= Duration::from_secs(1)),
            "{subject:?}: {own:?}"
        );
    }
    rig.inject(|_| Some(Interference::retry_after(429, 3600)));
    rig.terraform("apply -refresh-only -auto-approve")?.failed_with(&["429 Too Many Requests"])?;
    rig.expect_in_state(NAMED.len())?;

    rig.inject(|request| request.is_write().then_some(Answer(503, "")));
    let timed =
        manifest("timed", "v1", "ConfigMap", "").replace("manifest = {", "timeouts { create = \"2s\" }\nmanifest = {");
    rig.write(&(rig.configuration(&NAMED, &data("a")) + &timed))?;
    rig.terraform("apply -auto-approve")?.failed_with(&["/configmaps/timed, tried", "503 Service Unavailable"])?;
    rig.expect_in_state(NAMED.len())
}

fn a_race_for_a_quota_is_tried_again(lab: &Lab) -> Result<()> {
    const RACE: &str = r#"{"kind": "Status", "reason": "Conflict", "code": 409, "details": {"name": "all", "kind": "resourcequotas"},
        "message": "Operation cannot be fulfilled on resourcequotas \"all\": the object has been modified"}"#;
    let rig = Rig::new(lab, "quota-race")?;
    let subjects = [Subject::Typed, Subject::Manifest];
    rig.inject_by_attempt(|request, before| (request.is_write() && before < 2).then_some(Answer(409, RACE)));
    rig.converge(&rig.configuration(&subjects, &data("a")))?;
    rig.expect_objects(&subjects, &data("a"))
}

fn a_failed_update_leaves_the_state_true(lab: &Lab) -> Result<()> {
    let (rig, mut more) = (Rig::new(lab, "unwritten")?, data("second"));
    rig.write(&rig.configuration(&NAMED, &data("first")))?;
    rig.apply()?;
    rig.inject(|request| request.is_write().then(Interference::outage));
    rig.write(&rig.configuration(&NAMED, &more))?;
    rig.terraform("apply -auto-approve")?.failed_with(&["503 Service Unavailable"])?;
    ensure!(!rig.state_text()?.contains("\"second\""));
    rig.terraform("plan -refresh=false")?.succeeded()?.says(&["4 to change"])?;

    // This time each update takes effect unnoticed, and then the configuration goes back.
    rig.inject(|request| request.is_write().then(|| Interference::outage().after_acting()));
    more.insert("added".to_owned(), "yes".to_owned());
    rig.write(&rig.configuration(&NAMED, &more))?;
    rig.terraform("apply -auto-approve")?.failed_with(&["503 Service Unavailable"])?;
    rig.expect_objects(&NAMED, &more)?;
    rig.heal();
    rig.converge(&rig.configuration(&NAMED, &data("first")))?;
    rig.expect_objects(&NAMED, &data("first"))
}

fn a_rollout_outlasts_faults_and_a_lost_update(lab: &Lab) -> Result<()> {
    let scene = lab.scene("rough-rollout")?;
    let proxy = scene.proxy(lab.cluster()?)?;
    let (mut has_written, mut faults) =
        (false, vec![Answer(401, ""), Answer(500, ""), Answer(503, ""), Answer(503, "")]);
    proxy.interfere(move |request| {
        let fault = has_written.then(|| faults.pop()).flatten();
        has_written |= request.starts_with("POST");
        fault
    });
    scene.converge(&deployment("", ""))?;
    ensure!(scene.instances()?[DEPLOYMENT][0]["status"].is_null());

    let mut losses = vec![HangUp.after_acting()];
    proxy.interfere(move |request| request.starts_with("PATCH").then(|| losses.pop())?);
    let changed = deployment("toleration { key = \"a\" }", "port { container_port = 80 }").replace("app:1", "stuck:1");
    scene.write(&changed.replacen("spec {", "timeouts { update = \"3s\" }\nspec {", 1))?;
    scene.terraform("apply -auto-approve")?.failed_with(&["Timed out after 3s waiting for Deployment"])?;
    scene.expect("deploy/app", "{.metadata.generation} {..tolerations[*].key} {..containerPort}", "2 a 80")
}

fn bad_input_is_sent_once(lab: &Lab) -> Result<()> {
    let scene = lab.scene("bad-input")?;
    let proxy = scene.proxy(lab.cluster()?)?;
    // Otherwise the plan would find the mistake.
    proxy.interfere(|request| request.contains("dryRun").then_some(Answer(400, "does not support dry run")));
    scene.write(&manifest("app", "v1", "ConfigMap", "unheard = 1"))?;
    scene.terraform("apply -auto-approve")?.failed_with(&["500 Internal Server Error", "unheard"])?;
    let requests = proxy.requests();
    ensure!(
        requests.iter().filter(|it| it.starts_with("PATCH") && !it.contains("dryRun")).count() == 1,
        "{requests:#?}"
    );
    ensure!(scene.instances()?.is_empty());
    Ok(())
}
