//! What must hold of one step, and the comparison with what a runner saw.

use std::collections::BTreeMap;

use anyhow::{Result, bail, ensure};
use serde::Deserialize;
use serde_json::Value as Json;

/// What must hold of a step. The runner with no cluster checks the first four keys.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Expectation {
    /// What the plan does with the resource. If this is left out, it may do anything.
    pub plan: Option<Action>,
    /// Phrases in the plan's warnings.
    pub warns: Vec<String>,
    /// Phrases in the errors of the plan, which must fail. That ends the story.
    pub plan_fails: Vec<String>,
    /// Phrases in the errors of the apply, which must fail.
    pub apply_fails: Vec<String>,
    /// What becomes of the object. Unless the plan is to replace or delete it, the default is that it is kept.
    pub object: Option<ObjectOutcome>,
    /// Values of the live object afterwards, by JSON pointer. A null must be there as a null.
    pub has: BTreeMap<String, Json>,
    /// Pointers at which the live object has nothing.
    pub lacks: Vec<String>,
    /// Texts that are nowhere in the live object.
    pub omits: Vec<String>,
    /// A script that must succeed afterwards, like a step's `others`.
    pub check: Option<String>,
}

/// A planned change, in the words of `terraform plan -json`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    #[default]
    Noop,
    Create,
    Import,
    Update,
    Replace,
    Delete,
}

/// What a step does to the object, as its uid shows.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ObjectOutcome {
    Kept,
    New,
    /// It is deleted, or being deleted.
    Gone,
    /// Any of these.
    Any,
}

/// What one plan or apply said of one resource.
#[derive(Clone, Debug, Default)]
pub struct Said {
    pub action: Action,
    pub warnings: Vec<String>,
    pub errors: Vec<String>,
}

impl Expectation {
    pub fn check_plan(&self, said: &Said) -> Result<()> {
        check_errors("plan", &self.plan_fails, said)?;
        if let Some(action) = self.plan {
            ensure!(
                said.action == action,
                "the plan is {:?}, not {action:?}. Warnings: {:?}",
                said.action,
                said.warnings
            );
        }
        check_phrases("the plan's warnings", &self.warns, &said.warnings)
    }

    pub fn check_apply(&self, said: &Said) -> Result<()> {
        check_errors("apply", &self.apply_fails, said)
    }

    /// Compares the live object after the step. `None` stands for no object.
    pub fn check_object(&self, before: Option<&Json>, after: Option<&Json>) -> Result<()> {
        let expected = self.object_outcome(before.is_some());
        let after = after.filter(|object| object["metadata"]["deletionTimestamp"].is_null());
        let found = match (before, after) {
            (_, None) => ObjectOutcome::Gone,
            (Some(before), Some(after)) if before["metadata"]["uid"] == after["metadata"]["uid"] => ObjectOutcome::Kept,
            (_, Some(_)) => ObjectOutcome::New,
        };
        ensure!(expected == ObjectOutcome::Any || found == expected, "the object is {found:?}, not {expected:?}");

        let object = after.unwrap_or(&Json::Null);
        for (pointer, wanted) in &self.has {
            match object.pointer(pointer) {
                Some(found) => ensure!(found == wanted, "{pointer} is {found}, not {wanted}"),
                None => bail!("{pointer} is missing, and should be {wanted}"),
            }
        }
        for pointer in &self.lacks {
            if let Some(found) = object.pointer(pointer) {
                bail!("{pointer} is {found}, and should be missing");
            }
        }
        for text in &self.omits {
            ensure!(!object.to_string().contains(text), "the object still has {text:?}");
        }
        Ok(())
    }

    fn object_outcome(&self, existed: bool) -> ObjectOutcome {
        match (self.object, self.plan) {
            (Some(outcome), _) => outcome,
            (None, Some(Action::Delete)) => ObjectOutcome::Gone,
            (None, Some(Action::Replace)) => ObjectOutcome::New,
            (None, _) if existed => ObjectOutcome::Kept,
            (None, _) => ObjectOutcome::New,
        }
    }
}

/// Checks that a command failed with `phrases`, or succeeded if there are none.
fn check_errors(command: &str, phrases: &[String], said: &Said) -> Result<()> {
    if phrases.is_empty() {
        ensure!(said.errors.is_empty(), "the {command} fails: {:?}", said.errors);
        return Ok(());
    }
    ensure!(!said.errors.is_empty(), "the {command} succeeds, and should fail with {phrases:?}");
    check_phrases(&format!("the {command}'s errors"), phrases, &said.errors)
}

fn check_phrases(place: &str, phrases: &[String], messages: &[String]) -> Result<()> {
    for phrase in phrases {
        ensure!(messages.iter().any(|message| message.contains(phrase)), "{phrase:?} is not in {place}: {messages:?}");
    }
    Ok(())
}
