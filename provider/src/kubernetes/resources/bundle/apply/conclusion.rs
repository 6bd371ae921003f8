//! Ends an apply whose rollout is over: rolls a failed one back, and writes the record and the inventory.

use std::collections::{BTreeMap, BTreeSet};

use keelson_schema::{Diagnostic, Value};

use super::inventory_update::InventoryUpdate;
use super::rollback::roll_back;
use super::rollout::RolledOut;
use crate::common::Change;
use crate::kubernetes::resources::bundle::context::has_error;
use crate::kubernetes::resources::bundle::course::RecordNeed;
use crate::kubernetes::resources::bundle::install::StepWriter;
use crate::kubernetes::resources::bundle::record::{self, Record};
use crate::kubernetes::resources::bundle::state::{
    AppliedObjects, BundleState, Operation, Outputs, Private, RecordStatus,
};

/// What an apply leaves.
pub struct Ending {
    /// The attributes other than `objects`.
    pub attributes: Value,
    pub state: BundleState,
    pub diagnostics: Vec<Diagnostic>,
}

/// What it takes to end one apply.
pub struct Conclusion<'a> {
    pub writer: StepWriter<'a>,
    pub change: Change<'a, Private>,
    pub update: InventoryUpdate<'a>,
    pub operation: Option<Operation>,
    /// The operation has hooks to run.
    pub has_hooks: bool,
    pub need: RecordNeed,
    /// The keys of the objects that were there before they were the bundle's.
    pub taken_over: BTreeSet<String>,
}

impl Conclusion<'_> {
    /// `source` has the hooks and the rendering that were rolled out, and `outputs` are those of a success.
    pub async fn reach(mut self, mut outcome: RolledOut, mut source: Record, mut outputs: Outputs) -> Ending {
        let Change { prior, planned, .. } = self.change;
        let mut attributes = planned.clone();
        if !has_error(&outcome.diagnostics) {
            outputs.put_in(&mut attributes);
            return self.save(outcome, source, attributes, false).await;
        }

        let StepWriter { context, arguments, installed, .. } = self.writer;
        // An interrupt ends everything at once.
        let rolls_back = arguments.rolls_back
            && installed.history.is_upgrade_of_own_rendering()
            && context.check_not_interrupted().is_ok();
        if rolls_back
            && let Some(earlier) = &installed.history.record
            && self.undo(&mut outcome, earlier).await
        {
            // With the attributes as they were, the update stays in the plan. The objects keep a new identity's labels.
            attributes = prior.clone();
            for name in ["name", "namespace"] {
                attributes.set_at(&[name], planned.get(name).clone());
            }
            Outputs { revision: outputs.revision, ..Outputs::of(prior) }.put_in(&mut attributes);
            let source = Record::new(BTreeMap::new(), earlier.hooks.clone(), earlier.rendering.clone());
            return self.save(outcome, source, attributes, false).await;
        }

        outputs.note_failure(&Outputs::of(prior), if self.has_hooks { self.operation } else { None });
        outputs.put_in(&mut attributes);
        source.rendering = None;
        self.save(outcome, source, attributes, true).await
    }

    /// Rolls a failed update back, and says in `outcome` how that has ended. True if the cluster is as it was.
    async fn undo(&mut self, outcome: &mut RolledOut, earlier: &Record) -> bool {
        let mut diagnostics = match roll_back(self.writer, outcome, earlier, &self.taken_over, &mut self.update).await {
            Ok(RolledOut { state, objects, diagnostics }) => {
                outcome.state = state;
                outcome.objects = objects;
                diagnostics
            }
            Err(errors) => errors,
        };
        let is_undone = !has_error(&diagnostics);
        let verdict = if is_undone {
            Diagnostic::warning(
                "The update has been rolled back",
                "The objects are as they were, but for CRDs and what the update has adopted. The next plan has the update again.",
            )
        } else {
            Diagnostic::error(
                "The rollback has failed too",
                "All that was written is in the state, and the next apply goes on from there.",
            )
        };
        outcome.diagnostics.push(self.writer.inventory.identity().name_in(verdict));
        outcome.diagnostics.append(&mut diagnostics);
        is_undone
    }

    /// Writes the record and the inventory. `is_unfinished` says that the objects are not all of one source.
    async fn save(mut self, outcome: RolledOut, mut source: Record, attributes: Value, is_unfinished: bool) -> Ending {
        let RolledOut { mut state, objects, mut diagnostics } = outcome;
        source.objects = objects;
        let unrecorded = self.save_record(&source, &mut state.applied).await;
        let has_failed = is_unfinished || unrecorded.as_ref().is_some_and(Diagnostic::is_error);
        diagnostics.extend(unrecorded);

        state.applied.note_ending(has_failed, if is_unfinished { self.operation } else { None });
        self.update.section.progress.unfinished = state.applied.unfinished;
        diagnostics.extend(self.update.save(&mut state.applied, has_failed).await);
        Ending { attributes, state, diagnostics }
    }

    /// Writes the record, or deletes one that is no longer needed. Gives a failure as an error or as a warning.
    async fn save_record(&mut self, source: &Record, applied: &mut AppliedObjects) -> Option<Diagnostic> {
        let StepWriter { context, installed, .. } = self.writer;
        let progress = &mut self.update.section.progress;
        if self.need == RecordNeed::None {
            let removed = if progress.has_record { record::remove(context, installed.marks).await } else { Ok(()) };
            progress.has_record = removed.is_err();
            applied.record = RecordStatus::Unneeded;
            return removed.err().map(Diagnostic::into_warning);
        }

        let written = source.write(context.cluster, installed.marks).await;
        applied.record = written.clone().unwrap_or(RecordStatus::Unwritten);
        let mut error = written.err()?;
        error.detail += "\n\nThe record is a Secret in the bundle's namespace, with the source that was last applied.";
        Some(if self.need == RecordNeed::Vital { error } else { error.into_warning() })
    }
}
