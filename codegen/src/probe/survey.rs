//! Probes some fields of one resource, in as few objects as the server allows.

use std::collections::BTreeMap;

use keelson_schema::Value;

use super::Target;
use super::change::{Mutability, Update, is_free};
use super::draft::{Draft, NAME};
use super::finder::Finder;
use super::fixture;
use super::layout::Layout;
use super::mend::mend;
use super::questioner::{Observations, Questioner};
use crate::Error;

/// What the server has shown of a resource.
#[derive(Default)]
pub struct Survey {
    pub objects: Vec<FixtureObject>,
    pub observations: Observations,
    /// By path, as is `refused`.
    pub mutability: BTreeMap<String, Mutability>,
    /// Why no object has a field.
    pub refused: BTreeMap<String, String>,
}

pub struct FixtureObject {
    /// What its name ends in.
    pub number: usize,
    pub created: Draft,
    pub updated: Draft,
}

/// One object, and the paths that it is to prove, each with the least draft that has it.
struct Sample {
    draft: Draft,
    paths: Vec<(String, Draft)>,
}

struct Surveyor<'a> {
    questioner: Questioner<'a>,
    /// Objects may be stored.
    is_disposable: bool,
    /// That of the object which was stored last. No name is used twice, since a deletion may take a while.
    number: usize,
    survey: Survey,
}

impl Survey {
    /// The objects are numbered on from `last_number`.
    pub fn of(layout: Layout, target: &Target, paths: &[String], last_number: usize) -> Result<Survey, Error> {
        let mut surveyor = Surveyor {
            questioner: Questioner::new(layout, &target.server),
            is_disposable: target.is_disposable,
            number: last_number,
            survey: Survey::default(),
        };
        for sample in surveyor.samples(paths)? {
            surveyor.study(sample)?;
        }
        Ok(Survey { observations: surveyor.questioner.observations, ..surveyor.survey })
    }
}

impl Surveyor<'_> {
    fn samples(&mut self, paths: &[String]) -> Result<Vec<Sample>, Error> {
        let least = Draft::least(self.questioner.layout);
        let least = match mend(&mut self.questioner, least, "")? {
            Ok(least) => least,
            Err(last_word) => {
                self.refuse(paths, &format!("no object of its kind was accepted: {last_word}"));
                return Ok(Vec::new());
            }
        };
        let mut finder = Finder::new(least);
        let mut samples = Vec::new();
        for path in paths {
            match finder.draft_with(&mut self.questioner, path)? {
                Ok(draft) => add_to_samples(&mut self.questioner, &mut samples, draft, path)?,
                Err(last_word) => self.refuse([path], &last_word),
            }
        }
        Ok(samples)
    }

    /// Finds a sample's update, and adds it to the fixture.
    fn study(&mut self, sample: Sample) -> Result<(), Error> {
        let layout = self.questioner.layout;
        let mut update = match self.store(sample.draft)? {
            Ok(update) => update,
            Err(why) => {
                self.refuse(sample.paths.iter().map(|(path, _)| path), &why);
                return Ok(());
            }
        };
        let mut doubtful = Vec::new();
        for (path, least) in sample.paths {
            if layout.field(&path).is_none_or(|field| field.nested().is_some()) || layout.pointer(&path).is_none() {
                continue;
            }
            let (mutability, _) = update.mutability(&mut self.questioner, &path)?;
            update.change(&mut self.questioner, &path)?;
            let is_stuck = !update.has_changed(&path) && is_free(layout, &path);
            self.survey.mutability.insert(path.clone(), mutability.clone());
            if is_stuck || matches!(mutability, Mutability::Immutable(_)) {
                doubtful.push((path, least, is_stuck));
            }
        }
        self.keep(update)?;

        // Another field of the object may have been in the way, as a ConfigMap's `immutable` is.
        for (path, least, is_stuck) in doubtful {
            self.study_alone(&path, least, is_stuck)?;
        }
        Ok(())
    }

    fn study_alone(&mut self, path: &str, least: Draft, needs_update: bool) -> Result<(), Error> {
        self.survey.mutability.insert(path.to_owned(), Mutability::Unknown);
        let Ok(mut update) = self.store(least)? else { return Ok(()) };
        let (mut mutability, other) = update.mutability(&mut self.questioner, path)?;
        update.change(&mut self.questioner, path)?;
        if needs_update && update.has_changed(path) {
            self.keep(update)?;
        } else {
            self.delete(&update)?;
        }

        // It may take a change in the other direction.
        if let (Mutability::Immutable(_), Some(other)) = (&mutability, other) {
            let Ok(reverse) = self.store(other)? else { return Ok(()) };
            if !matches!(reverse.mutability(&mut self.questioner, path)?.0, Mutability::Immutable(_)) {
                mutability = Mutability::Unknown;
            }
            self.delete(&reverse)?;
        }
        self.survey.mutability.insert(path.to_owned(), mutability);
        Ok(())
    }

    /// Gives a draft a name of its own, and stores its object if the cluster allows that.
    fn store(&mut self, mut draft: Draft) -> Result<Result<Update, String>, Error> {
        self.number = self.number.saturating_add(1);
        // Two resources may be of one kind, and fixtures share a cluster.
        let name = Value::String(format!("{}-{}", fixture::name(self.questioner.layout), self.number));
        let numbered = draft.with(self.questioner.layout, NAME, name);
        if self.questioner.try_create(&numbered)?.is_empty() {
            draft = numbered;
        } else if self.survey.objects.iter().any(|other| other.created.0.get(NAME) == draft.0.get(NAME)) {
            return Ok(Err("it takes another object, for which no name was found".to_owned()));
        }
        if self.is_disposable
            && let Some(refusal) = self.questioner.create(&draft)?
        {
            return Ok(Err(refusal.message));
        }
        Ok(Ok(Update::new(draft, self.is_disposable)))
    }

    fn keep(&mut self, update: Update) -> Result<(), Error> {
        self.delete(&update)?;
        let Update { created, updated, .. } = update;
        self.survey.objects.push(FixtureObject { number: self.number, created, updated });
        Ok(())
    }

    fn delete(&self, update: &Update) -> Result<(), Error> {
        if self.is_disposable { self.questioner.delete(&update.created) } else { Ok(()) }
    }

    fn refuse<'p>(&mut self, paths: impl IntoIterator<Item = &'p String>, why: &str) {
        self.survey.refused.extend(paths.into_iter().map(|path| (path.clone(), why.to_owned())));
    }
}

/// Puts a draft into the first sample that the server takes with it, or else into one of its own.
fn add_to_samples(
    questioner: &mut Questioner,
    samples: &mut Vec<Sample>,
    draft: Draft,
    path: &str,
) -> Result<(), Error> {
    for sample in samples.iter_mut() {
        if let Some(merged) = sample.draft.merged(&draft)
            && questioner.try_create(&merged)?.is_empty()
        {
            sample.draft = merged;
            sample.paths.push((path.to_owned(), draft));
            return Ok(());
        }
    }
    samples.push(Sample { paths: vec![(path.to_owned(), draft.clone())], draft });
    Ok(())
}
