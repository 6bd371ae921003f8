//! Operations that clash, fail, hang or are interrupted.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use serde_json::{Value as Json, json};
use tests::Action;
use tests::gke::Fault;

use super::resource::Managed;
use super::{CLUSTER, POOL, Site, cluster, pool};
use crate::lab::Lab;
use crate::{Test, tests};

pub fn all() -> Vec<Test> {
    tests![
        each_operation_of_an_update_has_the_whole_timeout,
        changes_run_in_order_and_wait_out_clashes,
        a_failure_leaves_the_earlier_changes_in_the_state,
        an_interrupted_create_is_resumed,
        a_create_that_fails_or_times_out_loses_nothing,
        an_interrupted_create_that_fails_is_in_the_plan,
        a_pool_that_runs_after_a_stockout_is_kept,
        an_update_that_did_nothing_is_not_recorded
    ]
}

fn changes_run_in_order_and_wait_out_clashes(_: &Lab) -> Result<()> {
    let site = Site::new()?;
    let with = |version: &str, zone: &str, is_enforced: bool| {
        cluster(&format!(
            "min_master_version = {version:?}\nnode_version = {version:?}\nnode_locations = [\"us-central1-{zone}\"]\n\
             network_policy {{ enabled = {is_enforced} }}\naddons_config {{\nnetwork_policy_config {{ disabled = {} }}\n}}\n\
             maintenance_policy {{\ndaily_maintenance_window {{ start_time = \"0{}:00\" }}\n}}",
            !is_enforced,
            &version[3..]
        ))
    };
    let in_order = |writes: Vec<String>, order: &[&str]| {
        ensure!(
            writes.len() == order.len() && writes.iter().zip(order).all(|(write, words)| write.contains(words)),
            "{writes:#?}"
        );
        Ok(())
    };
    site.server.store().faults = vec![
        ("POST clusters ", Fault::Clash),
        ("POST clusters ", Fault::NotReady),
        ("desiredAddons", Fault::Clash),
        ("desiredAddons", Fault::Clash),
    ];
    site.converge(&with("1.33", "b", false))?;
    let order = [
        "desiredMasterVersion",
        "desiredAddonsConfig",
        "setNetworkPolicy",
        "1-b\",\"us-central1-c",
        "1-a\",\"us-central1-c",
        "desiredNodeVersion",
        "setMaintenancePolicy",
    ];
    in_order(site.change(&with("1.34", "c", true))?, &order)?;
    ensure!(site.server.store().faults.is_empty());
    in_order(site.change(&with("1.34", "c", false))?, &["setNetworkPolicy", "desiredAddonsConfig"])
}

fn a_failure_leaves_the_earlier_changes_in_the_state(_: &Lab) -> Result<()> {
    let site = Site::new()?;
    site.converge(&(cluster("") + &pool("node_config { tags = [\"old\"] }")))?;
    let changed =
        cluster("") + &pool("node_count = 3\nnode_config {\nlabels = { a = \"b\" }\ngvnic { enabled = true }\n}");
    site.write(&changed)?;
    for (fault, reason) in [(Fault::Error, "Quota exceeded"), (Fault::StatusMessage, "did not register")] {
        site.server.store().faults = vec![("\"labels\"", fault)];
        site.terraform("apply -auto-approve -refresh=false")?.failed_with(&[reason])?;
        let state = site.attributes(POOL)?;
        let config = &state["node_config"][0];
        ensure!(state["node_count"] == 3 && config["gvnic"][0]["enabled"] == true, "{state}");
        ensure!(config["labels"]["a"].is_null() && config["tags"][0] == "old", "{state}");
    }
    ensure!(site.change(&changed)?.len() == 2);
    site.expect("c/p", "/config/tags/0", Json::Null)
}

fn an_interrupted_create_is_resumed(_: &Lab) -> Result<()> {
    let site = Site::new()?;
    let configuration = cluster(
        "remove_default_node_pool = true\nip_allocation_policy {\nadditional_pod_ranges_config { pod_range_names = [\"more\"] }\n}",
    );
    site.write(&configuration)?;
    site.server.store().faults = vec![("POST clusters ", Fault::Hang)];
    site.interrupt("apply -auto-approve", || site.server.object("c").is_ok())?.says(&["The next run resumes"])?;
    ensure!(site.attributes(CLUSTER)?["operation"] == "operation-1");

    site.server.store().faults.clear();
    ensure!(site.plan()?.actions(CLUSTER) == [Action::Update]);
    let writes = site.change(&configuration)?;
    ensure!(
        writes.len() == 2
            && writes[0].contains("more")
            && writes[1].starts_with("DELETE clusters/c/nodePools/default-pool"),
        "{writes:#?}"
    );
    ensure!(site.attributes(CLUSTER)?["operation"].is_null());
    Ok(())
}

fn a_create_that_fails_or_times_out_loses_nothing(_: &Lab) -> Result<()> {
    let site = Site::new()?;
    site.write(&cluster("timeouts { create = \"1s\" }"))?;
    site.server.store().faults = vec![("POST clusters ", Fault::Error)];
    site.terraform("apply -auto-approve")?.failed_with(&["Quota exceeded"])?;
    ensure!(site.instances()?.is_empty());
    site.server.store().faults = vec![("POST clusters ", Fault::Hang)];
    site.terraform("apply -auto-approve")?.failed_with(&["Timed out after 1s", "timeouts.create"])?;
    site.server.store().faults.clear();
    site.write(&(cluster("") + &cluster("").replacen("\"c\"", "\"twin\"", 1)))?;
    site.terraform(&format!("untaint {CLUSTER}"))?.succeeded()?;
    site.terraform("apply -auto-approve")?
        .failed_with(&["id = \"projects/test-project/locations/us-central1-a/clusters/c\""])?;
    site.server.store().clusters.clear();
    ensure!(site.plan()?.actions(CLUSTER) == [Action::Create]);
    Ok(())
}

fn an_interrupted_create_that_fails_is_in_the_plan(_: &Lab) -> Result<()> {
    let site = Site::new()?;
    site.write(&cluster(""))?;
    site.server.store().faults = vec![("POST clusters ", Fault::Hang)];
    site.interrupt("apply -auto-approve", || site.server.object("c").is_ok())?;
    site.server.store().faults.clear();
    site.edit(|cluster| cluster["status"] = "ERROR".into());
    ensure!(site.plan()?.actions(CLUSTER) == [Action::Update]);
    for _ in 0..2 {
        site.terraform("apply -auto-approve")?.failed_with(&["Its create failed", "-replace="])?;
    }
    site.terraform(&format!("apply -auto-approve -replace={CLUSTER}"))?.succeeded()?;
    site.expect_empty_plan()
}

fn a_pool_that_runs_after_a_stockout_is_kept(_: &Lab) -> Result<()> {
    let site = Site::new()?;
    site.server.store().faults = vec![("POST clusters/c/nodePools", Fault::Stockout)];
    site.converge(&(cluster("") + &pool("node_count = 3")))?.says(&["but it runs", "GCE_STOCKOUT"]).map(drop)
}

fn an_update_that_did_nothing_is_not_recorded(_: &Lab) -> Result<()> {
    let site = Site::new()?;
    site.converge(&(cluster("enable_legacy_abac = true") + &pool("node_config { tags = [\"old\"] }")))?;
    for (words, address, name) in [("setLegacyAbac", CLUSTER, "enable_legacy_abac"), ("tags", POOL, "tags")] {
        site.write(&(cluster("") + &pool("node_config {}")))?;
        site.server.store().faults = vec![(words, Fault::Ignored)];
        site.terraform(&format!("apply -auto-approve -target={address}"))?.says(&["The server", name])?;
        ensure!(site.plan()?.actions(address) == [Action::Update]);
    }
    site.apply()?;
    site.expect_empty_plan()
}

fn each_operation_of_an_update_has_the_whole_timeout(_: &Lab) -> Result<()> {
    const WRITES: [&str; 3] = ["\"labels\"", "\"tags\"", "\"taints\""];
    let mut pool = Managed::pool(&json!({}))?;
    let server = pool.server.clone();
    server.store().faults = WRITES.map(|write| (write, Fault::Hang)).to_vec();
    // Each operation takes half the timeout, from when the server has its request.
    let releasing = std::thread::spawn(move || {
        for _ in WRITES {
            let started = Instant::now();
            while server.writes().is_empty() && started.elapsed() < Duration::from_secs(30) {
                std::thread::sleep(Duration::from_millis(10));
            }
            std::thread::sleep(Duration::from_secs(2));
            server.store().faults.remove(0);
        }
    });

    let taint = json!({ "key": "a", "effect": "NO_SCHEDULE" });
    let nodes = json!({ "labels": { "a": "b" }, "tags": ["a"], "taint": taint });
    let said = pool.apply(&json!({ "node_config": nodes, "timeouts": { "update": "4s" } }))?;
    ensure!(releasing.join().is_ok() && said.is_empty(), "{said:?}");
    Ok(())
}
