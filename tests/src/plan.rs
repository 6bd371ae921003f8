//! A saved plan, as `terraform show -json` gives it.

use anyhow::{Context, Result};
use serde::Deserialize;
use serde_json::Value as Json;

#[derive(Deserialize)]
pub struct Plan {
    #[serde(default)]
    pub resource_changes: Vec<ResourceChange>,
}

#[derive(Deserialize)]
pub struct ResourceChange {
    pub address: String,
    #[serde(rename = "type")]
    pub type_name: String,
    pub change: Change,
}

#[derive(Deserialize)]
pub struct Change {
    pub actions: Vec<Action>,
    pub before: Json,
    pub after: Json,
    /// Shaped like `after`, with true for each value that is not known.
    #[serde(default)]
    pub after_unknown: Json,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    NoOp,
    Create,
    Read,
    Update,
    Delete,
    Forget,
}

impl Plan {
    pub fn change(&self, address: &str) -> Result<&Change> {
        let found = self.resource_changes.iter().find(|each| each.address == address);
        Ok(&found.with_context(|| format!("the plan has no {address}"))?.change)
    }

    pub fn actions(&self, address: &str) -> &[Action] {
        self.change(address).map_or(&[], |change| &change.actions)
    }
}
