//! An API object as a Terraform value, with nothing left out.

use crate::{Block, Field, Json, JsonMap, Shape, Value};

pub fn flatten(block: &Block, object: &JsonMap) -> Value {
    Value::object(block.fields.iter().map(|field| (field.name, field.flatten(field.find(object).as_deref()))))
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
