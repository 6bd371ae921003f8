//! Pins a revision of a Discovery document.

use std::path::Path;

use keelson_model::google::removed_beside;
use serde_json::Value as Json;

use crate::json::{entries, put, read};
use crate::product::SPECS;
use crate::{Error, Output};

/// `text` is pinned as it is. What it lacks of the pinned one goes into a file beside it.
pub fn add(root: &Path, origin: &Path, text: String, new: &Json, output: &mut Output) -> Result<(), Error> {
    let refusal = |problem: &str| Error::Input { path: origin.to_owned(), problem: problem.to_owned() };
    let version = new["version"].as_str().filter(|it| new["name"] == "container" && ["v1", "v1beta1"].contains(it));
    let version = version.ok_or_else(|| refusal("it is not GKE's v1 or v1beta1"))?;
    let pinned = Path::new(SPECS).join(format!("container.{version}.json"));
    let existing = |path: &Path| {
        let path = root.join(path);
        if path.exists() { read(&path).map(|(_, document)| document) } else { Ok(Json::Null) }
    };
    let old = existing(&pinned)?;
    let mut removed = existing(&removed_beside(&pinned))?;
    let number = |document: &Json| document["revision"].as_str().and_then(|text| text.parse::<u32>().ok());
    let revision = number(new).filter(|own| Some(*own) >= number(&old));
    let revision =
        revision.ok_or_else(|| refusal("its revision is not that of the pinned document, or a later one"))?;
    for (name, schema) in entries(&old["schemas"]) {
        let successor = &new["schemas"][name];
        for (key, property) in entries(&schema["properties"]).filter(|(key, _)| successor["properties"][key].is_null())
        {
            put(&mut removed, &["schemas", name, "properties", key], property.clone());
            put(&mut removed, &["schemas", name, "properties", key, "removedIn"], revision.into());
        }
        if successor.is_null() {
            put(
                &mut removed,
                &["schemas", name, "description"],
                schema["description"].as_str().unwrap_or_default().into(),
            );
        }
    }
    if !removed.is_null() {
        output.add(removed_beside(&pinned), format!("{removed:#}\n"));
    }
    output.add(pinned, text);
    Ok(())
}
