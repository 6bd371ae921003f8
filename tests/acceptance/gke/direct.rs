//! A Google provider in the test's own process, for tests that make hundreds of plans. Terraform takes a tenth of a
//! second for each resource of a schema this large.

use anyhow::{Context, Result, ensure};
use keelson_plugin::{Instance, Outcome, Planned, Provider};
use keelson_schema::{Diagnostic, Value, conform, normalize};
use provider::google::Google;
use serde_json::{Value as Json, json};
use tests::gke::Gke;
use tokio::runtime::Runtime;

/// A provider that is configured for a test server. Each call names a resource type, and takes its configuration as JSON.
pub struct Direct {
    provider: Google,
    runtime: Runtime,
}

impl Direct {
    pub fn new(provider: Google, server: &Gke) -> Result<Direct> {
        let settings = json!({
            "project": Gke::PROJECT, "zone": Gke::ZONE, "access_token": Gke::TOKEN, "poll_interval": "1ms",
            "container_custom_endpoint": format!("{}/v1/", server.url), "compute_custom_endpoint": format!("{}/compute/v1/", server.url),
        });
        ensure!(provider.configure(&conform(provider.config_schema(), &settings)).is_empty());
        Ok(Direct { provider, runtime: tokio::runtime::Builder::new_current_thread().enable_all().build()? })
    }

    pub fn is_valid(&self, type_name: &str, config: &Json) -> Result<bool> {
        let said = self.provider.validate(self.handle(type_name)?, &self.value(type_name, config)?);
        Ok(!said.iter().any(Diagnostic::is_error))
    }

    /// Refreshes an instance, which must succeed.
    pub fn read(&self, type_name: &str, current: Instance) -> Result<Instance> {
        succeeded(self.runtime.block_on(self.provider.read(self.handle(type_name)?, current)))
    }

    pub fn plan(&self, type_name: &str, prior: &Instance, config: &Json) -> Result<Outcome<Planned>> {
        let planning = self.provider.plan(self.handle(type_name)?, prior.clone(), self.value(type_name, config)?);
        Ok(self.runtime.block_on(planning))
    }

    /// Plans a create or an update in place, and applies it.
    pub fn apply(&self, type_name: &str, prior: &Instance, config: &Json) -> Result<Outcome<Instance>> {
        let planned = succeeded(self.plan(type_name, prior, config)?)?;
        ensure!(planned.replace.is_empty(), "{:?} force a replacement", planned.replace);
        let (handle, config) = (self.handle(type_name)?, self.value(type_name, config)?);
        Ok(self.runtime.block_on(self.provider.apply(handle, prior.state.clone(), planned.instance, config)))
    }

    /// What the provider makes of the attributes in a state file.
    pub fn upgraded(&self, type_name: &str, attributes: &Json) -> Result<Value> {
        Ok(self.provider.upgrade_state(self.handle(type_name)?, self.value(type_name, attributes)?))
    }

    fn handle(&self, type_name: &str) -> Result<<Google as Provider>::Resource> {
        Ok(self.provider.resources().find(|(name, _)| *name == type_name).context("no such type")?.1)
    }

    fn value(&self, type_name: &str, json: &Json) -> Result<Value> {
        let block = self.provider.schema(self.handle(type_name)?).block;
        let mut value = conform(block, json);
        normalize(block, &mut value);
        Ok(value)
    }
}

/// The value of an outcome that has no error.
pub fn succeeded<T>(outcome: Outcome<T>) -> Result<T> {
    ensure!(!outcome.diagnostics.iter().any(Diagnostic::is_error), "{:?}", outcome.diagnostics);
    Ok(outcome.value)
}
