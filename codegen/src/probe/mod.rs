//! Asks an API server what the fields without a test take, and writes their fixtures and overrides.
//!
//! | Modules | Do |
//! | --- | --- |
//! | `layout`, `draft`, `values`, `words`, `naming`, `object` | Make configurations of a resource, and their objects |
//! | `target`, `trial`, `questioner`, `objection` | Ask the server |
//! | `mend`, `remedies`, `survey`, `update` | Search for objects and updates of one resource that it takes |
//! | `mutability`, `verdict` | Find out what a change takes |
//! | `inquiry` | Chooses the places at which to ask about a field |
//! | `lessons` | Turns the replies into overrides |
//! | `samples`, `fixture` | Turn them into fixtures |

mod draft;
mod fixture;
mod inquiry;
mod layout;
mod lessons;
mod mend;
mod mutability;
mod naming;
mod object;
mod objection;
mod questioner;
mod remedies;
mod samples;
mod survey;
mod target;
mod trial;
mod update;
mod values;
mod verdict;
mod words;

use std::collections::BTreeSet;
use std::{fmt, fs};

use keelson_model::Choice;

use self::inquiry::{Inquiry, Place};
use self::layout::Layout;
use self::lessons::{Lessons, open_questions, overruled};
use self::samples::Samples;
pub use self::target::{Owner, Target};
use crate::coverage::Unit;
use crate::output::files_below;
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

/// Probes the fields of these resources that no fixture covers, or that have an open question. With no resource, those of all.
pub fn run(mut project: Project, target: &Target, resources: &[String]) -> Result<Outcome, Error> {
    let chosen = blocks_of(&project, resources)?;
    let mut outcome = Outcome::default();
    let mut wanted = BTreeSet::new();
    // An answer changes what is to be asked: a default proves nothing, and a field in a fixed block has other places.
    loop {
        let missing = project.report().missing;
        let mut inquiry = Inquiry::new(&project.model, target, chosen.clone());
        let is_open = |place: &&Place| place.field.untestable.is_some() || open_questions(place).next().is_some();
        wanted.extend(missing.iter().cloned());
        wanted.extend(inquiry.places.iter().filter(is_open).map(Place::unit));
        let lessons = Lessons::of(&mut inquiry, |place| wanted.contains(&place.unit()))?;

        let mut unsettled = BTreeSet::from_iter(lessons.contradictions.into_iter().chain(lessons.untold));
        let earlier = read_overrides(&project)?;
        let known = outcome.answers.len();
        for answer in lessons.answers {
            match append_answer(&project.root.join(OVERRIDES), &answer) {
                Ok(()) => outcome.answers.insert(answer),
                // The entry has that key already.
                Err(Error::Model(_)) => unsettled.insert(overruled(&answer)),
                Err(error) => return Err(error),
            };
        }
        if outcome.answers.len() == known {
            return write_fixtures(&project, &mut inquiry, &missing, Outcome { unsettled, ..outcome });
        }
        project = match Project::load(project.root.clone()) {
            Ok(project) => project,
            Err(mistake) => return earlier.write(&project.root).and(Err(mistake)),
        };
    }
}

/// Gives the override files as they are, so that answers with which the project does not load can be taken back.
fn read_overrides(project: &Project) -> Result<Output, Error> {
    let mut files = Output::owning(&[OVERRIDES]);
    for path in files_below(&project.root, OVERRIDES.as_ref())? {
        // A hidden file need not be text.
        let text = fs::read(project.root.join(&path)).map_err(Error::file("read", &path))?;
        files.add(path, String::from_utf8_lossy(&text).into_owned());
    }
    Ok(files)
}

/// Writes the fixtures, regenerates, and adds to `outcome` what is left.
fn write_fixtures(
    project: &Project,
    inquiry: &mut Inquiry,
    missing: &BTreeSet<Unit>,
    mut outcome: Outcome,
) -> Result<Outcome, Error> {
    let samples = Samples::of(inquiry, missing)?;
    let mut output = Output::owning(&[]);
    for (resource, survey) in &inquiry.surveys {
        if let Some(objects) = samples.objects.get(resource) {
            fixture::add(project, &survey.questioner, objects, &mut output)?;
        }
    }
    output.write(&project.root)?;

    let probed = Project::load(project.root.clone())?;
    probed.generate()?.write(&project.root)?;
    let left = probed.report().missing;
    outcome.covered = missing.difference(&left).count();

    let in_objects: BTreeSet<_> = inquiry.places.iter().map(Place::unit).collect();
    let chosen = probed.model.resources.iter().filter(|resource| inquiry.is_chosen(&resource.block));
    let blocks: BTreeSet<_> = chosen.flat_map(|resource| probed.model.reachable(&resource.block)).collect();
    for block in blocks {
        let units = probed.model.block(block).fields.iter().map(|field| Unit::new(&probed.model, block, &field.name));
        for unit in units.filter(|unit| left.contains(unit)) {
            let why = match samples.unproven.get(&unit) {
                Some(why) => why,
                None if in_objects.contains(&unit) => "its fixture does not prove it",
                None => "no stored object has it",
            };
            outcome.unsettled.insert(format!("{unit}: {why}"));
        }
    }
    let questions = inquiry.grouped(|place| open_questions(place).next());
    outcome
        .unsettled
        .extend(questions.keys().map(|question| format!("{} is undecided: {}", question.subject, question.evidence)));
    Ok(outcome)
}

/// What a check has found.
pub struct Checked {
    pub findings: Vec<String>,
    /// The resources that got only dry runs, which cannot show what a change takes.
    pub without_updates: Vec<String>,
}

/// Probes every field of these resources, writes nothing, and gives where the overrides and the server disagree.
pub fn check(project: &Project, target: &Target, resources: &[String]) -> Result<Checked, Error> {
    let mut inquiry = Inquiry::new(&project.model, target, blocks_of(project, resources)?);
    let Lessons { answers, contradictions, .. } = Lessons::of(&mut inquiry, |_| true)?;
    let mut findings = Vec::from_iter(contradictions);
    findings.extend(answers.iter().map(|answer| format!("The overrides lack {answer}")));
    let mut without_updates = Vec::new();
    for (resource, survey) in &mut inquiry.surveys {
        findings.extend(survey.draft_with("")?.err().map(|why| format!("{resource} was not checked: {why}")));
        if !survey.questioner.may_store() {
            without_updates.push((*resource).to_owned());
        }
    }
    Ok(Checked { findings, without_updates })
}

fn blocks_of(project: &Project, resources: &[String]) -> Result<BTreeSet<String>, Error> {
    let mut blocks = BTreeSet::new();
    for name in resources {
        match project.model.resource(name) {
            Some(resource) if Layout::of(&project.model, resource).is_some() => blocks.insert(resource.block.clone()),
            None if project.parts().all(|part| part.model.resource(name).is_none()) => {
                return Err(project.unknown_resource(name));
            }
            _ => return Err(Error::NotProbed { name: name.clone() }),
        };
    }
    Ok(blocks)
}

impl fmt::Display for Checked {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.findings.is_empty() {
            writeln!(out, "The overrides agree with all that the server has shown.")?;
        }
        for finding in &self.findings {
            writeln!(out, "{finding}")?;
        }
        if !self.without_updates.is_empty() {
            writeln!(
                out,
                "No `change` was checked of {}. That takes a run without --kubeconfig.",
                self.without_updates.join(", ")
            )?;
        }
        Ok(())
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "The fixtures cover {} more fields.", self.covered)?;
        for answer in &self.answers {
            writeln!(out, "Written: {answer}")?;
        }
        for line in &self.unsettled {
            writeln!(out, "Unsettled: {line}")?;
        }
        Ok(())
    }
}
