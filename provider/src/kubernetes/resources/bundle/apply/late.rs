//! The objects that change and cannot be read, as when their conversion webhook is down. They are written last, since the
//! rest of the bundle may be what mends that.

use std::collections::BTreeSet;

use keelson_schema::Diagnostic;

use super::check::check_writable;
use crate::common::Failure;
use crate::kubernetes::engine::write::PrerequisiteWait;
use crate::kubernetes::resources::bundle::install::StepWriter;
use crate::kubernetes::resources::bundle::lookup::Lookup;
use crate::kubernetes::resources::bundle::steps::Step;

/// Splits the steps into those that can be taken now, and those that are unread or depend on one that is.
pub fn set_aside(mut steps: Vec<Step<'_>>) -> (Vec<Step<'_>>, Vec<Step<'_>>) {
    steps.sort_by_key(|step| step.wanted.turn.wave);
    let mut late = BTreeSet::new();
    steps.into_iter().partition(|step| {
        let is_late = unread_error(step).is_some() || step.wanted.turn.awaits.iter().any(|key| late.contains(key));
        if is_late {
            late.insert(step.wanted.key.clone());
        }
        !is_late
    })
}

/// Looks at the unread steps again until all can be read.
pub async fn await_readable<'a>(writer: StepWriter<'a>, steps: &mut [Step<'a>]) -> Result<(), Failure> {
    let context = writer.context;
    let mut patience = PrerequisiteWait::of_write(context.session, context.timeout);
    if writer.arguments.waits {
        // What mends them has as long to become ready as any object.
        patience = patience.up_to(context.timeout.duration.saturating_sub(context.started.elapsed()));
    }
    loop {
        let unread = steps.iter_mut().filter(|step| unread_error(step).is_some()).collect();
        writer.installed.look(context.cluster, unread).await;
        let errors: Vec<_> = steps.iter().filter_map(unread_error).collect();
        if errors.is_empty() {
            return check_writable(writer, steps).await;
        }
        if !patience.pause().await {
            return Err(Failure(errors));
        }
    }
}

fn unread_error(step: &Step) -> Option<Diagnostic> {
    match &step.lookup {
        Lookup::Failed(unread) if step.is_changed => Some(step.locate(unread.error.clone())),
        _ => None,
    }
}
