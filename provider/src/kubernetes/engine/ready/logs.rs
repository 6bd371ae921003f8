//! The last lines that a failed pod has printed.

use std::time::Duration;

use keelson_schema::Json;

use super::explain::unready_pods;
use crate::common::json::{items, text};
use crate::common::redaction::ServerText;
use crate::kubernetes::client::Cluster;
use crate::kubernetes::kinds::well_known;

const LINES: &str = "20";
/// The kubelet cuts at the end, where the error is, so far more is read than is shown.
const MOST_BYTES: usize = 1 << 20;
const MOST_CHARACTERS_IN_A_LINE: usize = 1000;
const TIMEOUT: Duration = Duration::from_secs(10);

/// Gives a paragraph with the end of the log of a workload's newest pod that has not done well. `None` if there is no
/// such log to be had.
pub async fn last_log_lines(cluster: &Cluster, namespace: Option<&str>, workload: &Json) -> Option<String> {
    let reading = async {
        let pods = unready_pods(cluster, namespace, workload).await;
        let suspects = pods.iter().filter_map(|pod| Some((pod, suspect(pod)?)));
        let (pod, (container, is_previous)) =
            suspects.max_by_key(|(pod, _)| text(&pod["metadata"]["creationTimestamp"]))?;

        let name = text(&pod["metadata"]["name"]);
        let previous = is_previous.to_string();
        let limit = MOST_BYTES.to_string();
        let query = [("container", container), ("previous", &previous), ("tailLines", LINES), ("limitBytes", &limit)];
        let url = well_known::pods(namespace).subresource_url(name, Some("log"), &query);
        let log = cluster.read_once(&url, 2 * MOST_BYTES).await.ok().filter(|log| !log.is_empty())?;

        // Escape sequences would reach the user's terminal.
        let log = ServerText::new(String::from_utf8_lossy(&log).trim_end()).to_string();
        let shown = |line: &str| {
            line.chars().filter(|c| !c.is_control() || *c == '\t').take(MOST_CHARACTERS_IN_A_LINE).collect::<String>()
        };
        let lines: Vec<_> = log.lines().map(shown).collect();
        Some(format!("The log of the container {container} in the pod {name} ends with:\n  {}", lines.join("\n  ")))
    };
    tokio::time::timeout(TIMEOUT, reading).await.ok()?
}

/// Finds the container that has failed, or else one that still runs, and tells whether it was an earlier run that failed.
fn suspect(pod: &Json) -> Option<(&str, bool)> {
    let status = &pod["status"];
    let all = || items(&status["initContainerStatuses"]).chain(items(&status["containerStatuses"]));
    let failed_in =
        |state: &str| all().find(|each| each[state]["terminated"]["exitCode"].as_i64().is_some_and(|it| it != 0));
    let found = failed_in("state")
        .map(|container| (container, false))
        .or(failed_in("lastState").map(|container| (container, true)))
        .or(all().find(|each| each["state"]["running"].is_object()).map(|container| (container, false)));
    match found {
        Some((container, is_previous)) => Some((text(&container["name"]), is_previous)),
        None => (status["phase"] == "Failed").then(|| (text(&pod["spec"]["containers"][0]["name"]), false)),
    }
}
