//! The data sources, and the table that gives each type name its own.

mod any;
mod ephemeral;
mod summaries;
mod typed;

use std::sync::LazyLock;

use async_trait::async_trait;
use generated::kubernetes::{DATA_SOURCES, EPHEMERAL_SOURCES, Query, Special, Type};
use keelson_plugin::Outcome;
use keelson_schema::{Diagnostic, Resource, Value};

use self::ephemeral::UnknownIfMissing;
use crate::common::{DataSource, Ephemeral, ReadOnOpen};
use crate::kubernetes::session::Session;

pub fn all() -> impl Iterator<Item = &'static dyn DataSource<Session>> {
    static ALL: LazyLock<Vec<Box<dyn DataSource<Session>>>> =
        LazyLock::new(|| DATA_SOURCES.iter().copied().map(data_source).collect());
    ALL.iter().map(Box::as_ref)
}

/// The data sources that are ephemeral resources too.
pub fn ephemerals() -> impl Iterator<Item = &'static dyn Ephemeral<Session>> {
    static ALL: LazyLock<Vec<ReadOnOpen<Session>>> = LazyLock::new(|| {
        EPHEMERAL_SOURCES.iter().map(|each| ReadOnOpen(Box::new(UnknownIfMissing(data_source(*each))))).collect()
    });
    ALL.iter().map(|each| each as &dyn Ephemeral<Session>)
}

fn data_source(generated: Type<Query>) -> Box<dyn DataSource<Session>> {
    match generated {
        Type::Kind(kind) => Box::new(typed::OfKind(kind)),
        Type::Special(special) => Box::new(OfQuery(special)),
    }
}

/// A data source that is one function.
struct OfQuery(&'static Special<Query>);

#[async_trait]
impl DataSource<Session> for OfQuery {
    fn names(&self) -> &'static [&'static str] {
        self.0.names
    }

    fn schema(&self) -> &'static Resource {
        &self.0.schema
    }

    async fn read(&self, session: &Session, config: Value) -> Result<Outcome<Value>, Diagnostic> {
        let cluster = session.cluster().await?;
        let source = self.0;
        match source.handler {
            Query::ApiResources => any::api_resources(cluster, source.schema.block, config).await,
            Query::Namespaces => summaries::namespaces(cluster, source, config).await,
            Query::Nodes => summaries::nodes(cluster, source, config).await,
            Query::Resource => any::resource(cluster, config).await,
            Query::Resources => any::resources(cluster, config).await,
            Query::ServerVersion => summaries::server_version(cluster, source, config).await,
        }
    }
}

/// The warning for an object that does not exist.
fn missing(subject: impl std::fmt::Display) -> Diagnostic {
    Diagnostic::warning(format!("{subject} does not exist"), "The data source's attributes are null.")
}
