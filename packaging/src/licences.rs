//! The licences of all that the provider is built from, as the lock file has it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Stdio;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use walkdir::WalkDir;

use crate::{Platform, cargo};

/// What the names of a crate's files of terms start with, in upper case.
const FILE_NAMES: [&str; 6] = ["LICENSE", "LICENCE", "COPYING", "COPYRIGHT", "NOTICE", "UNLICENSE"];
/// A crate that brings a C library, such as OpenSSL, has that one's licence in a folder below its own.
const DEEPEST: usize = 4;

#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Crate>,
}

#[derive(Deserialize)]
struct Crate {
    name: String,
    version: String,
    license: Option<String>,
    authors: Vec<String>,
    /// `None` for a crate of the workspace.
    source: Option<String>,
    manifest_path: PathBuf,
}

/// Gives a list of the crates in a platform's build, and then each text of terms once, under the crates that have it.
pub fn third_party_licences(platform: Platform) -> Result<String> {
    let mut list =
        String::from("Keelson is built from these crates, and from the C libraries that some of them hold.\n\n");
    let mut holders_by_text = BTreeMap::<String, Vec<String>>::new();
    for each in crates_of(platform)? {
        let title = format!("{} {}", each.name, each.version);
        let folder = each.manifest_path.parent().context("a crate is in no folder")?;
        let files = files_of_terms(folder)?;
        ensure!(each.license.is_some() || !files.is_empty(), "{title} has no licence. Use another crate");

        list += &format!("{title}: {}", each.license.as_deref().unwrap_or("see below"));
        // The package has no text with its copyright.
        if files.is_empty() && !each.authors.is_empty() {
            list += &format!(", by {}", each.authors.join(", "));
        }
        list += "\n";
        for file in files {
            let text = String::from_utf8_lossy(&fs::read(&file)?).into_owned();
            let holder = format!("{title}, {}", file.strip_prefix(folder)?.display());
            holders_by_text.entry(text).or_default().push(holder);
        }
    }

    let rule = "=".repeat(80);
    let texts =
        holders_by_text.iter().map(|(text, holders)| format!("\n{rule}\n{}\n{rule}\n\n{text}", holders.join("\n")));
    Ok(list + &texts.collect::<String>())
}

/// Gives the crates of others that the provider needs. Those of build scripts count, since OpenSSL's source is in one.
fn crates_of(platform: Platform) -> Result<Vec<Crate>> {
    let target = platform.target();
    let tree = ask_cargo(&["tree", "--package=provider", "--edges=no-dev", "--prefix=none", "--target", target])?;
    // Each line starts with a name and a version, such as `serde v1.0.0`.
    let needed: BTreeSet<Vec<_>> = tree.lines().map(|line| line.split(' ').take(2).collect()).collect();

    let metadata = ask_cargo(&["metadata", "--format-version=1", "--filter-platform", target])?;
    let mut crates = serde_json::from_str::<Metadata>(&metadata)?.packages;
    crates.retain(|each| {
        each.source.is_some() && needed.contains(&vec![each.name.as_str(), &format!("v{}", each.version)])
    });
    Ok(crates)
}

fn files_of_terms(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in WalkDir::new(folder).max_depth(DEEPEST).sort_by_file_name() {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_uppercase();
        if entry.file_type().is_file()
            && FILE_NAMES.iter().any(|start| name.starts_with(start))
            && !name.ends_with(".RS")
        {
            files.push(entry.into_path());
        }
    }
    Ok(files)
}

fn ask_cargo(arguments: &[&str]) -> Result<String> {
    let output =
        cargo().args(arguments).arg("--locked").stderr(Stdio::inherit()).output().context("cannot run cargo")?;
    ensure!(output.status.success(), "cargo {} failed", arguments.join(" "));
    Ok(String::from_utf8(output.stdout)?)
}
