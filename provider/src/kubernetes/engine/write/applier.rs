//! The requests that carry out an intent, for real or as a dry run.

use http::StatusCode;
use keelson_schema::{Diagnostic, Json, JsonMap, Path, is_note, put_at, take_at};

use super::intent::{Intent, Seen};
use super::manager::Manager;
use super::overwrite::{OverwriteSearch, Overwrites};
use super::request::{ObjectWriter, Run};
use super::three_way_merge::ThreeWayMerge;
use super::tidying::Tidying;
use crate::common::json::members;
use crate::kubernetes::client::{Answer, ApiError, Cluster, KindSchema};
use crate::kubernetes::kinds::{service, stateful_set};
use crate::kubernetes::object::ownership::{
    applied_sets, applied_values, assigned_fields, carry, mark_as_patched, patchable,
};
use crate::kubernetes::object::{Cursor, SchemaCursor, Target};

/// An intent, made ready for the object's URL and schema.
#[derive(Clone)]
pub struct Applier<'a> {
    pub(super) writer: ObjectWriter<'a>,
    pub target: &'a Target,
    pub(super) intent: &'a Intent,
    pub(super) schema: &'a KindSchema,
    pub old: Json,
    pub new: Json,
}

/// An update as it is to be sent.
struct Prepared {
    /// The new configuration, with the live values that are not ours to change.
    new: Json,
    body: Json,
    overwrites: Overwrites,
    /// The body carries what partial resources wrote under the same manager.
    is_patched: bool,
}

impl<'a> Applier<'a> {
    pub fn new(cluster: &'a Cluster, target: &'a Target, intent: &'a Intent, schema: &'a KindSchema) -> Self {
        let normalized = |body: &Json| {
            let mut body = body.clone();
            SchemaCursor::of(target, schema).normalize(&mut body);
            target.complete_item(&mut body);
            put_at(&mut body, "/metadata/name", target.name.as_str().into());
            // The URL has it, if the kind has one.
            take_at(&mut body, "/metadata/namespace");
            body
        };
        let writer = ObjectWriter { cluster, target, manager: intent.manager.name(), subresource: intent.subresource };
        Applier { writer, target, intent, schema, old: normalized(&intent.old), new: normalized(&intent.new) }
    }

    /// Creates the object. It fails with a conflict, or as already existing, if the name is taken.
    pub async fn create(&self, run: Run) -> Result<Answer, ApiError> {
        let mut body = self.new.clone();
        drop_notes(&mut body);
        let mut guarded = body.clone();
        // No object that exists has this version.
        put_at(&mut guarded, "/metadata/resourceVersion", "1".into());
        match self.writer.apply(&guarded, false, run).await {
            Err(error) if error.has_repeated_key() => self.writer.create(&body, run).await,
            answer => answer,
        }
    }

    /// Asks whether the server would take the object in the place of `live`. It finds the name taken only after
    /// validation and admission.
    pub async fn try_as_new(&self, live: &Json) -> Result<Answer, ApiError> {
        let mut body = self.new.clone();
        service::release_allocations(&mut body, live);
        self.writer.create(&body, Run::Dry).await
    }

    /// Gives the pointers to the values that only force may overwrite, each with its manager.
    pub(super) fn contested(&self, live: &Json) -> Vec<(String, String)> {
        if self.intent.manager.forces {
            return Vec::new();
        }
        self.prepare(live, Run::Dry).overwrites.contested.into_iter().collect()
    }

    /// Tells whether all that keeps `error`'s update from a StatefulSet is its claim templates.
    pub async fn needs_remaking(&self, live: &Json, error: &ApiError) -> bool {
        if !self.intent.may_remake || error.code() != Some(StatusCode::UNPROCESSABLE_ENTITY) {
            return false;
        }
        let old = stateful_set::with_templates_of(&self.old, live);
        let new = stateful_set::with_templates_of(&self.new, live);
        Applier { old, new, ..*self }.update(live, Run::Dry).await.is_ok()
    }

    /// Updates the object. If anything leaves it, a dry run comes first. Where an apply would keep what was removed, or
    /// trips over it, one merge patch makes the whole change.
    pub async fn update(&self, live: &Json, run: Run) -> Result<Answer, ApiError> {
        let Prepared { new, mut body, overwrites, is_patched } = self.prepare(live, run);
        let first_run =
            if run == Run::Real && !self.has_leftovers(live, &new, members(live)) { Run::Real } else { Run::Dry };
        let mut forces = self.intent.manager.forces;
        let mut trial = self.writer.apply(&body, forces, first_run).await;
        if trial.as_ref().is_err_and(|error| self.may_overrule(error, &overwrites)) {
            forces = true;
            trial = self.writer.apply(&body, forces, first_run).await;
        }
        if first_run == Run::Real
            && let Ok(mut answer) = trial
        {
            // The server may have put a new item elsewhere among those of others.
            if self.has_leftovers(live, &new, &answer.object) {
                answer = self.merge_whole_change(&answer.object.into(), &new, run).await?;
            }
            self.tidy(&answer, is_patched).await;
            return Ok(answer);
        }

        // No apply can write a list that has a key twice, as a variable or a port may be.
        if trial.as_ref().is_err_and(ApiError::has_repeated_key) {
            return self.merge_whole_change(live, &new, run).await;
        }

        let needs_merging = match &trial {
            Ok(answer) => self.has_leftovers(live, &new, &answer.object),
            Err(error) => error.code() == Some(StatusCode::UNPROCESSABLE_ENTITY) || error.says("live object"),
        };

        if needs_merging {
            trial = self.merge_whole_change(live, &new, run).await;
            forces = true;
            if let Ok(merged) = &trial
                && let Some(version) = body.pointer_mut("/metadata/resourceVersion")
            {
                *version = merged.object.get("metadata").map(|it| it["resourceVersion"].clone()).unwrap_or_default();
            }
        }
        if run == Run::Dry || trial.as_ref().is_err_and(|error| !error.forbids_dry_run()) {
            return trial;
        }
        let answer = self.writer.apply(&body, forces, Run::Real).await?;
        self.tidy(&answer, is_patched).await;
        Ok(answer)
    }

    /// Warns of what leaves the configuration and stays in `stored`.
    pub fn kept(&self, stored: &Json) -> Option<Diagnostic> {
        let mut kept = Vec::new();
        self.merge(stored).find_kept(stored, &self.old, &self.new, &mut kept);
        let assigned = assigned_fields(self.target, self.schema);
        kept.retain(|(pointer, _)| !assigned.contains(pointer));
        if kept.is_empty() {
            return None;
        }
        let line =
            |(pointer, manager): &(String, String)| format!("- {}, set by {manager:?}\n", Path::of_pointer(pointer));
        let lines: String = kept.iter().map(line).collect();
        let detail = format!(
            "These leave the configuration, but another field manager has them:\n{lines}To remove one, do so with kubectl."
        );
        Some(Diagnostic::warning(format!("Some values stay in {}", self.target), detail))
    }

    fn prepare(&self, live: &Json, run: Run) -> Prepared {
        let Intent { manager, subresource, .. } = self.intent;
        let sets = applied_sets(live, &manager.former, *subresource);
        let applied = applied_values(&sets, live);

        let mut new = self.new.clone();
        self.intent.hold(&self.old, &mut new, live);
        let has_assigned = subresource.is_none() && self.keep_assigned(&mut new, &applied, live);

        let mut body = new.clone();
        let mut overwrites = Overwrites::default();
        OverwriteSearch::new(self.intent, self.cursor(live), &self.old, live).visit(&mut body, &mut overwrites);
        drop_notes(&mut new);
        drop_notes(&mut body);

        let shared = if subresource.is_some() { applied } else { patchable(&self.target.traits(), &applied) };
        let is_patched = carry(&mut body, &shared, &self.old, &sets) && subresource.is_none();
        if is_patched {
            mark_as_patched(&mut body, live, &manager.name);
        }
        // With the uid, an apply cannot bring back an object that has just been deleted.
        put_at(&mut body, "/metadata/uid", live["metadata"]["uid"].clone());
        let version = &live["metadata"]["resourceVersion"];
        let may_be_stale =
            matches!(&self.intent.seen, Seen::Live(seen) if seen["metadata"]["resourceVersion"] == *version);
        if has_assigned || (may_be_stale && run == Run::Real) {
            // Nor can it undo what an autoscaler, or anyone, has done since we read the object.
            put_at(&mut body, "/metadata/resourceVersion", version.clone());
        }
        Prepared { new, body, overwrites, is_patched }
    }

    /// Puts into `new` the live value of each assigned field that is no longer configured, for as long as our manager has
    /// it. The server would reset a field that its last owner leaves out. True if there is any.
    fn keep_assigned(&self, new: &mut Json, applied: &Json, live: &Json) -> bool {
        let mut has_any = false;
        for pointer in assigned_fields(self.target, self.schema) {
            let was_ours = self.old.pointer(&pointer).is_some() || applied.pointer(&pointer).is_some();
            if was_ours
                && new.pointer(&pointer).is_none()
                && let Some(value) = live.pointer(&pointer)
            {
                put_at(new, &pointer, value.clone());
                has_any = true;
            }
        }
        has_any
    }

    /// Tells whether `error` is a conflict with none but those whose values the configuration may take over.
    fn may_overrule(&self, error: &ApiError, overwrites: &Overwrites) -> bool {
        let mut rivals = error.conflicts().map(|(_, manager)| manager).peekable();
        rivals.peek().is_some()
            && rivals.all(|rival| self.intent.manager.is_author(rival) || overwrites.yielding.contains(rival))
    }

    /// Tells whether `object`, which is `live` or the answer to an apply, has something that has left the configuration.
    fn has_leftovers(&self, live: &Json, new: &Json, object: &JsonMap) -> bool {
        let mut pruned = Json::Object(object.clone());
        self.merge(live).prune(&mut pruned, &self.old, new);
        pruned.as_object() != Some(object)
    }

    async fn merge_whole_change(&self, live: &Json, new: &Json, run: Run) -> Result<Answer, ApiError> {
        let merge = self.merge(live);
        let mut wanted = live.clone();
        merge.prune(&mut wanted, &self.old, new);
        merge.overlay(&mut wanted, &self.old, new);
        self.writer.update(members(live), members(&wanted), run).await
    }

    fn merge<'b>(&'b self, live: &'b Json) -> ThreeWayMerge<'b> {
        ThreeWayMerge { intent: self.intent, at: self.cursor(live) }
    }

    fn cursor<'b>(&'b self, live: &'b Json) -> Cursor<'b> {
        Cursor::new(SchemaCursor::of(self.target, self.schema), live)
    }

    /// Drops our spent entries from `managedFields`. A merge patch leaves a second one under our name, and a rename
    /// leaves the old one.
    async fn tidy(&self, answer: &Answer, is_patched: bool) {
        let Manager { name, former, .. } = &self.intent.manager;
        let is_spent = |entry: &Json| {
            if entry["manager"] == *name { entry["operation"] == "Update" } else { entry["manager"] == *former }
        };
        if self.intent.subresource.is_none() {
            Tidying { writer: self.writer, is_spent: &is_spent, is_patched }.run(answer).await;
        }
    }
}

/// Takes out the state's notes about drift, which `ignore_changes` hands back as the configuration's.
fn drop_notes(json: &mut Json) {
    match json {
        Json::Array(items) => {
            items.retain(|item| !item.as_str().is_some_and(is_note));
            for item in items {
                drop_notes(item);
            }
        }
        Json::Object(map) => {
            for value in map.values_mut() {
                drop_notes(value);
            }
        }
        _ => {}
    }
}
