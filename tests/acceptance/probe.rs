//! `codegen probe`, on a copy of the project that has forgotten what it knew of two kinds.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use codegen::Project;
use codegen::probe::{self, Target};
use keelson_model::Field;
use tempfile::TempDir;
use tests::{Cluster, Release};

use crate::lab::Lab;
use crate::{Test, fixture, tests};

const RESOURCES: [&str; 2] = ["kubernetes_runtime_class_v1", "kubernetes_priority_class_v1"];
const RUNTIME_CLASS: &str = "specs/overrides/kubernetes/node/RuntimeClass.yaml";
const PRIORITY_CLASS: &str = "specs/overrides/kubernetes/scheduling/PriorityClass.yaml";

pub fn all() -> Vec<Test> {
    tests![it_writes_fixtures_that_pass_and_finds_the_overrides_again, its_check_names_a_wrong_default]
}

fn it_writes_fixtures_that_pass_and_finds_the_overrides_again(lab: &Lab) -> Result<()> {
    // A default PriorityClass would reach the other tests' pods.
    let cluster = Cluster::start(Release::Current)?;
    let target = Target::connect(&cluster.file("kubeconfig"), true)?;
    let copy = copy_project()?;
    let root = copy.path();
    replace(&root.join(RUNTIME_CLASS), "        change: replace\n", "")?;
    let bare = "resource \"kubernetes_runtime_class_v1\" \"example\" {\nmetadata { name = \"bare\" }\n}";
    for step in ["create.tf", "update.tf"] {
        fs::write(root.join("tests/fixtures/runtime-class").join(step), bare)?;
    }

    let outcome = probe::run(&Project::load(root.to_owned())?, &target, &RESOURCES.map(str::to_owned))?;
    ensure!(outcome.unsettled.is_empty() && outcome.answers.len() == 1, "{outcome}");
    let probed = Project::load(root.to_owned())?;
    ensure!(field(&probed, RESOURCES[0], "handler")?.change == field(&lab.project, RESOURCES[0], "handler")?.change);
    ensure!(probed.report().total.missing == 0, "{}", probed.missing_tests(Some(RESOURCES[0]))?);
    let written = probed.fixtures.iter().find(|each| each.name == "probed-runtime-class-v1").context("no fixture")?;
    fixture::run(lab, written)
}

fn its_check_names_a_wrong_default(lab: &Lab) -> Result<()> {
    let target = Target::connect(&lab.cluster()?.file("kubeconfig"), false)?;
    let resources = RESOURCES.map(str::to_owned);
    let found = probe::check(&lab.project, &target, &resources)?;
    ensure!(found.is_empty(), "{found:?}");

    let copy = copy_project()?;
    replace(&copy.path().join(PRIORITY_CLASS), "server_default: PreemptLowerPriority", "server_default: Never")?;
    let found = probe::check(&Project::load(copy.path().to_owned())?, &target, &resources)?.join("\n");
    ensure!(found.contains(r#"is "Never", and the server answers "PreemptLowerPriority""#), "{found}");
    Ok(())
}

fn copy_project() -> Result<TempDir> {
    let copy = tempfile::tempdir()?;
    let parts = [
        "specs/kubernetes",
        "specs/kubernetes-older",
        "specs/overrides/kubernetes",
        "tests/fixtures",
        "tests/pins.json",
    ];
    for part in parts {
        let destination = copy.path().join(part);
        fs::create_dir_all(destination.parent().context("no folder")?)?;
        ensure!(Command::new("cp").arg("-R").arg(tests::repository().join(part)).arg(destination).status()?.success());
    }
    Ok(copy)
}

fn replace(path: &Path, old: &str, new: &str) -> Result<()> {
    let text = fs::read_to_string(path)?;
    ensure!(text.contains(old), "{} lacks {old:?}", path.display());
    Ok(fs::write(path, text.replace(old, new))?)
}

fn field<'a>(project: &'a Project, resource: &str, name: &str) -> Result<&'a Field> {
    project.model.block(resource).field(name).context("no such field")
}
