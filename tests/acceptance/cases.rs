//! Scenarios from users' bug reports. Each directory of `tests/cases/` has `main.tf` and `case.json`, and may have
//! `between.sh` for what others do next and `step2.tf.txt` for a second configuration.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use tests::{Workspace, repository, tools};

use crate::Test;
use crate::lab::Lab;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Case {
    checks: Vec<Check>,
    first_apply_fails_with: Option<String>,
    in_place: bool,
    never_stores: Vec<String>,
    never_prints: Vec<String>,
}

#[derive(Deserialize)]
struct Check {
    namespace: String,
    object: String,
    jsonpath: String,
    want: String,
}

pub fn all() -> Result<Vec<Test>> {
    let entries = fs::read_dir(repository().join("tests/cases"))?.collect::<Result<Vec<_>, _>>()?;
    Ok(entries
        .into_iter()
        .map(|entry| Test::new(format!("case::{}", entry.file_name().display()), move |lab| play(lab, &entry.path())))
        .collect())
}

fn play(lab: &Lab, directory: &Path) -> Result<()> {
    let case: Case = serde_json::from_str(&fs::read_to_string(directory.join("case.json"))?)?;
    let mut workspace = lab.workspace()?;
    let first = fs::read_to_string(directory.join("main.tf"))?;
    let applied = match &case.first_apply_fails_with {
        Some(phrase) => {
            workspace.write(&first).and_then(|()| workspace.terraform("apply -auto-approve"))?.failed_with(&[phrase])?
        }
        None => workspace.converge(&first)?,
    };
    let between = directory.join("between.sh");
    if between.exists() {
        let kubectl = tools::KUBECTL.program("kubectl")?;
        workspace.environment.insert("PATH", kubectl.parent().context("kubectl is nowhere")?.into());
        workspace.run(Path::new("/bin/sh"), &[&between.to_string_lossy()])?.succeeded()?;
        workspace.expect_empty_plan()?;
    }
    if let Ok(second) = fs::read_to_string(directory.join("step2.tf.txt")) {
        let uid = || case.checks.first().map(|check| check.read(&workspace, "{.metadata.uid}")).transpose();
        let before = uid()?;
        workspace.converge(&second)?;
        ensure!(!case.in_place || uid()? == before, "the object was replaced");
    }
    for check in &case.checks {
        let found = check.read(&workspace, &check.jsonpath)?;
        ensure!(found == check.want, "{} is {found:?}, not {:?}", check.jsonpath, check.want);
    }
    let state = workspace.state_text()?;
    ensure!(!case.never_stores.iter().any(|secret| state.contains(secret)), "the state holds a secret");
    let said = applied.said() + &workspace.terraform("destroy -auto-approve")?.succeeded()?.said();
    ensure!(!case.never_prints.iter().any(|secret| said.contains(secret)), "a secret was printed");
    Ok(())
}

impl Check {
    fn read(&self, workspace: &Workspace, jsonpath: &str) -> Result<String> {
        workspace.kubectl(&["-n", &self.namespace, "get", &self.object, "-o", &format!("jsonpath={jsonpath}")])
    }
}
