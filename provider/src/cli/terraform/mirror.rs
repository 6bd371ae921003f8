//! The packages in a filesystem mirror, or in `.terraform/providers`.

use std::path::{Path, PathBuf};
use std::{fs, io};

use keelson_package::{Address, Contents, Platform};
use semver::Version;
use walkdir::WalkDir;

/// One version of a provider, for this machine.
pub struct Package {
    pub version: Version,
    /// A directory, or an archive.
    pub path: PathBuf,
    /// `None` in an archive.
    pub program: Option<PathBuf>,
}

/// Reads the version and the platform from the file name of one of this provider's archives.
pub fn archive_of(provider: &str, file: &str) -> Option<(Version, Platform)> {
    let rest = file.strip_prefix("terraform-provider-")?.strip_prefix(provider)?.strip_prefix('_')?;
    let (version, platform) = rest.strip_suffix(".zip")?.split_once('_')?;
    Some((version.parse().ok()?, platform.parse().ok()?))
}

pub fn packages(mirror: &Path, address: &Address) -> Vec<Package> {
    let own = Platform::own();
    let package = |entry: fs::DirEntry| {
        let name = entry.file_name().into_string().ok()?;
        if let Some((version, platform)) = archive_of(&address.name, &name) {
            return (platform == own).then(|| Package { version, path: entry.path(), program: None });
        }
        let path = entry.path().join(own.name());
        Some(Package { version: name.parse().ok()?, program: Some(program_in(&path, &address.name)?), path })
    };
    fs::read_dir(address.within(mirror)).into_iter().flatten().flatten().filter_map(package).collect()
}

/// Finds the file that Terraform runs of a package's directory.
pub fn program_in(directory: &Path, name: &str) -> Option<PathBuf> {
    let start = format!("terraform-provider-{name}");
    let is_program = |entry: &fs::DirEntry| {
        let rest = entry.file_name().to_str().and_then(|file| file.strip_prefix(&start).map(str::to_owned));
        rest.is_some_and(|rest| rest.is_empty() || rest.starts_with(['_', '.'])) && entry.path().is_file()
    };
    fs::read_dir(directory).ok()?.flatten().filter(is_program).map(|entry| entry.path()).min()
}

impl Package {
    /// Computes a directory's checksum as a lock file has it.
    pub fn checksum(&self) -> io::Result<String> {
        let mut contents = Contents::default();
        for entry in WalkDir::new(&self.path).follow_links(true) {
            let file = entry?.into_path();
            if file.is_file()
                && let Ok(relative) = file.strip_prefix(&self.path)
            {
                let name = relative.iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/");
                contents.add(&name, &fs::read(&file)?);
            }
        }
        Ok(contents.checksum())
    }
}
