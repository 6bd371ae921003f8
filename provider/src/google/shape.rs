//! Where the incumbent's attributes and the API's fields are not one to one, this converts between the two shapes.

use generated::gke::Handler;
use keelson_schema::{Json, put_at};
use serde_json::json;

use super::name::{DEFAULT_POOL, Name};
use crate::json::list;

const IP: &str = "/controlPlaneEndpointsConfig/ipEndpointsConfig";
/// From where the attributes have it to where the API has.
const MOVED: [(&str, &str); 3] = [
    ("/privateClusterConfig/enablePrivateNodes", "/networkConfig/defaultEnablePrivateNodes"),
    (
        "/privateClusterConfig/masterGlobalAccessConfig/enabled",
        "/controlPlaneEndpointsConfig/ipEndpointsConfig/globalAccess",
    ),
    (
        "/privateClusterConfig/privateEndpointSubnetwork",
        "/controlPlaneEndpointsConfig/ipEndpointsConfig/privateEndpointSubnetwork",
    ),
];

/// An object of the API, as the attributes have it.
pub fn to_attributes(handler: Handler, name: &Name, mut object: Json) -> Json {
    if handler == Handler::NodePool {
        pool_to_attributes(&mut object);
        return object;
    }
    pools(&mut object).for_each(pool_to_attributes);
    // The API shows the first pool's here, whichever that is.
    if let Some(config) = default_pool(&object).map(|pool| pool["config"].clone()) {
        put_at(&mut object, "/nodeConfig", config);
    }
    if let Some(Json::Array(zones)) = object.get_mut("locations") {
        zones.retain(|zone| *zone != name.location);
    }
    for key in ["network", "subnetwork"] {
        copy(&mut object, &format!("/networkConfig/{key}"), &format!("/{key}"));
    }
    let mode = if object["ipAllocationPolicy"]["useIpAliases"] == true { "VPC_NATIVE" } else { "ROUTES" };
    put_at(&mut object, "/networking_mode", mode.into());
    if let Some(ip) = object.pointer(IP).cloned() {
        for (attribute, field) in MOVED {
            remove(&mut object, attribute);
            copy(&mut object, field, attribute);
        }
        let is_private = ip["enabled"] == true && ip["enablePublicEndpoint"] != true;
        put_at(&mut object, "/privateClusterConfig/enablePrivateEndpoint", is_private.into());
        for key in ["privateEndpoint", "publicEndpoint"] {
            copy(&mut object, &format!("{IP}/{key}"), &format!("/privateClusterConfig/{key}"));
        }
        put_at(&mut object, "/masterAuthorizedNetworksConfig", ip["authorizedNetworksConfig"].clone());
    }
    if object["masterAuthorizedNetworksConfig"]["enabled"] != true {
        remove(&mut object, "/masterAuthorizedNetworksConfig");
    }
    object
}

/// Without IP endpoints the API says nothing of these, and switching those on must not open the cluster.
pub fn keep_ip_settings(view: &mut Json, held: &Json) {
    if view["controlPlaneEndpointsConfig"]["ipEndpointsConfig"]["enabled"] == false {
        for pointer in [
            "/privateClusterConfig/enablePrivateEndpoint",
            "/privateClusterConfig/masterGlobalAccessConfig",
            "/masterAuthorizedNetworksConfig",
        ] {
            held.pointer(pointer).into_iter().for_each(|value| put_at(view, pointer, value.clone()));
        }
    }
}

/// The other way, for a request. What only the attributes have stays, for the routes to pick from.
pub fn to_api(handler: Handler, name: &Name, mut object: Json) -> Json {
    if handler == Handler::NodePool {
        pool_to_api(&mut object);
        return object;
    }
    pools(&mut object).for_each(pool_to_api);
    let is_zonal = name.location.split('-').count() > 2;
    if let Some(Json::Array(zones)) = object.get_mut("locations").filter(|_| is_zonal) {
        zones.retain(|zone| *zone != name.location);
        zones.insert(0, name.location.as_str().into());
    }
    for (attribute, field) in MOVED {
        remove(&mut object, field);
        copy(&mut object, attribute, field);
        remove(&mut object, attribute);
    }
    let is_private = remove(&mut object, "/privateClusterConfig/enablePrivateEndpoint");
    match remove(&mut object, "/masterAuthorizedNetworksConfig") {
        Some(mut networks) => {
            put_at(&mut networks, "/enabled", true.into());
            put_at(&mut object, &format!("{IP}/authorizedNetworksConfig"), networks);
        }
        None if object.pointer(&format!("{IP}/authorizedNetworksConfig/enabled")) == Some(&json!(true)) => {
            put_at(&mut object, &format!("{IP}/authorizedNetworksConfig"), json!({ "enabled": false }));
        }
        None => {}
    }
    if object.pointer(IP).map_or(is_private.is_some(), |ip| ip["enabled"] != false) {
        put_at(&mut object, &format!("{IP}/enabled"), true.into());
        put_at(&mut object, &format!("{IP}/enablePublicEndpoint"), (is_private != Some(true.into())).into());
    }
    if let Some(Json::Object(groups)) = object.get_mut("authenticatorGroupsConfig") {
        groups.insert("enabled".to_owned(), groups.get("securityGroup").is_some_and(|group| group != "").into());
    }
    object
}

/// The body of a create, from [`to_api`]'s object.
pub fn for_create(handler: Handler, mut object: Json) -> Json {
    if handler == Handler::NodePool {
        return json!({ "nodePool": new_pool(object) });
    }
    pools(&mut object).for_each(|pool| *pool = new_pool(pool.take()));
    let version = remove(&mut object, "/min_master_version").or(remove(&mut object, "/currentNodeVersion"));
    version.into_iter().for_each(|version| put_at(&mut object, "/initialClusterVersion", version));
    match remove(&mut object, "/networking_mode") {
        Some(mode) if mode == "ROUTES" => put_at(&mut object, "/ipAllocationPolicy/useRoutes", true.into()),
        None if object["ipAllocationPolicy"].is_null() => {}
        _ => put_at(&mut object, "/ipAllocationPolicy/useIpAliases", true.into()),
    }
    // A create ignores these, and an update follows it.
    let later = [
        "/ipAllocationPolicy/additionalPodRangesConfig",
        "/ipAllocationPolicy/additionalIpRangesConfigs",
        "/nodePoolAutoConfig/linuxNodeConfig",
    ];
    for pointer in later.into_iter().chain(["/currentNodeVersion"]) {
        remove(&mut object, pointer);
    }
    json!({ "cluster": object })
}

pub fn new_pool(mut pool: Json) -> Json {
    if let Some(count) =
        remove(&mut pool, "/node_count").filter(|_| pool["initialNodeCount"].as_i64().unwrap_or_default() == 0)
    {
        put_at(&mut pool, "/initialNodeCount", count);
    }
    pool
}

fn pool_to_attributes(pool: &mut Json) {
    if pool["autoscaling"]["enabled"] != true {
        remove(pool, "/autoscaling");
    }
}

fn pool_to_api(pool: &mut Json) {
    if pool["autoscaling"].is_object() {
        put_at(pool, "/autoscaling/enabled", true.into());
    }
}

pub fn pools(cluster: &mut Json) -> impl Iterator<Item = &mut Json> {
    cluster.get_mut("nodePools").and_then(Json::as_array_mut).into_iter().flatten()
}

pub fn pool<'a>(cluster: &'a Json, name: &Json) -> Option<&'a Json> {
    list(&cluster["nodePools"]).iter().find(|pool| pool["name"] == *name)
}

pub fn default_pool(cluster: &Json) -> Option<&Json> {
    pool(cluster, &DEFAULT_POOL.into())
}

/// Leaves the object that held it, even if that is now empty.
pub fn remove(json: &mut Json, pointer: &str) -> Option<Json> {
    let (outer, key) = pointer.rsplit_once('/')?;
    json.pointer_mut(outer)?.as_object_mut()?.remove(key).filter(|value| !value.is_null())
}

fn copy(json: &mut Json, from: &str, to: &str) {
    if let Some(value) = json.pointer(from).cloned() {
        put_at(json, to, value);
    }
}
