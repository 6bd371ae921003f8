//! The platforms that a release has.

use std::env::consts::{ARCH, OS};

use anyhow::{Result, bail};
use clap::ValueEnum;

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
#[value(rename_all = "snake_case")]
pub enum Platform {
    DarwinAmd64,
    DarwinArm64,
    LinuxAmd64,
    LinuxArm64,
    WindowsAmd64,
}

impl Platform {
    /// Finds this machine's platform.
    pub fn own() -> Result<Platform> {
        Ok(match (OS, ARCH) {
            ("macos", "x86_64") => Platform::DarwinAmd64,
            ("macos", "aarch64") => Platform::DarwinArm64,
            ("linux", "x86_64") => Platform::LinuxAmd64,
            ("linux", "aarch64") => Platform::LinuxArm64,
            ("windows", "x86_64") => Platform::WindowsAmd64,
            _ => bail!("a release has no archive for {OS} on {ARCH}. Name one with --platform, or use `cargo install`"),
        })
    }

    /// Gives Terraform's name for the platform.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Platform::DarwinAmd64 => "darwin_amd64",
            Platform::DarwinArm64 => "darwin_arm64",
            Platform::LinuxAmd64 => "linux_amd64",
            Platform::LinuxArm64 => "linux_arm64",
            Platform::WindowsAmd64 => "windows_amd64",
        }
    }

    /// Gives Rust's target, for a build on another platform.
    pub(crate) fn target(self) -> &'static str {
        match self {
            Platform::DarwinAmd64 => "x86_64-apple-darwin",
            Platform::DarwinArm64 => "aarch64-apple-darwin",
            Platform::LinuxAmd64 => "x86_64-unknown-linux-gnu",
            Platform::LinuxArm64 => "aarch64-unknown-linux-gnu",
            Platform::WindowsAmd64 => "x86_64-pc-windows-gnu",
        }
    }

    pub(crate) fn is_linux(self) -> bool {
        matches!(self, Platform::LinuxAmd64 | Platform::LinuxArm64)
    }
}
