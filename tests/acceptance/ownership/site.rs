//! Where one state lives: a workspace, whose provider goes through a fault proxy of its own.

use std::sync::mpsc;

use anyhow::{Result, ensure};
use serde::Deserialize;
use tests::{Interference, Proxy, Workspace};

use super::steps::{Fault, Refusal, Writes};
use crate::lab::Lab;

const FORBIDDEN: &str = r#"{"kind":"Status","reason":"Forbidden","message":"the proxy forbids this"}"#;
const INTERNAL_ERROR: &str = r#"{"kind":"Status","reason":"InternalError","message":"the proxy fails this"}"#;

pub struct Site {
    pub workspace: Workspace,
    proxy: Proxy,
    may_write_inventory: bool,
}

/// What came of an apply or a destroy.
pub struct Outcome {
    pub has_succeeded: bool,
    /// It got past the plan, and started on a resource.
    pub has_started: bool,
    pub diagnostics: Vec<Diagnostic>,
    pub writes: Vec<Write>,
}

#[derive(Deserialize)]
pub struct Diagnostic {
    severity: String,
    pub summary: String,
    pub detail: String,
}

/// A request that asked for a change.
pub struct Write {
    pub line: String,
    pub has_met_fault: bool,
}

/// A line of Terraform's JSON output. Its text output shows only one of the warnings that share a summary.
#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Message {
    Diagnostic {
        diagnostic: Diagnostic,
    },
    ApplyStart,
    #[serde(other)]
    Other,
}

impl Site {
    pub fn new(lab: &Lab, may_write_inventory: bool) -> Result<Site> {
        let workspace = lab.workspace()?;
        let proxy = Proxy::start(&lab.cluster()?.api)?;
        workspace.write_file("provider.tf", &format!("provider \"kubernetes\" {{ host = {:?} }}", proxy.url))?;
        Ok(Site { workspace, proxy, may_write_inventory })
    }

    /// Runs `command`, which is an apply or a destroy.
    pub fn run(&self, command: &str, fault: Option<&Fault>) -> Result<Outcome> {
        let writes = self.inject(fault.cloned());
        let run = self.workspace.terraform(&format!("{command} -auto-approve -json"))?;
        ensure!(matches!(run.code, Some(0 | 1)) && run.stderr.is_empty(), "exit {:?}\n{}", run.code, run.stderr);

        let mut outcome = Outcome {
            has_succeeded: run.code == Some(0),
            has_started: false,
            diagnostics: Vec::new(),
            writes: writes.try_iter().collect(),
        };
        for line in run.stdout.lines() {
            match serde_json::from_str(line)? {
                Message::Diagnostic { diagnostic } => outcome.diagnostics.push(diagnostic),
                Message::ApplyStart => outcome.has_started = true,
                Message::Other => {}
            }
        }
        Ok(outcome)
    }

    /// Sets the proxy's rule, and gives the writes that come from now on.
    fn inject(&self, fault: Option<Fault>) -> mpsc::Receiver<Write> {
        let (sender, receiver) = mpsc::channel();
        let may_write_inventory = self.may_write_inventory;
        self.proxy.inspect(move |request| {
            // RBAC refuses a dry run too.
            if !may_write_inventory && !request.line.starts_with("GET") && is_to_inventory(&request.line) {
                return Some(Refusal::Forbidden.interference());
            }
            if !request.is_write() {
                return None;
            }
            let met = fault.as_ref().filter(|fault| fault.writes.include(&request.line));
            // Nobody listens once the command has ended.
            let _ = sender.send(Write { line: request.line.clone(), has_met_fault: met.is_some() });
            met.map(|fault| fault.refusal.interference())
        });
        receiver
    }
}

impl Outcome {
    pub fn errors(&self) -> String {
        let errors = self.diagnostics.iter().filter(|each| each.severity == "error");
        errors.map(|each| format!("{}: {}\n", each.summary, each.detail)).collect()
    }

    /// A command may fail only if a write has met a fault.
    pub fn expect_success_or_fault(&self) -> Result<()> {
        let has_met_fault = self.writes.iter().any(|write| write.has_met_fault);
        ensure!(self.has_succeeded || has_met_fault, "it should have succeeded:\n{}", self.errors());
        Ok(())
    }

    /// The command must have failed, with an error that has one of `names`.
    pub fn expect_failure_over(&self, names: &[&str]) -> Result<()> {
        ensure!(!self.has_succeeded, "it should have failed over one of {names:?}");
        let errors = self.errors();
        ensure!(names.iter().any(|name| errors.contains(name)), "no error names one of {names:?}:\n{errors}");
        Ok(())
    }
}

impl Writes {
    fn include(&self, line: &str) -> bool {
        match self {
            Writes::All => true,
            Writes::Deletes => line.starts_with("DELETE"),
            Writes::ToInventories => is_to_inventory(line),
            Writes::To(name) => name_in(line) == name,
        }
    }
}

impl Refusal {
    fn interference(self) -> Interference {
        // It asks for a longer pause than any timeout, so the provider gives up at once.
        let internal_error = Interference::Custom(500, "retry-after: 86400".to_owned(), INTERNAL_ERROR.to_owned());
        match self {
            Refusal::Forbidden => Interference::Answer(403, FORBIDDEN),
            Refusal::InternalError => internal_error,
            Refusal::InternalErrorAfterActing => internal_error.after_acting(),
        }
    }
}

/// The name of the object that a request is about.
pub fn name_in(line: &str) -> &str {
    let path = line.split_once('?').map_or(line, |(path, _)| path);
    path.rsplit_once('/').map_or(path, |(_, name)| name)
}

fn is_to_inventory(line: &str) -> bool {
    line.contains("/configmaps/keelson-bundle-")
}
