//! The demo, and the examples in the README and in the pages that are not generated.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use tests::{Run, Workspace, provider_binary, repository};

use crate::lab::Lab;
use crate::{Test, tests};

pub fn all() -> Vec<Test> {
    tests![the_demo_runs, the_readmes_example_applies, every_example_is_valid,]
}

fn pages() -> Result<Vec<(PathBuf, String)>> {
    let docs = fs::read_dir(repository().join("docs"))?.flatten().map(|entry| entry.path());
    let paths =
        docs.filter(|path| path.is_file()).chain(["README.md", "CHANGELOG.md"].map(|name| repository().join(name)));
    paths.map(|path| Ok((path.clone(), fs::read_to_string(path)?))).collect()
}

fn examples(page: &str) -> impl Iterator<Item = &str> {
    page.split("```").skip(1).step_by(2).filter_map(|block| block.strip_prefix("hcl\n"))
}

fn the_demo_runs(_: &Lab) -> Result<()> {
    let mut demo = Command::new(env!("CARGO_BIN_EXE_demo"));
    let run = Run::from(demo.env("KEELSON_BINARY", provider_binary()?).output()?);
    run.succeeded()?
        .says(&["5 added", "250m", "shelf.example.com/fruit", "job.batch/db-migrate", "No changes"])
        .map(drop)
}

fn the_readmes_example_applies(lab: &Lab) -> Result<()> {
    let workspace = Workspace::offline()?;
    fs::create_dir(workspace.path(".kube"))?;
    fs::copy(lab.cluster()?.file("kubeconfig"), workspace.path(".kube/config"))?;
    let example = examples(include_str!("../../README.md")).next().context("it has no example")?;
    workspace.install_provider()?;
    workspace.write(example)?;
    workspace.terraform("init")?.succeeded()?;
    workspace.converge(example)?.says(&["1 added"])?;
    workspace.destroy()
}

fn every_example_is_valid(_: &Lab) -> Result<()> {
    let (mut workspace, applied) = (Workspace::offline()?, repository().join("examples/custom-resources"));
    fs::copy(applied.join("backups.yaml"), workspace.path("backups.yaml"))?;
    workspace.environment.insert("KEELSON_CRDS", "backups.yaml".into());
    let overrides = fs::read_to_string(workspace.path(".terraformrc"))?;
    let own = overrides.lines().filter(|line| line.starts_with("\"hashicorp/"));
    let own: String = own.map(|line| line.replace("\"hashicorp/", "\"terraform.local/keelson/") + "\n").collect();
    workspace
        .write_file(".terraformrc", &overrides.replace("dev_overrides {\n", &format!("dev_overrides {{\n{own}")))?;
    let mut count = 0;
    for (path, page) in pages()? {
        let all: Vec<_> = examples(&page).collect();
        if !all.is_empty() {
            count += all.len();
            workspace.write(
                &(all.concat() + "resource \"kubernetes_namespace_v1\" \"shop\" {\nmetadata { name = \"shop\" }\n}"),
            )?;
            workspace.terraform("validate")?.succeeded().with_context(|| path.display().to_string())?;
        }
    }
    ensure!(count > 0);
    Ok(())
}
