//! Carries out an intent: a create that waits for its prerequisites, or an update that outlasts a lost race.

use std::time::Duration;

use keelson_schema::{Diagnostic, Json};

use super::applier::Applier;
use super::create::{Created, MOST_NAMES, is_taken, recover};
use super::intent::{Intent, ReadTime};
use super::prerequisite::PrerequisiteWait;
use super::remake::Remake;
use super::request::Run;
use crate::common::Timeout;
use crate::common::advice::{already_exists, replaced_since_plan};
use crate::kubernetes::client::Reason;
use crate::kubernetes::engine::guarded::GuardedWrite;
use crate::kubernetes::engine::ready::{Goal, Waiter};
use crate::kubernetes::object::{Reference, Target, failure_on, warnings};
use crate::kubernetes::session::Session;

/// How long the server may go on checking against a CRD's old schema.
const SCHEMA_LAG: Duration = Duration::from_secs(5);

/// A write that the server has accepted, or may have. The object belongs in the state, whatever the diagnostics say.
pub struct Written {
    pub target: Target,
    pub answer: Json,
    /// The object as the waits left it.
    pub object: Json,
    pub diagnostics: Vec<Diagnostic>,
}

impl Intent {
    /// Creates the object, waiting for its namespace and its CRD. `import_id` gives the id under which one that is in
    /// the way can be imported.
    pub async fn create(
        &self,
        session: &Session,
        timeout: Timeout,
        import_id: fn(&Reference) -> String,
    ) -> Result<Written, Diagnostic> {
        let cluster = session.cluster().await?;
        let patience = PrerequisiteWait::of_write(session, timeout);
        let has_own_name = !self.reference.name.is_empty();
        let mut reference = self.named();
        let mut taken_names = 0;
        loop {
            let target = patience.await_kind(cluster, &reference, "create").await?;
            let schema = target.schema(cluster).await;
            let applier = Applier::new(cluster, &target, self, &schema);
            let in_the_way = || already_exists(&target, self.type_name, &import_id(&target));
            if has_own_name
                && !self.was_absent(session, &target)
                && is_taken(cluster, &target).await.map_err(|error| failure_on("create", &target, &error))?
            {
                return Err(in_the_way());
            }

            let created = match applier.create(Run::Real).await {
                Ok(answer) => Ok(answer.into()),
                Err(error) => recover(cluster, &target, self.manager.name(), &applier.new, error).await,
            };
            let error = match created {
                Ok(created) => return Ok(applier.finish(session, created, timeout).await),
                Err(error) => error,
            };

            let is_name_taken =
                error.is(&Reason::AlreadyExists) || (error.is(&Reason::Conflict) && !error.is_quota_race());
            if is_name_taken && has_own_name {
                return Err(in_the_way());
            }
            let may_retry = if is_name_taken {
                reference = self.named();
                taken_names += 1;
                taken_names < MOST_NAMES
            } else if error.lacks_namespace() {
                patience.pause_for(target.namespace_or_default()).await
            } else if error.is_unknown_url() {
                patience.pause().await
            } else {
                session.is_changing(&target) && error.is_bad_input() && patience.up_to(SCHEMA_LAG).pause().await
            };
            if !may_retry {
                let mut failure = applier.failure("create", &error);
                if error.lacks_namespace() {
                    failure.detail += "\n\nIf this configuration creates the namespace, give it a resource of its own and \
                                       name that in depends_on. Objects that wait for it can keep Terraform from starting on it.";
                }
                return Err(failure);
            }
        }
    }

    /// Updates the object. `None` if it is gone, or another has taken its name.
    pub async fn try_update(&self, session: &Session, timeout: Timeout) -> Result<Option<Written>, Diagnostic> {
        let cluster = session.cluster().await?;
        let patience = PrerequisiteWait::of_write(session, timeout).up_to(SCHEMA_LAG);
        // A version that this run adds to the CRD takes a moment to be served.
        while session.is_changing_group(self.reference.group())
            && matches!(self.reference.served(cluster).await, Ok(None))
            && patience.pause().await
        {}
        let target = self.reference.resolve(cluster).await?;
        let schema = target.schema(cluster).await;
        let applier = Applier::new(cluster, &target, self, &schema);

        let turn = session.lock(&target).await;
        let mut attempts = GuardedWrite::new(cluster, &target, self.uid.as_deref());
        let mut next_read = ReadTime::JustNow;
        if let Some(live) = self.last_read(session, &target) {
            attempts.continue_with(live);
            next_read = ReadTime::Earlier;
        }
        let mut is_remade = false;
        while let Some(live) = attempts.read().await.map_err(|error| failure_on("update", &target, &error))? {
            let read = std::mem::replace(&mut next_read, ReadTime::JustNow);
            match applier.contest(&live) {
                Some(_) if read == ReadTime::Earlier => continue,
                Some(conflict) => return Err(conflict),
                None => {}
            }
            let error = match applier.update(&live, read).await {
                Ok(answer) => {
                    drop(turn);
                    return Ok(Some(applier.finish(session, answer.into(), timeout).await));
                }
                Err(error) => error,
            };

            if !is_remade && applier.needs_remaking(&live, &error).await {
                let remake = Remake { session, writer: applier.writer, timeout };
                attempts.continue_with(Box::pin(remake.run(&live, &applier.new)).await?);
                is_remade = true;
                continue;
            }
            let is_lagging = session.is_changing(&target) && error.is_bad_input();
            if !(is_lagging && patience.pause().await) {
                attempts.retry(error).await.map_err(|error| applier.failure("update", &error))?;
            }
        }
        Ok(None)
    }

    pub async fn update(&self, session: &Session, timeout: Timeout) -> Result<Written, Diagnostic> {
        self.try_update(session, timeout).await?.ok_or_else(|| replaced_since_plan("update", &self.reference))
    }
}

impl Applier<'_> {
    /// Reports on a write, and waits until a CRD is served.
    async fn finish(&self, session: &Session, Created { answer, unconfirmed }: Created, timeout: Timeout) -> Written {
        let cluster = self.writer.cluster;
        let mut diagnostics = warnings(self.target, &answer);
        diagnostics.extend(unconfirmed);
        let answer = Json::Object(answer.object);
        diagnostics.extend(self.discrepancies(&answer));

        let mut waiter = Waiter::new(session, cluster, self.target.clone(), answer.clone(), timeout);
        if self.target.is_definition() {
            if self.intent.subresource.is_none() && !diagnostics.iter().any(Diagnostic::is_error) {
                diagnostics.extend(waiter.until_established().await.err());
            } else {
                cluster.forget_definition(&self.target.name).await;
            }
        }
        Written { target: waiter.target, answer, object: waiter.latest, diagnostics }
    }
}

impl Written {
    /// Waits for what the user has asked for, unless the write has failed.
    pub async fn wait_for(mut self, session: &Session, goal: &Goal<'_>, timeout: Timeout) -> Written {
        let Some(cluster) = session.connected() else { return self };
        if !self.diagnostics.iter().any(Diagnostic::is_error) {
            let mut waiter = Waiter::new(session, cluster, self.target.clone(), self.object, timeout);
            self.diagnostics.extend(goal.wait(&mut waiter).await.err());
            self.object = waiter.latest;
        }
        self
    }
}
