//! Undoes an update that has failed, by rolling out what the record has.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Instant;

use keelson_schema::Diagnostic;

use super::check::check_writable;
use super::inventory_update::InventoryUpdate;
use super::rollout::{RolledOut, roll_out};
use crate::common::Failure;
use crate::kubernetes::resources::bundle::context::Context;
use crate::kubernetes::resources::bundle::history::History;
use crate::kubernetes::resources::bundle::hooks::Schedule;
use crate::kubernetes::resources::bundle::install::StepWriter;
use crate::kubernetes::resources::bundle::outlines::Outlines;
use crate::kubernetes::resources::bundle::placement::in_turn;
use crate::kubernetes::resources::bundle::record::Record;
use crate::kubernetes::resources::bundle::source::Document;
use crate::kubernetes::resources::bundle::state::{Operation, Pending};
use crate::kubernetes::resources::bundle::steps::Installed;

/// Takes the cluster from where `failed` has left it back to `earlier`. It fails only before anything is written.
///
/// `writer` is that of the update, which has `taken_over` some objects. The rollback has the whole timeout again.
pub async fn roll_back(
    writer: StepWriter<'_>,
    failed: &RolledOut,
    earlier: &Record,
    taken_over: &BTreeSet<String>,
    update: &mut InventoryUpdate<'_>,
) -> Result<RolledOut, Vec<Diagnostic>> {
    // An earlier CRD would drop the fields that objects have got since, and what was taken over has no earlier form.
    let staying =
        failed.objects.iter().filter(|(key, each)| each.reference.is_definition() || taken_over.contains(*key));
    let documents: BTreeMap<_, _> =
        earlier.objects.iter().chain(staying).map(|(key, each)| (key.clone(), each.recalled())).collect();
    let had = &writer.installed.state.applied.members;
    let leaves = |key: &str| !had.contains_key(key) && !documents.contains_key(key);

    // What has made room for another object now needs that room back.
    let mut pending = Pending { displaced: BTreeMap::new(), ..writer.pending.clone() };
    for (key, holders) in writer.pending.displaced.iter().filter(|(key, _)| leaves(key)) {
        for holder in holders {
            pending.displaced.entry(holder.clone()).or_default().insert(key.clone());
        }
    }

    let history = &History::of_record(Record::new(failed.objects.clone(), Vec::new(), None));
    let outlines = &Outlines::of(&documents);
    let former = &writer.installed.marks.identity();
    let installed = Installed { state: &failed.state, former, history, outlines, ..writer.installed };
    let context = Context { started: Instant::now(), ..writer.context };
    let writer = StepWriter { context, installed, pending: &pending, ..writer };

    context.session.notes().moves.withdraw(&former.to_string());
    let mut steps = installed.draft(in_turn(documents.clone()).map_err(|error| vec![error])?);
    installed.look(context.cluster, steps.iter_mut().collect()).await;
    check_writable(writer, &steps).await.map_err(|Failure(errors)| errors)?;
    let hooks = Schedule::of(&Vec::from_iter(earlier.hooks.iter().map(Document::recalled)), Some(Operation::Rollback));
    Ok(Box::pin(roll_out(writer, steps, &hooks, leaves, update)).await)
}
