//! Compression, and the module's name in the user agent.

use std::fs;

use anyhow::{Result, ensure};
use tests::{Workspace, provider_binary, tools};

use super::relay::{Relay, takes_gzip};
use crate::lab::Lab;
use crate::{Test, tests};

pub fn all() -> Vec<Test> {
    tests![requests_take_gzip_and_name_their_own_module]
}

const ROOT: &str = r#"
module "named" { source = "./named" }
data "google_container_engine_versions" "outside" { location = "europe-west1" }
"#;

const MODULE: &str = r#"
terraform {
  required_providers {
    google = { source = "hashicorp/google" }
  }
  provider_meta "google" { module_name = "blueprints/gke/v1" }
}
data "google_container_engine_versions" "inside" {}
resource "google_container_cluster" "c" {
  name               = "c"
  initial_node_count = 1
}
"#;

fn requests_take_gzip_and_name_their_own_module(_: &Lab) -> Result<()> {
    let (relay, workspace) = Relay::start()?;
    fs::create_dir(workspace.path("named"))?;
    workspace.write_file("named/main.tf", MODULE)?;
    workspace.write(ROOT)?;
    workspace.terraform("get")?.succeeded()?;
    expect_headers(&relay, &workspace)?;

    let theirs = tools::GOOGLE.program("terraform-provider-google")?;
    workspace.use_provider_as("google", &workspace.install_in_front(provider_binary()?, &theirs)?)?;
    expect_headers(&relay, &workspace)
}

/// Applies, and checks each request that it took.
fn expect_headers(relay: &Relay, workspace: &Workspace) -> Result<()> {
    workspace.apply()?;
    let requests = std::mem::take(&mut relay.script().requests);
    ensure!(requests.iter().any(|request| request.line.ends_with("/clusters/c")));
    for request in requests {
        let agent = request.header("user-agent");
        ensure!(agent.starts_with("keelson/") && agent.contains("; GKE 20"), "{agent}");
        let is_in_module = !request.line.contains("europe-west1");
        ensure!(takes_gzip(&request), "{} does not take gzip", request.line);
        ensure!(agent.ends_with(" blueprints/gke/v1") == is_in_module, "{} is from {agent}", request.line);
    }
    Ok(())
}
