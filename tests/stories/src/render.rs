//! Writes a story's source as the arguments of a resource, in Terraform's JSON syntax.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use generated::kubernetes::Kind;
use keelson_schema::{Block, Field, Shape, Usage, Value, flatten};
use serde_json::{Map, Value as Json, json};

use crate::case::set;
use crate::{Case, Lifecycle, Round};

/// Longer than the ten seconds that a bundle gives a new custom resource to get a status.
const WAIT_TIMEOUT: &str = "25s";
/// For the waits that no argument turns off, so that one that never ends holds up its topic only this long.
const CREATE_TIMEOUT: &str = "60s";

/// A resource block without its name.
pub struct Rendered {
    pub type_name: String,
    pub arguments: Json,
    /// The id that imports the object, if this type adopts by import.
    pub import_id: Option<String>,
}

/// Renders one round of a case. A bundle's source file is written into `folder`.
pub fn render(case: &Case, round: &Round, folder: &Path) -> Result<Rendered> {
    let mut rendered = match case.lifecycle {
        Lifecycle::Typed => typed(case.built_in().context("the kind is not built in")?, round)?,
        Lifecycle::Custom => custom(&round.source),
        Lifecycle::Manifest => manifest(&round.source),
        Lifecycle::Bundle | Lifecycle::Hidden => bundle(case, round, folder)?,
        Lifecycle::Patch => patch(&round.source, &case.story.patched)?,
    };
    if has_create_timeout(case) {
        rendered.arguments["timeouts"] = json!({ "create": CREATE_TIMEOUT });
    }
    if round.step.waits {
        rendered.arguments["timeouts"] = json!({ "create": WAIT_TIMEOUT, "update": WAIT_TIMEOUT });
        if matches!(case.lifecycle, Lifecycle::Manifest | Lifecycle::Custom) {
            rendered.arguments["wait"] = match case.built_in() {
                Some(_) => json!({ "rollout": true }),
                None => json!({ "condition": [{ "type": "Ready", "status": "True" }] }),
            };
        }
    }
    Ok(rendered)
}

fn has_create_timeout(case: &Case) -> bool {
    match case.lifecycle {
        Lifecycle::Typed => match case.built_in().and_then(|kind| kind.schema.block.field("timeouts")) {
            Some(Field { shape: Shape::Nested(timeouts), .. }) => timeouts.block.field("create").is_some(),
            _ => false,
        },
        Lifecycle::Custom | Lifecycle::Manifest | Lifecycle::Bundle | Lifecycle::Hidden => true,
        Lifecycle::Patch => false,
    }
}

fn typed(kind: &Kind, round: &Round) -> Result<Rendered> {
    let mut arguments = typed_arguments(kind, &round.source)?;
    for field in kind.schema.block.fields {
        if field.name.starts_with("wait_") {
            arguments[field.name] = round.step.waits.into();
        }
    }
    Ok(Rendered { type_name: kind.names[0].to_owned(), arguments, import_id: Some(typed_id(&round.source)) })
}

/// Gives the arguments of a typed resource that say just what `object` says.
fn typed_arguments(kind: &Kind, object: &Json) -> Result<Json> {
    let block = kind.schema.block;
    let mut arguments = settable(block, &flatten(block, object.as_object().context("the object is no map")?));
    if let Some(plain) = object.get("stringData") {
        // The typed Secret has no stringData: its `data` is plain text.
        arguments["data"] = plain.clone();
    }
    Ok(arguments)
}

/// Keeps of a flattened value what is there and can be configured.
fn settable(block: &Block, value: &Value) -> Json {
    let mut arguments = Map::new();
    for field in block.fields {
        let own = value.get(field.name);
        if field.usage == Usage::Output || *own == field.absent() {
            continue;
        }
        let argument = match (field.shape, own) {
            (Shape::Nested(nested), Value::List(items)) => {
                items.iter().map(|item| settable(nested.block, item)).collect()
            }
            (Shape::Nested(nested), single) => settable(nested.block, single),
            (_, other) => other.to_json(),
        };
        arguments.insert(field.name.to_owned(), argument);
    }
    Json::Object(arguments)
}

/// Relies on `definitions.yaml`, where each field of a spec is one word, and `values` is the only free-form one.
fn custom(source: &Json) -> Rendered {
    let mut spec = source["spec"].clone();
    if let Some(values) = spec.get_mut("values") {
        *values = values.to_string().into();
    }
    Rendered {
        type_name: format!("kubernetes_stories_example_com_{}_v1", text(&source["kind"]).to_lowercase()),
        arguments: json!({ "metadata": source["metadata"], "spec": spec }),
        import_id: Some(typed_id(source)),
    }
}

fn manifest(source: &Json) -> Rendered {
    let metadata = &source["metadata"];
    let mut id = format!("apiVersion={},kind={}", text(&source["apiVersion"]), text(&source["kind"]));
    for key in ["namespace", "name"] {
        if let Some(value) = metadata[key].as_str() {
            id.push_str(&format!(",{key}={value}"));
        }
    }
    let arguments = json!({ "manifest": source });
    Rendered { type_name: "kubernetes_manifest".to_owned(), arguments, import_id: Some(id) }
}

fn bundle(case: &Case, round: &Round, folder: &Path) -> Result<Rendered> {
    let mut arguments = json!({
        "name": case.name,
        "namespace": case.name,
        "wait": round.step.waits,
        "adopt": case.story.exists,
        "delete_data": case.story.delete_data,
    });

    // JSON is YAML, except that YAML takes a bare U+2028 for the end of a line.
    let document = round.source.to_string().replace('\u{2028}', r"\u2028");
    if case.lifecycle == Lifecycle::Hidden {
        arguments["content"] = document.into();
    } else {
        let file = folder.join(format!("{}.yaml", case.name));
        fs::write(&file, document)?;
        arguments["paths"] = json!([file]);
    }
    Ok(Rendered { type_name: "kubernetes_bundle".to_owned(), arguments, import_id: None })
}

fn patch(source: &Json, pointers: &[String]) -> Result<Rendered> {
    let mut patch = json!({});
    for pointer in pointers {
        if let Some(value) = source.pointer(pointer) {
            set(&mut patch, pointer, value.clone())?;
        }
    }
    let metadata = &source["metadata"];
    let arguments = json!({
        "api_version": source["apiVersion"],
        "kind": source["kind"],
        "metadata": { "name": metadata["name"], "namespace": metadata["namespace"] },
        "patch": patch,
        // What a patch displaces in a Secret is not stored, so it cannot be restored.
        "on_destroy": if source["kind"] == "Secret" { "remove" } else { "restore" },
    });
    Ok(Rendered { type_name: "kubernetes_patch".to_owned(), arguments, import_id: None })
}

fn typed_id(source: &Json) -> String {
    let name = text(&source["metadata"]["name"]);
    match source["metadata"]["namespace"].as_str() {
        Some(namespace) => format!("{namespace}/{name}"),
        None => name.to_owned(),
    }
}

fn text(json: &Json) -> &str {
    json.as_str().unwrap_or_default()
}
