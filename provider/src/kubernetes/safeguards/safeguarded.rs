//! Wraps a type that stands for a whole object in the safeguards.

use async_trait::async_trait;
use keelson_plugin::{IdentitySchema, ImportTarget, ListRequest, Listed, Outcome};
use keelson_schema::{Block, Diagnostic, Resource, Value};

use super::private::ObjectPrivate;
use super::review::Review;
use super::whole_object::WholeObject;
use crate::common::redaction::Secrets;
use crate::common::{Applied, Change, Deleted, Draft, Failure, Lifecycle, Moved, PlanRequest, Stored};
use crate::kubernetes::client::{Cluster, noting_writes};
use crate::kubernetes::engine::write::{is_ours, is_unconfirmed};
use crate::kubernetes::kinds::job;
use crate::kubernetes::object::Reference;
use crate::kubernetes::session::{MovedObject, Session};

/// A type with the safeguards around it.
pub struct Safeguarded<T>(pub T);

impl<T: WholeObject> Safeguarded<T> {
    fn is_unconfirmed(&self, state: &Value) -> bool {
        is_unconfirmed(self.0.uid(state))
    }

    /// Gives the state with its object's real uid. `None` if the create did not happen, whoever has taken the name
    /// since.
    async fn confirm(
        &self,
        session: &Session,
        state: &Value,
        private: &T::Private,
    ) -> Result<Option<Value>, Diagnostic> {
        let found = self.0.reference(state)?.fetch(session.cluster().await?).await?;
        let Some((_, live)) = found else { return Ok(None) };
        if !is_ours(&live, &self.0.manager(state), &self.0.sent_object(state, private)) {
            return Ok(None);
        }

        let mut state = state.clone();
        self.0.confirm(&mut state, &live);
        Ok(Some(state))
    }

    /// Gives what stays in the state of a Job that is gone. `None` if its TTL cannot have removed it.
    async fn expired_job(
        &self,
        cluster: &Cluster,
        reference: &Reference,
        last: &Stored<T::Private>,
    ) -> Option<Outcome<Stored<T::Private>>> {
        let object = self.0.stored_object(&last.state);
        let history = job::explain_absence(cluster, reference, &object, last.private.object().job.clone()).await?;
        let mut diagnostics = Vec::new();
        if !history.has_finished {
            diagnostics.push(job::presumed(reference));
        }
        let mut value = Stored { identity: self.identity(&last.state), ..last.clone() };
        value.private.object_mut().job = Some(history);
        Some(Outcome { value, diagnostics })
    }
}

/// Hands these methods on.
macro_rules! delegate {
    ($(fn $name:ident($($argument:ident: $type:ty),*) -> $result:ty;)*) => {
        $(fn $name(&self, $($argument: $type),*) -> $result {
            self.0.$name($($argument),*)
        })*
    };
}

#[async_trait]
impl<T: WholeObject> Lifecycle<Session> for Safeguarded<T> {
    type Private = T::Private;

    async fn plan(
        &self,
        session: &Session,
        request: PlanRequest<'_, T::Private>,
    ) -> Result<Draft<T::Private>, Diagnostic> {
        let mut draft = self.0.plan(session, request).await?;
        Review { session, resource: &self.0, request }.check(&mut draft).await?;
        Ok(draft)
    }

    async fn create(&self, session: &Session, change: Change<'_, T::Private>) -> Applied<T::Private> {
        self.0.create(session, change).await
    }

    async fn read(
        &self,
        session: &Session,
        current: &Stored<T::Private>,
    ) -> Result<Outcome<Stored<T::Private>>, Diagnostic> {
        let mut confirmed = None;
        if self.is_unconfirmed(&current.state) {
            let Some(state) = self.confirm(session, &current.state, &current.private).await? else {
                return Ok(Outcome::default());
            };
            confirmed = Some(Stored { state, ..current.clone() });
        }
        let current = confirmed.as_ref().unwrap_or(current);
        let mut outcome = self.0.read(session, current).await?;
        let Ok(reference) = self.0.reference(&current.state) else { return Ok(outcome) };
        if outcome.value.state.is_null() && job::is_job(&reference) {
            outcome = self.expired_job(session.cluster().await?, &reference, current).await.unwrap_or(outcome);
        }
        if outcome.value.state.is_null() {
            session.notes().stored.remove(&reference.key());
        } else {
            session.notes().stored.insert(reference.key(), outcome.value.private.object().is_recreated);
        }
        Ok(outcome)
    }

    async fn update(&self, session: &Session, change: Change<'_, T::Private>) -> Applied<T::Private> {
        let mut confirmed = None;
        if self.is_unconfirmed(change.prior) {
            confirmed = self.confirm(session, change.prior, change.private).await?;
        }
        let prior = change.prior;
        let mut private = change.private.clone();
        private.object_mut().is_in_doubt = false;

        let updating =
            self.0.update(session, Change { prior: confirmed.as_ref().unwrap_or(prior), private: &private, ..change });
        let (diagnostics, has_written) = match noting_writes(updating).await {
            (Ok(outcome), _) => return Ok(outcome),
            (Err(Failure(diagnostics)), has_written) => (diagnostics, has_written),
        };
        let mut left = Stored { state: prior.clone(), private: change.private.clone(), identity: self.identity(prior) };
        if let Some(uid) = self.0.reference(prior).ok().and_then(|object| session.notes().remade.remove(&object.key()))
        {
            self.0.note_new_uid(&mut left, uid);
        }
        if has_written {
            self.0.note_doubt(&mut left);
        }
        Ok(Outcome { value: left, diagnostics })
    }

    async fn delete(&self, session: &Session, change: Change<'_, T::Private>) -> Deleted {
        if !self.is_unconfirmed(change.prior) {
            return self.0.delete(session, change).await;
        }
        match &self.confirm(session, change.prior, change.private).await? {
            Some(prior) => self.0.delete(session, Change { prior, ..change }).await,
            None => Ok(Vec::new()),
        }
    }

    fn upgrade_state(&self, session: &Session, state: Value) -> Value {
        if let Ok(reference) = self.0.reference(&state) {
            session.notes().stored.entry(reference.key()).or_default();
        }
        self.0.upgrade_state(session, state)
    }

    async fn import(&self, session: &Session, target: &ImportTarget) -> Result<Stored<T::Private>, Diagnostic> {
        self.0.import(session, target).await
    }

    async fn list(&self, session: &Session, request: &ListRequest) -> Result<Outcome<Vec<Listed>>, Diagnostic> {
        self.0.list(session, request).await
    }

    delegate! {
        fn list_schema() -> Option<&'static Block>;
        fn names() -> &'static [&'static str];
        fn schema() -> &'static Resource;
        fn validate(config: &Value) -> Vec<Diagnostic>;
        fn generate_config(session: &Session, state: Value) -> Value;
        fn move_state(source: Moved<'_, Session, T::Private>) -> Result<Option<Stored<T::Private>>, Diagnostic>;
        fn hand_over(state: &Value) -> Result<Option<MovedObject>, Diagnostic>;
        fn identity_schema() -> Option<IdentitySchema>;
        fn identity(state: &Value) -> Value;
        fn add_secrets(state: &Value, secrets: &mut Secrets) -> ();

    }
}
