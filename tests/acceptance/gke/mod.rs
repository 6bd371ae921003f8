//! The Google providers, against the GKE test server.

mod credentials;
mod fixtures;
mod literals;
mod operations;
mod peer;
mod routes;
mod settings;

use std::ops::Deref;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use serde_json::Value as Json;
use tests::Workspace;
use tests::gke::Gke;

use crate::Test;
use crate::lab::Lab;

pub fn all(lab: &Lab) -> Vec<Test> {
    [fixtures::all(lab), peer::all(), routes::all(), settings::all(), operations::all(), credentials::all()]
        .into_iter()
        .flatten()
        .collect()
}

const CLUSTER: &str = "google_container_cluster.c";
const POOL: &str = "google_container_node_pool.p";

fn incumbent() -> Result<PathBuf> {
    tests::tools::GOOGLE.program("terraform-provider-google")
}

/// A workspace with a test server of its own.
struct Site {
    workspace: Workspace,
    server: Gke,
}

impl Site {
    fn new() -> Result<Site> {
        let (mut workspace, server) = (Workspace::offline()?, Gke::start()?);
        workspace.environment.extend(server.environment().into_iter().map(|(name, value)| (name, value.into())));
        Ok(Site { workspace, server })
    }

    /// Converges, and gives the writes that it took.
    fn change(&self, configuration: &str) -> Result<Vec<String>> {
        self.server.writes();
        self.converge(configuration)?;
        Ok(self.server.writes())
    }

    fn expect(&self, path: &str, pointer: &str, wanted: impl Into<Json>) -> Result<()> {
        let (found, wanted) = (self.server.object(path)?.pointer(pointer).cloned().unwrap_or_default(), wanted.into());
        ensure!(found == wanted, "{pointer} of {path} is {found}, not {wanted}");
        Ok(())
    }

    /// Changes the cluster `c` behind Terraform's back.
    fn edit(&self, change: impl FnOnce(&mut Json)) {
        if let Some(cluster) = self.server.store().clusters.get_mut("c") {
            change(cluster);
        }
    }
}

impl Deref for Site {
    type Target = Workspace;

    fn deref(&self) -> &Workspace {
        &self.workspace
    }
}

/// The cluster `c`, with a default pool.
fn cluster(body: &str) -> String {
    bare_cluster(&format!("initial_node_count = 1\n{body}"))
}

fn bare_cluster(body: &str) -> String {
    format!("resource \"google_container_cluster\" \"c\" {{\nname = \"c\"\ndeletion_protection = false\n{body}\n}}\n")
}

/// The pool `p` of the cluster `c`.
fn pool(body: &str) -> String {
    format!("resource \"google_container_node_pool\" \"p\" {{\nname = \"p\"\ncluster = {CLUSTER}.name\n{body}\n}}\n")
}
