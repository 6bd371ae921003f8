//! Reads a bundle's source: its `paths`, then its `content`.

mod document;
mod files;
mod folders;
mod globs;
mod kustomize;
mod paths;
#[cfg(test)]
mod tests;

use keelson_schema::{Diagnostic, Value};

pub use self::document::Document;
#[cfg(test)]
pub use self::document::parse;
use self::paths::Contents;
use super::arguments::Arguments;

/// The inventory of this many, with names of usual length, fits a ConfigMap.
const MOST_OBJECTS: usize = 10_000;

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
    /// A path is not there or has no document, or the source has no object. That must not keep a bundle from being destroyed.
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
    let Contents { mut found, empty_paths, .. } = Contents::read(config.get("paths").as_list()).await?;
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
        _ => Ok(Source {
            documents: found.into_iter().flatten().collect(),
            empty_paths: empty_paths.into_iter().collect(),
        }),
    }
}
