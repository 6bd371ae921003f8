//! The resource types, one folder each, and the table that gives each type name its own.

mod cluster;
mod node_pool;

use generated::gke::{Handler, Special};

pub use self::cluster::Cluster;
use crate::common::ResourceType;
use crate::google::client::Client;
use crate::google::lifecycle::GkeResource;

/// The one place that tells the kinds of resource apart.
pub fn lifecycle(special: &'static Special<Handler>) -> Box<dyn ResourceType<Client>> {
    match special.handler {
        Handler::Cluster => Box::new(GkeResource { special, kind: &Cluster }),
        Handler::NodePool => Box::new(GkeResource { special, kind: &node_pool::NodePool }),
    }
}
