//! A create whose reply may be lost: afterwards the object is in the state if, and only if, it is ours.
//!
//! The API has no idempotency key. An object counts as ours if it was absent just before we asked for it, and has our
//! field manager. Where nobody can be asked, the state gets a stand-in for the uid, and the next run decides.

use keelson_schema::{Diagnostic, Json, holds, put_at};

use crate::common::json::{into_map, items};
use crate::common::retry;
use crate::kubernetes::client::{Answer, ApiError, Cluster};
use crate::kubernetes::object::{Target, failure_on};

/// In the state, the uid of an object that may or may not have been created.
pub const UNCONFIRMED: &str = "(unconfirmed)";
/// How many generated names a create tries before it gives up.
pub const MOST_NAMES: usize = 8;

/// An object that belongs in the state.
pub struct Created {
    pub answer: Answer,
    /// Why it is not known to exist. The answer is then only what was sent.
    pub unconfirmed: Option<Diagnostic>,
}

impl From<Answer> for Created {
    fn from(answer: Answer) -> Created {
        Created { answer, unconfirmed: None }
    }
}

/// Completes a `generateName` as the server would. With the name known, a second attempt cannot make a second object.
pub fn generated_name(prefix: &str) -> String {
    let suffix = std::iter::repeat_with(|| fastrand::choice(b"bcdfghjklmnpqrstvwxz2456789")).flatten().take(5);
    prefix.chars().take(58).chain(suffix.map(|letter| char::from(*letter))).collect()
}

/// Tells whether the name is in use before a create. A refusal such as a 403 is left for the create itself to meet.
pub async fn is_taken(cluster: &Cluster, target: &Target) -> Result<bool, ApiError> {
    match target.get(cluster).await {
        Err(error) if error.code().is_some_and(|code| code.is_client_error()) => Ok(false),
        found => Ok(found?.is_some()),
    }
}

/// Finds out whether a create that ended in `error` made the object all the same.
pub async fn recover(
    cluster: &Cluster,
    target: &Target,
    manager: &str,
    sent: &Json,
    error: ApiError,
) -> Result<Created, ApiError> {
    if !error.is_in_doubt() {
        return Err(error);
    }
    let answer = |object| Answer { object: into_map(object), is_new: true, warnings: Vec::new() };
    // A create that was never answered may yet happen.
    let is_answered = error.code().is_some();
    let is_outage = error.code().is_none_or(|code| code.is_server_error());
    let looking = target.get(cluster);
    let found = if is_outage { retry::briefly(looking).await } else { looking.await };
    match found {
        Ok(Some(live)) if is_ours(&live, manager, sent) => return Ok(answer(live).into()),
        Ok(found) if found.is_some() || is_answered => return Err(error),
        Ok(_) | Err(_) => {}
    }

    let mut object = sent.clone();
    put_at(&mut object, "/metadata/uid", UNCONFIRMED.into());
    if let Some(namespace) = &target.namespace {
        put_at(&mut object, "/metadata/namespace", namespace.as_str().into());
    }

    let mut unconfirmed = failure_on("create", target, &error);
    unconfirmed.detail += "\n\nIt may have been created all the same, so it is in the state. The next run finds out.";
    Ok(Created { answer: answer(object), unconfirmed: Some(unconfirmed) })
}

pub fn is_unconfirmed(uid: Option<&str>) -> bool {
    uid == Some(UNCONFIRMED)
}

/// Tells whether `live` is what a create of `sent` under `manager` has made.
pub fn is_ours(live: &Json, manager: &str, sent: &Json) -> bool {
    let entries = &live["metadata"]["managedFields"];
    let writers: Vec<_> = items(entries).filter(|entry| entry["subresource"].is_null()).collect();
    if writers.is_empty() {
        // An object with nothing but a name has no managers, and neither has any on the oldest clusters.
        let mut parts = sent.as_object().into_iter().flatten().filter(|(key, _)| *key != "apiVersion");
        return parts.all(|(key, part)| holds(&live[key], part));
    }
    writers.iter().any(|entry| entry["manager"] == manager)
}

#[test]
fn without_managers_an_object_is_ours_if_it_has_all_that_we_sent() {
    use serde_json::json;
    let sent = json!({ "spec": { "items": [{ "cpu": "0.5", "off": false }] } });
    assert!(is_ours(&json!({ "spec": { "items": [{ "added": 1 }, { "cpu": "500m" }] } }), "keelson", &sent));
    assert!(!is_ours(&json!({ "spec": { "items": [{ "cpu": "1" }] } }), "keelson", &sent));
    assert!(!is_ours(&json!({}), "keelson", &sent));
}
