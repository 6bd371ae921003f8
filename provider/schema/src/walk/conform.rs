//! Brings values from Terraform into the one form that the walkers compare.

use crate::{Block, Json, Scalar, Shape, Value};

/// Reads stored state of any earlier schema version: attributes that it lacks are absent, those
/// that we lack are dropped, and scalars take today's type.
pub fn conform(block: &Block, stored: &Json) -> Value {
    Value::object(block.fields.iter().map(|field| {
        let mut names = [field.name].into_iter().chain(block.free_former_names(field));
        (field.name, conform_field(field.shape, names.find_map(|name| stored.get(name)).unwrap_or(&Json::Null)))
    }))
}

pub(crate) fn conform_field(shape: Shape, stored: &Json) -> Value {
    let list = |scalar, items: &[Json]| items.iter().map(|item| conform_scalar(scalar, item)).collect::<Vec<_>>();
    match (shape, stored) {
        (Shape::Nested(nested), Json::Array(items)) => {
            nested.wrap(items.iter().map(|item| conform(nested.block, item)).collect())
        }
        (Shape::Nested(nested), Json::Object(_)) => nested.wrap(vec![conform(nested.block, stored)]),
        (Shape::Nested(nested), _) if !nested.is_attribute => nested.wrap(Vec::new()),
        (Shape::Scalar(Scalar::Dynamic), _) => Value::stored_dynamic(stored),
        (Shape::Scalar(scalar), _) => conform_scalar(scalar, stored),
        (Shape::List(scalar) | Shape::Set(scalar), Json::Array(items)) => Value::List(list(scalar, items)),
        (Shape::Map(scalar), Json::Object(map)) => {
            Value::object(map.iter().map(|(key, item)| (key.as_str(), conform_scalar(scalar, item))))
        }
        // Version 0 of the workloads held resource limits as a block, with "" for those not set.
        (Shape::Map(_), Json::Array(items)) => {
            let entries = items.iter().filter_map(Json::as_object).flatten();
            let set = entries.filter(|(_, item)| **item != "").map(|(key, item)| (key, item.clone()));
            conform_field(shape, &set.collect())
        }
        _ => Value::Null,
    }
}

fn conform_scalar(scalar: Scalar, stored: &Json) -> Value {
    let text = match stored {
        Json::String(text) => text.clone(),
        Json::Bool(_) | Json::Number(_) => stored.to_string(),
        Json::Null | Json::Array(_) | Json::Object(_) => return Value::Null,
    };
    match scalar {
        Scalar::Bool => text.parse().map_or(Value::Null, Value::Bool),
        Scalar::Integer | Scalar::Int64 | Scalar::Number => Value::parse_number(&text).unwrap_or_default(),
        _ => Value::String(text),
    }
}

/// Sorts sets, and reads the numbers that Terraform sends as text.
pub fn normalize(block: &Block, value: &mut Value) {
    let Value::Map(attributes) = value else { return };
    for field in block.fields {
        let Some(value) = attributes.get_mut(field.name) else { continue };
        let normalize_item = |item: &mut Value| match field.shape {
            Shape::Nested(nested) => normalize(nested.block, item),
            shape if shape.scalar().is_some_and(Scalar::is_string) => {}
            _ => {
                if let Some(number) = item.as_str().and_then(Value::parse_number) {
                    *item = number;
                }
            }
        };
        match (field.shape, &mut *value) {
            (Shape::Map(_), Value::Map(map)) => {
                for item in map.values_mut() {
                    normalize_item(item);
                }
            }
            (_, Value::List(items)) => {
                for item in items {
                    normalize_item(item);
                }
            }
            (_, single) => normalize_item(single),
        }

        match (field.shape, value) {
            (Shape::Set(_), Value::List(items)) => items.sort(),
            (Shape::Nested(nested), value @ Value::List(_)) => {
                if let Value::List(items) = std::mem::take(value) {
                    *value = nested.wrap(items);
                }
            }
            _ => {}
        }
    }
}
