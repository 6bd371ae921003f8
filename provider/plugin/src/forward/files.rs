//! The files of the binary behind a provider, and the check that it is the one that was installed.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::process::ProcessError;

#[derive(Clone)]
pub struct BackingFiles {
    pub program: PathBuf,
    /// Has what [`digest_of`] gave for the program. Terraform's lock file covers this file, and so the program.
    pub digest: PathBuf,
    pub snapshot: PathBuf,
}

/// Gives a program's digest. It is BLAKE3, since each process that forwards waits for it.
pub fn digest_of(program: &Path) -> io::Result<String> {
    Ok(blake3::Hasher::new().update_mmap_rayon(program)?.finalize().to_string())
}

impl BackingFiles {
    /// Fails unless the program has its digest.
    pub fn verify(&self) -> Result<(), ProcessError> {
        if !self.program.is_file() {
            return Err(ProcessError::Missing);
        }
        let unreadable = |file: &Path, error| ProcessError::Unverified(format!("{}: {error}", file.display()));
        let pinned = fs::read_to_string(&self.digest).map_err(|error| unreadable(&self.digest, error))?;
        let actual = digest_of(&self.program).map_err(|error| unreadable(&self.program, error))?;
        if actual == pinned { Ok(()) } else { Err(ProcessError::Altered) }
    }
}
