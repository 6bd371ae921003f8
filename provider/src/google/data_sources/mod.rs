//! The data sources, and the table that gives each type name its own.

mod client_config;

use async_trait::async_trait;
use generated::gke::{Query, Special};
use keelson_plugin::Outcome;
use keelson_schema::{Diagnostic, Json, Origins, Resource, Value, fill_zeros, flatten};

use crate::common::json::list;
use crate::common::{DataSource, Ephemeral, ReadOnOpen};
use crate::google::client::{Client, Name};
use crate::google::lifecycle::Subject;
use crate::google::resources::Cluster;

pub fn data_source(special: &'static Special<Query>) -> Box<dyn DataSource<Client>> {
    Box::new(OfQuery(special))
}

/// The ephemeral resource of the same name, for the data source whose result is a credential.
pub fn ephemeral(special: &'static Special<Query>) -> Option<Box<dyn Ephemeral<Client>>> {
    if special.handler != Query::ClientConfig {
        return None;
    }
    Some(Box::new(ReadOnOpen(data_source(special))))
}

/// A data source that is one function.
struct OfQuery(&'static Special<Query>);

#[async_trait]
impl DataSource<Client> for OfQuery {
    fn names(&self) -> &'static [&'static str] {
        self.0.names
    }

    fn schema(&self) -> &'static Resource {
        &self.0.schema
    }

    async fn read(&self, client: &Client, config: Value) -> Result<Outcome<Value>, Diagnostic> {
        match self.0.handler {
            Query::ClientConfig => client_config::read(client, config).await,
            Query::Cluster => cluster(client, self.0, &config).await.map(Outcome::of),
            Query::EngineVersions => engine_versions(client, config).await.map(Outcome::of),
        }
    }
}

async fn cluster(client: &Client, source: &Special<Query>, config: &Value) -> Result<Value, Diagnostic> {
    let name = &Name::of_cluster(config, &client.settings)?;
    let block = source.schema.block;
    let missing = || {
        let detail = format!("{} does not exist. Check its project, its location and its name.", name.id());
        Diagnostic::error(format!("Cannot read {name}"), detail)
    };
    let live = client.fetch(name).await?.ok_or_else(missing)?;

    let subject = Subject { client, kind: &Cluster, block, name };
    let mut state = flatten(block, &subject.view(live, &Value::Null, &Origins::default()).await?);
    for name in ["resource_labels", "terraform_labels"] {
        state.set_at(&[name], state.get("effective_labels").clone());
    }

    state.set_at(&["client_key"], state.at(&["master_auth", "client_key"]).clone());
    state.set_at(&["master_auth", "client_key"], Value::Null);
    fill_zeros(block, &mut state);
    subject.identify(&mut state);
    Ok(state)
}

async fn engine_versions(client: &Client, mut state: Value) -> Result<Value, Diagnostic> {
    let project = state.get("project").as_text();
    let location = state.get("location").as_text();
    let prefix = state.get("version_prefix").as_text().unwrap_or_default().to_owned();
    let place = Name::new(project, location, "-", None, &client.settings)?;
    let url = client.url(&format!("{}/serverConfig", place.location_path()));
    let offer = client
        .get(&place.project, &url)
        .await
        .map_err(|error| error.during("list the versions in", &place.location))?;

    let matching = |all: &Json| -> Vec<Value> {
        list(all)
            .iter()
            .filter_map(Json::as_str)
            .filter(|version| version.starts_with(&prefix))
            .map(Value::from)
            .collect()
    };
    for (part, key) in [("master", "validMasterVersions"), ("node", "validNodeVersions")] {
        let versions = matching(&offer[key]);
        state.set_at(&[&format!("latest_{part}_version")], versions.first().cloned().unwrap_or_default());
        state.set_at(&[&format!("valid_{part}_versions")], Value::List(versions));
    }

    let by_channel = |pick: &dyn Fn(&Json) -> Option<Value>| {
        Value::object(
            list(&offer["channels"]).iter().filter_map(|channel| Some((channel["channel"].as_str()?, pick(channel)?))),
        )
    };
    for (part, key) in [("default", "defaultVersion"), ("upgrade_target", "upgradeTargetVersion")] {
        state.set_at(
            &[&format!("release_channel_{part}_version")],
            by_channel(&|channel| channel[key].as_str().map(Value::from)),
        );
    }

    state.set_at(
        &["release_channel_latest_version"],
        by_channel(&|channel| matching(&channel["validVersions"]).into_iter().next()),
    );
    state.set_at(
        &["default_cluster_version"],
        offer["defaultClusterVersion"].as_str().map(Value::from).unwrap_or_default(),
    );
    state.set_at(&["id"], Value::String(place.location_path()));
    Ok(state)
}
