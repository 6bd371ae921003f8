//! What a refresh finds that no plan would show.

use keelson_schema::{Diagnostic, Json};

use crate::common::advice::recreated;
use crate::common::private::Private;
use crate::kubernetes::object::{Reference, job_expiry};
use crate::kubernetes::wait::finalizers;

/// Warns of an object that was made again or is being deleted, and notes that in `private`. `uid` is the one in the
/// state.
pub fn notices(reference: &Reference, uid: Option<&str>, live: &Json, private: &mut Private) -> Vec<Diagnostic> {
    let is_another = uid.is_some_and(|uid| live["metadata"]["uid"] != uid);
    private.is_recreated |= is_another && reference.may_hold_data();
    private.job = job_expiry::history(reference, live);
    let terminating = (!live["metadata"]["deletionTimestamp"].is_null()).then(|| {
        let detail = format!("{} Once it is gone, a plan creates it again.", finalizers(live));
        Diagnostic::warning(format!("{reference} is being deleted"), detail)
    });
    is_another.then(|| recreated(reference)).into_iter().chain(terminating).collect()
}
