//! The addresses and ports that the cluster allocates to a Service.

use keelson_schema::Json;

use crate::common::json::items;
use crate::kubernetes::object::Reference;

const KIND: &str = "Service";

/// The type of a Service that gets an address outside the cluster.
pub const LOAD_BALANCER_TYPE: &str = "LoadBalancer";

/// Whether a Service asks for a port or an address that `live` has.
pub fn needs_allocations_of(new: &Json, live: &Json) -> bool {
    let mut released = new.clone();
    release_allocations(&mut released, live);
    released != *new
}

/// Whether an object is a Service that names a port or an address of its own.
pub fn has_fixed_allocations(object: &Json) -> bool {
    object["kind"] == KIND && needs_allocations_of(object, object)
}

pub fn is_service(reference: &Reference) -> bool {
    reference.group().is_empty() && reference.kind == KIND
}

/// Takes out of a new Service the ports and addresses that `live`, which it is to replace, still has. A dry run of its
/// create would fail on them.
pub fn release_allocations(new: &mut Json, live: &Json) {
    if live["kind"] != KIND {
        return;
    }
    let Some(Json::Object(spec)) = new.get_mut("spec") else { return };
    let held = &live["spec"];

    let is_held_address = |address: &Json| {
        address != "None" && items(&held["clusterIPs"]).chain([&held["clusterIP"]]).any(|own| own == address)
    };
    if spec.get("clusterIP").into_iter().chain(spec.get("clusterIPs").into_iter().flat_map(items)).any(is_held_address)
    {
        spec.retain(|key, _| !key.starts_with("clusterIP"));
    }

    let mut held_ports: Vec<_> = items(&held["ports"]).map(|port| &port["nodePort"]).collect();
    held_ports.push(&held["healthCheckNodePort"]);
    spec.retain(|key, number| key != "healthCheckNodePort" || !held_ports.contains(&&*number));
    let ports = spec.get_mut("ports").and_then(Json::as_array_mut).into_iter().flatten();
    for port in ports.filter_map(Json::as_object_mut) {
        port.retain(|key, number| key != "nodePort" || !held_ports.contains(&&*number));
    }
}
