//! `kubernetes_patch`, which sets or removes any fields of an object that something else made, and takes that back.

mod attributes;
mod drift;
mod plan;
#[cfg(test)]
mod tests;
mod undo_log;
mod write;

use std::collections::BTreeSet;

use async_trait::async_trait;
use generated::kubernetes::{Handler, Special};
use keelson_plugin::Outcome;
use keelson_schema::{Diagnostic, Json, Resource, Value};

use self::attributes::{check_shape, is_of, on_destroy, secret_fields};
use self::plan::try_out;
use self::undo_log::{OnDestroy, UndoLog};
use self::write::Patcher;
use crate::common::advice::left_alone;
use crate::common::private::Nothing;
use crate::common::redaction::Secrets;
use crate::common::{Applied, Change, Deleted, Draft, Failure, Lifecycle, PlanRequest, Stored};
use crate::kubernetes::kinds::secret;
use crate::kubernetes::object::bundle_marks::is_bundled;
use crate::kubernetes::object::{Reference, retargeting};
use crate::kubernetes::session::Session;

const OUTPUTS: [&str; 2] = ["uid", "displaced"];

/// The resource type for a patch.
pub struct Patch(pub &'static Special<Handler>);

#[async_trait]
impl Lifecycle<Session> for Patch {
    type Private = Nothing;

    fn names(&self) -> &'static [&'static str] {
        self.0.names
    }

    fn schema(&self) -> &'static Resource {
        &self.0.schema
    }

    fn validate(&self, config: &Value) -> Vec<Diagnostic> {
        let mut found = keelson_schema::validate(self.schema().block, config);
        if config.get("api_version").as_str().is_some()
            && let Err(error) = Reference::of_attributes(config)
        {
            found.push(error);
        }
        if let Err(error) = check_shape(config.get("patch")) {
            found.push(error);
        }
        if let Err(error) = on_destroy(config) {
            found.push(error);
        }
        found
    }

    async fn plan(&self, session: &Session, request: PlanRequest<'_, Nothing>) -> Result<Draft<Nothing>, Diagnostic> {
        let PlanRequest { prior, config, .. } = request;
        let mut draft = Draft { state: config.clone(), ..request.draft() };
        if config.is_null() {
            return Ok(draft);
        }

        if !config.get("patch").has_unknown() && config.get("patch").to_json() == prior.get("patch").to_json() {
            draft.state.set_at(&["patch"], prior.get("patch").clone());
        }
        for name in OUTPUTS {
            draft.state.set_at(&[name], prior.get(name).clone());
        }
        if draft.state == *prior {
            return Ok(draft);
        }

        for name in OUTPUTS {
            draft.state.set_at(&[name], Value::Unknown);
        }
        draft.replace = retargeting(prior, config);
        if draft.replace.is_empty() && !config.has_unknown() {
            let outlook = session.ask_best_effort(|cluster| try_out(cluster, prior, config)).await.flatten();
            draft.diagnostics = outlook.transpose()?.unwrap_or_default();
        }
        Ok(draft)
    }

    async fn create(&self, session: &Session, change: Change<'_, Nothing>) -> Applied<Nothing> {
        self.update(session, change).await
    }

    /// Shows drift in the patch. Another object under the name has none of the patch, so the resource is then gone and
    /// the next plan makes it anew.
    async fn read(&self, session: &Session, current: &Stored<Nothing>) -> Result<Outcome<Stored<Nothing>>, Diagnostic> {
        let mut stored = current.clone();
        let cluster = session.cluster().await?;
        let reference = Reference::of_attributes(&stored.state)?;
        let found = reference.fetch(cluster).await?.filter(|(_, live)| is_of(&stored.state, live));
        let Some((target, live)) = &found else { return Ok(Outcome::default()) };

        // In another version the object has a shape that the patch cannot be compared with.
        if target.api_version == reference.api_version {
            let patch = &stored.state.get("patch").to_json();
            let undo_log = UndoLog::of_state(&stored.state)?;
            let edits = match Patcher::new(cluster, target, patch, OnDestroy::Keep).edits(live, &undo_log).await {
                Ok(edits) => edits,
                // An error would also stop the plan that corrects the patch.
                Err(error) => return Ok(Outcome { value: stored, diagnostics: vec![error.into_warning()] }),
            };
            let shown = drift::shown_in(patch, &edits, &undo_log, live);
            if shown != *patch {
                stored.state.set_at(&["patch"], Value::dynamic_like(&shown, current.state.get("patch")));
            }
        }
        Ok(Outcome::of(stored))
    }

    async fn update(&self, session: &Session, change: Change<'_, Nothing>) -> Applied<Nothing> {
        let Change { prior, planned, .. } = change;
        let cluster = session.cluster().await?;
        let target = &Reference::of_attributes(planned)?.resolve(cluster).await?;
        let patch = &planned.get("patch").to_json();

        let _turn = session.lock(target).await;
        let patcher =
            Patcher { cluster, target, patch, on_destroy: on_destroy(planned)?, claims: claims(session, target) };
        let missing = || {
            let detail = "It does not exist, and a patch never creates it. Check its name, or make this resource depend on what \
                          creates it or on a kubernetes_wait.";
            Diagnostic::error(format!("Cannot patch {target}"), detail)
        };
        let patched =
            patcher.write(prior.get("uid").as_text(), &UndoLog::of_state(prior)?).await?.ok_or_else(missing)?;
        session.notes().patched.entry(target.key()).or_default().extend(patched.undo_log.claims());

        // The earlier patch stays in the state, so that the next plan has the change again.
        let mut state = if patched.is_in_doubt && !prior.is_null() { prior.clone() } else { planned.clone() };
        state.set_at(&["uid"], Value::String(patched.uid));
        state.set_at(&["displaced"], patched.undo_log.encode());
        Ok(Outcome { value: Stored { state, ..Stored::default() }, diagnostics: patched.diagnostics })
    }

    async fn delete(&self, session: &Session, change: Change<'_, Nothing>) -> Deleted {
        let prior = change.prior;
        let on_destroy = on_destroy(prior)?;
        let reference = Reference::of_attributes(prior)?;
        let cluster = session.cluster().await?;
        let Some((target, live)) = &reference.fetch(cluster).await? else { return Ok(Vec::new()) };
        // A bundle has to learn that the fields are its own again.
        if on_destroy == OnDestroy::Keep && !is_bundled(live) {
            return Ok(Vec::new());
        }
        if !is_of(prior, live) {
            return Ok(vec![left_alone(target)]);
        }

        let _turn = session.lock(target).await;
        let patcher = Patcher { cluster, target, patch: &Json::Null, on_destroy, claims: claims(session, target) };
        match patcher.write(prior.get("uid").as_text(), &UndoLog::of_state(prior)?).await? {
            Some(patched) if patched.is_in_doubt => Err(Failure(patched.diagnostics)),
            Some(patched) => Ok(patched.diagnostics),
            None => Ok(Vec::new()),
        }
    }

    fn add_secrets(&self, state: &Value, secrets: &mut Secrets) {
        secret::add_values(secrets, secret_fields(state), &state.get("patch").to_json());
    }
}

/// Gives the fields of an object that patches have written in this run.
fn claims(session: &Session, target: &Reference) -> BTreeSet<String> {
    session.notes().patched.get(&target.key()).cloned().unwrap_or_default()
}
