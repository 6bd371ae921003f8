//! Create, update and delete.

use std::time::{Duration, Instant};

use keelson_schema::{Diagnostic, Json};

use super::applier::Applier;
use super::intent::Intent;
use crate::common::advice::{already_exists, replaced_since_plan};
use crate::common::{Change, Deleted, Timeout};
use crate::kubernetes::client::{Cluster, Reason};
use crate::kubernetes::object::{Reference, Target, failure_on, warnings};
use crate::kubernetes::session::Session;
use crate::kubernetes::wait::{Goal, Waiter};
use crate::kubernetes::write::{
    ConflictRetry, Created, Propagation, Remake, Run, delete, is_taken, recover, templates,
};

/// How long a kind or a namespace gets to appear, unless the configuration has a timeout.
const GRACE: Duration = Duration::from_secs(60);
/// How long the server may go on checking against a CRD's old schema.
const SCHEMA_LAG: Duration = Duration::from_secs(5);
const POLL: Duration = Duration::from_millis(250);

/// A write that the server has accepted, or may have. The object belongs in the state, whatever the diagnostics say.
pub struct Written {
    pub target: Target,
    pub answer: Json,
    /// As the waits left it.
    pub object: Json,
    pub diagnostics: Vec<Diagnostic>,
}

impl Intent {
    /// Creates the object, waiting for its namespace and its CRD. `import_id` gives the id under which one that is in
    /// the way can be imported.
    pub async fn create(
        &self,
        session: &Session,
        change: Change<'_>,
        import_id: fn(&Reference) -> String,
    ) -> Result<Written, Diagnostic> {
        let (cluster, started) = (session.cluster().await?, Instant::now());
        let (grace, mut reference) =
            (if change.timeout.is_configured { change.timeout.duration } else { GRACE }, self.named());
        loop {
            let served = reference.served(cluster).await.map_err(|error| failure_on("create", &reference, &error))?;
            let Some(target) = served else {
                if reference.is_in_built_in_group()
                    || !await_prerequisite(session, &reference.kind, started, grace).await
                {
                    let mut error = failure_on("create", &reference, &reference.unserved(cluster).await);
                    if !reference.is_in_built_in_group() {
                        error.detail += " If something else installs its CRD, name that in depends_on.";
                    }
                    return Err(error);
                }
                continue;
            };
            let schema = target.schema(cluster).await;
            let applier = Applier::new(cluster, &target, self, &schema);
            let failed = |error| failure_on("create", &target, &error);
            if !self.reference.name.is_empty() && is_taken(cluster, &target).await.map_err(failed)? {
                return Err(already_exists(&target, self.type_name, &import_id(&target)));
            }
            let created = match applier.create(Run::Real).await {
                Ok(answer) => Ok(answer.into()),
                Err(error) => recover(cluster, &target, self.manager.name(), &applier.new, error).await,
            };
            let error = match created {
                Ok(created) => {
                    return Ok(self.finish(session, cluster, &applier, created, change).await);
                }
                Err(error) => error,
            };
            let patience = match &error {
                _ if error.is(&Reason::Conflict) && self.reference.name.is_empty() => {
                    reference = self.named();
                    SCHEMA_LAG
                }
                _ if error.is(&Reason::Conflict) && !error.is_quota_race() => {
                    return Err(already_exists(&target, self.type_name, &import_id(&target)));
                }
                _ if error.lacks_namespace() => {
                    let namespace = target.namespace.as_deref().unwrap_or_default();
                    if await_prerequisite(session, namespace, started, grace).await {
                        continue;
                    }
                    let mut error = self.failure("create", &target, &error, &Json::Null);
                    error.detail += "\n\nIf this configuration creates the namespace, give it a resource of its own and name \
                                     that in depends_on. Objects that wait for it can keep Terraform from starting on it.";
                    return Err(error);
                }
                _ if error.is_unknown_url() => grace,
                _ if session.is_changing(&target) && error.is_bad_input() => SCHEMA_LAG,
                _ => Duration::ZERO,
            };
            if !pause(session, started, patience).await {
                return Err(self.failure("create", &target, &error, &Json::Null));
            }
        }
    }

    /// Updates the object. `None` if it is gone, or another has taken its name.
    pub async fn try_update(&self, session: &Session, change: Change<'_>) -> Result<Option<Written>, Diagnostic> {
        let (cluster, started) = (session.cluster().await?, Instant::now());
        let mut retry = ConflictRetry::new(cluster);
        // A version that this run adds to the CRD takes a moment to be served.
        while session.is_changing_group(self.reference.group())
            && matches!(self.reference.served(cluster).await, Ok(None))
            && pause(session, started, SCHEMA_LAG).await
        {}
        let target = self.reference.resolve(cluster).await?;
        let schema = target.schema(cluster).await;
        let (applier, mut remade) = (Applier::new(cluster, &target, self, &schema), None);
        loop {
            let turn = session.lock(&target).await;
            let live = target.get(cluster).await.map_err(|error| failure_on("update", &target, &error))?;
            let is_remade = |live: &Json| remade.as_ref() == Some(&live["metadata"]["uid"]);
            let Some(live) = live.filter(|live| self.is_of(live) || is_remade(live)) else { return Ok(None) };
            self.contest(&applier, &live).map_or(Ok(()), Err)?;

            let error = match applier.update(&live, Run::Real).await {
                Ok(answer) => {
                    drop(turn);
                    return Ok(Some(self.finish(session, cluster, &applier, answer.into(), change).await));
                }
                Err(error) => error,
            };
            if remade.is_none() && applier.needs_remaking(&live, &error).await {
                let remake =
                    Remake { session, cluster, target: &target, manager: self.manager.name(), timeout: change.timeout };
                remade = Some(Box::pin(remake.run(&live, templates(&applier.new))).await?["metadata"]["uid"].take());
                continue;
            }
            let is_lagging = session.is_changing(&target) && error.is_bad_input();
            if !(retry.again(&error).await || (is_lagging && pause(session, started, SCHEMA_LAG).await)) {
                return Err(self.failure("update", &target, &error, &live));
            }
        }
    }

    pub async fn update(&self, session: &Session, change: Change<'_>) -> Result<Written, Diagnostic> {
        self.try_update(session, change).await?.ok_or_else(|| replaced_since_plan("update", &self.reference))
    }

    async fn finish(
        &self,
        session: &Session,
        cluster: &Cluster,
        applier: &Applier<'_>,
        Created { answer, doubt }: Created,
        change: Change<'_>,
    ) -> Written {
        let target = applier.target.clone();
        let mut diagnostics = warnings(&target, &answer);
        diagnostics.extend(doubt);
        let stored = Json::Object(answer.object.clone());
        diagnostics.extend(self.discrepancies(applier, &stored));
        let mut waiter = Waiter::new(session, cluster, target.clone(), answer.object, change.timeout);
        if self.subresource.is_none() && !diagnostics.iter().any(Diagnostic::is_error) {
            let waiting = async { Goal::of_block(change.planned, Some(&target.kind))?.wait(&mut waiter).await };
            diagnostics.extend(waiting.await.err());
        }
        if target.is_definition() {
            cluster.forget_all().await;
        }
        let object = Json::Object(waiter.latest);
        self.redact(&mut diagnostics, &object);
        Written { target, answer: stored, object, diagnostics }
    }
}

/// Deletes the object in whichever version is served.
pub async fn destroy(session: &Session, reference: &Reference, uid: Option<&str>, timeout: Timeout) -> Deleted {
    let cluster = session.cluster().await?;
    let Some((target, _)) = reference.fetch(cluster).await? else { return Ok(Vec::new()) };
    let deleted = delete(session, cluster, target, uid, Propagation::Background, timeout).await;
    Ok(deleted?.into_iter().collect())
}

/// Whether to try again for a namespace or a kind. Those who wait for it may fill all of Terraform's slots, so once one
/// has waited in vain, the rest do not.
async fn await_prerequisite(session: &Session, name: &str, started: Instant, patience: Duration) -> bool {
    let is_overdue = session.notes().overdue.contains(name);
    let may_come = !is_overdue && pause(session, started, patience).await;
    session.notes().overdue.extend((!may_come).then(|| name.to_owned()));
    may_come
}

/// Whether there is time to try again. If so, it has paused.
async fn pause(session: &Session, started: Instant, patience: Duration) -> bool {
    started.elapsed() < patience && session.stop.run_until_cancelled(tokio::time::sleep(POLL)).await.is_some()
}
