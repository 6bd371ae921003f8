//! Keelson as hashicorp/google, in front of HashiCorp's real binary.

mod faults;
mod newer;

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::ops::Deref;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde_json::{Value as Json, json};
use tests::gke::{Gke, Others};
use tests::{Run, Workspace, provider_binary, tools};

use crate::lab::Lab;
use crate::{Test, tests};

pub fn all() -> Vec<Test> {
    let own = tests![
        a_module_switches_changes_and_goes_back,
        each_kind_of_call_is_forwarded,
        the_schema_is_hashicorps_but_for_gke
    ];
    own.into_iter().chain(faults::all()).chain(newer::all()).collect()
}

const LOCK: &str = ".terraform.lock.hcl";
const REQUIRED: &str = "terraform {\nrequired_providers {\ngoogle = { source = \"hashicorp/google\" }\n}\n}\n";

fn incumbent() -> Result<PathBuf> {
    tools::GOOGLE.program("terraform-provider-google")
}

/// A workspace and its test server.
struct Project {
    workspace: Workspace,
    server: Gke,
}

impl Project {
    /// With HashiCorp's binary as the provider.
    fn new() -> Result<Project> {
        let (mut workspace, server) = (Workspace::serving(&["google"], &incumbent()?)?, Gke::start()?);
        workspace.environment.extend(server.environment().into_iter().map(|(name, value)| (name, value.into())));
        Ok(Project { workspace, server })
    }

    /// Puts Keelson in front of it, by an override, which spares each command the checksum. Gives Keelson's file.
    fn put_keelson_in_front(&self) -> Result<PathBuf> {
        let program = self.install_in_front(provider_binary()?, &incumbent()?)?;
        self.use_provider_as("google", &program).map(|()| program)
    }

    fn keelson(&self, words: &str) -> Result<Run> {
        self.run(provider_binary()?, &words.split(' ').collect::<Vec<_>>())
    }
}

impl Deref for Project {
    type Target = Workspace;

    fn deref(&self) -> &Workspace {
        &self.workspace
    }
}

/// A mirror of archives, which `init` unpacks as it does the registry's.
fn pack(mirror: &Path) -> Result<()> {
    let directory = mirror.join("registry.terraform.io/hashicorp/google");
    fs::create_dir_all(&directory)?;
    let mut archive =
        zip::ZipWriter::new(File::create(directory.join("terraform-provider-google_7.33.0_linux_amd64.zip"))?);
    let stored = zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    archive.start_file("terraform-provider-google_v7.33.0_x5", stored.unix_permissions(0o755))?;
    std::io::copy(&mut File::open(incumbent()?)?, &mut archive)?;
    Ok(archive.finish().map(drop)?)
}

fn a_module_switches_changes_and_goes_back(_: &Lab) -> Result<()> {
    let project = Project::new()?;
    let (registry, from_registry) = (project.path("registry"), "init -plugin-dir=registry");
    pack(&registry)?;
    fs::remove_file(project.path(".terraformrc"))?;
    fs::create_dir(project.path("module"))?;
    project.write_file("module/main.tf", include_str!("module/main.tf"))?;
    let root = |tuned: bool| {
        let provider = "provider \"google\" {\npoll_interval = \"50ms\"\ndefault_labels = { team = \"core\" }\n}";
        project.write(&format!("{provider}\nmodule \"platform\" {{\nsource = \"./module\"\ntuned = {tuned}\n}}"))
    };
    root(false)?;
    project.terraform(from_registry)?.succeeded()?;
    project.apply()?;
    let lock = fs::read_to_string(project.path(LOCK))?;

    let command = "install --as-hashicorp --google .terraform/providers";
    project.keelson("doctor")?.failed_with(&["HashiCorp's binary, version 7.33.0", command, LOCK])?;
    let block = "provider \"registry.terraform.io/hashicorp/google\"";
    let said = project.keelson(command)?.succeeded()?.says(&["hashicorp/google 7.33.0", block])?.stdout;
    fs::remove_file(project.path(LOCK))?;
    project.terraform("init")?.succeeded()?;
    // It accepts the checksum that Terraform has just written.
    project.keelson("doctor")?.succeeded()?.says(&["Keelson, version 7.33.0", "forwarding all but GKE"])?;
    project.expect_empty_plan()?;

    // A copy without the links has lost HashiCorp's binary.
    let copying = "mv .terraform linked && cp -rL linked .terraform";
    project.run(Path::new("sh"), &["-c", copying])?.succeeded()?;
    project.keelson("doctor")?.failed_with(&["is missing", "Delete .terraform/providers"])?;
    fs::remove_dir_all(project.path(".terraform/providers"))?;
    project.terraform("init")?.succeeded()?;

    root(true)?;
    project.server.writes();
    project.apply()?.says(&["0 added, 2 changed, 0 destroyed"])?;
    ensure!(project.server.writes().len() == 1 && project.server.object("main/workers")?["size"] == 2);
    let pool = project.instances()?.remove("module.platform.google_container_node_pool.workers").context("no pool")?;
    ensure!(pool[0]["attributes"].get("pod_ipv4_cidr_size").is_some(), "Keelson did not write the pool");
    let (labels, agent) = {
        let others = &project.server.store().others;
        (others.topics["upgrades"]["labels"].clone(), others.agent.clone())
    };
    ensure!(labels["tuned"] == "true" && labels["team"] == "core", "{labels}");
    ensure!(agent.contains("keelson/tests/v1"), "provider_meta is not in {agent}");

    let undo = said.lines().find(|line| line.trim().starts_with("rm -r")).context("it does not say how to undo it")?;
    project.run(Path::new("/bin/sh"), &["-c", undo])?.succeeded()?;
    project.write_file(LOCK, &lock)?;
    project.terraform(from_registry)?.succeeded()?;
    project.expect_empty_plan()
}

const EVERY_KIND: &str = r#"
provider "google" {
  access_token          = "from-the-block"
  user_project_override = true
  billing_project       = "payer"
  default_labels        = { team = "core" }
  poll_interval         = "50ms"
}
import {
  to       = google_pubsub_topic.found
  identity = { project = "test-project", name = "found" }
}
resource "google_pubsub_topic" "found" { name = "found" }
ephemeral "google_service_account_access_token" "lent" {
  target_service_account = "other@test-project.iam.gserviceaccount.com"
  scopes                 = ["cloud-platform"]
  lifecycle {
    postcondition {
      condition     = endswith(self.access_token, "gserviceaccount.com:generateAccessToken")
      error_message = "The token is another."
    }
  }
}
resource "google_container_cluster" "c" {
  name                = "c"
  initial_node_count  = 1
  deletion_protection = false
}
resource "terraform_data" "membership" { count = length(google_container_cluster.c.fleet) }
output "certificate" { value = base64decode(google_container_cluster.c.master_auth[0].client_certificate) }
"#;

fn each_kind_of_call_is_forwarded(_: &Lab) -> Result<()> {
    let project = Project::new()?;
    project.put_keelson_in_front()?;
    project.server.store().others.topics.insert("found".to_owned(), json!({}));
    project.write(&format!("{REQUIRED}{EVERY_KIND}"))?;
    project.apply()?.says(&["1 imported, 1 added, 1 changed", "lent: Closing complete"])?;
    {
        let store = project.server.store();
        for (bearer, billed) in [(&store.bearer, &store.billed), (&store.others.bearer, &store.others.billed)] {
            ensure!(bearer == "from-the-block" && billed == "payer", "{bearer} bills {billed}");
        }
        let labels = [&store.clusters["c"]["resourceLabels"], &store.others.topics["found"]["labels"]];
        ensure!(labels.iter().all(|labels| labels["team"] == "core"), "{labels:?}");
    }
    let topic = project.instances()?.remove("google_pubsub_topic.found").context("no topic")?;
    ensure!(topic[0]["identity"]["name"] == "found" && topic[0]["private"].is_string(), "{topic:?}");

    project.write(REQUIRED)?;
    project.write_file("all.tfquery.hcl", "list \"google_service_account\" \"all\" { provider = google }")?;
    project.terraform("query")?.succeeded()?.says(&Others::ACCOUNTS)?;

    let mistaken = "provider \"google\" { pubsub_custom_endpoint = \"nowhere\" }\n\
                    data \"google_compute_zones\" \"all\" {}\n";
    project.write(&format!("{REQUIRED}{mistaken}"))?;
    project.terraform("validate")?.failed_with(&["pubsub_custom_endpoint", "in the provider block"]).map(drop)
}

/// Terraform's own reading of both binaries is compared, write-only attributes and deprecations included.
fn the_schema_is_hashicorps_but_for_gke(_: &Lab) -> Result<()> {
    let project = Project::new()?;
    project.write(REQUIRED)?;
    let schema = || -> Result<Json> {
        let printed = project.run(&project.program, &["providers", "schema", "-json"])?.succeeded()?.stdout;
        let mut all: Json = serde_json::from_str(&printed)?;
        Ok(all["provider_schemas"]["registry.terraform.io/hashicorp/google"].take())
    };
    let theirs = schema()?;
    let secret = &theirs["resource_schemas"]["google_secret_manager_secret_version"]["block"];
    ensure!(secret["attributes"]["secret_data_wo"]["write_only"] == true);
    project.put_keelson_in_front()?;
    let (ours, mut differing) = (schema()?, BTreeSet::new());
    for (section, entries) in theirs.as_object().context("no schema")? {
        let names = [entries, &ours[section]].into_iter().filter_map(Json::as_object).flat_map(|all| all.keys());
        let changed = names.filter(|name| ours[section][name] != entries[name]);
        differing.extend(changed.map(|name| format!("{section} {name}")));
    }
    let wanted = [
        "data_source_schemas google_client_config",
        "data_source_schemas google_container_cluster",
        "data_source_schemas google_container_engine_versions",
        "ephemeral_resource_schemas google_client_config",
        "list_resource_schemas google_container_cluster",
        "list_resource_schemas google_container_node_pool",
        "resource_identity_schemas google_container_cluster",
        "resource_identity_schemas google_container_node_pool",
        "resource_schemas google_container_cluster",
        "resource_schemas google_container_node_pool",
    ];
    ensure!(differing.iter().eq(wanted), "{differing:?}");
    Ok(())
}
