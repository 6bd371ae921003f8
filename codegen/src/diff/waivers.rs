//! The reasons for changes that are not known to be safe.

use std::path::Path;

use keelson_model::Reason;
use keelson_yaml as yaml;
use serde::Deserialize;

use crate::Error;

pub const WAIVERS: &str = "specs/waivers.yaml";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Waiver {
    pub reason: Reason,
    /// Each as [`super::Change::key`] gives it.
    pub changes: Vec<String>,
}

pub fn load(root: &Path) -> Result<Vec<Waiver>, Error> {
    let path = root.join(WAIVERS);
    if !path.exists() {
        return Ok(Vec::new());
    }
    let malformed = |problem| Error::Input { path: path.clone(), problem };
    let text = yaml::read_text(&path).map_err(Error::file("read", &path))?;
    let documents = yaml::documents(&text).map_err(|error| malformed(error.to_string()))?;
    let each = |entry: &yaml::Tree| {
        Waiver::deserialize(entry.to_json()).map_err(|error| malformed(format!("at line {}, {error}", entry.line)))
    };
    documents.iter().flat_map(yaml::Tree::items).map(each).collect()
}

/// As an item of `changes`.
pub fn line(key: String) -> String {
    let is_plain = ![": ", " #", "\n"].iter().any(|syntax| key.contains(syntax)) && !key.ends_with([':', ' ']);
    if is_plain { key } else { serde_json::Value::from(key).to_string() }
}
