//! Finds input files.

use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::Error;

/// `root` if it is a file, or else those in or below it that have one of the extensions, in order.
pub fn below(root: &Path, extensions: &[&str]) -> Result<Vec<PathBuf>, Error> {
    let mut found = Vec::new();
    for entry in WalkDir::new(root).follow_links(true).sort_by_file_name() {
        let entry = entry.map_err(|error| Error::reading(root)(error.into()))?;
        let is_wanted = entry.path().extension().is_some_and(|own| extensions.iter().any(|wanted| own == *wanted));
        if !entry.file_type().is_dir() && (is_wanted || entry.depth() == 0) {
            found.push(entry.into_path());
        }
    }
    Ok(found)
}
