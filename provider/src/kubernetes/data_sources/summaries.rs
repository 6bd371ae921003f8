//! The data sources that sum up a cluster: its version, its namespaces and its nodes.

use generated::kubernetes::{Query, Special};
use keelson_plugin::Outcome;
use keelson_schema::{Diagnostic, Json, JsonMap, Path, Value, fill_zeros, flatten};
use sha2::{Digest, Sha256};

use crate::common::json::{into_map, text};
use crate::kubernetes::client::{ApiError, Cluster};
use crate::kubernetes::kinds::well_known;
use crate::kubernetes::object::failure_on;
use crate::kubernetes::object::selector::{check_labels, label_selector};

pub async fn server_version(
    cluster: &Cluster,
    source: &Special<Query>,
    config: Value,
) -> Result<Outcome<Value>, Diagnostic> {
    state_of(source, &config, version_of(cluster).await)
}

pub async fn namespaces(
    cluster: &Cluster,
    source: &Special<Query>,
    config: Value,
) -> Result<Outcome<Value>, Diagnostic> {
    state_of(source, &config, namespaces_of(cluster).await)
}

pub async fn nodes(cluster: &Cluster, source: &Special<Query>, config: Value) -> Result<Outcome<Value>, Diagnostic> {
    check_labels(config.at(&["metadata", "labels"]), &Path::root("metadata").index(0).attribute("labels"))?;
    state_of(source, &config, nodes_of(cluster, &config).await)
}

fn state_of(source: &Special<Query>, config: &Value, summary: Summary) -> Result<Outcome<Value>, Diagnostic> {
    let (id, view) = summary.map_err(|error| failure_on("read", source.names.first().unwrap_or(&""), &error))?;
    let mut state = flatten(source.schema.block, &view);
    fill_zeros(source.schema.block, &mut state);
    state.set_at(&["metadata"], config.get("metadata").clone());
    state.set_at(&["id"], Value::String(id));
    Ok(Outcome::of(state))
}

/// The id, and the attributes under their keys.
type Summary = Result<(String, JsonMap), ApiError>;

async fn version_of(cluster: &Cluster) -> Summary {
    let mut view = cluster.version().await?.clone();
    let release = cluster.release().await?.name;
    let version = release.trim_start_matches('v').to_owned();
    view.insert("version".to_owned(), version.as_str().into());
    Ok((version, view))
}

async fn namespaces_of(cluster: &Cluster) -> Summary {
    let all = cluster.list_metadata(well_known::NAMESPACES, &[]).await?;
    Ok((id_of(&all), JsonMap::from_iter([("namespaces".to_owned(), all.iter().map(name).collect())])))
}

async fn nodes_of(cluster: &Cluster, config: &Value) -> Summary {
    let mut labels = into_map(config.at(&["metadata", "labels"]).to_json());
    labels.retain(|_, value| !value.is_null());
    let selector = label_selector(&labels.into());
    let all = cluster.list(well_known::NODES, &[("labelSelector", &selector)]).await?;
    Ok((id_of(&all), JsonMap::from_iter([("items".to_owned(), all.into())])))
}

fn name(object: &Json) -> &str {
    text(&object["metadata"]["name"])
}

fn id_of(objects: &[Json]) -> String {
    let names: String = objects.iter().map(name).collect();
    hex::encode(Sha256::digest(names))
}
