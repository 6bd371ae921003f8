//! Where GKE ends up with something other than what it was sent. Each function amends the cluster after a write.

use serde_json::{Value as Json, json};

use super::{Call, SANDBOX_KEY, Write};
use crate::gke::{at, items, text, updates};

pub fn keep_accelerators(write: &Write, cluster: &mut Json) {
    keep_if_empty(write, cluster, "accelerators", "config.accelerators");
}

pub fn keep_other_lists(write: &Write, cluster: &mut Json) {
    keep_if_empty(write, cluster, "storagePools", "config.storagePools");
    keep_if_empty(write, cluster, "locations", "locations");
}

/// Puts back what a pool had at `path`, if its update has an empty list in `field`.
fn keep_if_empty(write: &Write, cluster: &mut Json, field: &str, path: &str) {
    if write.body[field] != json!([]) {
        return;
    }
    if let Ok(pool) = updates::pool(cluster, write.pool) {
        *at(pool, path) = at(&mut write.pool_before().clone(), path).take();
    }
}

pub fn taint_gpus(write: &Write, cluster: &mut Json) {
    let has_gpus = |pool: &Json| pool["config"]["accelerators"].get(0).is_some();
    if !has_gpus(&write.body["nodePool"]) || items(&write.before["nodePools"]).all(has_gpus) {
        return;
    }
    if let Ok(pool) = updates::pool(cluster, text(&write.body["nodePool"]["name"])) {
        add_taint(pool, "nvidia.com/gpu", "present");
    }
}

pub fn keep_pool_defaults(write: &Write, cluster: &mut Json) {
    let field = "autoprovisioningNodePoolDefaults";
    let asked = write.desired("desiredClusterAutoscaling");
    if asked.is_object() && asked[field].is_null() {
        cluster["autoscaling"][field] = write.before["autoscaling"][field].clone();
    }
}

pub fn clear_automatic_platform(_: &Write, cluster: &mut Json) {
    if let Some(platform) = cluster.pointer_mut("/autoscaling/autoprovisioningNodePoolDefaults/minCpuPlatform")
        && *platform == "automatic"
    {
        platform.take();
    }
}

pub fn mark_new_sandboxes(write: &Write, cluster: &mut Json) {
    for pool in cluster["nodePools"].as_array_mut().into_iter().flatten() {
        if items(&write.before["nodePools"]).all(|old| old["name"] != pool["name"]) {
            mark_sandbox(pool);
        }
    }
}

pub fn mark_updated_sandbox(write: &Write, cluster: &mut Json) {
    if write.call == Call::UpdatePool
        && let Ok(pool) = updates::pool(cluster, write.pool)
    {
        mark_sandbox(pool);
    }
}

fn mark_sandbox(pool: &mut Json) {
    let sandbox = &pool["config"]["sandboxConfig"];
    // v1beta1 has the second field too.
    if ["type", "sandboxType"].iter().any(|field| text(&sandbox[field]).eq_ignore_ascii_case("gvisor")) {
        pool["config"]["labels"][SANDBOX_KEY] = "gvisor".into();
        add_taint(pool, SANDBOX_KEY, "gvisor");
    }
}

fn add_taint(pool: &mut Json, key: &str, value: &str) {
    let mut taints: Vec<_> = items(&pool["config"]["taints"]).cloned().collect();
    if taints.iter().all(|taint| taint["key"] != key) {
        taints.push(json!({ "key": key, "value": value, "effect": "NO_SCHEDULE" }));
    }
    pool["config"]["taints"] = taints.into();
}

pub fn set_initial_count(write: &Write, cluster: &mut Json) {
    if write.call == Call::SetSize
        && let Ok(pool) = updates::pool(cluster, write.pool)
    {
        pool["initialNodeCount"] = pool["size"].clone();
    }
}

pub fn encrypt_all_objects(write: &Write, cluster: &mut Json) {
    let is_asked = write.desired("desiredDatabaseEncryption")["state"] == "ENCRYPTED"
        || write.body["cluster"]["databaseEncryption"]["state"] == "ENCRYPTED";
    if is_asked && minor_version(cluster) == "1.35" {
        cluster["databaseEncryption"]["state"] = "ALL_OBJECTS_ENCRYPTION_ENABLED".into();
    }
}

pub fn ignore_lone_soak(write: &Write, cluster: &mut Json) {
    if write.desired("desiredRollbackSafeUpgrade").is_object() && write.desired("desiredMasterVersion").is_null() {
        cluster["rollbackSafeUpgrade"] = write.before["rollbackSafeUpgrade"].clone();
    }
}

pub fn start_emulation(write: &Write, cluster: &mut Json) {
    let has_soak = write.desired("desiredRollbackSafeUpgrade")["controlPlaneSoakDuration"].is_string();
    let old = minor_version(write.before);
    if has_soak && minor_version(cluster) > old {
        cluster["currentEmulatedVersion"] = old.into();
    }
}

pub fn end_emulation(write: &Write, cluster: &mut Json) {
    if *write.desired("desiredEmulatedVersion") == minor_version(cluster) {
        cluster["currentEmulatedVersion"] = Json::Null;
    }
}

/// The control plane's, such as `1.35`.
fn minor_version(cluster: &Json) -> String {
    let parts: Vec<_> = text(&cluster["currentMasterVersion"]).split('.').take(2).collect();
    parts.join(".")
}
