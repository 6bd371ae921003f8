//! Finds HashiCorp's Google provider where the user says it is, and holds its GKE schema against ours.

use std::fs::{self, File};
use std::io;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use keelson_package::{Kind, OWN_HOST, Platform};
use keelson_plugin::forward::{Gap, ProcessError, Snapshot, SnapshotError};
use provider::google::Google;
use semver::Version;
use walkdir::WalkDir;

use super::package;
use super::scratch::{NoScratch, Scratch};
use super::terraform::archive_of;

/// The major versions whose GKE defaults ours follow.
pub const FOLLOWED: RangeInclusive<u64> = 7..=8;
/// The number of levels from a configuration's folder down to a binary in a folder of a provider's package.
const DEEPEST: usize = 9;
/// How much of its log is quoted when a binary fails.
const QUOTED_LINES: usize = 3;

#[derive(Debug, thiserror::Error)]
pub enum Unusable {
    #[error("cannot read {0}: {1}. Give HashiCorp's binary, its archive, or a folder that holds either")]
    Unreadable(PathBuf, io::Error),
    #[error(
        "{path} holds no terraform-provider-{name} of HashiCorp's for {platform}. `terraform init` puts one in \
         .terraform/providers, and `terraform providers mirror DIR` in DIR",
        platform = Platform::own()
    )]
    NotFound { path: PathBuf, name: &'static str },
    #[error(
        "{path} is not named as HashiCorp's {name} provider is. Name the file terraform-provider-{name}_vX.Y.Z, with its version, or give the folder that Terraform installed it in"
    )]
    Misnamed { path: PathBuf, name: &'static str },
    #[error(
        "{path} holds no hashicorp/{name} {version} for {platform}. Give a folder that has it for each platform, which \
         `terraform providers mirror -platform={platform} -platform=... DIR` makes, or choose others with --platform"
    )]
    NotForPlatform { path: PathBuf, name: &'static str, version: Version, platform: Platform },
    #[error("{path} {error}. Give a binary that comes from HashiCorp, such as `terraform providers mirror` downloads")]
    Damaged { path: PathBuf, error: ProcessError },
    #[error("{path} {error}{log}\nGive HashiCorp's own binary for this machine's platform")]
    Failed { path: PathBuf, error: SnapshotError, log: String },
    #[error("cannot prepare to run {0}: {1}. Check this machine's free space and its limit of open files")]
    NotStarted(PathBuf, io::Error),
    #[error(transparent)]
    NoScratch(#[from] NoScratch),
}

/// One of HashiCorp's binaries, or the archive that has it.
pub struct Found {
    pub kind: Kind,
    pub version: Version,
    pub path: PathBuf,
}

/// A binary that Keelson can stand in front of.
pub struct Inspected {
    pub found: Found,
    pub program: PathBuf,
    pub snapshot: Snapshot,
    /// What it has of GKE and Keelson lacks.
    pub gaps: Vec<Gap>,
    _scratch: Scratch,
}

/// Finds the binary at or below `path`. Of several versions in a folder, `locked` is taken, or else the newest.
pub fn find(kind: Kind, path: &Path, locked: Option<&Version>) -> Result<Found, Unusable> {
    let name = kind.name();
    let unreadable = |error| Unusable::Unreadable(path.to_owned(), error);
    let absolute = std::path::absolute(path).map_err(unreadable)?;
    let target = fs::canonicalize(path).map_err(unreadable)?;
    let path = absolute;
    let own = Platform::own();

    if target.is_file() {
        let path = hashicorps_binary(path)?;
        let version = version_of(kind, &path, &own).or_else(|| version_of(kind, &target, &own));
        return version
            .map(|version| Found { kind, version, path: path.clone() })
            .ok_or(Unusable::Misnamed { path, name });
    }

    let newest = all_below(kind, &path, &own)
        .into_iter()
        .max_by_key(|found| (Some(&found.version) == locked, found.version.clone()));
    newest.ok_or(Unusable::NotFound { path, name })
}

/// Finds, below `folder`, the release of `own` for another platform.
pub fn find_for_platform(own: &Found, folder: &Path, platform: &Platform) -> Option<Found> {
    // A binary's name does not say what it runs on, so its package's directory must.
    let is_marked = |file: &Path| is_archive(file) || file.ancestors().any(|above| above.ends_with(platform.name()));
    all_below(own.kind, folder, platform)
        .into_iter()
        .rfind(|found| found.version == own.version && is_marked(&found.path))
}

/// Lists the binaries and archives below `folder`, other than those that are seen to be for another platform.
fn all_below(kind: Kind, folder: &Path, platform: &Platform) -> Vec<Found> {
    let walk = WalkDir::new(folder).follow_links(true).max_depth(DEEPEST).sort_by_file_name().into_iter();
    let is_left_out =
        |path: &Path| path.ends_with(OWN_HOST) || package::holds_pinned(path) || is_for_another(path, platform);
    let paths = walk.filter_entry(|entry| !is_left_out(entry.path())).flatten().map(walkdir::DirEntry::into_path);
    let files = paths.flat_map(hashicorps_binary).filter(|path| path.is_file());
    files.filter_map(|path| Some(Found { kind, version: version_of(kind, &path, platform)?, path })).collect()
}

/// Gives the binary behind a stand-in, if it is still the one that was installed. Any other path is given as it is.
fn hashicorps_binary(path: PathBuf) -> Result<PathBuf, Unusable> {
    if !package::is_stand_in(&path) {
        return Ok(path);
    }
    let files = package::behind(&path);
    match files.verify() {
        Ok(()) => Ok(files.program),
        Err(error) => Err(Unusable::Damaged { path: files.program, error }),
    }
}

fn is_for_another(directory: &Path, platform: &Platform) -> bool {
    let is_platform = directory.file_name().is_some_and(|name| name.to_string_lossy().parse::<Platform>().is_ok());
    is_platform && directory.is_dir() && version_above(directory).is_some() && !directory.ends_with(platform.name())
}

/// Reads the version that a package's directory, such as `7.33.0/linux_amd64`, is for.
fn version_above(directory: &Path) -> Option<Version> {
    directory.parent()?.file_name()?.to_str()?.parse().ok()
}

/// Reads the version from a file's name, since the protocol has no call for it. Gives `None` unless the file has a name
/// of this provider's.
fn version_of(kind: Kind, file: &Path, platform: &Platform) -> Option<Version> {
    let name = file.file_name()?.to_str()?;
    if is_archive(file) {
        let (version, made_for) = archive_of(kind.name(), name)?;
        return (made_for == *platform).then_some(version);
    }

    let rest = name.strip_prefix("terraform-provider-")?.strip_prefix(kind.name())?;
    match rest.strip_suffix(platform.program_suffix())? {
        "" => version_above(file.parent()?),
        rest => rest.strip_prefix("_v")?.split('_').next()?.parse().ok(),
    }
}

fn is_archive(file: &Path) -> bool {
    file.extension().is_some_and(|extension| extension == "zip")
}

/// Runs the binary for its schemas.
pub fn inspect(found: Found) -> Result<Inspected, Unusable> {
    let unreadable = |error| Unusable::Unreadable(found.path.clone(), error);
    let not_started = |error| Unusable::NotStarted(found.path.clone(), error);
    let scratch = Scratch::new()?;
    let program = unpacked(&found, scratch.path()).map_err(unreadable)?;
    let log = scratch.path().join("log");
    let stderr = File::create(&log).map_err(not_started)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().map_err(not_started)?;

    let compared = runtime.block_on(async {
        let snapshot = Snapshot::of_binary(&program, stderr.into()).await?;
        Ok((snapshot.gaps(google(found.kind)).await?, snapshot))
    });
    match compared {
        Ok((gaps, snapshot)) => Ok(Inspected { found, program, snapshot, gaps, _scratch: scratch }),
        Err(error) => Err(Unusable::Failed { path: found.path, error, log: complaints(&log) }),
    }
}

/// Gives the gaps of the binary behind an installed stand-in. `None` if its schema cannot be read.
pub fn gaps_behind(kind: Kind, stand_in: &Path) -> Option<Vec<Gap>> {
    let snapshot = Snapshot::read(&package::behind(stand_in).snapshot).ok()?;
    let runtime = tokio::runtime::Builder::new_current_thread().build().ok()?;
    runtime.block_on(snapshot.gaps(google(kind))).ok()
}

/// Says what is forwarded of GKE, in indented lines. It is empty if nothing is.
pub fn describe_gaps(gaps: &[Gap]) -> String {
    if gaps.is_empty() {
        return String::new();
    }
    let lines: String = gaps.iter().map(|gap| format!("      {gap}\n")).collect();
    format!("    Keelson lacks these, so a resource that sets one goes to HashiCorp's binary:\n{lines}")
}

fn google(kind: Kind) -> Google {
    if kind == Kind::GoogleBeta { Google::beta() } else { Google::stable() }
}

/// Gives the binary's path. An archive is unpacked in `scratch`.
pub fn unpacked(found: &Found, scratch: &Path) -> io::Result<PathBuf> {
    if !is_archive(&found.path) {
        return Ok(found.path.clone());
    }
    zip::ZipArchive::new(File::open(&found.path)?)?.extract(scratch)?;
    let program = super::terraform::program_in(scratch, found.kind.name());
    program.ok_or_else(|| io::Error::other("the archive has no provider"))
}

/// Quotes the start of what a binary has logged, without the JSON lines that a healthy provider writes.
fn complaints(log: &Path) -> String {
    let bytes = fs::read(log).unwrap_or_default();
    let text = String::from_utf8_lossy(&bytes);
    let plain = text.lines().filter(|line| !line.starts_with('{') && !line.is_empty());
    plain.take(QUOTED_LINES).map(|line| format!("\n  {line}")).collect()
}
