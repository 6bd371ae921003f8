//! Finds the files and the kustomizations that an entry of `paths` names.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::folders::{self, Unreadable, kustomization_at};
use super::globs::Glob;

const EXTENSIONS: [&str; 3] = ["yaml", "yml", "json"];

/// Something that gives documents.
#[derive(Debug)]
pub struct Input {
    pub kind: InputKind,
    /// As the entry reaches it.
    pub path: PathBuf,
    /// The same however it is reached.
    pub canonical: PathBuf,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum InputKind {
    File,
    /// The folder that has a kustomization.
    Kustomization,
}

/// Why a path gives nothing.
#[derive(Debug)]
pub enum PathError {
    Absent,
    Unreadable(String),
}

impl From<Unreadable> for PathError {
    fn from(error: Unreadable) -> Self {
        PathError::Unreadable(error.to_string())
    }
}

/// What one entry of `paths` reaches.
#[derive(Default)]
pub struct Reached {
    /// In the order of their paths. Several may be links to one.
    pub inputs: Vec<Input>,
    /// The folders that have nothing but names that start with a dot, as a submodule has that is not checked out.
    pub empty_folders: Vec<PathBuf>,
}

/// Finds what `path` names. A path that exists is no glob, whatever characters the module's folder has.
pub fn find(path: &str) -> Result<Reached, PathError> {
    if Path::new(path).try_exists().unwrap_or_default() {
        return Ok(Reached::of(vec![path.into()])?);
    }

    let glob = Glob::new(Path::new(path))
        .map_err(|error| PathError::Unreadable(format!("It does not exist, and is no glob: {}", error.msg)))?;
    let mut found = glob.expand()?;
    found.matches.retain(|each| !path.ends_with('*') || each.is_dir() || is_manifest(each));
    if found.matches.is_empty() {
        return Err(PathError::Absent);
    }

    // What a kustomization is made of must not be read a second time, as it stands.
    let built: BTreeSet<_> = found.matches.iter().filter_map(|each| kustomization_at(each)).collect();
    let is_part = |each: &Path| {
        let mut above = each.ancestors().map(folders::or_current);
        above.any(|folder| built.contains(folder) && Some(folder) != kustomization_at(each))
    };
    let mut reached = Reached::of(found.matches.iter().filter(|each| !is_part(each)).cloned().collect())?;

    let fruitful: BTreeSet<_> = found.matches.iter().flat_map(|each| each.ancestors()).collect();
    for folder in found.searched.iter().filter(|folder| !fruitful.contains(folder.as_path()) && !is_part(folder)) {
        // A glob needs no permission to list a folder in which it only looks for a name.
        if folders::entries(folder).is_ok_and(|entries| entries.is_empty()) {
            reached.empty_folders.push(folder.clone());
        }
    }
    Ok(reached)
}

/// Tells whether an entry of `paths` reaches a kustomization.
pub fn has_kustomization(path: &str) -> bool {
    find(path).is_ok_and(|reached| reached.inputs.iter().any(|input| input.kind == InputKind::Kustomization))
}

impl Reached {
    /// Gathers the inputs of files and folders that exist.
    fn of(paths: Vec<PathBuf>) -> Result<Reached, Unreadable> {
        let mut reached = Reached::default();
        let (roots, files): (Vec<_>, Vec<_>) = paths.into_iter().partition(|path| path.is_dir());
        for file in files {
            match kustomization_at(&file) {
                Some(folder) => reached.add(InputKind::Kustomization, folder)?,
                None => reached.add(InputKind::File, &file)?,
            }
        }
        for folder in folders::walk(roots, &mut BTreeSet::new())? {
            reached.add_folder(&folder)?;
        }

        reached.inputs.sort_by(|left, right| left.path.cmp(&right.path));
        Ok(reached)
    }

    /// Adds what a folder has, apart from its subfolders.
    fn add_folder(&mut self, folder: &Path) -> Result<(), Unreadable> {
        if folders::has_kustomization(folder) {
            return self.add(InputKind::Kustomization, folder);
        }

        let entries = folders::entries(folder)?;
        if entries.is_empty() {
            self.empty_folders.push(folder.to_owned());
        }
        for entry in entries {
            // A link to nothing is an error whatever its name: it may have led to a folder of manifests.
            if !entry.exists() || (is_manifest(&entry) && !entry.is_dir()) {
                self.add(InputKind::File, &entry)?;
            }
        }
        Ok(())
    }

    fn add(&mut self, kind: InputKind, path: &Path) -> Result<(), Unreadable> {
        self.inputs.push(Input { kind, path: path.to_owned(), canonical: folders::canonical(path)? });
        Ok(())
    }
}

fn is_manifest(path: &Path) -> bool {
    path.extension().is_some_and(|own| EXTENSIONS.iter().any(|extension| own.eq_ignore_ascii_case(extension)))
}
