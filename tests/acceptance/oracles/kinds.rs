//! The kinds that the property test plays with, and random edits to their objects.

use fastrand::Rng;
use keelson_schema::{put_at, take_at};
use serde_json::{Value as Json, json};

pub struct Kind {
    pub type_name: &'static str,
    /// Its collection's path, with `{}` for the namespace.
    pub collection: &'static str,
    pub least: Json,
    knobs: Vec<Knob>,
}

/// A place in an object. Its values are made from a word and a number that nothing else has.
struct Knob {
    pointer: String,
    is_list: bool,
    make: fn(String, u16) -> Json,
}

pub fn all() -> Vec<Kind> {
    let value = |pointer: &str, make| Knob { pointer: pointer.to_owned(), is_list: false, make };
    let list = |pointer: &str, make| Knob { is_list: true, ..value(pointer, make) };
    let text = |pointer: &str| value(pointer, |word, _| word.into());
    let kind = |type_name, collection, least, knobs| {
        let mut kind = Kind { type_name, collection, least, knobs };
        kind.knobs.extend([text("/metadata/labels/tier"), text("/metadata/annotations/note")]);
        kind
    };
    let pod = |rest: &str| format!("/spec/template/spec/{rest}");
    let container = |rest: &str| pod(&format!("containers/0/{rest}"));
    let (labels, rbac) = (json!({ "app": "app" }), "rbac.authorization.k8s.io/v1");
    let template =
        json!({ "metadata": { "labels": labels }, "spec": { "containers": [{ "name": "app", "image": "app" }] } });
    vec![
        kind(
            "kubernetes_deployment_v1",
            "/apis/apps/v1/namespaces/{}/deployments",
            json!({
                "apiVersion": "apps/v1", "kind": "Deployment",
                "spec": { "replicas": 0, "selector": { "matchLabels": labels }, "template": template },
            }),
            vec![
                value("/spec/minReadySeconds", |_, number| (number % 500 + 1).into()),
                value(&pod("hostNetwork"), |_, _| true.into()),
                text(&pod("nodeSelector/zone")),
                list(&pod("tolerations"), |word, _| json!({ "key": word, "operator": "Exists" })),
                value(&container("securityContext/readOnlyRootFilesystem"), |_, _| true.into()),
                text(&container("workingDir")),
                list(&container("args"), |word, _| word.into()),
                list(&container("env"), |word, number| json!({ "name": word, "value": format!("v{number}") })),
                list(&container("ports"), |word, number| json!({ "name": word, "containerPort": number })),
            ],
        ),
        kind(
            "kubernetes_role_v1",
            "/apis/rbac.authorization.k8s.io/v1/namespaces/{}/roles",
            json!({ "apiVersion": rbac, "kind": "Role", "rules": [rule("pods".to_owned(), 0)] }),
            vec![list("/rules", rule), list("/rules/0/resourceNames", |word, _| word.into())],
        ),
        kind(
            "kubernetes_role_binding_v1",
            "/apis/rbac.authorization.k8s.io/v1/namespaces/{}/rolebindings",
            json!({
                "apiVersion": rbac, "kind": "RoleBinding", "subjects": [account("first".to_owned(), 0)],
                "roleRef": { "apiGroup": "rbac.authorization.k8s.io", "kind": "Role", "name": "reader" },
            }),
            vec![list("/subjects", account)],
        ),
        kind(
            "kubernetes_network_policy_v1",
            "/apis/networking.k8s.io/v1/namespaces/{}/networkpolicies",
            json!({ "apiVersion": "networking.k8s.io/v1", "kind": "NetworkPolicy", "spec": { "podSelector": {}, "policyTypes": ["Ingress"] } }),
            vec![
                text("/spec/podSelector/matchLabels/app"),
                list(
                    "/spec/ingress",
                    |word, _| json!({ "from": [{ "podSelector": { "matchLabels": { "peer": word } } }] }),
                ),
            ],
        ),
        kind(
            "kubernetes_service_v1",
            "/api/v1/namespaces/{}/services",
            json!({ "apiVersion": "v1", "kind": "Service", "spec": { "ports": [{ "name": "http", "port": 80 }] } }),
            vec![
                text("/spec/selector/app"),
                list("/spec/ports", |word, number| json!({ "name": word, "port": number })),
            ],
        ),
        kind(
            "kubernetes_config_map_v1",
            "/api/v1/namespaces/{}/configmaps",
            json!({ "apiVersion": "v1", "kind": "ConfigMap" }),
            vec![text("/data/a"), text("/data/b")],
        ),
    ]
}

fn rule(word: String, _: u16) -> Json {
    json!({ "apiGroups": [""], "resources": [word], "verbs": ["get"] })
}

fn account(word: String, _: u16) -> Json {
    json!({ "kind": "ServiceAccount", "name": word, "namespace": "default" })
}

pub struct Dice {
    pub random: Rng,
    /// The last number that was used.
    pub serial: u16,
}

impl Kind {
    /// Sets, adds or removes one value or item of `object`, at a place of which `is_free` approves.
    pub fn edit(&self, object: &mut Json, dice: &mut Dice, is_free: impl Fn(&Json, &str) -> bool) {
        let Knob { pointer, is_list, make } = &self.knobs[dice.random.usize(..self.knobs.len())];
        if !is_free(object, pointer) {
            return;
        }
        dice.serial += 1;
        let (fresh, removes) = (make(format!("w{}", dice.serial), dice.serial), dice.random.u8(..3) == 0);
        let fewest = usize::from(self.least.pointer(pointer).is_some());
        match object.pointer_mut(pointer) {
            Some(Json::Array(items)) if removes && items.len() > 1 => {
                drop(items.remove(dice.random.usize(..items.len())))
            }
            Some(_) if removes && fewest == 0 => {
                take_at(object, pointer);
                fill(object, &self.least);
            }
            Some(Json::Array(items)) => items.insert(dice.random.usize(..=items.len()), fresh),
            _ => put_at(object, pointer, if *is_list { json!([fresh]) } else { fresh }),
        }
    }
}

/// Puts back the empty objects that a kind requires.
fn fill(object: &mut Json, least: &Json) {
    for (key, part) in least.as_object().into_iter().flatten().filter(|(_, part)| part.is_object()) {
        if object[key].is_null() {
            object[key] = json!({});
        }
        fill(&mut object[key], part);
    }
}
