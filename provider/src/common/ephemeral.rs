//! The trait that every ephemeral resource implements, and the two ways to make one from another type.

use async_trait::async_trait;
use keelson_plugin::{Instance, Outcome, Role};
use keelson_schema::{Diagnostic, Resource, Value};

use super::data_source::DataSource;
use super::lifecycle::ProviderSession;
use super::resource_type::ResourceType;

/// One ephemeral resource type, whose result stays out of the state. There is nothing to close.
#[async_trait]
pub trait Ephemeral<S>: Send + Sync {
    /// Its name in Terraform, then any aliases.
    fn names(&self) -> &'static [&'static str];
    fn schema(&self) -> &'static Resource;
    fn role(&self) -> Role;
    fn validate(&self, config: &Value) -> Vec<Diagnostic>;
    async fn open(&self, session: &S, config: Value) -> Outcome<Value>;
}

/// A data source as an ephemeral resource.
pub struct ReadOnOpen<S>(pub Box<dyn DataSource<S>>);

#[async_trait]
impl<S: ProviderSession> Ephemeral<S> for ReadOnOpen<S> {
    fn names(&self) -> &'static [&'static str] {
        self.0.names()
    }

    fn schema(&self) -> &'static Resource {
        self.0.schema()
    }

    fn role(&self) -> Role {
        Role::Reads
    }

    fn validate(&self, config: &Value) -> Vec<Diagnostic> {
        keelson_schema::validate(self.schema().block, config)
    }

    async fn open(&self, session: &S, config: Value) -> Outcome<Value> {
        self.0.read(session, config).await.unwrap_or_else(|error| Outcome::failed(Value::Null, error))
    }
}

/// A resource that leaves nothing to delete, such as a token, as an ephemeral one.
pub struct CreatedOnOpen<S>(pub Box<dyn ResourceType<S>>);

#[async_trait]
impl<S: ProviderSession> Ephemeral<S> for CreatedOnOpen<S> {
    fn names(&self) -> &'static [&'static str] {
        self.0.names()
    }

    fn schema(&self) -> &'static Resource {
        self.0.schema()
    }

    fn role(&self) -> Role {
        Role::Declares
    }

    fn validate(&self, config: &Value) -> Vec<Diagnostic> {
        self.0.validate(config)
    }

    async fn open(&self, session: &S, config: Value) -> Outcome<Value> {
        let planned = self.0.plan(session, Instance::default(), config.clone()).await;
        if planned.diagnostics.iter().any(Diagnostic::is_error) {
            return Outcome { value: Value::Null, diagnostics: planned.diagnostics };
        }
        let applied = self.0.apply(session, Value::Null, planned.value.instance, config).await;
        Outcome { value: applied.value.state, diagnostics: applied.diagnostics }
    }
}
