//! Deletes one object, and waits until it is gone.

use std::time::{Duration, Instant};

use http::Method;
use keelson_schema::{Diagnostic, JsonMap};
use serde::Serialize;
use serde_json::json;

use crate::common::Timeout;
use crate::common::advice::{left_alone, not_ours};
use crate::common::json::text;
use crate::kubernetes::client::{Answer, ApiError, Cluster, Collection, Payload, Reason};
use crate::kubernetes::object::{Target, failure_on};
use crate::kubernetes::session::Session;
use crate::kubernetes::wait::Waiter;

/// How long a volume waits for the same run to start deleting its claim.
const CLAIM_GRACE: Duration = Duration::from_secs(20);
const POLL: Duration = Duration::from_millis(500);

/// What becomes of an object's dependents.
#[derive(Clone, Copy, Serialize)]
pub enum Propagation {
    Background,
    Foreground,
    Orphan,
}

/// The body of a DELETE. Left unsaid, the propagation would orphan a Job's pods.
pub fn delete_options(uid: Option<&str>, propagation: Propagation) -> JsonMap {
    let options = [("propagationPolicy", json!(propagation)), ("preconditions", json!({ "uid": uid }))];
    options.into_iter().map(|(key, value)| (key.to_owned(), value)).collect()
}

/// Deletes the object and waits. Gives a warning if another has taken the name.
pub async fn delete(
    session: &Session,
    cluster: &Cluster,
    target: Target,
    uid: Option<&str>,
    propagation: Propagation,
    timeout: Timeout,
) -> Result<Option<Diagnostic>, Diagnostic> {
    await_release(session, cluster, &target, timeout).await?;
    let url = target.collection().url(Some(&target.name), &[]);
    let answer = cluster.call(Method::DELETE, &url, Payload::Object(&delete_options(uid, propagation))).await;
    conclude_delete(session, cluster, target, uid, answer, timeout).await
}

/// Makes sense of the answer to a DELETE, and waits until the object is gone.
pub async fn conclude_delete(
    session: &Session,
    cluster: &Cluster,
    target: Target,
    uid: Option<&str>,
    answer: Result<Answer, ApiError>,
    timeout: Timeout,
) -> Result<Option<Diagnostic>, Diagnostic> {
    let is_replaced = || async {
        let live = target.get(cluster).await;
        live.is_ok_and(|live| live.is_none_or(|live| uid.is_some_and(|uid| live["metadata"]["uid"] != uid)))
    };
    match answer {
        // An object that went at once is answered for with a Status.
        Ok(answer) if answer.object.get("kind").is_some_and(|kind| kind == "Status") => Ok(None),
        Ok(answer) => Waiter::new(session, cluster, target, answer.object, timeout).until_gone().await.map(|()| None),
        Err(error) if error.proves_absence(&target.name) => Ok(None),
        Err(error) if error.is(&Reason::Conflict) && is_replaced().await => {
            if target.may_hold_data() {
                Err(not_ours(&target))
            } else {
                Ok(Some(left_alone(&target)))
            }
        }
        Err(error) if error.is_unknown_url() && target.is_undefined(cluster).await => Ok(None),
        Err(error) => Err(failure_on("delete", &target, &error)),
    }
}

/// Waits until a volume has no claim, and fails if the claim stays. The volume would be terminating until that goes,
/// and nothing takes that back.
pub async fn await_release(
    session: &Session,
    cluster: &Cluster,
    target: &Target,
    timeout: Timeout,
) -> Result<(), Diagnostic> {
    let started = Instant::now();
    while target.is("", "PersistentVolume")
        && let Some(claim) = standing_claim(cluster, target).await
    {
        let is_in_time = started.elapsed() < CLAIM_GRACE.min(timeout.duration);
        if !is_in_time || session.stop.run_until_cancelled(tokio::time::sleep(POLL)).await.is_none() {
            let detail = "A volume goes only after its claim. Destroy the claim first, with -target. Terraform does so by \
                          itself if the claim refers to the volume, and not the volume to the claim.";
            return Err(Diagnostic::error(format!("Cannot delete {target} while the claim {claim} holds it"), detail));
        }
    }
    Ok(())
}

async fn standing_claim(cluster: &Cluster, volume: &Target) -> Option<String> {
    let live = volume.get(cluster).await.ok()?.filter(|live| live["status"]["phase"] == "Bound")?;
    let [namespace, name, uid] = ["namespace", "name", "uid"].map(|key| text(&live["spec"]["claimRef"][key]));
    let claims = Collection { api_version: "v1", plural: "persistentvolumeclaims", namespace: Some(namespace) };
    let metadata = cluster.get(claims, name).await.ok()??.remove("metadata")?;
    (metadata["uid"] == uid && metadata["deletionTimestamp"].is_null()).then(|| format!("{namespace}/{name}"))
}
