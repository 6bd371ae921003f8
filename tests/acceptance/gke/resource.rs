//! One cluster or pool that a provider in the test's own process manages, on a server of its own.

use anyhow::{Result, ensure};
use keelson_plugin::{Instance, Outcome, Planned};
use keelson_schema::Diagnostic;
use provider::google::Google;
use serde_json::{Value as Json, json};
use tests::gke::Gke;

use super::direct::{Direct, succeeded};

/// The cluster `c`, or its pool `p`. Each method takes the attributes beside those that name it.
pub struct Managed {
    pub server: Gke,
    pub instance: Instance,
    provider: Direct,
    type_name: &'static str,
    base: Json,
}

impl Managed {
    pub fn cluster(attributes: &Json) -> Result<Managed> {
        let base = json!({ "name": "c", "initial_node_count": 1, "deletion_protection": false });
        Managed::create(Gke::start()?, "google_container_cluster", base, attributes)
    }

    pub fn pool(attributes: &Json) -> Result<Managed> {
        let server = Gke::start()?;
        server.replace_cluster(&json!({ "name": "c", "initialNodeCount": 1 }))?;
        Managed::create(server, "google_container_node_pool", json!({ "name": "p", "cluster": "c" }), attributes)
    }

    fn create(server: Gke, type_name: &'static str, base: Json, attributes: &Json) -> Result<Managed> {
        let provider = Direct::new(Google::beta(), &server)?;
        let mut managed = Managed { server, instance: Instance::default(), provider, type_name, base };
        managed.converge(attributes)?;
        Ok(managed)
    }

    /// Drops the record of what was configured, which a state of hashicorp/google lacks.
    pub fn switch(&mut self) {
        self.instance.private.clear();
    }

    /// Drops a key of the private state, as a release that lacked it would have.
    pub fn drop_private_key(&mut self, key: &str) -> Result<()> {
        let mut private: Json = serde_json::from_slice(&self.instance.private)?;
        ensure!(keelson_schema::take_at(&mut private, &format!("/keelson/{key}")).is_some(), "there is no {key}");
        self.instance.private = private.to_string().into_bytes();
        Ok(())
    }

    /// Sets a value of the cluster behind the provider's back.
    pub fn edit(&self, pointer: &str, value: Json) {
        if let Some(cluster) = self.server.store().clusters.get_mut("c") {
            keelson_schema::put_at(cluster, pointer, value);
        }
    }

    /// What the cluster has at `pointer`.
    pub fn live(&self, pointer: &str) -> Result<Json> {
        Ok(self.server.object("c")?.pointer(pointer).cloned().unwrap_or_default())
    }

    /// Refreshes, and plans.
    pub fn plan(&mut self, attributes: &Json) -> Result<Outcome<Planned>> {
        let config = self.config(attributes);
        ensure!(self.provider.is_valid(self.type_name, &config)?, "{config} is not valid");
        if !self.instance.state.is_null() {
            self.instance = self.provider.read(self.type_name, self.instance.clone())?;
        }
        self.provider.plan(self.type_name, &self.instance, &config)
    }

    pub fn plans_empty(&mut self, attributes: &Json) -> Result<bool> {
        Ok(succeeded(self.plan(attributes)?)?.instance.state == self.instance.state)
    }

    /// Applies, and gives what the apply said.
    pub fn apply(&mut self, attributes: &Json) -> Result<Vec<Diagnostic>> {
        self.plan(attributes)?;
        let applied = self.provider.apply(self.type_name, &self.instance, &self.config(attributes))?;
        self.instance = applied.value;
        Ok(applied.diagnostics)
    }

    /// Applies without a diagnostic and to an empty plan, and gives the writes that it took.
    pub fn converge(&mut self, attributes: &Json) -> Result<Vec<String>> {
        self.server.writes();
        let said = self.apply(attributes)?;
        ensure!(said.is_empty(), "{attributes}: {said:?}");
        ensure!(self.plans_empty(attributes)?, "the plan is not empty after {attributes}");
        Ok(self.server.writes())
    }

    fn config(&self, attributes: &Json) -> Json {
        let mut config = self.base.clone();
        for (name, value) in attributes.as_object().into_iter().flatten() {
            config[name] = value.clone();
        }
        config
    }
}

/// Whether one of the diagnostics has `text` in its summary or its detail.
pub fn says(diagnostics: &[Diagnostic], text: &str) -> bool {
    diagnostics.iter().any(|each| each.summary.contains(text) || each.detail.contains(text))
}
