//! What a refresh finds that no plan would show.

use keelson_schema::{Diagnostic, Json, JsonMap};

use super::explain::finalizers;
use super::target::Reference;
use crate::advice::recreated;
use crate::invocation::is_destroying;

/// `uid` is the one in the state. `None` if the state must not take `live` in.
pub fn notices(reference: &Reference, uid: Option<&str>, live: &JsonMap) -> Option<Vec<Diagnostic>> {
    let metadata = live.get("metadata").unwrap_or(&Json::Null);
    let recreated = uid.is_some_and(|uid| metadata["uid"] != uid).then(|| recreated(reference));
    // Nobody would see the warning, so the state keeps the old uid, and the delete leaves the new object alone.
    if recreated.is_some() && is_destroying() {
        return None;
    }
    let terminating = (!metadata["deletionTimestamp"].is_null()).then(|| {
        let detail = format!("{} Once it is gone, a plan creates it again.", finalizers(&live.clone().into()));
        Diagnostic::warning(format!("{reference} is being deleted"), detail)
    });
    Some(recreated.into_iter().chain(terminating).collect())
}
