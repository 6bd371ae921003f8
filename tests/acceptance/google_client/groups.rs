//! The lists of instance groups from which pools get their sizes.

use anyhow::{Result, ensure};

use super::relay::Relay;
use crate::lab::Lab;
use crate::{Test, tests};

pub fn all() -> Vec<Test> {
    tests![a_refresh_lists_each_zone_once_and_a_resize_is_seen]
}

/// The last pool changes after the others, whose reads have listed its group at its old size.
fn configuration(size: u8) -> String {
    format!(
        r#"
resource "google_container_cluster" "c" {{
  name               = "c"
  node_locations     = ["us-central1-b"]
  initial_node_count = 1
}}
resource "google_container_node_pool" "first" {{
  count      = 4
  name       = "p${{count.index}}"
  cluster    = google_container_cluster.c.id
  node_count = {size}
}}
resource "google_container_node_pool" "last" {{
  name       = "last"
  cluster    = google_container_cluster.c.id
  node_count = {size}
  depends_on = [google_container_node_pool.first]
}}
"#
    )
}

fn a_refresh_lists_each_zone_once_and_a_resize_is_seen(_: &Lab) -> Result<()> {
    let (relay, workspace) = Relay::start()?;
    for size in [1, 3] {
        workspace.write(&configuration(size))?;
        workspace.apply()?;
        let stored = &workspace.attributes("google_container_node_pool.last")?["node_count"];
        ensure!(*stored == size, "the state has {stored} nodes, not {size}");
    }

    relay.script().requests.clear();
    workspace.expect_empty_plan()?;
    let lists = relay.script().requests.iter().filter(|each| each.line.ends_with("/instanceGroupManagers")).count();
    ensure!(lists == 2, "{lists} lists for 2 zones");
    Ok(())
}
