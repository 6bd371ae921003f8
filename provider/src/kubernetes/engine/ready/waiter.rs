//! Follows an object until a check is content with it, the time is up or Terraform is interrupted.

use std::time::{Duration, Instant};

use backon::{BackoffBuilder, ExponentialBuilder};
use http::StatusCode;
use keelson_plugin::Reporter;
use keelson_schema::{Diagnostic, Json};

use super::explain::{self, Scope};
use super::watch::Watch;
use crate::common::Timeout;
use crate::kubernetes::client::{ApiError, Cluster, Collection};
use crate::kubernetes::kinds::job;
use crate::kubernetes::kinds::readiness::{Progress, finalizers};
use crate::kubernetes::object::Target;
use crate::kubernetes::session::Session;

const DELETED: &str = "Someone deleted it.";
const EXPLANATION_TIMEOUT: Duration = Duration::from_secs(10);

/// The waits on one object, which share one timeout.
pub struct Waiter<'a> {
    session: &'a Session,
    pub cluster: &'a Cluster,
    pub target: Target,
    /// The object as it was last seen.
    pub latest: Json,
    timeout: Timeout,
    started: Instant,
    /// What an error says has become of the object.
    aftermath: &'static str,
    reporter: Option<&'a Reporter>,
}

impl<'a> Waiter<'a> {
    pub fn new(session: &'a Session, cluster: &'a Cluster, target: Target, latest: Json, timeout: Timeout) -> Self {
        Waiter {
            session,
            cluster,
            target,
            latest,
            timeout,
            started: Instant::now(),
            aftermath: "It stays in the state.",
            reporter: None,
        }
    }

    /// Counts the timeout from an earlier moment, for waits that share it with other work.
    #[must_use]
    pub fn since(self, started: Instant) -> Self {
        Waiter { started, ..self }
    }

    /// Makes it an action's wait, which reports each step and has no state.
    #[must_use]
    pub fn for_action(self, reporter: &'a Reporter, aftermath: &'static str) -> Self {
        Waiter { reporter: Some(reporter), aftermath, ..self }
    }

    /// Makes it the wait for a bundle's hook.
    #[must_use]
    pub fn for_hook(self) -> Self {
        Waiter {
            aftermath: "It is a hook, so what was to follow it has not happened. It runs again the next time.",
            ..self
        }
    }

    /// Waits until the object is ready, as its kind defines that.
    pub async fn until_ready(&mut self, goal: &str) -> Result<(), Diagnostic> {
        let check = super::check(self.cluster, &self.target, &self.latest).await;
        self.until(goal, Scope::of(&self.target), |object| check.progress(object)).await
    }

    /// Waits until a CRD is served. Discovery is forgotten afterwards, since other calls may fill it in meanwhile.
    pub async fn until_established(&mut self) -> Result<(), Diagnostic> {
        let result = self.until_ready("become established").await;
        self.cluster.forget_definition(&self.target.name).await;
        result
    }

    /// Waits until `check` is content with the object. `goal` completes "waiting for ... to".
    pub async fn until(
        &mut self,
        goal: &str,
        scope: Scope,
        check: impl Fn(&Json) -> Progress + Sync,
    ) -> Result<(), Diagnostic> {
        let mut latest = self.latest.take();
        let uid = latest["metadata"]["uid"].clone();
        // A Job may finish and be cleaned up before a read would see it.
        let since = latest["metadata"]["resourceVersion"].as_str().map(str::to_owned);
        let result = match check(&latest) {
            Progress::Done => Ok(()),
            Progress::Failed(reason) => Err(Setback { end: End::Failed, reason }),
            Progress::Pending(lacking) => {
                let see = |object: Option<Json>| match object.filter(|object| object["metadata"]["uid"] == uid) {
                    Some(object) => {
                        latest = object;
                        check(&latest)
                    }
                    None => Progress::Failed(DELETED.to_owned()),
                };
                let mut result = self.follow(self.target.collection(), &self.target.name, since, see).await;
                if result.as_ref().is_err_and(|setback| setback.reason == DELETED)
                    && let Some(job) = job::ending(self.cluster, &self.target, &latest).await
                {
                    result = match check(&job) {
                        Progress::Done => Ok(()),
                        Progress::Failed(reason) | Progress::Pending(reason) => {
                            Err(Setback { end: End::Failed, reason })
                        }
                    };
                    latest = job;
                }
                result.map_err(
                    |setback| if setback.reason.is_empty() { Setback { reason: lacking, ..setback } } else { setback },
                )
            }
        };
        let result = self.conclude(goal, result, scope, &latest).await;
        self.latest = latest;
        result
    }

    /// Waits, within what is left of a timeout that began at `started`, for an object that may not exist yet and that may be
    /// made again meanwhile. Gives it once `check` is content.
    pub async fn until_found(
        mut self,
        started: Instant,
        scope: Scope,
        check: impl Fn(&Json) -> Progress + Sync,
    ) -> Result<Json, Diagnostic> {
        self.started = started;
        self.aftermath = "Nothing has been changed.";

        let mut latest = Json::Null;
        let see = |object: Option<Json>| {
            latest = object.unwrap_or_default();
            if latest.is_null() { Progress::Pending("It does not exist.".to_owned()) } else { check(&latest) }
        };
        let result = self.follow(self.target.collection(), &self.target.name, None, see).await;
        self.conclude("become ready", result, scope, &latest).await?;
        Ok(latest)
    }

    pub async fn until_gone(self) -> Result<(), Diagnostic> {
        let mut latest = self.latest.clone();
        let see = |object: Option<Json>| match object {
            Some(object) if object["metadata"]["uid"] == latest["metadata"]["uid"] => {
                latest = object;
                Progress::Pending(finalizers(&latest))
            }
            _ => Progress::Done,
        };
        let result = self.follow(self.target.collection(), &self.target.name, None, see).await;
        self.conclude("be deleted", result, Scope::Object, &latest).await
    }

    /// Waits until another object exists.
    pub async fn until_exists(&self, goal: &str, collection: Collection<'_>, name: &str) -> Result<(), Diagnostic> {
        let see = |object: Option<Json>| match object {
            Some(_) => Progress::Done,
            None => Progress::Pending(format!("There is no {name:?} among its {}.", collection.plural)),
        };
        let result = self.follow(collection, name, None, see).await;
        self.conclude(goal, result, Scope::Object, &self.latest).await
    }

    async fn conclude(
        &self,
        goal: &str,
        result: Result<(), Setback>,
        scope: Scope,
        object: &Json,
    ) -> Result<(), Diagnostic> {
        let Err(Setback { end, reason }) = result else { return Ok(()) };
        let address = &self.target;
        let mut advice = String::new();
        let summary = match end {
            End::Interrupted => {
                let summary = format!("Interrupted while waiting for {address} to {goal}");
                let remedy = "The object may still change, so check it before you run again.";
                return Err(Diagnostic::error(summary, format!("{reason}\n\n{} {remedy}", self.aftermath)));
            }
            End::TimedOut => {
                if self.timeout.can_be_raised {
                    advice = format!(" If it only needs longer, raise {}.", self.timeout.action.timeout_attribute());
                }
                let duration = humantime::format_duration(self.timeout.duration);
                format!("Timed out after {duration} waiting for {address} to {goal}")
            }
            End::Failed => {
                advice = " Mend the cause, and run again.".to_owned();
                format!("{address} did not {goal}")
            }
        };

        let findings = tokio::time::timeout(
            EXPLANATION_TIMEOUT,
            explain::findings(self.cluster, address.namespace.as_deref(), object, scope),
        )
        .await;
        let lines: Vec<_> = [reason].into_iter().chain(findings.unwrap_or_default()).collect();
        Err(Diagnostic::error(summary, format!("{}\n\n{}{advice}", lines.join("\n"), self.aftermath)))
    }

    /// Shows `see` each version of an object, until it has its verdict or the time is up.
    async fn follow(
        &self,
        collection: Collection<'_>,
        name: &str,
        since: Option<String>,
        mut see: impl FnMut(Option<Json>) -> Progress,
    ) -> Result<(), Setback> {
        let mut reason = String::new();
        let mut watch = Watch::new(self.cluster, &self.target, collection, name, since);
        let following = async {
            let mut delays = ExponentialBuilder::new()
                .with_min_delay(Duration::from_millis(100))
                .with_max_delay(Duration::from_secs(3))
                .without_max_times()
                .with_jitter()
                .build();
            loop {
                let mut judge = |object| match see(object) {
                    Progress::Done => Some(Ok(())),
                    Progress::Failed(why) => Some(Err(why)),
                    Progress::Pending(why) => {
                        if let Some(reporter) = self.reporter.filter(|_| why != reason) {
                            reporter.report(format!("{}: {why}", self.target));
                        }
                        reason = why;
                        None
                    }
                };
                match watch.round(&mut judge).await {
                    Ok(Some(verdict)) => return verdict,
                    Err(error @ ApiError::Refused { code: StatusCode::FORBIDDEN, .. }) => return Err(error.to_string()),
                    Err(error) => reason = error.to_string(),
                    Ok(None) => {}
                }
                tokio::time::sleep(delays.next().unwrap_or_default()).await;
            }
        };
        let end = tokio::select! {
            verdict = following => return verdict.map_err(|reason| Setback { end: End::Failed, reason }),
            () = tokio::time::sleep(self.timeout.duration.saturating_sub(self.started.elapsed())) => End::TimedOut,
            () = self.session.stop.cancelled() => End::Interrupted,
        };
        Err(Setback { end, reason })
    }
}

struct Setback {
    end: End,
    reason: String,
}

enum End {
    Failed,
    TimedOut,
    Interrupted,
}
