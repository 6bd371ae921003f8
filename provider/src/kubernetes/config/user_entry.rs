//! Reads and writes the settings of a user's `auth-provider` in the kubeconfig itself, where its tokens change.

use std::collections::HashMap;
use std::fs::File;
use std::io::Write;
use std::path::PathBuf;

use keelson_schema::{Json, put_at};
use keelson_yaml as yaml;

use crate::common::json::members;
use crate::common::machine;

const SETTINGS: &str = "/user/auth-provider/config";

/// A user in a kubeconfig.
#[derive(Clone, Default)]
pub struct UserEntry {
    pub file: PathBuf,
    pub name: String,
}

/// The kubeconfig as it is now. No other Keelson changes it until this is dropped.
pub struct LockedEntry {
    entry: UserEntry,
    documents: Vec<Json>,
    _lock: File,
}

impl UserEntry {
    /// Waits for its turn. Each provider block is a process of its own, and a refresh token may be good for one use.
    pub fn lock(self) -> Result<LockedEntry, String> {
        let lock = machine::lock(&self.file).map_err(|error| self.failure("read", error))?;
        Ok(LockedEntry { documents: self.read()?, entry: self, _lock: lock })
    }

    fn read(&self) -> Result<Vec<Json>, String> {
        let text = yaml::read_text(&self.file).map_err(|error| self.failure("read", error))?;
        let trees = yaml::documents(&text).map_err(|error| self.failure("read", error))?;
        Ok(trees.iter().map(yaml::Tree::to_json).collect())
    }

    fn failure(&self, participle: &str, cause: impl std::fmt::Display) -> String {
        format!("the kubeconfig {} cannot be {participle}: {cause}", self.file.display())
    }
}

impl LockedEntry {
    /// Gives the settings that are not empty.
    pub fn settings(&mut self) -> HashMap<String, String> {
        let all = self.user().and_then(|user| user.pointer(SETTINGS)).map(members).into_iter().flatten();
        let texts = all.filter_map(|(key, value)| Some((key.clone(), value.as_str()?.to_owned())));
        texts.filter(|(_, text)| !text.is_empty()).collect()
    }

    /// Changes some settings. As with kubectl, the file loses its comments, and keeps its permissions and any link to it.
    pub fn save(mut self, changes: &[(&str, &str)]) -> Result<(), String> {
        // kubectl and gcloud do not wait for the lock.
        self.documents = self.entry.read()?;
        let gone = self.entry.failure("written", "it no longer has this user");
        let user = self.user().ok_or(gone)?;
        for (key, value) in changes {
            put_at(user, &format!("{SETTINGS}/{key}"), (*value).into());
        }

        let text = self.documents.iter().map(yaml::write).collect::<Vec<_>>().join("---\n");
        // It is cut to its length only afterwards, so that nobody finds it empty.
        let written = File::options().write(true).open(&self.entry.file).and_then(|mut file| {
            file.write_all(text.as_bytes())?;
            file.set_len(text.len() as u64)
        });
        written.map_err(|error| self.entry.failure("written", error))
    }

    fn user(&mut self) -> Option<&mut Json> {
        let lists = self.documents.iter_mut().filter_map(|document| document.get_mut("users")?.as_array_mut());
        lists.flatten().find(|user| user["name"] == self.entry.name)
    }
}

#[test]
fn what_another_program_writes_meanwhile_stays() {
    let folder = tempfile::tempdir().unwrap();
    let entry = UserEntry { file: folder.path().join("config"), name: "me".to_owned() };
    std::fs::write(&entry.file, "users: [{name: me}]").unwrap();
    let locked = entry.clone().lock().unwrap();
    std::fs::write(&entry.file, "users: [{name: other}, {name: me}]").unwrap();
    locked.save(&[("id-token", "new")]).unwrap();

    let me = serde_json::json!({ "name": "me", "user": { "auth-provider": { "config": { "id-token": "new" } } } });
    assert_eq!(entry.read().unwrap(), [serde_json::json!({ "users": [{ "name": "other" }, me] })]);
}
