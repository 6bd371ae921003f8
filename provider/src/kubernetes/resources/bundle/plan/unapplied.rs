//! What a plan says about the changes to a source that may not reach the cluster.

use keelson_schema::Diagnostic;

use super::Planner;
use crate::kubernetes::object::Place;
use crate::kubernetes::object::bundle_marks::PATCHED;
use crate::kubernetes::object::patched::in_words;
use crate::kubernetes::resources::bundle::course::{Course, RecordNeed};
use crate::kubernetes::resources::bundle::state::RecordStatus;
use crate::kubernetes::resources::bundle::steps::{Installed, SourceChange, Step};

impl Planner<'_> {
    /// Warns of what the bundle cannot do or tell until it has a record.
    pub(super) fn warn_of_missing_record(&mut self, course: Course) {
        let Installed { history, is_create, .. } = course.installed;
        if is_create || history.record.is_some() {
            return;
        }
        if self.arguments.rolls_back && course.steps.iter().any(|step| step.is_changed) {
            let detail =
                "The bundle has no record of its last source yet. To have one first, apply rollback = true by itself.";
            self.warn_of_bundle([Diagnostic::warning("This update cannot be rolled back", detail)]);
        }
        let has_tried = !self.request.prior.get("revision").is_null();
        if has_tried
            && course.record_need() == RecordNeed::ForHooks
            && self.state.applied.record == RecordStatus::Unwritten
        {
            let detail = "The bundle's record could not be written. Upgrade hooks run with any change to an object, and \
                          delete hooks do not run.";
            self.warn_of_bundle([Diagnostic::warning("Cannot tell whether a hook has changed", detail)]);
        }
    }

    pub(super) fn warn_of_unapplied(&mut self, steps: &[Step]) {
        for step in steps {
            let warnings = overruled_by_patch(step).into_iter().chain(uncomparable_job(step));
            self.draft.diagnostics.extend(warnings.map(|warning| step.locate(warning)));
        }
    }
}

/// Warns of the fields that the source changes and a patch holds. Of a hidden object, any may be among those that change.
fn overruled_by_patch(step: &Step) -> Option<Diagnostic> {
    let may_change = |place: &&Place| match (step.member.and_then(|member| member.body.as_ref()), step.source) {
        (Some(body), _) => place.get(body) != place.get(&step.summary),
        (None, SourceChange::Unknown) => step.is_changed,
        (None, source) => source == SourceChange::Changed,
    };
    let places: Vec<_> = step.patched.overruled.iter().filter(may_change).cloned().collect();
    let detail = format!(
        "These keep the patch's values, whatever the source says: {}. To change one, change the patch or remove it. If it \
         has left the state without a destroy, set the annotation {PATCHED} to [].",
        in_words(&places)
    );
    let summary = format!("A patch holds fields of {}", step.wanted.document.reference);
    (!places.is_empty()).then(|| Diagnostic::warning(summary, detail))
}

fn uncomparable_job(step: &Step) -> Option<Diagnostic> {
    let detail = "Its TTL has removed it, its values are hidden, and the bundle's inventory has no record of them. It runs \
                  again with any other change to the bundle, which makes that record if the inventory can be written.";
    let summary = format!("Cannot tell whether {} has changed", step.wanted.document.reference);
    (step.has_expired() && step.source == SourceChange::Unknown).then(|| Diagnostic::warning(summary, detail))
}
