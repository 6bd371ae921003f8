//! Scripts of Terraform and kubectl commands. Each folder of `tests/scenarios/<topic>/` has a `main.tf` and a `play.sh`,
//! which uses the verbs of `tests/scenarios/verbs.sh`.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use tests::{NODELESS, provider_binary, repository, tools};

use crate::lab::Lab;
use crate::{Test, shell};

pub fn all() -> Result<Vec<Test>> {
    let mut all = Vec::new();
    for (topic, folder) in subfolders(&repository().join("tests/scenarios"))? {
        for (name, directory) in subfolders(&folder)? {
            all.push(Test::new(format!("scenario::{topic}::{name}"), move |lab| play(lab, &name, &directory)));
        }
    }
    Ok(all)
}

/// Lists the name and path of each folder in `parent`, in order.
fn subfolders(parent: &Path) -> Result<Vec<(String, PathBuf)>> {
    let mut found = Vec::new();
    for entry in fs::read_dir(parent)? {
        let entry = entry?;
        if entry.file_type()?.is_dir() {
            found.push((entry.file_name().to_string_lossy().into_owned(), entry.path()));
        }
    }
    found.sort();
    Ok(found)
}

fn play(lab: &Lab, name: &str, directory: &Path) -> Result<()> {
    let mut workspace = lab.workspace()?;
    workspace.copy_from(directory)?;
    workspace.environment.extend([
        ("OURS", provider_binary()?.into()),
        ("INCUMBENT", tools::INCUMBENT.program("terraform-provider-kubernetes")?.into()),
        ("HELM_3", tools::HELM_3.program("helm")?.into()),
        ("CHARTS", repository().join("tests/charts").into()),
    ]);
    workspace.put_on_path(&tools::KUSTOMIZE.program("kustomize")?)?;
    workspace.add_helm_provider()?;

    let namespace = format!("{NODELESS}{name}");
    shell::run(&workspace, &[("NS", &namespace)], ". ./play.sh")
}
