//! The Kubernetes provider with one thing changed. A test or a benchmark serves it from its own program.

use anyhow::Result;
use keelson_plugin::{Function, IdentitySchema, ImportTarget, Instance, MovedState, Outcome, Planned, Provider};
use keelson_schema::{Block, Diagnostic, Resource, Value};
use provider::kubernetes::Kubernetes;

#[derive(Clone, Copy, PartialEq)]
pub enum Alteration {
    /// Applying a resource whose `data` has the key `panic` does that.
    Panics,
    /// It has the schema, and answers at once that nothing has changed.
    Idle,
}

impl Alteration {
    pub fn serve(self) -> Result<()> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        Ok(runtime.block_on(keelson_plugin::serve(Altered { real: Kubernetes::default(), alteration: self }))?)
    }
}

struct Altered {
    real: Kubernetes,
    alteration: Alteration,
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

    delegate! {
        fn config_schema() -> &'static Block;
        fn resources() -> impl Iterator<Item = (&'static str, Self::Resource)>;
        fn schema(resource: Self::Resource) -> &'static Resource;
        fn identity_schema(resource: Self::Resource) -> Option<IdentitySchema>;
        fn data_sources() -> impl Iterator<Item = (&'static str, Self::DataSource, &'static Resource)>;
        fn ephemerals() -> impl Iterator<Item = (&'static str, Self::Resource)>;
        fn functions() -> &'static [Function];
        fn validate_config(config: &Value) -> Vec<Diagnostic>;
        fn configure(config: &Value) -> Vec<Diagnostic>;
        fn stop() -> ();
        fn move_state(resource: Self::Resource, source: MovedState) -> Result<Instance, Diagnostic>;
        fn read_data(source: Self::DataSource, config: Value) -> impl Future<Output = Outcome<Value>>;
        fn import(resource: Self::Resource, target: ImportTarget) -> impl Future<Output = Result<Instance, Diagnostic>>;
    }

    fn validate(&self, resource: Self::Resource, config: &Value) -> Vec<Diagnostic> {
        if self.alteration == Alteration::Idle { Vec::new() } else { self.real.validate(resource, config) }
    }

    async fn read(&self, resource: Self::Resource, current: Instance) -> Outcome<Instance> {
        if self.alteration == Alteration::Idle { Outcome::of(current) } else { self.real.read(resource, current).await }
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
