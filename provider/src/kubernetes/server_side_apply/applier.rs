//! The requests that write one object, for real or as a dry run.

use http::StatusCode;
use keelson_schema::{Claim, Diagnostic, FieldSets, Json, Path, is_note, merge_patch, put_at, take_at};

use super::intent::Intent;
use super::manager::Manager;
use super::overwrite::{Overwrites, Survey};
use super::sharing::{Tidying, applied_sets, applied_values, carry, mark_as_patched, patchable};
use super::three_way_merge::ThreeWayMerge;
use crate::common::json::members;
use crate::kubernetes::client::{Answer, ApiError, Cluster};
use crate::kubernetes::object::{SchemaCursor, Target};
use crate::kubernetes::write::{ObjectWriter, Run, TEMPLATES, templates};

/// An intent, made ready for the object's URL and schema.
#[derive(Clone)]
pub struct Applier<'a> {
    writer: ObjectWriter<'a>,
    pub target: &'a Target,
    intent: &'a Intent,
    pub cursor: SchemaCursor<'a>,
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
        let cursor = SchemaCursor::of(target, schema);
        let [old, new] = [&intent.old, &intent.new].map(|body| {
            let mut body = body.clone();
            cursor.drop_nulls(&mut body);
            cursor.coerce(&mut body);
            put_at(&mut body, "/apiVersion", target.api_version.as_str().into());
            put_at(&mut body, "/kind", target.kind.as_str().into());
            put_at(&mut body, "/metadata/name", target.name.as_str().into());
            // The URL has it, if the kind has one.
            take_at(&mut body, "/metadata/namespace");
            body
        });
        let writer = ObjectWriter { cluster, target, manager: intent.manager.name(), subresource: intent.subresource };
        Applier { writer, target, intent, cursor, old, new }
    }

    /// Creates the object. With this resource version, an apply fails with a conflict if it exists.
    pub async fn create(&self, run: Run) -> Result<Answer, ApiError> {
        let mut body = self.new.clone();
        drop_notes(&mut body);
        put_at(&mut body, "/metadata/resourceVersion", "1".into());
        self.writer.apply(&body, false, run).await
    }

    /// Whether the server would take the object if it did not exist. It finds the name taken only after validation.
    pub async fn create_anew(&self) -> Result<Answer, ApiError> {
        self.writer.create(&self.new, Run::Dry).await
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
        Survey::new(self.intent, self.cursor, &self.old, live).visit(&mut body, &mut overwrites);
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

    /// Updates the object. A dry run comes first: if that shows that the apply would keep something that was removed,
    /// or trip over it, one merge patch makes the whole change.
    pub async fn update(&self, live: &Json, run: Run) -> Result<Answer, ApiError> {
        let (manager, Prepared { new, body, overwrites, is_patched }) = (&self.intent.manager, self.prepare(live));
        let (mut forces, mut trial) = (manager.forces, self.writer.apply(&body, manager.forces, Run::Dry).await);
        let may_overrule = |error: &ApiError| {
            let mut rivals = error.conflicts().map(|(_, manager)| manager).peekable();
            rivals.peek().is_some()
                && rivals.all(|rival| manager.is_author(rival) || overwrites.yielding.contains(rival))
        };
        if trial.as_ref().is_err_and(may_overrule) {
            (forces, trial) = (true, self.writer.apply(&body, true, Run::Dry).await);
        }
        let merge = self.merge(live);
        let leaves_something = |answer: &Answer| {
            let mut pruned = Json::Object(answer.object.clone());
            merge.prune(&mut pruned, &self.old, &new);
            pruned.as_object() != Some(&answer.object)
        };
        let needs_merging = match &trial {
            Ok(answer) => leaves_something(answer),
            Err(error) => error.code() == Some(StatusCode::UNPROCESSABLE_ENTITY) || error.says("live object"),
        };
        if needs_merging {
            let mut wanted = live.clone();
            merge.prune(&mut wanted, &self.old, &new);
            merge.overlay(&mut wanted, &self.old, &new);
            let mut patch = Json::Object(merge_patch(members(live), members(&wanted)));
            put_at(&mut patch, "/metadata/resourceVersion", live["metadata"]["resourceVersion"].clone());
            trial = self.writer.merge_patch(&patch, run).await;
            forces = true;
        }
        // A webhook that has side effects refuses every dry run.
        if run == Run::Dry || trial.as_ref().is_err_and(|error| !error.says("does not support dry run")) {
            return trial;
        }
        let answer = self.writer.apply(&body, forces, Run::Real).await?;
        Ok(self.tidy(answer, is_patched).await)
    }

    /// Warns of what leaves the configuration and stays in `stored`.
    pub fn kept(&self, stored: &Json) -> Option<Diagnostic> {
        let mut kept = Vec::new();
        self.merge(stored).find_kept([stored, &self.old, &self.new], "", &mut kept);
        let line =
            |(pointer, manager): &(String, String)| format!("- {}, set by {manager:?}\n", Path::of_pointer(pointer));
        let lines: String = kept.iter().map(line).collect();
        let detail = format!(
            "These leave the configuration, but another field manager has them:\n{lines}To remove one, do so with kubectl."
        );
        (!kept.is_empty()).then(|| Diagnostic::warning(format!("Some values stay in {}", self.target), detail))
    }

    fn merge<'b>(&'b self, live: &'b Json) -> ThreeWayMerge<'b> {
        let (everyone, manager) = (FieldSets::all(live), &self.intent.manager);
        let is_author = |claim: &Claim| {
            claim.entry["subresource"].as_str() == self.intent.subresource && manager.is_author(claim.manager())
        };
        let (authors, controllers) = (everyone.only(is_author), everyone.only(|claim| !is_author(claim)));
        ThreeWayMerge { cursor: self.cursor, everyone, authors, controllers, forces: manager.forces }
    }

    /// Drops our spent entries from `managedFields`. A merge patch leaves a second one under our name, and a rename
    /// leaves the old one.
    async fn tidy(&self, answer: Answer, is_patched: bool) -> Answer {
        let Manager { name, former, .. } = &self.intent.manager;
        let is_spent = |entry: &Json| {
            if entry["manager"] == *name { entry["operation"] == "Update" } else { entry["manager"] == *former }
        };
        if self.intent.subresource.is_none() {
            Tidying { writer: self.writer, is_spent: &is_spent, is_patched }.run(&answer).await;
        }
        answer
    }
}

/// Takes out the state's notes about drift, which `ignore_changes` hands back as the configuration's.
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
