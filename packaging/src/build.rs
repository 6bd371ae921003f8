//! Builds the provider from this checkout.

use std::path::PathBuf;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use crate::Platform;

/// The flags for a static link. Only the last step gets them, so that the dependencies are those of any release build.
/// The linker compiles the C file.
const STATIC_LINK: [&str; 2] =
    ["-Ctarget-feature=+crt-static", concat!("-Clink-arg=", env!("CARGO_MANIFEST_DIR"), "/linux/name_service.c")];

#[derive(Clone, Copy)]
pub enum Profile {
    Debug,
    /// The binary as it is shipped, which on Linux is static.
    Release(Platform),
}

#[derive(Deserialize)]
struct Artifact {
    executable: PathBuf,
}

/// Makes a command that runs Cargo in the checkout.
pub fn cargo() -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    // What cargo tells a running test would make build scripts look stale.
    for (name, _) in std::env::vars_os() {
        let text = name.to_string_lossy();
        if text.starts_with("CARGO_PKG_") || text.starts_with("CARGO_MANIFEST_") {
            cargo.env_remove(&name);
        }
    }
    cargo.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/.."));
    cargo
}

/// Builds the provider, and gives the binary's path.
pub fn build(profile: Profile) -> Result<PathBuf> {
    let mut cargo = cargo();
    let wanted = ["--bin=terraform-provider-keelson", "--message-format=json-render-diagnostics"];
    match profile {
        // Selecting the workspace keeps the features, and so the compiled dependencies, of `cargo test --workspace`.
        Profile::Debug => cargo.args(["build", "--workspace"]).args(wanted),
        Profile::Release(platform) => {
            let is_foreign = Platform::own().ok() != Some(platform);
            cargo.args(["rustc", "--release", "--locked", "--package=provider"]).args(wanted);
            if is_foreign {
                cargo.arg(format!("--target={}", platform.target()));
            }
            cargo.arg("--").args(if platform.is_linux() { &STATIC_LINK[..] } else { &[] })
        }
    };

    let output = cargo.stderr(Stdio::inherit()).output().context("cannot run cargo")?;
    ensure!(output.status.success(), "the provider does not build");
    let artifact =
        output.stdout.split(|byte| *byte == b'\n').find_map(|line| serde_json::from_slice::<Artifact>(line).ok());
    Ok(artifact.context("cargo built no provider")?.executable)
}
