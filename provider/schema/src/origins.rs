//! What the state alone cannot say: where each of its values came from.
//!
//! This is kept in Terraform's private state, so its serialized form is a released format.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::imported::ImportedTexts;
use crate::{Json, Value};

/// Digests of what admission added to our last write, which no manager's fields tell from what others add.
pub(crate) type Admitted = BTreeSet<String>;

/// A tree beside the state that says of each value whether it was configured, drifted in, or is the server's.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Origins {
    /// Whether we have applied a configuration. After an import or a takeover we have not, and
    /// an unmarked value may be the user's.
    pub(crate) applied: bool,
    #[serde(rename = "imported_texts", default, skip_serializing_if = "ImportedTexts::is_empty")]
    pub(crate) imported: ImportedTexts,
    pub(crate) root: Node,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) admitted: Option<Admitted>,
}

impl Origins {
    pub fn is_applied(&self) -> bool {
        self.applied
    }

    /// Drops the digests of admission's additions. From here on, nothing that our own manager wrote is drift.
    pub fn forget_admitted(&mut self) {
        self.admitted = None;
    }

    /// Takes what is at these names or positions for configured, unless it is known to be the server's.
    pub fn mark_configured(&mut self, names: &[&str]) {
        self.root.reach(names).origin.get_or_insert(Origin::Config);
    }

    /// Gives the value at these names or positions the marks that `source` has at `from`.
    pub fn copy_marks(&mut self, names: &[&str], source: &Origins, from: &[&str]) {
        *self.root.reach(names) = from.iter().fold(&source.root, |node, name| node.child(name)).clone();
    }

    /// Forgets that anything at these names or positions was configured.
    pub fn forget_configured(&mut self, names: &[&str]) {
        let node = self.root.reach(names);
        *node = node.without_configured();
    }

    /// Takes `value`, which is at these names, for the server's, apart from what was configured.
    pub fn mark_server_filled(&mut self, names: &[&str], value: &Value) {
        self.root.reach(names).mark_server_filled(value);
    }

    /// Tells whether the last configuration set the attribute at these names.
    pub fn is_configured(&self, names: &[&str]) -> bool {
        names.iter().fold(&self.root, |node, name| node.child(name)).is_configured()
    }
}

/// The marks at one place in the state. Children go by attribute name, map key or item position.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Node {
    #[serde(rename = "by", default, skip_serializing_if = "Option::is_none")]
    pub origin: Option<Origin>,
    /// What the server made of the configured value, where that is something else.
    #[serde(rename = "as", default, skip_serializing_if = "Option::is_none")]
    pub stored: Option<Stored>,
    /// The field manager behind an [`Origin::Drift`].
    #[serde(rename = "who", default, skip_serializing_if = "String::is_empty")]
    pub manager: String,
    #[serde(rename = "in", default, skip_serializing_if = "BTreeMap::is_empty")]
    pub children: BTreeMap<String, Node>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Origin {
    Config,
    /// Added or changed outside Terraform, in a way that is drift.
    #[serde(rename = "hand")]
    Drift,
    /// The server, admission or a controller.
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

pub(crate) static UNMARKED: Node =
    Node { origin: None, stored: None, manager: String::new(), children: BTreeMap::new() };

impl Node {
    pub fn marked(origin: Option<Origin>) -> Node {
        Node { origin, ..Node::default() }
    }

    pub fn drifted(manager: String) -> Node {
        Node { origin: Some(Origin::Drift), manager, ..Node::default() }
    }

    pub fn is_configured(&self) -> bool {
        self.origin == Some(Origin::Config)
    }

    pub fn has_configured(&self) -> bool {
        self.is_configured() || self.children.values().any(Node::has_configured)
    }

    /// Gives the marks that are left once nothing here is configured.
    pub fn without_configured(&self) -> Node {
        let mut node =
            Node { stored: self.stored.clone(), ..Node::marked(self.origin.filter(|it| *it == Origin::Other)) };
        for (name, child) in &self.children {
            node.set_child(name, child.without_configured());
        }
        node
    }

    pub fn reach(&mut self, names: &[&str]) -> &mut Node {
        names.iter().fold(self, |node, name| node.children.entry((*name).to_owned()).or_default())
    }

    /// Marks a value, or each value of a single block, as the server's, unless it is configured.
    pub fn mark_server_filled(&mut self, value: &Value) {
        match value.as_list().first().and_then(Value::as_map) {
            Some(attributes) => {
                for (name, inner) in attributes {
                    self.reach(&[name]).mark_server_filled(inner);
                }
            }
            None if self.is_configured() => {}
            None => self.origin = Some(Origin::Other),
        }
    }

    pub fn has_drift(&self) -> bool {
        self.origin == Some(Origin::Drift) || self.children.values().any(Node::has_drift)
    }

    pub fn child(&self, name: &str) -> &Node {
        self.children.get(name).unwrap_or(&UNMARKED)
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.children.keys().map(String::as_str)
    }

    pub fn take(&mut self, name: &str) -> Node {
        self.children.remove(name).unwrap_or_default()
    }

    pub fn set_child(&mut self, name: &str, child: Node) {
        if child != UNMARKED {
            self.children.insert(name.to_owned(), child);
        }
    }
}

/// The text is as the released versions write it.
#[test]
fn stored_names_stay_as_they_were_released() {
    let stored =
        r#"{"applied":true,"root":{"in":{"a":{"by":"hand","who":"kubectl"},"b":{"by":"config","as":"nothing"}}}}"#;
    let origins: Origins = serde_json::from_str(stored).unwrap();
    assert_eq!(origins.root.child("a").origin, Some(Origin::Drift));
    assert_eq!(serde_json::to_string(&origins).unwrap(), stored);
}
