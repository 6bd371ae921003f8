//! Writes the packages into a mirror.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use keelson_package::{Address, Kind, Platform, VERSION};
use keelson_plugin::forward::digest_of;
use semver::Version;
use walkdir::WalkDir;

use crate::cli::hashicorp::{Found, Inspected};
use crate::cli::package::{self, BEHIND};
use crate::cli::scratch::Scratch;

/// What is laid out under HashiCorp's addresses.
#[derive(Default)]
pub struct StandIns {
    pub kubernetes: BTreeSet<Version>,
    pub google: Vec<Inspected>,
    /// Those of `google` that the user has named. The others are only renewed.
    pub given: Vec<(Kind, Version)>,
}

impl StandIns {
    pub fn all(&self) -> impl Iterator<Item = (Kind, &Version, Option<&Inspected>)> {
        let google = self.google.iter().map(|each| (each.found.kind, &each.found.version, Some(each)));
        self.kubernetes.iter().map(|version| (Kind::Kubernetes, version, None)).chain(google)
    }

    pub fn addresses(&self) -> BTreeSet<Address> {
        self.all().flat_map(|(kind, ..)| kind.hashicorp_addresses()).collect()
    }
}

/// The programs that one platform's packages are made of.
pub struct Binaries {
    pub platform: Platform,
    pub keelson: PathBuf,
    /// Unpacked. A Google stand-in whose binary is not here gets no package for the platform.
    pub hashicorps: Vec<Found>,
}

impl Binaries {
    fn own(stand_ins: &StandIns) -> io::Result<Binaries> {
        let unpacked = |each: &Inspected| Found {
            kind: each.found.kind,
            version: each.found.version.clone(),
            path: each.program.clone(),
        };
        let hashicorps = stand_ins.google.iter().map(unpacked).collect();
        Ok(Binaries { platform: Platform::own(), keelson: env::current_exe()?, hashicorps })
    }
}

/// Finds a file under one provider's directory that no install has put there.
pub fn foreign_file(directory: &Path) -> Option<PathBuf> {
    let is_ours = |name: &str| name == BEHIND || name.starts_with('.');
    let walk = WalkDir::new(directory).into_iter().filter_entry(|entry| !is_ours(&entry.file_name().to_string_lossy()));
    let mut files = walk.flatten().filter(|entry| !entry.file_type().is_dir()).map(walkdir::DirEntry::into_path);
    files.find(|file| !package::is_stand_in(file))
}

/// Writes every package. All are put together in a mirror of drafts and then renamed, so that a failure leaves the old
/// ones.
pub fn write(mirror: &Path, stand_ins: &StandIns, others: &[Binaries]) -> io::Result<()> {
    fs::create_dir_all(mirror)?;
    let _turn = take_turn(mirror);
    let scratch = Scratch::new_in(mirror)?;
    let root = fs::canonicalize(scratch.path())?;
    let mut drafts = Drafts { root: &root, folders: Vec::new(), copies: BTreeMap::new() };
    drafts.add(&Binaries::own(stand_ins)?, stand_ins)?;
    for binaries in others {
        drafts.add(binaries, stand_ins)?;
    }

    for (number, draft) in drafts.folders.iter().enumerate() {
        let target = mirror.join(draft.strip_prefix(&root).map_err(io::Error::other)?);
        if let Some(parent) = target.parent() {
            fs::create_dir_all(parent)?;
        }
        if target.symlink_metadata().is_ok() {
            fs::rename(&target, root.join(format!("old-{number}")))?;
        }
        fs::rename(draft, target)?;
    }
    Ok(())
}

/// Waits until no other install writes to the mirror, where the system can lock a folder.
fn take_turn(mirror: &Path) -> Option<fs::File> {
    let folder = fs::File::open(mirror).ok()?;
    folder.lock().ok()?;
    Some(folder)
}

struct Drafts<'a> {
    /// The mirror of drafts.
    root: &'a Path,
    /// Those in it that each take the place of one in the real mirror.
    folders: Vec<PathBuf>,
    /// The first copy of each original.
    copies: BTreeMap<PathBuf, PathBuf>,
}

impl Drafts<'_> {
    /// Drafts all the packages of one platform.
    fn add(&mut self, binaries: &Binaries, stand_ins: &StandIns) -> io::Result<()> {
        let Binaries { platform, keelson, hashicorps } = binaries;
        let own_version = VERSION.parse().map_err(io::Error::other)?;
        for kind in Kind::ALL {
            let draft = self.start_package(&kind.own_address(), &own_version, platform)?;
            self.copy(keelson, draft.join(kind.program_name(VERSION, platform)))?;
        }

        for (kind, version, inspected) in stand_ins.all() {
            let theirs = hashicorps.iter().find(|found| found.kind == kind && found.version == *version);
            if kind.forwards() && theirs.is_none() {
                continue;
            }

            for address in kind.hashicorp_addresses() {
                let draft = self.start_package(&address, version, platform)?;
                let stand_in = draft.join(package::stand_in_name(kind, version, platform));
                if let Some((inspected, theirs)) = inspected.zip(theirs) {
                    self.put_behind(&stand_in, inspected, theirs)?;
                }
                self.copy(keelson, stand_in)?;
            }
        }
        Ok(())
    }

    fn put_behind(&mut self, stand_in: &Path, inspected: &Inspected, theirs: &Found) -> io::Result<()> {
        let files = package::behind(stand_in);
        fs::create_dir(stand_in.with_file_name(BEHIND))?;
        if let Some(folder) = files.program.parent().filter(|folder| !folder.exists()) {
            self.start(folder.to_owned())?;
        }
        // A release has one schema on every platform, and only this machine's binary can be asked for it.
        inspected.snapshot.write(&files.snapshot)?;
        self.copy(&theirs.path, files.program.clone())?;
        fs::write(&files.digest, digest_of(&files.program)?)
    }

    fn start_package(&mut self, address: &Address, version: &Version, platform: &Platform) -> io::Result<PathBuf> {
        self.start(address.within(self.root).join(version.to_string()).join(platform.name()))
    }

    fn start(&mut self, folder: PathBuf) -> io::Result<PathBuf> {
        fs::create_dir_all(&folder)?;
        self.folders.push(folder.clone());
        Ok(folder)
    }

    /// Copies a file. Later copies are links to the first, which is no link, since the original may be overwritten.
    fn copy(&mut self, original: &Path, to: PathBuf) -> io::Result<()> {
        if self.copies.get(original).is_none_or(|first| fs::hard_link(first, &to).is_err()) {
            fs::copy(original, &to)?;
            self.copies.insert(original.to_owned(), to);
        }
        Ok(())
    }
}
