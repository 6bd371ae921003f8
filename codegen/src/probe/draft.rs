//! A configuration of one resource, with at most one item in each list of blocks.

use std::collections::BTreeMap;

use hcl::{Block, Body, Expression};
use keelson_model::{Field, Rule, Wire};
use keelson_schema::{Json, Scalar, Unset, Usage, Value};
use serde_json::json;

use super::layout::{Layout, is_within, join, parent, way};
use super::values::{candidates, value_of};

pub const NAME: &str = "metadata.name";

/// The value of each attribute by its dotted path, and null for each block.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Draft(pub BTreeMap<String, Value>);

impl Draft {
    /// Gives the least that the schema asks for.
    pub fn least(layout: Layout) -> Draft {
        let mut draft = Draft::default();
        draft.complete(layout, "");
        for (path, field) in layout.children("") {
            // Nothing that a fixture could wait for happens on a control plane without nodes.
            if field.wire == Wire::Local && field.default.as_ref().map(value_of) == Some(Value::Bool(true)) {
                draft.0.insert(path, Value::Bool(false));
            }
        }
        draft.with(layout, NAME, "probe".into())
    }

    pub fn has(&self, path: &str) -> bool {
        self.0.contains_key(path)
    }

    /// Gives it with a value or a block, and with all that the schema then asks for.
    #[must_use]
    pub fn with(&self, layout: Layout, path: &str, value: Value) -> Draft {
        let mut draft = self.clone();
        draft.set(layout, path, value);
        draft
    }

    /// Gives it with the likeliest value for a field, or with a block.
    #[must_use]
    pub fn with_any(&self, layout: Layout, path: &str) -> Draft {
        let mut draft = self.clone();
        draft.require(layout, path);
        draft
    }

    #[must_use]
    pub fn without(&self, path: &str) -> Draft {
        let mut draft = self.clone();
        draft.0.retain(|own, _| !is_within(own, path));
        draft
    }

    /// Gives all of both, unless they disagree on a value.
    pub fn merged(&self, other: &Draft) -> Option<Draft> {
        let mut draft = self.clone();
        for (path, value) in &other.0 {
            if draft.0.insert(path.clone(), value.clone()).is_some_and(|own| own != *value) {
                return None;
            }
        }
        Some(draft)
    }

    fn require(&mut self, layout: Layout, path: &str) {
        if self.has(path) {
            return;
        }
        let Some(field) = layout.field(path) else { return };
        match candidates(field, &[]).into_iter().next() {
            Some(value) => self.set(layout, path, value),
            None if field.nested().is_some() => self.set(layout, path, Value::Null),
            None => {}
        }
    }

    fn set(&mut self, layout: Layout, path: &str, value: Value) {
        let Some(field) = layout.field(path) else { return };
        self.0.insert(path.to_owned(), value);
        self.complete(layout, path);
        for outer in way(parent(path)) {
            self.require(layout, outer);
        }

        let sibling = |name: &str| join(parent(path), name);
        if let Some(condition) = &field.only_when
            && let Some(wanted) = condition.one_of.first()
        {
            self.0.insert(sibling(&condition.field), wanted.as_str().into());
        }
        for rule in &field.rules {
            match rule {
                Rule::Requires(name) => self.require(layout, &sibling(name)),
                Rule::ConflictsWith(name) => *self = self.without(&sibling(name)),
                _ => {}
            }
        }
    }

    fn complete(&mut self, layout: Layout, block: &str) {
        for (path, field) in layout.children(block) {
            if is_required(field) {
                self.require(layout, &path);
            }
        }
    }

    /// Gives the object that the provider would send for it.
    pub fn object(&self, layout: Layout) -> Json {
        let mut object = json!({ "apiVersion": layout.api_version, "kind": layout.endpoint.kind });
        self.expand_block(layout, "", &mut object);
        object
    }

    fn expand_block(&self, layout: Layout, block: &str, object: &mut Json) {
        for (path, field) in layout.children(block) {
            let Some(pointer) = layout.pointer(&path) else { continue };
            if let Some(nested) = field.nested() {
                if !self.has(&path) {
                    continue;
                }
                if field.wire != Wire::Inline {
                    put(object, &pointer, if nested.nesting.is_repeated() { json!([{}]) } else { json!({}) });
                }
                self.expand_block(layout, &path, object);
            } else if let Some(value) = self.0.get(&path).cloned().or_else(|| sent_default(field)) {
                put(object, &pointer, expand(field, &value));
            }
        }
    }

    /// Gives the first path whose value the server's answer lacks.
    pub fn lacking_in(&self, layout: Layout, answer: &Json) -> Option<&str> {
        let is_lacking = |(path, value): &(&String, &Value)| {
            let (Some(field), Some(pointer)) = (layout.field(path), layout.pointer(path)) else { return false };
            let found = answer.pointer(&pointer).unwrap_or(&Json::Null);
            field.scalar().map_or(found.is_null(), |scalar| !has(scalar, found, value))
        };
        self.0.iter().find(is_lacking).map(|(path, _)| path.as_str())
    }

    /// Writes the block at a path in HCL.
    pub fn body(&self, layout: Layout, block: &str) -> Body {
        let mut body = Body::builder();
        let mut children = layout.children(block);
        children.sort_by_key(|(path, field)| (path != "metadata", field.nested().is_some()));
        for (path, field) in children {
            let Some(value) = self.0.get(&path) else { continue };
            let name = field.name.as_str();
            body = match field.nested() {
                None => body.add_attribute((name, hcl::to_expression(value.to_json()).unwrap_or(Expression::Null))),
                Some(nested) if nested.is_attribute => {
                    let attributes = self.body(layout, &path).into_attributes();
                    let object: Expression = attributes.map(|each| (each.key, each.expr)).collect();
                    body.add_attribute((name, if nested.nesting.is_repeated() { vec![object].into() } else { object }))
                }
                Some(_) => body.add_block(Block::builder(name).add_structures(self.body(layout, &path)).build()),
            };
        }
        body.build()
    }
}

pub fn is_required(field: &Field) -> bool {
    field.usage == Usage::Required || field.rules.contains(&Rule::Needed)
}

fn sent_default(field: &Field) -> Option<Value> {
    if field.unset == Unset::Sends { field.default.as_ref().map(value_of) } else { None }
}

pub fn expand(field: &Field, value: &Value) -> Json {
    let one = |value: &Value| field.scalar().and_then(|scalar| scalar.expand(value)).unwrap_or_default();
    match value {
        Value::List(items) => items.iter().map(one).collect(),
        Value::Map(entries) => entries.iter().map(|(key, value)| (key.clone(), one(value))).collect(),
        single => one(single),
    }
}

/// A server may add to a map.
fn has(scalar: Scalar, found: &Json, value: &Value) -> bool {
    match value {
        Value::List(items) => {
            let found = crate::json::items(found);
            found.len() == items.len() && items.iter().zip(found).all(|(item, found)| has(scalar, found, item))
        }
        Value::Map(entries) => entries.iter().all(|(key, value)| has(scalar, &found[key], value)),
        // The server leaves out some zeros.
        single if found.is_null() => single.is_zero(),
        single => scalar.expand(single).as_ref() == Some(found),
    }
}

/// Sets a value, and makes the objects on the way that are no blocks.
fn put(object: &mut Json, pointer: &str, value: Json) {
    let Some((outer, key)) = pointer.rsplit_once('/') else { return };
    if object.pointer(outer).is_none() {
        put(object, outer, json!({}));
    }
    if let Some(Json::Object(holder)) = object.pointer_mut(outer) {
        holder.insert(key.to_owned(), value);
    }
}
