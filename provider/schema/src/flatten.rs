//! An API object as a Terraform value, with nothing left out.

use crate::{Block, Field, Json, JsonMap, Scalar, Shape, Value};

pub fn flatten(block: &Block, object: &JsonMap) -> Value {
    Value::object(block.fields.iter().map(|field| (field.name, field.flatten(field.find(object).as_deref()))))
}

/// Puts a zero wherever `object` has null, as HashiCorp's old SDK does. Expressions written for its data sources
/// fail on null.
pub fn fill_zeros(block: &Block, object: &mut Value) {
    let Value::Map(attributes) = object else { return };
    for field in block.fields {
        match (field.shape, attributes.get_mut(field.name)) {
            (Shape::Nested(nested), Some(Value::List(items))) => {
                items.iter_mut().for_each(|item| fill_zeros(nested.block, item))
            }
            (shape, Some(value @ Value::Null)) => {
                *value = match shape {
                    Shape::Scalar(Scalar::Bool) => Value::Bool(false),
                    Shape::Scalar(Scalar::Integer | Scalar::Int64 | Scalar::Number) => Value::Int(0),
                    Shape::Scalar(_) => "".into(),
                    Shape::List(_) | Shape::Set(_) => Value::List(Vec::new()),
                    Shape::Map(_) => Value::object([]),
                    Shape::Nested(_) => Value::Null,
                }
            }
            _ => {}
        }
    }
}

impl Field {
    pub(crate) fn flatten(&self, json: Option<&Json>) -> Value {
        match (self.shape, json) {
            (Shape::Nested(_), None) => self.absent(),
            (Shape::Nested(nested), json) => {
                nested.wrap(nested.api_items(json).into_iter().map(|item| flatten(nested.block, item)).collect())
            }
            (Shape::Scalar(scalar), Some(json)) => scalar.flatten(json),
            (Shape::List(scalar), Some(Json::Array(items))) => {
                Value::List(items.iter().map(|item| scalar.flatten(item)).collect())
            }
            (Shape::Set(scalar), Some(Json::Array(items))) => {
                let members: std::collections::BTreeSet<_> = items.iter().map(|item| scalar.flatten(item)).collect();
                Value::List(members.into_iter().collect())
            }
            (Shape::Map(scalar), Some(Json::Object(map))) => {
                Value::object(map.iter().map(|(key, item)| (key.as_str(), scalar.flatten(item))))
            }
            _ => Value::Null,
        }
    }
}
