//! The indexes with which any web server can serve a release's directory as a network mirror.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use keelson_package::{Kind, VERSION};
use serde::Serialize;

use crate::archive::Archive;

/// The path from a provider's indexes to the archives.
const WAY_UP: &str = "../../../";

#[derive(Serialize)]
struct Versions {
    versions: BTreeMap<String, Nothing>,
}

#[derive(Serialize)]
struct Nothing {}

#[derive(Serialize)]
struct Packages {
    archives: BTreeMap<String, Package>,
}

#[derive(Serialize)]
struct Package {
    url: String,
    hashes: [String; 1],
}

/// Writes a provider's two indexes. Earlier versions that the directory has stay on offer.
pub(crate) fn write(directory: &Path, provider: Kind, archives: &[Archive]) -> Result<[PathBuf; 2]> {
    let folder = provider.own_address().within(directory);
    let own = folder.join(format!("{VERSION}.json"));
    let index = folder.join("index.json");
    let package = |archive: &Archive| {
        let url = format!("{WAY_UP}{}", archive.name);
        Ok((archive.platform.to_string(), Package { url, hashes: [archive.content_hash()?] }))
    };
    let archives = archives.iter().map(package).collect::<Result<_>>()?;
    fs::create_dir_all(&folder)?;
    fs::write(&own, serde_json::to_string_pretty(&Packages { archives })?)?;

    let mut versions = BTreeMap::new();
    for entry in fs::read_dir(&folder)? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        let version = name.strip_suffix(".json").filter(|stem| stem.starts_with(|first: char| first.is_ascii_digit()));
        if let Some(version) = version {
            versions.insert(version.to_owned(), Nothing {});
        }
    }
    fs::write(&index, serde_json::to_string_pretty(&Versions { versions })?)?;
    Ok([own, index])
}
