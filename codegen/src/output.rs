//! The one path by which generated files are written or checked.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fmt, fs, io};

use crate::Error;

/// Files by their path from the project's root.
#[derive(Debug, PartialEq)]
pub struct Output {
    /// Anything else in these directories is an orphan.
    directories: Vec<PathBuf>,
    files: BTreeMap<PathBuf, String>,
}

#[derive(Debug, PartialEq)]
pub enum Staleness {
    Outdated(PathBuf),
    Orphaned(PathBuf),
}

impl Output {
    pub fn owning(directories: &[&str]) -> Output {
        Output { directories: directories.iter().map(PathBuf::from).collect(), files: BTreeMap::new() }
    }

    pub fn own(&mut self, directory: &str) {
        self.directories.push(directory.into());
    }

    pub fn add(&mut self, path: impl Into<PathBuf>, text: String) {
        self.files.insert(path.into(), text);
    }

    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.files.keys().map(PathBuf::as_path)
    }

    pub fn text(&self, path: &Path) -> Option<&str> {
        self.files.get(path).map(String::as_str)
    }

    pub fn compare(&self, root: &Path) -> Result<Vec<Staleness>, Error> {
        // Git may check files out with CRLF.
        let is_current = |path: &Path, text: &str| {
            fs::read_to_string(root.join(path)).is_ok_and(|found| found.lines().eq(text.lines()))
        };
        let outdated = self.files.iter().filter(|(path, text)| !is_current(path, text));
        let mut stale: Vec<_> = outdated.map(|(path, _)| Staleness::Outdated(path.clone())).collect();
        for directory in &self.directories {
            let orphans = files_below(root, directory)?.into_iter().filter(|path| !self.files.contains_key(path));
            stale.extend(orphans.map(Staleness::Orphaned));
        }
        Ok(stale)
    }

    /// Every new file is written out before the first takes its place. Returns what was stale.
    pub fn write(&self, root: &Path) -> Result<Vec<Staleness>, Error> {
        let stale = self.compare(root)?;
        let staging =
            tempfile::Builder::new().prefix(".codegen").tempdir_in(root).map_err(Error::file("write in", root))?;
        let mut staged = Vec::new();
        for (path, text) in self.files.iter().filter(|(path, _)| stale.contains(&Staleness::Outdated((*path).clone())))
        {
            let draft = staging.path().join(staged.len().to_string());
            let target = root.join(path);
            let prepared = fs::write(&draft, text).and_then(|()| target.parent().map_or(Ok(()), fs::create_dir_all));
            prepared.map_err(Error::file("write", &target))?;
            staged.push((draft, target));
        }
        for (draft, target) in staged {
            fs::rename(draft, &target).map_err(Error::file("write", &target))?;
        }
        for staleness in &stale {
            if let Staleness::Orphaned(path) = staleness {
                fs::remove_file(root.join(path)).map_err(Error::file("remove", path))?;
            }
        }
        Ok(stale)
    }
}

/// Gives a file's text with more lines at its end, which end as its own do. A file that does not exist is empty.
pub(crate) fn appended(path: &Path, lines: &str) -> Result<String, Error> {
    if !path.exists() {
        return Ok(lines.trim_start().to_owned());
    }
    let earlier = fs::read_to_string(path).map_err(Error::file("read", path))?;
    let ending = if earlier.contains("\r\n") { "\r\n" } else { "\n" };
    Ok(format!("{}{ending}{}", earlier.trim_end(), lines.replace('\n', ending)))
}

/// Tells whether a file's name starts with a dot, as that of an editor's lock or backup does.
pub(crate) fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.to_string_lossy().starts_with('.'))
}

/// Sorted paths from `root`. A directory that does not exist holds none.
pub(crate) fn files_below(root: &Path, directory: &Path) -> Result<Vec<PathBuf>, Error> {
    let entries = match fs::read_dir(root.join(directory)) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries.and_then(Iterator::collect::<Result<Vec<_>, _>>).map_err(Error::file("list", directory))?,
    };
    let mut files = Vec::new();
    for entry in entries {
        let path = directory.join(entry.file_name());
        if entry.path().is_dir() { files.extend(files_below(root, &path)?) } else { files.push(path) }
    }
    files.sort();
    Ok(files)
}

impl fmt::Display for Staleness {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Staleness::Outdated(path) => write!(out, "{} is stale", path.display()),
            Staleness::Orphaned(path) => write!(out, "{} is orphaned", path.display()),
        }
    }
}
