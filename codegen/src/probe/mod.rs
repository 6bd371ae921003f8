//! Asks an API server what the fields without a test take, and writes their fixtures and overrides.
//!
//! | Modules | Do |
//! | --- | --- |
//! | `layout`, `draft`, `values` | Make configurations of a resource, and their objects |
//! | `target`, `questioner` | Ask the server |
//! | `mend`, `finder`, `change`, `survey` | Search for objects and updates that it takes |
//! | `lessons`, `fixture` | Turn those into overrides and fixtures |

mod change;
mod draft;
mod finder;
mod fixture;
mod layout;
mod lessons;
mod mend;
mod questioner;
mod survey;
mod target;
mod values;

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use keelson_model::Choice;

use self::change::Mutability;
use self::layout::Layout;
use self::lessons::Lessons;
use self::survey::Survey;
pub use self::target::Target;
use crate::coverage::Report;
use crate::project::OVERRIDES;
use crate::upgrade::append_answer;
use crate::{Error, Output, Project};

/// What a probe has written, and what it leaves to a person.
#[derive(Default)]
pub struct Outcome {
    pub answers: BTreeSet<Choice>,
    /// How many more fields the fixtures cover.
    pub covered: usize,
    pub unsettled: BTreeSet<String>,
}

/// For the name of each resource, the paths of some of its fields.
type Paths = BTreeMap<String, Vec<String>>;

/// Probes the fields of these resources that no fixture covers. With no resource, those of all.
pub fn run(project: &Project, target: &Target, resources: &[String]) -> Result<Outcome, Error> {
    let mut outcome = Outcome::default();
    let surveys = survey(project, target, &missing(project, project.report(), resources)?)?;
    for answer in Lessons::of(&project.model, &surveys).answers {
        match append_answer(&project.root.join(OVERRIDES), &answer) {
            Ok(()) => outcome.answers.insert(answer),
            Err(Error::Model(_)) => {
                outcome.unsettled.insert(format!("An override decides otherwise than the server: {answer}"))
            }
            Err(error) => return Err(error),
        };
    }
    if outcome.answers.is_empty() {
        return write_fixtures(project, &surveys, resources, outcome);
    }

    // What a fixture may do depends on the overrides: a default proves nothing, and an immutable field must stay.
    let project = Project::load(project.root.clone())?;
    let surveys = survey(&project, target, &missing(&project, project.report(), resources)?)?;
    write_fixtures(&project, &surveys, resources, outcome)
}

/// Writes the fixtures, regenerates, and adds to `outcome` what is left.
fn write_fixtures(
    project: &Project,
    surveys: &[(Layout, Survey)],
    resources: &[String],
    mut outcome: Outcome,
) -> Result<Outcome, Error> {
    let root = &project.root;
    outcome.unsettled.extend(Lessons::of(&project.model, surveys).contradictions);
    let mut output = Output::owning(&[]);
    for (layout, survey) in surveys.iter().filter(|(_, survey)| !survey.objects.is_empty()) {
        fixture::add(project, *layout, &survey.objects, &mut output)?;
    }
    output.write(root)?;

    let probed = Project::load(root.clone())?;
    probed.generate()?.write(root)?;
    outcome.covered = probed.report().total.covered.saturating_sub(project.report().total.covered);
    for (name, paths) in missing(&probed, probed.report(), resources)? {
        let survey = surveys.iter().find(|(layout, _)| layout.resource.name == name).map(|(_, survey)| survey);
        outcome.unsettled.extend(paths.iter().map(|path| format!("{name}.{path}: {}", why_uncovered(survey, path))));
    }
    Ok(outcome)
}

/// Probes every field of these resources, writes nothing, and gives where the overrides and the server disagree.
pub fn check(project: &Project, target: &Target, resources: &[String]) -> Result<Vec<String>, Error> {
    let paths = missing(project, Report::new(&project.model, &[]), resources)?;
    let Lessons { answers, contradictions } = Lessons::of(&project.model, &survey(project, target, &paths)?);
    Ok(contradictions.into_iter().chain(answers.iter().map(|answer| format!("The overrides lack {answer}"))).collect())
}

/// Gives the fields that need a test. Without `resources`, a shared type's are at the one place that is nearest.
fn missing(project: &Project, report: Report, resources: &[String]) -> Result<Paths, Error> {
    if resources.is_empty() {
        return Ok(report.nearest_paths);
    }
    let mut paths = Paths::new();
    for name in resources {
        let block = &project.model.resource(name).ok_or_else(|| project.unknown_resource(name))?.block;
        let own = report.resources.iter().filter(|each| each.name == *block);
        paths.extend(own.map(|each| (each.name.clone(), each.missing.clone())));
    }
    Ok(paths)
}

fn survey<'a>(project: &'a Project, target: &Target, paths: &Paths) -> Result<Vec<(Layout<'a>, Survey)>, Error> {
    let mut surveys = Vec::new();
    for (position, (name, paths)) in paths.iter().enumerate().filter(|(_, (_, paths))| !paths.is_empty()) {
        let model = &project.model;
        let Some(layout) = model.resource(name).and_then(|resource| Layout::of(model, resource)) else { continue };
        eprintln!("{:>3} {name}: {} fields", position + 1, paths.len());
        surveys.push((layout, Survey::of(layout, target, paths, fixture::last_number(project, layout))?));
    }
    Ok(surveys)
}

fn why_uncovered(survey: Option<&Survey>, path: &str) -> String {
    let Some(survey) = survey else { return "the resource stands for no stored object".to_owned() };
    match (survey.refused.get(path), survey.mutability.get(path)) {
        (Some(why), _) => why.clone(),
        (None, Some(Mutability::Immutable(refusal))) => format!("no update was accepted: {refusal}"),
        (None, _) => "no second value was accepted, nor its removal".to_owned(),
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "The fixtures cover {} more fields.", self.covered)?;
        for answer in &self.answers {
            writeln!(out, "Written: {answer}")?;
        }
        for line in &self.unsettled {
            // The server may add a whole diff.
            writeln!(out, "Unsettled: {}", line.lines().next().unwrap_or_default())?;
        }
        Ok(())
    }
}
