//! The Google providers, against the GKE test server.

mod credentials;
mod direct;
mod fixtures;
mod guards;
mod import;
mod kept;
mod literals;
mod mistakes;
mod newer;
mod operations;
mod peer;
mod refused;
mod requests;
mod resource;
mod routes;
mod settings;

use std::ops::Deref;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use serde_json::Value as Json;
use tests::gke::{Gke, Rule};
use tests::{Run, Workspace, provider_binary};

use crate::Test;
use crate::lab::Lab;

pub fn all(lab: &Lab) -> Vec<Test> {
    let plans = [
        peer::all(),
        fixtures::all(lab),
        settings::all(),
        guards::all(),
        mistakes::all(),
        import::all(),
        kept::all(),
        newer::all(),
    ];
    let calls = [routes::all(), requests::all(), operations::all(), credentials::all(), refused::all()];
    plans.into_iter().chain(calls).flatten().collect()
}

const CLUSTER: &str = "google_container_cluster.c";
const POOL: &str = "google_container_node_pool.p";

fn incumbent() -> Result<PathBuf> {
    tests::tools::GOOGLE.program("terraform-provider-google")
}

/// Lets a server take the fixtures that set every field, and the edits of them that switch swap off alone.
fn allow_every_field(server: &Gke) {
    server.store().waived = vec![Rule::SwapSettingsNeedSwap];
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

    /// Plans `configuration`, and applies nothing.
    fn try_out(&self, configuration: &str) -> Result<Run> {
        self.write(configuration)?;
        self.terraform("plan")
    }

    /// Converges with hashicorp/google, and then puts Keelson in its place.
    fn take_over(&self, configuration: &str) -> Result<()> {
        self.use_provider_as("google", &incumbent()?)?;
        self.converge(configuration)?;
        self.use_provider_as("google", provider_binary()?)?;
        self.expect_empty_plan()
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
