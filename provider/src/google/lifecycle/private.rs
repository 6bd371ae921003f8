//! What the private state of a cluster or a node pool holds. Its keys are a released format.

use keelson_schema::{Json, Origins};
use serde::{Deserialize, Serialize};

use crate::common::private::{PrivateState, is_default};

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Private {
    #[serde(rename = "record")]
    pub origins: Origins,
    /// An update failed, but may have had some effect. The next refresh looks for all that it was to do.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub attempted: Option<Attempted>,
    /// The cluster has another id than the one that we created or imported.
    #[serde(skip_serializing_if = "is_default")]
    pub is_recreated: bool,
    /// GKE went on with an interrupted create, which failed.
    #[serde(skip_serializing_if = "is_default")]
    pub has_failed_create: bool,
    /// The record tells a pool's block from a pool that `ignore_changes` passed off as one. That of 0.1.0 does not.
    #[serde(skip_serializing_if = "is_default")]
    pub tells_ignored_pools: bool,
}

/// The state that an update would have left.
#[derive(Clone, Serialize, Deserialize)]
pub struct Attempted {
    pub state: Json,
    #[serde(rename = "record")]
    pub origins: Origins,
}

/// What the plan of an update tells the plan of the create that may replace it.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Pending {
    /// The summary and the detail of the error with which deleting the object in the state would fail.
    pub protection: Option<(String, String)>,
}

impl PrivateState for Private {
    type Pending = Pending;

    fn origins_mut(&mut self) -> Option<&mut Origins> {
        Some(&mut self.origins)
    }
}

impl Private {
    /// Gives the private state after a refresh or a write that has settled what was attempted.
    pub fn with_origins(&self, origins: Origins) -> Private {
        Private { origins, attempted: None, ..self.clone() }
    }
}

#[test]
fn released_private_state_opens_whole() {
    crate::common::private::assert_opens_whole::<Private>(
        r#"{"keelson":{"attempted":{"record":{"applied":true,"root":{}},"state":{"a":1}},"has_failed_create":true,"is_recreated":true,"record":{"applied":true,"root":{}},"tells_ignored_pools":true,"version":1}}"#,
    );
}
