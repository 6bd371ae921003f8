//! State that hashicorp/kubernetes wrote, under our binary, and back.

use anyhow::{Context, Result, ensure};
use tests::{Action, provider_binary, tools};

use crate::lab::{DEPLOYMENT, Lab, deployment, env, resource};
use crate::{Test, tests};

pub fn all() -> Vec<Test> {
    tests![switching_changes_nothing_either_way, the_guides_steps_switch_and_go_back]
}

fn switching_changes_nothing_either_way(lab: &Lab) -> Result<()> {
    let scene = lab.scene("takeover")?;
    let incumbent = tools::INCUMBENT.program("terraform-provider-kubernetes")?;
    let others = [
        resource("config_map", r#"data = { a = "b" }"#),
        resource("secret", "data_wo = { a = \"b\" }\ndata_wo_revision = 1")
            .replace("secret_v1\" \"app", "secret_v1\" \"write_only")
            .replace("name = \"app", "name = \"write-only"),
        resource("secret", "data = { a = \"b\" }\nbinary_data = { c = \"/w==\" }"),
        resource("service", "spec {\nport { port = 80 }\n}"),
        resource("service_account", ""),
        deployment("", "").replace("kubernetes_deployment", "kubernetes_stateful_set").replacen(
            "spec {",
            "spec {\nservice_name = \"app\"\nreplicas = 0",
            1,
        ),
    ]
    .concat();
    let container =
        |value| env("A", value) + "security_context { run_as_user = 1 }\nresources { limits = { cpu = \"1000m\" } }";
    let account = r#"service_account_name = "app""#;
    scene.use_provider(&incumbent)?;
    scene.write(&(deployment(account, &container("1")) + &others))?;
    // It reports a missing identity for the write-only Secret, having stored it.
    scene.terraform("apply -auto-approve")?;
    scene.terraform("untaint kubernetes_secret_v1.write_only")?;
    let template = scene.live("deploy/app", "{.spec.template}")?;

    scene.use_provider(provider_binary()?)?;
    scene.expect_empty_plan()?;
    scene.write(&(deployment("", &container("1")) + &others))?;
    scene.expect_plan(DEPLOYMENT, &[Action::Update])?;
    scene.converge(&(deployment(account, &container("2")) + &others))?;
    scene.expect("deploy/app", "{.spec.template}", &template.replace(r#""value":"1""#, r#""value":"2""#))?;
    scene.expect("secret/write-only", "{.data.a}", "Yg==")?;

    scene.use_provider(&incumbent)?;
    scene.expect_empty_plan()
}

fn the_guides_steps_switch_and_go_back(lab: &Lab) -> Result<()> {
    let scene = lab.scene("switch")?;
    scene.run(provider_binary()?, &["install", "--dir", "mirror"])?.succeeded()?;
    let incumbent = tools::INCUMBENT.program("terraform-provider-kubernetes")?;
    let packaged = incumbent.ancestors().find(|directory| directory.ends_with("plugins")).context("no mirror")?;
    let mirrors = [packaged, &scene.path("mirror")].map(|path| format!("filesystem_mirror {{ path = {path:?} }}\n"));
    let mirror_only = format!("provider_installation {{\n{}}}", mirrors.concat());
    scene.write_file(".terraformrc", &mirror_only)?;
    let name_source = |source: &str| {
        let block = format!("terraform {{\nrequired_providers {{\nkubernetes = {{ source = {source:?} }}\n}}\n}}");
        scene.write_file("versions.tf", &block)
    };
    let (theirs, ours) = ("hashicorp/kubernetes", "terraform.local/keelson/kubernetes");
    name_source(theirs)?;
    scene.terraform("init")?.succeeded()?;
    scene.converge(&deployment("", ""))?;

    for (from, to) in [(theirs, ours), (ours, theirs)] {
        let command = format!("terraform state replace-provider {from} {to}");
        ensure!(include_str!("../../docs/migrating.md").contains(&command), "the guide lacks `{command}`");
        name_source(to)?;
        scene.run(&scene.program, &["state", "replace-provider", "-auto-approve", from, to])?.succeeded()?;
        scene.terraform("init")?.succeeded()?;
        scene.expect_empty_plan()?;
        scene.converge(&deployment("", &env("PROVIDER", to)))?;
        scene.expect("deploy/app", "{.spec.template.spec.containers[0].env[0].value}", to)?;
    }
    Ok(())
}
