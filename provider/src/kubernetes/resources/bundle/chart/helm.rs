//! The user's own `helm`: which version it is, and how it is started.

use std::fmt;
use std::path::Path as FilePath;

use keelson_schema::{Diagnostic, Path};
use semver::Version;
use tokio::process::Command;

use crate::common::machine;
use crate::kubernetes::resources::bundle::source::program::{self, ProgramError};
use crate::kubernetes::session::Session;

/// The first version that gives `lookup` to `helm template`.
const OLDEST: Version = Version::new(3, 13, 0);
const SKIPS_SCHEMAS: Version = Version::new(3, 16, 0);
const HOW_TO_GET: &str = "Install Helm 3.13 or later, as https://helm.sh/docs/intro/install/ describes, on the machine \
                          that runs Terraform. Where that cannot be done, pass what data.helm_template renders as content.";

/// The `helm` on the `PATH`.
#[derive(Clone)]
pub struct Helm {
    version: Version,
}

impl fmt::Display for Helm {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "helm {}.{}", self.version.major, self.version.minor)
    }
}

impl Helm {
    pub async fn find(session: &Session) -> Result<Helm, Diagnostic> {
        if let Some(helm) = session.notes().by_type.get::<Helm>() {
            return Ok(helm.clone());
        }
        let helm = Helm::ask_version().await?;
        session.notes().by_type.insert(helm.clone());
        Ok(helm)
    }

    pub async fn ask_version() -> Result<Helm, Diagnostic> {
        let unusable = |problem: String| {
            Diagnostic::error(format!("The chart needs helm, which {problem}"), HOW_TO_GET).at(Path::root("chart"))
        };
        let printed = program::run(command().args(["version", "--template={{.Version}}"]), "").await;
        let printed = String::from_utf8_lossy(&printed.map_err(|error| unusable(error.to_string()))?).into_owned();

        // Some distributions leave out the patch number.
        let mut numbers = printed.trim().trim_start_matches('v').split(['.', '+', '-']).map(|part| part.parse().ok());
        let version = match (numbers.next().flatten(), numbers.next().flatten()) {
            (Some(major), Some(minor)) => Version::new(major, minor, 0),
            _ => return Err(unusable("does not say its version".to_owned())),
        };
        if version < OLDEST {
            return Err(unusable(format!("is too old: {}", printed.trim())));
        }
        Ok(Helm { version })
    }

    /// Gives `helm template` against the cluster of `kubeconfig`, with values from its standard input.
    ///
    /// It writes to `output`. If it printed the objects instead, it would first look each one up, and fail on a kind whose
    /// CRD is still to come.
    pub fn template(&self, kubeconfig: &FilePath, output: &FilePath) -> Command {
        let mut command = command();
        command.args(["template", "--dry-run=server", "--disable-openapi-validation", "--values=-"]);
        command.args(["--burst-limit=10000", "--output-dir"]).arg(output);
        // Without it, Helm 3 takes the APIs that it was built with for the cluster's.
        if self.version.major == 3 {
            command.arg("--validate");
        }
        command.env("KUBECONFIG", kubeconfig).env("KUBECACHEDIR", kubeconfig.with_file_name("cache"));
        // No release is read, and another driver would connect to its database.
        command.env("HELM_DRIVER", "secret");
        command
    }

    pub fn can_skip_schemas(&self) -> bool {
        self.version >= SKIPS_SCHEMAS
    }
}

/// Gives `helm` without the settings that would lead it to another cluster, or have it print values.
pub fn command() -> Command {
    let mut command = Command::new(machine::program("helm"));
    for (name, _) in std::env::vars_os() {
        if name.to_str().is_some_and(|name| name.starts_with("HELM_KUBE") || name == "HELM_DEBUG") {
            command.env_remove(name);
        }
    }
    command
}

/// Runs `helm` until it ends or Terraform is interrupted. The error is helm's, and may quote the input.
pub async fn run(session: &Session, command: &mut Command, input: &str) -> Result<(), String> {
    match session.stop.run_until_cancelled(program::run(command, input)).await {
        Some(Ok(_)) => Ok(()),
        Some(Err(ProgramError::Failed { said, .. })) if !said.is_empty() => {
            // Warnings come before the error, and a hint at a flag after it.
            let error = said.find("Error: ").map_or(&*said, |start| &said[start + "Error: ".len()..]);
            Err(error.split("\n\nUse --debug").next().unwrap_or(error).to_owned())
        }
        Some(Err(error)) => Err(format!("helm {error}")),
        None => Err("Terraform was interrupted".to_owned()),
    }
}
