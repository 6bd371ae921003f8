//! The hook of a certificate request, which is approved, answered and deleted in one apply.

use http::Method;
use keelson_schema::{Diagnostic, Json, JsonMap, Value};
use serde_json::json;

use super::KindHook;
use crate::common::json::text;
use crate::common::private::Private;
use crate::kubernetes::client::Payload;
use crate::kubernetes::object::condition;
use crate::kubernetes::resources::builtin::address::Address;
use crate::kubernetes::resources::builtin::errors::failure;
use crate::kubernetes::resources::builtin::route::Request;
use crate::kubernetes::wait::{Progress, Scope, Waiter, done_if};
use crate::kubernetes::write::Run;

pub struct Certificate;

impl KindHook for Certificate {
    fn show(&self, object: &mut JsonMap, _: &Value, _: &mut Private) {
        let issued = object.get("status").map(|status| status["certificate"].clone());
        object.insert("certificate".to_owned(), issued.unwrap_or_default());
    }
}

pub async fn obtain(waiter: &mut Waiter<'_>, address: &Address, approves: bool) -> Result<(), Diagnostic> {
    let cluster = waiter.cluster;
    if approves {
        let approval =
            json!({ "conditions": [{ "type": "Approved", "status": "True", "reason": "TerraformAutoApprove" }] });
        let patch = JsonMap::from_iter([("status".to_owned(), approval)]);
        let url = address.collection().url(Some(&address.name), &[]) + "/approval";
        cluster
            .call(Method::PATCH, &url, Payload::MergePatch(&patch))
            .await
            .map_err(|error| failure("approve", address, &error))?;
    }
    waiter.until("be answered", Scope::Object, answered).await?;
    // The cluster cleans up answered requests itself, so a failure here loses nothing.
    let _ = address.attempt(cluster, Request::Delete { options: &JsonMap::new() }, Run::Real).await;
    Ok(())
}

fn answered(request: &Json) -> Progress {
    if let Some(end) = ["Denied", "Failed"].map(|kind| condition(request, kind)).into_iter().find(|end| !end.is_null())
    {
        return Progress::Failed(format!("{}: {} {}", text(&end["type"]), text(&end["reason"]), text(&end["message"])));
    }
    let lacking = if condition(request, "Approved").is_null() {
        "Nobody has approved it."
    } else {
        "It is approved, but its signer has not answered."
    };
    done_if(!request["status"]["certificate"].is_null(), lacking)
}
