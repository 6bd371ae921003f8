//! `crds pull` and `crds docs`.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Subcommand;
use provider::kubernetes::crds::{self, FOLDER, Source};
use provider::machine::{home, path_variable};

use super::{Failure, complain, print};

/// With any of these, the provider's own variables say which cluster is meant.
const PROVIDER_VARIABLES: [&str; 3] = ["KUBE_CONFIG_PATH", "KUBE_CONFIG_PATHS", "KUBE_HOST"];

#[derive(Subcommand)]
pub enum Command {
    /// Copy CRDs from the cluster into keelson-crds/, so that each becomes a resource type of this module.
    Pull {
        /// Such as certificates.cert-manager.io [default: all].
        names: Vec<String>,
        /// The cluster's kubeconfig [default: as the provider's KUBE_* variables say, or else kubectl's].
        #[arg(long, value_name = "FILE")]
        kubeconfig: Option<PathBuf>,
        /// The kubeconfig's context [default: its current one].
        #[arg(long)]
        context: Option<String>,
    },
    /// Write a reference page for each typed custom resource of this module.
    Docs {
        /// Where the pages go [default: keelson-crds/docs].
        #[arg(long)]
        dir: Option<PathBuf>,
    },
}

/// Runs a subcommand. A pull fails if it had to skip a CRD that was asked for by name.
pub fn run(command: Command) -> Result<ExitCode, Failure> {
    let (files, code) = match command {
        Command::Pull { names, kubeconfig, context } => {
            let source = Source { kubeconfigs: kubeconfig.map_or_else(kubectls_files, |file| vec![file]), context };
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
            let pulled = runtime.block_on(crds::pull(&source, &names)).map_err(|error| error.to_string())?;
            for (name, reason) in &pulled.skipped {
                complain(format_args!("Skipped {name}: {reason}\n"));
            }
            let is_complete = names.is_empty() || pulled.skipped.is_empty();
            (pulled.files, if is_complete { ExitCode::SUCCESS } else { ExitCode::FAILURE })
        }
        Command::Docs { dir } => {
            let directory = dir.unwrap_or_else(|| Path::new(FOLDER).join("docs"));
            (crds::write_pages(&directory).map_err(|error| error.to_string())?, ExitCode::SUCCESS)
        }
    };

    if files.is_empty() {
        complain("Nothing was written.\n");
    }
    for file in files {
        print(format_args!("Wrote {}\n", file.display()))?;
    }
    Ok(code)
}

/// Lists the kubeconfigs that kubectl would read. None if the provider's variables name a cluster.
fn kubectls_files() -> Vec<PathBuf> {
    if PROVIDER_VARIABLES.into_iter().any(|name| path_variable(name).is_some()) {
        return Vec::new();
    }

    let all: Vec<_> = match path_variable("KUBECONFIG") {
        Some(listed) => std::env::split_paths(&listed).collect(),
        None => home().map(|home| home.join(".kube").join("config")).into_iter().collect(),
    };
    all.into_iter().filter(|file| file.exists()).collect()
}
