//! A YAML or JSON document of any kind, in which each value knows its line.

use std::collections::BTreeMap;

use serde_json::Value as Json;
use serde_path_to_error::{Path, Segment};

/// A value, and the line on which it starts.
#[derive(Clone)]
pub struct Tree {
    pub line: u64,
    pub(super) node: Node,
}

#[derive(Clone)]
pub(super) enum Node {
    Scalar(Json),
    List(Vec<Tree>),
    Map(BTreeMap<String, Tree>),
}

impl Tree {
    /// Finds the entry of a map.
    pub fn get(&self, key: &str) -> Option<&Tree> {
        if let Node::Map(entries) = &self.node { entries.get(key) } else { None }
    }

    /// Finds the entry of a map, if it is text.
    pub fn text(&self, key: &str) -> Option<&str> {
        if let Node::Scalar(value) = &self.get(key)?.node { value.as_str() } else { None }
    }

    /// Gives the items of a list. Any other value has none.
    pub fn items(&self) -> &[Tree] {
        if let Node::List(items) = &self.node { items } else { &[] }
    }

    /// Follows `path` as far as it leads.
    pub fn follow(&self, path: &Path) -> &Tree {
        path.iter().fold(self, |tree, step| match step {
            Segment::Seq { index } => tree.items().get(*index).unwrap_or(tree),
            Segment::Map { key } => tree.get(key).unwrap_or(tree),
            Segment::Enum { .. } | Segment::Unknown => tree,
        })
    }

    pub fn to_json(&self) -> Json {
        match &self.node {
            Node::Scalar(value) => value.clone(),
            Node::List(items) => items.iter().map(Tree::to_json).collect(),
            Node::Map(entries) => entries.iter().map(|(key, value)| (key, value.to_json())).collect(),
        }
    }

    /// Counts the levels of lists and maps. A scalar has none.
    pub(super) fn depth(&self) -> usize {
        match &self.node {
            Node::Scalar(_) => 0,
            Node::List(items) => 1 + items.iter().map(Tree::depth).max().unwrap_or_default(),
            Node::Map(entries) => 1 + entries.values().map(Tree::depth).max().unwrap_or_default(),
        }
    }
}
