//! API specs plus overrides, as one model.
//!
//! A loader turns a spec format into an [`api::Api`]. [`build`] lays the [`Overrides`] over it and
//! makes every decision, so that whatever reads the [`Model`] has none left. Only the
//! [`kubernetes`] loader knows about Kubernetes.

pub mod api;
mod build;
mod error;
pub mod kubernetes;
mod model;
mod naming;
mod openapi;
mod overrides;

pub use build::build;
pub use error::{Error, Mistake, nearest};
pub use model::*;
pub use overrides::Overrides;
