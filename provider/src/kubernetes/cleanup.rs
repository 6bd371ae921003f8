//! `kubernetes_cleanup`, which deletes a collection by selector when it is destroyed.

use http::{Method, StatusCode};
use keelson_schema::{Diagnostic, Json, Path, Value};

use super::applied::write::limit;
use super::cluster::{ApiError, Cluster, Payload};
use super::delete::{Propagation, delete, options};
use super::refusal::failure_on;
use super::selector::selectors;
use super::session::Session;
use super::target::{Reference, Target};
use super::wait::{Limit, Waiter};
use crate::json::text;

/// To the server, an empty selector selects everything.
pub fn validate(config: &Value) -> Option<Diagnostic> {
    let is_empty = config.get("label_selector").as_str()?.chars().all(|c| c.is_whitespace() || c == ',');
    is_empty.then(|| {
        let detail = "It would delete every object of the kind. Name the labels of those that are to go.";
        Diagnostic::error("The label selector is empty", detail).at(Path::root("label_selector"))
    })
}

/// Refuses a selector that the server cannot read, which would otherwise fail only the destroy.
pub async fn rehearse(session: &Session, config: &Value) -> Option<Diagnostic> {
    let reference = &Reference::of_attributes(config).ok().filter(|_| !config.has_unknown())?;
    let error = session.consult(|cluster| matches(cluster, reference, config)).await?.err()?;
    (error.code() == Some(StatusCode::BAD_REQUEST)).then(|| failure_on("select", &reference.kind, &error))
}

/// Says how many objects a destroy would delete now.
pub async fn foresee(session: &Session, prior: &Value) -> Option<Diagnostic> {
    let reference = &Reference::of_attributes(prior).ok()?;
    let (_, all) = session.consult(|cluster| matches(cluster, reference, prior)).await?.ok()??;
    let summary = format!("Destroying this deletes {} of kind {}", all.len(), reference.kind);
    let detail = format!("They are those that match {:?} by then.", prior.get("label_selector").as_str()?);
    (!all.is_empty()).then(|| Diagnostic::warning(summary, detail))
}

pub async fn destroy(session: &Session, prior: &Value) -> Result<(), Diagnostic> {
    // A null, too, would select everything.
    let selector = Value::object([("label_selector", prior.get("label_selector").as_str().unwrap_or_default().into())]);
    validate(&selector).map_or(Ok(()), Err)?;
    let (cluster, reference) = (session.cluster().await?, Reference::of_attributes(prior)?);
    let failed = |error| failure_on("clean up", &reference.kind, &error);
    let Some((target, all)) = matches(cluster, &reference, prior).await.map_err(failed)? else { return Ok(()) };
    let (url, options) = (target.collection().url(None, &selectors(prior)), options(None, Propagation::Background));
    let goes_singly = match cluster.call(Method::DELETE, &url, Payload::Object(&options)).await {
        Ok(_) => false,
        // Namespaces, and an old cluster's Services, cannot be deleted as a collection.
        Err(error) if error.code() == Some(StatusCode::METHOD_NOT_ALLOWED) => true,
        Err(error) => return Err(failed(error)),
    };
    let remaining = if goes_singly {
        all
    } else {
        cluster.list_metadata(target.collection(), &selectors(prior)).await.map_err(failed)?
    };
    let (limit, started) = (limit(prior, "delete"), std::time::Instant::now());
    for object in remaining {
        let (mut one, metadata) = (target.clone(), &object["metadata"]);
        one.reference.name = text(&metadata["name"]).to_owned();
        let limit = Limit { duration: limit.duration.saturating_sub(started.elapsed()), ..limit };
        if goes_singly {
            delete(session, cluster, one, metadata["uid"].as_str(), Propagation::Background, limit).await?;
        } else if !metadata["deletionTimestamp"].is_null() {
            Waiter::new(session, cluster, one, object.as_object().cloned().unwrap_or_default(), limit)
                .until_gone()
                .await?;
        }
    }
    Ok(())
}

/// `None` if the kind's CRD is gone, and its objects with it.
async fn matches(
    cluster: &Cluster,
    reference: &Reference,
    state: &Value,
) -> Result<Option<(Target, Vec<Json>)>, ApiError> {
    let Some(target) = reference.locate(cluster).await? else { return Ok(None) };
    match cluster.list_metadata(target.collection(), &selectors(state)).await {
        Err(error) if error.is_unknown_url() && reference.is_undefined(cluster).await => Ok(None),
        all => Ok(Some((target, all?))),
    }
}
