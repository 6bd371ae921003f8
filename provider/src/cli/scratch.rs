//! Temporary folders that the next `install` removes if their process is killed.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use tempfile::{Builder, NamedTempFile, TempDir};

const PREFIX: &str = ".keelson-scratch-";
const LOCK_SUFFIX: &str = ".lock";

/// A folder that goes when this is dropped. While it is in use, a file beside it is locked.
pub struct Scratch {
    // Fields are dropped in this order, so the folder is never without its lock.
    folder: TempDir,
    _lock: NamedTempFile,
}

impl Scratch {
    pub fn new() -> io::Result<Scratch> {
        Scratch::new_in(&std::env::temp_dir())
    }

    pub fn new_in(parent: &Path) -> io::Result<Scratch> {
        let lock = Builder::new().prefix(PREFIX).suffix(LOCK_SUFFIX).tempfile_in(parent)?;
        // On a file system without locks this fails, and so does the attempt of `remove_if_abandoned`.
        let _ = lock.as_file().lock();
        let name = lock.path().file_stem().unwrap_or_default();
        let folder = Builder::new().prefix(name).rand_bytes(0).tempdir_in(parent)?;
        Ok(Scratch { folder, _lock: lock })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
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

fn remove_if_abandoned(lock_file: &Path) -> io::Result<()> {
    let folder = lock_file.with_extension("");
    // Its process makes the folder only once it has the lock.
    if !folder.exists() {
        return Ok(());
    }
    let lock = File::options().write(true).open(lock_file)?;
    lock.try_lock()?;
    fs::remove_dir_all(folder)?;
    fs::remove_file(lock_file)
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
}
