//! The providers that the binary serves. `docs/architecture.md` has a map.

mod common;
pub mod google;
pub mod kubernetes;

pub use common::{machine, version};
