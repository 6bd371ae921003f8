//! Holds what the server shows against the model: what an override lacks, and where one is wrong.

mod change;
mod unset;
mod value;

use std::collections::BTreeSet;

use keelson_model::{Choice, Decision, Field, Undecided, Wire};

use super::inquiry::{Inquiry, Place, show_progress};
use crate::{Error, ProviderModel};

#[derive(Default)]
pub struct Lessons {
    /// The lines that the overrides lack.
    pub answers: BTreeSet<Choice>,
    /// Where the model says something else than the server, and a person has to decide.
    pub contradictions: BTreeSet<String>,
    /// What the server has not told.
    pub untold: BTreeSet<String>,
}

impl Lessons {
    /// Asks about the fields that `is_wanted` accepts, once in each variant of their type.
    pub fn of<'a>(inquiry: &mut Inquiry<'a>, is_wanted: impl Fn(&Place) -> bool) -> Result<Lessons, Error> {
        let fields = inquiry.grouped(|place| is_wanted(place).then_some((place.block, place.field.name.as_str())));
        let mut places = Vec::new();
        for (done, each) in fields.values().enumerate() {
            show_progress("Finding values", done, fields.len());
            places.extend(inquiry.best_of(each)?);
        }
        // What is said of a block need not be said of the fields in it.
        places.sort_by_key(Place::depth);

        let mut lessons = Lessons::default();
        let mut changes = change::Changes::default();
        for (done, place) in places.iter().enumerate() {
            show_progress("Trying changes", done, places.len());
            changes.learn(inquiry, place, &mut lessons)?;
            value::learn(inquiry.survey(place), place, &mut lessons)?;
        }
        unset::learn(inquiry, &places, &mut lessons)?;
        Ok(lessons)
    }

    /// Gives a key of a field's override this value, in `entry`: its API type, or a variant of that.
    fn answer(&mut self, entry: &str, place: &Place, key: Decision, value: &str) {
        let name = match key {
            Decision::Change => "change",
            Decision::Equality => "equality",
            Decision::Unset => "unset",
            Decision::Zero => "zero",
        };
        let answer = Choice::of_field(entry, &place.field.property(), &format!("{name}: {value}"));
        // A variant is there to differ from its type.
        if place.field.decided.contains(&key) && entry == api_type(place) {
            self.contradictions.insert(overruled(&answer));
        } else {
            self.answers.insert(answer);
        }
    }

    /// An exemption says already that no test cluster tells.
    fn leave_open(&mut self, place: &Place, finding: &str) {
        if place.field.untestable.is_none() {
            self.untold.insert(format!("{place}: {finding}"));
        }
    }

    fn contradict(&mut self, place: &Place, finding: &str) {
        self.contradictions.insert(format!("{place}: {finding}"));
    }
}

pub fn overruled(answer: &Choice) -> String {
    format!("An override decides otherwise than the server, which asks for {answer}")
}

/// Lists what the gate asks about a field.
pub fn open_questions<'a>(place: &Place<'a>) -> impl Iterator<Item = &'a Undecided> + use<'a> {
    let subject = format!("{}.{}", api_type(place), place.field.property());
    place.layout.model.undecided.iter().filter(move |question| question.subject == subject)
}

fn api_type<'a>(place: &Place<'a>) -> &'a str {
    &place.layout.model.block(place.block).api_type
}

/// Gives the entry under `types` that says something of a block alone. A resource's own block has none but that of its API
/// type, and nor has a block that the API lacks.
fn entry_of<'a>(model: &'a ProviderModel, block: &'a str) -> &'a str {
    let api_type = &model.block(block).api_type;
    let is_inline = |field: &Field| field.wire == Wire::Inline && field.nested().is_some_and(|it| it.block == block);
    if block.starts_with(api_type) && !model.block(api_type).fields.iter().any(is_inline) { block } else { api_type }
}

/// Tells whether an entry under `types` applies to a block.
fn applies(model: &ProviderModel, entry: &str, block: &str) -> bool {
    entry == block || entry == model.block(block).api_type
}
