//! The dependency lock file.

use std::collections::BTreeMap;
use std::path::Path;

use keelson_package::{Address, Tool};
use semver::Version;

use super::outline::{Outline, Unreadable};

pub const LOCK_FILE: &str = ".terraform.lock.hcl";

/// One provider's block.
pub struct Locked {
    pub version: Version,
    pub hashes: Vec<String>,
}

/// Reads the current folder's lock file. Without one, nothing is locked.
pub fn read() -> Result<BTreeMap<Address, Locked>, Unreadable> {
    let file = Path::new(LOCK_FILE);
    if !file.exists() {
        return Ok(BTreeMap::new());
    }
    let entry = |(source, block): (&str, &Outline)| {
        let version = block.texts("version").next().and_then(|text| text.parse().ok());
        let version = version.ok_or_else(|| format!("the block of {source} has no version such as \"2.35.1\""))?;
        let hashes = block.texts("hashes").map(str::to_owned).collect();
        Ok((Address::parse(source, Tool::Terraform)?, Locked { version, hashes }))
    };
    let blocks: Result<_, String> =
        Outline::read(file)?.all("provider").flat_map(Outline::entries).map(entry).collect();
    blocks.map_err(|cause| Unreadable::new(file, cause))
}
