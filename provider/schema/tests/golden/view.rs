//! Terraform's values as the stories spell them: each attribute under its dotted path.

use std::collections::BTreeMap;

use generated::kubernetes::RESOURCES;
use keelson_schema::{Block, Json, Resource, Shape, Usage, Value, conform, normalize};

const UNKNOWN: &str = "(unknown)";

/// The schema of a resource type.
pub fn resource(type_name: &str) -> Result<&'static Resource, String> {
    let kubernetes = RESOURCES.iter().map(|each| (each.names(), each.schema()));
    let gke = generated::google::TABLES.resources.iter().map(|each| (each.names, &each.schema));
    let found = kubernetes.chain(gke).find(|(names, _)| names.contains(&type_name));
    found.map(|(_, schema)| schema).ok_or_else(|| format!("there is no type {type_name}"))
}

/// A configuration as Terraform would send it, where the text `(unknown)` stands for an unknown value.
pub fn configuration(block: &Block, json: &Json) -> Value {
    fn mark_unknowns(value: &mut Value) {
        match value {
            Value::List(items) => {
                for item in items {
                    mark_unknowns(item);
                }
            }
            Value::Map(map) => {
                for item in map.values_mut() {
                    mark_unknowns(item);
                }
            }
            text if text.as_str() == Some(UNKNOWN) => *text = Value::Unknown,
            _ => {}
        }
    }
    let mut value = conform(block, json);
    mark_unknowns(&mut value);
    normalize(block, &mut value);
    value
}

/// The settable attributes that are not null. A single block has no index in its path.
pub fn attributes(block: &Block, state: &Value) -> BTreeMap<String, Json> {
    let mut all = BTreeMap::new();
    for field in block.fields.iter().filter(|field| field.usage != Usage::Output) {
        match (field.shape, state.get(field.name)) {
            (_, Value::Null) => {}
            (_, Value::Unknown) => {
                all.insert(field.name.to_owned(), UNKNOWN.into());
            }
            (Shape::Nested(nested), value) => {
                for (position, item) in nested.items(value).iter().enumerate() {
                    let index = if nested.nesting.is_repeated() { format!(".{position}") } else { String::new() };
                    let inner = attributes(nested.block, item).into_iter();
                    all.extend(inner.map(|(path, value)| (format!("{}{index}.{path}", field.name), value)));
                }
            }
            (_, value) => {
                all.insert(field.name.to_owned(), value.to_json());
            }
        }
    }
    all
}

/// Each attribute that Terraform would show as changed, with its old and new values.
pub fn changes(block: &Block, prior: &Value, planned: &Value) -> Json {
    let old = attributes(block, prior);
    let new = attributes(block, planned);
    let shown = |all: &BTreeMap<_, Json>, path| {
        all.get(path).filter(|value| *value != "" && value.as_object().is_none_or(|map| !map.is_empty())).cloned()
    };
    let each = old.keys().chain(new.keys()).map(|path| (path, [shown(&old, path), shown(&new, path)]));
    each.filter(|(_, [old, new])| old != new).map(|(path, both)| (path, both.to_vec())).collect()
}
