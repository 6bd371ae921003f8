//! One lock file for a team on several platforms. Short texts stand for the binaries that are never run.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use packaging::Platform;
use tests::{Run, Workspace, provider_binary, tools};

use crate::install::LOCK;
use crate::lab::Lab;
use crate::{Test, tests};

pub fn all() -> Vec<Test> {
    tests![a_lock_file_gets_the_checksums_of_other_platforms, a_release_that_does_not_fit_is_refused]
}

const VERSION: &str = env!("CARGO_PKG_VERSION");
const GOOGLE: &str = "registry.terraform.io/hashicorp/google";
const REQUIRED: &str = r#"
terraform {
  required_providers {
    google     = { source = "hashicorp/google" }
    kubernetes = { source = "hashicorp/kubernetes" }
    gke        = { source = "terraform.local/keelson/google" }
  }
}
"#;

/// A workspace with a release for macOS and Windows in `dist`.
fn with_release() -> Result<Workspace> {
    let workspace = Workspace::offline()?;
    add_to_release(&workspace, Platform::DarwinArm64, "Keelson for darwin_arm64")?;
    add_to_release(&workspace, Platform::WindowsAmd64, "Keelson for windows_amd64")?;
    Ok(workspace)
}

fn add_to_release(workspace: &Workspace, platform: Platform, binary: &str) -> Result<()> {
    workspace.write_file("binary", binary)?;
    packaging::write_archives(&workspace.path("binary"), platform, "", &workspace.path("dist"))?;
    packaging::complete(&workspace.path("dist"), None).map(drop)
}

fn install(workspace: &Workspace, flags: &str) -> Result<Run> {
    let words: Vec<_> = ["install", "--dir", "mirror"].into_iter().chain(flags.split_whitespace()).collect();
    workspace.run(provider_binary()?, &words)
}

fn write(path: &Path, content: impl AsRef<[u8]>) -> Result<()> {
    fs::create_dir_all(path.parent().context("no folder")?)?;
    Ok(fs::write(path, content)?)
}

/// Makes `theirs` a mirror of hashicorp/google: the real binary, a package for macOS, and an archive for Windows.
fn mirror_hashicorps(workspace: &Workspace) -> Result<()> {
    let folder = workspace.path("theirs").join(GOOGLE);
    write(&folder.join("7.33.0/darwin_arm64/terraform-provider-google_v7.33.0_x5"), "HashiCorp's for darwin_arm64")?;
    write(&folder.join("7.1.0/darwin_arm64/terraform-provider-google_v7.1.0_x5"), "An older one")?;
    let real = tools::GOOGLE.program("terraform-provider-google")?;
    std::os::unix::fs::symlink(real.parent().context("no package")?, folder.join("7.33.0/linux_amd64"))?;

    let mut archive =
        zip::ZipWriter::new(File::create(folder.join("terraform-provider-google_7.33.0_windows_amd64.zip"))?);
    archive.start_file("terraform-provider-google_v7.33.0_x5.exe", zip::write::SimpleFileOptions::default())?;
    archive.write_all(b"HashiCorp's for windows_amd64")?;
    Ok(archive.finish().map(drop)?)
}

/// Writes in `expected` what `install` makes on a platform itself, with the schema that it found there.
fn lay_out_by_hand(workspace: &Workspace, platform: &str, suffix: &str, schema: &[u8]) -> Result<()> {
    let package = |address: &str| workspace.path(&format!("expected/{address}/{platform}"));
    let google = package(&format!("{GOOGLE}/7.33.0"));
    for program in [
        package(&format!("terraform.local/keelson/google/{VERSION}"))
            .join(format!("terraform-provider-google_v{VERSION}{suffix}")),
        package("registry.terraform.io/hashicorp/kubernetes/3.2.1")
            .join(format!("terraform-provider-kubernetes_v3.2.1_keelson{suffix}")),
        google.join(format!("terraform-provider-google_v7.33.0_keelson{suffix}")),
    ] {
        write(&program, format!("Keelson for {platform}"))?;
    }
    let behind = google.join("behind_keelson");
    let theirs = format!("HashiCorp's for {platform}");
    if suffix == ".exe" {
        write(&behind.join("terraform-provider-google_v7.33.0.exe"), &theirs)?;
    }
    write(&behind.join("digest"), blake3::hash(theirs.as_bytes()).to_string())?;
    write(&behind.join("schema"), schema)
}

fn a_lock_file_gets_the_checksums_of_other_platforms(_: &Lab) -> Result<()> {
    let workspace = with_release()?;
    workspace.write(REQUIRED)?;
    mirror_hashicorps(&workspace)?;
    let flags = "--as-hashicorp --google theirs --release dist";
    install(&workspace, flags)?
        .succeeded()?
        .says(&["-platform=linux_amd64 -platform=darwin_arm64 -platform=windows_amd64"])?;
    let schema = fs::read(workspace.path(&format!("mirror/{GOOGLE}/7.33.0/linux_amd64/behind_keelson/schema")))?;
    lay_out_by_hand(&workspace, "darwin_arm64", "", &schema)?;
    lay_out_by_hand(&workspace, "windows_amd64", ".exe", &schema)?;

    // This asks HashiCorp's binary for its schema anew, and takes the other platforms' from the mirror.
    add_to_release(&workspace, Platform::LinuxArm64, "Keelson for linux_arm64")?;
    install(&workspace, "--as-hashicorp --release dist")?.succeeded()?;
    let lock = |mirror: &str| -> Result<String> {
        let mirror = format!("-fs-mirror={mirror}");
        let words = ["providers", "lock", &mirror, "-platform=darwin_arm64", "-platform=windows_amd64"];
        workspace.run(&workspace.program, &words)?.succeeded()?;
        Ok(fs::read_to_string(workspace.path(LOCK))?)
    };
    let expected = lock("expected")?;
    fs::remove_file(workspace.path(LOCK))?;
    let found = lock("mirror")?;
    ensure!(found == expected && found.matches("\"h1:").count() == 6, "{found}\nis not\n{expected}");

    // This machine's packages are large, so only one is locked and installed.
    workspace
        .write("terraform {\nrequired_providers {\ngke = { source = \"terraform.local/keelson/google\" }\n}\n}")?;
    let words = ["providers", "lock", "-fs-mirror=mirror", "-platform=linux_amd64"];
    workspace.run(&workspace.program, &words)?.succeeded()?;
    fs::remove_file(workspace.path(".terraformrc"))?;
    workspace.terraform("init -plugin-dir=mirror")?.succeeded()?;
    ensure!(fs::read_to_string(workspace.path(LOCK))?.matches("\"h1:").count() == 3);

    install(&workspace, flags)?
        .failed_with(&["no hashicorp/google 7.33.0 for linux_arm64", "providers mirror"])
        .map(drop)
}

fn a_release_that_does_not_fit_is_refused(_: &Lab) -> Result<()> {
    let workspace = with_release()?;
    let file = |end: &str| workspace.path(&format!("dist/terraform-provider-kubernetes_{VERSION}_{end}"));
    install(&workspace, "--release dist --platform linux_arm64")?.failed_with(&["has no", "linux_arm64.zip"])?;
    write(&workspace.path("old/terraform-provider-google_0.0.1_darwin_arm64.zip"), "")?;
    install(&workspace, "--release old")?.failed_with(&["archives of version 0.0.1", VERSION])?;
    fs::copy(file("darwin_arm64.zip"), file("windows_amd64.zip"))?;
    install(&workspace, "--release dist")?.failed_with(&["windows_amd64.zip does not have the checksum"])?;
    fs::remove_file(file("SHA256SUMS"))?;
    install(&workspace, "--release dist")?.failed_with(&["cannot read the checksums", "Nothing has been changed"])?;
    ensure!(!workspace.path("mirror").exists());

    add_to_release(&workspace, Platform::LinuxAmd64, "Another build")?;
    install(&workspace, "--release dist --platform darwin_arm64")?.succeeded()?.says(&["is not the release's"])?;
    install(&workspace, "")?.succeeded()?.says(&["packages for darwin_arm64 are from an earlier install"]).map(drop)
}
