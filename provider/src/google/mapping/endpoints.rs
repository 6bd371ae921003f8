//! The hooks of the control plane's endpoints, which the attributes have under the API's deprecated names.

use keelson_schema::{Json, put_at};
use serde_json::json;

use super::site::Site;

const IP: &str = "/controlPlaneEndpointsConfig/ipEndpointsConfig";

pub fn read_private_endpoint(site: &mut Site) {
    let Some(ip) = site.object.pointer(IP).cloned() else { return };
    site.put((ip["enabled"] == true && ip["enablePublicEndpoint"] != true).into());
    // Without IP endpoints the API says nothing of these, and switching those on must not open the cluster.
    if ip["enabled"] != true {
        for pointer in
            [site.pointer, "/privateClusterConfig/masterGlobalAccessConfig", "/masterAuthorizedNetworksConfig"]
        {
            if let Some(value) = site.held.pointer(pointer) {
                put_at(site.object, pointer, value.clone());
            }
        }
    }
}

pub fn send_private_endpoint(site: &mut Site) {
    let is_private = site.remove();
    match site.object.pointer_mut(IP) {
        Some(ip) if ip["enabled"] == false => *ip = json!({ "enabled": false }),
        None if is_private.is_none() => {}
        _ => {
            put_at(site.object, &format!("{IP}/enabled"), true.into());
            put_at(site.object, &format!("{IP}/enablePublicEndpoint"), (is_private != Some(true.into())).into());
        }
    }
}

/// Sets the older switch for private nodes too. GKE takes the control plane's range only together with it.
pub fn repeat_private_nodes(site: &mut Site) {
    let is_private = site.object["networkConfig"]["defaultEnablePrivateNodes"] == true;
    if is_private && site.get().is_string() {
        put_at(site.object, "/privateClusterConfig/enablePrivateNodes", Json::Bool(true));
    }
}
