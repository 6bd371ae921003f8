//! What the state alone cannot say: where each of its values came from.
//!
//! This is kept in Terraform's private state, so its serialized form is a released format.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::Json;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Record {
    /// Whether we have applied a configuration. After an import or a takeover we have not, and
    /// an unmarked value may be the user's.
    pub(crate) applied: bool,
    pub(crate) root: Node,
}

impl Record {
    pub fn is_applied(&self) -> bool {
        self.applied
    }
}

/// Follows the shape of the state. Children go by attribute name, map key or item position.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Node {
    #[serde(rename = "by", default, skip_serializing_if = "Option::is_none")]
    pub origin: Option<Origin>,
    /// What the server made of the configured value, where that is something else.
    #[serde(rename = "as", default, skip_serializing_if = "Option::is_none")]
    pub stored: Option<Stored>,
    #[serde(rename = "in", default, skip_serializing_if = "BTreeMap::is_empty")]
    children: BTreeMap<String, Node>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Origin {
    Config,
    /// Added or changed with kubectl.
    Hand,
    /// Admission or a controller. Only marked until a configuration has been applied.
    Other,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Stored {
    Nothing,
    Value(Json),
}

impl From<Option<Json>> for Stored {
    fn from(json: Option<Json>) -> Self {
        json.map_or(Stored::Nothing, Stored::Value)
    }
}

pub(crate) static UNMARKED: Node = Node { origin: None, stored: None, children: BTreeMap::new() };

impl Node {
    pub fn marked(origin: Option<Origin>) -> Node {
        Node { origin, ..Node::default() }
    }

    pub fn is_configured(&self) -> bool {
        self.origin == Some(Origin::Config)
    }

    pub fn has_hand_edit(&self) -> bool {
        self.origin == Some(Origin::Hand) || self.children.values().any(Node::has_hand_edit)
    }

    pub fn child(&self, name: &str) -> &Node {
        self.children.get(name).unwrap_or(&UNMARKED)
    }

    pub fn adopt(&mut self, name: &str, child: Node) {
        if child != UNMARKED {
            self.children.insert(name.to_owned(), child);
        }
    }
}
