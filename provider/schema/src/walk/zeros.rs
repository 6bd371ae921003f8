//! Zeros that stand for no value, and are never sent. HashiCorp's old SDK has one in the state for whatever is not
//! set, and expressions written for it fail on null.

use crate::value::NULL;
use crate::{Block, Field, Nesting, Scalar, Shape, Usage, Value, Wire, Zero, flatten};

/// Puts a zero wherever `object` has null. For what is only read.
pub fn fill_zeros(block: &Block, object: &mut Value) {
    each_attribute(block, object, |field, value| field.fill(value, &|_| true));
}

/// Puts a zero wherever `state` has null for what `planned` left unknown, unless a configured zero would mean more.
pub fn fill_unknown_zeros(block: &Block, planned: &Value, state: &mut Value) {
    fill_unknown(block, planned, state, |outer, inner| outer.usage == Usage::Output || inner.zero != Zero::Kept);
}

/// Does what [`fill_unknown_zeros`] does for what only the server sets, where no plan depends on it.
pub fn fill_unknown_outputs(block: &Block, planned: &Value, state: &mut Value) {
    fill_unknown(block, planned, state, |_, inner| inner.usage == Usage::Output && inner.wire != Wire::Local);
}

/// Fills in zeros where `planned` is unknown. `is_wanted` is given the field that was unknown, and the one in it that
/// is null.
fn fill_unknown(block: &Block, planned: &Value, state: &mut Value, is_wanted: fn(&Field, &Field) -> bool) {
    each_attribute(block, state, |field, value| match (planned.get(field.name), field.shape, value) {
        (Value::Unknown, _, value) => field.fill(value, &|inner| is_wanted(field, inner)),
        // The members of a set have no positions to go by.
        (Value::List(planned), Shape::Nested(nested), Value::List(items)) if nested.nesting != Nesting::Set => {
            for (planned, item) in planned.iter().zip(items) {
                fill_unknown(nested.block, planned, item, is_wanted);
            }
        }
        _ => {}
    });
}

/// Puts a zero wherever `now` has null and `prior` has a zero. HashiCorp's provider has zeros in its outputs where ours
/// have null, and users' outputs must not change when they switch.
pub(crate) fn keep_zeros(now: Value, prior: &Value) -> Value {
    match (now, prior) {
        (Value::Null, prior) if prior.is_zero() => prior.clone(),
        (Value::List(items), Value::List(old)) => {
            let old = old.iter().chain(std::iter::repeat(&NULL));
            Value::List(items.into_iter().zip(old).map(|(item, old)| keep_zeros(item, old)).collect())
        }
        (Value::Map(mut map), _) => {
            for (key, item) in &mut map {
                *item = keep_zeros(std::mem::take(item), prior.get(key));
            }
            Value::Map(map)
        }
        (now, _) => now,
    }
}

fn each_attribute(block: &Block, object: &mut Value, visit: impl Fn(&Field, &mut Value)) {
    let Value::Map(attributes) = object else { return };
    for field in block.fields {
        if let Some(value) = attributes.get_mut(field.name) {
            visit(field, value);
        }
    }
}

impl Field {
    /// Tells whether the field is planned as `""` when it is not set. A plan does not show that, as it would a `false`
    /// or a `0`.
    pub(crate) fn reads_as_empty_text(&self) -> bool {
        matches!(self.shape, Shape::Scalar(Scalar::String | Scalar::IntOrString))
            && self.zero != Zero::Kept
            && self.wire != Wire::Local
    }

    pub(crate) fn fill(&self, value: &mut Value, is_wanted: &impl Fn(&Field) -> bool) {
        match (self.shape, value) {
            (Shape::Nested(nested), Value::List(items)) => {
                if items.is_empty() && self.stand_in {
                    items.push(flatten(nested.block, &Default::default()));
                }
                for item in items {
                    each_attribute(nested.block, item, |field, value| field.fill(value, is_wanted));
                }
            }
            (shape, value @ Value::Null) if is_wanted(self) => {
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
