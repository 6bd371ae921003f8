//! What can stop the generator.

use std::path::{Path, PathBuf};

#[derive(Debug, thiserror::Error, miette::Diagnostic)]
pub enum Error {
    #[error(transparent)]
    #[diagnostic(transparent)]
    Model(#[from] keelson_model::Error),

    #[error("cannot {action} {path}")]
    File { action: &'static str, path: PathBuf, source: std::io::Error },

    #[error("the generator emitted code that does not parse")]
    Syntax(#[from] syn::Error),

    #[error("cannot fetch {what}")]
    #[diagnostic(help("check that the kubeconfig's current context reaches an API server that serves /openapi/v3"))]
    Fetch { what: String, source: Box<dyn std::error::Error + Send + Sync> },
}

impl Error {
    pub(crate) fn file(action: &'static str, path: &Path) -> impl FnOnce(std::io::Error) -> Error {
        let path = path.to_owned();
        move |source| Error::File { action, path, source }
    }
}
