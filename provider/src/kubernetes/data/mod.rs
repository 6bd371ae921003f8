//! Data sources.

mod any;

use aws_lc_rs::digest::{SHA256, digest};
use generated::kubernetes::{Kind, Query, Type};
use keelson_plugin::Outcome;
use keelson_schema::{Diagnostic, Json, JsonMap, Path, Value, fill_zeros, flatten};
use serde_json::json;

use super::address::{Address, segment};
use super::cluster::{ApiError, Cluster, Collection};
use super::hooks;
use super::refusal::{failure, failure_on};
use super::selector::{check_labels, label_selector};
use crate::json::text;
use crate::private::Private;

pub async fn read(cluster: &Cluster, source: Type<Query>, config: Value) -> Result<Outcome<Value>, Diagnostic> {
    let special = match source {
        Type::Kind(kind) => return object(cluster, kind, config).await,
        Type::Special(special) => special,
    };
    let summary = match special.handler {
        Query::Resource => return any::resource(cluster, config).await,
        Query::Resources => return any::resources(cluster, config).await,
        Query::ApiResources => return any::api_resources(cluster, special.schema.block, config).await,
        Query::ServerVersion => server_version(cluster).await,
        Query::Namespaces => namespaces(cluster).await,
        Query::Nodes => {
            check_labels(config.at(&["metadata", "labels"]), &Path::root("metadata").index(0).attribute("labels"))?;
            nodes(cluster, &config).await
        }
    };
    let (id, view) = summary.map_err(|error| failure_on("read", special.names.first().unwrap_or(&""), &error))?;
    let mut state = flatten(special.schema.block, &view);
    fill_zeros(special.schema.block, &mut state);
    state.set_at(&["metadata"], config.get("metadata").clone());
    state.set_at(&["id"], Value::String(id));
    Ok(Outcome::of(state))
}

async fn object(cluster: &Cluster, kind: &'static Kind, config: Value) -> Result<Outcome<Value>, Diagnostic> {
    let mut address = Address::planned(kind, &config)?;
    segment(&address.name)?;
    let mut outcome = match address.get(cluster).await.map_err(|error| failure("read", &address, &error))? {
        Some(mut live) => {
            hooks::lenses(kind).for_each(|lens| lens.show(&mut live, &config, &mut Private::default()));
            let mut state = (kind.flatten)(&live);
            fill_zeros(kind.schema.block, &mut state);
            Outcome::of(state)
        }
        // Configurations written for the incumbent test for null to learn whether an object exists.
        None => Outcome { value: config, diagnostics: vec![missing(&address)] },
    };
    outcome.value.set_at(&["id"], Value::String(address.id()));
    Ok(outcome)
}

fn missing(subject: impl std::fmt::Display) -> Diagnostic {
    Diagnostic::warning(format!("{subject} does not exist"), "The data source's attributes are null.")
}

/// The id, and the attributes under their keys.
type Summary = Result<(String, JsonMap), ApiError>;

async fn server_version(cluster: &Cluster) -> Summary {
    let (mut view, release) = (cluster.version().await?.clone(), cluster.release().await?.name);
    let version = release.trim_start_matches('v').to_owned();
    view.insert("version".to_owned(), version.as_str().into());
    Ok((version, view))
}

async fn namespaces(cluster: &Cluster) -> Summary {
    let all = cluster.list_metadata(core("namespaces"), &[]).await?;
    Ok((id_of(&all), JsonMap::from_iter([("namespaces".to_owned(), all.iter().map(name).collect())])))
}

async fn nodes(cluster: &Cluster, config: &Value) -> Summary {
    let selector = label_selector(&json!({ "matchLabels": config.at(&["metadata", "labels"]).to_json() }));
    let all = cluster.list(core("nodes"), &[("labelSelector", &selector)]).await?;
    Ok((id_of(&all), JsonMap::from_iter([("items".to_owned(), all.into())])))
}

fn core(plural: &str) -> Collection<'_> {
    Collection { api_version: "v1", plural, namespace: None }
}

fn name(object: &Json) -> &str {
    text(&object["metadata"]["name"])
}

fn id_of(objects: &[Json]) -> String {
    let names: String = objects.iter().map(name).collect();
    digest(&SHA256, names.as_bytes()).as_ref().iter().map(|byte| format!("{byte:02x}")).collect()
}
