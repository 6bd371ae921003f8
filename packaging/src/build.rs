//! Builds the provider from this checkout.

use std::path::PathBuf;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

#[derive(Clone, Copy)]
pub enum Profile {
    Debug,
    Release,
}

#[derive(Deserialize)]
struct Artifact {
    executable: PathBuf,
}

/// Cargo, in the checkout.
pub fn cargo() -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    // What cargo tells a running test would make build scripts look stale.
    for (name, _) in std::env::vars_os().filter(|(name, _)| {
        ["CARGO_PKG_", "CARGO_MANIFEST_"].iter().any(|prefix| name.to_string_lossy().starts_with(prefix))
    }) {
        cargo.env_remove(name);
    }
    cargo.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/.."));
    cargo
}

/// Gives the binary's path.
pub fn build(profile: Profile) -> Result<PathBuf> {
    let selection = match profile {
        // Selecting the workspace keeps the features, and so the compiled dependencies, of `cargo test --workspace`.
        Profile::Debug => &["--workspace"][..],
        Profile::Release => &["--release", "--locked", "--package", "provider"],
    };
    let arguments = ["build", "--bin", "terraform-provider-keelson", "--message-format=json-render-diagnostics"];
    let output =
        cargo().args(arguments).args(selection).stderr(Stdio::inherit()).output().context("cannot run cargo")?;
    ensure!(output.status.success(), "the provider does not build");
    let artifact =
        output.stdout.split(|byte| *byte == b'\n').find_map(|line| serde_json::from_slice::<Artifact>(line).ok());
    Ok(artifact.context("cargo built no provider")?.executable)
}
