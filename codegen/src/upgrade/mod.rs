//! Moves the pinned specs to another release, and keeps what users' configurations still need of the old one.

mod accept;
mod archive;
mod document;
mod google;
mod kubernetes;
mod swagger;

use std::fs;
use std::path::{Path, PathBuf};

pub(crate) use self::accept::append_answer;
pub use self::accept::obvious_answers;
use crate::json::{json_files, read};
use crate::output::files_below;
use crate::project::{OLDER_SPECS, SPECS};
use crate::server::Server;
use crate::{Error, Output, Project, product};

/// Where the new specs are.
#[derive(Default, clap::Args)]
pub struct Sources {
    /// Files or folders of documents in OpenAPI 3, swagger or Google's Discovery format.
    #[arg(value_name = "PATH", required_unless_present_any = ["kubeconfig", "accept"])]
    pub paths: Vec<PathBuf>,
    /// A kubeconfig whose current context is an API server to take them from.
    #[arg(long, value_name = "FILE", conflicts_with_all = ["paths", "release"])]
    pub kubeconfig: Option<PathBuf>,
    /// The release of Kubernetes, such as v1.36.0, for files that do not name theirs.
    #[arg(long, value_name = "VERSION")]
    pub release: Option<String>,
}

/// Writes the new specs, once the project has loaded with a copy of them. Gives that project.
pub fn pin(root: &Path, sources: &Sources) -> Result<Project, Error> {
    let specs = new_specs(root, sources)?;
    let trial = tempfile::tempdir().map_err(Error::file("write in", &std::env::temp_dir()))?;
    for folder in [SPECS, OLDER_SPECS, product::SPECS] {
        for path in files_below(root, folder.as_ref())? {
            let copy = trial.path().join(&path);
            let copying =
                copy.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::copy(root.join(&path), &copy));
            copying.map_err(Error::file("copy", &path))?;
        }
    }
    specs.write(trial.path())?;

    let loading = Project::load_with_specs(root.to_owned(), trial.path());
    let project = loading.map_err(|error| Error::NotUpgraded(vec![error]))?;
    specs.write(root)?;
    Ok(project)
}

/// The files to write below `specs`.
fn new_specs(root: &Path, sources: &Sources) -> Result<Output, Error> {
    let mut output = Output::owning(&[]);
    if let Some(server) = sources.kubeconfig.as_deref().map(Server::connect).transpose()? {
        let release = server.release()?;
        // An older release is wanted for its beta versions too.
        let documents =
            if kubernetes::is_older(root, &release) { vec![server.swagger()?] } else { server.documents()? };
        kubernetes::add(root, documents, Some(release), &mut output)?;
    }
    let mut documents = Vec::new();
    for path in sources.paths.iter().map(|path| json_files(path)).collect::<Result<Vec<_>, _>>()?.concat() {
        let (text, document) = read(&path)?;
        if document.get("discoveryVersion").is_some() {
            google::add(root, &path, text, &document, &mut output)?;
        } else if document.get("openapi").or(document.get("swagger")).is_some() {
            documents.push(document);
        } else {
            return Err(Error::Input { path, problem: "it is no OpenAPI, swagger or Discovery document".to_owned() });
        }
    }
    if !documents.is_empty() {
        kubernetes::add(root, documents, sources.release.clone(), &mut output)?;
    }
    Ok(output)
}
