//! The snapshots that a model is compared with: a commit's, the last release's, or those that were last generated.

use std::path::Path;
use std::process::Command;

use serde_json::Value as Json;

use crate::project::{PROVIDERS, Snapshots, snapshot_path};
use crate::{Error, Output, json};

const RELEASED: &str = "specs/released";

pub struct Base {
    /// As the report names it.
    pub name: String,
    /// A provider that is not among them is all new.
    pub snapshots: Snapshots,
    pub is_release: bool,
}

impl Base {
    pub fn commit(root: &Path, revision: &str) -> Result<Base, Error> {
        let commit = git(root, &["rev-parse", "--verify", "--end-of-options", &format!("{revision}^{{commit}}")])?;
        let name = commit.trim().to_owned();
        let mut snapshots = Snapshots::new();
        for (provider, path) in PROVIDERS.map(|provider| (provider, snapshot_path(provider))) {
            if provider == "kubernetes" || !git(root, &["ls-tree", "--name-only", &name, "--", &path])?.is_empty() {
                snapshots
                    .insert(provider, json::parse(path.as_ref(), &git(root, &["show", &format!("{name}:./{path}")])?)?);
            }
        }
        Ok(Base { name, snapshots, is_release: false })
    }

    /// It is checked in, so that the comparison needs no history.
    pub fn release(root: &Path) -> Result<Base, Error> {
        let path = root.join(RELEASED).join("COMMIT");
        let commit = std::fs::read_to_string(&path).map_err(Error::file("read", &path))?;
        let snapshots = read(root, |provider| format!("{RELEASED}/{provider}.json"))?;
        Ok(Base { name: format!("the release {}", commit.trim()), snapshots, is_release: true })
    }

    pub fn generated(root: &Path) -> Result<Base, Error> {
        let snapshots = read(root, snapshot_path)?;
        Ok(Base { name: "the last generation".to_owned(), snapshots, is_release: false })
    }

    /// The files that make it the last release: without descriptions, and with a line for each block.
    pub fn into_release(self) -> Output {
        let mut output = Output::owning(&[RELEASED]);
        output.add(format!("{RELEASED}/COMMIT"), self.name + "\n");
        for (provider, mut snapshot) in self.snapshots {
            drop_descriptions(&mut snapshot);
            output.add(
                format!("{RELEASED}/{provider}.json"),
                snapshot.to_string().replace("{\"api_type\"", "\n{\"api_type\"") + "\n",
            );
        }
        output
    }
}

fn drop_descriptions(json: &mut Json) {
    match json {
        Json::Array(items) => {
            for item in items {
                drop_descriptions(item);
            }
        }
        Json::Object(map) => map.retain(|key, value| {
            drop_descriptions(value);
            key != "description"
        }),
        _ => {}
    }
}

fn read(root: &Path, place: impl Fn(&str) -> String) -> Result<Snapshots, Error> {
    let paths = PROVIDERS.map(|provider| (provider, root.join(place(provider))));
    paths
        .into_iter()
        .filter(|(_, path)| path.exists())
        .map(|(provider, path)| Ok((provider, json::read(&path)?.1)))
        .collect()
}

fn git(root: &Path, arguments: &[&str]) -> Result<String, Error> {
    let failed = |problem| Error::Git { command: arguments.join(" "), problem };
    let output =
        Command::new("git").arg("-C").arg(root).args(arguments).output().map_err(|error| failed(error.to_string()))?;
    if !output.status.success() {
        return Err(failed(String::from_utf8_lossy(&output.stderr).trim().to_owned()));
    }
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}
