//! What is live, was never configured, and is invisible to hashicorp/google stays.

use anyhow::{Result, ensure};
use serde_json::{Value as Json, json};
use tests::gke::VERSIONS;

use super::resource::{Managed, says};
use crate::lab::Lab;
use crate::{Test, tests};

pub fn all() -> Vec<Test> {
    tests![
        a_freeze_without_a_window_stays,
        an_exclusion_beside_a_configured_window_is_drift,
        a_block_that_is_cleared_keeps_what_the_incumbent_lacks,
        a_value_that_the_incumbent_does_not_read_is_no_diff,
        a_switch_gives_no_right_to_delete_a_pool,
        nor_does_the_record_of_an_earlier_release,
        the_soak_time_goes_with_each_upgrade_and_nothing_else
    ]
}

const SALE: &str = "/maintenancePolicy/window/maintenanceExclusions/sale";

fn sale() -> Json {
    json!({ "startTime": "2027-11-20T00:00:00Z", "endTime": "2027-12-05T00:00:00Z" })
}

fn daily() -> Json {
    json!({ "maintenance_policy": { "daily_maintenance_window": { "start_time": "03:00" } } })
}

fn a_freeze_without_a_window_stays(_: &Lab) -> Result<()> {
    let budget = "/maintenancePolicy/disruptionBudget/minorVersionDisruptionInterval";
    for is_switched in [true, false] {
        let mut cluster = Managed::cluster(&json!({}))?;
        if is_switched {
            cluster.switch();
        }
        cluster.edit(SALE, sale());
        cluster.edit(budget, "86400s".into());
        ensure!(cluster.plans_empty(&json!({}))?);

        for attributes in [daily(), json!({})] {
            ensure!(cluster.converge(&attributes)?.len() == 1);
            ensure!(cluster.live(SALE)? == sale() && cluster.live(budget)? == "86400s", "lost with {attributes}");
        }
    }
    Ok(())
}

fn an_exclusion_beside_a_configured_window_is_drift(_: &Lab) -> Result<()> {
    let mut cluster = Managed::cluster(&daily())?;
    cluster.edit(SALE, sale());
    cluster.converge(&daily())?;
    ensure!(cluster.live(SALE)?.is_null());

    // hashicorp/google sends the live exclusions back when the whole policy goes.
    cluster.edit(SALE, sale());
    cluster.converge(&json!({}))?;
    ensure!(cluster.live(SALE)? == sale());
    ensure!(cluster.live("/maintenancePolicy/window/dailyMaintenanceWindow")?.is_null());
    Ok(())
}

fn a_block_that_is_cleared_keeps_what_the_incumbent_lacks(_: &Lab) -> Result<()> {
    let tier = json!({ "network_performance_config": { "total_egress_bandwidth_tier": "TIER_1" } });
    let place = "/nodePools/1/networkConfig/networkPerformanceConfig";
    for without in [json!({ "network_config": {} }), json!({})] {
        let mut pool = Managed::pool(&json!({ "network_config": tier }))?;
        pool.edit(&format!("{place}/externalIpEgressBandwidthTier"), "TIER_1".into());
        pool.converge(&without)?;
        ensure!(pool.live(place)? == json!({ "externalIpEgressBandwidthTier": "TIER_1" }));
    }
    Ok(())
}

fn a_value_that_the_incumbent_does_not_read_is_no_diff(_: &Lab) -> Result<()> {
    let disks = json!({ "node_config": { "ephemeral_storage_local_ssd_config": { "local_ssd_count": 1 } } });
    let mut pool = Managed::pool(&disks)?;
    pool.switch();
    pool.edit("/nodePools/1/config/ephemeralStorageLocalSsdConfig/ephemeralCapacityGb", "375".into());
    ensure!(pool.plans_empty(&disks)?);

    let run = json!({ "addons_config": { "cloudrun_config": { "disabled": false } } });
    let mut cluster = Managed::cluster(&run)?;
    cluster.switch();
    cluster.edit("/addonsConfig/cloudRunConfig/loadBalancerType", "LOAD_BALANCER_TYPE_EXTERNAL".into());
    ensure!(cluster.plans_empty(&run)?);
    Ok(())
}

fn a_switch_gives_no_right_to_delete_a_pool(_: &Lab) -> Result<()> {
    let with = |pools: Json| json!({ "initial_node_count": null, "node_pool": pools });
    let mut cluster = Managed::cluster(&with(json!([{ "name": "a" }, { "name": "b" }])))?;
    cluster.switch();
    let fewer = with(json!([{ "name": "a" }]));
    ensure!(says(&cluster.plan(&fewer)?.diagnostics, "No node_pool block describes the pool \"b\""));
    ensure!(cluster.converge(&fewer)?.is_empty());
    Ok(())
}

/// 0.1.0 recorded as configured each pool that `ignore_changes` had copied, also one that is a resource of its own.
fn nor_does_the_record_of_an_earlier_release(_: &Lab) -> Result<()> {
    let with = |pools: Json| json!({ "initial_node_count": null, "node_pool": pools });
    let mut cluster = Managed::cluster(&with(json!([{ "name": "a" }, { "name": "b" }])))?;
    cluster.drop_private_key("tells_ignored_pools")?;
    ensure!(cluster.converge(&with(json!([{ "name": "a" }])))?.is_empty());
    Ok(())
}

fn the_soak_time_goes_with_each_upgrade_and_nothing_else(_: &Lab) -> Result<()> {
    let with = |version: &str, soak: &str| json!({ "min_master_version": version, "rollback_safe_upgrade": { "control_plane_soak_duration": soak } });
    let mut cluster = Managed::cluster(&with(VERSIONS[2], "86400s"))?;
    ensure!(cluster.live("/rollbackSafeUpgrade")?.is_null());
    ensure!(cluster.converge(&with(VERSIONS[2], "604800s"))?.is_empty());

    let writes = cluster.converge(&with(VERSIONS[1], "604800s"))?;
    let soak = json!({ "controlPlaneSoakDuration": "604800s" });
    let update = json!({ "update": { "desiredMasterVersion": VERSIONS[1], "desiredRollbackSafeUpgrade": soak } });
    ensure!(writes == [format!("PUT clusters/c {update}")], "{writes:#?}");

    let writes = cluster.converge(&json!({ "min_master_version": VERSIONS[0] }))?;
    ensure!(writes.len() == 1 && !writes[0].contains("Rollback"), "{writes:#?}");
    Ok(())
}
