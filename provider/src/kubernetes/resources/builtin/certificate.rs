//! Gets the answer to a certificate request, which is approved, answered and deleted in one apply.

use keelson_schema::Diagnostic;
use serde_json::json;

use crate::common::Timeout;
use crate::kubernetes::engine::delete::Deletion;
use crate::kubernetes::engine::ready::{Scope, Waiter};
use crate::kubernetes::engine::write::{ObjectWriter, Run};
use crate::kubernetes::kinds::readiness::milestones::has_certificate;
use crate::kubernetes::object::failure_on;
use crate::kubernetes::object::managers::FIELD_MANAGER;
use crate::kubernetes::session::Session;

pub async fn obtain(
    session: &Session,
    waiter: &mut Waiter<'_>,
    approves: bool,
    timeout: Timeout,
) -> Result<(), Diagnostic> {
    if approves {
        let approval = json!({ "type": "Approved", "status": "True", "reason": "TerraformAutoApprove" });
        let writer = ObjectWriter {
            subresource: Some("approval"),
            ..ObjectWriter::new(waiter.cluster, &waiter.target, FIELD_MANAGER)
        };
        let approved = writer.merge_patch(&json!({ "status": { "conditions": [approval] } }), Run::Real).await;
        approved.map_err(|error| failure_on("approve", &waiter.target, &error))?;
    }
    waiter.until("be answered", Scope::Object, has_certificate).await?;

    // The cluster cleans up answered requests itself, so a failure here loses nothing.
    let uid = waiter.latest["metadata"]["uid"].as_str();
    let _ = Deletion::new(session, waiter.cluster, waiter.target.clone(), uid, timeout).start().await;
    Ok(())
}
