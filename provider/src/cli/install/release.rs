//! Takes Keelson's binaries for other platforms out of a release's archives.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io::{self, Cursor};
use std::path::{Path, PathBuf};

use keelson_package::{Kind, Platform, VERSION, checksum_line};
use semver::Version;
use zip::ZipArchive;

use crate::cli::terraform::archive_of;

#[derive(Debug, thiserror::Error)]
pub enum BadRelease {
    #[error("cannot read {0}: {1}. Give --release a folder with the archives of Keelson {VERSION}")]
    Unreadable(PathBuf, io::Error),
    #[error(
        "{directory} has no terraform-provider-kubernetes_{VERSION}_{platform}.zip. Download it from Keelson's release, \
         with its SHA256SUMS"
    )]
    NoArchive { directory: PathBuf, platform: String },
    #[error(
        "{directory} has archives of version {found}, and this is Keelson {VERSION}. Run `install` with that release's \
         binary, or download the archives of {VERSION}"
    )]
    OtherVersion { directory: PathBuf, found: Version },
    #[error("cannot read the checksums in {0}: {1}. Download that file from the release too")]
    NoChecksums(PathBuf, io::Error),
    #[error("{archive} does not have the checksum that {list} should list for it. Download both again")]
    WrongChecksum { archive: PathBuf, list: PathBuf },
    #[error("cannot unpack {program} from {archive}: {source}. Use the archives of Keelson {VERSION}")]
    Unpacking { archive: PathBuf, program: String, source: io::Error },
}

/// A directory with archives of this binary's version.
pub struct Release {
    directory: PathBuf,
    /// One archive for each platform, since all three providers' have the same binary.
    archives: BTreeMap<Platform, (Kind, String)>,
}

impl Release {
    pub fn open(directory: &Path) -> Result<Release, BadRelease> {
        let directory = directory.to_owned();
        let entries = fs::read_dir(&directory).map_err(|error| BadRelease::Unreadable(directory.clone(), error))?;
        let names: Vec<_> = entries.flatten().filter_map(|entry| entry.file_name().into_string().ok()).collect();

        let mut archives = BTreeMap::new();
        let mut versions = BTreeSet::new();
        for kind in Kind::ALL {
            for name in &names {
                let Some((version, platform)) = archive_of(kind.name(), name) else { continue };
                if version.to_string() == VERSION {
                    archives.entry(platform).or_insert((kind, name.clone()));
                }
                versions.insert(version);
            }
        }

        if !archives.is_empty() {
            return Ok(Release { directory, archives });
        }
        match versions.pop_last() {
            Some(found) => Err(BadRelease::OtherVersion { directory, found }),
            None => Err(BadRelease::NoArchive { directory, platform: "PLATFORM".to_owned() }),
        }
    }

    pub fn platforms(&self) -> BTreeSet<Platform> {
        self.archives.keys().cloned().collect()
    }

    /// Checks a platform's archive, and writes its binary to `target`.
    pub fn unpack(&self, platform: &Platform, target: &Path) -> Result<(), BadRelease> {
        let Some((kind, name)) = self.archives.get(platform) else {
            return Err(BadRelease::NoArchive { directory: self.directory.clone(), platform: platform.to_string() });
        };
        let archive = self.directory.join(name);
        let bytes = fs::read(&archive).map_err(|error| BadRelease::Unreadable(archive.clone(), error))?;

        let list = self.directory.join(kind.release_file("SHA256SUMS"));
        let listed = fs::read_to_string(&list).map_err(|error| BadRelease::NoChecksums(list.clone(), error))?;
        let wanted = checksum_line(name, &bytes);
        if !listed.lines().any(|line| line.split_whitespace().eq(wanted.split_whitespace())) {
            return Err(BadRelease::WrongChecksum { archive, list });
        }

        let program = kind.program_name(VERSION, platform);
        extract(&bytes, &program, target).map_err(|source| BadRelease::Unpacking { archive, program, source })
    }
}

/// Writes one program of an archive to `target`. It can be run, since a mirror may be shared with its platform.
fn extract(archive: &[u8], program: &str, target: &Path) -> io::Result<()> {
    io::copy(&mut ZipArchive::new(Cursor::new(archive))?.by_name(program)?, &mut File::create(target)?)?;
    fs::set_permissions(target, fs::metadata(std::env::current_exe()?)?.permissions())
}
