//! `kubernetes_patch` beside `kubectl patch`.

use anyhow::{Result, ensure};
use fastrand::Rng;
use keelson_schema::put_at;
use serde_json::{Value as Json, json};

use super::{about_deployment, create_deployment, deployments};
use crate::lab::{Lab, setting};
use crate::{Test, tests};

const PATCHES: usize = 30;

pub fn all() -> Vec<Test> {
    tests![a_patch_does_what_kubectl_does_and_is_undone]
}

fn a_patch_does_what_kubectl_does_and_is_undone(lab: &Lab) -> Result<()> {
    let (scene, api) = (lab.scene("kubectl-patches")?, &lab.cluster()?.api);
    let mut random = Rng::with_seed(setting("KEELSON_SEED", 1)?);
    let mut configuration = String::new();
    let mut cases = Vec::new();
    for name in (0..PATCHES).map(|number| format!("d{number}")) {
        let before = create_deployment(lab, &scene, &name)?;
        let patch = patch(&mut random).to_string();
        let arguments = ["-n", scene.namespace, "patch", "deploy", &name, "--dry-run=server", "-o=json", "-p", &patch];
        let theirs: Json = serde_json::from_str(&scene.kubectl(&arguments)?)?;
        configuration += &about_deployment("kubernetes_patch", &name, &name, &format!("patch = {patch}"));
        cases.push((format!("{}/{name}", deployments(&scene)), patch, before, theirs));
    }

    scene.converge(&configuration)?;
    for (path, patch, _, theirs) in &cases {
        let [ours, theirs] = [&api.get(path)?, theirs].map(|object| in_any_order(&content(object), ""));
        ensure!(ours == theirs, "{patch} gives\n{ours}\nand with kubectl\n{theirs}");
    }
    scene.destroy()?;
    for (path, patch, before, _) in &cases {
        let [after, before] = [&api.get(path)?, before].map(content);
        ensure!(after == before, "{patch} is undone to\n{after}\nand not to\n{before}");
    }
    Ok(())
}

fn content(object: &Json) -> Json {
    let metadata = &object["metadata"];
    json!({ "labels": metadata["labels"], "finalizers": metadata["finalizers"], "spec": object["spec"] })
}

/// Sorts the lists that are merged. kubectl puts a new item first, and we put it last.
fn in_any_order(value: &Json, key: &str) -> Json {
    match value {
        Json::Object(map) => map.iter().map(|(key, inner)| (key.clone(), in_any_order(inner, key))).collect(),
        Json::Array(items) if !["args", "tolerations"].contains(&key) => {
            let mut items: Vec<_> = items.iter().map(|item| in_any_order(item, "")).collect();
            items.sort_by_key(Json::to_string);
            items.into()
        }
        _ => value.clone(),
    }
}

fn patch(random: &mut Rng) -> Json {
    let finalizers = ["/metadata/finalizers", "/metadata/$deleteFromPrimitiveList~1finalizers"][random.usize(..2)];
    let constraints = json!([
        [{ "topologyKey": "zone", "whenUnsatisfiable": "ScheduleAnyway" }],
        [{ "topologyKey": "rack", "maxSkew": 3 }],
        [{ "topologyKey": "zone", "$patch": "delete" }],
        [{ "topologyKey": "host", "maxSkew": 1, "whenUnsatisfiable": "DoNotSchedule" }],
    ]);
    let containers = json!([
        [container(random)],
        [container(random), { "name": "side", "$patch": "delete" }],
        [container(random), { "name": "new", "image": "new:1" }],
    ]);
    let choices = [
        ("/metadata/labels", json!([{}, { "tier": null }, { "tier": "db", "a.b/c": "d" }])),
        (finalizers, json!([["example.com/first"], ["example.com/second", "example.com/third"]])),
        ("/spec/minReadySeconds", json!([null, 0, 7])),
        (
            "/spec/strategy",
            json!([{ "$patch": "replace", "type": "Recreate" }, { "rollingUpdate": { "maxSurge": 2 } }]),
        ),
        ("/spec/template/spec/nodeSelector", json!([null, {}, { "disk": null }, { "$patch": "replace", "a": "b" }])),
        ("/spec/template/spec/tolerations", json!([null, [], [{ "key": "gpu", "operator": "Exists" }]])),
        ("/spec/template/spec/topologySpreadConstraints", constraints),
        ("/spec/template/spec/containers", containers),
    ];
    with_some_of(random, json!({ "spec": { "revisionHistoryLimit": 3 } }), &choices)
}

fn container(random: &mut Rng) -> Json {
    let variables = json!([
        [],
        [{ "name": "B", "value": "other" }, { "name": "C", "value": "new" }],
        [{ "name": "A", "$patch": "delete" }],
        [{ "name": "A", "value": null, "valueFrom": { "configMapKeyRef": { "name": "settings", "key": "a" } } }],
        [{ "$patch": "replace" }, { "name": "Z", "value": "only" }],
    ]);
    let ports = json!([
        [{ "containerPort": 53, "name": "dns" }],
        [{ "containerPort": 53, "$patch": "delete" }],
        [{ "containerPort": 54, "protocol": "TCP", "hostPort": 54 }],
        [{ "containerPort": 8080 }],
    ]);
    let choices =
        [("/image", json!(["app:2"])), ("/args", json!([null, ["-v"]])), ("/env", variables), ("/ports", ports)];
    with_some_of(random, json!({ "name": "app" }), &choices)
}

/// Puts one of its values at about every second pointer.
fn with_some_of(random: &mut Rng, mut object: Json, choices: &[(&str, Json)]) -> Json {
    for (pointer, values) in choices {
        if let Some(value) = values.as_array().and_then(|all| random.choice(all)).filter(|_| random.bool()) {
            put_at(&mut object, pointer, value.clone());
        }
    }
    object
}
