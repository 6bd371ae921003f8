//! The commands that a person runs, in a scratch folder and without Terraform.
#![expect(clippy::unwrap_used, reason = "a scratch folder that cannot be written fails the test")]

mod doctor;
mod guard;
mod install;

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

const BINARY: &str = env!("CARGO_BIN_EXE_terraform-provider-keelson");
const KUBERNETES: &str = "registry.terraform.io/hashicorp/kubernetes";
const MIRROR: &str = ".terraform.d/plugins";

/// A configuration's folder, which is also the home directory.
struct Folder(TempDir);

impl Folder {
    fn with(files: &[(&str, &str)]) -> Folder {
        let folder = Folder(tempfile::tempdir().unwrap());
        files.iter().for_each(|(name, text)| folder.write(name, text));
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, text: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    /// Checks the exit code and that each phrase is said, and gives all that was said.
    #[track_caller]
    fn run(&self, words: &str, code: i32, phrases: &[&str]) -> String {
        let mut command = Command::new(BINARY);
        command.args(words.split(' ')).current_dir(self.0.path()).env_clear();
        command.env("PATH", self.path("bin"));
        let output = command.envs([("HOME", self.0.path()), ("XDG_DATA_DIRS", self.0.path())]).output().unwrap();
        let said = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
        assert_eq!(output.status.code(), Some(code), "{said}");
        phrases.iter().for_each(|phrase| assert!(said.contains(phrase), "{phrase:?} is not in:\n{said}"));
        said
    }
}

fn requiring(name: &str, version: &str) -> String {
    format!(
        "terraform {{\n  required_providers {{\n    {name} = {{ source = \"hashicorp/{name}\", version = {version:?} }}\n  }}\n}}\n"
    )
}

fn locking(address: &str, version: &str) -> String {
    format!(
        "# Maintained by init.\n\nprovider {address:?} {{\n  version = {version:?}\n  hashes = [\n    \"h1:theirs=\",\n  ]\n}}\n"
    )
}

/// As an editor on Windows saves it.
fn windows(text: &str) -> String {
    format!("\u{feff}{}", text.replace('\n', "\r\n"))
}
