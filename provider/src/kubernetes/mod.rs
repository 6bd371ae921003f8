//! The Kubernetes provider. Each of these modules imports only from those after it:
//!
//! `crds`, `data_sources`, `functions`, `resources`, `listing`, `safeguards`, `server_side_apply`, `write`, `wait`, `session`, `object`,
//! `client`, `config`.

mod client;
mod config;
pub mod crds;
mod data_sources;
mod functions;
mod kinds;
mod listing;
mod object;
mod resources;
mod safeguards;
mod server_side_apply;
mod session;
mod wait;
mod write;

use keelson_plugin::Function;
use keelson_schema::{Block, Diagnostic, Value};

use self::config::Settings;
use self::session::Session;
use crate::common::{Catalogue, DataSource, Ephemeral, Lifecycle, Served};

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

    fn resources(&self) -> impl Iterator<Item = &'static dyn Lifecycle<Session>> {
        resources::all()
    }

    fn data_sources(&self) -> impl Iterator<Item = &'static dyn DataSource<Session>> {
        data_sources::all()
    }

    fn ephemerals(&self) -> impl Iterator<Item = &'static dyn Ephemeral<Session>> {
        resources::ephemerals().chain(data_sources::ephemerals())
    }

    fn functions(&self) -> &'static [Function] {
        &functions::FUNCTIONS
    }

    fn schema_diagnostics(&self) -> Vec<Diagnostic> {
        resources::custom::CATALOGUE.as_ref().err().into_iter().cloned().collect()
    }
}
