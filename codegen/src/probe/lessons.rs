//! Holds what the server has shown against the model: what an override lacks, and where one is wrong.

use std::collections::{BTreeMap, BTreeSet};

use keelson_model::{Choice, Field, Mode};
use keelson_schema::{Change, Unset, Value, Zero};

use super::change::Mutability;
use super::layout::{Layout, parent, way};
use super::questioner::{Observations, Observed};
use super::survey::Survey;
use super::values::value_of;
use crate::ProviderModel;

#[derive(Default)]
pub struct Lessons {
    /// The lines that the overrides lack.
    pub answers: BTreeSet<Choice>,
    /// Where the model says something else than the server, and a person has to decide.
    pub contradictions: BTreeSet<String>,
}

impl Lessons {
    pub fn of(model: &ProviderModel, surveys: &[(Layout, Survey)]) -> Lessons {
        let mut lessons = Lessons::default();
        let mut observations = Observations::new();
        let places = count_places(model);
        for (layout, survey) in surveys {
            for (field, Observed { unsent, accepted }) in &survey.observations {
                let all = observations.entry(field.clone()).or_default();
                all.unsent.extend(unsent.iter().cloned());
                all.accepted.extend(accepted.iter().cloned());
            }
            for (path, mutability) in &survey.mutability {
                lessons.note_mutability(*layout, path, mutability, &places);
            }
        }
        for ((block, name), observed) in observations.iter().filter(|(_, observed)| !observed.unsent.is_empty()) {
            if let Some(field) = model.block(block).field(name) {
                lessons.note_unsent(model, block, field, observed);
            }
        }
        lessons
    }

    fn note_unsent(&mut self, model: &ProviderModel, block: &str, field: &Field, observed: &Observed) {
        let values = &observed.unsent;
        // A value that is the only one to be accepted is no default: admission derives it from something else.
        let has_alternative = |value: &Value| observed.accepted.iter().any(|other| other != value);
        let constant = if values.len() == 1 { values.first() } else { None };
        match (field.unset, &field.default, constant) {
            (Unset::ServerDefault, Some(default), _) if !values.contains(&value_of(default)) => {
                let answered: Vec<_> = values.iter().map(|value| value.to_json().to_string()).collect();
                self.contradictions.insert(format!(
                    "{block}.{}: its server_default is {default}, and the server answers {}",
                    field.name,
                    answered.join(" or ")
                ));
            }
            (Unset::Absent, _, Some(value)) if is_default(field, value) && has_alternative(value) => {
                self.answer(model, block, field, &format!("unset: {{server_default: {}}}", value.to_json()));
            }
            _ => {}
        }
    }

    fn note_mutability(&mut self, layout: Layout, path: &str, mutability: &Mutability, places: &BTreeMap<&str, usize>) {
        let (Some(field), Some(block)) = (layout.field(path), layout.block_id(parent(path))) else { return };
        let changes: Vec<_> = way(path).filter_map(|each| layout.field(each)).map(|each| each.change).collect();
        let subject = format!("{}.{path}", layout.resource.name);
        match mutability {
            Mutability::Immutable(refusal) if changes.iter().all(|change| *change == Change::InPlace) => {
                // A refusal that names an exception, as a claim's does for bound ones, holds only for this object.
                if places.get(block) == Some(&1) && !refusal.contains("except") {
                    self.answer(layout.model, block, field, "change: replace");
                } else {
                    self.contradictions.insert(format!(
                        "{subject}: it cannot change in this object, but may elsewhere. If it never can, give it or a \
                         block around it a `change`. The server says: {refusal}"
                    ));
                }
            }
            // A new prefix is stored, but only a new object gets a name from it.
            Mutability::Mutable if changes.contains(&Change::Replace) && parent(path) != "metadata" => {
                self.contradictions
                    .insert(format!("{subject}: a change replaces the object, and the server takes it in place"));
            }
            _ => {}
        }
    }

    fn answer(&mut self, model: &ProviderModel, block: &str, field: &Field, key: &str) {
        let api_type = &model.block(block).api_type;
        // A resource's own block has no entry under `types` but that of its API type.
        let entry = if block.starts_with(api_type) { block } else { api_type };
        self.answers.insert(Choice::of_field(entry, &field.property(), key));
    }
}

/// Tells whether what the server answers for an unsent field is a value of its own.
fn is_default(field: &Field, value: &Value) -> bool {
    match value {
        Value::Null | Value::Unknown => false,
        Value::String(text) => !text.is_empty(),
        _ => !value.is_zero() || field.zero == Zero::Kept,
    }
}

/// Counts the places in all resources at which each block is.
fn count_places(model: &ProviderModel) -> BTreeMap<&str, usize> {
    let mut counts = BTreeMap::new();
    let originals = model.of_mode(Mode::Managed).filter(|resource| !resource.is_twin());
    let mut waiting: Vec<_> = originals.map(|resource| resource.block.as_str()).collect();
    while let Some(id) = waiting.pop() {
        let count = counts.entry(id).or_insert(0);
        *count += 1;
        // Beyond two, the count does not matter.
        if *count <= 2 {
            waiting.extend(model.block(id).fields.iter().filter_map(Field::nested).map(|it| it.block.as_str()));
        }
    }
    counts
}
