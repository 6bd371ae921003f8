//! Release archives, checksums and manifests, named as the Terraform Registry wants them.

mod build;

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use sha2::{Digest, Sha256};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

pub use self::build::{Profile, build, cargo};

const VERSION: &str = env!("CARGO_PKG_VERSION");
const LICENSE: &str = include_str!("../../LICENSE");
const MANIFEST: &str = "{\"version\": 1, \"metadata\": {\"protocol_versions\": [\"6.0\"]}}\n";

/// Writes each provider's files for this platform. The checksums also cover other platforms' archives in `directory`.
pub fn write_archives(binary: &Path, directory: &Path) -> Result<Vec<PathBuf>> {
    // The binary knows its own names and platform.
    let mirror = tempfile::tempdir()?;
    let installed = Command::new(binary).args(["install", "--dir"]).arg(mirror.path()).output()?;
    ensure!(installed.status.success(), "{}", String::from_utf8_lossy(&installed.stderr));
    fs::create_dir_all(directory).with_context(|| format!("cannot create {}", directory.display()))?;
    let mut written = Vec::new();
    for provider in entries(&mirror.path().join("terraform.local/keelson"))? {
        let stem = format!("terraform-provider-{}_{VERSION}_", name(&provider));
        let file = |end: &str| directory.join(format!("{stem}{end}"));
        for platform in entries(&provider.join(VERSION))? {
            zip(&entries(&platform)?, &file(&format!("{}.zip", name(&platform))))?;
        }
        fs::write(file("manifest.json"), MANIFEST)?;
        let mut covered = entries(directory)?;
        covered.retain(|path| name(path).starts_with(&stem) && !name(path).contains("SHA256SUMS"));
        fs::write(file("SHA256SUMS"), covered.iter().map(|path| checksum(path)).collect::<Result<String>>()?)?;
        written.extend(covered.into_iter().chain([file("SHA256SUMS")]));
    }
    Ok(written)
}

fn zip(binaries: &[PathBuf], archive: &Path) -> Result<()> {
    let mut writer = ZipWriter::new(File::create(archive)?);
    // A fixed time, so that one binary always gives one checksum.
    let options = SimpleFileOptions::default().last_modified_time(zip::DateTime::default());
    for binary in binaries {
        writer.start_file(name(binary), options.unix_permissions(0o755))?;
        std::io::copy(&mut File::open(binary)?, &mut writer)?;
    }
    writer.start_file("LICENSE", options.unix_permissions(0o644))?;
    writer.write_all(LICENSE.as_bytes())?;
    Ok(writer.finish().map(drop)?)
}

/// A line as `sha256sum` writes it.
fn checksum(path: &Path) -> Result<String> {
    let digest: String = Sha256::digest(fs::read(path)?).iter().map(|byte| format!("{byte:02x}")).collect();
    Ok(format!("{digest}  {}\n", name(path)))
}

fn entries(directory: &Path) -> Result<Vec<PathBuf>> {
    let listed = fs::read_dir(directory).with_context(|| format!("cannot list {}", directory.display()))?;
    let mut all = listed.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    all.sort();
    Ok(all)
}

fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
