//! What the Terraform and OpenTofu registries want beside the archives: a manifest, checksums and their signature.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use keelson_package::{Kind, checksum_line};

use crate::archive::Archive;

const MANIFEST: &str = "{\"version\": 1, \"metadata\": {\"protocol_versions\": [\"6.0\"]}}\n";

pub(crate) fn write(directory: &Path, provider: Kind, archives: &[Archive], key: Option<&str>) -> Result<Vec<PathBuf>> {
    let manifest = directory.join(provider.release_file("manifest.json"));
    let sums = directory.join(provider.release_file("SHA256SUMS"));
    let signature = directory.join(provider.release_file("SHA256SUMS.sig"));

    // An earlier signature is of other checksums.
    if signature.exists() {
        fs::remove_file(&signature)?;
    }

    let lines = archives.iter().map(|archive| Ok(checksum_line(&archive.name, &fs::read(&archive.path)?)));
    let last = checksum_line(&provider.release_file("manifest.json"), MANIFEST.as_bytes());
    fs::write(&manifest, MANIFEST)?;
    fs::write(&sums, lines.collect::<Result<String>>()? + &last)?;

    let Some(key) = key else { return Ok(vec![manifest, sums]) };
    sign(&sums, key, &signature)?;
    Ok(vec![manifest, sums, signature])
}

/// Signs a file. The registries take a detached signature in binary, whatever the user's GnuPG settings prefer.
fn sign(file: &Path, key: &str, signature: &Path) -> Result<()> {
    let mut gpg = Command::new("gpg");
    gpg.args(["--batch", "--no-armor", "--no-textmode", "--detach-sign", "--local-user", key, "--output"]);
    let output = gpg.arg(signature).arg("--").arg(file).output().context("cannot run gpg. Install GnuPG")?;
    let said = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "gpg cannot sign with {key:?}. `gpg --list-secret-keys` names yours.\n{said}");
    Ok(())
}
