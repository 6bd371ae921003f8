//! Finds the files and the kustomizations that `paths` names.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

const KUSTOMIZATIONS: [&str; 3] = ["kustomization.yaml", "kustomization.yml", "Kustomization"];
const EXTENSIONS: [&str; 3] = ["yaml", "yml", "json"];

/// Something that gives documents.
#[derive(Debug, PartialEq)]
pub enum Input {
    File(PathBuf),
    /// The folder that has the kustomization.
    Kustomization(PathBuf),
}

/// Why a path gives nothing.
#[derive(Debug)]
pub enum PathError {
    Absent,
    Unreadable(String),
}

/// The inputs so far. One that several paths reach counts once.
#[derive(Default)]
pub struct Finder {
    pub inputs: Vec<Input>,
    seen: BTreeSet<PathBuf>,
}

impl Finder {
    /// Adds the inputs that `path` names. A path that exists is no glob, whatever characters the module's folder has.
    pub fn add(&mut self, path: &str) -> Result<(), PathError> {
        if Path::new(path).try_exists().unwrap_or_default() {
            return self.add_existing(Path::new(path));
        }
        let options = glob::MatchOptions { require_literal_leading_dot: true, ..glob::MatchOptions::new() };
        let matches = glob::glob_with(&escape_existing(Path::new(path)), options)
            .map_err(|error| PathError::Unreadable(format!("It does not exist, and is no glob: {}", error.msg)))?;
        let mut found = matches.collect::<Result<Vec<_>, _>>().map_err(unreadable)?;
        found.retain(|each| !path.ends_with('*') || each.is_dir() || is_manifest(each));
        if found.is_empty() {
            return Err(PathError::Absent);
        }
        // What a kustomization is made of must not be read a second time, as it stands.
        let built: BTreeSet<_> = found.iter().filter_map(|each| kustomization_at(each)).collect();
        let is_part = |each: &Path| {
            each.ancestors().any(|folder| built.contains(folder) && Some(folder) != kustomization_at(each))
        };
        for each in found.iter().filter(|each| !is_part(each)) {
            self.add_existing(each)?;
        }
        Ok(())
    }

    fn add_existing(&mut self, path: &Path) -> Result<(), PathError> {
        if let Some(folder) = kustomization_at(path) {
            return self.note(folder, Input::Kustomization);
        }
        if !path.is_dir() {
            return self.note(path, Input::File);
        }
        let is_shown = |entry: &DirEntry| entry.depth() == 0 || !is_hidden(entry.path());
        let mut entries = WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter().filter_entry(is_shown);
        while let Some(entry) = entries.next() {
            match entry {
                // An editor's lock is a link to nothing.
                Err(error) if error.depth() > 0 && error.path().is_some_and(is_hidden) => {}
                Err(error) => return Err(unreadable(error)),
                Ok(entry) if !entry.file_type().is_dir() && is_manifest(entry.path()) => {
                    self.note(entry.path(), Input::File)?;
                }
                Ok(entry) if entry.file_type().is_dir() && kustomization_at(entry.path()).is_some() => {
                    self.note(entry.path(), Input::Kustomization)?;
                    entries.skip_current_dir();
                }
                Ok(_) => {}
            }
        }
        Ok(())
    }

    fn note(&mut self, path: &Path, input: fn(PathBuf) -> Input) -> Result<(), PathError> {
        let canonical = path.canonicalize().map_err(|error| unreadable(format!("{}: {error}", path.display())))?;
        if self.seen.insert(canonical) {
            self.inputs.push(input(path.to_owned()));
        }
        Ok(())
    }
}

/// Gives the folder to build, if `path` is a kustomization or has one.
fn kustomization_at(path: &Path) -> Option<&Path> {
    if path.is_dir() {
        return KUSTOMIZATIONS.iter().any(|name| path.join(name).is_file()).then_some(path);
    }
    if !KUSTOMIZATIONS.iter().any(|name| path.ends_with(name)) {
        return None;
    }

    let folder = path.parent()?;
    Some(if folder.as_os_str().is_empty() { Path::new(".") } else { folder })
}

/// Gives the pattern for `path`, in which the folders that exist stand for themselves.
fn escape_existing(path: &Path) -> String {
    let existing = path.ancestors().find(|folder| folder.is_dir()).unwrap_or(Path::new(""));
    let rest = path.strip_prefix(existing).unwrap_or(path);
    Path::new(&glob::Pattern::escape(&existing.to_string_lossy())).join(rest).to_string_lossy().into_owned()
}

fn is_manifest(path: &Path) -> bool {
    path.extension().is_some_and(|own| EXTENSIONS.iter().any(|extension| own.eq_ignore_ascii_case(extension)))
}

fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

fn unreadable(error: impl ToString) -> PathError {
    PathError::Unreadable(error.to_string())
}
