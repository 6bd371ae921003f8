//! A copy of the generator's Kubernetes input, which a test may change.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use codegen::Project;
use keelson_schema::go_regex;
use tempfile::TempDir;
use walkdir::WalkDir;

const OVERRIDES: &str = "specs/overrides/kubernetes";
const FIXTURES: &str = "tests/fixtures";

pub struct Checkout(TempDir);

impl Checkout {
    pub fn new() -> Result<Checkout> {
        let copy = tempfile::tempdir()?;
        for part in ["specs/kubernetes", "specs/kubernetes-older", OVERRIDES, FIXTURES, "tests/pins.json"] {
            let destination = copy.path().join(part);
            fs::create_dir_all(destination.parent().context("no folder")?)?;
            let copied = Command::new("cp").arg("-R").arg(tests::repository().join(part)).arg(destination).status()?;
            ensure!(copied.success());
        }
        Ok(Checkout(copy))
    }

    pub fn load(&self) -> Result<Project> {
        Ok(Project::load(self.0.path().to_owned())?)
    }

    /// `file` is below the overrides' folder.
    pub fn replace(&self, file: &str, old: &str, new: &str) -> Result<()> {
        let path = self.0.path().join(OVERRIDES).join(file);
        let text = fs::read_to_string(&path)?;
        ensure!(text.contains(old), "{file} lacks {old:?}");
        Ok(fs::write(path, text.replace(old, new))?)
    }

    /// Gives both steps of a fixture this text.
    pub fn write_fixture(&self, name: &str, text: &str) -> Result<()> {
        for step in ["create.tf", "update.tf"] {
            fs::write(self.0.path().join(FIXTURES).join(name).join(step), text)?;
        }
        Ok(())
    }

    pub fn delete_fixtures(&self) -> Result<()> {
        Ok(fs::remove_dir_all(self.0.path().join(FIXTURES))?)
    }

    /// Takes every `server_default` and `change` out of the overrides.
    pub fn forget_defaults_and_changes(&self) -> Result<()> {
        let key = r"(?:change: \w+|unset: \{server_default: [^}]*\})";
        let said = go_regex(&format!(r"(?m)^ *{key}\n|{key}, |(?:, )?{key}"))?;
        let emptied_entry = go_regex(r"(?m)^(  \S+:)\n\n")?;
        for (path, text) in self.files(OVERRIDES)? {
            let rest = said.replace_all(&text, "");
            fs::write(self.0.path().join(path), emptied_entry.replace_all(&rest, "$1 {}\n\n").as_ref())?;
        }
        Ok(())
    }

    /// Gives the text of each override and fixture.
    pub fn input(&self) -> Result<BTreeMap<PathBuf, String>> {
        Ok(self.files(OVERRIDES)?.into_iter().chain(self.files(FIXTURES)?).collect())
    }

    fn files(&self, folder: &str) -> Result<BTreeMap<PathBuf, String>> {
        let root: &Path = self.0.path();
        let mut files = BTreeMap::new();
        for entry in WalkDir::new(root.join(folder)) {
            let path = entry?.into_path();
            if path.is_file() {
                files.insert(path.strip_prefix(root)?.to_owned(), fs::read_to_string(&path)?);
            }
        }
        Ok(files)
    }
}
