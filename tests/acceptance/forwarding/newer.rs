//! Keelson in front of a hashicorp/google that has attributes which it lacks. No later release can be installed, so this is
//! a copy of the pinned one with some names changed.

use std::fs::{self, File};
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use keelson_schema::put_at;
use serde_json::{Value as Json, json};
use tests::provider_binary;

use super::{Project, REQUIRED, incumbent};
use crate::lab::Lab;
use crate::{Test, tests};

pub fn all() -> Vec<Test> {
    tests![
        a_resource_goes_to_hashicorp_only_while_it_uses_what_we_lack,
        a_handover_changes_only_what_was_edited,
        a_switch_is_ours_whatever_hashicorp_has_stored
    ]
}

/// An attribute that is updated in place, one that is computed and forces replacement, and an output. Each keeps its length.
const RENAMED: [(&str, &str); 3] = [
    ("pod_pids_limit", "pod_pids_quota"),
    ("max_pods_per_node", "max_pods_per_host"),
    ("label_fingerprint", "label_checksum_id"),
];

fn newer_binary(project: &Project) -> Result<PathBuf> {
    let script = RENAMED.map(|(old, new)| format!("s/{old}/{new}/g")).join(";");
    let path = project.path("terraform-provider-google_v7.33.0");
    let mut sed = Command::new("sed");
    ensure!(sed.env("LC_ALL", "C").arg(script).arg(incumbent()?).stdout(File::create(&path)?).status()?.success());
    fs::set_permissions(&path, fs::Permissions::from_mode(0o755))?;
    Ok(path)
}

fn configure(project: &Project, pool: &str, node_config: &str) -> Result<()> {
    project.write(&format!(
        r#"{REQUIRED}
        provider "google" {{ poll_interval = "50ms" }}
        resource "google_container_cluster" "c" {{
          name               = "c"
          initial_node_count = 1
        }}
        resource "google_container_node_pool" "n" {{
          name    = "n"
          cluster = google_container_cluster.c.name
          {pool}
          node_config {{
            {node_config}
          }}
        }}
        output "checksum" {{ value = google_container_cluster.c.label_checksum_id }}"#
    ))
}

fn pool_state(project: &Project) -> Result<Json> {
    Ok(project.instances()?.remove("google_container_node_pool.n").context("no pool")?[0]["attributes"].take())
}

fn a_resource_goes_to_hashicorp_only_while_it_uses_what_we_lack(_: &Lab) -> Result<()> {
    let project = Project::new()?;
    let newer = newer_binary(&project)?;
    project.use_provider_as("google", &project.install_in_front(provider_binary()?, &newer)?)?;
    let kubelet = |members: &str| format!("kubelet_config {{\ncpu_cfs_quota = true\n{members}\n}}");

    configure(&project, "", &kubelet(""))?;
    let created = project.apply()?;
    ensure!(!created.stdout.contains("serves this"), "{}", created.stdout);
    let live = project.server.object("c")?["labelFingerprint"].clone();
    created.says(&[&format!("checksum = {live}")])?;
    project.keelson("doctor")?.says(&["google_container_node_pool.node_config.kubelet_config.pod_pids_quota"])?;

    let pods = &project.server.object("c/n")?["maxPodsConstraint"]["maxPodsPerNode"];
    let as_it_is = format!("max_pods_per_host = {}", pods.as_str().context("no limit on pods")?);
    configure(&project, &as_it_is, &kubelet("pod_pids_quota = 4096\npod_pids_limit = 2048"))?;
    project.terraform("validate")?.failed_with(&["pod_pids_quota", "only Keelson has", "pod_pids_limit"])?;

    configure(&project, &as_it_is, &kubelet("pod_pids_quota = 4096"))?;
    project
        .apply()?
        .says(&["serves this google_container_node_pool, for max_pods_per_host", "0 added, 1 changed, 0 destroyed"])?;
    ensure!(pool_state(&project)?["node_config"][0]["kubelet_config"][0]["pod_pids_quota"] == 4096);
    ensure!(project.server.object("c/n")?["config"]["kubeletConfig"]["podPidsLimit"] == "4096");

    // Only HashiCorp's binary can take the value away. Then the pool is ours again.
    configure(&project, "", &kubelet(""))?;
    project.apply()?.says(&["serves this", "pod_pids_quota", "1 changed"])?;
    ensure!(project.server.object("c/n")?["config"]["kubeletConfig"]["podPidsLimit"] != "4096");
    let plan = project.terraform("plan -detailed-exitcode")?.succeeded()?.stdout;
    ensure!(!plan.contains("serves this"), "{plan}");

    project.use_provider_as("google", &newer)?;
    project.expect_empty_plan()
}

fn a_handover_changes_only_what_was_edited(_: &Lab) -> Result<()> {
    let project = Project::new()?;
    let newer = newer_binary(&project)?;
    project.use_provider_as("google", &project.install_in_front(provider_binary()?, &newer)?)?;
    let write = |names: [&str; 2], kubelet: &str| {
        let pool = |name| {
            let own = if name == "b" { kubelet } else { "" };
            format!(
                "node_pool {{\nname = {name:?}\nnode_config {{\nkubelet_config {{\ncpu_cfs_quota = true\n{own}\n}}\n}}\n}}\n"
            )
        };
        let cluster =
            format!("resource \"google_container_cluster\" \"c\" {{\nname = \"c\"\n{}}}", names.map(pool).concat());
        project.write(&format!("{REQUIRED}\nprovider \"google\" {{ poll_interval = \"50ms\" }}\n{cluster}"))
    };
    write(["a", "b"], "")?;
    project.apply()?;
    let window = json!({ "startTime": "2030-01-01T00:00:00Z", "endTime": "2030-01-02T00:00:00Z" });
    let freeze = "/maintenancePolicy/window/maintenanceExclusions/sale";
    put_at(project.server.store().clusters.get_mut("c").context("no cluster")?, freeze, window);

    write(["b", "a"], "pod_pids_quota = 4096")?;
    project.terraform("plan")?.failed_with(&["would replace this google_container_cluster"])?;
    write(["b", "a"], "")?;
    project.terraform("plan")?.succeeded()?.says(&["blocks change their order"])?;

    let before = project.server.object("c")?;
    write(["a", "b"], "pod_pids_quota = 4096")?;
    let said = project.apply()?.says(&["serves this", "0 added, 1 changed, 0 destroyed"])?.stdout;
    ensure!(!said.lines().any(|line| line.trim_start().starts_with("- ") && line.ends_with(['{', '}'])), "{said}");
    let after = project.server.object("c")?;
    ensure!(after["nodePools"][1]["config"]["kubeletConfig"]["podPidsLimit"] == "4096");
    ensure!(
        after["nodePools"][0] == before["nodePools"][0] && after["maintenancePolicy"] == before["maintenancePolicy"]
    );
    project.expect_empty_plan()
}

/// The state has a value for `max_pods_per_host` in each pool, which nobody has written.
fn a_switch_is_ours_whatever_hashicorp_has_stored(_: &Lab) -> Result<()> {
    let project = Project::new()?;
    let newer = newer_binary(&project)?;
    let write = |disks: &str| {
        project.write(&format!(
            r#"{REQUIRED}
            provider "google" {{ poll_interval = "50ms" }}
            resource "google_container_cluster" "c" {{
              name = "c"
              node_pool {{ name = "inline" }}
              lifecycle {{ ignore_changes = [node_pool] }}
            }}
            resource "google_container_node_pool" "n" {{
              name    = "n"
              cluster = google_container_cluster.c.name
              node_config {{
                ephemeral_storage_local_ssd_config {{
                  local_ssd_count = 1
                  {disks}
                }}
              }}
            }}"#
        ))
    };
    project.use_provider_as("google", &newer)?;
    write("")?;
    project.apply()?;
    let capacity = "/nodePools/1/config/ephemeralStorageLocalSsdConfig/ephemeralCapacityGb";
    put_at(project.server.store().clusters.get_mut("c").context("no cluster")?, capacity, "375".into());

    // Only Keelson has this field, and another value would replace the pool.
    project.use_provider_as("google", &project.install_in_front(provider_binary()?, &newer)?)?;
    write("ephemeral_capacity_gb = 375")?;
    let plan = project.terraform("plan -detailed-exitcode")?.succeeded()?.stdout;
    ensure!(!plan.contains("serves this"), "{plan}");
    project.terraform("plan -destroy")?.failed_with(&["deletion_protection"])?;
    Ok(())
}
