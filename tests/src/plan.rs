//! A saved plan, as `terraform show -json` gives it.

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
    pub fn actions(&self, address: &str) -> &[Action] {
        self.resource_changes.iter().find(|each| each.address == address).map_or(&[], |each| &each.change.actions)
    }
}
