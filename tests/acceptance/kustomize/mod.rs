//! What a bundle's plan says when the real kustomize fails: its reason, and no value of its input.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use serde_json::Value as Json;
use tests::{Workspace, tools};

use crate::lab::Lab;
use crate::{Test, tests};

pub fn all() -> Vec<Test> {
    tests![kustomize_gives_its_reason_and_no_value, kubectl_gives_its_reason_and_no_value]
}

/// What `mistakes.yaml` has.
#[derive(Deserialize)]
struct Table {
    /// The files that every kustomization has, unless it has its own.
    common: BTreeMap<String, String>,
    mistakes: BTreeMap<String, Mistake>,
}

#[derive(Deserialize)]
struct Mistake {
    /// Words of kustomize's that have to stay.
    reason: String,
    #[serde(flatten)]
    files: BTreeMap<String, String>,
}

const BUNDLES: &str = r#"resource "kubernetes_bundle" "each" {
  for_each = toset([for file in fileset("mistakes", "*/kustomization.yaml") : dirname(file)])
  name     = each.key
  paths    = ["mistakes/${each.key}"]
}"#;

/// The value in every input, as text and as Go prints its bytes.
const CANARIES: [&str; 2] = ["canary", "99 97 110 97 114 121"];

fn kustomize_gives_its_reason_and_no_value(lab: &Lab) -> Result<()> {
    plan_mistakes(lab, &tools::KUSTOMIZE.program("kustomize")?)
}

fn kubectl_gives_its_reason_and_no_value(lab: &Lab) -> Result<()> {
    plan_mistakes(lab, &tools::KUBECTL.program("kubectl")?)
}

fn plan_mistakes(lab: &Lab, builder: &Path) -> Result<()> {
    let documents = keelson_yaml::documents(include_str!("mistakes.yaml"))?;
    let table: Table = serde_json::from_value(documents.first().context("the table is empty")?.to_json())?;
    let mut workspace = lab.workspace()?;
    workspace.environment.insert("PATH", builder.parent().context("a tool is in no folder")?.into());
    workspace.write(BUNDLES)?;
    for (name, mistake) in &table.mistakes {
        for (file, text) in table.common.iter().chain(&mistake.files) {
            write_latin_1(&workspace, &format!("mistakes/{name}/{file}"), text)?;
        }
    }

    let printed = workspace.terraform("plan -json")?.stdout;
    let events = printed.lines().filter_map(|line| serde_json::from_str::<Json>(line).ok());
    let errors: Vec<_> = events.map(|mut event| event["diagnostic"].take()).collect();
    let mut faults = Vec::new();
    for (name, mistake) in &table.mistakes {
        let summary = format!("Cannot read what mistakes/{name} builds");
        let error = errors.iter().find(|error| error["summary"] == summary.as_str());
        let detail = error.and_then(|error| error["detail"].as_str()).unwrap_or_default();
        if !detail.contains(&mistake.reason) || CANARIES.iter().any(|canary| detail.contains(canary)) {
            faults.push(format!("{name}: {detail}"));
        }
    }
    ensure!(faults.is_empty(), "{faults:#?}");
    Ok(())
}

/// Saves a file as some editors do, so that a letter outside ASCII is not UTF-8.
fn write_latin_1(workspace: &Workspace, name: &str, text: &str) -> Result<()> {
    let path = workspace.path(name);
    fs::create_dir_all(path.parent().context("a file is in no folder")?)?;
    Ok(fs::write(path, text.chars().map(u8::try_from).collect::<Result<Vec<_>, _>>()?)?)
}
