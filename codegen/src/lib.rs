//! The generator: load, override, model, emit, report.

pub mod coverage;
pub mod diff;
mod docs;
mod emit;
mod error;
pub mod fixtures;
mod gate;
mod markdown;
mod output;
pub mod product;
mod project;
mod refresh;

pub use error::Error;
pub use gate::Finding;
pub use output::{Output, Staleness};
pub use product::Product;
pub use project::{KubernetesModel, Project};
pub use refresh::{refresh, refresh_older};
