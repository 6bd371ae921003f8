//! Searches for a draft that the server takes, by answering its objections one at a time.

use std::collections::BTreeSet;

use keelson_schema::Value;

use super::draft::{Draft, is_required};
use super::objection::{Objection, Objections};
use super::questioner::Questioner;
use super::remedies::Remedies;
use super::values::proves;
use crate::Error;

/// How many drafts one search may try.
const MOST_DRAFTS: usize = 200;
/// How many remedies for a last objection are tried alone, before any is followed further.
const MOST_SHORTCUTS: usize = 4;
/// How many remedies that only change an objection are followed.
const MOST_SETBACKS: usize = 4;
const MOST_OBJECTIONS_IN_A_ROW: usize = 16;

/// A draft that the server takes, or else its last word.
pub type Mended = Result<Draft, String>;

/// What a mended draft has to keep.
#[derive(Clone, Copy)]
pub enum Goal<'a> {
    Anything,
    /// This path, with any value that proves it.
    Field(&'a str),
    Value(&'a str, &'a Value),
    Absence(&'a str),
}

impl<'a> Goal<'a> {
    fn path(self) -> &'a str {
        match self {
            Goal::Anything => "",
            Goal::Field(path) | Goal::Value(path, _) | Goal::Absence(path) => path,
        }
    }
}

pub fn mend(questioner: &mut Questioner, start: Draft, goal: Goal) -> Result<Mended, Error> {
    let objections = questioner.try_create(&start)?;
    let last_word = objections.first().map(|first| first.message.clone()).unwrap_or_default();
    let mut search = Search { questioner, goal, tried: BTreeSet::new(), answered: Vec::new() };
    let Some(mut mended) = search.answer(start.clone(), &objections)? else { return Ok(Err(last_word)) };

    // The search may have added what it did not need in the end.
    let added: Vec<_> = mended.0.keys().filter(|path| !start.has(path)).cloned().collect();
    for path in added {
        let is_optional = questioner.layout.field(&path).is_some_and(|field| !is_required(field));
        if is_optional && mended.has(&path) && questioner.takes(&mended.without(&path))? {
            mended = mended.without(&path);
        }
    }
    Ok(Ok(mended))
}

struct Search<'a, 'b> {
    questioner: &'a mut Questioner<'b>,
    goal: Goal<'a>,
    tried: BTreeSet<Draft>,
    /// The objections on the way to the present draft, none of which may come back.
    answered: Vec<(String, String)>,
}

/// A remedy that brings up more objections than it answers, or another about the same field.
struct Setback {
    is_about_the_same: bool,
    draft: Draft,
    left: Objections,
}

impl Search<'_, '_> {
    fn answer(&mut self, draft: Draft, objections: &Objections) -> Result<Option<Draft>, Error> {
        // An objection that lists its answers comes first.
        let Some(objection) = objections.iter().min_by_key(|each| each.supported().is_none()) else {
            return Ok(Some(draft));
        };
        if self.answered.len() >= MOST_OBJECTIONS_IN_A_ROW {
            return Ok(None);
        }
        self.answered.push(gist(objection));
        let mended = self.try_remedies(&draft, objection, objections.len())?;
        self.answered.pop();
        Ok(mended)
    }

    fn try_remedies(&mut self, draft: &Draft, objection: &Objection, count: usize) -> Result<Option<Draft>, Error> {
        let Questioner { layout, observations, .. } = &*self.questioner;
        let remedies = Remedies { layout: *layout, observations, draft, target: self.goal.path(), objection }.all();
        let remedies: Vec<_> = remedies.into_iter().filter(|remedy| self.keeps_goal(remedy)).collect();
        for remedy in remedies.iter().take(if count == 1 { MOST_SHORTCUTS } else { 0 }) {
            if self.questioner.takes(remedy)? {
                return Ok(Some(remedy.clone()));
            }
        }

        // These are followed only after the others.
        let mut setbacks = Vec::new();
        for remedy in remedies {
            if self.tried.len() >= MOST_DRAFTS || !self.tried.insert(remedy.clone()) {
                continue;
            }
            let left = self.questioner.try_create(&remedy)?;
            if left.iter().any(|each| self.answered.contains(&gist(each))) {
                continue;
            }
            let is_about_the_same = left.iter().any(|each| each.path == objection.path && each.supported().is_none());
            // The server alters only a draft that is valid.
            let is_worse =
                left.len() > count || (objection.is_alteration && left.iter().any(|each| !each.is_alteration));
            if is_worse || is_about_the_same {
                setbacks.push(Setback { is_about_the_same, draft: remedy, left });
            } else if let Some(mended) = self.answer(remedy, &left)? {
                return Ok(Some(mended));
            }
        }

        setbacks.sort_by_key(|setback| (setback.is_about_the_same, setback.left.len()));
        for Setback { draft, left, .. } in setbacks.into_iter().take(MOST_SETBACKS) {
            if let Some(mended) = self.answer(draft, &left)? {
                return Ok(Some(mended));
            }
        }
        Ok(None)
    }

    fn keeps_goal(&self, draft: &Draft) -> bool {
        let value = draft.0.get(self.goal.path());
        match (self.goal, self.questioner.layout.field(self.goal.path())) {
            (Goal::Value(_, wanted), _) => value == Some(wanted),
            (Goal::Absence(_), _) => value.is_none(),
            (Goal::Field(_), Some(field)) if field.nested().is_some() => value.is_some(),
            // The server takes a zero even where it takes no value for the field.
            (Goal::Field(_), Some(field)) => value.is_some_and(|value| proves(field, value) && *value != Value::Int(0)),
            _ => true,
        }
    }
}

/// Gives an objection without the value that it quotes.
fn gist(objection: &Objection) -> (String, String) {
    let words = objection.message.rsplit(": ").next().unwrap_or_default();
    (objection.path.clone(), words.to_owned())
}
