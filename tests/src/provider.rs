//! Builds the provider, so that what is tested is never an old binary.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::OnceLock;

use anyhow::{Context, Result, anyhow, ensure};
use serde::Deserialize;

#[derive(Deserialize)]
struct Artifact {
    executable: PathBuf,
}

/// `KEELSON_BINARY` names another to test, such as a release's.
pub fn provider_binary() -> Result<&'static Path> {
    static BUILT: OnceLock<Result<PathBuf>> = OnceLock::new();
    let named = || std::env::var_os("KEELSON_BINARY").map(|path| Ok(std::fs::canonicalize(path)?));
    BUILT.get_or_init(|| named().unwrap_or_else(build)).as_deref().map_err(|error| anyhow!("{error:#}"))
}

fn build() -> Result<PathBuf> {
    let mut cargo = Command::new(env!("CARGO"));
    // Selecting the workspace keeps the features, and so the compiled dependencies, of `cargo test --workspace`.
    cargo.args([
        "build",
        "--workspace",
        "--bin",
        "terraform-provider-keelson",
        "--message-format=json-render-diagnostics",
    ]);
    // What cargo tells a running test would make build scripts look stale.
    for (name, _) in std::env::vars_os().filter(|(name, _)| {
        ["CARGO_PKG_", "CARGO_MANIFEST_"].iter().any(|prefix| name.to_string_lossy().starts_with(prefix))
    }) {
        cargo.env_remove(name);
    }
    let output =
        cargo.current_dir(crate::repository()).stderr(Stdio::inherit()).output().context("cannot run cargo")?;
    ensure!(output.status.success(), "the provider does not build");
    let artifact =
        output.stdout.split(|byte| *byte == b'\n').find_map(|line| serde_json::from_slice::<Artifact>(line).ok());
    Ok(artifact.context("cargo built no provider")?.executable)
}
