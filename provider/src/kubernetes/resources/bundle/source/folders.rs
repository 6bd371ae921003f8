//! Walks folders through links, and enters each real folder once, so that no arrangement of links makes a walk long.

use std::collections::{BTreeSet, VecDeque};
use std::path::{Path, PathBuf};
use std::{fs, io};

const KUSTOMIZATIONS: [&str; 3] = ["kustomization.yaml", "kustomization.yml", "Kustomization"];

/// A path that cannot be read, with the cause.
#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", path.display())]
pub struct Unreadable {
    path: PathBuf,
    cause: io::Error,
}

/// Gives each real folder once, at or below `roots`, by its shortest path. It does not look into a kustomization.
///
/// `seen` has the canonical paths of the folders that are not to be given again.
pub fn walk(roots: Vec<PathBuf>, seen: &mut BTreeSet<PathBuf>) -> Result<Vec<PathBuf>, Unreadable> {
    let mut folders = Vec::new();
    let mut waiting = VecDeque::from(roots);
    while let Some(folder) = waiting.pop_front() {
        if !seen.insert(canonical(&folder)?) {
            continue;
        }
        if !has_kustomization(&folder) {
            waiting.extend(subfolders(&folder)?);
        }
        folders.push(folder);
    }
    Ok(folders)
}

/// Lists what a folder has, in order and without the names that start with a dot.
pub fn entries(folder: &Path) -> Result<Vec<PathBuf>, Unreadable> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(or_current(folder)).map_err(at(folder))? {
        let name = entry.map_err(at(folder))?.file_name();
        if !name.as_encoded_bytes().starts_with(b".") {
            paths.push(folder.join(name));
        }
    }
    paths.sort();
    Ok(paths)
}

/// Lists the [`entries`] that are folders or links to folders.
pub fn subfolders(folder: &Path) -> Result<Vec<PathBuf>, Unreadable> {
    Ok(entries(folder)?.into_iter().filter(|entry| entry.is_dir()).collect())
}

/// Gives the path without links. A link to nothing is an error.
pub fn canonical(path: &Path) -> Result<PathBuf, Unreadable> {
    or_current(path).canonicalize().map_err(at(path))
}

pub fn has_kustomization(folder: &Path) -> bool {
    KUSTOMIZATIONS.iter().any(|name| folder.join(name).is_file())
}

/// Gives the folder to build, if `path` is a kustomization or has one.
pub fn kustomization_at(path: &Path) -> Option<&Path> {
    if path.is_dir() {
        return has_kustomization(path).then_some(path);
    }
    if !KUSTOMIZATIONS.iter().any(|name| path.ends_with(name)) {
        return None;
    }
    path.parent().map(or_current)
}

/// The folder of a bare name is the empty path, which the system does not take.
pub fn or_current(folder: &Path) -> &Path {
    if folder.as_os_str().is_empty() { Path::new(".") } else { folder }
}

fn at(path: &Path) -> impl FnOnce(io::Error) -> Unreadable {
    move |cause| Unreadable { path: path.to_owned(), cause }
}
