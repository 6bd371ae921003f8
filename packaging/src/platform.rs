//! The platforms that a release has.

use anyhow::{Context, Result, anyhow};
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
        let own = keelson_package::Platform::own();
        Platform::from_str(own.name(), false).map_err(|_| {
            anyhow!("a release has no archive for {own}. Name one with --platform, or use `cargo install`")
        })
    }

    /// Gives the platform as Terraform names it, which is as `--platform` does.
    pub(crate) fn in_terraform(self) -> Result<keelson_package::Platform> {
        let value = self.to_possible_value().context("the platform has no name")?;
        value.get_name().parse().map_err(anyhow::Error::msg)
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
