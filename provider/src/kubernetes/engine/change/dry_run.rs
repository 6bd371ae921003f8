//! Tries a write in a dry run, and tells mistakes from changes that need a new object, and both from what may pass later.

use http::StatusCode;
use keelson_schema::{Diagnostic, Json};

use super::{Decision, Verdict, decide_offline, edit_of, is_replaceable, not_in_place};
use crate::kubernetes::client::{Answer, ApiError, Cluster, Reason};
use crate::kubernetes::engine::write::{Applier, Intent, Run, Seen};
use crate::kubernetes::engine::{GuardedWrite, findings};
use crate::kubernetes::kinds::rules;
use crate::kubernetes::object::failure_on;
use crate::kubernetes::session::Session;

/// The dry run of one write.
struct WriteTrial<'a> {
    session: &'a Session,
    intent: &'a Intent,
    applier: Applier<'a>,
    /// Null for a create.
    live: Json,
}

/// Asks the server what an intent takes. `None` if it cannot say.
pub async fn decide(session: &Session, cluster: &Cluster, intent: &Intent) -> Option<Verdict> {
    let reference = intent.named();
    let Some(target) = reference.served(cluster).await.ok()? else {
        // A CRD may yet come.
        if !reference.is_in_built_in_group() {
            return None;
        }
        let error = reference.unserved(cluster).await;
        return matches!(error, ApiError::Unserved(_)).then(|| failure_on("plan", &reference, &error).into());
    };
    let schema = target.schema(cluster).await;

    let applier = Applier::new(cluster, &target, intent, &schema);
    let mut trial = WriteTrial { session, intent, applier, live: Json::Null };
    if intent.old.is_null() && intent.subresource.is_none() {
        return trial.of_create().await;
    }

    let mut attempts = GuardedWrite::new(cluster, &target, intent.uid.as_deref());
    let is_read_by_caller = matches!(intent.seen, Seen::Live(_));
    let mut is_from_refresh = false;
    if let Some(live) = intent.last_read(session, &target) {
        attempts.continue_with(live);
        is_from_refresh = !is_read_by_caller;
    }
    let mut verdict = trial.of_update(&mut attempts).await?;
    // A refresh may have its object from a list of some time ago, which is no ground for an objection.
    if is_from_refresh && !verdict.is_plain_update() {
        verdict = trial.of_update(&mut attempts).await?;
    }
    if !is_read_by_caller {
        findings::note_live(session, &target, trial.live);
    }
    Some(verdict)
}

impl WriteTrial<'_> {
    /// Tries the update of the object that `attempts` reads next.
    async fn of_update(&mut self, attempts: &mut GuardedWrite<'_>) -> Option<Verdict> {
        loop {
            self.live = attempts.read().await.ok()??;
            if let Some(verdict) = self.before_sending().await {
                return Some(verdict);
            }
            let outcome = match self.applier.dry_update(&self.live).await {
                Ok(answer) => Ok(answer),
                Err(error) => match attempts.retry(error).await {
                    Ok(()) => continue,
                    Err(error) => Err(error),
                },
            };
            return self.judge(outcome).await;
        }
    }

    async fn of_create(&self) -> Option<Verdict> {
        let outcome = self.applier.create(Run::Dry).await;
        if outcome.as_ref().is_ok_and(|answer| answer.is_new) {
            findings::note_absent(self.session, self.applier.target);
        }
        self.judge(outcome).await
    }

    /// Gives the verdict that the server's answer to the dry run is, if it is one.
    async fn judge(&self, outcome: Result<Answer, ApiError>) -> Option<Verdict> {
        // The server has judged it by a CRD that is about to change.
        if self.session.is_changing(self.applier.target) {
            return None;
        }
        Some(match outcome {
            Ok(answer) => self.accepted(&answer.object.into()),
            Err(error) => self.refused(&error).await,
        })
    }

    /// Gives the verdict on an update, if the kind's rules or the object's managers already decide it.
    async fn before_sending(&self) -> Option<Verdict> {
        let ruling =
            edit_of(self.intent, &self.live).and_then(|edit| rules::objection(&self.applier.target.traits(), edit));
        match ruling.map(|ruling| ruling.decision) {
            Some(Decision::Replace) => Some(match self.applier.try_as_new(&self.live).await {
                Err(error) if is_mistake(&error) => self.applier.failure("create the new", &error).into(),
                _ => Decision::Replace.into(),
            }),
            Some(decision) => Some(decision.into()),
            None => self.applier.contest(&self.live).map(conflict_as_warning),
        }
    }

    fn accepted(&self, answer: &Json) -> Verdict {
        let mut diagnostics = self.applier.discrepancies(answer);
        diagnostics.retain(Diagnostic::is_error);
        diagnostics.extend(self.applier.late_nulls(&self.live));
        diagnostics.extend(self.applier.kept(answer));
        Verdict { decision: Decision::Update, diagnostics }
    }

    async fn refused(&self, error: &ApiError) -> Verdict {
        let action = if self.live.is_null() { "create" } else { "update" };
        let failure = self.applier.failure(action, error);
        if !self.live.is_null() && error.conflicts().next().is_some() {
            return conflict_as_warning(failure);
        }
        if !error.is_verdict() {
            return decide_offline(self.intent, &self.live).into();
        }
        if self.applier.needs_remaking(&self.live, error).await {
            return Decision::Remake.into();
        }
        if error.may_resolve_in_apply() && !error.is_about_immutable_field() {
            let summary = format!("The server would not {action} {} as things stand", self.applier.target);
            return Diagnostic::warning(summary, failure.detail).into();
        }
        if edit_of(self.intent, &self.live).is_none() {
            return failure.into();
        }
        self.refused_update(error, failure).await
    }

    /// Decides what a refused update means, by whether the server would take the same object as a new one.
    async fn refused_update(&self, error: &ApiError, failure: Diagnostic) -> Verdict {
        // A create passes over an unknown field, which an apply refuses.
        let is_malformed =
            error.is_bad_input() && error.code() != Some(StatusCode::UNPROCESSABLE_ENTITY) && !error.is_denial();
        if is_malformed {
            return failure.into();
        }
        let as_new = self.applier.try_as_new(&self.live).await.err();
        if as_new.as_ref().is_some_and(is_mistake) {
            return failure.into();
        }

        let is_valid_as_new = as_new.is_some_and(|other| other.is(&Reason::AlreadyExists));
        if is_valid_as_new && error.is_about_immutable_field() && is_replaceable(&self.intent.reference) {
            return Decision::Replace.into();
        }
        Decision::Refuse(not_in_place(&self.intent.reference, &failure.detail)).into()
    }
}

/// Whether the server objects to a new object for a reason that nothing else in the apply can lift.
fn is_mistake(error: &ApiError) -> bool {
    error.is_verdict() && !error.may_resolve_in_apply()
}

/// Turns a conflict into a warning. It fails only the apply, so that the rest of a plan can be read.
fn conflict_as_warning(conflict: Diagnostic) -> Verdict {
    let detail = format!("{} Otherwise the apply will fail.", conflict.detail);
    Diagnostic { detail, ..conflict }.into_warning().into()
}
