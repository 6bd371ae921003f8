//! The Kubernetes provider with one thing changed. A test or a benchmark serves it from its own program.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use anyhow::{Context, Result};
use keelson_plugin::{
    Function, IdentitySchema, ImportTarget, Instance, ListRequest, Listed, MovedState, Outcome, Planned, Provider,
    Reporter, Role,
};
use keelson_schema::{Block, Diagnostic, Json, Resource, Value, conform};
use provider::kubernetes::Kubernetes;

#[derive(Clone, Copy, PartialEq)]
pub enum Alteration {
    /// Applying a resource whose `data` has the key `panic` does that.
    Panics,
    /// It has the schema and answers at once: a refresh with what [`Alteration::REFRESHED`] has, a plan with no change.
    Idle,
}

impl Alteration {
    /// A state file in the working directory. Terraform spends time on drift, so a floor must report the same.
    pub const REFRESHED: &str = "refreshed.tfstate";

    pub fn serve(self) -> Result<()> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let altered = Altered { real: Kubernetes::default(), alteration: self, refreshed: OnceLock::new() };
        Ok(runtime.block_on(keelson_plugin::serve(altered))?)
    }
}

struct Altered {
    real: Kubernetes,
    alteration: Alteration,
    refreshed: OnceLock<Result<States>>,
}

/// By the address of the type's schema, and the object's [`key`].
type States = BTreeMap<(usize, String), Value>;

/// A built-in resource's id, or the name of a custom resource or a manifest.
fn key(state: &Value) -> Option<&str> {
    let named = [state, state.get("manifest").inner()];
    state.get("id").as_str().or_else(|| named.into_iter().find_map(|object| object.at(&["metadata", "name"]).as_str()))
}

fn place(block: &'static Block, state: &Value) -> Option<(usize, String)> {
    Some((std::ptr::from_ref(block).addr(), key(state)?.to_owned()))
}

fn refreshed_states(provider: &Kubernetes) -> Result<States> {
    let state: Json = serde_json::from_slice(&std::fs::read(Alteration::REFRESHED)?)?;
    let mut all = States::new();
    for stored in state["resources"].as_array().context("it has no resources")? {
        let (_, resource) = provider.resources().find(|(name, _)| stored["type"] == *name).context("a foreign type")?;
        let block = provider.schema(resource).block;
        for instance in stored["instances"].as_array().context("a resource has no instances")? {
            let state = conform(block, &instance["attributes"]);
            all.insert(place(block, &state).context("an instance has no name")?, state);
        }
    }
    Ok(all)
}

/// Hands these methods on.
macro_rules! delegate {
    ($(fn $name:ident($($argument:ident: $type:ty),*) -> $result:ty;)*) => {
        $(fn $name(&self, $($argument: $type),*) -> $result {
            self.real.$name($($argument),*)
        })*
    };
}

impl Provider for Altered {
    type Resource = <Kubernetes as Provider>::Resource;
    type DataSource = <Kubernetes as Provider>::DataSource;
    type Ephemeral = <Kubernetes as Provider>::Ephemeral;
    type Action = <Kubernetes as Provider>::Action;

    delegate! {
        fn config_schema() -> &'static Block;
        fn resources() -> impl Iterator<Item = (&'static str, Self::Resource)>;
        fn schema(resource: Self::Resource) -> &'static Resource;
        fn identity_schema(resource: Self::Resource) -> Option<IdentitySchema>;
        fn list_schema(resource: Self::Resource) -> Option<&'static Block>;
        fn list(resource: Self::Resource, request: ListRequest) -> impl Future<Output = Outcome<Vec<Listed>>>;
        fn data_sources() -> impl Iterator<Item = (&'static str, Self::DataSource, &'static Resource)>;
        fn ephemerals() -> impl Iterator<Item = (&'static str, Self::Ephemeral, &'static Resource, Role)>;
        fn validate_ephemeral(ephemeral: Self::Ephemeral, config: &Value) -> Vec<Diagnostic>;
        fn open(ephemeral: Self::Ephemeral, config: Value) -> impl Future<Output = Outcome<Value>>;
        fn functions() -> &'static [Function];
        fn validate_config(config: &Value) -> Vec<Diagnostic>;
        fn configure(config: &Value) -> Vec<Diagnostic>;
        fn generate_config(resource: Self::Resource, state: Value) -> Value;
        fn actions() -> impl Iterator<Item = (&'static str, Self::Action, &'static Block)>;
        fn validate_action(action: Self::Action, config: &Value) -> Vec<Diagnostic>;
        fn invoke(action: Self::Action, config: Value, reporter: Reporter) -> impl Future<Output = Vec<Diagnostic>>;
        fn is_unknown() -> bool;
        fn stop() -> ();
        fn move_state(resource: Self::Resource, source: MovedState) -> Result<Instance, Diagnostic>;
        fn read_data(source: Self::DataSource, config: Value) -> impl Future<Output = Outcome<Value>>;
        fn import(resource: Self::Resource, target: ImportTarget) -> impl Future<Output = Result<Instance, Diagnostic>>;
    }

    fn validate(&self, resource: Self::Resource, config: &Value) -> Vec<Diagnostic> {
        if self.alteration == Alteration::Idle { Vec::new() } else { self.real.validate(resource, config) }
    }

    async fn read(&self, resource: Self::Resource, current: Instance) -> Outcome<Instance> {
        if self.alteration != Alteration::Idle {
            return self.real.read(resource, current).await;
        }
        let states = self.refreshed.get_or_init(|| refreshed_states(&self.real));
        match states.as_ref().map(|states| states.get(&place(self.schema(resource).block, &current.state)?).cloned()) {
            Ok(state) => Outcome::of(Instance { state: state.unwrap_or_default(), ..current }),
            Err(error) => Outcome::failed(current, Diagnostic::error(Alteration::REFRESHED, format!("{error:#}"))),
        }
    }

    async fn plan(&self, resource: Self::Resource, prior: Instance, config: Value) -> Outcome<Planned> {
        match self.alteration {
            Alteration::Idle => Outcome::of(Planned { instance: prior, replace: Vec::new() }),
            Alteration::Panics => self.real.plan(resource, prior, config).await,
        }
    }

    async fn apply(
        &self,
        resource: Self::Resource,
        prior: Value,
        planned: Instance,
        config: Value,
    ) -> Outcome<Instance> {
        assert!(config.get("data").get("panic").is_null(), "{config:?}");
        self.real.apply(resource, prior, planned, config).await
    }
}
