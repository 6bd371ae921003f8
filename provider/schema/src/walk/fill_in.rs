//! Joins two accounts of one object, as after an update that may have been made in part.

use crate::list::pairing::Likeness;
use crate::origins::Node;
use crate::{Block, Origins, Shape, Value, Wire};

/// Gives `state` what the API holds in `other` wherever it has nothing itself. What either had configured counts as
/// such.
pub fn fill_in(block: &Block, (state, origins): (&mut Value, &mut Origins), other: (&Value, &Origins)) {
    object(block, state, &mut origins.root, other.0, &other.1.root);
}

fn object(block: &Block, state: &mut Value, node: &mut Node, other: &Value, other_node: &Node) {
    let Value::Map(attributes) = state else { return };
    for field in block.fields.iter().filter(|field| field.wire != Wire::Local) {
        let mut marks = node.child(field.name).clone();
        let other_marks = other_node.child(field.name);
        match (field.shape, attributes.get_mut(field.name), other.get(field.name)) {
            (Shape::Nested(nested), Some(Value::List(items)), Value::List(others)) if !items.is_empty() => {
                for (position, pair) in nested.pair(items, others, Likeness::Exact).into_iter().enumerate() {
                    let Some(pair) = pair else { continue };
                    let mut own = nested.item_node(&marks, position).clone();
                    object(
                        nested.block,
                        &mut items[position],
                        &mut own,
                        &others[pair],
                        nested.item_node(other_marks, pair),
                    );
                    claim(&mut own, nested.item_node(other_marks, pair));
                    if nested.nesting.is_repeated() {
                        marks.set_child(&position.to_string(), own);
                    } else {
                        marks = own;
                    }
                }
            }
            (Shape::Map(_), Some(Value::Map(map)), Value::Map(others)) => {
                for (key, value) in others {
                    map.entry(key.clone()).or_insert_with(|| value.clone());
                    let mut own = marks.take(key);
                    claim(&mut own, other_marks.child(key));
                    marks.set_child(key, own);
                }
            }
            (_, Some(value), other)
                if value.is_null_or_zero() && !marks.is_configured() && !other.is_null() && value != other =>
            {
                *value = other.clone();
                marks = other_marks.clone();
            }
            (Shape::Nested(_), ..) => {}
            (_, _, other) if !other.is_null() => claim(&mut marks, other_marks),
            _ => {}
        }
        node.set_child(field.name, marks);
    }
}

fn claim(own: &mut Node, other: &Node) {
    if other.is_configured() {
        own.origin = other.origin;
    }
}
