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

    #[error("cannot render a template")]
    Template(#[from] askama::Error),

    #[error("cannot write HCL")]
    Hcl(#[from] hcl::Error),

    #[error("the test control plane did not start: {problem}")]
    #[diagnostic(help("`cargo run --bin control-plane` shows why. Or pass --kubeconfig"))]
    ControlPlane { problem: String },

    #[error("cannot write JSON")]
    Json(#[from] serde_json::Error),

    #[error("{path}:{line}: {problem}")]
    #[diagnostic(help("a fixture must be valid HCL"))]
    Fixture { path: PathBuf, line: usize, problem: String },

    #[error("{path} would never be run")]
    #[diagnostic(help("a fixture is a directory directly under tests/fixtures/ that holds create.tf and update.tf"))]
    StrayFixture { path: PathBuf },

    #[error("{path} would never be read")]
    #[diagnostic(help("an override is a .yaml file below specs/overrides/kubernetes or specs/overrides/google"))]
    StrayOverride { path: PathBuf },

    #[error("{path}: {problem}")]
    Input { path: PathBuf, problem: String },

    #[error("the documents do not say which release of Kubernetes they are from")]
    #[diagnostic(help("pass it, as in --release v1.36.0"))]
    NoRelease,

    #[error("the project does not load with the new specs, so nothing was written")]
    NotUpgraded(#[related] Vec<Error>),

    #[error("there is no resource {name}")]
    UnknownResource {
        name: String,
        #[help]
        advice: Option<String>,
    },

    #[error("`git {command}` failed: {problem}")]
    #[diagnostic(help("--base must name a commit of this repository that has generated/reports/schema.json"))]
    Git { command: String, problem: String },

    #[error("{name} cannot be probed")]
    #[diagnostic(help("probe takes the resources that stand for a kind which the test server of Kubernetes stores"))]
    NotProbed { name: String },

    #[error("cannot catch an interrupt")]
    Signal(#[source] std::io::Error),

    #[error("the probe was interrupted, and has removed its objects")]
    Interrupted,

    #[error("cannot remove {path}: {problem}")]
    #[diagnostic(help("delete it with kubectl"))]
    LeftBehind { path: String, problem: String },

    #[error("cannot fetch {what}")]
    #[diagnostic(help("check that the kubeconfig's current context reaches an API server"))]
    Fetch { what: String, source: Box<dyn std::error::Error + Send + Sync> },
}

impl Error {
    pub(crate) fn file(action: &'static str, path: &Path) -> impl FnOnce(std::io::Error) -> Error {
        let path = path.to_owned();
        move |source| Error::File { action, path, source }
    }
}
