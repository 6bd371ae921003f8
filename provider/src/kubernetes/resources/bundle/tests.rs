//! The rules that need no cluster.

use std::collections::{BTreeMap, BTreeSet};

use keelson_schema::{Json, Value};
use serde_json::json;

use super::desired::Desired;
use super::display::mask::masked;
use super::display::outline::{Purpose, outline, to_text};
use super::display::summary::{respellings, summarised};
use super::history::History;
use super::placement::{Scopes, Wanted, defined, kind_of, place};
use super::source;
use crate::kubernetes::session::Session;

fn object(api_version: &str, kind: &str, name: &str, depends_on: &str) -> Json {
    let annotations = json!({ "config.kubernetes.io/depends-on": depends_on });
    json!({ "apiVersion": api_version, "kind": kind, "metadata": { "name": name, "annotations": annotations } })
}

fn definition(schema: Json) -> Json {
    let mut definition = object("apiextensions.k8s.io/v1", "CustomResourceDefinition", "shelves.a.io", "");
    let versions = json!([{ "name": "v1", "schema": { "openAPIV3Schema": schema } }]);
    definition["spec"] =
        json!({ "group": "a.io", "scope": "Cluster", "names": { "kind": "Shelf" }, "versions": versions });
    definition
}

fn placed(objects: &[Json]) -> Result<Vec<Wanted>, String> {
    let text: String = objects.iter().map(|object| format!("{object}\n")).collect();
    let documents: Vec<_> = source::parse(&text, "a.json", false).into_iter().map(Result::unwrap).collect();
    let mut scopes: Scopes = defined(&documents);
    scopes
        .extend(documents.iter().filter_map(|each| Some((kind_of(&each.reference), each.reference.built_in_scope()?))));
    place(documents, &scopes, "shop").map(|placed| placed.wanted).map_err(|errors| errors[0].detail.clone())
}

#[test]
fn objects_are_placed_and_ordered() {
    let mut all = placed(
        &[
            object("admissionregistration.k8s.io/v1", "ValidatingWebhookConfiguration", "a", ""),
            object("v1", "ConfigMap", "late", "apps/namespaces/shop/Deployment/a, /Secret/a"),
            object("a.io/v1", "Shelf", "a", ""),
            object("apps/v1", "Deployment", "a", ""),
            object("v1", "Secret", "a", ""),
            object("v1", "ServiceAccount", "a", ""),
            object("v1", "Namespace", "shop", ""),
        ]
        .into_iter()
        .chain([definition(json!({}))])
        .collect::<Vec<_>>(),
    )
    .unwrap();
    all.sort_by_key(|each| each.turn.wave);
    let wanted = [
        "CustomResourceDefinition.apiextensions.k8s.io//shelves.a.io",
        "Namespace//shop",
        "ServiceAccount/shop/a",
        "Secret/shop/a",
        "Deployment.apps/shop/a",
        "ConfigMap/shop/late",
        "Shelf.a.io//a",
        "ValidatingWebhookConfiguration.admissionregistration.k8s.io//a",
    ];
    assert_eq!(all.iter().map(|each| &each.key).collect::<Vec<_>>(), wanted);
    assert_eq!(all.iter().map(|each| each.turn.wave).collect::<BTreeSet<_>>().len(), wanted.len() - 1);
    assert_eq!(all[5].turn.awaits, ["Deployment.apps/shop/a", "Secret/shop/a"]);
}

#[test]
fn duplicates_circles_and_unknown_dependencies_are_named() {
    let map = |name, depends_on| object("v1", "ConfigMap", name, depends_on);
    let scaler = |version| object(version, "HorizontalPodAutoscaler", "a", "");
    let cases = [
        ([scaler("autoscaling/v1"), scaler("autoscaling/v2")], "a.json, line 1, and in a.json, line 2"),
        ([map("a", "/ConfigMap/b"), map("b", "/ConfigMap/a")], "in the circle"),
        ([map("a", "/ConfigMap/c"), map("b", "")], "is not in this bundle"),
        ([map("a", "b"), map("b", "")], "is neither"),
    ];
    for (objects, words) in cases {
        assert!(placed(&objects).unwrap_err().contains(words), "{words}");
    }
}

#[tokio::test]
async fn a_source_has_at_least_one_object_and_not_too_many() {
    let refusal = async |content: String| {
        let config = Value::object([("content", content.as_str().into())]);
        let read = Desired::read(&Session::default(), &config, &History::default(), false).await;
        read.err().unwrap().into_errors().remove(0).summary
    };
    assert!(refusal("{apiVersion: v1, kind: List, items: []}".to_owned()).await.contains("has no objects"));
    assert!(refusal(object("v1", "ConfigMap", "a", "").to_string().repeat(10_001)).await.contains("too many objects"));
}

fn pod(env: Json, tolerations: Json) -> Json {
    let spec = json!({ "containers": [{ "name": "web", "env": env }], "tolerations": tolerations });
    json!({ "apiVersion": "apps/v1", "kind": "Deployment", "spec": { "template": { "spec": spec } } })
}

#[test]
fn items_go_by_name_and_their_order_still_counts() {
    let variable = |name| json!({ "name": name, "value": "e\u{301}" });
    let shown = |env| outline(&pod(env, json!([{ "key": "a b", "values": ["x", 1] }])), Purpose::Reading);
    let container = json!({ "env[A]": "value: 'e\u{301}'", "env[B]": "value: 'e\u{301}'" });
    let wanted = json!({ "containers[web]": container, "tolerations": ["key: 'a b', values: [x, 1]"] });
    let sorted = shown(json!([variable("A"), variable("B")]));
    let reversed = shown(json!([variable("B"), variable("A")]));
    assert_eq!(sorted["spec"]["template"]["spec"], wanted);
    assert_ne!(sorted, reversed);
    assert!(to_text(&sorted).is_ascii());
    assert_eq!(to_text(&sorted).parse::<Json>().unwrap(), sorted);
}

#[test]
fn a_hidden_object_shows_which_field_changes_and_no_more() {
    let with = |value: &str| {
        pod(json!([{ "name": "A", "value": value }, { "name": "B", "value": "canary" }]), json!([{ "key": "canary" }]))
    };
    let first = with("canary-1");
    let second = with("canary-2");
    let created = masked(&first, &Json::Null, &Json::Null);
    assert_eq!(created, masked(&second, &Json::Null, &Json::Null));
    assert_eq!(masked(&first, &first, &created), created);

    let changed = masked(&second, &first, &created);
    let mut wanted = created.clone();
    wanted["spec"]["template"]["spec"]["containers[web]"]["env[A].value"] = "(hidden #2)".into();
    assert_eq!(changed, wanted);

    let mut widened = second.clone();
    widened["spec"]["template"]["spec"]["tolerations"][0]["effect"] = "canary".into();
    let repaired = masked(&second, &widened, &changed);
    assert_eq!(repaired["spec"]["template"]["spec"]["tolerations[0]"]["(removes)"], "(effect #1)");
    assert_eq!(masked(&second, &second, &repaired), repaired);
    assert!(!repaired.to_string().contains("canary"));
}

#[test]
fn a_schema_is_a_digest_that_survives_the_servers_spelling() {
    let sent = definition(json!({ "required": [], "properties": { "a": { "minimum": 0, "nullable": false } } }));
    let summary = summarised(&sent, &BTreeMap::new());
    let is_drift =
        |stored: Json| summarised(&definition(stored.clone()), &respellings(&sent, &definition(stored))) != summary;
    assert!(!summary.to_string().contains("minimum"));
    assert!(!is_drift(json!({ "properties": { "a": { "minimum": 0 } } })));
    assert!(is_drift(json!({ "properties": { "a": {} } })));
    assert!(is_drift(json!({ "properties": { "a": { "minimum": 0 }, "b": {} } })));
}
