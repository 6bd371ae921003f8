//! The Kubernetes provider. `tests/layers.rs` has the order in which these modules may import each other.

mod actions;
mod client;
mod config;
pub mod crds;
mod data_sources;
mod engine;
mod functions;
mod kinds;
mod listing;
mod object;
mod resources;
mod safeguards;
mod session;
mod vocabulary;

use keelson_plugin::Function;
use keelson_schema::{Block, Diagnostic, Value};

use self::config::Settings;
pub use self::resources::bundle::programs;
use self::session::Session;
use crate::common::{ActionType, Catalogue, DataSource, Ephemeral, ResourceType, Served};

pub type Kubernetes = Served<KubernetesCatalogue>;

/// The Kubernetes provider's block and types.
#[derive(Default)]
pub struct KubernetesCatalogue;

impl Catalogue for KubernetesCatalogue {
    type Session = Session;

    fn config_schema(&self) -> &'static Block {
        &config::SCHEMA
    }

    fn validate_config(&self, config: &Value) -> Vec<Diagnostic> {
        config::validate(config)
    }

    fn unconfigured(&self) -> Session {
        Session::default()
    }

    fn configure(&self, config: &Value) -> Result<Session, Diagnostic> {
        Settings::read(config, |name| std::env::var(name).ok()).map(Session::new)
    }

    fn resources(&self) -> impl Iterator<Item = &'static dyn ResourceType<Session>> {
        resources::all()
    }

    fn data_sources(&self) -> impl Iterator<Item = &'static dyn DataSource<Session>> {
        data_sources::all()
    }

    fn ephemerals(&self) -> impl Iterator<Item = &'static dyn Ephemeral<Session>> {
        resources::ephemerals().chain(data_sources::ephemerals())
    }

    fn actions(&self) -> &'static [&'static dyn ActionType<Session>] {
        actions::all()
    }

    fn functions(&self) -> &'static [Function] {
        &functions::FUNCTIONS
    }

    fn schema_diagnostics(&self) -> Vec<Diagnostic> {
        resources::custom::CATALOGUE.as_ref().err().into_iter().cloned().collect()
    }
}
