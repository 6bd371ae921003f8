//! Each way to install the provider, followed by a plain `init`.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use tests::{Workspace, provider_binary, repository, tools};

use crate::lab::{Lab, resource};
use crate::{Test, tests};

pub fn all() -> Vec<Test> {
    let mut all = tests![
        cargo_installs_from_a_git_url,
        the_example_applies_under_opentofu,
        install_says_how_to_use_another_directory,
        opentofu_keeps_its_xdg_folder,
        a_module_uses_keelson_as_hashicorps_until_that_is_undone,
    ];
    all.iter_mut().take(1).for_each(|test| test.is_slow = true);
    all
}

pub const LOCK: &str = ".terraform.lock.hcl";

/// `binary install`, and then an apply under Terraform and under OpenTofu, each with a lock file.
pub fn expect_usable(lab: &Lab, binary: &Path, namespace: &'static str) -> Result<()> {
    let mut scene = lab.scene(namespace)?;
    fs::remove_file(scene.path(".terraformrc"))?;
    scene.run(binary, &["install"])?.succeeded()?;
    let source =
        "terraform {\nrequired_providers {\nkubernetes = { source = \"terraform.local/keelson/kubernetes\" }\n}\n}\n";
    for (package, program) in [(tools::TERRAFORM, "terraform"), (tools::OPENTOFU, "tofu")] {
        scene.workspace.program = package.program(program)?;
        scene.write(&(source.to_owned() + &resource("config_map", &format!("data = {{ by = {program:?} }}"))))?;
        scene.terraform("init")?.succeeded()?;
        let lock = fs::read_to_string(scene.path(LOCK))?;
        ensure!(lock.contains("terraform.local/keelson/kubernetes") && lock.contains("\"h1:"), "{lock}");
        scene.apply()?;
        scene.expect("cm/app", "{.data.by}", program)?;
    }
    Ok(())
}

/// It makes a release build of the last commit from nothing.
fn cargo_installs_from_a_git_url(lab: &Lab) -> Result<()> {
    let root = tempfile::tempdir()?;
    let url = format!("file://{}", repository().canonicalize()?.display());
    let mut cargo = packaging::cargo();
    cargo.args(["install", "--locked", "--git", &url, "provider", "--root"]).arg(root.path()).current_dir(root.path());
    tests::Run::from(cargo.output()?).succeeded()?;
    expect_usable(lab, &root.path().join("bin/terraform-provider-keelson"), "from-git")
}

fn a_module_uses_keelson_as_hashicorps_until_that_is_undone(lab: &Lab) -> Result<()> {
    let mut scene = lab.scene("as-hashicorp")?;
    let incumbent = tools::INCUMBENT.program("terraform-provider-kubernetes")?;
    let packaged = incumbent.ancestors().find(|directory| directory.ends_with("plugins")).context("no mirror")?;
    // This stands for the registry.
    let theirs = format!("provider_installation {{\nfilesystem_mirror {{ path = {packaged:?} }}\n}}");
    scene.write_file(".terraformrc", &theirs)?;
    let wanting = |version: &str| {
        format!(
            "terraform {{\nrequired_providers {{\nkubernetes = {{ source = \"hashicorp/kubernetes\", version = {version:?} }}\n}}\n}}\n"
        )
    };
    fs::create_dir(scene.path("module"))?;
    let module = "variable \"namespace\" {}\n".to_owned() + &resource("config_map", "");
    scene.write_file("module/main.tf", &(wanting("~> 3.0") + &module))?;
    scene.write("module \"theirs\" {\nsource = \"./module\"\nnamespace = var.namespace\n}")?;
    scene.terraform("init")?.succeeded()?;
    scene.apply()?;
    let lock = fs::read_to_string(scene.path(LOCK))?;

    let install =
        |arguments: &[&str]| scene.run(provider_binary()?, &[&["install", "--as-hashicorp"], arguments].concat());
    let occupied = packaged.read_dir()?.next().context("empty")??.file_name();
    let foreign = scene.path("other").join(occupied).join("hashicorp/kubernetes");
    fs::create_dir_all(&foreign)?;
    fs::write(foreign.join("theirs.zip"), "")?;
    install(&["--dir", "other"])?.failed_with(&["is not Keelson's, and nothing has been changed"])?;
    install(&[])?.succeeded()?.says(&["merge it with what is there"])?;
    ensure!(fs::read_to_string(scene.path(".terraformrc"))? == theirs);
    fs::remove_file(scene.path(".terraformrc"))?;
    let said = install(&[])?.succeeded()?.says(&[LOCK])?.stdout;
    fs::remove_dir_all(scene.path(".terraform/providers"))?;
    scene.terraform("init")?.failed_with(&["checksums"])?;
    let expect_keelson = |workspace: &Workspace| {
        fs::remove_file(workspace.path(LOCK))?;
        workspace.terraform("init")?.succeeded()?;
        workspace.expect_empty_plan()?;
        let schema = workspace.run(&workspace.program, &["providers", "schema", "-json"])?;
        schema.succeeded()?.says(&["kubernetes_cleanup"]).map(drop)
    };
    expect_keelson(&scene)?;
    scene.write_file("module/main.tf", &(wanting("~> 2.20") + &module))?;
    let terraform = std::mem::replace(&mut scene.workspace.program, tools::OPENTOFU.program("tofu")?);
    expect_keelson(&scene)?;

    let undo = said.lines().find(|line| line.trim().starts_with("rm -r")).context("it does not say how to undo it")?;
    scene.run(Path::new("/bin/sh"), &["-c", undo])?.succeeded()?;
    ensure!(!scene.run(Path::new("find"), &[".terraform.d", "-name", "*_keelson"])?.succeeded()?.stdout.contains('/'));
    scene.workspace.program = terraform;
    for (name, text) in [(LOCK, &lock), (".terraformrc", &theirs), ("module/main.tf", &(wanting("~> 3.0") + &module))] {
        scene.write_file(name, text)?;
    }
    scene.terraform("init")?.succeeded()?;
    scene.expect_empty_plan()
}

fn example() -> Result<String> {
    Ok(std::fs::read_to_string(repository().join("examples/main.tf"))?)
}

fn the_example_applies_under_opentofu(lab: &Lab) -> Result<()> {
    let mut workspace = lab.workspace()?;
    workspace.program = tools::OPENTOFU.program("tofu")?;
    workspace.install_provider()?;
    workspace.copy_example()?;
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
    workspace.copy_example()?;
    workspace.terraform("init")?.succeeded()?;
    workspace.terraform("plan")?.succeeded()?.says(&["5 to add"]).map(drop)
}

/// OpenTofu reads its credentials there only while `~/.terraform.d` does not exist.
fn opentofu_keeps_its_xdg_folder(_: &Lab) -> Result<()> {
    let mut workspace = Workspace::offline()?;
    workspace.environment.insert("XDG_CONFIG_HOME", workspace.path("config").into());
    workspace.install_provider()?;
    workspace.copy_example()?;
    ensure!(!workspace.path(".terraform.d").exists());
    for (package, program) in [(tools::OPENTOFU, "tofu"), (tools::TERRAFORM, "terraform")] {
        workspace.program = package.program(program)?;
        workspace.terraform("init")?.succeeded()?.says(&["Installed terraform.local/keelson/kubernetes"])?;
        fs::remove_dir_all(workspace.path(".terraform"))?;
    }
    Ok(())
}
