//! The platforms that a provider has packages for.

use std::env::consts::{ARCH, OS};
use std::fmt;
use std::str::FromStr;

pub const WINDOWS_SUFFIX: &str = ".exe";

/// An operating system and a processor as Go names them, such as `linux_amd64`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Platform(String);

impl Platform {
    /// Gives this machine's platform.
    pub fn own() -> Platform {
        let go_name = |name| match name {
            "macos" => "darwin",
            "x86_64" => "amd64",
            "aarch64" => "arm64",
            "x86" => "386",
            other => other,
        };
        Platform(format!("{}_{}", go_name(OS), go_name(ARCH)))
    }

    pub fn name(&self) -> &str {
        &self.0
    }

    /// Gives what the name of a program ends with there.
    pub fn program_suffix(&self) -> &'static str {
        if self.0.starts_with("windows_") { WINDOWS_SUFFIX } else { "" }
    }
}

impl FromStr for Platform {
    type Err = String;

    fn from_str(text: &str) -> Result<Platform, String> {
        let is_word = |part: &str| !part.is_empty() && part.chars().all(|c| c.is_ascii_alphanumeric());
        match text.split_once('_') {
            Some((system, processor)) if is_word(system) && is_word(processor) => Ok(Platform(text.to_owned())),
            _ => Err(format!("{text:?} is not a platform, such as darwin_arm64")),
        }
    }
}

impl fmt::Display for Platform {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.0)
    }
}
