//! Changes a StatefulSet's claim templates, which the API does not allow, by making it again around its pods and claims.

use keelson_schema::{Diagnostic, Json, take_at};
use kube::api::PropagationPolicy;
use serde_json::json;

use super::body::as_sent;
use super::create::{Created, recover};
use super::request::{ObjectWriter, Run};
use crate::common::Timeout;
use crate::kubernetes::engine::delete::Deletion;
use crate::kubernetes::engine::ready::{Scope, Waiter};
use crate::kubernetes::kinds::{readiness, stateful_set};
use crate::kubernetes::object::{failure_on, metadata};
use crate::kubernetes::session::Session;

/// The delete and the create of one StatefulSet.
pub struct Remake<'a> {
    pub session: &'a Session,
    pub writer: ObjectWriter<'a>,
    pub timeout: Timeout,
}

impl Remake<'_> {
    /// Gives the new object, which differs from `live` in nothing but the claim templates of `wanted`.
    pub async fn run(&self, live: &Json, wanted: &Json) -> Result<Json, Diagnostic> {
        let ObjectWriter { cluster, target, .. } = self.writer;
        stateful_set::review_remake(live, wanted)?;
        let mut body = stateful_set::with_templates_of(&as_sent(live), wanted);
        take_at(&mut body, "/status");
        if let Err(error) = self.writer.create(&body, Run::Dry).await
            && !error.is_objection_to_predecessor()
        {
            return Err(failure_on("update", target, &error));
        }

        self.retain_claims(live).await?;
        let uid = live["metadata"]["uid"].as_str();
        let deletion = Deletion::new(self.session, cluster, target.clone(), uid, self.timeout);
        deletion.propagating(PropagationPolicy::Orphan).run().await?;

        let created = self.create(&body).await.map_err(|mut error| {
            error.detail += "\n\nThe StatefulSet is deleted, and its pods and claims are still there. The next apply \
                             creates it, and it takes them back.";
            error
        })?;
        self.session.notes().remade.insert(target.key(), metadata::uid(&created).unwrap_or_default());

        // Without its old managers, all that others had set would be ours. The object is sound either way.
        let managers = json!({ "metadata": { "managedFields": live["metadata"]["managedFields"] } });
        Ok(self.patch(&managers).await.unwrap_or(created))
    }

    async fn create(&self, body: &Json) -> Result<Json, Diagnostic> {
        let ObjectWriter { cluster, target, manager, .. } = self.writer;
        let created = match self.writer.create(body, Run::Real).await {
            Ok(answer) => Ok(answer.into()),
            Err(error) => recover(cluster, target, manager, body, error).await,
        };
        match created.map_err(|error| failure_on("update", target, &error))? {
            Created { unconfirmed: Some(error), .. } => Err(error),
            Created { answer, .. } => Ok(answer.object.into()),
        }
    }

    /// Switches the retention policy to Retain. The controller could otherwise give the claims their owner back while
    /// the garbage collector frees them.
    async fn retain_claims(&self, live: &Json) -> Result<(), Diagnostic> {
        if !stateful_set::deletes_claims(live) {
            return Ok(());
        }
        let retaining = self.patch(&stateful_set::retaining_patch(live)).await?;
        let mut waiter =
            Waiter::new(self.session, self.writer.cluster, self.writer.target.clone(), retaining, self.timeout);
        waiter.until("let go of its claims", Scope::Object, readiness::observed).await
    }

    async fn patch(&self, patch: &Json) -> Result<Json, Diagnostic> {
        let answer = self.writer.merge_patch(patch, Run::Real).await;
        Ok(answer.map_err(|error| failure_on("update", self.writer.target, &error))?.object.into())
    }
}
