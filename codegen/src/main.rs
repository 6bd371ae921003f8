use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use codegen::{Output, Project};

/// Generates Keelson's resources from the specs and overrides. With no command, regenerates everything.
#[derive(Parser)]
struct Arguments {
    /// Work on another checkout.
    #[arg(long, global = true, value_name = "DIR")]
    root: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Fail if generated files are stale or orphaned.
    Check,
    /// Replace the pinned Kubernetes specs with those of a running API server.
    Refresh {
        /// A kubeconfig whose current context is that server.
        #[arg(long, value_name = "FILE")]
        kubeconfig: PathBuf,
    },
}

fn main() -> miette::Result<ExitCode> {
    // A wrapped `file:line` cannot be clicked or searched for.
    miette::set_hook(Box::new(|_| Box::new(miette::MietteHandlerOpts::new().wrap_lines(false).build())))?;
    let arguments = Arguments::parse();
    let project = arguments.root.map_or_else(Project::own, |root| Project { root });
    match arguments.command {
        None => write(&project, &project.generate()?),
        Some(Command::Refresh { kubeconfig }) => write(&project, &codegen::refresh(&kubeconfig)?),
        Some(Command::Check) => {
            let stale = project.generate()?.compare(&project.root)?;
            stale.iter().for_each(|staleness| println!("{staleness}: run `cargo run -p codegen`"));
            Ok(if stale.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
        }
    }
}

fn write(project: &Project, output: &Output) -> miette::Result<ExitCode> {
    println!("{} files changed", output.write(&project.root)?.len());
    Ok(ExitCode::SUCCESS)
}
