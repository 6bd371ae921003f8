//! What hashicorp/google has gained from 7.34 to 8.0. No such release can be installed, so its source is the measure.

use anyhow::{Result, ensure};
use keelson_schema::Value;
use serde_json::{Value as Json, json};
use tests::gke::VERSIONS;

use super::resource::{Managed, says};
use crate::lab::Lab;
use crate::{Test, tests};

pub fn all() -> Vec<Test> {
    tests![
        a_resize_is_no_drift_where_it_is_ignored,
        a_cluster_that_skips_its_pools_still_has_its_default_pool,
        an_emulated_version_is_sent_when_it_changes,
        an_image_goes_with_its_type,
        a_block_without_a_limit_may_be_repeated,
        order_and_units_do_not_count
    ]
}

fn a_resize_is_no_drift_where_it_is_ignored(_: &Lab) -> Result<()> {
    let with = |count: i64, ignores: bool| json!({ "node_count": count, "ignore_node_count_changes": ignores });
    let mut pool = Managed::pool(&with(2, true))?;
    pool.edit("/nodePools/1/size", 5.into());
    ensure!(pool.plans_empty(&with(2, true))?);
    ensure!(pool.instance.state.get("managed_instance_group_urls").is_null_or_zero());
    ensure!(pool.converge(&with(3, true))?.len() == 1 && pool.live("/nodePools/1/size")? == 3);

    for (by_cluster, by_block, is_ignored) in [(true, false, true), (false, true, true), (false, false, false)] {
        let block = json!({ "name": "a", "node_count": 2, "ignore_node_count_changes": by_block });
        let attributes =
            json!({ "initial_node_count": null, "ignore_node_count_changes": by_cluster, "node_pool": block });
        let mut cluster = Managed::cluster(&attributes)?;
        cluster.edit("/nodePools/0/size", 5.into());
        ensure!(cluster.plans_empty(&attributes)? == is_ignored, "{attributes}");
    }
    Ok(())
}

fn a_cluster_that_skips_its_pools_still_has_its_default_pool(_: &Lab) -> Result<()> {
    let with = |skips: bool, nodes: Json| json!({ "skip_node_pool_refresh": skips, "node_config": nodes });
    let mut cluster = Managed::cluster(&with(false, json!({})))?;
    ensure!(cluster.converge(&with(true, json!({})))?.is_empty());
    ensure!(*cluster.instance.state.get("node_pool") == Value::List(Vec::new()));

    ensure!(!cluster.plan(&with(true, json!({ "spot": true })))?.value.replace.is_empty());
    ensure!(cluster.converge(&with(true, json!({ "tags": ["a"] })))?.len() == 1);
    let inline = json!({ "skip_node_pool_refresh": true, "initial_node_count": null, "node_pool": { "name": "a" } });
    ensure!(cluster.plan(&inline).is_err_and(|error| error.to_string().ends_with("is not valid")));

    cluster.converge(&with(false, json!({ "tags": ["a"] })))?;
    ensure!(cluster.instance.state.get("node_pool").as_list().len() == 1);
    Ok(())
}

fn an_emulated_version_is_sent_when_it_changes(_: &Lab) -> Result<()> {
    let with = |emulated: Json| json!({ "min_master_version": VERSIONS[0], "desired_emulated_version": emulated });
    let mut cluster = Managed::cluster(&with("1.34".into()))?;
    cluster.edit("/currentEmulatedVersion", "1.34".into());
    let writes = cluster.converge(&with("1.35".into()))?;
    ensure!(writes == [r#"PUT clusters/c {"update":{"desiredEmulatedVersion":"1.35"}}"#], "{writes:#?}");
    ensure!(cluster.converge(&with(Json::Null))?.is_empty());
    Ok(())
}

fn an_image_goes_with_its_type(_: &Lab) -> Result<()> {
    let custom = |image: &str| json!({ "image": image, "image_project": "images" });
    let mut pool = Managed::pool(&json!({}))?;
    let steps = [
        (json!({ "node_image_config": custom("a") }), "CUSTOM_CONTAINERD", Some("a")),
        (
            json!({ "node_image_config": custom("b"), "image_type": "UBUNTU_CONTAINERD" }),
            "UBUNTU_CONTAINERD",
            Some("b"),
        ),
        (json!({ "node_image_config": custom("b"), "image_type": "COS_CONTAINERD" }), "COS_CONTAINERD", None),
    ];
    for (nodes, image_type, image) in steps {
        let mut update = json!({ "desiredImageType": image_type, "desiredNodePoolId": "p" });
        if let Some(image) = image {
            update["desiredImage"] = image.into();
            update["desiredImageProject"] = "images".into();
        }
        let writes = pool.converge(&json!({ "node_config": nodes }))?;
        ensure!(writes == [format!("PUT clusters/c {}", json!({ "update": update }))], "{writes:#?}");
    }
    Ok(())
}

fn a_block_without_a_limit_may_be_repeated(_: &Lab) -> Result<()> {
    let policy = json!({ "exclusion_until_end_of_support": [{ "enabled": true }, { "enabled": false }] });
    let images = json!({ "node_image_config": [{ "image": "a" }, { "image": "b" }] });
    let pool = Managed::pool(&json!({ "maintenance_policy": [policy, {}], "node_config": images }))?;
    ensure!(pool.live("/nodePools/1/maintenancePolicy/exclusionUntilEndOfSupport/enabled")? == true);
    ensure!(pool.live("/nodePools/1/config/nodeImageConfig/image")? == "a");
    Ok(())
}

fn order_and_units_do_not_count(_: &Lab) -> Result<()> {
    let with = |components: [&str; 2], duration: &str| {
        let midnight = json!({ "hours": 0, "minutes": 0, "seconds": 0 });
        let window = json!({ "recurrence": "FREQ=DAILY", "window_duration": duration, "window_start_time": midnight });
        json!({
            "logging_config": { "enable_components": components },
            "monitoring_config": { "enable_components": components },
            "maintenance_policy": { "recurring_maintenance_window": window },
        })
    };
    let mut cluster = Managed::cluster(&with(["SYSTEM_COMPONENTS", "APISERVER"], "4h"))?;
    ensure!(cluster.live("/maintenancePolicy/window/recurringMaintenanceWindow/windowDuration")? == "14400s");
    let mut other = with(["APISERVER", "SYSTEM_COMPONENTS"], "240m");
    ensure!(cluster.plans_empty(&other)?);

    other["dataplane_optimization_mode"] = "SCALE_OPTIMIZED".into();
    let planned = cluster.plan(&other)?;
    ensure!(!planned.value.replace.is_empty() && !says(&planned.diagnostics, "-replace="));
    Ok(())
}
