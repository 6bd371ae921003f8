//! Reads an earlier commit.

use std::collections::BTreeSet;
use std::path::Path;
use std::process::Command;

use keelson_schema::{KeyFilter, Scalar};
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;
use similar::{ChangeTag, TextDiff};

use crate::{Error, KubernetesModel, Output};

pub struct Git<'a> {
    root: &'a Path,
    pub commit: String,
}

#[derive(Default, Serialize)]
pub struct FileChanges {
    pub provider: &'static str,
    pub files_changed: usize,
    pub lines_added: usize,
    pub lines_removed: usize,
}

impl<'a> Git<'a> {
    pub fn at(root: &'a Path, revision: &str) -> Result<Self, Error> {
        let commit = run(root, &["rev-parse", "--verify", "--end-of-options", &format!("{revision}^{{commit}}")])?;
        Ok(Git { root, commit: commit.trim().to_owned() })
    }

    pub fn has(&self, path: &str) -> Result<bool, Error> {
        Ok(!run(self.root, &["ls-tree", "--name-only", &self.commit, "--", path])?.is_empty())
    }

    /// A format or a key filter that this generator does not have reads as plain text, and as none.
    pub fn read_model(&self, path: &str) -> Result<KubernetesModel, Error> {
        let unreadable = |error: serde_json::Error| Error::Git {
            command: format!("show {}:{path}", self.commit),
            problem: error.to_string(),
        };
        let mut snapshot: Json = serde_json::from_str(&self.read(path)?).map_err(unreadable)?;
        let blocks =
            snapshot.get_mut("blocks").and_then(Json::as_object_mut).into_iter().flat_map(|all| all.values_mut());
        for field in
            blocks.filter_map(|block| block.get_mut("fields")?.as_array_mut()).flatten().filter_map(Json::as_object_mut)
        {
            field.retain(|key, value| key != "key_filter" || KeyFilter::deserialize(&*value).is_ok());
            let formats =
                field.get_mut("shape").and_then(Json::as_object_mut).into_iter().flat_map(|all| all.values_mut());
            formats
                .filter(|it| it.is_string() && Scalar::deserialize(&**it).is_err())
                .for_each(|it| *it = "string".into());
        }
        serde_json::from_value(snapshot).map_err(unreadable)
    }

    /// Compares the commit's `directory` with what would be generated there now.
    pub fn changes(&self, provider: &'static str, directory: &str, now: &Output) -> Result<FileChanges, Error> {
        let listing = run(self.root, &["ls-tree", "-r", "-z", "--name-only", &self.commit, "--", directory])?;
        let before: BTreeSet<_> = listing.split_terminator('\0').map(Path::new).collect();
        let paths: BTreeSet<_> =
            now.paths().filter(|path| path.starts_with(directory)).chain(before.iter().copied()).collect();
        let mut changes = FileChanges { provider, ..FileChanges::default() };
        for path in paths {
            let old = if before.contains(path) { self.read(&path.to_string_lossy())? } else { String::new() };
            let diff = TextDiff::from_lines(old.as_str(), now.text(path).unwrap_or_default());
            let count = |tag| diff.iter_all_changes().filter(|change| change.tag() == tag).count();
            let (added, removed) = (count(ChangeTag::Insert), count(ChangeTag::Delete));
            changes.files_changed += usize::from(added + removed > 0);
            changes.lines_added += added;
            changes.lines_removed += removed;
        }
        Ok(changes)
    }

    fn read(&self, path: &str) -> Result<String, Error> {
        run(self.root, &["show", &format!("{}:./{path}", self.commit)])
    }
}

fn run(root: &Path, arguments: &[&str]) -> Result<String, Error> {
    let failed = |problem| Error::Git { command: arguments.join(" "), problem };
    let output =
        Command::new("git").arg("-C").arg(root).args(arguments).output().map_err(|error| failed(error.to_string()))?;
    if !output.status.success() {
        return Err(failed(String::from_utf8_lossy(&output.stderr).trim().to_owned()));
    }
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}
