//! Reads the part of a bundle's source that needs no cluster: its `paths`, then its `content`.

mod definition;
mod document;
mod files;
mod folders;
mod globs;
mod hook;
mod kustomize;
mod parse;
mod paths;
pub mod program;
#[cfg(test)]
mod tests;

use keelson_schema::{Diagnostic, Value};

pub use self::definition::{DefinedKind, defined_kinds};
pub use self::document::Document;
pub use self::files::has_kustomization;
pub use self::hook::{Event, Hook, Timing};
pub use self::kustomize::find_builder;
pub use self::parse::parse;
use self::paths::Contents;
use super::arguments::Arguments;

/// The file that describes a chart.
pub const CHART_FILE: &str = "Chart.yaml";

/// What `paths` and `content` have.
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
    /// It cannot be read before a part of the apply has happened.
    Premature(Diagnostic),
    Invalid(Vec<Diagnostic>),
}

impl SourceError {
    pub fn into_errors(self) -> Vec<Diagnostic> {
        match self {
            SourceError::Missing(error) | SourceError::Premature(error) => vec![error],
            SourceError::Invalid(errors) => errors,
        }
    }
}

impl From<Diagnostic> for SourceError {
    fn from(error: Diagnostic) -> Self {
        SourceError::Invalid(vec![error])
    }
}

pub async fn read(config: &Value) -> Result<Source, SourceError> {
    let Contents { mut found, empty_paths, .. } = Contents::read(config).await?;
    if let Some(content) = config.get("content").as_str() {
        found.extend(parse(content, "content", !Arguments::of(config).reveals_content));
    }
    Ok(Source { documents: all_valid(found)?, empty_paths: empty_paths.into_iter().collect() })
}

/// Gives the documents, or else every error among them.
pub fn all_valid(found: Vec<Result<Document, Diagnostic>>) -> Result<Vec<Document>, SourceError> {
    let errors: Vec<_> = found.iter().filter_map(|each| each.as_ref().err().cloned()).collect();
    if errors.is_empty() { Ok(found.into_iter().flatten().collect()) } else { Err(SourceError::Invalid(errors)) }
}
