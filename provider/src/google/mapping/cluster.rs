//! The hooks of a cluster's own attributes.

use keelson_schema::{Json, put_at};

use super::site::Site;
use super::{default_pool, has_default_pool, pool, removes_default_pool};
use crate::common::json::{into_map, items, list, text};

/// Takes the default pool's node configuration. The API shows that of the first pool, whichever that is.
pub fn take_default_pools(site: &mut Site) {
    if let Some(pool) = default_pool(site.object) {
        site.put(pool["config"].clone());
    }
}

/// Keeps the state's node configuration if there is no default pool, since the API then shows another pool's. If
/// someone else has just deleted the default pool, the block goes.
pub fn keep_removed_pools(site: &mut Site) {
    let state = site.mapper.state;
    if default_pool(site.object).is_none() && !state.is_null() {
        let is_lost = has_default_pool(state) && !removes_default_pool(state);
        site.put(if is_lost { Json::Null } else { site.in_state().clone() });
    }
}

pub fn keep_removed_pools_version(site: &mut Site) {
    if default_pool(site.object).is_none() && removes_default_pool(site.mapper.state) && !site.in_state().is_null() {
        site.put(site.in_state().clone());
    }
}

pub fn add_default_scopes(site: &mut Site) {
    if list(&site.object["nodePools"]).is_empty() {
        pool::add_default_scopes(site);
    }
}

/// Takes the state's value, for what steers an upgrade and is no property of the cluster.
pub fn keep_from_state(site: &mut Site) {
    site.put(site.in_state().clone());
}

pub fn leave_out(site: &mut Site) {
    site.remove();
}

pub fn start_at_least_version(site: &mut Site) {
    if let Some(version) = site.remove() {
        put_at(site.object, "/initialClusterVersion", version);
    }
}

pub fn start_at_node_version(site: &mut Site) {
    if let Some(version) = site.remove()
        && site.object["initialClusterVersion"].is_null()
    {
        put_at(site.object, "/initialClusterVersion", version);
    }
}

pub fn drop_own_zone(site: &mut Site) {
    if let Some(Json::Array(zones)) = site.object.pointer_mut(site.pointer) {
        zones.retain(|zone| *zone != site.mapper.name.location);
    }
}

pub fn add_own_zone(site: &mut Site) {
    let name = site.mapper.name;
    if name.is_zonal() && site.get().is_array() {
        let others = items(site.get()).filter(|zone| **zone != name.location).cloned();
        site.put([name.location.as_str().into()].into_iter().chain(others).collect());
    }
}

pub fn read_networking_mode(site: &mut Site) {
    site.put(if site.object["ipAllocationPolicy"]["useIpAliases"] == true { "VPC_NATIVE" } else { "ROUTES" }.into());
}

pub fn send_networking_mode(site: &mut Site) {
    let mode = site.remove();
    let has_policy = !site.object["ipAllocationPolicy"].is_null();
    let switch = match mode {
        Some(mode) if mode == "ROUTES" => "useRoutes",
        None if !has_policy && site.object["clusterIpv4Cidr"].is_string() => "useRoutes",
        None if !has_policy => return,
        _ => "useIpAliases",
    };
    put_at(site.object, &format!("/ipAllocationPolicy/{switch}"), true.into());
}

/// Enables the disk driver. GKE refuses a new cluster without it, so a later update switches it off.
pub fn start_with_disk_driver(site: &mut Site) {
    if site.get().is_object() {
        site.put_below("enabled", true.into());
    }
}

pub fn name_no_channel(site: &mut Site) {
    if site.get()["channel"].is_null() {
        site.put_below("channel", "UNSPECIFIED".into());
    }
}

pub fn show_client_certificate(site: &mut Site) {
    let is_issued = !text(&site.object["masterAuth"]["clientCertificate"]).is_empty();
    site.put_below("issueClientCertificate", is_issued.into());
}

pub fn show_membership(site: &mut Site) {
    let Some(fleet) = site.holder() else { return };
    let membership = text(&fleet["membership"]).to_owned();
    if let [id, "memberships", location, ..] = membership.rsplit('/').collect::<Vec<_>>()[..] {
        fleet["membership_id"] = id.into();
        fleet["membership_location"] = location.into();
    }
}

pub fn switch_on_security_group(site: &mut Site) {
    let is_on = !text(site.get()).is_empty();
    if let Some(groups) = site.holder() {
        groups["enabled"] = is_on.into();
    }
}

/// Drops the end time that GKE derives from the end of support, since GKE refuses it beside that behaviour.
pub fn drop_derived_end(site: &mut Site) {
    if site.object["maintenanceExclusionOptions"]["endTimeBehavior"] == "UNTIL_END_OF_SUPPORT" {
        site.remove();
        if site.in_state().is_string() {
            site.put(site.in_state().clone());
        }
    }
}

/// Sends a duration such as `4h` in seconds, the only unit that the API takes.
pub fn send_in_seconds(site: &mut Site) {
    if let Ok(duration) = humantime::parse_duration(text(site.get())) {
        site.put(format!("{}s", duration.as_secs_f64()).into());
    }
}

pub fn show_effective_labels(site: &mut Site) {
    site.put(into_map(site.object["resourceLabels"].clone()).into());
}

/// Shows the labels that the state has. Nothing else tells which labels are Terraform's.
pub fn show_own_labels(site: &mut Site) {
    let attribute = if site.pointer == "/resourceLabels" { "resource_labels" } else { "terraform_labels" };
    let mut labels = into_map(site.object["effective_labels"].clone());
    labels.retain(|key, _| !site.mapper.state.get(attribute).get(key).is_null());
    site.put(labels.into());
}
