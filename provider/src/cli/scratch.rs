//! Temporary folders that the next `install` removes if their process is killed.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

const PREFIX: &str = ".keelson-scratch-";
const LOCK_SUFFIX: &str = ".lock";
/// How long a process may take from creating its lock file to creating its folder.
const LONGEST_START: Duration = Duration::from_secs(60);

/// The failure to make a [`Scratch`].
#[derive(Debug, thiserror::Error)]
#[error("cannot make a temporary directory: {0}. Set TMPDIR to a writable one")]
pub struct NoScratch(io::Error);

/// A folder that goes when this is dropped. While it is in use, a file beside it is locked.
pub struct Scratch {
    folder: PathBuf,
    lock_path: PathBuf,
    _lock: File,
}

impl Scratch {
    pub fn new() -> Result<Scratch, NoScratch> {
        Scratch::new_in(&std::env::temp_dir()).map_err(NoScratch)
    }

    pub fn new_in(parent: &Path) -> io::Result<Scratch> {
        let lock = tempfile::Builder::new().prefix(PREFIX).suffix(LOCK_SUFFIX).tempfile_in(parent)?;
        // On a file system without locks this fails, and so does the attempt of `remove_if_abandoned`.
        let _ = lock.as_file().lock();
        let folder = folder_of(lock.path());
        fs::create_dir(&folder)?;
        let (lock, lock_path) = lock.keep()?;
        Ok(Scratch { folder, lock_path, _lock: lock })
    }

    pub fn path(&self) -> &Path {
        &self.folder
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        // What cannot go now, such as a program that still runs on Windows, is left to the next `install`.
        let _ = remove(&self.lock_path);
    }
}

/// Removes the scratch folders in `parent` whose process has ended. What cannot be removed, such as another user's, stays.
pub fn remove_abandoned(parent: &Path) {
    for entry in fs::read_dir(parent).into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        let is_file = entry.file_type().is_ok_and(|kind| kind.is_file());
        if is_file && name.starts_with(PREFIX) && name.ends_with(LOCK_SUFFIX) {
            let _ = remove_if_abandoned(&entry.path());
        }
    }
}

fn remove_if_abandoned(lock_path: &Path) -> io::Result<()> {
    let lock = File::options().write(true).open(lock_path)?;
    let age = lock.metadata()?.modified()?.elapsed().unwrap_or_default();
    // A process makes its folder once it has the lock, so this one may be about to take it.
    if !folder_of(lock_path).exists() && age < LONGEST_START {
        return Ok(());
    }
    lock.try_lock()?;
    remove(lock_path)
}

/// Removes a folder, and only then the lock file by which it is found.
fn remove(lock_path: &Path) -> io::Result<()> {
    let folder = folder_of(lock_path);
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    fs::remove_file(lock_path)
}

fn folder_of(lock_path: &Path) -> PathBuf {
    lock_path.with_extension("")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_stays_while_it_is_in_use_and_then_leaves_nothing() {
        let parent = tempfile::tempdir().unwrap();
        let scratch = Scratch::new_in(parent.path()).unwrap();
        remove_abandoned(parent.path());
        assert!(scratch.path().is_dir());

        drop(scratch);
        assert_eq!(fs::read_dir(parent.path()).unwrap().count(), 0);
    }

    #[test]
    fn what_nobody_has_locked_goes_unless_it_is_just_starting() {
        let parent = tempfile::tempdir().unwrap();
        let path = |name| parent.path().join(format!("{PREFIX}{name}"));
        fs::create_dir_all(path("killed/inner")).unwrap();
        File::create(path("killed.lock")).unwrap();
        File::create(path("old.lock")).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
        File::create(path("starting.lock")).unwrap();

        remove_abandoned(parent.path());
        let left: Vec<_> = fs::read_dir(parent.path()).unwrap().map(|entry| entry.unwrap().path()).collect();
        assert_eq!(left, [path("starting.lock")]);
    }
}
