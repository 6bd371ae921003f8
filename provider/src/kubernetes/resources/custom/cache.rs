//! Keeps what the user's CRDs compile to, since Terraform starts several processes for each command.
//!
//! It only saves time. Whatever cannot be read or written is compiled again.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;

use blake3::Hasher;
use keelson_model::crd;
use tempfile::NamedTempFile;

use crate::common::machine::data_directory;

const EXTENSION: &str = "compiled";

/// The file for one set of CRDs.
#[derive(PartialEq)]
pub struct Cache(PathBuf);

impl Cache {
    /// Its name goes by the content of the CRDs' files, and by the program that compiles them.
    pub fn of(paths: &[PathBuf]) -> io::Result<Cache> {
        let program = fs::metadata(std::env::current_exe()?)?;
        let mut key = Hasher::new();
        key.update(format!("{} {} {:?}", keelson_package::VERSION, program.len(), program.modified()?).as_bytes());
        for path in paths {
            let files = crd::files(path).map_err(|error| io::Error::other(error.to_string()))?;
            // A path without a CRD is an error, so it matters which path has which file.
            key.update(&files.len().to_le_bytes());
            for file in files {
                key.update(Hasher::new().update_reader(File::open(file)?)?.finalize().as_bytes());
            }
        }
        Ok(Cache(folder().join(key.finalize().to_string()).with_extension(EXTENSION)))
    }

    /// Gives the text that was written, unless it is missing or damaged.
    pub fn read(&self) -> Option<String> {
        let mut text = fs::read_to_string(&self.0).ok()?;
        let last_line = text.split_off(text.rfind('\n')?);
        (last_line == checksum_line(&text)).then_some(text)
    }

    /// Puts the whole text in place at once, and removes what was kept for other CRDs.
    pub fn write(&self, text: &str) -> io::Result<()> {
        fs::create_dir_all(folder())?;
        let mut draft = NamedTempFile::new_in(folder())?;
        write!(draft, "{text}{}", checksum_line(text))?;
        draft.persist(&self.0)?;

        for entry in fs::read_dir(folder())? {
            let other = entry?.path();
            if other != self.0 && other.extension().is_some_and(|extension| extension == EXTENSION) {
                fs::remove_file(other)?;
            }
        }
        Ok(())
    }
}

fn checksum_line(text: &str) -> String {
    format!("\n{}", blake3::hash(text.as_bytes()))
}

fn folder() -> PathBuf {
    data_directory().join("keelson/crds")
}
