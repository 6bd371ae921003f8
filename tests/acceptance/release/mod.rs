//! What `cargo archives` writes, as Terraform and OpenTofu take it from a registry, a mirror and by hand.

mod empty_root;
mod registry;

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use packaging::Platform;
use tests::{Workspace, provider_binary, tools};

use self::registry::Key;
use crate::install::{LOCK, expect_usable};
use crate::lab::Lab;
use crate::{Test, tests};

pub fn all() -> Vec<Test> {
    tests![a_release_installs_in_every_way].into_iter().chain(empty_root::all()).collect()
}

const VERSION: &str = env!("CARGO_PKG_VERSION");
const PROVIDERS: [&str; 3] = ["kubernetes", "google", "google-beta"];

/// One test, since making the archives takes most of its time.
fn a_release_installs_in_every_way(lab: &Lab) -> Result<()> {
    let workspace = Workspace::offline()?;
    let (dist, key) = (workspace.path("dist"), Key::generate(&workspace)?);
    // As a release build is, and quicker to compress.
    workspace.run(Path::new("strip"), &["-o", "stripped", &provider_binary()?.to_string_lossy()])?.succeeded()?;
    let licences = packaging::third_party_licences(Platform::LinuxAmd64)?;
    for wanted in ["openssl/LICENSE.txt", "\ntokio 1.", "Copyright (c) Tokio Contributors"] {
        ensure!(licences.contains(wanted), "the licences lack {wanted:?}");
    }
    // The first is only the tests', and the second is ours.
    ensure!(!licences.contains("\nproptest ") && !licences.contains("\nkeelson-schema "));
    packaging::write_archives(&workspace.path("stripped"), Platform::LinuxAmd64, &licences, &dist)?;
    workspace.write_file("other", "Another platform's binary")?;
    packaging::write_archives(&workspace.path("other"), Platform::WindowsAmd64, "", &dist)?;
    key.sign_release(&dist, "nobody")?.failed_with(&["gpg cannot sign with \"nobody\""])?;
    let written = key.sign_release(&dist, Key::NAME)?.succeeded()?.stdout;
    let wanted = PROVIDERS.into_iter().flat_map(|name| {
        let ends = ["linux_amd64.zip", "windows_amd64.zip", "manifest.json", "SHA256SUMS", "SHA256SUMS.sig"];
        let indexes = [VERSION, "index"].map(|stem| format!("terraform.local/keelson/{name}/{stem}.json"));
        ends.map(|end| format!("terraform-provider-{name}_{VERSION}_{end}")).into_iter().chain(indexes)
    });
    ensure!(written.lines().map(PathBuf::from).eq(wanted.map(|name| dist.join(name))), "{written}");

    let file = |end| dist.join(format!("terraform-provider-kubernetes_{VERSION}_{end}"));
    let mut check = workspace.command(Path::new("sha256sum"), &["--check", &file("SHA256SUMS").to_string_lossy()]);
    let checked = tests::Run::from(check.current_dir(&dist).output()?).succeeded()?;
    checked.says(&["linux_amd64.zip: OK", "windows_amd64.zip: OK", "manifest.json: OK"])?;
    for end in ["linux_amd64.zip", "windows_amd64.zip"] {
        zip::ZipArchive::new(File::open(file(end))?)?.extract(workspace.path("unpacked"))?;
    }
    let unpacked = workspace.path(&format!("unpacked/terraform-provider-kubernetes_v{VERSION}"));
    ensure!(unpacked.with_added_extension("exe").is_file());
    expect_usable(lab, &unpacked, "from-archive")?;

    let host = registry::serve(lab.cluster()?, dist.clone(), key.public()?)?;
    let programs = [tools::TERRAFORM.program("terraform")?, tools::OPENTOFU.program("tofu")?];
    for program in &programs {
        through_the_mirror(lab, program, &host)?;
        let user = user(lab, program, &host, &["kubernetes"])?;
        user.terraform("init")?.succeeded()?.says(&["signed, key ID"])?;
        user.terraform("validate")?.succeeded()?;
    }
    fs::write(file("SHA256SUMS"), fs::read_to_string(file("SHA256SUMS"))? + &"0".repeat(64) + "  added\n")?;
    for program in &programs {
        user(lab, program, &host, &["kubernetes"])?.terraform("init")?.failed_with(&["signature"])?;
    }
    packaging::complete(&dist, None)?;
    ensure!(!file("SHA256SUMS.sig").exists(), "the signature of other checksums is still there");
    Ok(())
}

/// `providers lock` checks the index's checksums of other platforms too.
fn through_the_mirror(lab: &Lab, program: &Path, host: &str) -> Result<()> {
    let (user, url) = (user(lab, program, "terraform.local", &PROVIDERS)?, format!("https://{host}/"));
    user.write_file(".terraformrc", &format!("provider_installation {{\nnetwork_mirror {{ url = {url:?} }}\n}}"))?;
    user.terraform("init")?.succeeded()?.says(&["verified checksum"])?;
    user.terraform("validate")?.succeeded()?;
    let before = fs::read_to_string(user.path(LOCK))?;
    let lock = ["providers", "lock", "-platform=windows_amd64", &format!("-net-mirror={url}")];
    user.run(program, &lock)?.succeeded()?;
    let after = fs::read_to_string(user.path(LOCK))?;
    ensure!(after.matches("\"h1:").count() == 2 * PROVIDERS.len(), "{before}\n{after}");
    Ok(())
}

/// A folder that requires these providers of `host`, and has a resource of each.
fn user(lab: &Lab, program: impl Into<PathBuf>, host: &str, providers: &[&str]) -> Result<Workspace> {
    let mut user = Workspace::offline()?;
    user.program = program.into();
    user.environment.insert("SSL_CERT_FILE", lab.cluster()?.file("ca.crt").into());
    fs::remove_file(user.path(".terraformrc"))?;
    let required = providers.iter().map(|name| format!("{name} = {{ source = \"{host}/keelson/{name}\" }}\n"));
    let resources = providers.iter().map(|name| match *name {
        "kubernetes" => "data \"kubernetes_server_version\" \"own\" {}\n".to_owned(),
        google => {
            format!("resource \"google_container_cluster\" {google:?} {{\nprovider = {google}\nname = \"a\"\n}}\n")
        }
    });
    let (required, resources): (String, String) = (required.collect(), resources.collect());
    user.write(&format!("terraform {{\nrequired_providers {{\n{required}}}\n}}\n{resources}"))?;
    Ok(user)
}
