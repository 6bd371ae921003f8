//! `kubernetes_cleanup`, which deletes a collection by selector when it is destroyed.

use std::collections::BTreeSet;
use std::time::Instant;

use http::{Method, StatusCode};
use keelson_plugin::{Instance, Outcome};
use keelson_schema::{Diagnostic, Json, Path, Severity, Value};

use super::applied::write::limit;
use super::cluster::{ApiError, Cluster, Payload};
use super::delete::{Propagation, conclude, options};
use super::holdings::in_brief;
use super::plan::{Draft, Request};
use super::refusal::{failure_on, replaced_since_plan};
use super::selector::selectors;
use super::session::Session;
use super::target::{Reference, Target};
use super::wait::Limit;
use crate::json::text;

/// To the server, an empty selector selects everything.
pub fn validate(config: &Value) -> Option<Diagnostic> {
    let is_empty = config.get("label_selector").as_str()?.chars().all(|c| c.is_whitespace() || c == ',');
    is_empty.then(|| {
        let detail = "It would delete every object of the kind. Name the labels of those that are to go.";
        Diagnostic::error("The label selector is empty", detail).at(Path::root("label_selector"))
    })
}

pub async fn plan(request: Request<'_>, draft: &mut Draft) -> Result<(), Diagnostic> {
    let Request { session, prior, config, .. } = request;
    if config.is_null() {
        // Terraform plans the delete of a create_before_destroy replacement during the apply, where nobody sees it.
        let is_unseen = session.notes().is_applying;
        return if is_unseen { Ok(()) } else { doom(session, prior, draft).await };
    }
    if draft.state == *prior || config.has_unknown() {
        return Ok(());
    }
    // A selector that the server cannot read would otherwise fail only the destroy.
    let reference = &Reference::of_attributes(config)?;
    match session.consult(|cluster| matches(cluster, reference, config)).await {
        Some(Ok(Some((target, _)))) => out_of_scope(&target, config).map_or(Ok(()), Err),
        Some(Err(error)) if error.code() == Some(StatusCode::BAD_REQUEST) => {
            Err(failure_on("select", &reference.kind, &error))
        }
        _ => Ok(()),
    }
}

/// For a kind that was not served when the plan was made.
pub async fn check_scope(cluster: &Cluster, planned: &Value) -> Result<(), Diagnostic> {
    let served = Reference::of_attributes(planned)?.served(cluster).await.ok().flatten();
    served.and_then(|target| out_of_scope(&target, planned)).map_or(Ok(()), Err)
}

fn out_of_scope(target: &Target, state: &Value) -> Option<Diagnostic> {
    let detail = "So the namespace cannot narrow what is deleted. To delete across the cluster, remove it.";
    let error = Diagnostic::error(format!("A {} has no namespace", target.kind), detail).at(Path::root("namespace"));
    (target.namespace.is_none() && state.get("namespace").as_text().is_some()).then_some(error)
}

/// Names the objects that the destroy is to delete. It deletes no others.
async fn doom(session: &Session, prior: &Value, draft: &mut Draft) -> Result<(), Diagnostic> {
    let Some((target, all)) = selected(session, prior).await? else { return Ok(()) };
    if let Some(error) = out_of_scope(&target, prior) {
        let detail = "This resource names one, so destroying it deletes nothing.".to_owned();
        draft.diagnostics.push(Diagnostic { severity: Severity::Warning, detail, path: Path::default(), ..error });
    } else if !all.is_empty() {
        let summary = format!("Destroying this deletes {} of kind {}", all.len(), target.kind);
        draft.diagnostics.push(Diagnostic::warning(summary, format!("They are {}.", names(&all))));
        draft.private.pending.doomed = all.iter().map(|object| uid(object).to_owned()).collect();
    }
    Ok(())
}

/// `doomed` are the uids that the plan named. That of a replacement names none.
pub async fn destroy(
    session: &Session,
    prior: &Value,
    doomed: &BTreeSet<String>,
) -> Result<Outcome<Instance>, Diagnostic> {
    let Some((target, all)) = selected(session, prior).await? else { return Ok(Outcome::default()) };
    let (named, others): (Vec<_>, Vec<_>) = all.into_iter().partition(|object| doomed.contains(uid(object)));
    let (cluster, limit, started, mut answers) =
        (session.cluster().await?, limit(prior, "delete"), Instant::now(), Vec::new());
    for object in &named {
        let mut one = target.clone();
        text(&object["metadata"]["name"]).clone_into(&mut one.reference.name);
        let (url, options) =
            (one.collection().url(Some(&one.name), &[]), options(Some(uid(object)), Propagation::Background));
        let answer = cluster.call(Method::DELETE, &url, Payload::Object(&options)).await;
        let has_failed = answer.as_ref().is_err_and(|error| !error.proves_absence(&one.name));
        answers.push((one, uid(object), answer));
        if has_failed {
            // It ends the destroy, so there is no use in waiting for the others first.
            answers.reverse();
            break;
        }
    }
    for (one, uid, answer) in answers {
        let limit = Limit { duration: limit.duration.saturating_sub(started.elapsed()), ..limit };
        if conclude(session, cluster, one.clone(), Some(uid), answer, limit).await?.is_some() {
            return Err(replaced_since_plan("delete", &one));
        }
    }
    let detail = format!("They match the selector, but no plan named them: {}.", names(&others));
    let spared = (!others.is_empty())
        .then(|| Diagnostic::warning(format!("Left {} of kind {} alone", others.len(), target.kind), detail));
    Ok(Outcome { value: Instance::default(), diagnostics: spared.into_iter().collect() })
}

async fn selected(session: &Session, prior: &Value) -> Result<Option<(Target, Vec<Json>)>, Diagnostic> {
    // A null, too, would select everything.
    let selector = Value::object([("label_selector", prior.get("label_selector").as_str().unwrap_or_default().into())]);
    validate(&selector).map_or(Ok(()), Err)?;
    let reference = Reference::of_attributes(prior)?;
    matches(session.cluster().await?, &reference, prior)
        .await
        .map_err(|error| failure_on("clean up", &reference.kind, &error))
}

fn uid(object: &Json) -> &str {
    text(&object["metadata"]["uid"])
}

fn names(objects: &[Json]) -> String {
    in_brief(&objects.iter().map(|object| text(&object["metadata"]["name"]).to_owned()).collect::<Vec<_>>())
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
