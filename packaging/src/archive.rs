//! The zip archives: one for each provider and platform, all with the same binary.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use clap::ValueEnum;
use sha2::{Digest, Sha256};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::{PROVIDERS, Platform, VERSION, file_name};

const LICENSE: &str = include_str!("../../LICENSE");
const GLIBC_NOTICE: &str = include_str!("../linux/NOTICE");

pub(crate) struct Archive {
    pub platform: Platform,
    pub name: String,
    pub path: PathBuf,
}

/// Writes each provider's archive of `binary`.
pub fn write_archives(binary: &Path, platform: Platform, directory: &Path) -> Result<()> {
    fs::create_dir_all(directory).with_context(|| format!("cannot create {}", directory.display()))?;

    let mut notices = vec![("LICENSE", LICENSE)];
    if platform.is_linux() {
        notices.push(("NOTICE", GLIBC_NOTICE));
    }
    let suffix = if platform == Platform::WindowsAmd64 { ".exe" } else { "" };
    // A fixed time, so that one binary always gives one checksum.
    let options = SimpleFileOptions::default().last_modified_time(zip::DateTime::default());

    for provider in PROVIDERS {
        let mut writer = ZipWriter::new(File::create(Archive::new(directory, provider, platform).path)?);
        writer
            .start_file(format!("terraform-provider-{provider}_v{VERSION}{suffix}"), options.unix_permissions(0o755))?;
        io::copy(&mut File::open(binary)?, &mut writer)?;
        for (name, text) in &notices {
            writer.start_file(*name, options.unix_permissions(0o644))?;
            writer.write_all(text.as_bytes())?;
        }
        writer.finish()?;
    }
    Ok(())
}

/// Finds this version's archives of one provider.
pub(crate) fn find(directory: &Path, provider: &str) -> Result<Vec<Archive>> {
    let all = Platform::value_variants().iter().map(|platform| Archive::new(directory, provider, *platform));
    let found: Vec<_> = all.filter(|archive| archive.path.is_file()).collect();
    let wanted = file_name(provider, "PLATFORM.zip");
    ensure!(!found.is_empty(), "{} has no {wanted}. Build one, or copy it there", directory.display());
    Ok(found)
}

impl Archive {
    fn new(directory: &Path, provider: &str, platform: Platform) -> Archive {
        let name = file_name(provider, &format!("{}.zip", platform.name()));
        Archive { platform, path: directory.join(&name), name }
    }

    /// Computes the checksum of what the archive holds, as a lock file has it.
    pub fn content_hash(&self) -> Result<String> {
        let mut zip = ZipArchive::new(File::open(&self.path)?).with_context(|| format!("cannot read {}", self.name))?;
        let mut files = Vec::new();
        for index in 0..zip.len() {
            let mut file = zip.by_index(index)?;
            let mut content = Vec::new();
            io::copy(&mut file, &mut content).with_context(|| format!("cannot read {}", self.name))?;
            files.push((file.name()?.into_owned(), content));
        }
        files.sort();
        let list: String = files.iter().map(|(name, content)| checksum_line(name, content)).collect();
        Ok(format!("h1:{}", STANDARD.encode(Sha256::digest(list))))
    }
}

/// Writes a file's checksum as `sha256sum` does.
pub(crate) fn checksum_line(name: &str, content: &[u8]) -> String {
    let digest = hex::encode(Sha256::digest(content));
    format!("{digest}  {name}\n")
}
