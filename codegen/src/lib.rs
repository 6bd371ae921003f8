//! The generator: load, override, model, emit.

mod emit;
mod error;
mod output;
mod project;
mod refresh;

pub use error::Error;
pub use output::{Output, Staleness};
pub use project::{KubernetesModel, Project};
pub use refresh::refresh;
