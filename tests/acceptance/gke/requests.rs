//! Requests that must hold more, or less, than a copy of the object. hashicorp/google's are the measure.

use anyhow::{Result, ensure};
use serde_json::{Value as Json, json};

use super::{Site, cluster, pool};
use crate::lab::Lab;
use crate::{Test, tests};

pub fn all() -> Vec<Test> {
    tests![a_create_has_what_its_values_need, an_update_sends_nothing_stale, respelt_values_settle]
}

fn a_create_has_what_its_values_need(_: &Lab) -> Result<()> {
    let site = Site::new()?;
    site.converge(
        &(cluster(
            "cluster_ipv4_cidr = \"10.96.0.0/14\"\n\
             private_cluster_config {\nenable_private_nodes = true\nmaster_ipv4_cidr_block = \"172.16.0.0/28\"\n}",
        ) + &pool("node_config {\nguest_accelerator {\ntype = \"nvidia-l4\"\ncount = 0\n}\n}")),
    )?;
    site.expect("c", "/request/privateClusterConfig/enablePrivateNodes", true)?;
    site.expect("c", "/request/ipAllocationPolicy/useRoutes", true)?;
    site.expect("c", "/request/nodeConfig/oauthScopes/0", "https://www.googleapis.com/auth/devstorage.read_only")?;
    site.expect("c/p", "/request/config/accelerators/0", Json::Null)
}

fn an_update_sends_nothing_stale(_: &Lab) -> Result<()> {
    let site = Site::new()?;
    let with = |is_open: bool, apis: &str, strategy: &str, machine: &str| {
        cluster(&format!(
            "control_plane_endpoints_config {{\ndns_endpoint_config {{ allow_external_traffic = {is_open} }}\n\
             ip_endpoints_config {{ enabled = false }}\n}}\nenable_k8s_beta_apis {{ enabled_apis = [{apis}] }}"
        )) + &pool(&format!(
            "upgrade_settings {{ strategy = {strategy:?} }}\nnode_config {{ machine_type = {machine:?} }}"
        ))
    };
    site.converge(&with(false, "\"a/v1beta1/x\"", "SURGE", "e2-medium"))?;
    let writes = site.change(&with(true, "\"a/v1beta1/x\", \"b/v1beta1/y\"", "BLUE_GREEN", "n4-standard-2"))?.concat();
    for words in ["\"allowExternalTraffic\":true", "b/v1beta1/y", "BLUE_GREEN", "n4-standard-2"] {
        ensure!(writes.contains(words), "{words} is not in {writes}");
    }
    for words in ["enablePublicEndpoint", "gke.invalid", "a/v1beta1/x", "maxSurge", "pd-balanced"] {
        ensure!(!writes.contains(words), "{words} is in {writes}");
    }
    Ok(())
}

fn respelt_values_settle(_: &Lab) -> Result<()> {
    let site = Site::new()?;
    let with = |start: &str| {
        cluster(&format!(
            "database_encryption {{\nstate = \"ENCRYPTED\"\nkey_name = \"key\"\n}}\n\
             maintenance_policy {{\ndaily_maintenance_window {{ start_time = {start:?} }}\n\
             maintenance_exclusion {{\nexclusion_name = \"freeze\"\nstart_time = \"2030-01-01T00:00:00Z\"\n\
             exclusion_options {{\nscope = \"NO_MINOR_UPGRADES\"\nend_time_behavior = \"UNTIL_END_OF_SUPPORT\"\n}}\n}}\n}}"
        ))
    };
    site.converge(&with("01:00"))?;
    site.edit(|cluster| cluster["databaseEncryption"]["state"] = json!("ALL_OBJECTS_ENCRYPTION_ENABLED"));
    let writes = site.change(&with("02:00"))?;
    ensure!(writes.len() == 1 && writes[0].contains("freeze") && !writes[0].contains("endTime\""), "{writes:#?}");
    Ok(())
}
