use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use askama::Template;
use clap::{Parser, Subcommand, ValueEnum};
use codegen::coverage::{Report, Tally};
use codegen::diff::{Base, ChangeReport};
use codegen::probe::{self, Owner, Target};
use codegen::upgrade::{self, Sources};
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
    /// Ask an API server about the Kubernetes fields that no fixture proves, and write their fixtures and overrides.
    Probe {
        /// Only these resource types.
        resources: Vec<String>,
        /// The cluster to ask [default: start the test control plane].
        #[arg(long, value_name = "FILE")]
        kubeconfig: Option<PathBuf>,
        /// Ask about every field, write nothing, and fail where the overrides and the server disagree.
        #[arg(long)]
        check: bool,
    },
    /// Report every change of behaviour, and fail on one that is neither known to be safe nor waived.
    Diff {
        /// The commit to compare with [default: the last release].
        #[arg(long, value_name = "REV")]
        base: Option<String>,
        #[arg(long, value_enum, default_value_t = Format::Markdown)]
        format: Format,
        #[command(flatten)]
        compared: Comparison,
    },
    /// Record a commit as the last release.
    Release {
        #[arg(value_name = "REV")]
        commit: String,
    },
    /// Take new specs, regenerate, and print the changes and all that is left to decide.
    Upgrade {
        #[command(flatten)]
        sources: Sources,
        /// Write the answers that need no judgement into the overrides.
        #[arg(long)]
        accept: bool,
        #[command(flatten)]
        compared: Comparison,
    },
}

#[derive(clap::Args)]
struct Comparison {
    /// A `_meta.yaml` file of hashicorp/google. The report names those of its attributes that Keelson lacks.
    #[arg(long, value_name = "FILE")]
    hashicorp: Vec<PathBuf>,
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
        Some(Command::Upgrade { sources, accept, compared }) => run_upgrade(&root, &sources, accept, &compared),
        Some(Command::MissingTests { resource }) => Ok((project()?.missing_tests(resource.as_deref())?, true)),
        Some(Command::Probe { resources, kubeconfig, check }) => {
            run_probe(project()?, kubeconfig.as_deref(), &resources, check)
        }
        Some(Command::Check) => {
            let project = project()?;
            let findings: Vec<_> = project.check()?.iter().map(ToString::to_string).collect();
            if !findings.is_empty() {
                return Ok((findings.join("\n"), false));
            }
            let tally = |report: Report| {
                let Tally { settable, covered, exempt, too_new, .. } = report.total;
                let newer =
                    if too_new > 0 { format!(" {too_new} are newer than the test server.") } else { String::new() };
                format!("Of {settable} settable fields, {covered} are covered and {exempt} exempt.{newer}")
            };
            let google: String = project
                .google
                .iter()
                .map(|product| format!("\n{}: {}", product.name, tally(product.report())))
                .collect();
            Ok((format!("Generated files are current. {}{google}", tally(project.report())), true))
        }
        Some(Command::Diff { base, format, compared }) => {
            let base = base.map_or_else(|| Base::release(&root), |revision| Base::commit(&root, &revision))?;
            let report = ChangeReport::new(&project()?, &base, &compared.hashicorp)?;
            let text = match format {
                Format::Markdown => report.render()?,
                Format::Json => serde_json::to_string_pretty(&report)?,
            };
            Ok((text, report.passes()))
        }
    }
}

fn run_probe(
    project: Project,
    kubeconfig: Option<&Path>,
    resources: &[String],
    check: bool,
) -> Result<(String, bool), Error> {
    let target = &match kubeconfig {
        Some(kubeconfig) => Target::connect(kubeconfig, Owner::Others)?.cleaning_up_after_signals()?,
        None => Target::start()?,
    };
    if !check {
        let outcome = probe::run(project, target, resources)?;
        return Ok((outcome.to_string(), outcome.unsettled.is_empty()));
    }
    let checked = probe::check(&project, target, resources)?;
    Ok((checked.to_string(), checked.findings.is_empty()))
}

fn run_upgrade(root: &Path, sources: &Sources, accept: bool, compared: &Comparison) -> Result<(String, bool), Error> {
    let base = Base::generated(root)?;
    let project = upgrade::pin(root, sources)?;
    let (project, answers) = if accept { upgrade::obvious_answers(project)? } else { (project, Default::default()) };
    project.generate()?.write(root)?;

    let mut report = ChangeReport::new(&project, &base, &compared.hashicorp)?;
    // The findings have these.
    report.missing_tests.clear();
    let mut text = report.render()?;
    if !answers.is_empty() {
        text += "\n\n## Answers written\n";
        text.extend(answers.iter().map(|answer| format!("\n{answer}")));
    }

    let findings = project.open_decisions();
    text += "\n\n## Open decisions\n";
    text.extend(findings.iter().map(|finding| format!("\n{finding}")));
    if findings.is_empty() {
        text += "\nNone.";
    }
    Ok((text, report.passes() && findings.is_empty()))
}
