//! Reads into a configuration and its origins what follows from the provider's settings, the state and modules' habits.

use generated::gke::Handler;
use keelson_schema::{Block, Origins, Shape, Value};

use crate::google::config::Settings;
use crate::google::mapping::{has_default_pool, is_default_pool, removes_default_pool};
use crate::google::name::Name;
use crate::google::pool_name::is_named_for;
use crate::google::view::is_unspecified;

const ACCELERATORS: &str = "guest_accelerator";
const PROVISIONED: [&str; 2] = ["cluster_autoscaling", "auto_provisioning_defaults"];
/// Autopilot has defaults of its own for these.
const AUTOPILOTS: [&[&str]; 4] = [
    &["cluster_autoscaling", "autoscaling_profile"],
    &[PROVISIONED[0], PROVISIONED[1], "disk_size"],
    &[PROVISIONED[0], PROVISIONED[1], "disk_type"],
    &[PROVISIONED[0], PROVISIONED[1], "image_type"],
];

/// Takes out what modules write for "not set": an enum's zero, and an accelerator of which there are none.
pub fn drop_placeholders(block: &Block, config: &mut Value) {
    let Value::Map(attributes) = config else { return };
    for field in block.fields {
        match (field.shape, attributes.get_mut(field.name)) {
            (Shape::Nested(nested), Some(Value::List(items))) => {
                items.retain(|item| field.name != ACCELERATORS || *item.get("count") != Value::Int(0));
                items.iter_mut().for_each(|item| drop_placeholders(nested.block, item));
            }
            (_, Some(value)) if value.as_str().is_some_and(is_unspecified) => *value = Value::Null,
            _ => {}
        }
    }
}

pub fn complete(settings: &Settings, handler: Handler, prior: &Value, config: &mut Value, origins: &mut Origins) {
    if config.get("deletion_policy").is_null_or_zero() {
        let policy = match &settings.deletion_policy {
            // An older state has none.
            none if none.is_null_or_zero() && !prior.is_null() && prior.get("deletion_policy").is_null_or_zero() => {
                Value::Null
            }
            none if none.is_null_or_zero() => "DELETE".into(),
            policy => policy.clone(),
        };
        config.set_at(&["deletion_policy"], policy);
    }
    let is_placed = ["project", "location", "cluster"].iter().all(|name| *config.get(name) != Value::Unknown);
    let name = Name::of_attributes(config, handler, settings).ok().filter(|_| is_placed && !settings.is_unknown);
    if let Some(name) = name.as_ref().filter(|_| prior.is_null()) {
        for (attribute, text) in [("project", &name.project), ("location", &name.location)] {
            if config.get(attribute).is_null_or_zero() {
                config.set_at(&[attribute], text.as_str().into());
            }
        }
    }
    claim_accelerators(config, prior, &[], origins);
    if handler == Handler::Cluster {
        // A regional cluster cannot do without zones, so there none means that GKE chooses.
        let has_own_zone = Name::of_state(prior, handler, settings).is_ok_and(|name| name.is_zonal());
        if config.get("node_locations").is_zero() && (prior.is_null() || !has_own_zone) {
            config.set_at(&["node_locations"], Value::Null);
        }
        complete_pools(prior, config, origins);
        concede_gkes_own(prior, config, origins);
    }
}

/// Writing a count of 0 asks for none, whoever added them.
fn claim_accelerators(config: &Value, prior: &Value, outer: &[&str], origins: &mut Origins) {
    let [written, held] = [config, prior].map(|pool| pool.at(&["node_config", ACCELERATORS]).as_list());
    for position in (0..held.len()).filter(|_| !written.is_empty()) {
        origins.claim(&[outer, &["node_config", ACCELERATORS, &position.to_string()]].concat());
    }
}

fn complete_pools(prior: &Value, config: &mut Value, origins: &mut Origins) {
    let (mut pools, held) = (config.get("node_pool").as_list().to_vec(), prior.get("node_pool").as_list());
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
    // With hashicorp/google, a cluster that has blocks has one for each pool in its state.
    let had_blocks = !origins.is_applied() && prior.get("initial_node_count").is_null_or_zero();
    for (position, old) in held.iter().enumerate() {
        let place = ["node_pool", &position.to_string()];
        if had_blocks {
            origins.claim(&place);
        }
        let written = pools.iter().find(|pool| pool.get("name") == old.get("name"));
        written.into_iter().for_each(|pool| claim_accelerators(pool, old, &place, origins));
    }
    if removes_default_pool(config) && !prior.is_null() && !has_default_pool(prior) {
        pools.retain(|pool| !is_default_pool(pool));
    }
    config.set_at(&["node_pool"], Value::List(pools));
}

/// What GKE sets by itself in some kinds of cluster is no drift there.
fn concede_gkes_own(prior: &Value, config: &Value, origins: &mut Origins) {
    let mut own: Vec<&[&str]> = Vec::new();
    if is_autopilot(config) {
        own.extend(AUTOPILOTS.into_iter().chain([&["dns_config"][..]]));
    }
    if prior.at(&["fleet", "pre_registered"]).as_bool() == Some(true) {
        own.push(&["fleet"]);
    }
    if prior.get("autopilot_privileged_admission").as_list() == ["gke://*".into()] {
        own.push(&["autopilot_privileged_admission"]);
    }
    own.into_iter().for_each(|names| origins.concede(names, prior.at(names)));
}

/// A new Autopilot cluster is not given the defaults of a standard one.
pub fn leave_to_autopilot(config: &Value, planned: &mut Value) {
    for names in AUTOPILOTS.into_iter().filter(|names| is_autopilot(config) && config.at(names).is_null()) {
        planned.set_at(names, Value::Unknown);
    }
}

pub fn is_autopilot(cluster: &Value) -> bool {
    cluster.get("enable_autopilot").as_bool() == Some(true)
}
