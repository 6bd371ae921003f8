//! The binary's flags and logs, and the workflows.

use std::process::Stdio;
use std::time::Duration;

use anyhow::{Result, ensure};
use tests::{Interference, Workspace, provider_binary, repository, tools};

use crate::lab::{Lab, resource};
use crate::{Test, tests};

pub fn all() -> Vec<Test> {
    tests![
        the_binary_says_what_it_is,
        terraform_attaches_to_a_running_provider,
        the_provider_ends_with_terraform_and_leaves_no_socket,
        log_lines_have_their_levels,
        the_workflows_pass_actionlint
    ]
}

fn the_binary_says_what_it_is(_: &Lab) -> Result<()> {
    let (workspace, binary) = (Workspace::offline()?, provider_binary()?);
    let about = ["Keelson is a Terraform and OpenTofu provider", "install", "-debug"];
    ensure!(workspace.run(binary, &[])?.says(&about)?.code == Some(2));
    let spec = |file: &str| std::fs::read_to_string(repository().join("specs").join(file));
    let kubernetes = spec("kubernetes/VERSION")?;
    let (kubernetes, _patch) = kubernetes.trim_start_matches('v').rsplit_once('.').unwrap_or_default();
    let gke: serde_json::Value = serde_json::from_str(&spec("google/container.v1.json")?)?;
    let gke = gke["revision"].as_str().unwrap_or_default();
    let version = format!("{} (Kubernetes {kubernetes}; GKE {gke})", env!("CARGO_PKG_VERSION"));
    for dashes in ["-", "--"] {
        workspace.run(binary, &[&format!("{dashes}help")])?.succeeded()?.says(&about)?;
        workspace.run(binary, &[&format!("{dashes}version")])?.succeeded()?.says(&[&version])?;
    }
    Ok(())
}

fn terraform_attaches_to_a_running_provider(lab: &Lab) -> Result<()> {
    lab.scene("attached")?.workspace.with_attached_provider(|workspace, printed| {
        workspace.environment.insert("TF_REATTACH_PROVIDERS", printed.into());
        // So that no other provider can answer.
        workspace.write_file(".terraformrc", "provider_installation {\n}")?;
        workspace.converge(&resource("config_map", ""))?;
        workspace.program = tools::OPENTOFU.program("tofu")?;
        workspace.destroy()
    })
}

fn the_provider_ends_with_terraform_and_leaves_no_socket(lab: &Lab) -> Result<()> {
    let mut scene = lab.scene("killed")?;
    let (proxy, sockets) = (scene.proxy(lab.cluster()?)?, scene.path("sockets"));
    let (sender, stalled) = std::sync::mpsc::channel();
    proxy.interfere(move |_| sender.send(()).ok().and(Some(Interference::Stall)));
    std::fs::create_dir(&sockets)?;
    scene.workspace.environment.insert("PLUGIN_UNIX_SOCKET_DIR", sockets.clone().into());
    scene.write("data \"kubernetes_server_version\" \"own\" {}")?;
    let mut terraform = scene.command(&scene.program, &["plan"]).stdout(Stdio::null()).spawn()?;
    stalled.recv_timeout(Duration::from_secs(120))?;
    let has_socket = || std::fs::read_dir(&sockets).is_ok_and(|mut all| all.next().is_some());
    ensure!(has_socket());
    terraform.kill()?;
    terraform.wait()?;
    let ended = (0..600).any(|_| {
        std::thread::sleep(Duration::from_millis(100));
        !has_socket()
    });
    ensure!(ended, "the provider still runs");
    Ok(())
}

fn log_lines_have_their_levels(lab: &Lab) -> Result<()> {
    let mut scene = lab.scene("levels")?;
    let proxy = scene.proxy(lab.cluster()?)?;
    scene.write("data \"kubernetes_server_version\" \"own\" {}")?;
    for (setting, wanted) in
        [("warn", &["WARN"][..]), ("DEBUG", &["WARN", "DEBUG"]), ("TRACE", &["WARN", "DEBUG", "TRACE"])]
    {
        let mut faults = vec![Interference::HangUp];
        proxy.interfere(move |_| faults.pop());
        scene.workspace.environment.insert("TF_LOG", setting.into());
        let log = scene.terraform("plan")?.succeeded()?.stderr;
        let lines = [("WARN", "trying again"), ("DEBUG", "/version: 200 OK"), ("TRACE", "call path=")];
        for (level, words) in lines {
            let line = log
                .lines()
                .find(|line| line.contains("provider.terraform-provider-kubernetes") && line.contains(words));
            let found = line.and_then(|line| line.split(['[', ']']).nth(1));
            ensure!(found == wanted.contains(&level).then_some(level), "with {setting}: {line:?}");
        }
    }
    Ok(())
}

fn the_workflows_pass_actionlint(_: &Lab) -> Result<()> {
    let [ci, release, upgrade] =
        ["ci", "release", "upgrade"].map(|name| format!("{}/.github/workflows/{name}.yml", repository().display()));
    let linter = tools::ACTIONLINT.program("actionlint")?;
    Workspace::offline()?.run(&linter, &[&ci, &release, &upgrade])?.succeeded().map(drop)
}
