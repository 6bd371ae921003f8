//! The hooks of a cluster's own attributes.

use keelson_schema::{Json, put_at};

use super::site::Site;
use super::{default_pool, has_default_pool, pool, removes_default_pool};
use crate::common::json::{into_map, items, list, text};

/// The API shows the first pool's here, whichever that is.
pub fn take_default_pools(site: &mut Site) {
    default_pool(site.object).map(|pool| pool["config"].clone()).into_iter().for_each(|config| site.put(config));
}

/// Without a default pool, what the API shows is another's. If someone else has just deleted it, the block goes.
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

pub fn keep_least_version(site: &mut Site) {
    site.put(site.in_state().clone());
}

pub fn start_at_least_version(site: &mut Site) {
    site.remove().into_iter().for_each(|version| put_at(site.object, "/initialClusterVersion", version));
}

pub fn start_at_node_version(site: &mut Site) {
    if let Some(version) = site.remove().filter(|_| site.object["initialClusterVersion"].is_null()) {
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
    let (mode, has_policy) = (site.remove(), !site.object["ipAllocationPolicy"].is_null());
    let switch = match mode {
        Some(mode) if mode == "ROUTES" => "useRoutes",
        None if !has_policy && site.object["clusterIpv4Cidr"].is_string() => "useRoutes",
        None if !has_policy => return,
        _ => "useIpAliases",
    };
    put_at(site.object, &format!("/ipAllocationPolicy/{switch}"), true.into());
}

/// GKE refuses a new cluster without it, so an update switches it off.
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
        (fleet["membership_id"], fleet["membership_location"]) = (id.into(), location.into());
    }
}

pub fn switch_on_security_group(site: &mut Site) {
    let is_on = !text(site.get()).is_empty();
    site.holder().into_iter().for_each(|groups| groups["enabled"] = is_on.into());
}

/// GKE shows the day on which support ends, and refuses it beside the behaviour.
pub fn drop_derived_end(site: &mut Site) {
    if site.object["maintenanceExclusionOptions"]["endTimeBehavior"] == "UNTIL_END_OF_SUPPORT" {
        site.remove();
        Some(site.in_state().clone()).filter(Json::is_string).into_iter().for_each(|written| site.put(written));
    }
}

pub fn show_effective_labels(site: &mut Site) {
    site.put(into_map(site.object["resourceLabels"].clone()).into());
}

/// Nothing but the state tells which labels are Terraform's.
pub fn show_own_labels(site: &mut Site) {
    let attribute = if site.pointer == "/resourceLabels" { "resource_labels" } else { "terraform_labels" };
    let mut labels = into_map(site.object["effective_labels"].clone());
    labels.retain(|key, _| !site.mapper.state.get(attribute).get(key).is_null());
    site.put(labels.into());
}
