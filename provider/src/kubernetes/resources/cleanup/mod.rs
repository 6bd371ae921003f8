//! `kubernetes_cleanup`, which deletes a collection by selector when it is destroyed.

use std::collections::BTreeSet;
use std::time::Instant;

use async_trait::async_trait;
use generated::kubernetes::{Handler, Special};
use http::StatusCode;
use keelson_plugin::Outcome;
use keelson_schema::{Diagnostic, Json, Origins, Path, Resource, Value};
use serde::{Deserialize, Serialize};

use crate::common::advice::{in_brief, replaced_since_plan};
use crate::common::json::text;
use crate::common::private::PrivateState;
use crate::common::{Applied, Change, Deleted, Draft, Failure, Lifecycle, PlanRequest, Stored};
use crate::kubernetes::client::{ApiError, Cluster};
use crate::kubernetes::engine::delete::{Deletion, Forecast};
use crate::kubernetes::engine::in_parallel;
use crate::kubernetes::object::selector::selectors;
use crate::kubernetes::object::{Reference, Target, failure_on};
use crate::kubernetes::session::Session;

/// The resource type that deletes by selector.
pub struct Cleanup(pub &'static Special<Handler>);

/// A cleanup's private state, whose keys are a released format.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Private {
    #[serde(rename = "record")]
    origins: Origins,
}

/// What the plan of a destroy tells its apply.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Pending {
    /// The uids of the objects that the plan named.
    #[serde(rename = "doomed")]
    to_delete: BTreeSet<String>,
}

impl PrivateState for Private {
    type Pending = Pending;
}

#[async_trait]
impl Lifecycle<Session> for Cleanup {
    type Private = Private;

    fn names(&self) -> &'static [&'static str] {
        self.0.names
    }

    fn schema(&self) -> &'static Resource {
        &self.0.schema
    }

    fn validate(&self, config: &Value) -> Vec<Diagnostic> {
        keelson_schema::validate(self.schema().block, config).into_iter().chain(refuse_empty_selector(config)).collect()
    }

    async fn plan(&self, session: &Session, request: PlanRequest<'_, Private>) -> Result<Draft<Private>, Diagnostic> {
        let PlanRequest { prior, config, .. } = request;
        let mut draft = request.draft_by_descriptors(self.schema(), |private| &private.origins);
        // Terraform plans the delete of a create_before_destroy replacement during the apply, where nobody sees it.
        if config.is_null() && !session.notes().is_applying {
            name_objects(session, prior, &mut draft).await?;
        }
        if config.is_null() || draft.state == *prior || config.has_unknown() {
            return Ok(draft);
        }

        // A selector that the server cannot read would otherwise fail only the destroy.
        let reference = &Reference::of_attributes(config)?;
        match session.ask_best_effort(|cluster| matches(cluster, reference, config)).await {
            Some(Ok(Some((target, _)))) => match out_of_scope(&target, config) {
                Some(error) => Err(error),
                None => Ok(draft),
            },
            Some(Err(error)) if error.code() == Some(StatusCode::BAD_REQUEST) => {
                Err(failure_on("select", &reference.kind, &error))
            }
            _ => Ok(draft),
        }
    }

    async fn create(&self, session: &Session, change: Change<'_, Private>) -> Applied<Private> {
        self.update(session, change).await
    }

    async fn read(&self, _: &Session, current: &Stored<Private>) -> Result<Outcome<Stored<Private>>, Diagnostic> {
        Ok(Outcome::of(current.clone()))
    }

    async fn update(&self, session: &Session, change: Change<'_, Private>) -> Applied<Private> {
        // The kind may not have been served when the plan was made.
        let served = Reference::of_attributes(change.planned)?.served(session.cluster().await?).await.ok().flatten();
        if let Some(target) = served
            && let Some(error) = out_of_scope(&target, change.planned)
        {
            return Err(error.into());
        }

        let private = Private { origins: change.origins.clone() };
        Ok(Outcome::of(Stored { state: change.planned.clone(), private, identity: Value::Null }))
    }

    async fn delete(&self, session: &Session, change: Change<'_, Private>) -> Deleted {
        destroy(session, change).await
    }
}

/// Gives an error for an empty selector, which to the server selects everything.
fn refuse_empty_selector(config: &Value) -> Option<Diagnostic> {
    let is_empty = config.get("label_selector").as_str()?.chars().all(|c| c.is_whitespace() || c == ',');
    if !is_empty {
        return None;
    }

    let detail = "It would delete every object of the kind. Name the labels of those that are to go.";
    Some(Diagnostic::error("The label selector is empty", detail).at(Path::root("label_selector")))
}

fn out_of_scope(target: &Target, state: &Value) -> Option<Diagnostic> {
    if target.namespace.is_some() || state.get("namespace").as_text().is_none() {
        return None;
    }

    let detail = "So the namespace cannot narrow what is deleted. To delete across the cluster, remove it.";
    Some(Diagnostic::error(format!("A {} has no namespace", target.kind), detail).at(Path::root("namespace")))
}

/// Names the objects that the destroy is to delete. The destroy deletes no others.
async fn name_objects(session: &Session, prior: &Value, draft: &mut Draft<Private>) -> Result<(), Diagnostic> {
    let Some((target, all)) = selected(session, prior).await? else { return Ok(()) };
    if let Some(error) = out_of_scope(&target, prior) {
        let detail = "This resource names one, so destroying it deletes nothing.".to_owned();
        draft.diagnostics.push(Diagnostic { detail, path: Path::default(), ..error }.into_warning());
    } else if !all.is_empty() {
        let summary = format!("Destroying this deletes {} of kind {}", all.len(), target.kind);
        draft.diagnostics.push(Diagnostic::warning(summary, format!("They are {}.", names(&all))));
        draft.pending.to_delete = all.iter().map(|object| uid(object).to_owned()).collect();

        let warnings = in_parallel(all.iter().collect(), |object| async {
            let forecast = Forecast { session, reference: target_of(&target, object).reference, stored: Json::Null };
            forecast.warning("Deleting", &forecast.impact_on_others().await)
        });
        draft.diagnostics.extend(warnings.await.into_iter().flatten());
    }
    Ok(())
}

/// Deletes the objects that the plan named. The plan of a replacement names none.
async fn destroy(session: &Session, change: Change<'_, Private>) -> Deleted {
    let Some((target, all)) = selected(session, change.prior).await? else { return Ok(Vec::new()) };
    let (named, others): (Vec<_>, Vec<_>) =
        all.into_iter().partition(|object| change.pending.to_delete.contains(uid(object)));
    let cluster = session.cluster().await?;
    let started = Instant::now();

    // All are deleted before any is waited for, since one's finalizer may wait for another to go.
    let deletions = in_parallel(named.iter().collect(), |object| {
        Deletion::new(session, cluster, target_of(&target, object), Some(uid(object)), change.timeout)
            .since(started)
            .start()
    });
    let mut errors = Vec::new();
    for (object, deletion) in named.iter().zip(deletions.await) {
        let outcome = match deletion {
            Ok(deletion) => deletion.finish().await,
            Err(error) => Err(error),
        };
        match outcome {
            Ok(None) => {}
            Ok(Some(_)) => errors.push(replaced_since_plan("delete", target_of(&target, object))),
            Err(error) => errors.push(error),
        }
    }
    if !errors.is_empty() {
        return Err(Failure(errors));
    }

    if others.is_empty() {
        return Ok(Vec::new());
    }
    let detail = format!("They match the selector, but no plan named them: {}.", names(&others));
    Ok(vec![Diagnostic::warning(format!("Left {} of kind {} alone", others.len(), target.kind), detail)])
}

async fn selected(session: &Session, prior: &Value) -> Result<Option<(Target, Vec<Json>)>, Diagnostic> {
    // A null, too, would select everything.
    let selector = Value::object([("label_selector", prior.get("label_selector").as_str().unwrap_or_default().into())]);
    if let Some(error) = refuse_empty_selector(&selector) {
        return Err(error);
    }

    let reference = Reference::of_attributes(prior)?;
    matches(session.cluster().await?, &reference, prior)
        .await
        .map_err(|error| failure_on("clean up", &reference.kind, &error))
}

/// Gives the target of one of the objects that a list of `kind` has found.
fn target_of(kind: &Target, object: &Json) -> Target {
    let mut target = kind.clone();
    text(&object["metadata"]["name"]).clone_into(&mut target.reference.name);
    target
}

fn uid(object: &Json) -> &str {
    text(&object["metadata"]["uid"])
}

fn names(objects: &[Json]) -> String {
    in_brief(&objects.iter().map(|object| text(&object["metadata"]["name"]).to_owned()).collect::<Vec<_>>())
}

/// Lists the metadata of the objects that the selectors match. Gives `None` if the kind's CRD is gone, and its objects
/// with it.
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

#[test]
fn released_private_state_opens_whole() {
    crate::common::private::assert_opens_whole::<Private>(
        r#"{"keelson":{"record":{"applied":true,"root":{}},"version":1}}"#,
    );
}
