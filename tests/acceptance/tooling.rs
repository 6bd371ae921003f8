//! Installing the provider, OpenTofu, and refreshing the specs.

use std::path::Path;

use anyhow::{Result, ensure};
use tests::{Workspace, provider_binary, repository, tools};

use crate::lab::Lab;
use crate::{Test, tests};

pub fn all() -> Vec<Test> {
    tests![
        the_example_applies_under_opentofu,
        install_says_how_to_use_another_directory,
        refresh_fetches_the_pinned_specs
    ]
}

fn example() -> Result<String> {
    Ok(std::fs::read_to_string(repository().join("examples/main.tf"))?)
}

fn the_example_applies_under_opentofu(lab: &Lab) -> Result<()> {
    let mut workspace = lab.workspace()?;
    workspace.program = tools::OPENTOFU.program("tofu")?;
    workspace.install_provider()?;
    workspace.write(&example()?)?;
    workspace.terraform("init")?.succeeded()?;
    workspace.converge(&example()?)?;
    let pod = workspace.kubectl(&[
        "get",
        "pods",
        "-l",
        "app=web",
        "-o",
        "jsonpath={.items[0].spec.overhead.cpu} {.items[0].spec.priority}",
    ])?;
    ensure!(pod == "250m 100000", "the pod has {pod}");
    workspace.converge(&example()?.replace("nginx:1.29", "nginx:1.30"))?;
    workspace.destroy()
}

fn install_says_how_to_use_another_directory(_: &Lab) -> Result<()> {
    let workspace = Workspace::offline()?;
    let said = workspace.run(provider_binary()?, &["install", "--dir", "my mirror"])?.succeeded()?.stdout;
    workspace.write_file(".terraformrc", &said[said.find("provider_installation").unwrap_or_default()..])?;
    workspace.write(&example()?)?;
    workspace.terraform("init")?.succeeded()?;
    workspace.terraform("plan")?.succeeded()?.says(&["3 to add"]).map(drop)
}

fn refresh_fetches_the_pinned_specs(lab: &Lab) -> Result<()> {
    let fetched = codegen::refresh(&lab.cluster()?.file("kubeconfig"))?;
    for name in ["README.md", "api__v1.json", "apis__apps__v1.json"] {
        let path = Path::new("specs/kubernetes").join(name);
        ensure!(
            fetched.text(&path) == Some(&std::fs::read_to_string(repository().join(&path))?),
            "{name} differs from the server's"
        );
    }
    Ok(())
}
