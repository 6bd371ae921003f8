//! Deletes one object, and waits until it is gone.

use std::time::{Duration, Instant};

use http::Method;
use keelson_schema::{Diagnostic, Json};
use kube::api::{DeleteParams, Preconditions, PropagationPolicy};

use crate::common::advice::{left_alone, not_ours};
use crate::common::json::into_map;
use crate::common::{Deleted, Timeout};
use crate::kubernetes::client::{Answer, ApiError, Cluster, Payload, Reason};
use crate::kubernetes::engine::guarded::GuardedWrite;
use crate::kubernetes::engine::ready::Waiter;
use crate::kubernetes::kinds::volume;
use crate::kubernetes::object::metadata::has_uid;
use crate::kubernetes::object::{Reference, Target, failure_on};
use crate::kubernetes::session::Session;

/// How long a volume waits for the same run to start deleting its claim.
const CLAIM_GRACE: Duration = Duration::from_secs(20);
const POLL: Duration = Duration::from_millis(500);

/// The delete of one object.
pub struct Deletion<'a> {
    session: &'a Session,
    cluster: &'a Cluster,
    target: Target,
    /// Another object under the name is not deleted.
    uid: Option<String>,
    /// The policy is always sent, since some kinds would orphan their pods by default.
    propagation: PropagationPolicy,
    timeout: Timeout,
    started: Instant,
}

/// A delete that has been sent, or that has proved needless.
pub struct StartedDeletion<'a> {
    deletion: Deletion<'a>,
    state: DeletionState,
}

/// How far a delete has got.
enum DeletionState {
    /// The object as the server answered with it.
    Terminating(Json),
    Gone,
    /// The object was gone already, and another has its name.
    NameTaken,
}

impl<'a> Deletion<'a> {
    pub fn new(
        session: &'a Session,
        cluster: &'a Cluster,
        target: Target,
        uid: Option<&str>,
        timeout: Timeout,
    ) -> Self {
        Deletion {
            session,
            cluster,
            target,
            uid: uid.map(str::to_owned),
            propagation: PropagationPolicy::Background,
            timeout,
            started: Instant::now(),
        }
    }

    #[must_use]
    pub fn propagating(self, propagation: PropagationPolicy) -> Self {
        Deletion { propagation, ..self }
    }

    /// Counts the timeout from an earlier moment, for a delete that shares it with other work.
    #[must_use]
    pub fn since(self, started: Instant) -> Self {
        Deletion { started, ..self }
    }

    /// Deletes the object and waits. Gives a warning if another has taken its name.
    pub async fn run(self) -> Result<Option<Diagnostic>, Diagnostic> {
        self.start().await?.finish().await
    }

    /// Sends the delete.
    pub async fn start(mut self) -> Result<StartedDeletion<'a>, Diagnostic> {
        self.await_release().await?;
        let mut answer = self.send(None).await;
        if answer.as_ref().is_err_and(ApiError::is_unknown_url) {
            // The cluster may serve the kind in another version, or its CRD may have gone.
            self.cluster.forget(&self.target.api_version).await;
            match self.target.locate(self.cluster).await {
                Ok(Some(target)) => {
                    self.target = target;
                    answer = self.send(None).await;
                }
                Ok(None) => return Ok(StartedDeletion { deletion: self, state: DeletionState::Gone }),
                Err(_) => {}
            }
        }
        self.conclude(answer).await
    }

    /// Sends the delete only for a version of the object of which `is_ours` holds. `first` is as it was last read.
    pub async fn start_if(
        self,
        first: Json,
        is_ours: impl Fn(&Json) -> bool,
    ) -> Result<StartedDeletion<'a>, Diagnostic> {
        self.await_release().await?;
        let target = self.target.clone();
        let mut attempts = GuardedWrite::new(self.cluster, &target, None);
        attempts.continue_with(first);
        while let Some(live) = attempts.read().await.map_err(|error| failure_on("read", &target, &error))? {
            if !is_ours(&live) {
                break;
            }
            let answer = match self.send(live["metadata"]["resourceVersion"].as_str()).await {
                Ok(answer) => Ok(answer),
                Err(error) => match attempts.retry(error).await {
                    Ok(()) => continue,
                    Err(error) => Err(error),
                },
            };
            return self.conclude(answer).await;
        }
        Ok(StartedDeletion { deletion: self, state: DeletionState::Gone })
    }

    async fn send(&self, resource_version: Option<&str>) -> Result<Answer, ApiError> {
        let preconditions =
            Preconditions { uid: self.uid.clone(), resource_version: resource_version.map(str::to_owned) };
        let options = DeleteParams {
            propagation_policy: Some(self.propagation.clone()),
            preconditions: Some(preconditions),
            ..DeleteParams::default()
        };
        let url = self.target.collection().url(Some(&self.target.name), &[]);
        self.cluster.call(Method::DELETE, &url, Payload::Object(&into_map(serde_json::json!(options)))).await
    }

    /// Makes sense of the answer to the DELETE.
    async fn conclude(self, answer: Result<Answer, ApiError>) -> Result<StartedDeletion<'a>, Diagnostic> {
        let state = match answer {
            // An object that went at once is answered for with a Status.
            Ok(answer) if answer.object.get("kind").is_some_and(|kind| kind == "Status") => DeletionState::Gone,
            Ok(answer) => DeletionState::Terminating(answer.object.into()),
            Err(error) if error.proves_absence(&self.target.name) => DeletionState::Gone,
            Err(error) if error.is(&Reason::Conflict) && self.is_replaced().await => DeletionState::NameTaken,
            Err(error) if error.is_unknown_url() && self.target.is_undefined(self.cluster).await => DeletionState::Gone,
            Err(error) => return Err(failure_on("delete", &self.target, &error)),
        };
        Ok(StartedDeletion { deletion: self, state })
    }

    async fn is_replaced(&self) -> bool {
        let found = self.target.get(self.cluster).await;
        found.is_ok_and(|live| live.is_none_or(|live| !has_uid(&live, self.uid.as_deref())))
    }

    /// Waits until a volume has no claim, and fails if the claim stays. The volume would be terminating until that goes,
    /// and nothing takes that back.
    async fn await_release(&self) -> Result<(), Diagnostic> {
        let deadline = Instant::now() + CLAIM_GRACE.min(self.timeout.duration.saturating_sub(self.started.elapsed()));
        let unread = |error| failure_on("read", &self.target, &error);
        while let Some(claim) = volume::holding_claim(self.cluster, &self.target).await.map_err(unread)? {
            if Instant::now() >= deadline || !self.session.pause(POLL).await {
                let detail = "A volume goes only after its claim. If the claim is to go too, destroy it first, with -target. \
                              Terraform does so by itself if the claim refers to the volume, and not the volume to the claim.";
                return Err(Diagnostic::error(
                    format!("Cannot delete {} while the claim {claim} holds it", self.target),
                    detail,
                ));
            }
        }
        Ok(())
    }
}

impl StartedDeletion<'_> {
    /// Waits until the object is gone. Gives a warning if another has taken its name.
    pub async fn finish(self) -> Result<Option<Diagnostic>, Diagnostic> {
        let Deletion { session, cluster, target, timeout, started, .. } = self.deletion;
        match self.state {
            DeletionState::Gone => Ok(None),
            DeletionState::NameTaken if target.may_hold_data() => Err(not_ours(&target)),
            DeletionState::NameTaken => Ok(Some(left_alone(&target))),
            DeletionState::Terminating(object) => {
                Waiter::new(session, cluster, target, object, timeout).since(started).until_gone().await?;
                Ok(None)
            }
        }
    }
}

/// Deletes the object that a resource stands for, in whichever version is served.
pub async fn destroy(session: &Session, reference: &Reference, uid: Option<&str>, timeout: Timeout) -> Deleted {
    let cluster = session.cluster().await?;
    let Some((target, _)) = reference.fetch(cluster).await? else { return Ok(Vec::new()) };
    let warning = Deletion::new(session, cluster, target, uid, timeout).run().await?;
    Ok(warning.into_iter().collect())
}
