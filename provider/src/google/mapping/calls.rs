//! The calls that take an object from one form to another, as the routes give them. Nothing here does I/O.

use generated::gke::{Route, Step};
use generated::google::VERSION;
use http::Method;
use keelson_schema::{Json, put_at};
use serde_json::json;

use super::{Mapper, default_pool, remove, routes};
use crate::common::json::list;
use crate::google::client::{Client, DEFAULT_POOL, Name};

pub struct Call {
    pub purpose: Purpose,
    pub method: Method,
    pub path: String,
    pub body: Option<Json>,
}

/// What a call is for. It is the same across reads, so that no call is made twice.
#[derive(Clone, PartialEq)]
pub enum Purpose {
    /// The route at this position, for the cluster or a pool.
    Route(Option<String>, usize),
    CreatePool(String),
    DeletePool(String),
}

/// The calls that turn `before` into `after`, which are in the API's shape.
pub fn calls(client: &Client, name: &Name, before: &Json, after: &Json) -> Vec<Call> {
    let mut all = Vec::new();
    for (position, route) in routes(client, name).iter().enumerate() {
        if route.step == Some(Step::Pools) {
            all.extend(pool_calls(client, name, before, after));
            continue;
        }

        let Some(mut body) = body(route, before, after) else { continue };
        if !route.is_on_pool
            && let Some(pool) = name.pool.as_deref()
        {
            put_at(&mut body, "/update/desiredNodePoolId", pool.into());
        }

        let object_path = if route.is_on_pool { name.path() } else { name.with_pool(None).path() };
        all.push(Call {
            purpose: Purpose::Route(name.pool.clone(), position),
            method: route.http_method.parse().unwrap_or_default(),
            path: object_path + route.suffix,
            body: Some(body),
        });
    }
    all
}

/// Builds the call that creates `pool`, which is in the API's shape.
pub fn create_pool(client: &Client, name: &Name, pool: Json) -> Call {
    Call {
        purpose: Purpose::CreatePool(name.pool.clone().unwrap_or_default()),
        method: Method::POST,
        path: name.with_pool(None).path() + "/nodePools",
        body: Some(Mapper::new(client, name).for_create(pool)),
    }
}

pub fn delete_pool(cluster: &Name, pool: &str) -> Call {
    Call {
        purpose: Purpose::DeletePool(pool.to_owned()),
        method: Method::DELETE,
        path: cluster.with_pool(Some(pool)).path(),
        body: None,
    }
}

/// The calls for a cluster's pools. New ones come first and old ones go last, so that pods have somewhere to run.
fn pool_calls(client: &Client, cluster: &Name, before: &Json, after: &Json) -> Vec<Call> {
    let name = |pool: &Json| pool["name"].as_str().unwrap_or_default().to_owned();
    let mut created = Vec::new();
    let mut updated = Vec::new();
    if default_pool(before).is_some() {
        let old = json!({ "config": before["nodeConfig"] });
        let new = json!({ "config": after["nodeConfig"] });
        updated.extend(calls(client, &cluster.with_pool(Some(DEFAULT_POOL)), &old, &new));
    }

    for pool in list(&after["nodePools"]) {
        match super::pool(before, &pool["name"]) {
            Some(old) => updated.extend(calls(client, &cluster.with_pool(Some(&name(pool))), old, pool)),
            None => created.push(create_pool(client, &cluster.with_pool(Some(&name(pool))), pool.clone())),
        }
    }

    let gone = list(&before["nodePools"]).iter().filter(|old| super::pool(after, &old["name"]).is_none());
    created.into_iter().chain(updated).chain(gone.map(|old| delete_pool(cluster, &name(old)))).collect()
}

/// Builds the body of a route's call, or `None` if the route has nothing to do. An object is sent whole, since the API
/// replaces it.
fn body(route: &Route, before: &Json, after: &Json) -> Option<Json> {
    if !has_change(route, before, after) {
        return None;
    }

    let mut body = json!({});
    for sent in route.sends {
        match (value_at(before, sent.from), value_at(after, sent.from)) {
            (Json::Null, Json::Null) => {}
            (_, Json::Null) => put_at(&mut body, sent.to, sent.empty.parse().unwrap_or_default()),
            (_, value) => put_at(&mut body, sent.to, value),
        }
    }
    apply_step(route, body, before, after)
}

fn value_at(object: &Json, pointer: &str) -> Json {
    object.pointer(pointer).cloned().unwrap_or_default()
}

/// Whether any value that the route sends differs between `before` and `after`.
fn has_change(route: &Route, before: &Json, after: &Json) -> bool {
    route.sends.iter().any(|sent| match (value_at(before, sent.from), value_at(after, sent.from)) {
        // What clears a duration is shown afterwards.
        (old @ Json::String(_), Json::Null) => sent.empty.parse().ok() != Some(old),
        (old, new) => old != new,
    })
}

/// Adjusts `body` as the route's step requires. Returns `None` if the step finds the call unnecessary.
fn apply_step(route: &Route, mut body: Json, before: &Json, after: &Json) -> Option<Json> {
    let first = route.sends.first()?;
    let old = value_at(before, first.from);
    let new = value_at(after, first.from);
    let asked = new.as_str().unwrap_or_default();
    let runs = |pointer| before.pointer(pointer).and_then(Json::as_str).unwrap_or_default();
    let missing =
        |from: &Json, of: &Json| list(of).iter().filter(|each| !list(from).contains(each)).cloned().collect::<Vec<_>>();
    let mut put = |pointer: &str, value| put_at(&mut body, &format!("{}{pointer}", first.to), value);

    let is_needed = match route.step {
        None | Some(Step::Pools) => true,
        Some(Step::MasterVersion) => {
            // The options of an upgrade are not stored, so there is nothing to clear.
            for option in route.sends.iter().filter(|sent| value_at(after, sent.from).is_null()) {
                remove(&mut body, option.to);
            }
            asked == "latest" || numbers(asked) > numbers(runs("/currentMasterVersion"))
        }
        Some(Step::EmulatedVersion) => !asked.is_empty() && asked != runs("/currentEmulatedVersion"),
        Some(Step::Image) => {
            choose_image(&mut body, &before["config"], &after["config"]);
            true
        }
        Some(Step::PoolVersion) => !VERSION.is_spelt(asked, runs("/version")) || !asked.contains('.'),
        Some(Step::NodeVersion) => {
            put_at(&mut body, "/update/desiredNodePoolId", DEFAULT_POOL.into());
            default_pool(before)
                .is_some_and(|pool| !VERSION.is_spelt(asked, pool["version"].as_str().unwrap_or_default()))
        }
        Some(Step::SwitchOff) => new["enabled"] != true,
        Some(Step::SwitchOn) => new["enabled"] == true,
        // One request can add zones or remove them.
        Some(Step::AddZones) => {
            put("", [list(&old), &missing(&old, &new)].concat().into());
            !missing(&old, &new).is_empty() && !missing(&new, &old).is_empty()
        }
        Some(step @ (Step::AddedRanges | Step::RemovedRanges)) => {
            let old = &old["podRangeNames"];
            let new = &new["podRangeNames"];
            let names = if step == Step::AddedRanges { missing(old, new) } else { missing(new, old) };
            put("", json!({ "podRangeNames": names }));
            !names.is_empty()
        }
        // GKE refuses one that is enabled already.
        Some(Step::AddedApis) => {
            let added = missing(&old["enabledApis"], &new["enabledApis"]);
            put("", json!({ "enabledApis": added }));
            !added.is_empty()
        }
        // Only an explicit empty string switches these off.
        Some(step @ (Step::WorkloadIdentity | Step::Fleet)) => {
            let key = if step == Step::Fleet { "project" } else { "workloadPool" };
            put(&format!("/{key}"), new[key].as_str().unwrap_or_default().into());
            true
        }
        Some(Step::Maintenance) => {
            if let Some(version) = old.get("resourceVersion") {
                put("/resourceVersion", version.clone());
            }
            true
        }
        Some(Step::Disk) => {
            reconcile_disk(&mut body, &before["config"], &after["config"]);
            leave_disk_to_machine(&mut body, &before["config"]);
            true
        }
    };
    is_needed.then_some(body)
}

/// Names an image only if that changes. Another image is a custom one, unless its type changes too.
fn choose_image(body: &mut Json, old: &Json, new: &Json) {
    if old["nodeImageConfig"] == new["nodeImageConfig"] {
        remove(body, "/update/desiredImage");
        remove(body, "/update/desiredImageProject");
    } else if old["imageType"] == new["imageType"] {
        put_at(body, "/update/desiredImageType", "CUSTOM_CONTAINERD".into());
    }
}

/// Makes the two places that the API has for a disk's size and type agree: the one that did not change follows the
/// other.
fn reconcile_disk(body: &mut Json, old: &Json, new: &Json) {
    let text = |value: &Json| Json::from(value.as_str().map_or_else(|| value.to_string(), str::to_owned));
    for (outer, inner) in [("diskSizeGb", "sizeGb"), ("diskType", "diskType")] {
        let value =
            if old["bootDisk"][inner] == new["bootDisk"][inner] { &new[outer] } else { &new["bootDisk"][inner] };
        if !value.is_null() {
            put_at(body, &format!("/{outer}"), text(value));
            if new["bootDisk"].is_object() {
                put_at(body, &format!("/bootDisk/{inner}"), text(value));
            }
        }
    }
}

/// Names no disk type if the machine type changes. The new one may not take the old disk, and GKE then picks one that
/// it does.
fn leave_disk_to_machine(body: &mut Json, old: &Json) {
    if body["machineType"] != old["machineType"] && body["diskType"] == old["diskType"] {
        let is_resized = body["bootDisk"] != old["bootDisk"];
        for pointer in ["/diskType", if is_resized { "/bootDisk/diskType" } else { "/bootDisk" }] {
            remove(body, pointer);
        }
    }
}

/// Extracts the numbers of a version, which compare as versions do. A prefix of a version is less than the whole.
pub fn numbers(version: &str) -> Vec<u64> {
    version.split(|c: char| !c.is_ascii_digit()).filter_map(|part| part.parse().ok()).collect()
}
