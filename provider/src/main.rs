//! The provider binary: a plugin when Terraform starts it, an installer when a person does.

mod install;
mod logging;

use std::error::Error;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand, ValueEnum};
use keelson_plugin::{Provider, ServeError};
use provider::google::Google;
use provider::kubernetes::Kubernetes;

/// For the deepest values that are let in. Only what is used takes memory.
const STACK_BYTES: usize = 32 << 20;

/// Keelson is a Terraform and OpenTofu provider for Kubernetes and GKE. Terraform starts it; to let Terraform find it,
/// run `install`.
#[derive(Parser)]
#[command(name = "terraform-provider-keelson", version, args_conflicts_with_subcommands = true)]
struct Arguments {
    /// Keep running, and print the TF_REATTACH_PROVIDERS with which Terraform uses this process. Also `-debug`
    #[arg(long, value_name = "PROVIDER")]
    debug: Option<Option<Served>>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Copy this binary into a filesystem mirror, and say how to use it.
    Install {
        /// The mirror's directory [default: ~/.terraform.d/plugins, where Terraform and OpenTofu look].
        #[arg(long)]
        dir: Option<PathBuf>,
        /// Also stand in for hashicorp/kubernetes, so that modules use Keelson unchanged. With the default directory,
        /// this holds for all your configurations.
        #[arg(long)]
        as_hashicorp: bool,
    },
}

#[derive(Clone, Copy, ValueEnum)]
enum Served {
    Kubernetes,
    Google,
    GoogleBeta,
}

#[derive(Clone, Copy)]
enum Mode {
    StartedByTerraform,
    Debug,
}

type Failure = Box<dyn Error + Send + Sync>;

impl Served {
    fn name(self) -> &'static str {
        match self {
            Served::Kubernetes => "kubernetes",
            Served::Google => "google",
            Served::GoogleBeta => "google-beta",
        }
    }

    fn of_program() -> Result<Served, Failure> {
        let program = std::env::args_os().next().unwrap_or_default();
        let file = Path::new(&program).file_name().unwrap_or_default().to_string_lossy();
        let name =
            file.split("_v").next().and_then(|name| name.strip_prefix("terraform-provider-")).unwrap_or_default();
        let found = if name == "keelson" { Ok(Served::Kubernetes) } else { Served::from_str(name, false) };
        found.map_err(|_| {
            let known: Vec<_> =
                Served::value_variants().iter().map(|each| format!("terraform-provider-{}", each.name())).collect();
            format!("there is no provider for the name {file}. Install it as one of {}", known.join(", ")).into()
        })
    }
}

fn main() -> ExitCode {
    let running = std::thread::Builder::new().stack_size(STACK_BYTES).spawn(run).map_err(Failure::from);
    match running.and_then(|thread| thread.join().unwrap_or_else(|_| Err("the provider failed unexpectedly".into()))) {
        Ok(code) => code,
        Err(error) => {
            eprintln!("Error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run() -> Result<ExitCode, Failure> {
    if std::env::args_os().len() <= 1 && keelson_plugin::started_by_terraform() {
        return serve(Served::of_program()?, Mode::StartedByTerraform);
    }
    match Arguments::parse_from(std::env::args_os().map(with_two_dashes)) {
        Arguments { command: Some(Command::Install { dir, as_hashicorp }), .. } => {
            print!("{}", install::install(dir, as_hashicorp)?);
            Ok(ExitCode::SUCCESS)
        }
        Arguments { debug: Some(named), .. } => serve(named.map_or_else(Served::of_program, Ok)?, Mode::Debug),
        Arguments { .. } => {
            eprint!("{}", Arguments::command().render_help());
            Ok(ExitCode::from(2))
        }
    }
}

/// Providers in Go take their flags with one dash, and so do the instructions that people follow.
fn with_two_dashes(word: OsString) -> OsString {
    match word.to_str() {
        Some("-debug" | "-debug=true") => "--debug".into(),
        Some(flag @ ("-help" | "-version")) => format!("-{flag}").into(),
        _ => word,
    }
}

fn serve(served: Served, mode: Mode) -> Result<ExitCode, Failure> {
    async fn start(provider: impl Provider, served: Served, mode: Mode) -> Result<(), ServeError> {
        match mode {
            Mode::StartedByTerraform => keelson_plugin::serve(provider).await,
            Mode::Debug => keelson_plugin::serve_attached(provider, &install::addresses(served)).await,
        }
    }
    logging::start(served.name());
    // Terraform is the bottleneck, and handing each call between threads would cost more than the call.
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let outcome = match served {
        Served::Kubernetes => runtime.block_on(start(Kubernetes::default(), served, mode)),
        Served::Google => runtime.block_on(start(Google::stable(), served, mode)),
        Served::GoogleBeta => runtime.block_on(start(Google::beta(), served, mode)),
    };
    // A credential plugin that hangs must not keep the process alive.
    runtime.shutdown_background();
    Ok(outcome.map(|()| ExitCode::SUCCESS)?)
}
