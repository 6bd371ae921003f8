use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use askama::Template;
use clap::{Parser, Subcommand, ValueEnum};
use codegen::diff::ChangeReport;
use codegen::{Error, Project};

/// Generates Keelson's resources, reports and reference docs. With no command, regenerates everything.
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
    /// Fail on stale output, on unmapped or untested fields, and on needless exemptions.
    Check,
    /// Print the fields that no fixture sets.
    MissingTests {
        /// Only this resource type.
        resource: Option<String>,
    },
    /// Compare the schema with an earlier commit's, and fail on a breaking change.
    Diff {
        /// The earlier commit.
        #[arg(long, value_name = "REV")]
        base: String,
        #[arg(long, value_enum, default_value_t = Format::Markdown)]
        format: Format,
    },
    /// Replace the pinned Kubernetes specs with those of a running API server.
    Refresh {
        /// A kubeconfig whose current context is that server.
        #[arg(long, value_name = "FILE")]
        kubeconfig: PathBuf,
        /// Add the server's types to those of the older releases instead.
        #[arg(long)]
        older: bool,
    },
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Markdown,
    Json,
}

fn main() -> miette::Result<ExitCode> {
    // A wrapped `file:line` cannot be clicked or searched for.
    miette::set_hook(Box::new(|_| Box::new(miette::MietteHandlerOpts::new().wrap_lines(false).build())))?;
    let arguments = Arguments::parse();
    let (text, passed) = run(arguments.command, arguments.root.unwrap_or_else(Project::own_root))?;
    // A reader such as `head` may have left.
    let _ = writeln!(std::io::stdout(), "{}", text.trim_end());
    Ok(if passed { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// What to print, and whether all is well.
fn run(command: Option<Command>, root: PathBuf) -> Result<(String, bool), Error> {
    let project = || Project::load(root.clone());
    let written = |output: codegen::Output| Ok((format!("Files changed: {}", output.write(&root)?.len()), true));
    match command {
        None => written(project()?.generate()?),
        Some(Command::Refresh { kubeconfig, older: false }) => written(codegen::refresh(&kubeconfig)?),
        Some(Command::Refresh { kubeconfig, older: true }) => written(codegen::refresh_older(&kubeconfig)?),
        Some(Command::MissingTests { resource }) => Ok((project()?.missing_tests(resource.as_deref())?, true)),
        Some(Command::Check) => {
            let project = project()?;
            let findings: Vec<_> = project.check()?.iter().map(ToString::to_string).collect();
            if !findings.is_empty() {
                return Ok((findings.join("\n"), false));
            }
            let tally = |report: codegen::coverage::Report| {
                let total = report.total;
                format!(
                    "Of {} settable fields, {} are covered and {} exempt.",
                    total.settable, total.covered, total.exempt
                )
            };
            let google: String = project
                .google
                .iter()
                .map(|product| format!("\n{}: {}", product.name, tally(product.report())))
                .collect();
            Ok((format!("Generated files are current. {}{google}", tally(project.report())), true))
        }
        Some(Command::Diff { base, format }) => {
            let report = ChangeReport::new(&project()?, &base)?;
            let text = match format {
                Format::Markdown => report.render()?,
                Format::Json => serde_json::to_string_pretty(&report)?,
            };
            Ok((text, report.schema.breaking.is_empty()))
        }
    }
}
