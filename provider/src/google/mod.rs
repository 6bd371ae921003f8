//! The Google providers, which serve GKE. Each of these modules imports only from those after it:
//!
//! `data_sources`, `resources`, `lifecycle`, `mapping`, `client`, `config`.

mod client;
mod config;
mod data_sources;
mod lifecycle;
mod mapping;
mod resources;

use std::sync::OnceLock;

use generated::gke::Tables;
use keelson_schema::{Block, Diagnostic, Value};

use self::client::Client;
use self::config::Settings;
use crate::common::{Catalogue, DataSource, Ephemeral, ResourceType, Served};

pub type Google = Served<GoogleCatalogue>;

impl Google {
    pub fn stable() -> Google {
        static TYPES: OnceLock<Types> = OnceLock::new();
        Served::new(GoogleCatalogue::new(&generated::google::TABLES, "v1", &TYPES))
    }

    pub fn beta() -> Google {
        static TYPES: OnceLock<Types> = OnceLock::new();
        Served::new(GoogleCatalogue::new(&generated::google_beta::TABLES, "v1beta1", &TYPES))
    }
}

/// The block and the types of the provider for one version of GKE's API.
pub struct GoogleCatalogue {
    tables: &'static Tables,
    /// As it is in URLs.
    version: &'static str,
    types: &'static Types,
}

struct Types {
    resources: Vec<Box<dyn ResourceType<Client>>>,
    data_sources: Vec<Box<dyn DataSource<Client>>>,
    ephemerals: Vec<Box<dyn Ephemeral<Client>>>,
}

impl GoogleCatalogue {
    fn new(tables: &'static Tables, version: &'static str, types: &'static OnceLock<Types>) -> Self {
        let types = types.get_or_init(|| Types {
            resources: tables.resources.iter().copied().map(resources::lifecycle).collect(),
            data_sources: tables.data_sources.iter().copied().map(data_sources::data_source).collect(),
            ephemerals: tables.data_sources.iter().copied().filter_map(data_sources::ephemeral).collect(),
        });
        GoogleCatalogue { tables, version, types }
    }
}

impl Catalogue for GoogleCatalogue {
    type Session = Client;

    const APPLY_MAY_DEVIATE: bool = true;

    fn config_schema(&self) -> &'static Block {
        &config::SCHEMA
    }

    fn meta_schema(&self) -> Option<&'static Block> {
        Some(&config::META)
    }

    fn validate_config(&self, config: &Value) -> Vec<Diagnostic> {
        keelson_schema::validate(&config::SCHEMA, config)
    }

    fn unconfigured(&self) -> Client {
        Client::new(self.tables, Settings::all_unknown())
    }

    fn configure(&self, config: &Value) -> Result<Client, Diagnostic> {
        Ok(Client::new(self.tables, Settings::read(config, self.version, |name| std::env::var(name).ok())?))
    }

    fn resources(&self) -> impl Iterator<Item = &'static dyn ResourceType<Client>> {
        self.types.resources.iter().map(Box::as_ref)
    }

    fn data_sources(&self) -> impl Iterator<Item = &'static dyn DataSource<Client>> {
        self.types.data_sources.iter().map(Box::as_ref)
    }

    fn ephemerals(&self) -> impl Iterator<Item = &'static dyn Ephemeral<Client>> {
        self.types.ephemerals.iter().map(Box::as_ref)
    }
}
