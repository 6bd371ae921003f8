//! Deletes one object, and waits until it is gone.

use http::Method;
use keelson_schema::{Diagnostic, JsonMap};
use serde::Serialize;
use serde_json::json;

use super::cluster::{Answer, ApiError, Cluster, Payload, Reason};
use super::refusal::failure_on;
use super::session::Session;
use super::target::Target;
use super::wait::{Limit, Waiter};
use crate::advice::left_alone;

#[derive(Clone, Copy, Serialize)]
pub enum Propagation {
    Background,
    Foreground,
}

/// Left unsaid, the propagation would orphan a Job's pods.
pub fn options(uid: Option<&str>, propagation: Propagation) -> JsonMap {
    let options = [("propagationPolicy", json!(propagation)), ("preconditions", json!({ "uid": uid }))];
    options.into_iter().map(|(key, value)| (key.to_owned(), value)).collect()
}

/// Gives a warning if another object has taken the name.
pub async fn delete(
    session: &Session,
    cluster: &Cluster,
    target: Target,
    uid: Option<&str>,
    propagation: Propagation,
    limit: Limit,
) -> Result<Option<Diagnostic>, Diagnostic> {
    let url = target.collection().url(Some(&target.name), &[]);
    let answer = cluster.call(Method::DELETE, &url, Payload::Object(&options(uid, propagation))).await;
    conclude(session, cluster, target, uid, answer, limit).await
}

/// Takes over from the answer to a DELETE.
pub async fn conclude(
    session: &Session,
    cluster: &Cluster,
    target: Target,
    uid: Option<&str>,
    answer: Result<Answer, ApiError>,
    limit: Limit,
) -> Result<Option<Diagnostic>, Diagnostic> {
    let is_replaced = || async {
        let live = target.get(cluster).await;
        live.is_ok_and(|live| live.is_none_or(|live| uid.is_some_and(|uid| live["metadata"]["uid"] != uid)))
    };
    match answer {
        // An object that went at once is answered for with a Status.
        Ok(answer) if answer.object.get("kind").is_some_and(|kind| kind == "Status") => Ok(None),
        Ok(answer) => Waiter::new(session, cluster, target, answer.object, limit).until_gone().await.map(|()| None),
        Err(error) if error.proves_absence(&target.name) => Ok(None),
        Err(error) if error.is(&Reason::Conflict) && is_replaced().await => Ok(Some(left_alone(&target))),
        Err(error) if error.is_unknown_url() && target.is_undefined(cluster).await => Ok(None),
        Err(error) => Err(failure_on("delete", &target, &error)),
    }
}
