//! Reading the documents that stay untyped: specs, snapshots and the JSON Schema.

use std::path::Path;

use keelson_model::yaml;
use serde_json::Value as Json;

use crate::Error;

/// A file's text, and its value.
pub fn read(path: &Path) -> Result<(String, Json), Error> {
    let text = yaml::read_text(path).map_err(Error::file("read", path))?;
    parse(path, &text).map(|document| (text, document))
}

pub fn parse(path: &Path, text: &str) -> Result<Json, Error> {
    serde_json::from_str(text).map_err(|error| Error::Input { path: path.to_owned(), problem: error.to_string() })
}

/// None unless it is an array.
pub fn items(list: &Json) -> &[Json] {
    list.as_array().map_or(&[], Vec::as_slice)
}

/// None unless it is an object.
pub fn entries(object: &Json) -> impl Iterator<Item = (&String, &Json)> {
    object.as_object().into_iter().flatten()
}
