//! Reading and editing the documents that stay untyped: specs, snapshots and the JSON Schema.

use std::path::{Path, PathBuf};

use keelson_yaml as yaml;
use serde_json::Value as Json;

use crate::Error;
use crate::output::files_below;

/// A file's text, and its value.
pub fn read(path: &Path) -> Result<(String, Json), Error> {
    let text = yaml::read_text(path).map_err(Error::file("read", path))?;
    parse(path, &text).map(|document| (text, document))
}

pub fn parse(path: &Path, text: &str) -> Result<Json, Error> {
    serde_json::from_str(text).map_err(|error| Error::Input { path: path.to_owned(), problem: error.to_string() })
}

/// An array's items, or none for any other value.
pub fn items(list: &Json) -> &[Json] {
    list.as_array().map_or(&[], Vec::as_slice)
}

/// An object's entries, or none for any other value.
pub fn entries(object: &Json) -> impl Iterator<Item = (&String, &Json)> {
    object.as_object().into_iter().flatten()
}

/// The JSON files below `path`, or `path` itself if it is no folder.
pub fn json_files(path: &Path) -> Result<Vec<PathBuf>, Error> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let mut all = files_below(Path::new(""), path)?;
    all.retain(|file| file.extension().is_some_and(|extension| extension == "json"));
    if all.is_empty() {
        Err(Error::Input { path: path.to_owned(), problem: "it holds no .json file".to_owned() })
    } else {
        Ok(all)
    }
}

/// Sets a value inside nested objects, which it makes as needed.
pub fn put(json: &mut Json, path: &[&str], value: Json) {
    let Some((key, rest)) = path.split_first() else {
        *json = value;
        return;
    };
    if !json.is_object() {
        *json = Json::Object(serde_json::Map::new());
    }
    put(&mut json[*key], rest, value);
}
