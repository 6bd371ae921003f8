//! The requests that write one object, for real or as a dry run.

use http::{Method, StatusCode};
use keelson_schema::{Claim, Diagnostic, FieldSets, Json, JsonMap, is_note, merge_patch, put_at, take_at};

use super::guide::Guide;
use super::mend::Mender;
use super::overwrite::{Overwrites, Survey};
use super::sharing::{Tidying, applied_sets, applied_values, carry, mark_as_patched, patchable};
use super::{Intent, Manager, pointer};
use crate::kubernetes::cluster::{Answer, ApiError, Cluster, Payload, Reason};
use crate::kubernetes::route::Run;
use crate::kubernetes::stateful_set::{TEMPLATES, templates};
use crate::kubernetes::target::Target;

#[derive(Clone)]
pub struct Applier<'a> {
    cluster: &'a Cluster,
    pub target: &'a Target,
    intent: &'a Intent,
    pub guide: Guide<'a>,
    pub old: Json,
    pub new: Json,
}

/// An update as it is to be sent.
struct Prepared {
    /// With the live values that are not ours to change.
    new: Json,
    body: Json,
    overwrites: Overwrites,
    /// It carries what patch resources wrote under the same manager.
    is_patched: bool,
}

impl<'a> Applier<'a> {
    pub fn new(cluster: &'a Cluster, target: &'a Target, intent: &'a Intent, schema: &'a Json) -> Self {
        let guide = Guide::of(target, schema);
        let [old, new] = [&intent.old, &intent.new].map(|body| {
            let mut body = body.clone();
            guide.drop_nulls(&mut body);
            guide.coerce(&mut body);
            put_at(&mut body, "/apiVersion", target.api_version.as_str().into());
            put_at(&mut body, "/kind", target.kind.as_str().into());
            put_at(&mut body, "/metadata/name", target.name.as_str().into());
            // The URL has it, if the kind has one.
            take_at(&mut body, "/metadata/namespace");
            body
        });
        Applier { cluster, target, intent, guide, old, new }
    }

    /// With this resource version, an apply fails with a conflict if the object exists.
    pub async fn create(&self, run: Run) -> Result<Answer, ApiError> {
        let mut body = self.new.clone();
        drop_notes(&mut body);
        put_at(&mut body, "/metadata/resourceVersion", "1".into());
        self.apply(&body, false, run).await
    }

    /// Whether the server would take the object if it did not exist. It finds the name taken only after validation.
    pub async fn create_anew(&self) -> Result<Answer, ApiError> {
        let url = self.target.collection().url(None, &[("dryRun", "All")]);
        self.cluster.call(Method::POST, &url, Payload::Object(&object(&self.new))).await
    }

    /// The values that only force may overwrite, each with its manager.
    pub fn contested(&self, live: &Json) -> Vec<(String, String)> {
        let found = self.prepare(live).overwrites.contested;
        if self.intent.manager.forces { Vec::new() } else { found.into_iter().collect() }
    }

    /// Whether all that keeps `error`'s update from a StatefulSet is its claim templates.
    pub async fn needs_remaking(&self, live: &Json, error: &ApiError) -> bool {
        if !self.intent.may_remake || error.code() != Some(StatusCode::UNPROCESSABLE_ENTITY) {
            return false;
        }
        let mut rest = self.clone();
        for body in [&mut rest.old, &mut rest.new] {
            take_at(body, TEMPLATES);
            Some(templates(live))
                .filter(|all| !all.is_null())
                .into_iter()
                .for_each(|all| put_at(body, TEMPLATES, all.clone()));
        }
        rest.update(live, Run::Dry).await.is_ok()
    }

    fn prepare(&self, live: &Json) -> Prepared {
        let (Intent { manager, subresource, .. }, mut new) = (self.intent, self.new.clone());
        self.intent.hold(&self.old, &mut new, live);
        let (mut body, mut overwrites) = (new.clone(), Overwrites::default());
        Survey::new(self.intent, self.guide, &self.old, live).visit(&mut body, &mut overwrites);
        [&mut new, &mut body].into_iter().for_each(drop_notes);
        let sets = applied_sets(live, &manager.former, *subresource);
        let values = applied_values(&sets, live);
        let values = if subresource.is_some() { values } else { patchable(&self.target.kind, &values) };
        let is_patched = carry(&mut body, &values, &self.old, &sets) && subresource.is_none();
        if is_patched {
            mark_as_patched(&mut body, live, &manager.name);
        }
        // With the uid, an apply cannot bring back an object that has just been deleted.
        put_at(&mut body, "/metadata/uid", live["metadata"]["uid"].clone());
        Prepared { new, body, overwrites, is_patched }
    }

    pub async fn update(&self, live: &Json, run: Run) -> Result<Answer, ApiError> {
        let (manager, Prepared { new, body, overwrites, is_patched }) = (&self.intent.manager, self.prepare(live));
        let (mut forces, mut trial) = (manager.forces, self.apply(&body, manager.forces, Run::Dry).await);
        let may_overrule = |error: &ApiError| {
            let mut rivals = conflicts(error).map(|(_, manager)| manager).peekable();
            rivals.peek().is_some()
                && rivals.all(|rival| manager.is_author(rival) || overwrites.yielding.contains(rival))
        };
        if trial.as_ref().is_err_and(may_overrule) {
            (forces, trial) = (true, self.apply(&body, true, Run::Dry).await);
        }
        let mender = self.mender(live);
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
        Ok(self.tidy(answer, is_patched).await)
    }

    /// Warns of what leaves the configuration and stays in `stored`.
    pub fn kept(&self, stored: &Json) -> Option<Diagnostic> {
        let mut kept = Vec::new();
        self.mender(stored).find_kept([stored, &self.old, &self.new], "", &mut kept);
        let line =
            |(pointer, manager): &(String, String)| format!("- {}, set by {manager:?}\n", pointer::display(pointer));
        let lines: String = kept.iter().map(line).collect();
        let detail = format!(
            "These leave the configuration, but another field manager has them:\n{lines}To remove one, do so with kubectl."
        );
        (!kept.is_empty()).then(|| Diagnostic::warning(format!("Some values stay in {}", self.target), detail))
    }

    fn mender<'b>(&'b self, live: &'b Json) -> Mender<'b> {
        let (everyone, manager) = (FieldSets::all(live), &self.intent.manager);
        let is_author = |claim: &Claim| {
            claim.entry["subresource"].as_str() == self.intent.subresource && manager.is_author(claim.manager())
        };
        let (authors, controllers) = (everyone.only(is_author), everyone.only(|claim| !is_author(claim)));
        Mender { guide: self.guide, everyone, authors, controllers, forces: manager.forces }
    }

    /// Mending leaves a second entry under our name, and a rename leaves the old one.
    async fn tidy(&self, answer: Answer, is_patched: bool) -> Answer {
        let Manager { name, former, .. } = &self.intent.manager;
        let is_spent = |entry: &Json| {
            if entry["manager"] == *name { entry["operation"] == "Update" } else { entry["manager"] == *former }
        };
        if self.intent.subresource.is_none() {
            Tidying { manager: name, is_spent: &is_spent, is_patched }.run(self.cluster, self.target, &answer).await;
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

/// `ignore_changes` hands the state's notes back as the configuration's.
fn drop_notes(json: &mut Json) {
    match json {
        Json::Array(items) => {
            items.retain(|item| !item.as_str().is_some_and(is_note));
            items.iter_mut().for_each(drop_notes);
        }
        Json::Object(map) => map.values_mut().for_each(drop_notes),
        _ => {}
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
