//! The zip archives: one for each provider and platform, all with the same binary.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use keelson_package::{Contents, Kind, VERSION};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::Platform;

const LICENSE: &str = include_str!("../../LICENSE");
const GLIBC_NOTICE: &str = include_str!("../linux/NOTICE");

pub(crate) struct Archive {
    pub platform: keelson_package::Platform,
    pub name: String,
    pub path: PathBuf,
}

/// Writes each provider's archive of `binary`. `licences` are [those of what is linked in](crate::third_party_licences).
pub fn write_archives(binary: &Path, platform: Platform, licences: &str, directory: &Path) -> Result<()> {
    fs::create_dir_all(directory).with_context(|| format!("cannot create {}", directory.display()))?;

    let mut notices = vec![("LICENSE", LICENSE), ("THIRD-PARTY-LICENSES", licences)];
    if platform.is_linux() {
        notices.push(("NOTICE", GLIBC_NOTICE));
    }
    // A fixed time, so that one binary always gives one checksum.
    let options = SimpleFileOptions::default().last_modified_time(zip::DateTime::default());

    for provider in Kind::ALL {
        let archive = Archive::new(directory, provider, platform)?;
        let mut writer = ZipWriter::new(File::create(archive.path)?);
        writer.start_file(provider.program_name(VERSION, &archive.platform), options.unix_permissions(0o755))?;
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
pub(crate) fn find(directory: &Path, provider: Kind) -> Result<Vec<Archive>> {
    let all = Platform::value_variants().iter().map(|platform| Archive::new(directory, provider, *platform));
    let mut found = all.collect::<Result<Vec<_>>>()?;
    found.retain(|archive| archive.path.is_file());
    let wanted = provider.release_file("PLATFORM.zip");
    ensure!(!found.is_empty(), "{} has no {wanted}. Build one, or copy it there", directory.display());
    Ok(found)
}

impl Archive {
    fn new(directory: &Path, provider: Kind, platform: Platform) -> Result<Archive> {
        let platform = platform.in_terraform()?;
        let name = provider.release_file(&format!("{platform}.zip"));
        Ok(Archive { platform, path: directory.join(&name), name })
    }

    /// Computes the checksum of what the archive holds, as a lock file has it.
    pub fn content_hash(&self) -> Result<String> {
        let mut zip = ZipArchive::new(File::open(&self.path)?).with_context(|| format!("cannot read {}", self.name))?;
        let mut contents = Contents::default();
        for index in 0..zip.len() {
            let mut file = zip.by_index(index)?;
            let mut content = Vec::new();
            io::copy(&mut file, &mut content).with_context(|| format!("cannot read {}", self.name))?;
            contents.add(&file.name()?, &content);
        }
        Ok(contents.checksum())
    }
}
