//! API specs plus overrides, as one model.
//!
//! A loader turns a spec format into an [`api::Api`]. [`build`] lays the [`Overrides`] over it and
//! makes every decision, so that whatever reads the [`Model`] has none left. Only the
//! [`kubernetes`] and [`crd`] loaders know about Kubernetes.

pub mod api;
mod build;
pub mod crd;
mod error;
mod files;
pub mod google;
pub mod kubernetes;
mod model;
mod naming;
mod openapi;
mod overrides;
mod pointer;
mod resemblance;
mod undecided;
mod wording;

pub use build::build;
pub use error::{Error, Mistake, advice};
pub use model::*;
pub use naming::{RESERVED, attribute_name, first_sentence};
pub use overrides::{Overrides, Reason};
pub use undecided::{Choice, Undecided};
pub use wording::{ENUM_HEADING, Marker, Question, Stage};
