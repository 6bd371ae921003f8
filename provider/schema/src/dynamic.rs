//! Values without a schema, to and from JSON.

use serde_json::json;

use crate::{Json, JsonMap, Value};

impl Value {
    /// Typed as `jsondecode` would type it: objects and tuples.
    pub fn dynamic(json: &Json) -> Value {
        if json.is_null() { Value::Null } else { Value::Dynamic(type_of(json).to_string(), Box::new(untyped(json))) }
    }

    /// What is unknown becomes null.
    pub fn to_json(&self) -> Json {
        match self {
            Value::Null | Value::Unknown => Json::Null,
            Value::Bool(flag) => Json::Bool(*flag),
            Value::Int(number) => Json::from(*number),
            Value::Decimal(text) => text.parse().unwrap_or_default(),
            Value::String(text) => Json::from(text.as_str()),
            Value::List(items) => items.iter().map(Value::to_json).collect(),
            Value::Map(map) => map.iter().map(|(key, item)| (key, item.to_json())).collect(),
            Value::Dynamic(_, value) => value.to_json(),
        }
    }

    /// Reads the numbers that Terraform sends as text, going by a type in its JSON notation.
    pub fn read_numbers(&mut self, notation: &Json) {
        let inner = &notation[1];
        match (self, notation[0].as_str()) {
            (Value::List(items), Some("tuple")) => {
                items.iter_mut().enumerate().for_each(|(position, item)| item.read_numbers(&inner[position]))
            }
            (Value::List(items), _) => items.iter_mut().for_each(|item| item.read_numbers(inner)),
            (Value::Map(map), Some("object")) => map.iter_mut().for_each(|(key, item)| item.read_numbers(&inner[key])),
            (Value::Map(map), _) => map.values_mut().for_each(|item| item.read_numbers(inner)),
            (leaf, _) => {
                if let Some(number) = leaf.as_str().filter(|_| notation == "number").and_then(Value::parse_number) {
                    *leaf = number;
                }
            }
        }
    }
}

fn untyped(json: &Json) -> Value {
    match json {
        Json::Null => Value::Null,
        Json::Bool(flag) => Value::Bool(*flag),
        Json::Number(number) => Value::parse_number(&number.to_string()).unwrap_or_default(),
        Json::String(text) => text.as_str().into(),
        Json::Array(items) => Value::List(items.iter().map(untyped).collect()),
        Json::Object(map) => Value::object(map.iter().map(|(key, item)| (key.as_str(), untyped(item)))),
    }
}

fn type_of(json: &Json) -> Json {
    match json {
        Json::Null => "dynamic".into(),
        Json::Bool(_) => "bool".into(),
        Json::Number(_) => "number".into(),
        Json::String(_) => "string".into(),
        Json::Array(items) => json!(["tuple", items.iter().map(type_of).collect::<Vec<_>>()]),
        Json::Object(map) => {
            json!(["object", map.iter().map(|(key, item)| (key.clone(), type_of(item))).collect::<JsonMap>()])
        }
    }
}
