//! What admission adds to every pod.

use keelson_schema::{Json, JsonMap, Value};

use super::Configured;
use super::KindHook;
use crate::common::json::{items, text};

const TOKEN_PATH: &str = "/var/run/secrets/kubernetes.io/serviceaccount";
const TOLERATED: [&str; 2] = ["node.kubernetes.io/not-ready", "node.kubernetes.io/unreachable"];

pub struct Admission;

impl KindHook for Admission {
    /// Hides the default tolerations and the token's volume. Field managers cannot tell these from the user's own: the
    /// list of tolerations has one owner, and old clusters record none.
    fn show(&self, object: &mut JsonMap, state: &Value, _: &mut Configured) {
        let Some(spec) = object.get_mut("spec") else { return };
        let has = |block, attribute, value: &Json| {
            state.at(&["spec", block]).as_list().iter().any(|item| item.get(attribute).as_str() == value.as_str())
        };
        retain(spec.get_mut("tolerations"), |each| {
            !TOLERATED.contains(&text(&each["key"]))
                || each["tolerationSeconds"] != 300
                || has("toleration", "key", &each["key"])
        });
        let mounts = items(&spec["containers"]).flat_map(|container| items(&container["volumeMounts"]));
        let is_generated = |name: &Json| {
            ["kube-api-access-", "-token-"].iter().any(|part| text(name).contains(part)) && !has("volume", "name", name)
        };
        let Some(token) = mounts
            .filter(|mount| mount["mountPath"] == TOKEN_PATH)
            .map(|mount| mount["name"].clone())
            .find(is_generated)
        else {
            return;
        };
        retain(spec.get_mut("volumes"), |volume| volume["name"] != token);
        for list in ["containers", "initContainers"] {
            for container in spec.get_mut(list).and_then(Json::as_array_mut).into_iter().flatten() {
                retain(container.get_mut("volumeMounts"), |mount| mount["name"] != token);
            }
        }
    }
}

fn retain(list: Option<&mut Json>, keeps: impl Fn(&Json) -> bool) {
    if let Some(Json::Array(items)) = list {
        items.retain(keeps);
    }
}

/// The data source's `status`.
pub struct Phase;

impl KindHook for Phase {
    fn show(&self, object: &mut JsonMap, _: &Value, _: &mut Configured) {
        if let Some(status) = object.get_mut("status") {
            *status = status.get("phase").cloned().unwrap_or_default();
        }
    }
}
