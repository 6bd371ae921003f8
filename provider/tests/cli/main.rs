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
const TEMPORARY: &str = "tmp";

/// A configuration's folder, which is also the home directory.
struct Folder(TempDir);

impl Folder {
    fn with(files: &[(&str, &str)]) -> Folder {
        let folder = Folder(tempfile::tempdir().unwrap());
        fs::create_dir(folder.path(TEMPORARY)).unwrap();
        for (name, text) in files {
            folder.write(name, text);
        }
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, text: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    /// Prepares to run a program in the folder, cut off from the user's own settings.
    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.0.path()).env_clear();
        command.envs([("HOME", self.0.path()), ("XDG_DATA_DIRS", self.0.path())]);
        command.envs([("PATH", self.path("bin")), ("TMPDIR", self.path(TEMPORARY))]);
        command
    }

    /// Checks the exit code and that each phrase is said, and gives all that was said.
    #[track_caller]
    fn run(&self, words: &str, code: i32, phrases: &[&str]) -> String {
        let output = self.command(BINARY).args(words.split(' ')).output().unwrap();
        let said = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
        assert_eq!(output.status.code(), Some(code), "{said}");
        for phrase in phrases {
            assert!(said.contains(phrase), "{phrase:?} is not in:\n{said}");
        }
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
