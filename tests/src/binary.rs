//! Builds the provider, so that what is tested is never an old binary.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use anyhow::{Result, anyhow};
use packaging::{Profile, build};

/// `KEELSON_BINARY` names another to test, such as a release's.
pub fn provider_binary() -> Result<&'static Path> {
    static BUILT: OnceLock<Result<PathBuf>> = OnceLock::new();
    let named = || std::env::var_os("KEELSON_BINARY").map(|path| Ok(std::fs::canonicalize(path)?));
    BUILT
        .get_or_init(|| named().unwrap_or_else(|| build(Profile::Debug)))
        .as_deref()
        .map_err(|error| anyhow!("{error:#}"))
}
