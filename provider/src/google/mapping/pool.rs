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

/// Shows the mean size of the pool's groups. If they are not counted, the state's size stays.
pub fn show_node_count(site: &mut Site) {
    if !site.mapper.counts_nodes(site.object) {
        let known = site.mapper.state_of(site.object).get("node_count").to_json().as_i64();
        site.put(known.or(site.object["initialNodeCount"].as_i64()).unwrap_or_default().into());
        return;
    }

    let mut total = 0_i64;
    let mut count = 0;
    for group in groups(site) {
        total = total.saturating_add(group.size);
        count += 1;
    }
    site.put(total.checked_div(count).unwrap_or_default().into());
}

pub fn show_instance_groups(site: &mut Site) {
    site.put(groups(site).map(|group| group.url.clone()).collect());
}

pub fn start_at_node_count(site: &mut Site) {
    if let Some(count) = site.remove()
        && site.object["initialNodeCount"].as_i64().unwrap_or_default() == 0
    {
        put_at(site.object, "/initialNodeCount", count);
    }
}

pub fn show_effective_taints(site: &mut Site) {
    if let Some(config) = site.holder() {
        config["effective_taints"] = list(&config["taints"]).into();
    }
}

/// Shows the taints whose keys the state has. Nothing else tells the user's taints from GKE's own.
pub fn show_own_taints(site: &mut Site) {
    let is_own = |taint: &&Json| items(site.in_state()).any(|own| own["key"] == taint["key"]);
    let own = items(site.get()).filter(is_own).cloned().collect();
    if let Some(config) = site.holder() {
        config["taints"] = own;
    }
}

/// Adds the taints of the earlier state, so that one which GKE has not removed is still shown.
pub fn recall_taints(site: &mut Site) {
    if !list(site.in_state()).is_empty() {
        site.put([list(site.get()), list(site.in_state())].concat().into());
    }
}

/// Keeps a `false` in the state for a port that the API omits. hashicorp/google takes its absence for false.
pub fn keep_closed_port(site: &mut Site) {
    let is_pools = site.pointer.strip_suffix("/kubeletConfig/insecureKubeletReadonlyPortEnabled");
    let has_nodes = is_pools.is_none_or(|config| site.object.pointer(config).is_some_and(Json::is_object));
    if has_nodes && site.get().is_null() && site.in_state() == false {
        site.put(false.into());
    }
}

/// Asks for a new pod range only for a new pool. After an import the setting is new to the state, but not to the pool.
pub fn create_range_once(site: &mut Site) {
    if !site.held.is_null() {
        site.remove();
    }
}

/// Drops the settings of the other upgrade strategy, which GKE shows but refuses.
pub fn drop_other_strategy(site: &mut Site) {
    let stale: &[&str] = match site.get().as_str() {
        Some("BLUE_GREEN") => &["/maxSurge", "/maxUnavailable"],
        Some("SURGE") => &["/blueGreenSettings"],
        _ => &[],
    };
    let Some(settings) = site.holder() else { return };
    for pointer in stale {
        remove(settings, pointer);
    }
}
