//! The provider binary: a plugin when Terraform starts it, an installer when a person does.

mod install;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use keelson_plugin::serve;
use provider::google::Google;
use provider::kubernetes::Kubernetes;
use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

/// For the deepest values that are let in. Only what is used takes memory.
const STACK_BYTES: usize = 32 << 20;

/// Keelson is a Terraform and OpenTofu provider for Kubernetes and GKE. Terraform starts it; to let Terraform find it,
/// run `install`.
#[derive(Parser)]
#[command(name = "terraform-provider-keelson", version, arg_required_else_help = true)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Copy this binary into a filesystem mirror, and say how to use it.
    Install {
        /// The mirror's directory [default: ~/.terraform.d/plugins, where Terraform and OpenTofu look].
        #[arg(long)]
        dir: Option<PathBuf>,
    },
}

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("Error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run() -> Result<(), Box<dyn Error>> {
    if std::env::args_os().len() > 1 || !keelson_plugin::started_by_terraform() {
        let Command::Install { dir } = Arguments::parse().command;
        print!("{}", install::install(dir)?);
        return Ok(());
    }
    let program = std::env::args_os().next().unwrap_or_default();
    let name = Path::new(&program).file_name().unwrap_or_default().to_string_lossy();
    start_logging();
    let runtime = tokio::runtime::Builder::new_multi_thread()
        .worker_threads(2)
        .thread_stack_size(STACK_BYTES)
        .enable_all()
        .build()?;
    let served = match name.split("_v").next().and_then(|name| name.strip_prefix("terraform-provider-")) {
        Some("kubernetes" | "keelson") => runtime.block_on(serve(Kubernetes::default())),
        Some("google") => runtime.block_on(serve(Google::stable())),
        Some("google-beta") => runtime.block_on(serve(Google::beta())),
        _ => {
            let known = install::PROVIDERS.map(|provider| format!("terraform-provider-{provider}")).join(", ");
            return Err(format!("there is no provider for the name {name}. Install it as one of {known}").into());
        }
    };
    // A credential plugin that hangs must not keep the process alive.
    runtime.shutdown_background();
    Ok(served?)
}

fn start_logging() {
    let setting = ["TF_LOG_PROVIDER", "TF_LOG"]
        .into_iter()
        .find_map(|name| std::env::var(name).ok().filter(|level| !level.is_empty()));
    let Some(setting) = setting.filter(|level| !level.eq_ignore_ascii_case("off")) else { return };
    let level = setting.parse().unwrap_or(Level::TRACE);
    // Only our own lines: libraries log headers and bodies, which hold secrets.
    let ours = Targets::new().with_target("provider", level).with_target("keelson_plugin", level);
    tracing_subscriber::registry()
        .with(tracing_subscriber::fmt::layer().without_time().with_writer(std::io::stderr))
        .with(ours)
        .init();
}
