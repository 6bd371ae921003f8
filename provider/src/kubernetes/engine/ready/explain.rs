//! Finds out why an object is not ready: its conditions, its pods and their events.

use keelson_schema::Json;

use crate::common::json::{items, text};
use crate::kubernetes::client::Cluster;
use crate::kubernetes::kinds::readiness::has_pods;
use crate::kubernetes::kinds::well_known;
use crate::kubernetes::object::selector::{field_selector, label_selector};
use crate::kubernetes::object::{Reference, explanation, has_condition, message};

const MOST_PODS: usize = 5;
const MOST_EVENTS: usize = 3;

/// Where to look for the cause.
#[derive(Clone, Copy, PartialEq)]
pub enum Scope {
    Object,
    /// Also in the pods that its selector selects.
    Pods,
}

impl Scope {
    pub fn of(reference: &Reference) -> Scope {
        if has_pods(&reference.traits()) { Scope::Pods } else { Scope::Object }
    }
}

/// Gives lines for an error. What cannot be read is left out.
pub async fn findings(cluster: &Cluster, namespace: Option<&str>, object: &Json, scope: Scope) -> Vec<String> {
    if object.is_null() {
        return Vec::new();
    }
    let mut lines: Vec<_> = troubles(object).collect();
    lines.extend(warnings(cluster, namespace, object).await);
    if scope == Scope::Object {
        return lines;
    }
    let unready = unready_pods(cluster, namespace, object).await;
    for pod in unready.iter().take(MOST_PODS) {
        lines.push(format!("Pod {} is not ready: {}", text(&pod["metadata"]["name"]), text(&pod["status"]["phase"])));
        lines.extend(troubles(pod).chain(warnings(cluster, namespace, pod).await).map(|line| format!("  {line}")));
    }
    if unready.len() > MOST_PODS {
        lines.push(format!("{} more pods are not ready.", unready.len() - MOST_PODS));
    }
    lines
}

/// Lists the pods of a workload that neither are ready nor have succeeded, as far as they can be read.
pub async fn unready_pods(cluster: &Cluster, namespace: Option<&str>, workload: &Json) -> Vec<Json> {
    let selector = label_selector(&workload["spec"]["selector"]);
    if selector.is_empty() {
        return Vec::new();
    }
    let mut pods = cluster.list(well_known::pods(namespace), &[("labelSelector", &selector)]).await.unwrap_or_default();
    pods.retain(|pod| !has_condition(pod, "Ready") && pod["status"]["phase"] != "Succeeded");
    pods
}

/// Gives the conditions and container states that tell of a problem.
fn troubles(object: &Json) -> impl Iterator<Item = String> {
    let status = &object["status"];
    let is_trouble = |condition: &&Json| {
        let kind = text(&condition["type"]);
        let is_bad_news = ["Fail", "Remaining"].iter().any(|word| kind.contains(word));
        (condition["status"] == "True") == is_bad_news && !message(condition).is_empty()
    };
    let conditions = items(&status["conditions"])
        .filter(is_trouble)
        .map(|condition| format!("{}: {}", text(&condition["type"]), explanation(condition)));
    let containers =
        items(&status["initContainerStatuses"]).chain(items(&status["containerStatuses"])).filter_map(|container| {
            let state = &container["state"];
            let stuck = state.get("waiting").or(state.get("terminated").filter(|end| end["exitCode"] != 0))?;
            Some(format!("Container {}: {}", text(&container["name"]), explanation(stuck)))
        });
    status.get("reason").map(|_| explanation(status)).into_iter().chain(conditions).chain(containers)
}

async fn warnings(cluster: &Cluster, namespace: Option<&str>, object: &Json) -> Vec<String> {
    let selector = format!("type=Warning,{}", field_selector("involvedObject.uid", text(&object["metadata"]["uid"])));
    let mut events =
        cluster.list(well_known::events(namespace), &[("fieldSelector", &selector)]).await.unwrap_or_default();
    events.sort_by(|left, right| text(&right["lastTimestamp"]).cmp(text(&left["lastTimestamp"])));
    events.iter().take(MOST_EVENTS).map(|event| format!("Event: {}", explanation(event))).collect()
}
