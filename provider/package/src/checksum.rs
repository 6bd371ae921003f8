//! The checksums of a release's files, and of a package in a lock file.

use std::collections::BTreeMap;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use sha2::{Digest, Sha256};

/// Writes a file's checksum as `sha256sum` does.
pub fn checksum_line(name: &str, content: &[u8]) -> String {
    format!("{}  {name}\n", hex::encode(Sha256::digest(content)))
}

/// The files of a package, be it an archive or a directory.
#[derive(Default)]
pub struct Contents {
    lines_by_name: BTreeMap<String, String>,
}

impl Contents {
    /// `name` is the file's path in the package, with `/` between its parts.
    pub fn add(&mut self, name: &str, content: &[u8]) {
        self.lines_by_name.insert(name.to_owned(), checksum_line(name, content));
    }

    /// Gives the checksum that a lock file has, which is Go's hash of a module's files.
    pub fn checksum(self) -> String {
        let list: String = self.lines_by_name.into_values().collect();
        format!("h1:{}", STANDARD.encode(Sha256::digest(list)))
    }
}
