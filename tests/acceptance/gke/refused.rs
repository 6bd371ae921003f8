//! Updates have only what GKE takes, and what it accepts and does not do is reported.

use anyhow::{Result, ensure};
use serde_json::{Value as Json, json};
use tests::gke::{Fault, Rule};

use super::resource::{Managed, says};
use crate::lab::Lab;
use crate::{Test, tests};

pub fn all() -> Vec<Test> {
    tests![
        other_gpus_replace_and_their_driver_does_not,
        a_change_without_evidence_is_refused,
        a_removal_that_gke_ignores_stays_in_the_plan,
        a_removal_that_may_have_been_ignored_is_a_warning,
        a_member_of_a_one_of_displaces_the_others,
        reserved_keys_are_left_out_of_updates,
        autopilot_is_sent_its_pool_defaults_only_if_they_change
    ]
}

fn nodes(config: Json) -> Json {
    json!({ "node_config": config })
}

fn autopilot(name: &str, block: Json) -> Json {
    json!({ "enable_autopilot": true, "location": "us-central1", "initial_node_count": null, name: block })
}

/// As pull request 18493 of magic-modules found on a real cluster.
fn other_gpus_replace_and_their_driver_does_not(_: &Lab) -> Result<()> {
    let gpus = |block: Json| nodes(json!({ "guest_accelerator": block }));
    let t4 = "nvidia-tesla-t4";
    let driver = json!({ "gpu_driver_version": "LATEST" });
    let mut pool = Managed::pool(&gpus(json!({ "type": t4, "count": 1 })))?;
    for other in [
        json!({ "type": t4, "count": 2 }),
        json!({ "type": t4, "count": 0 }),
        json!({ "type": "nvidia-tesla-p4", "count": 1 }),
        json!({ "type": t4, "count": 1, "gpu_partition_size": "1g.5gb" }),
    ] {
        ensure!(!pool.plan(&gpus(other.clone()))?.value.replace.is_empty(), "{other} does not replace");
    }

    let link = format!("projects/test-project/zones/us-central1-a/acceleratorTypes/{t4}");
    ensure!(pool.plans_empty(&gpus(json!({ "type": link, "count": 1 })))?);
    let writes = pool.converge(&gpus(json!({ "type": t4, "count": 1, "gpu_driver_installation_config": driver })))?;
    ensure!(writes.len() == 1, "{writes:#?}");

    ensure!(says(&pool.plan(&nodes(json!({})))?.diagnostics, "guest_accelerator keeps its value"));
    ensure!(pool.plans_empty(&nodes(json!({})))?);
    Ok(())
}

fn a_change_without_evidence_is_refused(_: &Lab) -> Result<()> {
    let mut pool = Managed::pool(&json!({}))?;
    for attributes in [
        nodes(json!({ "flex_start": true })),
        nodes(json!({ "max_run_duration": "3600s" })),
        nodes(json!({ "confidential_nodes": { "enabled": true, "confidential_instance_type": "TDX" } })),
        json!({ "queued_provisioning": { "enabled": true } }),
    ] {
        ensure!(says(&pool.plan(&attributes)?.diagnostics, "-replace="), "{attributes} is not refused");
    }

    let mut cluster = Managed::cluster(&autopilot("dns_config", Json::Null))?;
    let dns = json!({ "cluster_dns": "CLOUD_DNS", "additive_vpc_scope_dns_domain": "example.test" });
    let planned = cluster.plan(&autopilot("dns_config", dns))?;
    ensure!(says(&planned.diagnostics, "-replace="));
    Ok(())
}

fn a_removal_that_gke_ignores_stays_in_the_plan(_: &Lab) -> Result<()> {
    let taint = |key: &str| json!({ "key": key, "value": "b", "effect": "NO_SCHEDULE" });
    let empty = || nodes(json!({}));
    let of_pools = [
        (nodes(json!({ "labels": { "a": "b" } })), empty()),
        (nodes(json!({ "labels": { "a": "b", "c": "d" } })), nodes(json!({ "labels": { "c": "d" } }))),
        (nodes(json!({ "resource_labels": { "a": "b" } })), empty()),
        (nodes(json!({ "taint": [taint("a")] })), empty()),
        (nodes(json!({ "taint": [taint("a"), taint("c")] })), nodes(json!({ "taint": [taint("c")] }))),
        (nodes(json!({ "tags": ["a"] })), empty()),
        (nodes(json!({ "linux_node_config": { "sysctls": { "net.core.somaxconn": "4096" } } })), empty()),
        (nodes(json!({ "kubelet_config": { "shutdown_grace_period_seconds": 30 } })), empty()),
        (nodes(json!({ "taint_config": { "architecture_taint_behavior": "NONE" } })), empty()),
    ];
    for (with, without) in of_pools {
        expect_kept(Managed::pool(&with)?, "PUT", &with, &without)?;
    }

    let labelled = json!({ "resource_labels": { "a": "b" } });
    expect_kept(Managed::cluster(&labelled)?, "setResourceLabels", &labelled, &json!({}))
}

/// Has the server ignore the `write` that takes a resource from `with` to `without`, and then carry it out.
fn expect_kept(mut managed: Managed, write: &'static str, with: &Json, without: &Json) -> Result<()> {
    managed.server.store().faults = vec![(write, Fault::Ignored)];
    let said = managed.apply(without)?;
    ensure!(says(&said, "The server kept") && !says(&said, "dropped"), "{with}: {said:?}");
    ensure!(!managed.plans_empty(without)?, "the removal from {with} is forgotten");

    managed.server.store().faults.clear();
    ensure!(managed.converge(without)?.len() == 1, "the removal from {with} is not sent again");
    Ok(())
}

fn a_removal_that_may_have_been_ignored_is_a_warning(_: &Lab) -> Result<()> {
    let mut pool = Managed::pool(&nodes(json!({ "logging_variant": "MAX_THROUGHPUT" })))?;
    pool.server.store().faults = vec![("PUT", Fault::Ignored)];
    let said = pool.apply(&nodes(json!({})))?;
    ensure!(said.len() == 1 && says(&said, "still has node_config[0].logging_variant"), "{said:?}");
    Ok(())
}

fn a_member_of_a_one_of_displaces_the_others(_: &Lab) -> Result<()> {
    let mut cluster = Managed::cluster(&json!({}))?;
    let theirs = json!({ "recurrence": "FREQ=DAILY", "windowDuration": "14400s", "windowStartTime": { "hours": 2 } });
    cluster.edit("/maintenancePolicy/window/recurringMaintenanceWindow", theirs);
    ensure!(cluster.plans_empty(&json!({}))?);
    let writes = cluster
        .converge(&json!({ "maintenance_policy": { "daily_maintenance_window": { "start_time": "03:00" } } }))?;
    ensure!(writes.len() == 1 && !writes[0].contains("recurringMaintenanceWindow"), "{writes:#?}");

    let batches = |policy: Json| {
        let settings = json!({ "standard_rollout_policy": policy });
        json!({ "upgrade_settings": { "strategy": "BLUE_GREEN", "blue_green_settings": settings } })
    };
    let mut pool = Managed::pool(&batches(json!({ "batch_node_count": 2 })))?;
    pool.switch();
    let writes = pool.converge(&batches(json!({ "batch_percentage": 0.5 })))?;
    ensure!(writes.len() == 1 && !writes[0].contains("batchNodeCount"), "{writes:#?}");
    Ok(())
}

fn reserved_keys_are_left_out_of_updates(_: &Lab) -> Result<()> {
    let with = |value: &str| {
        let taint = json!({ "key": "a", "value": value, "effect": "NO_SCHEDULE" });
        nodes(json!({ "labels": { "a": value }, "taint": taint }))
    };
    let mut pool = Managed::pool(&with("b"))?;
    let own = json!({ "key": "sandbox.gke.io/runtime", "value": "gvisor", "effect": "NO_SCHEDULE" });
    pool.edit("/nodePools/1/config/labels/sandbox.gke.io~1runtime", "gvisor".into());
    pool.edit("/nodePools/1/config/taints/-", own);
    let writes = pool.converge(&with("c"))?;
    ensure!(writes.len() == 2 && !writes.concat().contains("sandbox"), "{writes:#?}");
    Ok(())
}

fn autopilot_is_sent_its_pool_defaults_only_if_they_change(_: &Lab) -> Result<()> {
    let with = |is_default: bool, account: &str| {
        let defaults = json!({ "service_account": account });
        let autoscaling =
            json!({ "default_compute_class_enabled": is_default, "auto_provisioning_defaults": defaults });
        autopilot("cluster_autoscaling", autoscaling)
    };
    let mut cluster = Managed::cluster(&with(false, "nodes"))?;
    ensure!(cluster.converge(&with(true, "nodes"))?.len() == 1);

    // hashicorp/google sends a change of them, and leaves the answer to GKE.
    cluster.server.store().waived = vec![Rule::AutopilotRefusesPoolDefaults];
    cluster.converge(&with(true, "others"))?;
    ensure!(cluster.live("/autoscaling/autoprovisioningNodePoolDefaults/serviceAccount")? == "others");
    Ok(())
}
