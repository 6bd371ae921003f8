//! Runs Terraform with `-json`, and sorts what it says by the case that it is about.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use stories::{Action, Said};
use tests::Workspace;

use super::configuration::TRIGGER_TYPE;

/// What one command said, by the name of each case.
pub struct Report {
    by_case: BTreeMap<String, Said>,
}

/// One line of Terraform's output.
#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Message {
    PlannedChange {
        change: Change,
    },
    Diagnostic {
        diagnostic: Diagnostic,
    },
    #[serde(other)]
    Other,
}

#[derive(Deserialize)]
struct Change {
    resource: Resource,
    action: Action,
}

#[derive(Deserialize)]
struct Resource {
    resource_type: String,
    resource_name: String,
}

#[derive(Deserialize)]
struct Diagnostic {
    severity: Severity,
    summary: String,
    detail: String,
}

#[derive(PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Severity {
    Error,
    Warning,
}

impl Report {
    /// Runs `terraform VERB ARGUMENTS`. An error that is about none of the cases in `names` is an error here.
    pub fn of(workspace: &Workspace, verb: &str, arguments: &str, names: &[&str]) -> Result<Report> {
        // The waits of all cases overlap.
        let run = workspace.terraform(&format!("{verb} -json -parallelism=100 {arguments}"))?;

        let mut by_case: BTreeMap<String, Said> = BTreeMap::new();
        for line in run.stdout.lines() {
            match serde_json::from_str(line).with_context(|| format!("Terraform printed {line}"))? {
                Message::PlannedChange { change } if change.resource.resource_type != TRIGGER_TYPE => {
                    by_case.entry(change.resource.resource_name).or_default().action = change.action;
                }
                Message::Diagnostic { diagnostic } => {
                    let text = format!("{}: {}", diagnostic.summary, diagnostic.detail);
                    // The line has the resource's address, or its file, or at least the object's namespace.
                    let Some(name) = names.iter().find(|name| line.contains(**name)) else {
                        ensure!(diagnostic.severity == Severity::Warning, "the {verb} fails as a whole: {text}");
                        continue;
                    };
                    let said = by_case.entry((*name).to_owned()).or_default();
                    match diagnostic.severity {
                        Severity::Error => said.errors.push(text),
                        Severity::Warning => said.warnings.push(text),
                    }
                }
                Message::PlannedChange { .. } | Message::Other => {}
            }
        }

        let report = Report { by_case };
        ensure!(run.code == Some(0) || report.has_errors(), "the {verb} ends with {:?}: {}", run.code, run.stderr);
        Ok(report)
    }

    pub fn about(&self, name: &str) -> Said {
        self.by_case.get(name).cloned().unwrap_or_default()
    }

    pub fn has_errors(&self) -> bool {
        self.by_case.values().any(|said| !said.errors.is_empty())
    }
}
