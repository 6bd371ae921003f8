//! Runs one of the providers for Terraform.

use std::path::PathBuf;

use keelson_package::Kind;
use keelson_plugin::forward::Backing;
use keelson_plugin::{Provider, ServeError};
use provider::google::Google;
use provider::kubernetes::Kubernetes;
use provider::machine::data_directory;

use super::logging;
use super::package;

#[derive(Clone, Copy)]
pub enum Mode {
    StartedByTerraform,
    Debug,
}

pub fn serve(kind: Kind, mode: Mode) -> Result<(), ServeError> {
    logging::start(kind.name());
    // Terraform is the bottleneck, and handing each call between threads would cost more than the call.
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let outcome = match kind {
        Kind::Kubernetes => runtime.block_on(start(Kubernetes::default(), kind, mode)),
        Kind::Google => runtime.block_on(start(Google::stable(), kind, mode)),
        Kind::GoogleBeta => runtime.block_on(start(Google::beta(), kind, mode)),
    };
    // A credential plugin that hangs must not keep the process alive.
    runtime.shutdown_background();
    outcome
}

async fn start(provider: impl Provider, kind: Kind, mode: Mode) -> Result<(), ServeError> {
    match (mode, backing(kind)) {
        (Mode::StartedByTerraform, Some(backing)) => keelson_plugin::serve_in_front(provider, backing).await,
        (Mode::StartedByTerraform, None) => keelson_plugin::serve(provider).await,
        (Mode::Debug, _) => {
            let mut addresses = Vec::new();
            if !kind.forwards() {
                addresses.extend(kind.hashicorp_addresses().map(|address| address.to_string()));
            }
            addresses.push(kind.own_address().to_string());
            keelson_plugin::serve_attached(provider, &addresses).await
        }
    }
}

/// Finds HashiCorp's binary, if this one was installed in front of it.
fn backing(kind: Kind) -> Option<Backing> {
    if !kind.forwards() {
        return None;
    }

    let started_as = std::env::args_os().next().map(PathBuf::from);
    // Under `dev_overrides`, the name that Terraform knows may be a link to the installed file.
    let mut names = started_as.into_iter().chain(std::env::current_exe().and_then(std::fs::canonicalize));
    let program = names.find(|name| package::is_stand_in(name))?;
    let name = kind.name();
    let remedy = format!(
        "Run `terraform-provider-keelson install --as-hashicorp --{name} PATH` again, with HashiCorp's binary at PATH. \
         Then delete .terraform/providers, and run `init`."
    );
    let receipt = data_directory().join(format!("keelson/verified-{name}"));
    Some(Backing::new(format!("HashiCorp's {name} provider"), package::behind(&program), receipt, remedy))
}
