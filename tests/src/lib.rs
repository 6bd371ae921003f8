//! A real control plane on loopback, and real Terraform to run against it.

mod altered;
mod api;
mod attached;
mod binary;
mod cluster;
mod daemon;
pub mod gke;
pub mod http;
mod link;
mod node;
mod pki;
mod plan;
mod proxy;
mod release;
pub mod tools;
mod workspace;

use std::path::Path;

pub use altered::Alteration;
pub use api::Api;
pub use binary::provider_binary;
pub use cluster::Cluster;
pub use http::Request;
pub use link::{Link, Traffic};
pub use node::NODELESS;
pub use pki::acceptor;
pub use plan::{Action, Change, Plan};
pub use proxy::{Interference, Proxy};
pub use release::Release;
pub use workspace::{Run, Workspace};

pub fn repository() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/.."))
}
