//! Makes of an intent the bodies that carry it out, and sends that of a create.

use keelson_schema::{Diagnostic, Json, Path, is_note, put_at, take_at};

use super::intent::Intent;
use super::overwrite::{OverwriteSearch, Overwrites};
use super::request::{ObjectWriter, Run};
use super::three_way_merge::ThreeWayMerge;
use crate::kubernetes::client::{Answer, ApiError, Cluster, KindSchema};
use crate::kubernetes::kinds::service;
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
pub(super) struct Prepared {
    /// The new configuration, with the live values that are not ours to change.
    pub new: Json,
    pub body: Json,
    pub overwrites: Overwrites,
    /// The body carries what partial resources wrote under the same manager.
    pub is_patched: bool,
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
        self.prepare(live).overwrites.contested.into_iter().collect()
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

    pub(super) fn prepare(&self, live: &Json) -> Prepared {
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
        if has_assigned {
            // Nor can it undo what an autoscaler has done since we read the object.
            require_version_of(live, &mut body);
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

    pub(super) fn merge<'b>(&'b self, live: &'b Json) -> ThreeWayMerge<'b> {
        ThreeWayMerge { intent: self.intent, at: self.cursor(live) }
    }

    fn cursor<'b>(&'b self, live: &'b Json) -> Cursor<'b> {
        Cursor::new(SchemaCursor::of(self.target, self.schema), live)
    }
}

/// Makes the write of `body` fail with a conflict unless the object is still `live`.
pub(super) fn require_version_of(live: &Json, body: &mut Json) {
    put_at(body, "/metadata/resourceVersion", live["metadata"]["resourceVersion"].clone());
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
