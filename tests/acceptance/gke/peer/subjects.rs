//! Small resources that hashicorp/google takes, each with one attribute or block of the fixtures, and edits of them.

use anyhow::Result;
use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};
use tests::gke::Gke;

use crate::gke::allow_every_field;
use crate::gke::literals::declared;
use crate::lab::Lab;

pub const CLUSTER: &str = "google_container_cluster";
pub const POOL: &str = "google_container_node_pool";
/// The cluster that the pools are in.
const HOST: &str = "host";

/// These say which object it is, or only steer the provider.
const BASIC: [&str; 9] = [
    "cluster",
    "deletion_policy",
    "deletion_protection",
    "initial_node_count",
    "location",
    "name",
    "name_prefix",
    "project",
    "timeouts",
];

/// What hashicorp/google refuses beside the rest of its block, or refuses as the fixtures have it.
const REFUSED: [&str; 7] = [
    "/addons_config/0/cloudrun_config/0/load_balancer_type",
    "/binary_authorization/0/enabled",
    "/cluster_autoscaling/0/auto_provisioning_defaults/0/disk_type",
    "/cluster_autoscaling/0/auto_provisioning_defaults/0/image_type",
    "/ip_allocation_policy/0/cluster_ipv4_cidr_block",
    "/ip_allocation_policy/0/services_ipv4_cidr_block",
    "/node_version",
];

/// A resource with one attribute or block beside those that it needs.
#[derive(Clone)]
pub struct Subject {
    pub type_name: &'static str,
    pub name: String,
    /// To the one attribute or block that it is about.
    pub pointer: String,
    pub config: Json,
}

/// A subject's configuration with one thing taken out or changed.
#[derive(Clone)]
pub struct Edit {
    pub subject: Subject,
    pub pointer: String,
    pub is_removal: bool,
    pub config: Json,
}

/// What a provider makes of an edit, from the least to the most.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Deserialize, Serialize)]
pub enum Effect {
    Nothing,
    Update,
    /// An update whose apply fails, and names `-replace`.
    Refusal,
    Replace,
    Invalid,
}

/// Gives a server the cluster that the pools need, and lets it take the fixtures' values.
pub fn add_host(server: &Gke) -> Result<()> {
    allow_every_field(server);
    server.replace_cluster(&json!({ "name": HOST, "initialNodeCount": 1 }))?;
    server.writes();
    Ok(())
}

/// A subject for each attribute of the fixtures that is in hashicorp/google's `schemas`.
pub fn subjects(lab: &Lab, schemas: &Json) -> Result<Vec<Subject>> {
    let mut all: Vec<Subject> = Vec::new();
    for (type_name, fixture) in [(CLUSTER, "every-cluster-field"), (POOL, "every-pool-field")] {
        for mut whole in declared(lab, fixture, type_name)? {
            // hashicorp/google lacks this policy, and insists on the other.
            if whole.to_string().contains("autoscaled_rollout_policy") {
                continue;
            }
            REFUSED.iter().for_each(|pointer| take(&mut whole, pointer));
            keep_known(&mut whole, &schemas[type_name]["block"]);
            if let Some(paths) = whole.get_mut("autopilot_privileged_admission") {
                *paths = json!(["gke://example/*"]);
            }
            let pointers = members(&whole, "").filter(|pointer| !BASIC.contains(&&pointer[1..])).flat_map(|pointer| {
                match ["/node_config", "/addons_config"].contains(&pointer.as_str()) {
                    true => members(&whole, &format!("{pointer}/0")).collect(),
                    false => vec![pointer],
                }
            });
            for pointer in pointers.filter(|pointer| whole.pointer(pointer) != Some(&json!([{}]))) {
                let name = format!("s{}", all.len());
                let mut config = match type_name {
                    CLUSTER => json!({ "name": name, "initial_node_count": 1, "deletion_protection": false }),
                    _ => json!({ "name": name, "cluster": HOST }),
                };
                keelson_schema::put_at(&mut config, &pointer, whole.pointer(&pointer).cloned().unwrap_or_default());
                // GKE takes these only together with another.
                match pointer.as_str() {
                    "/node_pool_auto_config" => config["cluster_autoscaling"] = json!([{ "enabled": true }]),
                    "/network_policy" => {
                        config["addons_config"] = json!([{ "network_policy_config": [{ "disabled": false }] }])
                    }
                    _ => {}
                }
                all.push(Subject { type_name, name, pointer, config });
            }
        }
    }
    Ok(all)
}

impl Subject {
    /// The edit that gives it `config`.
    pub fn becoming(&self, config: &Json) -> Edit {
        Edit { subject: self.clone(), pointer: self.pointer.clone(), is_removal: false, config: config.clone() }
    }

    /// Each removal and change of what it is about. The first takes out all of it.
    pub fn edits(&self, schemas: &Json) -> Vec<Edit> {
        let (mut pointers, mut next) = (vec![self.pointer.clone()], 0);
        while let Some(pointer) = pointers.get(next) {
            pointers.extend(members(&self.config, &format!("{pointer}/0")).collect::<Vec<_>>());
            next += 1;
        }
        let mut all = Vec::new();
        for pointer in pointers {
            let edit =
                |config, is_removal| Edit { subject: self.clone(), pointer: pointer.clone(), is_removal, config };
            let (mut without, mut changed) = (self.config.clone(), self.config.clone());
            take(&mut without, &pointer);
            all.extend((!is_required(&schemas[self.type_name]["block"], &pointer)).then(|| edit(without, true)));
            let is_changed = changed.pointer_mut(&pointer).is_some_and(vary);
            all.extend(is_changed.then(|| edit(changed, false)));
        }
        // What is in a block goes with the block too.
        if let Some((outer, _)) = self.pointer.split_once("/0/") {
            let mut config = self.config.clone();
            take(&mut config, outer);
            all.push(Edit {
                subject: self.clone(),
                pointer: format!("{outer} with {}", self.pointer),
                is_removal: true,
                config,
            });
        }
        all
    }
}

/// False for a value of which no other is known to be valid.
fn vary(value: &mut Json) -> bool {
    *value = match &*value {
        Json::Bool(flag) => (!flag).into(),
        Json::Number(number) if let Some(whole) = number.as_i64() => (whole + 1).into(),
        Json::String(text) if text == "example" => "other".into(),
        Json::Array(items) if items == &["example"] => json!(["other"]),
        Json::Object(map) if map.contains_key("example") => json!({ "other": "example" }),
        _ => return false,
    };
    true
}

fn members(config: &Json, pointer: &str) -> impl Iterator<Item = String> + use<> {
    let names = config.pointer(pointer).and_then(Json::as_object).into_iter().flat_map(|all| all.keys());
    names.map(|name| format!("{pointer}/{name}")).collect::<Vec<_>>().into_iter()
}

fn take(config: &mut Json, pointer: &str) {
    let (outer, name) = pointer.rsplit_once('/').unwrap_or_default();
    config.pointer_mut(outer).and_then(Json::as_object_mut).into_iter().for_each(|all| drop(all.remove(name)));
}

fn keep_known(config: &mut Json, block: &Json) {
    let Json::Object(all) = config else { return };
    all.retain(|name, value| match &block["block_types"][name] {
        Json::Null => ["optional", "required"].iter().any(|usage| block["attributes"][name][usage] == true),
        nested => {
            keep_known(&mut value[0], &nested["block"]);
            true
        }
    });
}

fn is_required(block: &Json, pointer: &str) -> bool {
    match pointer[1..].split_once("/0") {
        Some((name, rest)) => is_required(&block["block_types"][name]["block"], rest),
        None => {
            block["attributes"][&pointer[1..]]["required"] == true
                || block["block_types"][&pointer[1..]]["min_items"] == 1
        }
    }
}
