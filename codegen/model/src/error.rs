//! What can be wrong with specs and overrides.

use std::path::{Path, PathBuf};

use miette::{Diagnostic, NamedSource, SourceSpan};

#[derive(Debug, thiserror::Error, Diagnostic)]
pub enum Error {
    #[error("cannot read {path}")]
    Read { path: PathBuf, source: std::io::Error },

    #[error("{path}: {problem}")]
    #[diagnostic(help("fetch the specs again with `cargo run -p codegen -- refresh`"))]
    Spec { path: PathBuf, problem: String },

    #[error("{api_type}.{property}: {problem}")]
    #[diagnostic(help("give it a `name`, or `exclude` it, in an override of {api_type}"))]
    Name { api_type: String, property: String, problem: String },

    #[error("{newest} has no place for what {older} holds at {pointers}")]
    #[diagnostic(help(
        "under `conversions` in an override, give {older} `moves` for these, or list them as `dropped`"
    ))]
    Unconverted { older: String, newest: String, pointers: String },

    #[error("{place}: {problem}")]
    Definition { place: String, problem: String },

    #[error("{resource}: nothing says what a change takes for {fields}")]
    #[diagnostic(help(
        "route each under `updates`, or give it `change: replace` or `change: refuse`. If in doubt, refuse"
    ))]
    Unrouted { resource: String, fields: String },

    #[error("{request}: no route sends {fields}")]
    #[diagnostic(help("route a field to each under `updates`, or say why not under `unused`"))]
    Unsent { request: String, fields: String },

    #[error("the overrides have mistakes")]
    Overrides(#[related] Vec<Mistake>),
}

impl Error {
    pub(crate) fn reading(path: &Path) -> impl FnOnce(std::io::Error) -> Error {
        let path = path.to_owned();
        |source| Error::Read { path, source }
    }
}

/// One mistake in an override file.
#[derive(Debug, thiserror::Error, Diagnostic)]
#[error("{}:{line}: {problem}", file.name())]
pub struct Mistake {
    pub problem: String,
    pub line: u64,
    #[source_code]
    pub file: NamedSource<String>,
    #[label]
    pub span: SourceSpan,
    #[help]
    pub help: Option<String>,
}

/// The candidate that `name` is most likely a misspelling of.
pub fn nearest<'a>(name: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let name = name.to_lowercase();
    let distance = |candidate: &str| strsim::damerau_levenshtein(&name, &candidate.to_lowercase());
    // A type is often written without its group and version.
    candidates
        .into_iter()
        .min_by_key(|candidate| distance(candidate).min(distance(candidate.rsplit('.').next().unwrap_or(candidate))))
}
