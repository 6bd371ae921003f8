//! `install`: lays out a filesystem mirror that holds this binary.

mod advice;
mod layout;
mod platforms;
mod release;

use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};

use keelson_package::{Kind, OWN_HOST, Platform};
use semver::Version;

use self::layout::StandIns;
use self::platforms::OtherPlatforms;
use self::release::BadRelease;
use super::hashicorp::{self, Found, Inspected, Unusable};
use super::terraform::{Constraint, Folder, Unreadable, default_mirror, packages};
use super::{package, scratch};

/// The versions of hashicorp/kubernetes that are always laid out. Most modules allow one of them.
const USUAL_VERSIONS: [Version; 3] = [Version::new(2, 38, 0), Version::new(3, 1, 0), advice::NEWEST_KUBERNETES];

#[derive(clap::Args)]
pub struct Options {
    /// The mirror's directory [default: where Terraform and OpenTofu look, which is ~/.terraform.d/plugins or, on
    /// Windows, %APPDATA%\terraform.d\plugins. With XDG_CONFIG_HOME and no ~/.terraform.d, it is in your data folder].
    #[arg(long)]
    dir: Option<PathBuf>,
    /// Also stand in for hashicorp/kubernetes, so that modules use Keelson unchanged. With the default directory,
    /// this holds for all your configurations.
    #[arg(long)]
    as_hashicorp: bool,
    /// A version of hashicorp/kubernetes to stand in for, or a constraint to meet. Repeatable [default: what this
    /// folder's lock file or configuration needs].
    #[arg(long = "version", value_name = "VERSION", requires = "as_hashicorp", value_parser = version_for)]
    versions: Vec<Version>,
    /// Stand in for hashicorp/google too, in front of HashiCorp's binary: a file, or a mirror or .terraform/providers
    /// folder that holds it. Keelson serves GKE, and forwards the rest.
    #[arg(long, value_name = "PATH", requires = "as_hashicorp")]
    google: Option<PathBuf>,
    /// The same for hashicorp/google-beta.
    #[arg(long, value_name = "PATH", requires = "as_hashicorp")]
    google_beta: Option<PathBuf>,
    /// Also lay out other platforms, for `terraform providers lock`, from a folder with the archives and SHA256SUMS of
    /// this version's release. --google and --google-beta then need a mirror that has those platforms.
    #[arg(long, value_name = "DIR")]
    release: Option<PathBuf>,
    /// A platform to take from the release, such as darwin_arm64. Repeatable [default: all that it has].
    #[arg(long = "platform", value_name = "PLATFORM", requires = "release")]
    platforms: Vec<Platform>,
}

impl Options {
    /// Gives where the user says that HashiCorp's binary is.
    fn path_of_hashicorps(&self, kind: Kind) -> Option<&Path> {
        match kind {
            Kind::Kubernetes => None,
            Kind::Google => self.google.as_deref(),
            Kind::GoogleBeta => self.google_beta.as_deref(),
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum InstallError {
    #[error("there is no home directory to install under. Name a directory with --dir")]
    NoHome,
    #[error("cannot install in {directory}: {source}. Name a writable directory with --dir")]
    Write { directory: PathBuf, source: io::Error },
    #[error("{0} is not Keelson's, and nothing has been changed. Move it away, or name another directory with --dir")]
    Occupied(PathBuf),
    #[error("{0}. Nothing has been changed. Correct it, or run this in another folder")]
    Lock(#[from] Unreadable),
    #[error("{0}\nNothing has been changed.")]
    Hashicorp(#[from] Unusable),
    #[error("{0}\nNothing has been changed.")]
    Release(#[from] BadRelease),
    #[error(transparent)]
    NoScratch(#[from] scratch::NoScratch),
}

fn version_for(text: &str) -> Result<Version, String> {
    Constraint::example(&[&text.parse()?]).ok_or_else(|| format!("no version meets {text:?}"))
}

/// Returns instructions for the user. No CLI configuration or lock file is ever written.
pub fn install(options: &Options) -> Result<String, InstallError> {
    let directory = options.dir.clone().or_else(|| default_mirror(OWN_HOST)).ok_or(InstallError::NoHome)?;
    let failed = |source| InstallError::Write { directory: directory.clone(), source };
    let mirror = std::path::absolute(&directory).map_err(failed)?;
    scratch::remove_abandoned(&std::env::temp_dir());
    scratch::remove_abandoned(&mirror);

    let folder = if options.as_hashicorp { Some(Folder::read()?) } else { None };
    let stand_ins = match &folder {
        Some(folder) => stand_ins(options, folder, &mirror)?,
        None => StandIns::default(),
    };

    let others = match &options.release {
        Some(release) => OtherPlatforms::gather(release, options, &stand_ins, &mirror)?,
        None => OtherPlatforms::default(),
    };

    layout::write(&mirror, &stand_ins, &others.binaries).map_err(failed)?;
    Ok(advice::after_install(&mirror, &stand_ins, &others, folder.as_ref()))
}

/// Gathers the stand-ins that are asked for and those that the mirror has, so that no configuration is left with an
/// older build.
fn stand_ins(options: &Options, folder: &Folder, mirror: &Path) -> Result<StandIns, InstallError> {
    let mut all = StandIns { kubernetes: kubernetes_versions(options, folder, mirror), ..StandIns::default() };
    let given = [Kind::Google, Kind::GoogleBeta].map(|kind| (kind, options.path_of_hashicorps(kind)));
    let kinds = given.iter().filter(|(_, path)| path.is_some()).map(|(kind, _)| *kind).chain([Kind::Kubernetes]);
    let mut addresses = kinds.flat_map(Kind::hashicorp_addresses);
    if let Some(file) = addresses.find_map(|address| layout::foreign_file(&address.within(mirror))) {
        return Err(InstallError::Occupied(file));
    }
    for (kind, path) in given {
        let found = path.map(|path| hashicorp::find(kind, path, locked_version(kind, folder))).transpose()?;
        all.given.extend(found.as_ref().map(|found| (kind, found.version.clone())));
        all.google.extend(with_renewed(kind, found, mirror)?);
    }
    Ok(all)
}

fn kubernetes_versions(options: &Options, folder: &Folder, mirror: &Path) -> BTreeSet<Version> {
    let mut all: BTreeSet<_> = USUAL_VERSIONS.into_iter().chain(options.versions.iter().cloned()).collect();
    all.extend(present(Kind::Kubernetes, mirror).map(|(version, _)| version));
    if !options.versions.is_empty() {
        return all;
    }

    for address in &Kind::Kubernetes.hashicorp_addresses() {
        all.extend(folder.lock.get(address).map(|locked| locked.version.clone()));
        if !all.iter().any(|version| folder.allows(address, version)) {
            all.extend(folder.wanted_version(address));
        }
    }
    all
}

fn locked_version(kind: Kind, folder: &Folder) -> Option<&Version> {
    kind.hashicorp_addresses().iter().find_map(|address| folder.lock.get(address)).map(|locked| &locked.version)
}

/// Inspects the binary that is given, and those of other versions that the mirror still has intact.
fn with_renewed(kind: Kind, given: Option<Found>, mirror: &Path) -> Result<Vec<Inspected>, Unusable> {
    let mut all = Vec::from_iter(given);
    for (version, stand_in) in present(kind, mirror) {
        if all.iter().all(|other| other.version != version) {
            all.extend(stand_in.parent().and_then(|package| hashicorp::find(kind, package, Some(&version)).ok()));
        }
    }
    all.into_iter().map(hashicorp::inspect).collect()
}

/// Lists the stand-ins that an earlier install has left.
fn present(kind: Kind, mirror: &Path) -> impl Iterator<Item = (Version, PathBuf)> {
    let all = kind.hashicorp_addresses().into_iter().flat_map(|address| packages(mirror, &address));
    all.filter_map(|each| Some((each.version, each.program.filter(|program| package::is_stand_in(program))?)))
}
