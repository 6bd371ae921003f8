//! Changes a StatefulSet's claim templates, which the API does not allow, by making it again around its pods and claims.

use keelson_schema::{Diagnostic, Json, put_at, take_at};
use serde_json::json;

use super::create::recover;
use super::delete::{Propagation, delete};
use super::request::{ObjectWriter, Run};
use crate::common::Timeout;
use crate::common::json::{into_map, items, text};
use crate::kubernetes::client::Cluster;
use crate::kubernetes::object::{Target, failure_on};
use crate::kubernetes::session::Session;
use crate::kubernetes::wait::{Progress, Scope, Waiter, rollout};

pub const TEMPLATES: &str = "/spec/volumeClaimTemplates";
const SERVERS_FIELDS: [&str; 6] = [
    "/status",
    "/metadata/uid",
    "/metadata/resourceVersion",
    "/metadata/creationTimestamp",
    "/metadata/generation",
    "/metadata/managedFields",
];

pub fn templates(set: &Json) -> &Json {
    &set["spec"]["volumeClaimTemplates"]
}

/// What a plan says of giving `live` the templates `new`, in which an unknown name is null. An error is a refusal.
pub fn foresee_remake(live: &Json, new: &Json) -> Diagnostic {
    let is_added =
        |name: &Json| name.is_string() && items(templates(live)).all(|each| each["metadata"]["name"] != *name);
    if items(new).any(|each| is_added(&each["metadata"]["name"])) {
        let detail = "Its pods cannot take a claim that they were not made with, so they cannot be kept.";
        return Diagnostic::error("A StatefulSet cannot gain or rename a claim template", detail);
    }
    if let Some(finalizer) = items(&live["metadata"]["finalizers"]).next() {
        let detail = format!(
            "The StatefulSet would have to be deleted, and the controller behind {} may then delete more.",
            text(finalizer)
        );
        return Diagnostic::error("A claim template cannot change while the StatefulSet has a finalizer", detail);
    }
    let detail = "The API does not let a claim template change, so this update deletes the StatefulSet alone and creates \
                  it again. Its pods keep running. Its existing claims stay as they are, in size and labels too: only new \
                  claims follow the new template. To grow one, edit the claim itself.";
    Diagnostic::warning("The StatefulSet is made again, and keeps its pods and claims", detail)
}

/// An object as a create takes it.
fn as_new(object: &Json) -> Json {
    let mut body = object.clone();
    SERVERS_FIELDS.iter().for_each(|pointer| drop(take_at(&mut body, pointer)));
    body
}

/// The delete and the create of one StatefulSet.
pub struct Remake<'a> {
    pub session: &'a Session,
    pub cluster: &'a Cluster,
    pub target: &'a Target,
    pub manager: &'a str,
    pub timeout: Timeout,
}

impl Remake<'_> {
    /// Gives the new object, which differs from `live` in nothing but `templates`.
    pub async fn run(&self, live: &Json, templates: &Json) -> Result<Json, Diagnostic> {
        let Remake { session, cluster, target, manager, timeout } = *self;
        let failed = |error| failure_on("update", target, &error);
        Some(foresee_remake(live, templates)).filter(Diagnostic::is_error).map_or(Ok(()), Err)?;
        let mut body = as_new(live);
        put_at(&mut body, TEMPLATES, templates.clone());
        let writer = ObjectWriter::new(cluster, target, manager);
        match writer.create(&body, Run::Dry).await {
            Err(error) if !error.is_objection_to_predecessor() => return Err(failed(error)),
            _ => {}
        }
        self.retain_claims(live).await?;
        delete(session, cluster, target.clone(), live["metadata"]["uid"].as_str(), Propagation::Orphan, timeout)
            .await?;
        let created = match writer.create(&body, Run::Real).await {
            Ok(answer) => Ok(answer.into()),
            Err(error) => recover(cluster, target, manager, &body, error).await,
        };
        let created = created.map_err(failed).and_then(|created| created.doubt.map_or(Ok(created.answer), Err));
        let answer = created.map_err(|mut error| {
            error.detail += "\n\nThe StatefulSet is deleted, and its pods and claims are still there. The next apply creates it, \
                             and it takes them back.";
            error
        })?;
        let uid = answer.object.get("metadata").map(|metadata| text(&metadata["uid"]).to_owned());
        session.notes().remade.insert(target.key(), uid.unwrap_or_default());
        // Without its old managers, all that others had set would be ours. The object is sound either way.
        let managers = json!({ "metadata": { "managedFields": live["metadata"]["managedFields"] } });
        Ok(self.patch(managers).await.unwrap_or(Json::Object(answer.object)))
    }

    /// Switches the retention policy to Retain. The controller could otherwise give the claims their owner back while
    /// the garbage collector frees them.
    async fn retain_claims(&self, live: &Json) -> Result<(), Diagnostic> {
        if live["spec"]["persistentVolumeClaimRetentionPolicy"]["whenDeleted"] != "Delete" {
            return Ok(());
        }
        let policy = json!({ "persistentVolumeClaimRetentionPolicy": { "whenDeleted": "Retain" } });
        let retaining = self.patch(json!({ "metadata": { "uid": live["metadata"]["uid"] }, "spec": policy })).await?;
        let mut waiter =
            Waiter::new(self.session, self.cluster, self.target.clone(), into_map(retaining), self.timeout);
        waiter
            .until("let go of its claims", Scope::Object, |set| rollout::unobserved(set).unwrap_or(Progress::Done))
            .await
    }

    async fn patch(&self, patch: Json) -> Result<Json, Diagnostic> {
        let answer = ObjectWriter::new(self.cluster, self.target, self.manager).merge_patch(&patch, Run::Real).await;
        Ok(Json::Object(answer.map_err(|error| failure_on("update", self.target, &error))?.object))
    }
}
