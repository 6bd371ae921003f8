//! The data sources for objects of any kind, and for discovery.

use std::time::Duration;

use keelson_plugin::Outcome;
use keelson_schema::{Block, Diagnostic, Json, JsonMap, Value, fill_zeros, flatten};
use serde_json::json;

use super::missing;
use crate::common::json::text;
use crate::common::retry;
use crate::kubernetes::client::{Cluster, Listing, group};
use crate::kubernetes::kinds::secret::{is_secret, take_values};
use crate::kubernetes::object::selector::selectors;
use crate::kubernetes::object::{Reference, failure_on};

/// For the resources of one version.
const PATIENCE: Duration = Duration::from_secs(5);

pub async fn resource(cluster: &Cluster, mut state: Value) -> Result<Outcome<Value>, Diagnostic> {
    let target = Reference::of_attributes(&state)?.resolve(cluster).await?;
    let live = target.get(cluster).await.map_err(|error| failure_on("read", &target, &error))?;
    let mut diagnostics = Vec::new();
    if live.is_none() {
        diagnostics.push(missing(&target));
    }

    let mut object = live.map(with_maps).unwrap_or_default();
    let data = take_secret_data(&mut object)
        .map(|data| data.iter().map(|(key, value)| (key.clone(), text(value).into())).collect());
    state.set_at(&["secret_data"], data.map(Value::Map).unwrap_or_default());
    state.set_at(&["object"], Value::dynamic(&object));
    Ok(Outcome { value: state, diagnostics })
}

pub async fn resources(cluster: &Cluster, mut state: Value) -> Result<Outcome<Value>, Diagnostic> {
    let mut target = Reference::of_attributes(&state)?.resolve(cluster).await?;
    if state.get("all_namespaces").as_bool() == Some(true) {
        target.reference.namespace = None;
    }

    let most = if let Value::Int(limit @ 1..) = state.get("limit") { usize::try_from(*limit).ok() } else { None };
    let all = cluster.list_pages(target.collection(), &selectors(&state), Listing::Objects, most).await;
    let all = all.map_err(|error| failure_on("list", &target.plural, &error))?;

    let mut secrets = JsonMap::new();
    let mut objects = Vec::new();
    for mut object in all {
        target.complete_item(&mut object);
        let id = ["namespace", "name"].map(|key| text(&object["metadata"][key])).join("/");
        if let Some(data) = take_secret_data(&mut object) {
            secrets.insert(id, data.into());
        }
        objects.push(with_maps(object));
    }

    state.set_at(
        &["secret_data"],
        if target.traits().secret_fields.is_empty() { Value::Null } else { Value::dynamic(&secrets.into()) },
    );
    state.set_at(&["objects"], Value::dynamic(&Json::Array(objects)));
    Ok(Outcome::of(state))
}

pub async fn api_resources(cluster: &Cluster, block: &Block, config: Value) -> Result<Outcome<Value>, Diagnostic> {
    let mut groups = Vec::new();
    let mut resources = Vec::new();
    let all = cluster.groups().await.map_err(|error| failure_on("list", "the API groups", &error))?;
    for each in all.iter().filter(|each| config.get("group").as_str().is_none_or(|wanted| wanted == each.name)) {
        let versions: Vec<_> = each.versions.iter().map(|version| &version.version).collect();
        groups.push(
            json!({ "name": each.name, "versions": versions, "preferredVersion": each.preferred_version.version }),
        );
        for version in &each.versions {
            let api_version = &version.group_version;
            cluster.forget(api_version).await;
            let served = retry::within(Some(PATIENCE), cluster.served(api_version)).await.map_err(|error| {
                let mut error = failure_on("list", format!("the resources of {api_version}"), &error);
                error.detail += "\n\nIf that is an aggregated API that is down, set group to the one that you need.";
                error
            })?;
            resources.extend(served.iter().filter(|served| !served.is_subresource()).map(|served| {
                json!({
                    "name": served.plural, "kind": served.kind, "namespaced": served.namespaced, "verbs": served.verbs,
                    "shortNames": served.short_names, "group": group(api_version), "version": version.version,
                    "apiVersion": api_version,
                })
            }));
        }
    }

    let view = JsonMap::from_iter([("groups".to_owned(), groups.into()), ("resources".to_owned(), resources.into())]);
    let mut state = flatten(block, &view);
    fill_zeros(block, &mut state);
    state.set_at(&["group"], config.get("group").clone());
    Ok(Outcome::of(state))
}

fn take_secret_data(object: &mut Json) -> Option<JsonMap> {
    if !is_secret(object) {
        return None;
    }
    object.as_object_mut().map(take_values)
}

/// The object with empty maps for labels and annotations, so that looking up a key works on one that has none.
fn with_maps(mut object: Json) -> Json {
    if let Some(Json::Object(metadata)) = object.get_mut("metadata") {
        for name in ["labels", "annotations"] {
            metadata.entry(name).or_insert_with(|| json!({}));
        }
    }
    object
}
