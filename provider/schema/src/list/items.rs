//! Takes blocks and objects apart and puts them together, each value with its origins.

use crate::origins::Node;
use crate::{Block, Field, Json, JsonMap, Nested, Nesting, Path, Value};

/// A value with its origins.
pub(crate) type Marked = (Value, Node);

impl Block {
    pub(crate) fn build(&self, mut each: impl FnMut(&'static Field) -> Marked) -> Marked {
        let mut node = Node::default();
        let object = Value::object(self.fields.iter().map(|field| {
            let (value, child) = each(field);
            node.set_child(field.name, child);
            (field.name, value)
        }));
        (object, node)
    }
}

impl Nested {
    pub fn items<'a>(&self, value: &'a Value) -> &'a [Value] {
        match value {
            Value::Map(_) => std::slice::from_ref(value),
            other => other.as_list(),
        }
    }

    pub fn wrap(&self, mut items: Vec<Value>) -> Value {
        match self.nesting {
            Nesting::Single => return items.pop().unwrap_or_default(),
            Nesting::Set => items.sort(),
            Nesting::One | Nesting::OneUnbounded | Nesting::List => {}
        }
        Value::List(items)
    }

    pub(crate) fn item_node<'a>(&self, node: &'a Node, position: usize) -> &'a Node {
        if self.nesting.is_repeated() { node.child(&position.to_string()) } else { node }
    }

    /// Gives an item's path. Terraform cannot point into a set, so an item of one goes by the set's path.
    pub(crate) fn item_path(&self, path: &Path, position: usize) -> Path {
        match self.nesting {
            Nesting::Single | Nesting::Set => path.clone(),
            Nesting::One | Nesting::OneUnbounded | Nesting::List => path.index(position),
        }
    }

    pub(crate) fn assemble(&self, mut items: Vec<Marked>) -> Marked {
        if self.nesting == Nesting::Set {
            items.sort_by(|left, right| left.0.cmp(&right.0));
        }
        let mut node = Node::default();
        let mut values = Vec::with_capacity(items.len());
        for (position, (value, item_node)) in items.into_iter().enumerate() {
            if self.nesting.is_repeated() {
                node.set_child(&position.to_string(), item_node);
            } else {
                node = item_node;
            }
            values.push(value);
        }
        (self.wrap(values), node)
    }

    pub(crate) fn api_items<'a>(&self, json: Option<&'a Json>) -> Vec<&'a JsonMap> {
        match json {
            Some(Json::Array(items)) if self.nesting.is_repeated() => {
                items.iter().filter_map(Json::as_object).collect()
            }
            Some(Json::Object(object)) if !self.nesting.is_repeated() => vec![object],
            _ => Vec::new(),
        }
    }
}

/// Puts other people's items back among ours, each after the item it followed before.
///
/// `origins[i]` is the old position of `ours[i]`; `others` come with theirs, in order.
pub(crate) fn interleave<T>(ours: Vec<T>, origins: &[Option<usize>], others: Vec<(usize, T)>) -> Vec<T> {
    let now_at: std::collections::BTreeMap<usize, usize> =
        origins.iter().enumerate().filter_map(|(now, before)| Some(((*before)?, now))).collect();
    let ours = ours.into_iter().enumerate().map(|(now, item)| (Some(now), item));
    let others =
        others.into_iter().map(|(before, item)| (now_at.range(..before).next_back().map(|(_, now)| *now), item));
    let mut placed: Vec<_> = ours.chain(others).collect();
    placed.sort_by_key(|(anchor, _)| *anchor);
    placed.into_iter().map(|(_, item)| item).collect()
}
