//! The requests of an update by server-side apply, for real or as a dry run.

use http::StatusCode;
use keelson_schema::{Json, JsonMap};

use super::applier::{Applier, Prepared, require_version_of};
use super::intent::ReadTime;
use super::manager::Manager;
use super::overwrite::Overwrites;
use super::request::{ObjectWriter, Run};
use super::tidying::Tidying;
use crate::common::json::members;
use crate::kubernetes::client::{Answer, ApiError};
use crate::kubernetes::kinds::stateful_set;

/// The requests that an update takes.
#[derive(Clone, Copy, PartialEq)]
enum UpdateMethod {
    Apply {
        forces: bool,
    },
    /// An apply would keep what was removed, or trips over it. A merge patch makes the whole change, and an apply then
    /// claims the fields.
    MergeThenApply,
    /// No apply can write a list that has a key twice, as a variable or a port may be.
    Merge,
}

impl Applier<'_> {
    /// Tries the update in a dry run, and gives what the object would be.
    pub async fn dry_update(&self, live: &Json) -> Result<Answer, ApiError> {
        let update = self.prepare(live);
        match self.send_apply(live, &update, self.intent.manager.forces, Run::Dry).await {
            (UpdateMethod::Apply { .. }, outcome) => outcome,
            _ => self.merge_whole_change(live, &update.new, Run::Dry).await,
        }
    }

    /// Updates the object.
    pub(super) async fn update(&self, live: &Json, read: ReadTime) -> Result<Answer, ApiError> {
        let mut update = self.prepare(live);
        let mut method = self.choose_method(live, &update).await?;
        if read == ReadTime::Earlier {
            require_version_of(live, &mut update.body);
        }

        if let UpdateMethod::Apply { forces } = method {
            match self.send_apply(live, &update, forces, Run::Real).await {
                (UpdateMethod::Apply { .. }, outcome) => return self.finish_apply(live, &update, outcome?).await,
                (fallback, _) => method = fallback,
            }
        }

        let merged = self.merge_whole_change(live, &update.new, Run::Real).await?;
        if method == UpdateMethod::Merge {
            return Ok(merged);
        }
        if update.body["metadata"].get("resourceVersion").is_some() {
            require_version_of(&merged.object.into(), &mut update.body);
        }
        let answer = self.writer.apply(&update.body, true, Run::Real).await?;
        self.tidy(&answer, update.is_patched).await;
        Ok(answer)
    }

    /// Tells whether all that keeps `error`'s update from a StatefulSet is its claim templates.
    pub async fn needs_remaking(&self, live: &Json, error: &ApiError) -> bool {
        if !self.intent.may_remake || error.code() != Some(StatusCode::UNPROCESSABLE_ENTITY) {
            return false;
        }
        let old = stateful_set::with_templates_of(&self.old, live);
        let new = stateful_set::with_templates_of(&self.new, live);
        Applier { old, new, ..*self }.dry_update(live).await.is_ok()
    }

    /// Finds out what an update takes. That needs a dry run only if something leaves the object.
    async fn choose_method(&self, live: &Json, update: &Prepared) -> Result<UpdateMethod, ApiError> {
        let forces = self.intent.manager.forces;
        if !self.has_leftovers(live, &update.new, members(live)) {
            return Ok(UpdateMethod::Apply { forces });
        }
        match self.send_apply(live, update, forces, Run::Dry).await {
            (UpdateMethod::Apply { .. }, Err(error)) if !error.forbids_dry_run() => Err(error),
            (method, _) => Ok(method),
        }
    }

    /// Sends the apply, and again with force if that takes only what the configuration may. Gives the method that its
    /// outcome calls for, and the outcome.
    async fn send_apply(
        &self,
        live: &Json,
        update: &Prepared,
        mut forces: bool,
        run: Run,
    ) -> (UpdateMethod, Result<Answer, ApiError>) {
        let mut outcome = self.apply_to(live, &update.body, forces, run).await;
        if outcome.as_ref().is_err_and(|error| self.may_overrule(error, &update.overwrites)) {
            forces = true;
            outcome = self.apply_to(live, &update.body, forces, run).await;
        }

        let method = match &outcome {
            Err(error) if error.has_repeated_key() => UpdateMethod::Merge,
            Err(error) if error.code() == Some(StatusCode::UNPROCESSABLE_ENTITY) || error.says("live object") => {
                UpdateMethod::MergeThenApply
            }
            Ok(answer) if run == Run::Dry && self.has_leftovers(live, &update.new, &answer.object) => {
                UpdateMethod::MergeThenApply
            }
            _ => UpdateMethod::Apply { forces },
        };
        (method, outcome)
    }

    async fn apply_to(&self, live: &Json, body: &Json, forces: bool, run: Run) -> Result<Answer, ApiError> {
        let ObjectWriter { cluster, target, manager, subresource } = self.writer;
        let sending = self.writer.apply(body, forces, run);
        match live["metadata"]["resourceVersion"].as_str() {
            Some(version) if run == Run::Dry => {
                cluster.dry_run_once((target.key(), subresource, manager, forces, body, version), sending).await
            }
            _ => sending.await,
        }
    }

    /// Removes what an apply has left behind. The server may have put a new item elsewhere among those of others.
    async fn finish_apply(&self, live: &Json, update: &Prepared, mut answer: Answer) -> Result<Answer, ApiError> {
        if self.has_leftovers(live, &update.new, &answer.object) {
            answer = self.merge_whole_change(&answer.object.into(), &update.new, Run::Real).await?;
        }
        self.tidy(&answer, update.is_patched).await;
        Ok(answer)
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
