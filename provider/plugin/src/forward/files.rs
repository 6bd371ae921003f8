//! The files of the binary behind a provider, and the check that it is the one that was installed.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use super::process::ProcessError;
use crate::system::file_version;

#[derive(Clone)]
pub struct BackingFiles {
    pub program: PathBuf,
    /// Has what [`digest_of`] gave for the program. Terraform's lock file covers this file, and so the program.
    pub digest: PathBuf,
    pub snapshot: PathBuf,
}

/// Gives a program's digest. It is BLAKE3, which is fast on any processor.
pub fn digest_of(program: &Path) -> io::Result<String> {
    Ok(blake3::Hasher::new().update_reader(File::open(program)?)?.finalize().to_string())
}

impl BackingFiles {
    /// As [`BackingFiles::verify`], but reads the program only if it has changed since it last passed. `receipt` is the
    /// file that remembers that, if it can be written.
    pub(super) fn verify_once(&self, receipt: &Path) -> Result<(), ProcessError> {
        let (Ok(program), Ok(digest)) = (fs::metadata(&self.program), fs::read_to_string(&self.digest)) else {
            return self.verify();
        };
        let Some(version) = file_version(&program) else { return self.verify() };
        let wanted = format!("{digest} {version}");
        if fs::read_to_string(receipt).is_ok_and(|noted| noted == wanted) {
            return Ok(());
        }

        self.verify()?;
        let written = receipt.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(receipt, wanted));
        if let Err(error) = written {
            tracing::debug!("The next process checks {} again: {error}", self.program.display());
        }
        Ok(())
    }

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

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_program_is_read_again_only_once_it_has_changed() {
        let folder = tempfile::tempdir().unwrap();
        let path = |name| folder.path().join(name);
        let files = BackingFiles { program: path("program"), digest: path("digest"), snapshot: path("schema") };
        fs::write(&files.program, "first").unwrap();
        let digest = digest_of(&files.program).unwrap();
        fs::write(&files.digest, &digest).unwrap();
        files.verify_once(&path("receipt")).unwrap();

        // With another digest in both files, only a read of the program can find the difference.
        fs::write(&files.digest, "other").unwrap();
        fs::write(path("receipt"), fs::read_to_string(path("receipt")).unwrap().replace(&digest, "other")).unwrap();
        files.verify_once(&path("receipt")).unwrap();

        fs::write(path("second"), "second").unwrap();
        fs::rename(path("second"), &files.program).unwrap();
        assert!(matches!(files.verify_once(&path("receipt")), Err(ProcessError::Altered)));
    }
}
