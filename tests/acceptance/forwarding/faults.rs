//! HashiCorp's binary is missing, crashes, is interrupted or loses Keelson, and the state is whole each time.

use std::fs;
use std::io::Write;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use tests::Run;

use super::{Project, REQUIRED};
use crate::lab::Lab;
use crate::{Test, tests};

pub fn all() -> Vec<Test> {
    tests![only_a_forwarded_type_needs_the_second_binary, both_processes_end_together]
}

const TOPIC: &str = "resource \"google_pubsub_topic\" \"t\" { name = \"topic\" }\n";
/// Its create never ends.
const NETWORK: &str = "provider \"google\" { poll_interval = \"50ms\" }\n\
                       resource \"google_compute_network\" \"n\" { name = google_pubsub_topic.t.name }\n";

fn only_a_forwarded_type_needs_the_second_binary(_: &Lab) -> Result<()> {
    let project = Project::new()?;
    let stand_in = project.put_keelson_in_front()?;
    let behind = stand_in.with_file_name("../../.behind_keelson/7.33.0/linux_amd64/terraform-provider-google_v7.33.0");

    // A binary that has passed its check is checked again after a write, though it keeps its size and its time.
    project.write(&format!("{REQUIRED}{TOPIC}"))?;
    project.terraform("validate")?.succeeded()?;
    ensure!(project.path(".terraform/keelson/verified-google").is_file());
    let mut binary = fs::OpenOptions::new().write(true).open(&behind)?;
    let modified = binary.metadata()?.modified()?;
    binary.write_all(b"?")?;
    binary.set_modified(modified)?;
    project.terraform("validate")?.failed_with(&["is not the binary that was installed"])?;

    fs::remove_file(&behind)?;
    let cluster = "resource \"google_container_cluster\" \"c\" {\nname = \"c\"\ninitial_node_count = 1\n}\n";
    project.write(&format!("{REQUIRED}{cluster}"))?;
    project.apply()?;

    let state = project.state_text()?;
    project.write(&format!("{REQUIRED}{cluster}{TOPIC}"))?;
    let remedy = "install --as-hashicorp --google PATH";
    project.terraform("apply -auto-approve")?.failed_with(&["HashiCorp's google provider is missing", remedy])?;

    // The lock file does not cover the binary, but its digest.
    let started = project.path("started");
    fs::write(&behind, format!("#!/bin/sh\ntouch {started:?}"))?;
    fs::set_permissions(&behind, fs::Permissions::from_mode(0o755))?;
    project.terraform("apply -auto-approve")?.failed_with(&["is not the binary that was installed", remedy])?;
    let install_from = |path: &Path| {
        let words = ["install", "--dir", "mirror", "--as-hashicorp", "--google", &path.to_string_lossy()];
        project.run(tests::provider_binary()?, &words)
    };
    install_from(&stand_in)?.failed_with(&["is not the binary that was installed"])?;
    install_from(&project.path("mirror/registry.terraform.io"))?
        .failed_with(&["holds no terraform-provider-google"])?;
    ensure!(!started.exists());
    ensure!(project.state_text()? == state);
    Ok(())
}

fn both_processes_end_together(_: &Lab) -> Result<()> {
    let mut project = Project::new()?;
    let sockets = project.path("sockets");
    fs::create_dir(&sockets)?;
    project.workspace.environment.insert("PLUGIN_UNIX_SOCKET_DIR", sockets.clone().into());
    project.put_keelson_in_front()?;
    project.write(&format!("{REQUIRED}{TOPIC}{NETWORK}"))?;

    // Only a stop request ends HashiCorp's wait, since no signal reaches its binary.
    signalled(&project, "INT", 0)?.failed_with(&["context has been cancelled"])?;
    ensure!(fs::read_dir(&sockets)?.next().is_none(), "a socket is left");
    let topic = project.instances()?.remove("google_pubsub_topic.t").context("the topic is not in the state")?;

    project.write(REQUIRED)?;
    project.server.store().others.is_busy = true;
    let crashed = ["HashiCorp's google provider crashed", "SIGKILL"];
    for (generation, phrases) in [(3, &crashed[..]), (1, &["Plugin did not respond"])] {
        signalled(&project, "KILL", generation)?.failed_with(phrases)?;
        ensure!(project.instances()?.get("google_pubsub_topic.t") == Some(&topic), "the state has changed");
    }
    Ok(())
}

/// Applies, and while HashiCorp's binary waits, signals one of Terraform, Keelson, its guard and HashiCorp's binary.
fn signalled(project: &Project, signal: &str, generation: usize) -> Result<Run> {
    project.server.store().others.polls = 0;
    let mut command = project.command(&project.program, &["apply", "-auto-approve", "-refresh=false", "-no-color"]);
    let mut terraform = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
    while project.server.store().others.polls == 0 && terraform.try_wait()?.is_none() {
        std::thread::sleep(Duration::from_millis(50));
    }
    let line: Vec<_> = std::iter::successors(Some(terraform.id().to_string()), |parent| child(parent)).collect();
    if line.len() == 4 {
        project.run(Path::new("/bin/sh"), &["-c", "kill -$0 $1", signal, &line[generation]])?.succeeded()?;
    } else {
        terraform.kill()?;
    }
    let run = Run::from(terraform.wait_with_output()?);
    ensure!(line.len() == 4, "the processes are {line:?}\n{}", run.stderr);
    // A process that has ended and not yet been collected has no program.
    let is_running = |process: &&String| fs::read_link(format!("/proc/{process}/exe")).is_ok();
    let have_ended = (0..600).any(|_| {
        std::thread::sleep(Duration::from_millis(50));
        !line.iter().any(|process| is_running(&process))
    });
    ensure!(have_ended, "{:?} of {line:?} still run", line.iter().filter(is_running).collect::<Vec<_>>());
    Ok(run)
}

fn child(parent: &str) -> Option<String> {
    let threads = fs::read_dir(PathBuf::from("/proc").join(parent).join("task")).ok()?.flatten();
    let mut lists = threads.filter_map(|thread| fs::read_to_string(thread.path().join("children")).ok());
    lists.find_map(|list| list.split_whitespace().next().map(str::to_owned))
}
