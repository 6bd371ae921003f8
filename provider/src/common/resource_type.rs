//! A resource type as Terraform calls it, with its private state in bytes. Every [`Lifecycle`] is one.

use async_trait::async_trait;
use keelson_plugin::{IdentitySchema, ImportTarget, Instance, ListRequest, Listed, MovedState, Outcome, Planned};
use keelson_schema::{Block, Diagnostic, Resource, Value, conform};

use super::calls;
use super::lifecycle::{Lifecycle, ProviderSession};

/// The calls on one resource type. Unlike [`Lifecycle`], this trait lets different types stand in one table.
#[async_trait]
pub trait ResourceType<S: ProviderSession>: Send + Sync {
    fn names(&self) -> &'static [&'static str];

    fn schema(&self) -> &'static Resource;

    fn identity_schema(&self) -> Option<IdentitySchema>;

    fn list_schema(&self) -> Option<&'static Block>;

    fn validate(&self, config: &Value) -> Vec<Diagnostic>;

    fn upgrade_state(&self, session: &S, state: Value) -> Value;

    fn generate_config(&self, session: &S, state: Value) -> Value;

    /// Describes the object in a state of this type to the type that it moves to.
    fn hand_over(&self, source: &MovedState) -> Result<Option<S::MovedObject>, Diagnostic>;

    /// Takes over a moved state. `origin` is the type that `source` is of, if this provider has it.
    fn move_state(&self, origin: Option<&dyn ResourceType<S>>, source: &MovedState) -> Result<Instance, Diagnostic>;

    async fn plan(&self, session: &S, prior: Instance, config: Value) -> Outcome<Planned>;

    /// Gives what exists afterwards, whether or not the change succeeded.
    async fn apply(&self, session: &S, prior: Value, planned: Instance, config: Value) -> Outcome<Instance>;

    async fn read(&self, session: &S, current: Instance) -> Outcome<Instance>;

    async fn import(&self, session: &S, target: &ImportTarget) -> Result<Instance, Diagnostic>;

    async fn list(&self, session: &S, request: &ListRequest) -> Outcome<Vec<Listed>>;
}

#[async_trait]
impl<S: ProviderSession, T: Lifecycle<S>> ResourceType<S> for T {
    fn names(&self) -> &'static [&'static str] {
        Lifecycle::names(self)
    }

    fn schema(&self) -> &'static Resource {
        Lifecycle::schema(self)
    }

    fn identity_schema(&self) -> Option<IdentitySchema> {
        Lifecycle::identity_schema(self)
    }

    fn list_schema(&self) -> Option<&'static Block> {
        Lifecycle::list_schema(self)
    }

    fn validate(&self, config: &Value) -> Vec<Diagnostic> {
        calls::validate(self, config)
    }

    fn upgrade_state(&self, session: &S, state: Value) -> Value {
        Lifecycle::upgrade_state(self, session, state)
    }

    fn generate_config(&self, session: &S, state: Value) -> Value {
        Lifecycle::generate_config(self, session, state)
    }

    fn hand_over(&self, source: &MovedState) -> Result<Option<S::MovedObject>, Diagnostic> {
        Lifecycle::hand_over(self, &conform(Lifecycle::schema(self).block, &source.state))
    }

    fn move_state(&self, origin: Option<&dyn ResourceType<S>>, source: &MovedState) -> Result<Instance, Diagnostic> {
        let object = origin.map_or(Ok(None), |origin| origin.hand_over(source));
        calls::move_state(self, source, object)
    }

    async fn plan(&self, session: &S, prior: Instance, config: Value) -> Outcome<Planned> {
        calls::plan(self, session, prior, config).await
    }

    async fn apply(&self, session: &S, prior: Value, planned: Instance, config: Value) -> Outcome<Instance> {
        calls::apply(self, session, prior, planned, config).await
    }

    async fn read(&self, session: &S, current: Instance) -> Outcome<Instance> {
        calls::read(self, session, current).await
    }

    async fn import(&self, session: &S, target: &ImportTarget) -> Result<Instance, Diagnostic> {
        calls::import(self, session, target).await
    }

    async fn list(&self, session: &S, request: &ListRequest) -> Outcome<Vec<Listed>> {
        calls::list(self, session, request).await
    }
}
