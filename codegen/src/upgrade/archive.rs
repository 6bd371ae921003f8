//! Keeps the definitions of a release that is older than the pinned one.

use std::path::Path;

use keelson_model::kubernetes::minor;
use serde_json::{Map, Value as Json, json};

use super::document::Document;
use super::swagger::KIND;
use crate::json::{entries, read};
use crate::project::OLDER_SPECS;
use crate::{Error, Output};

const SERVED: &str = "x-keelson-served";

/// Adds the release's file. `pinned` is `None` for the release that was pinned until now.
pub fn archive(
    root: &Path,
    release: &str,
    mut definitions: Map<String, Json>,
    pinned: Option<&Document>,
    output: &mut Output,
) -> Result<(), Error> {
    let path = Path::new(OLDER_SPECS).join(format!("v1.{}.json", minor(release).unwrap_or_default()));
    let existing = if root.join(&path).exists() { read(&root.join(&path))?.1 } else { Json::Null };
    // A server shows only the versions that are switched on, so none is forgotten for being missing from one.
    for (name, definition) in entries(&existing["definitions"]) {
        definitions.entry(name).or_insert_with(|| definition.clone());
    }

    // Configurations may have any field of a release that was pinned. Of another, the pinned types need only dates.
    let unserved = pinned.filter(|_| existing[SERVED] != true);
    let line = |(name, definition): (&String, &Json)| {
        let is_outline = unserved.is_some_and(|pinned| pinned.schemas.contains_key(name));
        let text = if is_outline { outline(definition).to_string() } else { definition.to_string() };
        format!("{}: {text}", json!(name))
    };
    let lines: Vec<_> = definitions.iter().map(line).collect();
    let head = format!("\"info\": {}, \"{SERVED}\": {}", json!({ "version": release }), unserved.is_none());
    output.add(path, format!("{{{head}, \"definitions\": {{\n{}\n}}}}\n", lines.join(",\n")));
    Ok(())
}

/// A type with only the names of its properties.
fn outline(definition: &Json) -> Json {
    let names: Map<_, _> = entries(&definition["properties"]).map(|(name, _)| (name.clone(), json!({}))).collect();
    match definition.get(KIND) {
        Some(kinds) => json!({ "properties": names, KIND: kinds }),
        None => json!({ "properties": names }),
    }
}
