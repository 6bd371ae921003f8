//! What every request to Google has in common, and what the provider makes of the answers.

mod config;
mod errors;
mod groups;
mod headers;
mod relay;

use anyhow::Result;
use tests::Workspace;
use tests::gke::Gke;

use crate::Test;

pub fn all() -> Vec<Test> {
    [config::all(), errors::all(), groups::all(), headers::all()].into_iter().flatten().collect()
}

/// A workspace whose providers send to `url` what is meant for `server`.
fn workspace(server: &Gke, url: &str) -> Result<Workspace> {
    let mut workspace = Workspace::offline()?;
    for (name, value) in server.environment() {
        workspace.environment.insert(name, value.replace(&server.url, url).into());
    }
    Ok(workspace)
}
