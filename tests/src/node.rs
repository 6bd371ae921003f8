//! Stands in for the kubelet and the cloud: pods become ready, and load balancers get an address.
//!
//! Anything with `stuck` in its name or image is left as it is.

use std::sync::{Arc, Weak};
use std::time::Duration;

use anyhow::Result;
use reqwest::Method;
use serde_json::{Value as Json, json};

use crate::Api;

/// The start of the name of a namespace in which the test plays the kubelet's part itself.
pub const NODELESS: &str = "nodeless-";

/// Gives the status that an object at a path should have next, if it needs one.
type Tend = fn(&Api, &str, &Json) -> Result<Option<Json>>;

/// The threads that tend objects. They end once this is dropped and their watches close.
pub struct StandIn {
    _api: Arc<Api>,
}

impl StandIn {
    pub fn start(api: Api) -> StandIn {
        let api = Arc::new(api);
        let kinds: [(_, _, Tend); 3] = [
            ("/api/v1", "pods", run_pod),
            ("/api/v1", "services", give_address),
            ("/apis/networking.k8s.io/v1", "ingresses", give_address),
        ];
        for (version, plural, tend) in kinds {
            let alive = Arc::downgrade(&api);
            std::thread::spawn(move || {
                while let Some(api) = Weak::upgrade(&alive).as_deref().cloned() {
                    // The server may not be up yet, and a new watch starts with every object, so nothing is missed.
                    let _ = follow(&api, version, plural, tend);
                    std::thread::sleep(Duration::from_millis(250));
                }
            });
        }
        StandIn { _api: api }
    }
}

/// Tends each object of a kind whenever it changes, until the watch ends.
fn follow(api: &Api, version: &str, plural: &str, tend: Tend) -> Result<()> {
    for event in api.watch(&format!("{version}/{plural}"))? {
        let event = event?;
        let object = &event["object"];
        let text = |pointer| object.pointer(pointer).and_then(Json::as_str).unwrap_or_default();
        let path = format!("{version}/namespaces/{}/{plural}/{}", text("/metadata/namespace"), text("/metadata/name"));
        let is_stuck = text("/metadata/name").contains("stuck") || text("/spec/containers/0/image").contains("stuck");
        if (event["type"] == "ADDED" || event["type"] == "MODIFIED")
            && !is_stuck
            && !text("/metadata/namespace").starts_with(NODELESS)
            && let Ok(Some(status)) = tend(api, &path, object)
        {
            // The event may be stale, and a status that a test has written since must stay. Another event then follows.
            let as_seen = json!({ "resourceVersion": text("/metadata/resourceVersion") });
            let _ = api.patch(&format!("{path}/status"), &json!({ "metadata": as_seen, "status": status }));
        }
    }
    Ok(())
}

fn run_pod(api: &Api, path: &str, pod: &Json) -> Result<Option<Json>> {
    if pod["metadata"]["deletionGracePeriodSeconds"].as_u64().is_some_and(|seconds| seconds > 0) {
        // A StatefulSet's next pod has the same name.
        let options = json!({ "gracePeriodSeconds": 0, "preconditions": { "uid": pod["metadata"]["uid"] } });
        api.exchange(Method::DELETE, path, options.to_string().into_bytes())?;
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
