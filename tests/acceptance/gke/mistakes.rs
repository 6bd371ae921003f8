//! Configurations that GKE would refuse fail validation under Terraform. The golden tests have the rules one by one.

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
const MISTAKES: [(&str, &str); 3] = [
    (r#"release_channel { channel = "REGULER" }"#, "REGULAR"),
    (r#"master_authorized_networks_config {;cidr_blocks { display_name = "a" };}"#, "cidr_block"),
    ("enable_autopilot = true;remove_default_node_pool = true", "Autopilot"),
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
