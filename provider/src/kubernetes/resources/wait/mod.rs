//! `kubernetes_wait`, which waits for an object that something else makes and hands on its status. It owns nothing.

use std::time::Instant;

use async_trait::async_trait;
use generated::kubernetes::{Handler, Special};
use keelson_plugin::Outcome;
use keelson_schema::{Diagnostic, Field, Json, Resource, Value};
use serde::{Deserialize, Serialize};

use crate::common::json::members;
use crate::common::private::{Nothing, PrivateState, is_default};
use crate::common::{Applied, Change, Deleted, Draft, Lifecycle, PlanRequest, Stored};
use crate::kubernetes::client::Cluster;
use crate::kubernetes::engine::ready::{Goal, Scope, Waiter};
use crate::kubernetes::engine::write::PrerequisiteWait;
use crate::kubernetes::kinds::job::{self, JobHistory};
use crate::kubernetes::kinds::readiness::Progress;
use crate::kubernetes::object::{DEFAULT_NAMESPACE, Reference, metadata};
use crate::kubernetes::session::Session;

/// The resource type that waits.
pub struct Wait(pub &'static Special<Handler>);

/// A wait's private state, whose keys are a released format.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Private {
    /// The uid of the object that met the goal.
    #[serde(skip_serializing_if = "is_default")]
    uid: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    job: Option<JobHistory>,
}

impl PrivateState for Private {
    type Pending = Nothing;
}

#[async_trait]
impl Lifecycle<Session> for Wait {
    type Private = Private;

    fn names(&self) -> &'static [&'static str] {
        self.0.names
    }

    fn schema(&self) -> &'static Resource {
        &self.0.schema
    }

    fn validate(&self, config: &Value) -> Vec<Diagnostic> {
        let mut found = keelson_schema::validate(self.schema().block, config);
        if let Err(error) = Goal::of_attributes(config, config.get("kind").as_str()) {
            found.push(error);
        }
        if config.get("api_version").as_str().is_some()
            && let Err(error) = Reference::of_attributes(config)
        {
            found.push(error);
        }
        found
    }

    async fn plan(&self, _: &Session, request: PlanRequest<'_, Private>) -> Result<Draft<Private>, Diagnostic> {
        let PlanRequest { prior, config, .. } = request;
        let is_same = |field: &Field| {
            ["status", "timeouts"].contains(&field.name) || config.get(field.name) == prior.get(field.name)
        };
        let has_waited = self.schema().block.fields.iter().all(is_same);

        let mut state = config.clone();
        state.set_at(&["status"], if has_waited { prior.get("status").clone() } else { Value::Unknown });
        Ok(Draft { state, ..request.draft() })
    }

    async fn create(&self, session: &Session, change: Change<'_, Private>) -> Applied<Private> {
        let cluster = session.cluster().await?;
        let started = Instant::now();
        let reference = Reference::of_attributes(change.planned)?;
        let target =
            &PrerequisiteWait::of_wait(session, change.timeout).await_kind(cluster, &reference, "wait for").await?;

        let goal = Goal::of_attributes(change.planned, Some(&target.kind))?;
        let waiter = Waiter::new(session, cluster, target.clone(), Json::Null, change.timeout);
        let live = waiter.until_found(started, Scope::of(target), goal.check(cluster, target).await).await?;
        Ok(Outcome::of(seen(change.planned, target, &live)))
    }

    /// Follows the status while the object meets the goal. One that lapses keeps its last status, so that what depends on
    /// it does not change with every hiccup. If the object is gone, or another that is not ready, the wait starts again.
    async fn read(&self, session: &Session, current: &Stored<Private>) -> Result<Outcome<Stored<Private>>, Diagnostic> {
        let reference = Reference::of_attributes(&current.state)?;
        let cluster = session.cluster().await?;
        let Some((target, live)) = &reference.fetch(cluster).await? else {
            if has_expired(cluster, &reference, &current.private).await {
                return Ok(Outcome::of(current.clone()));
            }
            return Ok(Outcome::of(Stored::default()));
        };

        let goal = Goal::of_attributes(&current.state, None)?;
        let progress = goal.check(cluster, target).await(live);
        Ok(match progress {
            Progress::Done => Outcome::of(seen(&current.state, target, live)),
            Progress::Pending(why) | Progress::Failed(why)
                if metadata::has_uid(live, current.private.uid.as_deref()) =>
            {
                let detail =
                    format!("{why}\n\nThe resource keeps the status that it last saw. To wait again, use -replace.");
                let lapse = Diagnostic::warning(format!("{target} is no longer ready"), detail);
                Outcome { value: current.clone(), diagnostics: vec![lapse] }
            }
            Progress::Pending(_) | Progress::Failed(_) => Outcome::default(),
        })
    }

    async fn update(&self, session: &Session, change: Change<'_, Private>) -> Applied<Private> {
        if *change.planned.get("status") == Value::Unknown {
            return self.create(session, change).await;
        }
        Ok(Outcome::of(Stored {
            state: change.planned.clone(),
            private: change.private.clone(),
            identity: Value::Null,
        }))
    }

    async fn delete(&self, _: &Session, _: Change<'_, Private>) -> Deleted {
        Ok(Vec::new())
    }
}

/// Gives the stored resource once `live` has met its goal.
fn seen(state: &Value, reference: &Reference, live: &Json) -> Stored<Private> {
    let mut state = state.clone();
    state.set_at(&["status"], Value::dynamic(&members(&live["status"]).clone().into()));

    let job = job::history(reference, live);
    Stored { state, private: Private { uid: metadata::uid(live), job }, identity: Value::Null }
}

/// Tells whether the object was a Job that its TTL may have removed. Nothing would make the Job again, so a new wait
/// could not end.
async fn has_expired(cluster: &Cluster, reference: &Reference, private: &Private) -> bool {
    let Some(history) = private.job.clone() else { return false };
    let job = Reference {
        namespace: Some(reference.namespace.as_deref().unwrap_or(DEFAULT_NAMESPACE).to_owned()),
        ..reference.clone()
    };
    job::explain_absence(cluster, &job, &Json::Null, Some(JobHistory { has_expired: true, ..history })).await.is_some()
}

#[test]
fn released_private_state_opens_whole() {
    crate::common::private::assert_opens_whole::<Private>(
        r#"{"keelson":{"job":{"created":"","has_expired":true,"has_finished":true},"uid":"u","version":1}}"#,
    );
}
