//! Clusters that Terraform did not make: generated configurations, and the data source.

use anyhow::{Result, ensure};
use serde_json::json;
use tests::Action;
use tests::gke::Rule;

use super::Site;
use crate::lab::Lab;
use crate::{Test, tests};

pub fn all() -> Vec<Test> {
    tests![
        a_generated_configuration_plans_empty_and_pins_nothing,
        a_query_finds_clusters_and_pools,
        the_data_source_prints_no_client_key
    ]
}

fn a_generated_configuration_plans_empty_and_pins_nothing(_: &Lab) -> Result<()> {
    let site = Site::new()?;
    // `replace_cluster` puts every cluster in one zone.
    site.server.store().waived = vec![Rule::AutopilotIsRegional];
    let scaled = json!({
        "name": "p", "initialNodeCount": 2, "autoscaling": { "enabled": true, "maxNodeCount": 5 },
        "config": { "spot": true, "taints": [{ "key": "a", "effect": "NO_SCHEDULE" }] },
    });
    let clusters = [
        json!({ "name": "plain", "initialNodeCount": 1, "legacyAbac": { "enabled": true } }),
        json!({ "name": "autopilot", "autopilot": { "enabled": true } }),
        json!({ "name": "pools", "nodePools": [scaled], "resourceLabels": { "team": "a" } }),
    ];
    clusters.iter().try_for_each(|cluster| site.server.replace_cluster(cluster))?;
    let imports = [
        ("google_container_cluster.plain", "plain"),
        ("google_container_cluster.autopilot", "autopilot"),
        ("google_container_cluster.pools", "pools"),
        ("google_container_node_pool.p", "pools/p"),
    ];
    let block = |(to, id)| format!("import {{\nto = {to}\nid = \"us-central1-a/{id}\"\n}}\n");
    site.write(&format!("provider \"google\" {{}}\n{}", imports.map(block).concat()))?;
    site.terraform("plan -generate-config-out=generated.tf")?.succeeded()?;
    let (plan, generated) = (site.plan()?, std::fs::read_to_string(site.path("generated.tf"))?);
    ensure!(imports.iter().all(|(to, _)| plan.actions(to) == [Action::NoOp]), "{generated}");
    let words = generated.split_whitespace().collect::<Vec<_>>().join(" ");
    ensure!(["enable_legacy_abac = true", "spot = true"].iter().all(|each| words.contains(each)), "{generated}");
    ensure!(["-gke.", "gke-cos", " node_count = 2"].iter().all(|each| !words.contains(each)), "{generated}");
    Ok(())
}

fn a_query_finds_clusters_and_pools(_: &Lab) -> Result<()> {
    let site = Site::new()?;
    let provisioned = json!({ "enabled": true, "autoprovisioned": true, "maxNodeCount": 5 });
    let pools = json!([{ "name": "p", "initialNodeCount": 1 }, { "name": "nap", "autoscaling": provisioned }]);
    site.server.replace_cluster(&json!({ "name": "plain", "initialNodeCount": 1 }))?;
    site.server.replace_cluster(&json!({ "name": "pools", "nodePools": pools }))?;
    site.write("provider \"google\" {}")?;
    site.write_file(
        "all.tfquery.hcl",
        "list \"google_container_cluster\" \"all\" { provider = google }\n\
         list \"google_container_node_pool\" \"all\" {\nprovider = google\nconfig { cluster = \"pools\" }\n}",
    )?;
    site.terraform("query -generate-config-out=generated.tf")?.succeeded()?;
    site.apply()?.says(&["3 imported, 0 added, 0 changed, 0 destroyed"])?;
    site.terraform("plan -detailed-exitcode")?.succeeded().map(drop)
}

fn the_data_source_prints_no_client_key(_: &Lab) -> Result<()> {
    let site = Site::new()?;
    site.server.replace_cluster(&json!({ "name": "c", "initialNodeCount": 1 }))?;
    site.edit(|cluster| cluster["masterAuth"]["clientKey"] = "c2VjcmV0".into());
    site.write(
        "data \"google_container_cluster\" \"c\" { name = \"c\" }\n\
         output \"auth\" { value = data.google_container_cluster.c.master_auth }\n\
         output \"key\" {\nvalue = data.google_container_cluster.c.client_key\nsensitive = true\n}",
    )?;
    let said = site.apply()?.says(&["cluster_ca_certificate"])?.said();
    ensure!(!said.contains("c2VjcmV0"), "{said}");
    ensure!(site.terraform("output -raw key")?.succeeded()?.stdout == "c2VjcmV0");
    Ok(())
}
