use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use askama::Template;
use clap::{Parser, Subcommand, ValueEnum};
use codegen::diff::{Base, ChangeReport};
use codegen::upgrade::{Sources, new_specs};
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
    /// Fail on stale output, on whatever is undecided or untested, and on needless exemptions.
    Check,
    /// Print the fields that no fixture proves.
    MissingTests {
        /// Only this resource type.
        resource: Option<String>,
    },
    /// Report every change of behaviour, and fail on one that is neither known to be safe nor waived.
    Diff {
        /// The commit to compare with [default: the last release].
        #[arg(long, value_name = "REV")]
        base: Option<String>,
        #[arg(long, value_enum, default_value_t = Format::Markdown)]
        format: Format,
    },
    /// Record a commit as the last release.
    Release {
        #[arg(value_name = "REV")]
        commit: String,
    },
    /// Take new specs, regenerate, and print the changes and all that is left to decide.
    Upgrade(Sources),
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
        Some(Command::Release { commit }) => written(Base::commit(&root, &commit)?.into_release()),
        Some(Command::Upgrade(sources)) => {
            let base = Base::generated(&root)?;
            new_specs(&root, &sources)?.write(&root)?;
            let project = project()?;
            project.generate()?.write(&root)?;
            let mut report = ChangeReport::new(&project, &base)?;
            let findings = project.open_decisions();
            // The findings have these.
            report.missing_tests.clear();
            let open: String = findings.iter().map(|finding| format!("\n{finding}")).collect();
            let open = if open.is_empty() { "\nNone." } else { &open };
            Ok((format!("{}\n\n## Open decisions\n{open}", report.render()?), report.passes() && findings.is_empty()))
        }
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
            let base = base.map_or_else(|| Base::release(&root), |revision| Base::commit(&root, &revision))?;
            let report = ChangeReport::new(&project()?, &base)?;
            let text = match format {
                Format::Markdown => report.render()?,
                Format::Json => serde_json::to_string_pretty(&report)?,
            };
            Ok((text, report.passes()))
        }
    }
}
