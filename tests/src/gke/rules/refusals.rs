//! The writes that GKE refuses. Each function gives the reason, in words of our own.

use std::ops::RangeInclusive;

use serde_json::Value as Json;

use super::{Call, SANDBOX_KEY, Write};
use crate::gke::{items, text};

/// From six hours to seven days.
const SOAK_SECONDS: RangeInclusive<f64> = 21_600.0..=604_800.0;

pub fn changed_accelerators(write: &Write) -> Option<String> {
    let asked = hardware(&write.body["accelerators"]);
    if asked.is_empty() || asked == hardware(&write.pool_before()["config"]["accelerators"]) {
        return None;
    }
    Some("An accelerator's count, type and partition size cannot be updated.".to_owned())
}

fn hardware(accelerators: &Json) -> Vec<[&str; 3]> {
    let fields = ["acceleratorCount", "acceleratorType", "gpuPartitionSize"];
    items(accelerators).map(|each| fields.map(|field| text(&each[field]))).collect()
}

pub fn only_nulls(write: &Write) -> Option<String> {
    let fields = write.body.as_object()?;
    let has_change = fields.iter().any(|(key, value)| key != "name" && key != "nodePoolId" && !value.is_null());
    refuse_if(write.call == Call::UpdatePool && !has_change, "The update has no field that is not null.")
}

pub fn zonal_autopilot(write: &Write) -> Option<String> {
    let is_zone = write.location.split('-').count() > 2;
    refuse_if(creates_autopilot(write) && is_zone, "An Autopilot cluster needs a region, not a zone.")
}

pub fn autopilot_kubelet_defaults(write: &Write) -> Option<String> {
    let kubelet = &write.body["cluster"]["nodePoolDefaults"]["nodeConfigDefaults"]["nodeKubeletConfig"];
    refuse_if(
        creates_autopilot(write) && !kubelet.is_null(),
        "Autopilot takes no nodeKubeletConfig in nodePoolDefaults.",
    )
}

fn creates_autopilot(write: &Write) -> bool {
    write.body["cluster"]["autopilot"]["enabled"] == true
}

pub fn autopilot_pool_defaults(write: &Write) -> Option<String> {
    let is_autopilot = write.before["autopilot"]["enabled"] == true;
    let defaults = &write.desired("desiredClusterAutoscaling")["autoprovisioningNodePoolDefaults"];
    refuse_if(is_autopilot && !defaults.is_null(), "Autopilot takes no autoprovisioningNodePoolDefaults in an update.")
}

pub fn sandbox_key_in_create(write: &Write) -> Option<String> {
    if !matches!(write.call, Call::CreateCluster | Call::CreatePool) {
        return None;
    }
    sandbox_key(write.body)
}

pub fn sandbox_key_in_update(write: &Write) -> Option<String> {
    if write.call != Call::UpdatePool {
        return None;
    }
    sandbox_key(write.body)
}

fn sandbox_key(body: &Json) -> Option<String> {
    let has_label = named(body, "labels").iter().any(|labels| labels.get(SANDBOX_KEY).is_some());
    let has_taint = named(body, "taints").into_iter().flat_map(items).any(|taint| taint["key"] == SANDBOX_KEY);
    refuse_if(has_label || has_taint, &format!("Only GKE sets a label or a taint with the key {SANDBOX_KEY}."))
}

pub fn two_windows(write: &Write) -> Option<String> {
    two_of(write, "window", &["dailyMaintenanceWindow", "recurringWindow", "recurringMaintenanceWindow"])
}

pub fn two_rollout_policies(write: &Write) -> Option<String> {
    two_of(write, "blueGreenSettings", &["standardRolloutPolicy", "autoscaledRolloutPolicy"])
        .or_else(|| two_of(write, "standardRolloutPolicy", &["batchPercentage", "batchNodeCount"]))
}

pub fn two_swap_profiles(write: &Write) -> Option<String> {
    let sizes = ["swapSizeGib", "swapSizePercent"];
    two_of(write, "swapConfig", &["bootDiskProfile", "ephemeralLocalSsdProfile", "dedicatedLocalSsdProfile"])
        .or_else(|| two_of(write, "bootDiskProfile", &sizes))
        .or_else(|| two_of(write, "ephemeralLocalSsdProfile", &sizes))
}

/// The members of a oneof count as set even when they are zero or empty.
fn two_of(write: &Write, holder: &str, members: &[&str]) -> Option<String> {
    for object in named(write.body, holder) {
        let set: Vec<_> = members.iter().copied().filter(|member| !object[member].is_null()).collect();
        if set.len() > 1 {
            return Some(format!("{holder} takes only one of {}.", set.join(" and ")));
        }
    }
    None
}

pub fn settings_without_swap(write: &Write) -> Option<String> {
    for swap in named(write.body, "swapConfig") {
        let mut fields = swap.as_object().into_iter().flatten();
        if swap["enabled"] != true && fields.any(|(key, value)| key != "enabled" && !value.is_null()) {
            return Some("swapConfig takes no settings unless it is enabled.".to_owned());
        }
    }
    None
}

pub fn two_kinds_of_limits(write: &Write) -> Option<String> {
    let mut all = named(write.body, "autoscaling");
    all.push(write.desired("desiredNodePoolAutoscaling"));
    for limits in all {
        let is_set = |field| limits[field].as_i64().unwrap_or_default() != 0;
        let is_by_zone = is_set("minNodeCount") || is_set("maxNodeCount");
        let is_in_total = is_set("totalMinNodeCount") || is_set("totalMaxNodeCount");
        if is_by_zone && is_in_total {
            return Some("Autoscaling takes limits for each zone or in total, not both.".to_owned());
        }
    }
    None
}

pub fn aliases_and_routes(write: &Write) -> Option<String> {
    let policy = &write.body["cluster"]["ipAllocationPolicy"];
    refuse_if(policy["useIpAliases"] == true && policy["useRoutes"] == true, "useIpAliases excludes useRoutes.")
}

pub fn changed_fleet(write: &Write) -> Option<String> {
    let old = text(&write.before["fleet"]["project"]);
    let new = text(&write.desired("desiredFleet")["project"]);
    refuse_if(!old.is_empty() && !new.is_empty() && old != new, "The cluster is in another project's fleet.")
}

pub fn soak_out_of_bounds(write: &Write) -> Option<String> {
    let soak = text(&write.desired("desiredRollbackSafeUpgrade")["controlPlaneSoakDuration"]);
    let seconds: f64 = soak.strip_suffix('s')?.parse().ok()?;
    refuse_if(!SOAK_SECONDS.contains(&seconds), "A control plane soaks for six hours to seven days.")
}

fn refuse_if(is_refused: bool, reason: &str) -> Option<String> {
    is_refused.then(|| reason.to_owned())
}

/// The value of each field of this name, at any depth.
fn named<'a>(json: &'a Json, name: &str) -> Vec<&'a Json> {
    let mut found = Vec::new();
    for item in items(json) {
        found.extend(named(item, name));
    }
    for (key, value) in json.as_object().into_iter().flatten() {
        if key == name {
            found.push(value);
        }
        found.extend(named(value, name));
    }
    found
}
