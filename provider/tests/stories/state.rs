//! Stands in for an apply: gives the state that it would leave if the server stored the source as it is.
//!
//! Private state is written in version 1 of its format, which every later release must read.

use anyhow::{Context, Result};
use keelson_plugin::Instance;
use keelson_schema::{Block, Shape, Value};
use serde_json::{Map, Value as Json, json};
use stories::{Case, Lifecycle};

const UID: &str = "00000000-0000-4000-8000-000000000001";

pub fn after_apply(case: &Case, source: &Json, config: &Value, planned: Value) -> Result<Instance> {
    let mut instance = Instance { state: planned, ..Instance::default() };
    forget_unknowns(&mut instance.state);

    match case.lifecycle {
        Lifecycle::Typed | Lifecycle::Custom => {
            let name = source["metadata"]["name"].as_str().context("the object has no name")?;
            let id = match source["metadata"]["namespace"].as_str() {
                Some(namespace) => format!("{namespace}/{name}"),
                None => name.to_owned(),
            };
            instance.state.set_at(&["id"], Value::String(id));
            instance.state.set_at(&["metadata", "uid"], UID.into());
            let kind = case.built_in().context("a custom resource needs a cluster")?;
            let record = json!({ "applied": true, "root": configured(kind.schema.block, config) });
            instance.private = json!({ "keelson": { "version": 1, "record": record } }).to_string().into_bytes();
        }
        Lifecycle::Manifest => {
            let mut live = source.clone();
            live["metadata"]["uid"] = UID.into();
            instance.state.set_at(&["object"], Value::dynamic(&live));
        }
        Lifecycle::Bundle => instance.private = bundle_private(&instance.state, source)?,
        // No later step of theirs is planned without a cluster.
        Lifecycle::Hidden | Lifecycle::Patch => {}
    }
    Ok(instance)
}

/// Gives the record that says which attributes `config` sets. The items of a repeated block go by position.
fn configured(block: &Block, config: &Value) -> Json {
    let mut children = Map::new();
    for field in block.fields {
        let value = config.get(field.name);
        if *value == field.absent() {
            continue;
        }
        let node = match field.shape {
            Shape::Nested(nested) if nested.nesting.is_repeated() => {
                let mut items = Map::new();
                for (position, item) in value.as_list().iter().enumerate() {
                    items.insert(position.to_string(), configured(nested.block, item));
                }
                json!({ "by": "config", "in": items })
            }
            Shape::Nested(nested) => configured(nested.block, value.as_list().first().unwrap_or(value)),
            _ => json!({ "by": "config" }),
        };
        children.insert(field.name.to_owned(), node);
    }
    json!({ "by": "config", "in": children })
}

/// Gives the private state of a bundle whose one object is `source`.
fn bundle_private(state: &Value, source: &Json) -> Result<Vec<u8>> {
    let objects = state.get("objects").as_map().context("the plan does not know the bundle's objects")?;
    let key = objects.keys().next().context("the plan has no object")?;
    let member =
        json!({ "api_version": source["apiVersion"], "uid": UID, "token": "t", "wave": [3, 0], "body": source });
    let private = json!({ "keelson": { "version": 1, "bundle": { "token": "t", "members": { key: member } } } });
    Ok(private.to_string().into_bytes())
}

/// Makes null what the server would have filled in.
fn forget_unknowns(value: &mut Value) {
    match value {
        Value::Unknown => *value = Value::Null,
        Value::List(items) => {
            for item in items {
                forget_unknowns(item);
            }
        }
        Value::Map(entries) => {
            for entry in entries.values_mut() {
                forget_unknowns(entry);
            }
        }
        _ => {}
    }
}
