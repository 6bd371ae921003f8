//! `kubernetes_wait`, which waits for an object that something else makes and hands on its status. It owns nothing.

use std::time::{Duration, Instant};

use async_trait::async_trait;
use generated::kubernetes::{Handler, Special};
use keelson_plugin::Outcome;
use keelson_schema::{Diagnostic, Field, Json, JsonMap, Resource, Value};

use crate::common::json::members;
use crate::common::private::{JobHistory, Private};
use crate::common::{Applied, Change, Deleted, Draft, Lifecycle, PlanRequest, Stored, Timeout};
use crate::kubernetes::client::Cluster;
use crate::kubernetes::object::{DEFAULT_NAMESPACE, Reference, Target, failure_on, job_expiry};
use crate::kubernetes::session::Session;
use crate::kubernetes::wait::{Goal, Progress, Waiter};

/// How often discovery is asked for a kind whose CRD is still to come.
const POLL: Duration = Duration::from_secs(1);

/// The resource type that waits.
pub struct Wait(pub &'static Special<Handler>);

#[async_trait]
impl Lifecycle<Session> for Wait {
    fn names(&self) -> &'static [&'static str] {
        self.0.names
    }

    fn schema(&self) -> &'static Resource {
        &self.0.schema
    }

    fn validate(&self, config: &Value) -> Vec<Diagnostic> {
        let goal = Goal::of_attributes(config, config.get("kind").as_str()).err();
        let name = config.get("api_version").as_str().and_then(|_| Reference::of_attributes(config).err());
        keelson_schema::validate(self.schema().block, config).into_iter().chain(goal).chain(name).collect()
    }

    async fn plan(&self, _: &Session, request: PlanRequest<'_>) -> Result<Draft, Diagnostic> {
        let (PlanRequest { prior, config, .. }, mut state) = (request, request.config.clone());
        let is_same = |field: &Field| {
            ["status", "timeouts"].contains(&field.name) || config.get(field.name) == prior.get(field.name)
        };
        let has_waited = self.schema().block.fields.iter().all(is_same);
        state.set_at(&["status"], if has_waited { prior.get("status").clone() } else { Value::Unknown });
        Ok(Draft { state, ..request.draft() })
    }

    async fn create(&self, session: &Session, change: Change<'_>) -> Applied {
        let (cluster, started) = (session.cluster().await?, Instant::now());
        let target = &await_kind(session, cluster, &Reference::of_attributes(change.planned)?, change.timeout).await?;
        let goal = Goal::of_attributes(change.planned, Some(&target.kind))?;
        let waiter = Waiter::new(session, cluster, target.clone(), JsonMap::new(), change.timeout);
        let live = waiter.until_found(started, goal.scope(target), goal.check(cluster, target).await).await?;
        Ok(Outcome::of(seen(change.planned, target, &live)))
    }

    /// Follows the status while the object meets the goal. One that lapses keeps its last status, so that what depends on
    /// it does not change with every hiccup. If the object is gone, or another that is not ready, the wait starts again.
    async fn read(&self, session: &Session, current: &Stored) -> Result<Outcome<Stored>, Diagnostic> {
        let (reference, cluster) = (Reference::of_attributes(&current.state)?, session.cluster().await?);
        let Some((target, live)) = &reference.fetch(cluster).await? else {
            return Ok(Outcome::of(if has_expired(cluster, &reference, &current.private).await {
                current.clone()
            } else {
                Stored::default()
            }));
        };
        let goal = Goal::of_attributes(&current.state, None)?;
        let progress = goal.check(cluster, target).await(live);
        Ok(match progress {
            Progress::Done => Outcome::of(seen(&current.state, target, live)),
            Progress::Pending(why) | Progress::Failed(why) if current.private.is_of(live) => {
                let detail =
                    format!("{why}\n\nThe resource keeps the status that it last saw. To wait again, use -replace.");
                let lapse = Diagnostic::warning(format!("{target} is no longer ready"), detail);
                Outcome { value: current.clone(), diagnostics: vec![lapse] }
            }
            Progress::Pending(_) | Progress::Failed(_) => Outcome::default(),
        })
    }

    async fn update(&self, session: &Session, change: Change<'_>) -> Applied {
        if *change.planned.get("status") == Value::Unknown {
            return self.create(session, change).await;
        }
        Ok(Outcome::of(Stored {
            state: change.planned.clone(),
            private: change.private.clone(),
            identity: Value::Null,
        }))
    }

    async fn delete(&self, _: &Session, _: Change<'_>) -> Deleted {
        Ok(Vec::new())
    }
}

/// The resource once `live` has met its goal.
fn seen(state: &Value, reference: &Reference, live: &Json) -> Stored {
    let (mut state, job) = (state.clone(), job_expiry::history(reference, live));
    state.set_at(&["status"], Value::dynamic(&members(&live["status"]).clone().into()));
    Stored { state, private: Private { job, ..Private::default() }.tied_to(live), identity: Value::Null }
}

/// Whether the object was a Job that its TTL may have removed. Nothing would make it again, so a new wait could not end.
async fn has_expired(cluster: &Cluster, reference: &Reference, private: &Private) -> bool {
    let Some(history) = private.job.clone() else { return false };
    let job = Reference {
        namespace: Some(reference.namespace.as_deref().unwrap_or(DEFAULT_NAMESPACE).to_owned()),
        ..reference.clone()
    };
    job_expiry::explain_absence(cluster, &job, &Json::Null, Some(JobHistory { has_expired: true, ..history }))
        .await
        .is_some()
}

/// Waits until the cluster serves the kind, unless no CRD could bring it.
async fn await_kind(
    session: &Session,
    cluster: &Cluster,
    reference: &Reference,
    timeout: Timeout,
) -> Result<Target, Diagnostic> {
    let started = Instant::now();
    loop {
        if let Some(target) =
            reference.served(cluster).await.map_err(|error| failure_on("wait for", reference, &error))?
        {
            return Ok(target);
        }
        let may_come = !reference.is_in_built_in_group() && started.elapsed() < timeout.duration;
        if !may_come || session.stop.run_until_cancelled(tokio::time::sleep(POLL)).await.is_none() {
            let mut error = failure_on("wait for", reference, &reference.unserved(cluster).await);
            if !reference.is_in_built_in_group() {
                error.detail += &format!(" If its CRD only needs longer, raise timeouts.{}.", timeout.action);
            }
            return Err(error);
        }
    }
}
