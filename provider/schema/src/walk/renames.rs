//! Follows attributes to their new names.
//!
//! A custom resource's repeated block is named with its singular while that is free. A CRD that gains `source` beside `sources` takes the
//! name away, and the state and the configuration would then say `source` and mean the other field.

use std::collections::BTreeSet;

use super::conform::conform_field;
use crate::origins::{Node, UNMARKED};
use crate::{Block, Field, Json, Origins, Shape, Value};

impl Block {
    /// Lists the former names of `field` that no other field has taken.
    pub(crate) fn free_former_names(&self, field: &Field) -> impl Iterator<Item = &'static str> {
        field.former_names.iter().copied().filter(|name| self.field(name).is_none())
    }
}

impl Origins {
    /// Moves the marks of each renamed attribute, as [`conform`](crate::conform) moves its value.
    pub fn follow_former_names(&mut self, block: &Block) {
        self.root.follow_former_names(block);
    }
}

impl Node {
    fn follow_former_names(&mut self, block: &Block) {
        for field in block.fields {
            for former in block.free_former_names(field) {
                self.rename(former, field.name);
            }
            let Shape::Nested(nested) = field.shape else { continue };
            let Some(marks) = self.children.get_mut(field.name) else { continue };
            if nested.nesting.is_repeated() {
                for item in marks.children.values_mut() {
                    item.follow_former_names(nested.block);
                }
            } else {
                marks.follow_former_names(nested.block);
            }
        }
    }

    fn rename(&mut self, former: &str, name: &str) {
        if *self.child(name) == UNMARKED {
            let marks = self.take(former);
            self.set_child(name, marks);
        }
    }
}

/// Gives the blocks whose former name is now another field's. Only `live` tells which of the two the state meant.
pub fn follow_renames(block: &Block, live: &Json, state: &mut Value, origins: &mut Origins) -> BTreeSet<String> {
    let mut displaced = BTreeSet::new();
    follow(block, live, state, &mut origins.root, &mut displaced);
    displaced
}

fn follow(block: &Block, live: &Json, state: &mut Value, node: &mut Node, displaced: &mut BTreeSet<String>) {
    let find = |field: &Field| live.as_object().and_then(|live| field.find(live));
    for field in block.fields {
        for former in field.former_names {
            if let Some(taker) = block.field(former) {
                let is_meant = state.get(field.name).is_null_or_zero() && !state.get(former).is_null_or_zero();
                if !is_meant || find(taker).is_some() || find(field).is_none() {
                    continue;
                }
                state.set_at(&[field.name], conform_field(field.shape, &state.get(former).to_json()));
                state.set_at(&[former], taker.absent());
                displaced.insert(field.name.to_owned());
            }
            node.rename(former, field.name);
        }
    }

    let Value::Map(attributes) = state else { return };
    for field in block.fields {
        let Shape::Nested(nested) = field.shape else { continue };
        let Some(Value::List(items)) = attributes.get_mut(field.name) else { continue };
        let json = find(field).unwrap_or_default();
        let mut marks = node.take(field.name);
        for (position, item) in items.iter_mut().enumerate() {
            if nested.nesting.is_repeated() {
                let mut item_marks = marks.take(&position.to_string());
                follow(nested.block, &json[position], item, &mut item_marks, displaced);
                marks.set_child(&position.to_string(), item_marks);
            } else {
                follow(nested.block, &json, item, &mut marks, displaced);
            }
        }
        node.set_child(field.name, marks);
    }
}

/// Finds the former and the present name of a `displaced` block that `config` still calls by the former.
pub fn misbound(
    block: &Block,
    displaced: &BTreeSet<String>,
    prior: &Value,
    config: &Value,
) -> Option<(&'static str, &'static str)> {
    if displaced.is_empty() {
        return None;
    }

    block.fields.iter().find_map(|field| {
        let Shape::Nested(nested) = field.shape else { return None };
        let before = nested.items(prior.get(field.name));
        let after = nested.items(config.get(field.name));
        if displaced.contains(field.name) && !before.is_empty() && after.is_empty() {
            let is_used = |former: &&&str| prior.get(former).is_null_or_zero() && !config.get(former).is_null_or_zero();
            return field.former_names.iter().find(is_used).map(|former| (*former, field.name));
        }
        before.iter().zip(after).find_map(|(prior, config)| misbound(nested.block, displaced, prior, config))
    })
}
