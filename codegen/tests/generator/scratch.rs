//! A checkout to spoil.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use codegen::Project;
use serde_json::Value as Json;
use tempfile::TempDir;

pub const SPEC: &str = "specs/kubernetes/widget.json";
pub const OVERRIDE: &str = "specs/overrides/kubernetes/Widget.yaml";
/// The widget's entry under `kinds`. It has a file of its own, so that tests can replace the other.
pub const KIND: &str = "specs/overrides/kubernetes/Kind.yaml";
/// The traits of an ordinary kind.
pub const ORDINARY: &str = "data: none, wave: configuration, readiness: conditions, secret_fields: []";
pub const FIXTURE: &str = "tests/fixtures/widget/create.tf";
pub const UPDATE: &str = "tests/fixtures/widget/update.tf";
pub const WIDGET: &str = "resources:\n  kubernetes_widget_v1:\n    type: toys.v1.Widget\n";
/// Sets every field.
pub const EVERYTHING: &str =
    "colour = 1\nsize = 1\nweight = 1\ntags = [1]\nmotor { name = 1 }\npart { count = 1 }\napi_version = 1";

pub struct Scratch(TempDir);

impl Scratch {
    /// One small kind, generated and passing the gate.
    pub fn widget() -> Scratch {
        let scratch = Scratch(tempfile::tempdir().unwrap());
        scratch.write(SPEC, include_str!("widget.json"));
        scratch.write(OVERRIDE, WIDGET);
        scratch.write(KIND, &format!("kinds:\n  toys.v1.Widget: {{{ORDINARY}}}\n"));
        scratch.write("specs/kubernetes/VERSION", "v1.34.0");
        scratch.fixture(EVERYTHING);
        scratch.passes(&[]);
        scratch
    }

    /// This repository's own input and output.
    pub fn of_repository() -> Scratch {
        let scratch = Scratch(tempfile::tempdir().unwrap());
        fs::create_dir(scratch.path("tests")).unwrap();
        scratch.copy(&["specs", "generated", "docs", "tests/fixtures", "tests/gke-fixtures", "tests/pins.json"]);
        scratch
    }

    /// The widget, with this repository's GKE beside it. It loads much faster than the whole.
    pub fn with_gke() -> Scratch {
        let scratch = Scratch::widget();
        scratch.copy(&["specs/google", "specs/overrides/google", "tests/gke-fixtures"]);
        scratch.passes(&[]);
        scratch
    }

    fn copy(&self, directories: &[&str]) {
        for directory in directories {
            let source = Project::own_root().join(directory);
            assert!(Command::new("cp").arg("-R").arg(source).arg(self.path(directory)).status().unwrap().success());
        }
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn project(&self) -> Project {
        Project::load(self.0.path().to_owned()).unwrap()
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn write(&self, name: &str, text: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    /// Its update turns each 1 into 2.
    pub fn fixture(&self, body: &str) {
        self.steps(body, &body.replace("= 1", "= 2").replace("[1]", "[2]"));
    }

    pub fn steps(&self, create: &str, update: &str) {
        for (step, body) in [(FIXTURE, create), (UPDATE, update)] {
            self.write(step, &format!("resource \"kubernetes_widget_v1\" \"example\" {{\n{body}\n}}\n"));
        }
    }

    /// Replaces the one place at which a file has `from`.
    #[track_caller]
    pub fn edit(&self, name: &str, from: &str, to: &str) {
        assert_eq!(self.read(name).matches(from).count(), 1, "{from} in {name}");
        self.write(name, &self.read(name).replace(from, to));
    }

    pub fn json(&self, name: &str) -> Json {
        serde_json::from_str(&self.read(name)).unwrap()
    }

    /// Overrides the widget with one line of YAML for each of `keys`.
    pub fn overrides(&self, keys: &[&str]) {
        self.write(OVERRIDE, &format!("{WIDGET}    {}\n", keys.join("\n    ")));
    }

    /// Declares the provider's code, in the place of any earlier list.
    pub fn provider_code(&self, lists: &str) {
        self.write("specs/overrides/kubernetes/code.yaml", &format!("provider_code: {{{lists}}}"));
    }

    /// Adds a line that the gate has offered to the end of a file.
    pub fn paste(&self, name: &str, line: &str) {
        self.write(
            name,
            &format!("{}\n{}\n", self.read(name), line.replace("WHY", "It is so.").replace("NAME", "own")),
        );
    }

    pub fn add_property(&self, document: &str, type_name: &str, property: &str, schema: Json) {
        let mut spec: Json = self.json(document);
        spec["components"]["schemas"][format!("io.k8s.api.{type_name}")]["properties"][property] = schema;
        self.write(document, &spec.to_string());
    }

    pub fn commit(&self) {
        for command in ["init -q", "add -A", "-c user.name=test -c user.email=test@example.invalid commit -qm base"] {
            let mut git = Command::new("git");
            git.env("GIT_CONFIG_GLOBAL", "/dev/null").args(command.split(' ')).current_dir(self.0.path());
            assert!(git.status().unwrap().success());
        }
    }

    /// What the generator prints.
    #[track_caller]
    pub fn passes(&self, arguments: &[&str]) -> String {
        self.run(arguments, 0)
    }

    #[track_caller]
    pub fn fails(&self, arguments: &[&str], phrases: &[&str]) -> String {
        let said = self.run(arguments, 1);
        assert_says(&said, phrases);
        said
    }

    #[track_caller]
    fn run(&self, arguments: &[&str], code: i32) -> String {
        let output = Command::new(env!("CARGO_BIN_EXE_codegen"))
            .arg("--root")
            .arg(self.0.path())
            .args(arguments)
            .output()
            .unwrap();
        let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert_eq!(output.status.code(), Some(code), "{said}");
        said
    }
}

#[track_caller]
pub fn assert_says(text: &str, phrases: &[&str]) {
    for phrase in phrases {
        assert!(text.contains(phrase), "{phrase:?} is not in:\n{text}");
    }
}

/// The answers that the gate offers.
pub fn offers(said: &str) -> Vec<&str> {
    said.lines().filter(|line| line.starts_with("--- ")).collect()
}
