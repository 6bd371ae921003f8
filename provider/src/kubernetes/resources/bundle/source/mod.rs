//! Reads a bundle's source: its `paths`, then its `content`.

mod document;
mod files;
mod folders;
mod globs;
mod kustomize;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

use keelson_schema::{Diagnostic, Path, Value};
use keelson_yaml::read_text;

pub use self::document::Document;
#[cfg(test)]
pub use self::document::parse;
use self::files::{Input, InputKind, PathError};
use super::arguments::Arguments;

/// The inventory of this many, with names of usual length, fits a ConfigMap.
const MOST_OBJECTS: usize = 10_000;
const LARGEST_FILE_MIB: u64 = 256;

/// What a configuration asks for.
#[derive(Debug)]
pub struct Source {
    pub documents: Vec<Document>,
    /// The empty files and folders that a folder or a glob has beside others, such as a submodule that is not checked out.
    pub empty_paths: Vec<String>,
}

/// Why a source gives no objects.
#[derive(Debug)]
pub enum SourceError {
    /// A path is not there, or there is nothing in any. That must not keep a bundle from being destroyed.
    Missing(Diagnostic),
    Invalid(Vec<Diagnostic>),
}

impl SourceError {
    pub fn into_errors(self) -> Vec<Diagnostic> {
        match self {
            SourceError::Missing(error) => vec![error],
            SourceError::Invalid(errors) => errors,
        }
    }
}

pub async fn read(config: &Value) -> Result<Source, SourceError> {
    let mut found = Vec::new();
    for input in inputs(config)? {
        let (source, text) = match input.kind {
            InputKind::File => (input.path.display().to_string(), text_of(&input.path)),
            InputKind::Kustomization => {
                (format!("what {} builds", input.path.display()), kustomize::build(&input.path).await)
            }
        };
        let parsed = match text {
            Ok(text) => document::parse(&text, &source, false),
            Err(cause) => vec![Err(Diagnostic::error(format!("Cannot read {source}"), format!("{cause}.")))],
        };
        found.extend(parsed.into_iter().map(|each| each.map_err(|error| error.at(Path::root("paths")))));
    }
    if let Some(content) = config.get("content").as_str() {
        found.extend(document::parse(content, "content", !Arguments::of(config).reveals_content));
    }

    let errors: Vec<_> = found.iter().filter_map(|each| each.as_ref().err().cloned()).collect();
    if !errors.is_empty() {
        return Err(SourceError::Invalid(errors));
    }
    match found.len() {
        0 => {
            let detail = "Applying it would prune everything. To remove the objects, destroy the bundle.";
            Err(SourceError::Missing(Diagnostic::error("The bundle's source has no objects", detail)))
        }
        count if count > MOST_OBJECTS => {
            let detail = format!("It has {count}, and a bundle takes {MOST_OBJECTS}. Split it.");
            Err(SourceError::Invalid(vec![Diagnostic::error("The bundle's source has too many objects", detail)]))
        }
        _ => Ok(Source { documents: found.into_iter().flatten().collect(), empty_paths: Vec::new() }),
    }
}

fn inputs(config: &Value) -> Result<Vec<Input>, SourceError> {
    let mut inputs = Vec::new();
    let mut seen = BTreeSet::new();
    for (position, path) in config.get("paths").as_list().iter().enumerate() {
        let path = path.as_str().unwrap_or_default();
        let error = |detail: &str| {
            Diagnostic::error(format!("Cannot read {path}"), detail).at(Path::root("paths").index(position))
        };
        let reached = files::find(path).map_err(|problem| match problem {
            PathError::Absent => SourceError::Missing(error(
                "No file or folder has this path or matches it. A path starts at the folder that Terraform runs in, so \
                 begin it with ${path.module}. Pass text that the apply itself makes as content.",
            )),
            PathError::Unreadable(cause) => SourceError::Invalid(vec![error(&format!("{cause}."))]),
        })?;
        inputs.extend(reached.inputs.into_iter().filter(|input| seen.insert(input.canonical.clone())));
    }
    Ok(inputs)
}

fn text_of(file: &std::path::Path) -> Result<String, String> {
    let metadata = file.metadata().map_err(|error| error.to_string())?;
    if !metadata.is_file() || metadata.len() > LARGEST_FILE_MIB << 20 {
        return Err(format!("It has to be a regular file of up to {LARGEST_FILE_MIB} MiB"));
    }
    read_text(file).map_err(|error| error.to_string())
}
