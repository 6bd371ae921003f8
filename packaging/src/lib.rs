//! A release: the binary, its archives, and what registries and mirrors want beside them.

mod archive;
mod build;
mod licences;
mod mirror;
mod platform;
mod registry;

use std::path::{Path, PathBuf};

use anyhow::Result;
use keelson_package::Kind;

pub use self::archive::write_archives;
pub use self::build::{Profile, build, cargo};
pub use self::licences::third_party_licences;
pub use self::platform::Platform;

/// Writes all that goes with the archives in `directory`, and gives the release's files. `key` is GnuPG's name for one.
pub fn complete(directory: &Path, key: Option<&str>) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for provider in Kind::ALL {
        let archives = archive::find(directory, provider)?;
        files.extend(archives.iter().map(|archive| archive.path.clone()));
        files.extend(registry::write(directory, provider, &archives, key)?);
        files.extend(mirror::write(directory, provider, &archives)?);
    }
    Ok(files)
}
