//! The configuration to generate for an object: what a person wrote, without what the server made of it.
//!
//! Terraform gives only the state for this, so a value is judged by its field and by what the server would have chosen.

use keelson_schema::{
    Block, Field, Json, JsonMap, Nested, Resource, Shape, Typing, Unset, Usage, Value, Wire, suggest,
};
use serde_json::json;

use crate::common::json::text;
use crate::kubernetes::object::SchemaCursor;

/// The configuration of a typed resource.
pub fn typed_configuration(schema: &Resource, mut state: Value) -> Value {
    drop_servers_values(schema.block, &mut state, schema.typing);
    let mut config = suggest(schema.block, &state);
    if schema.typing == Typing::Legacy {
        drop_hollow_blocks(schema.block, &mut config);
    }
    config
}

/// Takes the same values out of a manifest.
pub fn drop_from_manifest(cursor: SchemaCursor, json: &mut Json) {
    match json {
        Json::Array(items) => items.iter_mut().for_each(|item| drop_from_manifest(cursor.item(), item)),
        Json::Object(map) => {
            let scalars: JsonMap = map
                .iter()
                .filter(|(_, it)| !it.is_object() && !it.is_array())
                .map(|(key, it)| (key.clone(), it.clone()))
                .collect();
            map.retain(|key, value| {
                let Some(field) = cursor.key(key).field() else { return true };
                drop_from_manifest(cursor.key(key), value);
                let is_hollow = value.as_object().is_some_and(JsonMap::is_empty);
                let sibling = |key: &str| scalars.get(key).cloned().unwrap_or_default();
                // A plan is empty without a value only if it takes that value for the server's.
                !((is_hollow || is_servers(field, value, &sibling)) && cursor.key(key).is_incidental(value))
            });
        }
        _ => {}
    }
}

fn drop_servers_values(block: &Block, object: &mut Value, typing: Typing) {
    for field in block.fields.iter().filter(|field| field.unset != Unset::Absent) {
        // A strict plan keeps nothing but a computed scalar that is not configured.
        let can_stay = typing == Typing::Legacy || (field.is_computed() && field.shape.scalar().is_some());
        let sibling = |key: &str| block.field_at(key).map(|other| in_api_form(other, object)).unwrap_or_default();
        if can_stay && is_servers(field, &in_api_form(field, object), &sibling) {
            object.set_at(&[field.name], field.absent());
        }
    }
    each_nested(block, object, |_, nested, items| {
        items.iter_mut().for_each(|item| drop_servers_values(nested.block, item, typing));
    });
}

/// A scalar or a list of scalars as the API has it. A block is only there or not.
fn in_api_form(field: &Field, object: &Value) -> Json {
    match (field.shape, object.get(field.name)) {
        (Shape::Scalar(scalar), value) => scalar.expand(value).unwrap_or_default(),
        (Shape::Nested(nested), value) => Json::from((!nested.items(value).is_empty()).then(JsonMap::new)),
        (_, value) => value.to_json(),
    }
}

/// Whether the server or a controller chose `value`, or would choose the same.
fn is_servers(field: &Field, value: &Json, sibling: &dyn Fn(&str) -> Json) -> bool {
    let Wire::Key(key) = field.wire else { return false };
    match (field.unset, key) {
        (Unset::Assigned, "name" | "replicas" | "storageClassName" | "claimRef") => false,
        (Unset::Assigned, "clusterIP") => value != "None",
        (Unset::Assigned, "ipFamilyPolicy") => value == "SingleStack",
        (Unset::Assigned, "volumeName") => text(value).starts_with("pvc-"),
        (Unset::Assigned, _) | (Unset::Shared, "finalizers" | "ownerReferences" | "caBundle") => true,
        (Unset::Computed, "rules") => !sibling("aggregationRule").is_null(),
        (Unset::Computed, "selector") => field.shape.scalar().is_none() && sibling("manualSelector") != true,
        (Unset::Computed, _) => derived_default(key, sibling).is_some_and(|default| default == *value),
        _ => false,
    }
}

/// What the server gives a field that is not set, by Kubernetes' API reference.
fn derived_default(key: &str, sibling: &dyn Fn(&str) -> Json) -> Option<Json> {
    Some(match key {
        "imagePullPolicy" => pull_policy(text(&sibling("image"))).into(),
        "pullPolicy" => pull_policy(text(&sibling("reference"))).into(),
        "targetPort" => sibling("port"),
        "externalTrafficPolicy" | "internalTrafficPolicy" => "Cluster".into(),
        "apiGroup" if sibling("kind") == "ServiceAccount" => "".into(),
        "apiGroup" => "rbac.authorization.k8s.io".into(),
        "revisionHistoryLimit" => 10.into(),
        "backoffLimit" if sibling("backoffLimitPerIndex").is_null() => 6.into(),
        "podReplacementPolicy" => "TerminatingOrFailed".into(),
        "maxUnavailable" | "count" => 1.into(),
        "listKind" => format!("{}List", text(&sibling("kind"))).into(),
        "singular" => text(&sibling("kind")).to_lowercase().into(),
        "volumeLifecycleModes" => json!(["Persistent"]),
        _ => return None,
    })
}

fn pull_policy(image: &str) -> &'static str {
    let (name, digest) = image.split_once('@').unwrap_or((image, ""));
    match name.rsplit('/').next().and_then(|last| last.split_once(':')) {
        Some((_, "latest")) => "Always",
        None if digest.is_empty() => "Always",
        _ => "IfNotPresent",
    }
}

/// Takes out each block that the server has whether it is written or not, and that has nothing left in it.
fn drop_hollow_blocks(block: &Block, object: &mut Value) {
    each_nested(block, object, |field, nested, items| {
        items.iter_mut().for_each(|item| drop_hollow_blocks(nested.block, item));
        if field.unset != Unset::Absent && field.usage != Usage::Required && !nested.nesting.is_repeated() {
            items.retain(|item| nested.block.fields.iter().any(|inner| *item.get(inner.name) != inner.absent()));
        }
    });
}

fn each_nested(block: &Block, object: &mut Value, visit: impl Fn(&Field, Nested, &mut Vec<Value>)) {
    let Value::Map(attributes) = object else { return };
    for field in block.fields {
        match (field.shape, attributes.get_mut(field.name)) {
            (Shape::Nested(nested), Some(Value::List(items))) => visit(field, nested, items),
            (Shape::Nested(nested), Some(single @ Value::Map(_))) => {
                let mut items = vec![std::mem::take(single)];
                visit(field, nested, &mut items);
                *single = nested.wrap(items);
            }
            _ => {}
        }
    }
}

/// The cases are those of "Default image pull policy" in Kubernetes' page on images.
#[test]
fn the_pull_policy_follows_the_tag() {
    let images = ["web", "web:latest", "host:5000/web", "web:1", "web@sha256:00", "host:5000/web:1"];
    assert_eq!(images.map(|image| pull_policy(image) == "Always"), [true, true, true, false, false, false]);
}
