//! Random patches and paths, with kubectl as the oracle. `KEELSON_SEED` picks others.

mod patches;
mod paths;

use anyhow::Result;
use serde_json::{Value as Json, json};

use crate::Test;
use crate::lab::{Lab, Scene};

pub fn all() -> Vec<Test> {
    patches::all().into_iter().chain(paths::all()).collect()
}

/// Creates a Deployment without pods, which has each sort of list and map.
fn create_deployment(lab: &Lab, scene: &Scene, name: &str) -> Result<Json> {
    let container = |name: &str, port: u16| {
        json!({
            "name": name, "image": format!("{name}:1"), "args": [format!("--{name}"), format!("--port={port}")],
            "env": [{ "name": "A", "value": format!("{name}-a") }, { "name": "B", "value": format!("{name}-b") }],
            "ports": [{ "containerPort": port, "protocol": "UDP" }, { "containerPort": port + 1, "protocol": "TCP" }],
        })
    };
    let pod = json!({
        "containers": [container("app", 53), container("side", 80), container("last", 90)],
        "nodeSelector": { "disk": "ssd", "kubernetes.io/os": "linux" },
        "tolerations": [{ "key": "spot", "operator": "Exists" }, { "key": "gpu", "operator": "Exists" }],
        "topologySpreadConstraints": [
            { "topologyKey": "zone", "maxSkew": 1, "whenUnsatisfiable": "DoNotSchedule" },
            { "topologyKey": "rack", "maxSkew": 2, "whenUnsatisfiable": "ScheduleAnyway" },
        ],
    });
    let labels = json!({ "app.kubernetes.io/name": name });
    let deployment = json!({
        "metadata": {
            "name": name, "labels": { "tier": "web", "example.com/team": "shop" },
            "finalizers": ["example.com/first", "example.com/second"],
        },
        "spec": {
            "replicas": 0, "minReadySeconds": 5, "selector": { "matchLabels": labels },
            "template": { "metadata": { "labels": labels }, "spec": pod },
        },
    });
    lab.cluster()?.api.create(&deployments(scene), &deployment)
}

fn deployments(scene: &Scene) -> String {
    format!("/apis/apps/v1/namespaces/{}/deployments", scene.namespace)
}

/// A resource of a type that names a Deployment.
fn about_deployment(type_name: &str, name: &str, deployment: &str, arguments: &str) -> String {
    format!(
        "resource {type_name:?} {name:?} {{\napi_version = \"apps/v1\"\nkind = \"Deployment\"\n\
         metadata {{\nname = {deployment:?}\nnamespace = var.namespace\n}}\n{arguments}\n}}\n"
    )
}
