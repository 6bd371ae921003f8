//! The layout of a package of Keelson's, and how to tell one from another provider's.
//!
//! ```text
//! registry.terraform.io/hashicorp/google/7.33.0/linux_amd64/
//!     terraform-provider-google_v7.33.0_keelson
//!     behind_keelson/terraform-provider-google_v7.33.0
//!     behind_keelson/schema
//! ```
//!
//! HashiCorp's binary is inside it, so that the lock file's checksum covers that too, and a copy of it is whole.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};

use semver::Version;

use super::kind::Kind;
use super::terraform::{Platform, WINDOWS_SUFFIX};

/// Ends the name of each binary that we put under one of HashiCorp's addresses.
const MARK: &str = "_keelson";
pub const BEHIND: &str = "behind_keelson";

pub fn own_name(kind: Kind, version: &Version, platform: &Platform) -> String {
    format!("terraform-provider-{}_v{version}{}", kind.name(), platform.program_suffix())
}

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
pub struct Behind {
    pub program: PathBuf,
    pub snapshot: PathBuf,
}

impl Behind {
    pub fn of(stand_in: &Path) -> Behind {
        let directory = stand_in.with_file_name(BEHIND);
        let program = directory.join(unmarked(stand_in).unwrap_or_default());
        Behind { program, snapshot: directory.join("schema") }
    }
}
