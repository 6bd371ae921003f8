//! `cargo demo`: applies `examples/` to a local control plane.

use std::path::Path;
use std::process::Stdio;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use tests::{Cluster, Release, Workspace, repository, tools};

/// Starts a control plane on loopback, and applies examples/ to it with Terraform.
#[derive(Parser)]
#[command(name = "cargo demo", bin_name = "cargo demo")]
struct Arguments {
    /// Then keep the cluster running, and open a shell for docs/tutorial.md. Leaving the shell removes both.
    #[arg(long)]
    keep: bool,
}

fn main() -> Result<()> {
    let Arguments { keep } = Arguments::parse();
    heading("Building the provider");
    tests::provider_binary()?;
    heading("Starting etcd, kube-apiserver and kube-controller-manager on loopback");
    let cluster = Cluster::start(Release::Current)?;
    println!("{} is up. It has no nodes, so a stand-in reports pods as ready.", cluster.api.url);

    let workspace = Workspace::new(&cluster)?;
    workspace.copy_example()?;
    workspace.install_provider()?;
    workspace.terraform("init")?.succeeded()?;
    terraform(&workspace, &["apply", "-auto-approve"])?;

    heading("The live objects");
    print!(
        "{}",
        workspace.kubectl(&["get", "runtimeclass/sandbox", "priorityclass/customer-facing", "deployment/web"])?
    );
    let columns = "POD:.metadata.name,PHASE:.status.phase,RUNTIME:.spec.runtimeClassName,OVERHEAD:.spec.overhead.cpu,PRIORITY:.spec.priority";
    print!("\n{}", workspace.kubectl(&["get", "pods", "-o", &format!("custom-columns={columns}")])?);
    print!("\n{}", workspace.kubectl(&["get", "shelves,secrets", "--namespace", "store"])?);
    print!("\n{}", workspace.kubectl(&["get", "deployments,jobs", "--namespace", "data"])?);

    terraform(&workspace, &["plan", "-detailed-exitcode"])?;
    if keep {
        open_shell(&cluster)?;
    }
    heading("Stopping the control plane");
    Ok(())
}

/// Runs a shell in a new folder, which has the example's chart, and in which the tools reach `cluster` alone.
fn open_shell(cluster: &Cluster) -> Result<()> {
    let mut workspace = Workspace::new(cluster)?;
    workspace.install_provider()?;
    workspace.put_on_path(&workspace.program.clone())?;
    workspace.put_on_path(&tools::KUBECTL.program("kubectl")?)?;
    workspace.environment.remove("TF_INPUT");
    workspace.environment.extend(std::env::var_os("TERM").map(|terminal| ("TERM", terminal)));
    workspace.copy_to(&repository().join("examples/database"), "database")?;

    heading(&format!("The tutorial's shell, in {}", workspace.path("").display()));
    println!("It has terraform, kubectl and helm. `exit` stops the cluster, and removes the folder.");
    let mut shell = workspace.command(Path::new("bash"), &["--norc"]);
    shell.env("PS1", "tutorial$ ").stdin(Stdio::inherit()).status().context("cannot run bash").map(drop)
}

fn terraform(workspace: &Workspace, arguments: &[&str]) -> Result<()> {
    heading(&format!("terraform {}", arguments.join(" ")));
    let status = workspace.command(&workspace.program, arguments).status()?;
    ensure!(status.success(), "Terraform ended with {status}");
    Ok(())
}

fn heading(text: &str) {
    println!("\n==> {text}");
}
