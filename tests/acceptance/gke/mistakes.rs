//! Configurations that GKE would refuse fail validation.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use serde_json::Value as Json;

use super::Site;
use crate::lab::Lab;
use crate::{Test, tests};

pub fn all() -> Vec<Test> {
    tests![each_mistake_is_an_error_that_names_its_attribute]
}

/// A cluster's body, with `;` for a line break, and what its error must say.
const MISTAKES: [(&str, &str); 14] = [
    (r#"release_channel { channel = "REGULER" }"#, "REGULAR"),
    (r#"datapath_provider = "ADVANCED""#, "datapath_provider"),
    (r#"cluster_ipv4_cidr = "10.0.0.0/33""#, "cluster_ipv4_cidr"),
    (r#"master_authorized_networks_config {;cidr_blocks { cidr_block = "10.0.0/8" };}"#, "cidr_block"),
    (r#"master_authorized_networks_config {;cidr_blocks { display_name = "a" };}"#, "cidr_block"),
    (r#"maintenance_policy {;daily_maintenance_window { start_time = "25:00" };}"#, "start_time"),
    (
        r#"maintenance_policy {;recurring_window {;start_time = "soon";end_time = "2030-01-01T00:00:00Z";recurrence = "FREQ=DAILY";};}"#,
        "start_time",
    ),
    ("node_config { disk_size_gb = 5 }", "disk_size_gb"),
    (r#"node_config {;taint {;key = "a";effect = "NoSchedule";};}"#, "NO_SCHEDULE"),
    (r#"database_encryption { state = "ENCRYPTED" }"#, "key_name"),
    ("enable_autopilot = true;remove_default_node_pool = true", "Autopilot"),
    ("enable_autopilot = true;network_policy { enabled = true }", "Autopilot"),
    ("node_pool {;autoscaling {;min_node_count = 3;max_node_count = 2;};}", "max_node_count"),
    ("node_pool {;autoscaling {;max_node_count = 3;total_max_node_count = 9;};}", "total_max_node_count"),
];

fn each_mistake_is_an_error_that_names_its_attribute(_: &Lab) -> Result<()> {
    let site = Site::new()?;
    let resource = |(at, (body, _)): (usize, &(&str, &str))| {
        format!("resource \"google_container_cluster\" \"m{at}\" {{\nname = \"c\"\n{}\n}}\n", body.replace(';', "\n"))
    };
    site.write(&MISTAKES.iter().enumerate().map(resource).collect::<String>())?;
    let report: Json = serde_json::from_str(&site.terraform("validate -json")?.stdout)?;
    let mut errors = BTreeMap::<_, String>::new();
    for error in report["diagnostics"].as_array().into_iter().flatten().filter(|each| each["severity"] == "error") {
        *errors.entry(error["address"].as_str()).or_default() += &format!("{} {}", error["summary"], error["detail"]);
    }
    for (at, (body, words)) in MISTAKES.iter().enumerate() {
        let said = errors.get(&Some(format!("google_container_cluster.m{at}").as_str())).cloned().unwrap_or_default();
        ensure!(said.contains(words), "{body} gives {said:?}, in {report:#}");
    }
    Ok(())
}
