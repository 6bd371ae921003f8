//! The generator: load, override, model, emit, report.

pub mod coverage;
pub mod diff;
mod docs;
mod emit;
mod error;
pub mod fixtures;
mod gate;
mod json;
mod model;
mod output;
pub mod probe;
pub mod product;
mod project;
mod server;
pub mod upgrade;

pub use error::Error;
pub use gate::Finding;
pub use model::ProviderModel;
pub use output::{Output, Staleness};
pub use product::Product;
pub use project::Project;
