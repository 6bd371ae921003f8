//! What counts as drift, and what does not.

use anyhow::Result;
use serde_json::json;
use tests::Action;

use crate::lab::{DEPLOYMENT, Lab, deployment, env, resource};
use crate::{Test, tests};

pub fn all() -> Vec<Test> {
    tests![
        what_is_added_by_hand_is_reverted,
        restarts_and_ignored_keys_are_not_drift,
        what_an_ignored_manager_adds_survives_updates,
        a_saved_plan_leaves_ignored_changes_alone,
        a_deleted_object_is_created_again,
    ]
}

fn what_is_added_by_hand_is_reverted(lab: &Lab) -> Result<()> {
    let scene = lab.scene("hand-edits")?;
    scene.converge(&deployment("", &env("A", "1")))?;
    let before = scene.live("deploy/app", "{.spec}")?;
    let edits = [
        "set env deploy/app DEBUG=1",
        "set resources deploy/app --limits=cpu=1",
        r#"patch deploy app -p {"spec":{"template":{"spec":{"securityContext":{"runAsUser":0}}}}}"#,
        r#"patch deploy app -p {"spec":{"template":{"spec":{"tolerations":[{"operator":"Exists"}],"containers":[{"name":"shell","image":"shell"}]}}}}"#,
        r#"patch deploy app -p {"spec":{"strategy":{"type":"Recreate","rollingUpdate":null},"revisionHistoryLimit":1}}"#,
        r#"patch deploy app -p {"spec":{"template":{"spec":{"automountServiceAccountToken":false,"containers":[{"name":"app","imagePullPolicy":"Never"}]}}}}"#,
    ];
    for edit in edits {
        scene.by_hand(edit)?;
        scene.revert_drift(DEPLOYMENT)?;
        scene.expect("deploy/app", "{.spec}", &before)?;
    }
    Ok(())
}

fn restarts_and_ignored_keys_are_not_drift(lab: &Lab) -> Result<()> {
    let scene = lab.scene("not-drift")?;
    scene.write_file("provider.tf", r#"provider "kubernetes" { ignore_labels = ["^team/"] }"#)?;
    scene.converge(&deployment("", ""))?;
    for edit in [
        "rollout restart deploy/app",
        "label deploy/app team/owner=a",
        "annotate deploy/app kubernetes.io/change-cause=b",
    ] {
        scene.by_hand(edit)?;
    }
    scene.expect_empty_plan()?;
    let kept = "{.metadata.labels} {.spec.template.metadata.annotations}";
    let before = scene.live("deploy/app", kept)?;
    scene.by_hand("label deploy/app stray=c")?;
    scene.revert_drift(DEPLOYMENT)?;
    scene.expect("deploy/app", kept, &before)
}

fn what_an_ignored_manager_adds_survives_updates(lab: &Lab) -> Result<()> {
    let scene = lab.scene("controller-adds")?;
    scene.converge(&resource("config_map", r#"data = { ours = "1" }"#))?;
    let additions = json!({ "metadata": { "finalizers": ["example.com/theirs"] }, "data": { "theirs": "2" } });
    lab.cluster()?.api.patch("/api/v1/namespaces/controller-adds/configmaps/app", &additions)?;
    scene.terraform("plan")?.says(&[r#"It set data["theirs"]"#, r#""^some-controller$""#])?;
    scene.write_file("provider.tf", r#"provider "kubernetes" { ignore_field_managers = ["^some-controller$"] }"#)?;
    scene.expect_empty_plan()?;
    scene.converge(&resource("config_map", "").replace("name = ", "finalizers = [\"example.com/ours\"]\nname = "))?;
    scene.expect(
        "cm/app",
        "{.data} {.metadata.finalizers}",
        r#"{"theirs":"2"} ["example.com/theirs","example.com/ours"]"#,
    )?;
    scene.converge(&resource("config_map", ""))?;
    scene.expect("cm/app", "{.metadata.finalizers}", r#"["example.com/theirs"]"#)
}

fn a_saved_plan_leaves_ignored_changes_alone(lab: &Lab) -> Result<()> {
    let scene = lab.scene("ignored-changes")?;
    let ignoring = |container: &str| {
        deployment("", container).replacen(
            "spec {",
            "lifecycle { ignore_changes = [spec[0].template[0].spec[0].container[0].image] }\nspec {",
            1,
        )
    };
    scene.converge(&ignoring(""))?;
    scene.write(&ignoring(&env("A", "1")))?;
    scene.expect_plan(DEPLOYMENT, &[Action::Update])?;
    scene.by_hand("set image deploy/app app=registry.invalid/app:2")?;
    scene.terraform("apply saved.plan")?.succeeded()?;
    scene.expect("deploy/app", "{..image} {..env[*].name}", "registry.invalid/app:2 A")?;
    scene.expect_empty_plan()
}

fn a_deleted_object_is_created_again(lab: &Lab) -> Result<()> {
    let scene = lab.scene("deleted")?;
    scene.converge(&resource("config_map", ""))?;
    scene.by_hand("delete cm app")?;
    scene.expect_plan("kubernetes_config_map_v1.app", &[Action::Create])
}
