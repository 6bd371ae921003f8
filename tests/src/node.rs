//! Stands in for the kubelet and the cloud: pods become ready, and load balancers get an address.
//!
//! Anything with `stuck` in its name or image is left as it is.

use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::Duration;

use anyhow::Result;
use serde_json::{Value as Json, json};

use crate::Api;

/// In a namespace whose name starts with this, the test plays the kubelet's part itself.
pub const NODELESS: &str = "nodeless-";

/// Works until it is dropped.
pub struct StandIn {
    _running: Sender<()>,
}

impl StandIn {
    pub fn start(api: Api) -> StandIn {
        let (running, stopped) = mpsc::channel();
        std::thread::spawn(move || {
            while stopped.recv_timeout(Duration::from_millis(250)) == Err(RecvTimeoutError::Timeout) {
                // Objects come and go meanwhile, so a failure only means trying again.
                let _ = each(&api, "/api/v1", "pods", run_pod);
                let _ = each(&api, "/api/v1", "services", give_address);
                let _ = each(&api, "/apis/networking.k8s.io/v1", "ingresses", give_address);
            }
        });
        StandIn { _running: running }
    }
}

fn each(api: &Api, version: &str, plural: &str, tend: fn(&Api, &str, &Json) -> Result<Option<Json>>) -> Result<()> {
    let list = api.get(&format!("{version}/{plural}?resourceVersion=0"))?;
    for object in list["items"].as_array().into_iter().flatten() {
        let text = |pointer| object.pointer(pointer).and_then(Json::as_str).unwrap_or_default();
        let path = format!("{version}/namespaces/{}/{plural}/{}", text("/metadata/namespace"), text("/metadata/name"));
        let is_stuck = text("/metadata/name").contains("stuck") || text("/spec/containers/0/image").contains("stuck");
        if !is_stuck
            && !text("/metadata/namespace").starts_with(NODELESS)
            && let Ok(Some(status)) = tend(api, &path, object)
        {
            // The list may be stale, and a status that a test has written since must stay.
            let as_listed = json!({ "resourceVersion": text("/metadata/resourceVersion") });
            let _ = api.patch(&format!("{path}/status"), &json!({ "metadata": as_listed, "status": status }));
        }
    }
    Ok(())
}

fn run_pod(api: &Api, path: &str, pod: &Json) -> Result<Option<Json>> {
    if pod["metadata"]["deletionGracePeriodSeconds"].as_u64().is_some_and(|seconds| seconds > 0) {
        api.delete(&format!("{path}?gracePeriodSeconds=0"))?;
    }
    let phase = if pod["metadata"]["labels"]["job-name"].is_null() { "Running" } else { "Succeeded" };
    Ok((pod["status"]["phase"] == "Pending")
        .then(|| json!({ "phase": phase, "conditions": [{ "type": "Ready", "status": "True", "lastTransitionTime": pod["metadata"]["creationTimestamp"] }] })))
}

fn give_address(_: &Api, path: &str, object: &Json) -> Result<Option<Json>> {
    let wants_one = path.contains("/ingresses/") || object["spec"]["type"] == "LoadBalancer";
    let is_waiting = wants_one && object["status"]["loadBalancer"]["ingress"].is_null();
    Ok(is_waiting.then(|| json!({ "loadBalancer": { "ingress": [{ "ip": "192.0.2.1" }] } })))
}
