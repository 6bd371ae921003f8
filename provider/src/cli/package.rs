//! The layout of a package of Keelson's, and how to tell one from another provider's.
//!
//! ```text
//! registry.terraform.io/hashicorp/google/
//!     7.33.0/linux_amd64/
//!         terraform-provider-google_v7.33.0_keelson
//!         behind_keelson/digest
//!         behind_keelson/schema
//!     .behind_keelson/7.33.0/linux_amd64/terraform-provider-google_v7.33.0
//! ```
//!
//! Terraform reads the whole package for its checksum in every command, so HashiCorp's binary is outside it, and the lock
//! file pins that through `digest`. On Windows it is beside `digest`, since Terraform copies a package there, where it
//! otherwise links to it.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};

use keelson_package::{Kind, Platform, WINDOWS_SUFFIX};
use keelson_plugin::forward::BackingFiles;
use semver::Version;

/// Ends the name of each binary that we put under one of HashiCorp's addresses.
const MARK: &str = "_keelson";
pub const BEHIND: &str = "behind_keelson";
const BESIDE: &str = ".behind_keelson";
const DIGEST: &str = "digest";

pub fn stand_in_name(kind: Kind, version: &Version, platform: &Platform) -> String {
    format!("terraform-provider-{}_v{version}{MARK}{}", kind.name(), platform.program_suffix())
}

pub fn is_stand_in(program: &Path) -> bool {
    unmarked(program).is_some()
}

/// Gives the name of a stand-in, of any platform, without its mark.
fn unmarked(program: &Path) -> Option<String> {
    let (stem, suffix) = program.file_name()?.to_str()?.rsplit_once(MARK)?;
    ["", WINDOWS_SUFFIX].contains(&suffix).then(|| format!("{stem}{suffix}"))
}

/// Tells whether a provider's program is Keelson: by its name, by where a link leads, or as a copy of this one.
pub fn is_keelson(program: &Path) -> bool {
    let target = fs::canonicalize(program).unwrap_or_default();
    is_stand_in(program)
        || is_stand_in(&target)
        || target.ends_with(format!("terraform-provider-keelson{EXE_SUFFIX}"))
        || is_copy_of_this(program)
}

/// Tells whether a file has the bytes of the running binary.
pub fn is_copy_of_this(program: &Path) -> bool {
    let Ok(own) = std::env::current_exe() else { return false };
    let size = |file: &Path| fs::metadata(file).map(|facts| facts.len()).ok();
    size(&own) == size(program) && fs::read(own).ok() == fs::read(program).ok()
}

/// The files that a stand-in for a Google provider forwards with.
pub fn behind(stand_in: &Path) -> BackingFiles {
    let name = unmarked(stand_in).unwrap_or_default();
    let inside = stand_in.with_file_name(BEHIND);
    let folder = if name.ends_with(WINDOWS_SUFFIX) {
        inside.clone()
    } else {
        // `init` links to the package in the mirror.
        let stand_in = fs::canonicalize(stand_in).unwrap_or_else(|_| stand_in.to_owned());
        stand_in.parent().and_then(folder_beside).unwrap_or_else(|| inside.clone())
    };
    BackingFiles { program: folder.join(name), digest: inside.join(DIGEST), snapshot: inside.join("schema") }
}

/// Gives the folder for HashiCorp's binary that goes with a package's, which ends in a version and a platform.
fn folder_beside(package: &Path) -> Option<PathBuf> {
    let provider = package.parent()?.parent()?;
    Some(provider.join(BESIDE).join(package.strip_prefix(provider).ok()?))
}

/// Tells whether a folder holds binaries that a digest pins, and that count only with it.
pub fn holds_pinned(folder: &Path) -> bool {
    folder.ends_with(BESIDE) || (folder.ends_with(BEHIND) && folder.join(DIGEST).exists())
}
