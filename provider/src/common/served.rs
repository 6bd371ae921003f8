//! Serves a catalogue of types as a provider. Each call goes to the type that has the name.

use std::sync::Arc;

use keelson_plugin::{
    Function, IdentitySchema, ImportTarget, Instance, ListRequest, Listed, MovedState, Outcome, Planned, Provider,
    Reporter, Role,
};
use keelson_schema::{Block, Diagnostic, Resource, Value};
use parking_lot::RwLock;

use super::action::{self, ActionType};
use super::data_source::DataSource;
use super::ephemeral::Ephemeral;
use super::lifecycle::ProviderSession;
use super::resource_type::ResourceType;

/// All that one provider has: its block and its types.
pub trait Catalogue: Send + Sync + 'static {
    type Session: ProviderSession;

    /// Whether the state after an apply shows the object as it is, even where the plan knew otherwise.
    const APPLY_MAY_DEVIATE: bool = false;

    fn config_schema(&self) -> &'static Block;
    fn validate_config(&self, config: &Value) -> Vec<Diagnostic>;
    /// The session for the calls that come before the provider block is read.
    fn unconfigured(&self) -> Self::Session;
    fn configure(&self, config: &Value) -> Result<Self::Session, Diagnostic>;

    fn resources(&self) -> impl Iterator<Item = &'static dyn ResourceType<Self::Session>>;
    fn data_sources(&self) -> impl Iterator<Item = &'static dyn DataSource<Self::Session>>;
    fn ephemerals(&self) -> impl Iterator<Item = &'static dyn Ephemeral<Self::Session>>;

    fn actions(&self) -> &'static [&'static dyn ActionType<Self::Session>] {
        &[]
    }

    fn functions(&self) -> &'static [Function] {
        &[]
    }

    /// The schema of a module's `provider_meta` block, if it may have one.
    fn meta_schema(&self) -> Option<&'static Block> {
        None
    }

    /// What went wrong in making the schemas.
    fn schema_diagnostics(&self) -> Vec<Diagnostic> {
        Vec::new()
    }
}

/// A catalogue with its current session.
pub struct Served<C: Catalogue> {
    catalogue: C,
    session: RwLock<Arc<C::Session>>,
}

impl<C: Catalogue> Served<C> {
    pub fn new(catalogue: C) -> Self {
        keelson_plugin::share_cryptography();
        Served { session: RwLock::new(Arc::new(catalogue.unconfigured())), catalogue }
    }

    fn session(&self) -> Arc<C::Session> {
        Arc::clone(&self.session.read())
    }
}

impl<C: Catalogue + Default> Default for Served<C> {
    fn default() -> Self {
        Served::new(C::default())
    }
}

impl<C: Catalogue> Provider for Served<C> {
    type Resource = &'static dyn ResourceType<C::Session>;
    type DataSource = &'static dyn DataSource<C::Session>;
    type Ephemeral = &'static dyn Ephemeral<C::Session>;
    type Action = &'static dyn ActionType<C::Session>;

    const APPLY_MAY_DEVIATE: bool = C::APPLY_MAY_DEVIATE;

    fn config_schema(&self) -> &'static Block {
        self.catalogue.config_schema()
    }

    fn resources(&self) -> impl Iterator<Item = (&'static str, Self::Resource)> {
        self.catalogue.resources().flat_map(|each| each.names().iter().map(move |name| (*name, each)))
    }

    fn schema(&self, resource: Self::Resource) -> &'static Resource {
        resource.schema()
    }

    fn identity_schema(&self, resource: Self::Resource) -> Option<IdentitySchema> {
        resource.identity_schema()
    }

    fn list_schema(&self, resource: Self::Resource) -> Option<&'static Block> {
        resource.list_schema()
    }

    fn data_sources(&self) -> impl Iterator<Item = (&'static str, Self::DataSource, &'static Resource)> {
        self.catalogue.data_sources().flat_map(|each| each.names().iter().map(move |name| (*name, each, each.schema())))
    }

    fn ephemerals(&self) -> impl Iterator<Item = (&'static str, Self::Ephemeral, &'static Resource, Role)> {
        let all = self.catalogue.ephemerals();
        all.flat_map(|each| each.names().iter().map(move |name| (*name, each, each.schema(), each.role())))
    }

    fn actions(&self) -> impl Iterator<Item = (&'static str, Self::Action, &'static Block)> {
        self.catalogue
            .actions()
            .iter()
            .flat_map(|each| each.names().iter().map(move |name| (*name, *each, each.schema())))
    }

    fn functions(&self) -> &'static [Function] {
        self.catalogue.functions()
    }

    fn meta_schema(&self) -> Option<&'static Block> {
        self.catalogue.meta_schema()
    }

    fn schema_diagnostics(&self) -> Vec<Diagnostic> {
        self.catalogue.schema_diagnostics()
    }

    fn upgrade_state(&self, resource: Self::Resource, state: Value) -> Value {
        resource.upgrade_state(&self.session(), state)
    }

    fn generate_config(&self, resource: Self::Resource, state: Value) -> Value {
        resource.generate_config(&self.session(), state)
    }

    fn validate_config(&self, config: &Value) -> Vec<Diagnostic> {
        self.catalogue.validate_config(config)
    }

    fn configure(&self, config: &Value) -> Vec<Diagnostic> {
        match self.catalogue.configure(config) {
            Ok(session) => {
                *self.session.write() = Arc::new(session);
                Vec::new()
            }
            Err(error) => vec![error],
        }
    }

    fn is_unknown(&self) -> bool {
        self.session().is_unknown()
    }

    fn stop(&self) {
        self.session().stop();
    }

    fn validate(&self, resource: Self::Resource, config: &Value) -> Vec<Diagnostic> {
        resource.validate(config)
    }

    fn move_state(&self, resource: Self::Resource, source: MovedState) -> Result<Instance, Diagnostic> {
        let origin = self.resources().find(|(name, _)| *name == source.type_name);
        resource.move_state(origin.map(|(_, origin)| origin), &source)
    }

    async fn read(&self, resource: Self::Resource, current: Instance) -> Outcome<Instance> {
        resource.read(&self.session(), current).await
    }

    async fn read_data(&self, source: Self::DataSource, config: Value) -> Outcome<Value> {
        source.read(&self.session(), config).await.unwrap_or_else(|error| Outcome::failed(Value::Null, error))
    }

    fn validate_ephemeral(&self, ephemeral: Self::Ephemeral, config: &Value) -> Vec<Diagnostic> {
        ephemeral.validate(config)
    }

    async fn open(&self, ephemeral: Self::Ephemeral, config: Value) -> Outcome<Value> {
        ephemeral.open(&self.session(), config).await
    }

    fn validate_action(&self, action: Self::Action, config: &Value) -> Vec<Diagnostic> {
        action::validate(action, config)
    }

    async fn invoke(&self, action: Self::Action, config: Value, reporter: Reporter) -> Vec<Diagnostic> {
        action::invoke(action, &self.session(), config, reporter).await
    }

    async fn list(&self, resource: Self::Resource, request: ListRequest) -> Outcome<Vec<Listed>> {
        resource.list(&self.session(), &request).await
    }

    async fn import(&self, resource: Self::Resource, target: ImportTarget) -> Result<Instance, Diagnostic> {
        resource.import(&self.session(), &target).await
    }

    async fn plan(&self, resource: Self::Resource, prior: Instance, config: Value) -> Outcome<Planned> {
        resource.plan(&self.session(), prior, config).await
    }

    async fn apply(
        &self,
        resource: Self::Resource,
        prior: Value,
        planned: Instance,
        config: Value,
    ) -> Outcome<Instance> {
        let session = self.session();
        session.begin_apply();
        resource.apply(&session, prior, planned, config).await
    }
}
