//! The requests that write one object under a field manager.

use http::Method;
use keelson_schema::{FieldSets, Json, JsonMap, merge_patch, put_at};
use serde_json::json;

use crate::common::json::members;
use crate::common::redaction::ServerText;
use crate::kubernetes::client::{Answer, ApiError, Cluster, Payload};
use crate::kubernetes::engine::guarded::GuardedWrite;
use crate::kubernetes::kinds::secret;
use crate::kubernetes::object::Target;

/// Whether a request has its effect, or is only validated and admitted.
#[derive(Clone, Copy, PartialEq)]
pub enum Run {
    Real,
    Dry,
}

/// Writes to one object as one field manager.
#[derive(Clone, Copy)]
pub struct ObjectWriter<'a> {
    pub cluster: &'a Cluster,
    pub target: &'a Target,
    pub manager: &'a str,
    pub subresource: Option<&'a str>,
}

impl<'a> ObjectWriter<'a> {
    pub fn new(cluster: &'a Cluster, target: &'a Target, manager: &'a str) -> Self {
        ObjectWriter { cluster, target, manager, subresource: None }
    }

    /// A server-side apply. With `forces`, it takes over the fields that others manage.
    pub async fn apply(self, body: &Json, forces: bool, run: Run) -> Result<Answer, ApiError> {
        self.patch(Payload::Applied(members(body)), &[("force", if forces { "true" } else { "false" })], run).await
    }

    pub async fn merge_patch(self, patch: &Json, run: Run) -> Result<Answer, ApiError> {
        self.patch(Payload::MergePatch(members(patch)), &[], run).await
    }

    /// Sends the difference between `live` and `wanted`. It fails with a conflict if the object is no longer `live`.
    pub async fn update(self, live: &JsonMap, wanted: &JsonMap, run: Run) -> Result<Answer, ApiError> {
        let mut patch = Json::Object(merge_patch(live, wanted));
        let version = live.get("metadata").map(|metadata| metadata["resourceVersion"].clone());
        put_at(&mut patch, "/metadata/resourceVersion", version.unwrap_or_default());
        self.merge_patch(&patch, run).await
    }

    pub async fn create(self, body: &Json, run: Run) -> Result<Answer, ApiError> {
        let url = self.target.collection().url(None, &self.query(&[], run));
        self.cluster.call(Method::POST, &url, Payload::Object(members(body))).await
    }

    /// A create that a field which the server does not know fails, as with kubectl. Servers before 1.25 drop the field.
    pub async fn create_strictly(self, body: &Json) -> Result<Answer, ApiError> {
        let url = self.target.collection().url(None, &self.query(&[("fieldValidation", "Strict")], Run::Real));
        self.cluster.call(Method::POST, &url, Payload::Object(members(body))).await
    }

    async fn patch(self, payload: Payload<'_>, query: &[(&str, &str)], run: Run) -> Result<Answer, ApiError> {
        let mut answer = self.send_patch(payload, query, run).await?;
        if run == Run::Real
            && !self.target.traits().secret_fields.is_empty()
            && let Err(error) = Box::pin(self.clean_copies(&mut answer)).await
        {
            let warning = format!("An annotation may still have a value that was removed or changed: {error}");
            answer.warnings.push(ServerText::new(warning));
        }
        Ok(answer)
    }

    async fn send_patch(self, payload: Payload<'_>, query: &[(&str, &str)], run: Run) -> Result<Answer, ApiError> {
        let url =
            self.target.collection().subresource_url(&self.target.name, self.subresource, &self.query(query, run));
        self.cluster.call(Method::PATCH, &url, payload).await
    }

    /// Takes the values that have left a Secret out of the copies that tools such as kubectl keep in its annotations.
    async fn clean_copies(self, answer: &mut Answer) -> Result<(), ApiError> {
        let mut attempts = GuardedWrite::new(self.cluster, self.target, None);
        attempts.continue_with(answer.object.clone().into());
        while let Some(live) = attempts.read().await? {
            let owners = FieldSets::all(&live).field("metadata").field("annotations");
            let owner = |name: &str| owners.field(name).claims().next().map(|claim| claim.manager());
            // An annotation of our own is configured, and changing it would be drift.
            let stale = secret::cleaned_copies(&live).into_iter().find(|(name, _)| owner(name) != Some(self.manager));
            let Some((name, copy)) = stale else { break };

            // Under its owner's name, so that the tool meets no conflict.
            let writer = ObjectWriter { manager: owner(&name).unwrap_or(self.manager), ..self };
            let version = &live["metadata"]["resourceVersion"];
            let patch = json!({ "metadata": { "annotations": { &name: copy }, "resourceVersion": version } });
            match writer.send_patch(Payload::MergePatch(members(&patch)), &[], Run::Real).await {
                Ok(cleaned) if Json::from(cleaned.object.clone())["metadata"]["annotations"][&name] == copy => {
                    answer.object = cleaned.object;
                }
                // Admission has put the old copy back, and would again.
                Ok(_) => break,
                Err(error) => attempts.retry(error).await?,
            }
        }
        Ok(())
    }

    fn query<'q>(&'q self, own: &[(&'q str, &'q str)], run: Run) -> Vec<(&'q str, &'q str)> {
        let dry = (run == Run::Dry).then_some(("dryRun", "All"));
        own.iter().copied().chain([("fieldManager", self.manager)]).chain(dry).collect()
    }
}
