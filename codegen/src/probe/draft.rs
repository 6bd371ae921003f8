//! A configuration of one resource, with at most one item in each list of blocks.

use std::collections::BTreeMap;

use keelson_model::{Field, Rule};
use keelson_schema::{Usage, Value};

use super::layout::{Layout, has_key, is_within, join, parent, way};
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
            if field.name.starts_with("wait_") && field.default.as_ref().map(value_of) == Some(Value::Bool(true)) {
                draft.0.insert(path, Value::Bool(false));
            }
        }
        draft.with_any(layout, NAME)
    }

    pub fn has(&self, path: &str) -> bool {
        self.0.contains_key(path)
    }

    /// Lists the paths of its blocks, outer ones first. The resource's own is among them.
    pub fn blocks(&self) -> impl Iterator<Item = &str> {
        let nested = self.0.iter().filter(|(_, value)| value.is_null());
        [""].into_iter().chain(nested.map(|(path, _)| path.as_str()))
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

    /// Gives the innermost path below `start` that a server means by a name such as `spec.ports[0].name`. Its names are not
    /// always the API's: some have a part too many, and some lack one of this draft's blocks.
    pub fn path_named(&self, layout: Layout, start: &str, name: &str) -> String {
        let mut path = start.to_owned();
        for part in name.split(['.', '[', ']']) {
            let inner = self.blocks().filter(|block| !block.is_empty() && parent(block) == path);
            let mut members = [path.as_str()].into_iter().chain(inner).flat_map(|block| layout.members(block));
            let found = members.find(|(_, field)| has_key(field, part));
            drop(members);
            if let Some((child, _)) = found {
                path = child;
            }
        }
        path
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
}

pub fn is_required(field: &Field) -> bool {
    field.usage == Usage::Required || field.rules.contains(&Rule::Needed)
}
