//! Refuses, before anything is written, what the plan did not show and what is in the way.

use std::collections::BTreeSet;

use keelson_schema::{Diagnostic, Value};

use crate::common::Failure;
use crate::common::advice::in_brief;
use crate::kubernetes::resources::bundle::install::StepWriter;
use crate::kubernetes::resources::bundle::lookup::Lookup;
use crate::kubernetes::resources::bundle::state::Outputs;
use crate::kubernetes::resources::bundle::steps::Step;

/// `declared` are the keys of the source's objects and hooks.
pub async fn check(
    writer: StepWriter<'_>,
    steps: &[Step<'_>],
    declared: &BTreeSet<String>,
    outputs: &Outputs,
    planned: &Value,
) -> Result<(), Failure> {
    check_writable(writer, steps).await?;
    let mut differing = keys_unlike_plan(steps, declared, planned);
    differing.extend(outputs.unlike(planned));
    if differing.is_empty() {
        return Ok(());
    }
    let detail =
        format!("These are not as the plan showed them: {}. Nothing was written. Plan again.", in_brief(&differing));
    Err(Diagnostic::error("The bundle has changed since the plan", detail).into())
}

/// Fails on each object that cannot be taken over, or that cannot be read although its kind is up.
pub async fn check_writable(writer: StepWriter<'_>, steps: &[Step<'_>]) -> Result<(), Failure> {
    let StepWriter { context, arguments, installed, .. } = writer;
    let mut errors = Vec::new();
    for step in steps {
        if let Lookup::Failed(unread) = &step.lookup
            && !unread.is_kind_down
        {
            errors.push(unread.error.clone());
        } else if let Some(found) = step.takeover().filter(|_| step.is_changed) {
            errors.extend(installed.review_takeover(context.cluster, step, found, arguments.adopts).await.err());
        }
    }
    if errors.is_empty() { Ok(()) } else { Err(Failure(errors)) }
}

/// Gives the keys at which the steps and the planned `objects` differ. There are none if `objects` was unknown.
fn keys_unlike_plan(steps: &[Step], declared: &BTreeSet<String>, planned: &Value) -> Vec<String> {
    let Some(shown) = planned.get("objects").as_map() else { return Vec::new() };

    let mut differing: BTreeSet<_> = shown.keys().filter(|key| !declared.contains(*key)).collect();
    for Step { wanted, text, .. } in steps {
        let is_as_shown = |shown: &Value| *shown == Value::Unknown || shown.as_str() == text.as_deref();
        if !shown.get(&wanted.key).is_some_and(is_as_shown) {
            differing.insert(&wanted.key);
        }
    }
    differing.into_iter().cloned().collect()
}
