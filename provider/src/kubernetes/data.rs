//! Data sources.

use aws_lc_rs::digest::{SHA256, digest};
use generated::kubernetes::{Kind, Query, Type};
use keelson_plugin::Outcome;
use keelson_schema::{Diagnostic, Json, JsonMap, Value, fill_zeros, flatten};
use serde_json::json;

use super::address::{Address, segment};
use super::cluster::{ApiError, Cluster, Collection};
use super::explain::{label_selector, text};
use super::hooks;
use super::private::Private;
use super::refusal::{failure, failure_on};

pub async fn read(cluster: &Cluster, source: Type<Query>, config: Value) -> Result<Outcome<Value>, Diagnostic> {
    let special = match source {
        Type::Kind(kind) => return object(cluster, kind, config).await,
        Type::Special(special) => special,
    };
    let failed = |error| failure_on("read", special.names.first().unwrap_or(&""), &error);
    let (id, view) = query(cluster, special.handler, &config).await.map_err(failed)?;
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
        None => {
            let warning =
                Diagnostic::warning(format!("{address} does not exist"), "The data source's attributes are null.");
            Outcome { value: config, diagnostics: vec![warning] }
        }
    };
    outcome.value.set_at(&["id"], Value::String(address.id()));
    Ok(outcome)
}

/// The id, and the attributes under their keys.
async fn query(cluster: &Cluster, query: Query, config: &Value) -> Result<(String, JsonMap), ApiError> {
    let all = |plural| Collection { api_version: "v1", plural, namespace: None };
    let name = |object: &Json| text(&object["metadata"]["name"]).to_owned();
    let (names, key, value): (Vec<_>, _, _) = match query {
        Query::ServerVersion => {
            let (mut view, release) = (cluster.version().await?.clone(), cluster.release().await?.name);
            let version = release.trim_start_matches('v').to_owned();
            view.insert("version".to_owned(), version.as_str().into());
            return Ok((version, view));
        }
        Query::Namespaces => {
            let names: Vec<_> = cluster.list(all("namespaces"), &[]).await?.iter().map(name).collect();
            (names.clone(), "namespaces", Json::from(names))
        }
        Query::Nodes => {
            let selector = label_selector(&json!({ "matchLabels": config.at(&["metadata", "labels"]).to_json() }));
            let nodes = cluster.list(all("nodes"), &[("labelSelector", &selector)]).await?;
            (nodes.iter().map(name).collect(), "items", Json::from(nodes))
        }
    };
    let id = digest(&SHA256, names.concat().as_bytes()).as_ref().iter().map(|byte| format!("{byte:02x}")).collect();
    Ok((id, JsonMap::from_iter([(key.to_owned(), value)])))
}
