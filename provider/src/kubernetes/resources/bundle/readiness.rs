//! When an object of any kind counts as ready, by the rules of kstatus, and the wait for many at once.
//!
//! Two rules differ. A Job has to complete, not only start. A claim that waits for its first pod is ready.

use std::time::{Duration, Instant};

use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use keelson_schema::{Diagnostic, Json};

use super::live::Live;
use crate::common::Timeout;
use crate::common::json::{items, members, text};
use crate::kubernetes::client::{Cluster, Collection};
use crate::kubernetes::object::{Reference, condition, has_condition};
use crate::kubernetes::session::Session;
use crate::kubernetes::wait::{Progress, Scope, Waiter, done_if, established, finalizers, rollout};

/// Each has a watch open.
const MOST_AT_ONCE: usize = 64;
/// After the first failure, how long the other waits get to add theirs, and how many may.
const GRACE: Duration = Duration::from_secs(2);
const MOST_FAILURES: usize = 5;

/// The check for the object that a write or a read gave as `first`.
pub fn check(reference: &Reference, first: &Json) -> impl Fn(&Json) -> Progress + Sync + use<> {
    let deployment = reference.is("apps", "Deployment").then(|| rollout::deployment(members(first)));
    let kind = (reference.group().to_owned(), reference.kind.clone());
    move |object| {
        if !object["metadata"]["deletionTimestamp"].is_null() {
            return Progress::Pending(format!("It is being deleted. {}", finalizers(object)));
        }
        match (kind.0.as_str(), kind.1.as_str()) {
            _ if let Some(deployment) = &deployment => deployment(object),
            ("apps", "DaemonSet") => rollout::daemon_set(object),
            ("apps", "StatefulSet") => rollout::stateful_set(object),
            ("apps", "ReplicaSet") | ("", "ReplicationController") => replicas(object),
            ("batch", "Job") => rollout::job(object),
            ("apiextensions.k8s.io", "CustomResourceDefinition") => established(object),
            ("policy", "PodDisruptionBudget") => rollout::unobserved(object).unwrap_or(Progress::Done),
            ("", "Pod") => pod(object),
            ("", "PersistentVolumeClaim") => claim(object),
            _ => by_conditions(object),
        }
    }
}

fn replicas(object: &Json) -> Progress {
    let [wanted, available] = [&object["spec"]["replicas"], &object["status"]["availableReplicas"]]
        .map(|count| count.as_i64().unwrap_or_default());
    match rollout::replicas(object) {
        Progress::Done => done_if(available >= wanted, format!("Of {wanted} replicas, {available} are available.")),
        other => other,
    }
}

fn pod(object: &Json) -> Progress {
    let mut containers = items(&object["status"]["containerStatuses"]);
    match text(&object["status"]["phase"]) {
        "Succeeded" => Progress::Done,
        "Failed" => Progress::Failed("Its phase is Failed.".to_owned()),
        _ if containers.any(|each| each["state"]["waiting"]["reason"] == "CrashLoopBackOff") => {
            Progress::Failed("A container keeps crashing.".to_owned())
        }
        phase => done_if(has_condition(object, "Ready"), format!("Its phase is {phase}, and it is not ready.")),
    }
}

fn claim(object: &Json) -> Progress {
    match text(&object["status"]["phase"]) {
        "Lost" => Progress::Failed("Its volume is gone.".to_owned()),
        phase => done_if(phase == "Bound", "It has no volume."),
    }
}

/// An object without a status has nothing to wait for.
fn by_conditions(object: &Json) -> Progress {
    let generation = object["metadata"]["generation"].as_i64();
    let is_stale = |part: &Json| part["observedGeneration"].as_i64().is_some_and(|seen| Some(seen) < generation);
    let ready = condition(object, "Ready");
    match () {
        () if is_stale(&object["status"]) || is_stale(ready) => {
            Progress::Pending("Its controller has not seen this version yet.".to_owned())
        }
        () if has_condition(object, "Stalled") && !is_stale(condition(object, "Stalled")) => {
            Progress::Failed("Its controller has given up: its condition Stalled is True.".to_owned())
        }
        () if has_condition(object, "Reconciling") => {
            Progress::Pending("Its condition Reconciling is True.".to_owned())
        }
        () => done_if(ready.is_null() || ready["status"] == "True", "Its condition Ready is not True."),
    }
}

/// Whether there is nothing to wait for just now.
pub async fn is_ready(cluster: &Cluster, Live { target, object }: &Live) -> bool {
    let is_done = matches!(check(target, object)(object), Progress::Done);
    let class = text(&object["spec"]["storageClassName"]);
    if is_done || !target.is("", "PersistentVolumeClaim") || class.is_empty() || object["status"]["phase"] != "Pending"
    {
        return is_done;
    }
    let classes = Collection { api_version: "storage.k8s.io/v1", plural: "storageclasses", namespace: None };
    let class = cluster.get(classes, class).await.ok().flatten();
    class.is_some_and(|class| class.get("volumeBindingMode").is_some_and(|mode| mode == "WaitForFirstConsumer"))
}

/// Waits for one object, until `timeout` after `started`.
pub async fn wait(
    session: &Session,
    cluster: &Cluster,
    live: &Live,
    timeout: Timeout,
    started: Instant,
) -> Result<(), Diagnostic> {
    let Live { target, object } = live;
    let has_pods = ["apps", "batch"].contains(&target.group()) || target.is("", "ReplicationController");
    let mut waiter = Waiter::new(session, cluster, target.clone(), members(object).clone(), timeout).since(started);
    waiter.until("become ready", if has_pods { Scope::Pods } else { Scope::Object }, check(target, object)).await
}

/// Runs the waits until all have ended, or soon after one has failed. Gives the items that are ready, and the errors.
pub async fn wait_for_all<T, Wait: Future<Output = Result<T, Diagnostic>>>(
    items: Vec<T>,
    wait: impl Fn(T) -> Wait,
) -> (Vec<T>, Vec<Diagnostic>) {
    let (mut rest, mut running) = (items.into_iter(), FuturesUnordered::new());
    let (mut ready, mut errors) = (Vec::new(), Vec::new());
    while errors.is_empty() {
        while running.len() < MOST_AT_ONCE
            && let Some(item) = rest.next()
        {
            running.push(Box::pin(wait(item)));
        }
        match running.next().await {
            Some(Ok(item)) => ready.push(item),
            Some(Err(error)) => errors.push(error),
            None => break,
        }
    }
    let end = tokio::time::Instant::now() + GRACE;
    while errors.len() < MOST_FAILURES
        && let Ok(Some(result)) = tokio::time::timeout_at(end, running.next()).await
    {
        result.map_or_else(|error| errors.push(error), |item| ready.push(item));
    }
    (ready, errors)
}
