//! What a plan refuses, keeps or warns of, so that no edit costs more than it seems to.

use anyhow::{Result, ensure};
use serde_json::{Value as Json, json};
use tests::Action;

use super::{CLUSTER, POOL, Site, bare_cluster, cluster, pool};
use crate::lab::Lab;
use crate::{Test, tests};

pub fn all() -> Vec<Test> {
    tests![
        a_protected_cluster_fails_every_plan_that_replaces_it,
        protection_covers_inline_pools,
        a_pool_that_no_block_described_outlives_ignore_changes,
        a_value_that_equals_the_live_one_changes_nothing,
        removing_a_block_opens_nothing,
        removals_count_after_a_switch,
        a_plan_warns_of_new_nodes_and_lower_versions,
        a_lost_default_pool_is_reported_and_restored,
        an_inline_default_pool_can_be_removed
    ]
}

fn protected(configuration: String) -> String {
    configuration.replace("deletion_protection = false", "")
}

fn inline(names: &[&str]) -> String {
    names.iter().map(|name| format!("node_pool {{\nname = {name:?}\nnode_count = 1\n}}\n")).collect()
}

fn a_protected_cluster_fails_every_plan_that_replaces_it(_: &Lab) -> Result<()> {
    let (site, refusal) = (Site::new()?, ["\"c\" is protected", "deletion_protection = false"]);
    let with = |body: &str| protected(cluster(body)) + &pool("");
    site.converge(&with(""))?;
    site.terraform(&format!("plan -replace={CLUSTER}"))?.failed_with(&refusal)?;
    site.try_out(&with("description = \"new\""))?.failed_with(&refusal)?.says(&["change to description"])?;
    // The state decides, so the same plan cannot lift it.
    site.try_out(&(cluster("description = \"new\"") + &pool("")))?.failed_with(&refusal)?;
    site.terraform(&format!("taint {CLUSTER}"))?.succeeded()?;
    site.try_out(&with(""))?.failed_with(&refusal)?.says(&["terraform untaint"]).map(drop)
}

fn protection_covers_inline_pools(_: &Lab) -> Result<()> {
    let site = Site::new()?;
    site.converge(&protected(bare_cluster(&inline(&["a", "b"]))))?;
    for names in [&["a"][..], &["a", "renamed"]] {
        site.try_out(&protected(bare_cluster(&inline(names))))?
            .failed_with(&["This deletes the node pool \"b\"", "deletion_protection = false"])?;
    }
    let with = |policy: &str, names| bare_cluster(&format!("deletion_policy = {policy:?}\n{}", inline(names)));
    site.converge(&with("PREVENT", &["a", "b"]))?;
    site.try_out(&with("PREVENT", &["a"]))?.failed_with(&["deletion_policy = \"DELETE\""])?;
    site.converge(&with("DELETE", &["a", "b"]))?;
    site.converge(&with("DELETE", &["a", "renamed"]))?;
    ensure!(site.server.object("c/b").is_err());
    site.server.object("c/renamed").map(drop)
}

fn a_pool_that_no_block_described_outlives_ignore_changes(_: &Lab) -> Result<()> {
    let site = Site::new()?;
    let with = |names: &[&str], more: &str| bare_cluster(&(inline(names) + more)) + &pool("");
    let ignoring = "lifecycle { ignore_changes = [node_pool] }\n";
    site.converge(&with(&["a", "b"], ignoring))?;
    // In this update, Terraform passes every pool off as configured.
    site.converge(&with(&["a", "b"], &format!("{ignoring}enable_legacy_abac = true")))?;
    let writes = site.change(&with(&["a"], "enable_legacy_abac = true"))?;
    ensure!(writes.len() == 1 && writes[0].starts_with("DELETE clusters/c/nodePools/b"), "{writes:#?}");
    Ok(())
}

fn a_value_that_equals_the_live_one_changes_nothing(_: &Lab) -> Result<()> {
    let site = Site::new()?;
    let with = |range: &str, nodes: &str| {
        cluster(&format!("ip_allocation_policy {{ cluster_ipv4_cidr_block = {range:?} }}\nnode_config {{\n{nodes}\n}}"))
            + &pool(&format!("node_config {{\n{nodes}\n}}"))
    };
    site.converge(&with("/14", "oauth_scopes = [\"storage-ro\"]"))?;
    let spelt_out = "metadata = { disable-legacy-endpoints = \"true\" }\nservice_account = \"default\"\n\
                     oauth_scopes = [\"monitoring\", \"https://www.googleapis.com/auth/devstorage.read_only\"]\n\
                     shielded_instance_config { enable_integrity_monitoring = true }";
    let configuration = with("10.112.0.0/14", spelt_out);
    ensure!(site.change(&configuration)?.is_empty());
    site.run(&site.program, &["state", "rm", POOL])?.succeeded()?;
    site.terraform(&format!("import {POOL} us-central1-a/c/p"))?.succeeded()?;
    ensure!(site.change(&configuration)?.is_empty());
    Ok(())
}

fn removing_a_block_opens_nothing(_: &Lab) -> Result<()> {
    let closed = cluster(
        "master_authorized_networks_config {\ncidr_blocks { cidr_block = \"10.0.0.0/8\" }\n}\n\
         private_cluster_config {\nenable_private_nodes = true\nenable_private_endpoint = true\n}",
    ) + &pool("node_config {\nshielded_instance_config { enable_secure_boot = true }\n}");
    let (ours, theirs, bare) = (Site::new()?, Site::new()?, cluster("") + &pool(""));
    ours.converge(&closed)?;
    theirs.take_over(&closed)?;
    ours.try_out(&bare)?.succeeded()?.says(&[
        "master_authorized_networks_config keeps its value",
        "--no-enable-master-authorized-networks",
        "private_cluster_config keeps its value",
    ])?;
    for site in [ours, theirs] {
        let writes = site.change(&bare)?;
        ensure!(writes.is_empty(), "{writes:#?}");
    }
    Ok(())
}

fn removals_count_after_a_switch(_: &Lab) -> Result<()> {
    let site = Site::new()?;
    let with = |zones: &str, policy: &str, label: &str| {
        cluster(&format!(
            "node_locations = [{zones}]\n{policy}\naddons_config {{\nnetwork_policy_config {{ disabled = false }}\n}}"
        )) + &pool(&format!("node_config {{\nlabels = {{ a = \"b\"{label} }}\n}}"))
    };
    site.take_over(&with("\"us-central1-b\"", "network_policy { enabled = true }", ", \"node.gke.io/x\" = \"y\""))?;
    site.converge(&with("", "", ""))?;
    site.expect("c", "/locations", json!(["us-central1-a"]))?;
    ensure!(site.server.object("c")?["networkPolicy"]["enabled"] != true);
    site.expect("c/p", "/config/labels", json!({ "a": "b" }))
}

fn a_plan_warns_of_new_nodes_and_lower_versions(_: &Lab) -> Result<()> {
    let site = Site::new()?;
    let with = |version: &str, nodes: &str| {
        cluster("") + &pool(&format!("version = {version:?}\nnode_config {{\n{nodes}\n}}"))
    };
    let kubelet = "kubelet_config { pod_pids_limit = 2048 }";
    site.converge(&with("1.34", kubelet))?;
    site.try_out(&with("1.33", kubelet))?.succeeded()?.says(&["This lowers version from 1.34"])?;
    site.try_out(&with("1.34", ""))?.succeeded()?.says(&["Changing node_config[0].kubelet_config recreates nodes"])?;
    let said = site.try_out(&with("1.34", &format!("{kubelet}\nlabels = {{ a = \"b\" }}")))?.succeeded()?.said();
    ensure!(said.contains("1 to change") && !said.contains("Warning: Changing"), "{said}");
    Ok(())
}

fn a_lost_default_pool_is_reported_and_restored(_: &Lab) -> Result<()> {
    let site = Site::new()?;
    site.converge(&cluster("node_config { machine_type = \"n2-standard-4\" }"))?;
    site.edit(|cluster| (cluster["nodePools"], cluster["nodeConfig"]) = (json!([]), Json::Null));
    site.terraform("plan")?.succeeded()?.says(&["\"default-pool\" is gone", "creates the node pool"])?;
    ensure!(site.plan()?.actions(CLUSTER) == [Action::Update]);
    site.apply()?;
    site.expect_empty_plan()?;
    site.expect("c/default-pool", "/config/machineType", "n2-standard-4")
}

fn an_inline_default_pool_can_be_removed(_: &Lab) -> Result<()> {
    let site = Site::new()?;
    let prefixed = |prefix: &str| format!("node_pool {{\nname_prefix = {prefix:?}\nnode_count = 1\n}}\n");
    let with = |more: &str| {
        bare_cluster(&format!("remove_default_node_pool = true\n{}{more}", inline(&["default-pool", "web-main"])))
    };
    site.converge(&with(""))?;
    ensure!(site.server.object("c/default-pool").is_err());
    // No prefix stands for a pool that has a name of its own, and a long one still gives a name that GKE takes.
    let writes = site.change(&with(&(prefixed("web-") + &prefixed("a-prefix-that-is-long-enough-"))))?;
    ensure!(writes.len() == 2 && writes.iter().all(|write| write.starts_with("POST")), "{writes:#?}");
    let pools = site.server.object("c")?["nodePools"].take();
    let names: Vec<_> = pools.as_array().into_iter().flatten().filter_map(|pool| pool["name"].as_str()).collect();
    ensure!(names.len() == 3 && names.iter().all(|name| name.len() <= 40), "{names:?}");
    Ok(())
}
