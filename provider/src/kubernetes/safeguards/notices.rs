//! What a refresh finds that no plan would show.

use keelson_schema::{Diagnostic, FieldSets, Json};

use super::private::ObjectRecord;
use crate::common::advice::recreated;
use crate::kubernetes::kinds::job;
use crate::kubernetes::kinds::readiness::finalizers;
use crate::kubernetes::object::Reference;
use crate::kubernetes::object::managers::has_patches;
use crate::kubernetes::object::metadata::{has_uid, is_terminating};
use crate::kubernetes::session::Session;

/// Warns of an object that was made again or is being deleted, and notes that in `record`. `uid` is the one in the state.
pub fn notices(
    session: &Session,
    reference: &Reference,
    uid: Option<&str>,
    live: &Json,
    record: &mut ObjectRecord,
) -> Vec<Diagnostic> {
    if FieldSets::all(live).claims().any(|claim| has_patches(&claim)) {
        session.notes().live_with_patches.insert(reference.key(), live.clone());
    }
    record.job = job::history(reference, live);
    let mut warnings = Vec::new();
    if !has_uid(live, uid) {
        let mut warning = recreated(reference);
        if reference.may_hold_data() {
            record.is_recreated = true;
            warning.detail += " While it holds data, Keelson will not delete it until you import it again.";
        }
        warnings.push(warning);
    }
    warnings.extend(terminating(reference, live));
    warnings
}

/// Warns of an object that is being deleted.
pub fn terminating(reference: &Reference, live: &Json) -> Option<Diagnostic> {
    if !is_terminating(live) {
        return None;
    }
    let detail = format!("{} Once it is gone, a plan creates it again.", finalizers(live));
    Some(Diagnostic::warning(format!("{reference} is being deleted"), detail))
}
