//! What is left of GKE's words when they quote a configuration.

use anyhow::Result;
use serde_json::json;

use super::relay::Relay;
use crate::lab::Lab;
use crate::{Test, tests};

pub fn all() -> Vec<Test> {
    tests![free_text_is_blanked_and_names_stay]
}

const CLUSTER: &str = r#"
resource "google_container_cluster" "c" {
  name               = "shop"
  network            = "backbone"
  description        = "for the merger"
  initial_node_count = 1
  release_channel { channel = "REGULAR" }
  node_config {
    machine_type = "e2-medium"
    metadata     = { user-name = "hunter2" }
    labels       = { app = "shop" }
  }
}
"#;

const SAID: &str = "shop in backbone, REGULAR, e2-medium: user-name=hunter2 is not for the merger";
const SHOWN: &str = "shop in backbone, REGULAR, e2-medium: user-name=(sensitive) is not (sensitive)";

/// The bodies are a `Status` and two `Operation`s of the Discovery document.
fn free_text_is_blanked_and_names_stay(_: &Lab) -> Result<()> {
    let (relay, workspace) = Relay::start()?;
    workspace.write(CLUSTER)?;
    for (status, body) in [
        (400, json!({ "error": { "code": 400, "message": SAID, "status": "INVALID_ARGUMENT" } })),
        (200, json!({ "name": "operation-1", "status": "DONE", "error": { "code": 3, "message": SAID } })),
        (200, json!({ "name": "operation-1", "status": "DONE", "statusMessage": SAID })),
    ] {
        relay.script().answer_to_writes = Some((status, body.to_string()));
        workspace.terraform("apply -auto-approve")?.failed_with(&[SHOWN])?;
    }

    relay.script().answer_to_writes = None;
    workspace.apply()?;
    if let Some(cluster) = relay.server.store().clusters.get_mut("shop") {
        cluster["status"] = "DEGRADED".into();
        cluster["statusMessage"] = SAID.into();
    }
    // The plan starts from a state that has seen the message.
    workspace.apply()?.says(&[SHOWN])?;
    workspace.terraform("plan")?.succeeded()?.says(&[SHOWN]).map(drop)
}
