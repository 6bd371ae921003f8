//! What enters the state, what leaves it, and whose object is changed.

use std::sync::mpsc;

use anyhow::{Result, ensure};
use serde_json::json;
use tests::Interference::{self, Answer, HangUp, Stall};
use tests::tools;

use super::{ALL, NAMED, Rig, Subject, data, subject_of};
use crate::lab::{Lab, manifest, resource};
use crate::{Test, tests};

pub fn all() -> Vec<Test> {
    tests![
        a_foreign_404_removes_nothing,
        a_missing_crd_proves_nothing_of_an_aggregated_api,
        anothers_object_is_never_adopted,
        a_create_that_is_cut_off_is_settled_by_the_next_run,
        a_create_that_never_arrived_claims_nothing,
        what_was_recreated_since_the_plan_is_left_alone,
        a_recreated_pool_is_left_alone,
        the_incumbents_manifest_is_guarded_by_uid,
        what_a_finalizer_holds_stays_in_the_state,
    ]
}

const UNSERVED: &str = r#"{"kind":"Status","apiVersion":"v1","metadata":{},"status":"Failure","message":"the server could not find the requested resource","reason":"NotFound","details":{},"code":404}"#;

fn a_foreign_404_removes_nothing(lab: &Lab) -> Result<()> {
    let rig = Rig::new(lab, "gateway")?;
    rig.write(&rig.configuration(&ALL, &data("a")))?;
    rig.apply()?;
    let is_about_object = |line: &str| ["/namespaces/", "/clusters/", ".test/"].iter().any(|part| line.contains(part));
    rig.inject(|_| Some(Answer(404, "<html>Not Found</html>")));
    rig.terraform("apply -refresh-only -auto-approve")?.failed_with(&["404 Not Found"])?;
    rig.terraform("destroy -auto-approve -refresh=false")?.failed_with(&["404 Not Found"])?;
    rig.inject(move |request| is_about_object(&request.line).then_some(Answer(404, UNSERVED)));
    rig.terraform("apply -refresh-only -auto-approve")?.failed_with(&["404 Not Found"])?;
    rig.inject(|request| request.is_write().then_some(Answer(404, "<html>Not Found</html>")));
    rig.terraform("destroy -auto-approve")?.failed_with(&["404 Not Found"])?;
    rig.expect_in_state(ALL.len())?;

    rig.heal();
    rig.by_hand("delete configmaps,widgets.gateway.test --all")?;
    rig.gke.store().clusters.clear();
    rig.apply()?.says(&["7 added"])?;
    rig.expect_objects(&ALL, &data("a"))
}

fn a_missing_crd_proves_nothing_of_an_aggregated_api(lab: &Lab) -> Result<()> {
    const SERVICE: &str = r#"{"metadata":{"name":"v1.aggregated.test"},"spec":{"service":{"name":"api"}}}"#;
    let rig = Rig::new(lab, "aggregated")?;
    rig.write(&manifest("app", "aggregated.test/v1", "Widget", ""))?;
    rig.apply()?;
    // A real APIService without a server behind it would keep every namespace from being deleted.
    rig.inject(|request| match request.line.as_str() {
        line if line.contains("/apiservices/") => Some(Answer(200, SERVICE)),
        line if line.contains("/customresourcedefinitions") => Some(Answer(200, r#"{"items":[]}"#)),
        line => line.contains("/apis/aggregated.test/").then_some(Answer(404, "404 page not found")),
    });
    rig.terraform("apply -refresh-only -auto-approve")?.failed_with(&["does not serve Widget"])?;
    rig.expect_in_state(1)
}

fn anothers_object_is_never_adopted(lab: &Lab) -> Result<()> {
    let rig = Rig::new(lab, "rival")?;
    let intrude = rig.intruder();
    rig.write(&rig.configuration(&NAMED, &data("ours")))?;
    // Theirs arrives while ours is lost on the way. In the second run it is there from the start.
    rig.inject_by_attempt(move |request, before| {
        (request.is_write() && before == 0).then(|| intrude(subject_of(request)))?.ok().map(|()| HangUp)
    });
    for _ in 0..2 {
        let said = rig.terraform("apply -auto-approve")?.failed_with(&["id = \"rival/typed\""])?.said();
        ensure!(said.matches("import {").count() == NAMED.len(), "{said}");
        rig.expect_in_state(0)?;
        rig.inject(|request| request.is_write().then(|| Interference::outage().after_acting()));
    }
    rig.expect_objects(&NAMED, &data("theirs"))
}

fn a_create_that_is_cut_off_is_settled_by_the_next_run(lab: &Lab) -> Result<()> {
    let (rig, subjects) = (Rig::new(lab, "cutoff")?, &ALL[..6]);
    rig.write(&rig.configuration(subjects, &data("a")))?;
    let cut_off = || {
        rig.inject(|request| request.is_write().then(|| Stall.after_acting()));
        rig.interrupt("apply -auto-approve", || rig.expect_objects(subjects, &data("a")).is_ok())?
            .failed_with(&["It may have been created all the same"])?;
        rig.heal();
        rig.expect_in_state(subjects.len())
    };
    cut_off()?;
    ensure!(rig.instances()?["kubernetes_config_map_v1.Typed"][0]["identity"]["name"] == "typed");
    rig.terraform("destroy -auto-approve -refresh=false")?.succeeded()?;
    rig.expect_objects(&[], &data(""))?;
    cut_off()?;
    rig.converge(&rig.configuration(subjects, &data("a")))?;
    rig.expect_objects(subjects, &data("a"))
}

fn a_create_that_never_arrived_claims_nothing(lab: &Lab) -> Result<()> {
    let (rig, (sender, writes)) = (Rig::new(lab, "unsent")?, mpsc::channel());
    rig.write(&rig.configuration(&NAMED, &data("ours")))?;
    rig.inject(move |request| request.is_write().then(|| sender.send(()))?.ok().map(|()| Stall));
    let mut count = 0;
    rig.interrupt("apply -auto-approve", || {
        count += writes.try_iter().count();
        count >= NAMED.len()
    })?;
    rig.expect_in_state(NAMED.len())?;
    rig.heal();
    NAMED.into_iter().try_for_each(rig.intruder())?;
    rig.terraform("plan")?.succeeded()?.says(&["4 to add, 0 to change, 0 to destroy"])?;
    rig.terraform("destroy -auto-approve -refresh=false")?.succeeded()?;
    rig.expect_objects(&NAMED, &data("theirs"))
}

fn what_was_recreated_since_the_plan_is_left_alone(lab: &Lab) -> Result<()> {
    let rig = Rig::new(lab, "usurped")?;
    rig.write(&rig.configuration(&NAMED, &data("first")))?;
    rig.apply()?;
    rig.write(&rig.configuration(&NAMED, &data("second")))?;
    rig.terraform("plan -out=update.plan")?.succeeded()?;
    NAMED.into_iter().try_for_each(rig.intruder())?;
    let expect_each = |said: String, words: &str| {
        ensure!(said.matches(words).count() == NAMED.len(), "{said}");
        rig.expect_objects(&NAMED, &data("theirs"))
    };
    expect_each(rig.terraform("apply update.plan")?.said(), "deleted or replaced since the plan")?;
    let earlier = rig.state_text()?;
    // The custom resource and the cluster hold data, so deleting them is an error.
    let said = rig.terraform("destroy -auto-approve -refresh=false")?.failed_with(&["state rm"])?.said();
    ensure!(["Warning: Left", "Error: Will not delete"].map(|words| said.matches(words).count()) == [2, 2], "{said}");
    rig.expect_objects(&NAMED, &data("theirs"))?;

    rig.write_file("terraform.tfstate", &earlier)?;
    rig.write(&rig.configuration(&NAMED, &data("theirs")))?;
    expect_each(rig.terraform("apply -refresh-only -auto-approve")?.said(), "and created it again")?;
    rig.terraform("plan -destroy")?.failed_with(&["Will not delete Widget", "Will not delete the cluster"])?;
    let holders = ["kubernetes_usurped_test_widget_v1.Custom", "google_container_cluster.Cluster"];
    rig.run(&rig.program, &[["state", "rm"], holders].concat())?.succeeded()?;
    rig.terraform("plan -destroy -out=destroy.plan")?.succeeded()?;
    NAMED.into_iter().try_for_each(rig.intruder())?;
    let said = rig.terraform("apply destroy.plan")?.succeeded()?.said();
    ensure!(said.matches("Warning: Left").count() == 2, "{said}");
    rig.expect_objects(&NAMED, &data("theirs"))
}

fn a_recreated_pool_is_left_alone(lab: &Lab) -> Result<()> {
    let (rig, subjects) = (Rig::new(lab, "repooled")?, [Subject::Cluster, Subject::Pool]);
    rig.write(&rig.configuration(&subjects, &data("a")))?;
    rig.apply()?;
    let earlier = rig.state_text()?;
    rig.terraform("apply -auto-approve -replace=google_container_node_pool.Pool")?.succeeded()?;
    rig.write_file("terraform.tfstate", &earlier)?;
    rig.terraform("destroy -auto-approve -refresh=false")?
        .failed_with(&["Cannot delete node pool", "replaced since"])?;
    rig.expect_objects(&subjects, &data("a"))
}

fn the_incumbents_manifest_is_guarded_by_uid(lab: &Lab) -> Result<()> {
    let scene = lab.scene("no-uid")?;
    scene.use_provider(&tools::INCUMBENT.program("terraform-provider-kubernetes")?)?;
    scene.write(&manifest("app", "v1", "ConfigMap", ""))?;
    scene.apply()?;
    scene.use_provider(tests::provider_binary()?)?;
    let usurp = || scene.by_hand("delete cm app").and_then(|_| scene.by_hand("create cm app --from-literal=by=them"));
    let taken_over = scene.state_text()?;
    scene.write(&manifest("app", "v1", "ConfigMap", "data = { a = \"b\" }"))?;
    scene.terraform("plan -out=update.plan")?.succeeded()?;
    usurp()?;
    scene.terraform("apply update.plan")?.failed_with(&["deleted or replaced since the plan"])?;
    scene.expect("cm/app", "{.data}", r#"{"by":"them"}"#)?;

    scene.write_file("terraform.tfstate", &taken_over)?;
    scene.terraform("plan -destroy -out=destroy.plan")?.succeeded()?;
    usurp()?;
    scene.terraform("apply destroy.plan")?.succeeded()?.says(&["Left ConfigMap"])?;
    scene.expect("cm/app", "{.data}", r#"{"by":"them"}"#)
}

fn what_a_finalizer_holds_stays_in_the_state(lab: &Lab) -> Result<()> {
    let (scene, api) = (lab.scene("finalized")?, &lab.cluster()?.api);
    let paths = ["app", "other"].map(|name| format!("/api/v1/namespaces/finalized/configmaps/{name}"));
    let hold = |finalizers: &[&str]| {
        paths
            .iter()
            .try_for_each(|path| api.patch(path, &json!({ "metadata": { "finalizers": finalizers } })).map(drop))
    };
    scene.write(&(resource("config_map", "") + &manifest("other", "v1", "ConfigMap", "")))?;
    scene.apply()?;
    hold(&["example.com/hold"])?;
    let is_terminating =
        |path: &String| api.get(path).is_ok_and(|live| !live["metadata"]["deletionTimestamp"].is_null());
    scene.interrupt("destroy -auto-approve", || paths.iter().all(is_terminating))?.failed_with(&["to be deleted"])?;
    let warnings = ["\"finalized/app\" is being deleted", "\"finalized/other\" is being deleted", "example.com/hold"];
    scene.terraform("plan")?.succeeded()?.says(&warnings)?;
    hold(&[])?;
    scene.terraform("plan")?.succeeded()?.says(&["2 to add"]).map(drop)
}
