//! `cargo demo`: applies `examples/` to a local control plane.

use anyhow::{Result, ensure};
use tests::{Cluster, Release, Workspace};

fn main() -> Result<()> {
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
    heading("Stopping the control plane");
    Ok(())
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
