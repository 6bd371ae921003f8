//! What can be wrong with specs and overrides.

use std::path::{Path, PathBuf};

use miette::{Diagnostic, NamedSource, SourceSpan};

#[derive(Debug, thiserror::Error, Diagnostic)]
pub enum Error {
    #[error("cannot read {path}")]
    Read { path: PathBuf, source: std::io::Error },

    #[error("{path}: {problem}")]
    #[diagnostic(help("fetch the specs again with `cargo run -p codegen -- upgrade`"))]
    Spec { path: PathBuf, problem: String },

    #[error("{place}: {problem}")]
    Definition { place: String, problem: String },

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

/// What to write in the place of a name that is none of `candidates`: the one that is near, if any, and the choices.
pub fn advice<'a>(name: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<String> {
    const MOST_LISTED: usize = 60;
    let name = name.to_lowercase();
    let candidates: Vec<&str> = candidates.into_iter().collect();
    let between = |candidate: &str| strsim::damerau_levenshtein(&name, &candidate.to_lowercase());
    // A type is often written without its group and version.
    let distance = |candidate: &str| between(candidate).min(between(candidate.rsplit('.').next().unwrap_or(candidate)));

    let mut lines = Vec::new();
    if let Some(nearest) = candidates.iter().min_by_key(|candidate| distance(candidate))
        && distance(nearest) <= (name.len() / 4).max(1)
    {
        lines.push(format!("did you mean `{nearest}`?"));
    }
    if (1..=MOST_LISTED).contains(&candidates.len()) {
        lines.push(format!("the choices are: {}", candidates.join(", ")));
    }
    if lines.is_empty() { None } else { Some(lines.join("\n")) }
}
