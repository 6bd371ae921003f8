//! What hashicorp/google planned for each edit when it was last asked. Asking it about them all takes minutes.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use serde_json::json;
use tests::repository;

use super::subjects::{Edit, Effect};
use super::theirs::Theirs;

/// The effects of edits, by [`key`].
#[derive(Default)]
pub struct Recording(BTreeMap<String, Effect>);

fn path() -> PathBuf {
    repository().join("tests/acceptance/gke/peer/recording.json")
}

impl Recording {
    /// The one that is committed.
    pub fn load() -> Result<Recording> {
        Ok(Recording(serde_json::from_str(&fs::read_to_string(path())?)?))
    }

    /// The effect of each edit. hashicorp/google is asked about those that are not recorded, such as a new field's.
    pub fn effects(&mut self, theirs: &Theirs, edits: &[Edit]) -> Result<Vec<Effect>> {
        let new: Vec<_> = edits.iter().filter(|edit| !self.0.contains_key(&key(edit))).cloned().collect();
        if !new.is_empty() {
            self.0.extend(new.iter().map(key).zip(theirs.effects(&new)?));
        }
        Ok(edits.iter().map(|edit| self.0[&key(edit)]).collect())
    }

    /// Fails if the committed one differs, and puts this one in its place.
    pub fn expect_committed(self) -> Result<()> {
        let is_current = Recording::load()?.0 == self.0;
        if !is_current {
            fs::write(path(), format!("{:#}\n", json!(self.0)))?;
        }
        ensure!(is_current, "{} was out of date and has been written again. Review and commit it", path().display());
        Ok(())
    }
}

/// An edit's place, and a digest of the configurations before and after it. Names are left out, since they are numbered.
fn key(edit: &Edit) -> String {
    let mut both = [edit.subject.config.clone(), edit.config.clone()];
    both.iter_mut().for_each(|config| config["name"] = json!(null));
    let [a, b, c, d, ..] = openssl::sha::sha256(json!(both).to_string().as_bytes());
    let (resource, verb) = (
        edit.subject.type_name.trim_start_matches("google_container_"),
        if edit.is_removal { "without" } else { "with" },
    );
    format!("{resource} {verb} {} {:08x}", edit.pointer, u32::from_be_bytes([a, b, c, d]))
}
