//! Expands a glob part by part, and goes on from each real folder once. The glob crate's own expansion follows every
//! path through links, of which there can be no end.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use glob::{Pattern, PatternError};

use super::folders::{self, Unreadable};

const ANY_FOLDERS: &str = "**";

/// A pattern for paths.
pub struct Glob {
    /// The folders that exist stand for themselves, whatever characters a module's folder has.
    root: PathBuf,
    parts: Vec<Pattern>,
}

/// What a glob has found.
#[derive(Default)]
pub struct Expansion {
    /// In order. Several may be links to one file or folder.
    pub matches: Vec<PathBuf>,
    /// The folders in which a match was looked for.
    pub searched: BTreeSet<PathBuf>,
}

impl Glob {
    pub fn new(path: &Path) -> Result<Glob, PatternError> {
        let root = path.ancestors().find(|folder| folder.is_dir()).unwrap_or(Path::new(""));
        let rest = path.strip_prefix(root).unwrap_or(path);
        let parts = rest.iter().map(|part| Pattern::new(&part.to_string_lossy())).collect::<Result<_, _>>()?;
        Ok(Glob { root: root.strip_prefix(".").unwrap_or(root).to_owned(), parts })
    }

    pub fn expand(&self) -> Result<Expansion, Unreadable> {
        let mut found = Expansion { matches: vec![self.root.clone()], ..Expansion::default() };
        let mut is_below_any = false;
        for part in &self.parts {
            let folders = distinct_folders(std::mem::take(&mut found.matches), &self.root)?;
            if part.as_str() == ANY_FOLDERS {
                found.matches = with_all_below(folders)?;
                is_below_any = true;
                continue;
            }

            for folder in &folders {
                let matches = if is_below_any { listed(folder, part)? } else { named(folder, part)? };
                found.matches.extend(matches);
            }
            found.searched.extend(folders);
            is_below_any = false;
        }

        found.matches.sort();
        Ok(found)
    }
}

/// Keeps one path to each folder among `paths`. One that leads through no kustomization is preferred, since what lies in
/// a kustomization is not read as it stands.
fn distinct_folders(mut paths: Vec<PathBuf>, root: &Path) -> Result<Vec<PathBuf>, Unreadable> {
    paths.retain(|path| path == root || path.is_dir());
    paths.sort_by_cached_key(|path| {
        path.ancestors().skip(1).take_while(|above| above.starts_with(root)).any(folders::has_kustomization)
    });

    let mut seen = BTreeSet::new();
    let mut distinct = Vec::new();
    for path in paths {
        if seen.insert(folders::canonical(&path)?) {
            distinct.push(path);
        }
    }
    Ok(distinct)
}

/// Gives what `**` stands for. It enters kustomizations last, for the same preference as [`distinct_folders`] has.
fn with_all_below(mut roots: Vec<PathBuf>) -> Result<Vec<PathBuf>, Unreadable> {
    let mut seen = BTreeSet::new();
    let mut all = Vec::new();
    while !roots.is_empty() {
        for folder in folders::walk(std::mem::take(&mut roots), &mut seen)? {
            if folders::has_kustomization(&folder) {
                roots.extend(folders::subfolders(&folder)?);
            }
            all.push(folder);
        }
    }
    Ok(all)
}

/// Gives what `part` names in a folder. Only a part without wildcards can name what is hidden.
fn named(folder: &Path, part: &Pattern) -> Result<Vec<PathBuf>, Unreadable> {
    let text = part.as_str();
    if !text.contains(['*', '?', '[']) {
        let path = folder.join(text);
        return Ok(if path.symlink_metadata().is_ok() { vec![path] } else { Vec::new() });
    }
    if text.starts_with('.') {
        return Ok([".", ".."].into_iter().filter(|name| part.matches(name)).map(|name| folder.join(name)).collect());
    }
    listed(folder, part)
}

/// Gives the entries of a folder that match `part`.
fn listed(folder: &Path, part: &Pattern) -> Result<Vec<PathBuf>, Unreadable> {
    let mut entries = folders::entries(folder)?;
    entries.retain(|entry| entry.file_name().is_some_and(|name| part.matches_path(Path::new(name))));
    Ok(entries)
}
