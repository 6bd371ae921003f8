//! The requests that write one object, for real or as a dry run.

use http::{Method, StatusCode};
use keelson_schema::{Json, JsonMap, merge_patch, put_at};

use super::fields::FieldSets;
use super::guide::Guide;
use super::mend::Mender;
use super::{Intent, Manager};
use crate::json::{items, text};
use crate::kubernetes::cluster::{Answer, ApiError, Cluster, Payload, Reason};
use crate::kubernetes::route::Run;
use crate::kubernetes::target::Target;

pub struct Applier<'a> {
    cluster: &'a Cluster,
    pub target: &'a Target,
    intent: &'a Intent,
    guide: Guide<'a>,
    old: Json,
    pub new: Json,
}

impl<'a> Applier<'a> {
    pub fn new(cluster: &'a Cluster, target: &'a Target, intent: &'a Intent, schema: &'a Json) -> Self {
        let guide = Guide::of(target, schema);
        let [old, new] = [&intent.old, &intent.new].map(|body| {
            let mut body = body.clone();
            guide.coerce(&mut body);
            put_at(&mut body, "/apiVersion", target.api_version.as_str().into());
            put_at(&mut body, "/kind", target.kind.as_str().into());
            put_at(&mut body, "/metadata/name", target.name.as_str().into());
            // The URL has it, if the kind has one.
            keelson_schema::take_at(&mut body, "/metadata/namespace");
            body
        });
        Applier { cluster, target, intent, guide, old, new }
    }

    /// With this resource version, an apply fails with a conflict if the object exists.
    pub async fn create(&self, run: Run) -> Result<Answer, ApiError> {
        let mut body = self.new.clone();
        put_at(&mut body, "/metadata/resourceVersion", "1".into());
        self.apply(&body, false, run).await
    }

    /// Whether the server would take the object if it did not exist. It finds the name taken only after validation.
    pub async fn create_anew(&self) -> Result<Answer, ApiError> {
        let url = self.target.collection().url(None, &[("dryRun", "All")]);
        self.cluster.call(Method::POST, &url, Payload::Object(&object(&self.new))).await
    }

    pub async fn update(&self, live: &Json, run: Run) -> Result<Answer, ApiError> {
        let (manager, mut new) = (&self.intent.manager, self.new.clone());
        self.intent.hold(&self.old, &mut new, live);
        let mut body = new.clone();
        // With the uid, an apply cannot bring back an object that has just been deleted.
        put_at(&mut body, "/metadata/uid", live["metadata"]["uid"].clone());
        let (mut forces, mut trial) = (manager.forces, self.apply(&body, manager.forces, Run::Dry).await);
        if trial.as_ref().is_err_and(|error| manager.may_overrule(error)) {
            (forces, trial) = (true, self.apply(&body, true, Run::Dry).await);
        }
        let mender = Mender {
            guide: self.guide,
            everyone: FieldSets::all(live),
            controllers: FieldSets::of(live, |entry| !self.is_author(entry)),
        };
        let leaves_something = |answer: &Answer| {
            let mut pruned = Json::Object(answer.object.clone());
            mender.prune(&mut pruned, &self.old, &new);
            pruned.as_object() != Some(&answer.object)
        };
        let needs_mending = match &trial {
            Ok(answer) => leaves_something(answer),
            Err(error) => error.code() == Some(StatusCode::UNPROCESSABLE_ENTITY) || error.says("live object"),
        };
        if needs_mending {
            let mut wanted = live.clone();
            mender.prune(&mut wanted, &self.old, &new);
            mender.overlay(&mut wanted, &self.old, &new);
            let mut patch = Json::Object(merge_patch(&object(live), &object(&wanted)));
            put_at(&mut patch, "/metadata/resourceVersion", live["metadata"]["resourceVersion"].clone());
            trial = self.send(Payload::MergePatch(&object(&patch)), &[], run).await;
            forces = true;
        }
        // A webhook that has side effects refuses every dry run.
        if run == Run::Dry || trial.as_ref().is_err_and(|error| !error.says("does not support dry run")) {
            return trial;
        }
        let answer = self.apply(&body, forces, Run::Real).await?;
        Ok(self.retire_entries(answer).await)
    }

    /// Whether an entry of `managedFields` is a person's or Terraform's, and not a controller's.
    fn is_author(&self, entry: &Json) -> bool {
        entry["subresource"].as_str() == self.intent.subresource
            && self.intent.manager.is_author(text(&entry["manager"]))
    }

    /// Mending leaves a second entry under our name, and a rename leaves the old one. HashiCorp's provider would
    /// conflict with either. We do not, so a failure here loses nothing.
    async fn retire_entries(&self, answer: Answer) -> Answer {
        let Manager { name, former, .. } = &self.intent.manager;
        let metadata = answer.object.get("metadata").unwrap_or(&Json::Null);
        let is_spent = |entry: &&Json| {
            entry["subresource"].as_str() == self.intent.subresource
                && if entry["manager"] == *name { entry["operation"] == "Update" } else { entry["manager"] == *former }
        };
        let (spent, kept): (Vec<_>, Vec<_>) = items(&metadata["managedFields"]).partition(is_spent);
        if !spent.is_empty() && self.intent.subresource.is_none() {
            let patch = serde_json::json!({ "metadata": { "managedFields": kept, "resourceVersion": metadata["resourceVersion"] } });
            let _ = self.send(Payload::MergePatch(&object(&patch)), &[], Run::Real).await;
        }
        answer
    }

    async fn apply(&self, body: &Json, forces: bool, run: Run) -> Result<Answer, ApiError> {
        self.send(Payload::Applied(&object(body)), &[("force", if forces { "true" } else { "false" })], run).await
    }

    async fn send(&self, payload: Payload<'_>, query: &[(&str, &str)], run: Run) -> Result<Answer, ApiError> {
        let mut query = [query, &[("fieldManager", &self.intent.manager.name)]].concat();
        query.extend((run == Run::Dry).then_some(("dryRun", "All")));
        let url = self.target.collection().subresource_url(&self.target.name, self.intent.subresource, &query);
        self.cluster.call(Method::PATCH, &url, payload).await
    }
}

impl Manager {
    /// kubectl, the typed resources and we ourselves write what a configuration may take over.
    pub fn is_author(&self, manager: &str) -> bool {
        // Pruning the mark of `rollout restart` would restart the pods again.
        (manager.starts_with("kubectl") && manager != "kubectl-rollout")
            || [&self.name, &self.former, "keelson", "HashiCorp", "before-first-apply"].contains(&manager)
    }

    fn may_overrule(&self, error: &ApiError) -> bool {
        let mut rivals = conflicts(error).map(|(_, manager)| manager).peekable();
        rivals.peek().is_some() && rivals.all(|manager| self.is_author(manager))
    }
}

/// Each field that another manager has set to something else, with that manager.
pub fn conflicts(error: &ApiError) -> impl Iterator<Item = (&str, &str)> {
    let causes = error.causes().iter().filter(|_| error.is(&Reason::Conflict));
    causes.filter_map(|cause| Some((cause.field.trim_start_matches('.'), cause.message.split('"').nth(1)?)))
}

fn object(json: &Json) -> JsonMap {
    json.as_object().cloned().unwrap_or_default()
}
