//! The command line. Each subcommand has a module, and `terraform` reads the user's files for them.

mod crds;
mod doctor;
mod hashicorp;
mod install;
mod logging;
mod package;
mod scratch;
mod serve;
mod terraform;

use std::error::Error;
use std::ffi::OsString;
use std::fmt::Display;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use keelson_package::Kind;
use keelson_plugin::forward;
use provider::version::FULL_VERSION;

use self::serve::Mode;

pub type Failure = Box<dyn Error + Send + Sync>;

/// Keelson is a Terraform and OpenTofu provider for Kubernetes and GKE. Terraform starts it; to let Terraform find it,
/// run `install`.
#[derive(Parser)]
#[command(name = "terraform-provider-keelson", version = FULL_VERSION.as_str(), args_conflicts_with_subcommands = true)]
struct Arguments {
    /// Keep running, and print the TF_REATTACH_PROVIDERS with which Terraform uses this process. Also `-debug`
    #[arg(long, value_name = "PROVIDER")]
    debug: Option<Option<Kind>>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Copy this binary into a filesystem mirror, and say how to use it.
    Install(install::Options),
    /// Say which binary each provider of this folder's configuration is, and what keeps it from being Keelson.
    ///
    /// It changes nothing, and exits with 1 if something stands in the way.
    Doctor,
    /// Make the kinds of a cluster's CRDs typed resources of the module in this folder.
    #[command(subcommand)]
    Crds(crds::Command),
    /// Run HashiCorp's binary until standard input ends.
    #[command(name = forward::GUARD_COMMAND, hide = true)]
    Guard { program: PathBuf },
}

pub fn run() -> Result<ExitCode, Failure> {
    if std::env::args_os().len() <= 1 && keelson_plugin::started_by_terraform() {
        serve::serve(Kind::of_program()?, Mode::StartedByTerraform)?;
        return Ok(ExitCode::SUCCESS);
    }
    let Arguments { command, debug } = Arguments::parse_from(std::env::args_os().map(with_two_dashes));
    match (command, debug) {
        (Some(Command::Install(options)), _) => print(install::install(&options)?)?,
        (Some(Command::Doctor), _) => {
            let report = doctor::examine()?;
            print(&report)?;
            return Ok(if report.is_clear() { ExitCode::SUCCESS } else { ExitCode::FAILURE });
        }
        (Some(Command::Crds(command)), _) => return crds::run(command),
        (Some(Command::Guard { program }), _) => forward::guard(&program),
        (None, Some(named)) => serve::serve(named.map_or_else(Kind::of_program, Ok)?, Mode::Debug)?,
        (None, None) => {
            complain(Arguments::command().render_help());
            return Ok(ExitCode::from(2));
        }
    }
    Ok(ExitCode::SUCCESS)
}

/// Writes to standard output. A reader such as `head` may have seen enough, which is no failure.
fn print(text: impl Display) -> io::Result<()> {
    match write!(io::stdout(), "{text}") {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written,
    }
}

/// Writes to standard error. If that fails, there is nowhere to say so.
pub fn complain(text: impl Display) {
    let _ = write!(io::stderr(), "{text}");
}

/// Adds a dash to a flag that has one. Providers in Go take their flags so, as do the instructions that people follow.
fn with_two_dashes(word: OsString) -> OsString {
    match word.to_str() {
        Some("-debug" | "-debug=true") => "--debug".into(),
        Some(flag @ ("-help" | "-version")) => format!("-{flag}").into(),
        _ => word,
    }
}
