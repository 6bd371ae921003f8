//! Reads what decides which binary Terraform runs: a configuration, its lock file, the CLI configuration and mirrors.

mod cli_config;
mod cli_syntax;
mod folder;
mod lock;
mod mirror;
mod modules;
mod outline;
mod version;

pub use cli_config::{CliConfig, Location, default_mirror, usual_config};
pub use folder::Folder;
pub use lock::{LOCK_FILE, Locked};
pub use mirror::{Package, archive_of, packages, program_in};
pub use outline::Unreadable;
pub use version::Constraint;
