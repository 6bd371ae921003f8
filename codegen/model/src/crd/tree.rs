//! A YAML or JSON document of any kind, in which each value knows its line.

use serde::de::{MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::Value as Json;
use serde_path_to_error::{Path, Segment};
use serde_saphyr::Spanned;

use crate::yaml;

#[derive(Deserialize)]
#[serde(from = "Spanned<Node>")]
pub struct Tree {
    pub line: u64,
    node: Node,
}

enum Node {
    Scalar(Json),
    List(Vec<Tree>),
    Map(Vec<(String, Tree)>),
}

impl Tree {
    pub fn parse(text: &str) -> Result<Vec<Tree>, yaml::Unreadable> {
        // A property may be called `y`, and an enum may have `On`.
        yaml::documents(text, serde_saphyr::options! { strict_booleans: true })
    }

    pub fn get(&self, key: &str) -> Option<&Tree> {
        let Node::Map(entries) = &self.node else { return None };
        entries.iter().rfind(|(own, _)| own == key).map(|(_, value)| value)
    }

    pub fn text(&self, key: &str) -> Option<&str> {
        if let Node::Scalar(value) = &self.get(key)?.node { value.as_str() } else { None }
    }

    pub fn items(&self) -> &[Tree] {
        if let Node::List(items) = &self.node { items } else { &[] }
    }

    /// As far as it leads.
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
}

impl From<Spanned<Node>> for Tree {
    fn from(spanned: Spanned<Node>) -> Tree {
        Tree { line: spanned.defined.line(), node: spanned.value }
    }
}

impl<'de> Deserialize<'de> for Node {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Node, D::Error> {
        deserializer.deserialize_any(AnyNode)
    }
}

struct AnyNode;

macro_rules! scalars {
    ($($method:ident: $type:ty),*) => {
        $(fn $method<E>(self, value: $type) -> Result<Node, E> {
            Ok(Node::Scalar(value.into()))
        })*
    };
}

impl<'de> Visitor<'de> for AnyNode {
    type Value = Node;

    scalars!(visit_bool: bool, visit_i64: i64, visit_u64: u64, visit_f64: f64, visit_str: &str);

    fn expecting(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str("any value")
    }

    fn visit_unit<E>(self) -> Result<Node, E> {
        Ok(Node::Scalar(Json::Null))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Node, A::Error> {
        std::iter::from_fn(|| list.next_element().transpose()).collect::<Result<_, _>>().map(Node::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Node, A::Error> {
        std::iter::from_fn(|| map.next_entry().transpose()).collect::<Result<_, _>>().map(Node::Map)
    }
}
