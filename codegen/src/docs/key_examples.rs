//! An example for each key that the override files use, taken from the files themselves so that none is outdated.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use keelson_yaml::read_text;
use serde_json::Value as Json;

use crate::Error;
use crate::json::{entries, items};
use crate::output::{files_below, is_hidden};

/// The name of the schema's root, which is no definition.
pub const ROOT: &str = "File";
/// In characters. Of a longer value, only the first member is shown.
const LONGEST_WHOLE: usize = 70;

/// One use of a key.
pub struct KeyExample {
    /// The value, as one line of YAML.
    pub value: String,
    pub file: PathBuf,
}

/// The shortest use of each key, by the name of its definition and its own.
#[derive(Default)]
pub struct KeyExamples(BTreeMap<(String, String), KeyExample>);

/// The walk of one file beside the schema.
struct Search<'a> {
    schema: &'a Json,
    file: &'a Path,
    found: &'a mut KeyExamples,
}

impl KeyExamples {
    /// Reads the overrides of the checkout at `root`, which have been loaded without a mistake.
    pub fn find(root: &Path, schema: &Json) -> Result<KeyExamples, Error> {
        let mut found = KeyExamples::default();
        for file in &files_below(root, "specs/overrides".as_ref())? {
            if is_hidden(file) {
                continue;
            }
            let text = read_text(&root.join(file)).map_err(Error::file("read", file))?;
            let documents = serde_saphyr::from_multiple::<Json>(&text)
                .map_err(|error| Error::Input { path: file.clone(), problem: error.to_string() })?;
            for document in documents {
                Search { schema, file, found: &mut found }.visit(ROOT, schema, &document);
            }
        }
        Ok(found)
    }

    pub fn of(&self, definition: &str, key: &str) -> Option<&KeyExample> {
        self.0.get(&(definition.to_owned(), key.to_owned()))
    }
}

impl Search<'_> {
    /// `part` is the schema of `value`, and a part of the definition with this name.
    fn visit(&mut self, definition: &str, part: &Json, value: &Json) {
        if let Some(name) = part["$ref"].as_str().and_then(|path| path.rsplit('/').next()) {
            return self.visit(name, &self.schema["definitions"][name], value);
        }
        for alternative in ["allOf", "anyOf", "oneOf"].iter().flat_map(|keyword| items(&part[keyword])) {
            self.visit(definition, alternative, value);
        }
        for item in items(value) {
            self.visit(definition, &part["items"], item);
        }
        for (key, inner) in entries(value) {
            match part["properties"].get(key) {
                Some(property) => {
                    self.note(definition, key, inner);
                    self.visit(definition, property, inner);
                }
                None => self.visit(definition, &part["additionalProperties"], inner),
            }
        }
    }

    fn note(&mut self, definition: &str, key: &str, value: &Json) {
        let example = KeyExample { value: abridged(value), file: self.file.to_owned() };
        let place = (definition.to_owned(), key.to_owned());
        if self.found.0.get(&place).is_none_or(|other| example.rank() < other.rank()) {
            self.found.0.insert(place, example);
        }
    }
}

impl KeyExample {
    /// The lowest is best: not empty, whole, and short.
    fn rank(&self) -> (bool, bool, usize) {
        let is_empty = self.value.contains("[]") || self.value.contains("{}");
        (is_empty, self.value.contains('…'), self.value.len())
    }
}

/// Writes a value in YAML's flow style. If that is long, `…` stands for all members but the first.
pub fn abridged(value: &Json) -> String {
    let whole = in_full(value);
    if whole.len() <= LONGEST_WHOLE { whole } else { in_flow_style(value, &abridged, 1) }
}

fn in_full(value: &Json) -> String {
    in_flow_style(value, &in_full, usize::MAX)
}

/// Writes at most `most` of a value's members, each with `write`.
fn in_flow_style(value: &Json, write: &dyn Fn(&Json) -> String, most: usize) -> String {
    let joined = |members: Vec<String>, count: usize| members.join(", ") + if count > most { ", …" } else { "" };
    match value {
        Json::Array(all) => format!("[{}]", joined(all.iter().take(most).map(write).collect(), all.len())),
        Json::Object(map) => {
            let members = map.iter().take(most).map(|(key, inner)| format!("{}: {}", scalar(key), write(inner)));
            format!("{{{}}}", joined(members.collect(), map.len()))
        }
        Json::String(text) => scalar(text),
        other => other.to_string(),
    }
}

/// Quotes a text unless it is a name that YAML reads as itself.
fn scalar(text: &str) -> String {
    let is_name = text.chars().all(|c| c.is_ascii_alphanumeric() || "_./-".contains(c));
    let reads_as_itself = serde_saphyr::from_str::<Json>(text).is_ok_and(|read| read == text);
    if is_name && reads_as_itself { text.to_owned() } else { Json::from(text).to_string() }
}
