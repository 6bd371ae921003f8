//! The hooks of a pool's attributes, whether it is a resource or a block of its cluster.

use keelson_schema::{Json, put_at};

use super::remove;
use super::site::Site;
use crate::common::json::{items, list};
use crate::google::client::Group;

/// What gcloud and hashicorp/google give nodes that have no configuration. GKE itself may give them none.
const DEFAULT_SCOPES: [&str; 6] = [
    "devstorage.read_only",
    "logging.write",
    "monitoring",
    "service.management.readonly",
    "servicecontrol",
    "trace.append",
];

pub fn add_default_scopes(site: &mut Site) {
    if site.get().is_null() {
        site.put_below(
            "oauthScopes",
            DEFAULT_SCOPES.iter().map(|end| format!("https://www.googleapis.com/auth/{end}")).collect(),
        );
    }
}

fn groups<'a>(site: &'a Site) -> impl Iterator<Item = &'a Group> {
    items(&site.object["instanceGroupUrls"]).filter_map(|url| site.groups.get(url.as_str()?))
}

pub fn show_node_count(site: &mut Site) {
    let (total, count) =
        groups(site).fold((0_i64, 0), |(total, count), group| (total.saturating_add(group.size), count + 1));
    site.put(total.checked_div(count).unwrap_or_default().into());
}

pub fn show_instance_groups(site: &mut Site) {
    site.put(groups(site).map(|group| group.url.clone()).collect());
}

pub fn start_at_node_count(site: &mut Site) {
    if let Some(count) = site.remove().filter(|_| site.object["initialNodeCount"].as_i64().unwrap_or_default() == 0) {
        put_at(site.object, "/initialNodeCount", count);
    }
}

pub fn show_effective_taints(site: &mut Site) {
    site.holder().into_iter().for_each(|config| config["effective_taints"] = list(&config["taints"]).into());
}

/// Nothing tells GKE's own taints from the user's, so only the state can claim a key.
pub fn show_own_taints(site: &mut Site) {
    let is_own = |taint: &&Json| items(site.in_state()).any(|own| own["key"] == taint["key"]);
    let own = items(site.get()).filter(is_own).cloned().collect();
    site.holder().into_iter().zip([own]).for_each(|(config, own)| config["taints"] = own);
}

/// hashicorp/google takes the port's absence for false.
pub fn keep_closed_port(site: &mut Site) {
    let is_pools = site.pointer.strip_suffix("/kubeletConfig/insecureKubeletReadonlyPortEnabled");
    let has_nodes = is_pools.is_none_or(|config| site.object.pointer(config).is_some_and(Json::is_object));
    if has_nodes && site.get().is_null() && site.in_state() == false {
        site.put(false.into());
    }
}

/// After an import it is new to the state, but not to the pool.
pub fn create_range_once(site: &mut Site) {
    if !site.held.is_null() {
        site.remove();
    }
}

/// GKE shows the other strategy's settings, and refuses them.
pub fn drop_other_strategy(site: &mut Site) {
    let stale: &[&str] = match site.get().as_str() {
        Some("BLUE_GREEN") => &["/maxSurge", "/maxUnavailable"],
        Some("SURGE") => &["/blueGreenSettings"],
        _ => &[],
    };
    let Some(settings) = site.holder() else { return };
    stale.iter().for_each(|pointer| drop(remove(settings, pointer)));
}
