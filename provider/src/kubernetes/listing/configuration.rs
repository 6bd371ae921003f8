//! The configuration to generate for an object: what a person wrote, without what the server made of it.
//!
//! Terraform gives only the state for this, so a value is judged by its field, by what the server would have chosen, and
//! by what the import has noted as [`Requested`].

use keelson_schema::{Block, Field, Json, JsonMap, Nested, Resource, Shape, Typing, Unset, Usage, Value, suggest};

use crate::kubernetes::kinds::server_values::{Requested, is_servers_choice};
use crate::kubernetes::object::SchemaCursor;

/// The configuration of a typed resource.
pub fn typed_configuration(schema: &Resource, mut state: Value, requested: &Requested) -> Value {
    drop_servers_values(schema.block, &mut state, schema.typing, requested);
    let mut config = suggest(schema.block, &state);
    if schema.typing == Typing::Legacy {
        drop_empty_blocks(schema.block, &mut config);
    }
    config
}

/// Takes the values that the server chose out of a manifest.
pub fn drop_from_manifest(cursor: SchemaCursor, json: &mut Json, requested: &Requested) {
    match json {
        Json::Array(items) => {
            for item in items {
                drop_from_manifest(cursor.item(), item, requested);
            }
        }
        Json::Object(map) => {
            let scalars: JsonMap = map
                .iter()
                .filter(|(_, it)| !it.is_object() && !it.is_array())
                .map(|(key, it)| (key.clone(), it.clone()))
                .collect();
            map.retain(|key, value| {
                let Some(field) = cursor.key(key).field().filter(|field| !requested.has(field, value)) else {
                    return true;
                };
                drop_from_manifest(cursor.key(key), value, requested);
                let is_empty = value.as_object().is_some_and(JsonMap::is_empty);
                let sibling = |key: &str| scalars.get(key).cloned().unwrap_or_default();
                // A plan is empty without a value only if it takes that value for the server's.
                !((is_empty || is_servers_choice(field, value, &sibling)) && cursor.key(key).is_incidental(value))
            });
        }
        _ => {}
    }
}

fn drop_servers_values(block: &Block, object: &mut Value, typing: Typing, requested: &Requested) {
    for field in block.fields.iter().filter(|field| field.unset != Unset::Absent) {
        // A strict plan keeps nothing but a computed scalar that is not configured.
        let can_stay = typing == Typing::Legacy || (field.is_computed() && field.shape.scalar().is_some());
        let sibling = |key: &str| block.field_at(key).map(|other| in_api_form(other, object)).unwrap_or_default();
        let value = in_api_form(field, object);
        if can_stay && is_servers_choice(field, &value, &sibling) && !requested.has(field, &value) {
            object.set_at(&[field.name], field.absent());
        }
    }

    each_nested(block, object, |_, nested, items| {
        for item in items {
            drop_servers_values(nested.block, item, typing, requested);
        }
    });
}

/// A scalar or a list of scalars as the API has it. A block is only there or not.
fn in_api_form(field: &Field, object: &Value) -> Json {
    match (field.shape, object.get(field.name)) {
        (Shape::Scalar(scalar), value) => scalar.expand(value).unwrap_or_default(),
        (Shape::Nested(nested), value) if nested.items(value).is_empty() => Json::Null,
        (Shape::Nested(_), _) => Json::Object(JsonMap::new()),
        (_, value) => value.to_json(),
    }
}

/// Takes out each block that the server has whether it is written or not, and that has nothing left in it.
fn drop_empty_blocks(block: &Block, object: &mut Value) {
    each_nested(block, object, |field, nested, items| {
        for item in items.iter_mut() {
            drop_empty_blocks(nested.block, item);
        }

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
