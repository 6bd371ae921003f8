//! Reads into a cluster's configuration and origins what follows from its zones, its pools and Autopilot.

use keelson_schema::{Origins, Value};

use crate::google::lifecycle::complete::claim_accelerators;
use crate::google::lifecycle::pool_name::is_named_for;
use crate::google::mapping::{has_default_pool, is_autopilot, is_default_pool, removes_default_pool};

const PROVISIONED: [&str; 2] = ["cluster_autoscaling", "auto_provisioning_defaults"];

/// Autopilot has defaults of its own for these.
const AUTOPILOTS: [&[&str]; 4] = [
    &["cluster_autoscaling", "autoscaling_profile"],
    &[PROVISIONED[0], PROVISIONED[1], "disk_size"],
    &[PROVISIONED[0], PROVISIONED[1], "disk_type"],
    &[PROVISIONED[0], PROVISIONED[1], "image_type"],
];

pub fn complete_cluster(has_own_zone: bool, prior: &Value, config: &mut Value, origins: &mut Origins) {
    // A regional cluster cannot do without zones, so there none means that GKE chooses.
    if config.get("node_locations").is_zero() && (prior.is_null() || !has_own_zone) {
        config.set_at(&["node_locations"], Value::Null);
    }

    complete_pools(prior, config, origins);
    mark_gke_defaults(prior, config, origins);
}

fn complete_pools(prior: &Value, config: &mut Value, origins: &mut Origins) {
    let mut pools = config.get("node_pool").as_list().to_vec();
    let held = prior.get("node_pool").as_list();
    if pools.is_empty() {
        return;
    }

    // A pool without a name is the one that was made up for the same prefix.
    let mut free: Vec<_> =
        held.iter().filter(|old| pools.iter().all(|pool| pool.get("name") != old.get("name"))).collect();
    for pool in pools.iter_mut().filter(|pool| pool.get("name").is_null_or_zero()) {
        if let Some(position) = free.iter().position(|old| is_named_for(old, pool)) {
            pool.set_at(&["name"], free.remove(position).get("name").clone());
        }
    }

    for (position, old) in held.iter().enumerate() {
        let place = ["node_pool", &position.to_string()];
        if let Some(pool) = pools.iter().find(|pool| pool.get("name") == old.get("name")) {
            claim_accelerators(pool, old, &place, origins);
        }
    }

    if removes_default_pool(config) && !prior.is_null() && !has_default_pool(prior) {
        pools.retain(|pool| !is_default_pool(pool));
    }
    config.set_at(&["node_pool"], Value::List(pools));
}

/// Marks as the server's what GKE sets by itself in some kinds of cluster, so that it is no drift there.
fn mark_gke_defaults(prior: &Value, config: &Value, origins: &mut Origins) {
    let mut own: Vec<&[&str]> = Vec::new();
    if is_autopilot(config) {
        own.extend(AUTOPILOTS);
        own.push(&["dns_config"]);
    }

    if prior.at(&["fleet", "pre_registered"]).as_bool() == Some(true) {
        own.push(&["fleet"]);
    }

    if prior.get("autopilot_privileged_admission").as_list() == ["gke://*".into()] {
        own.push(&["autopilot_privileged_admission"]);
    }

    for names in own {
        origins.mark_server_filled(names, prior.at(names));
    }
}

/// Plans as unknown the defaults of a standard cluster, which a new Autopilot cluster is not given.
pub fn leave_to_autopilot(config: &Value, planned: &mut Value) {
    if !is_autopilot(config) {
        return;
    }

    for names in AUTOPILOTS {
        if config.at(names).is_null() {
            planned.set_at(names, Value::Unknown);
        }
    }
}
