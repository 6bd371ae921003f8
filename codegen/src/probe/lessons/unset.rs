//! Learns what the server fills in where nothing was sent.

use std::collections::{BTreeMap, BTreeSet};

use keelson_model::{Decision, Field};
use keelson_schema::{Unset, Value, Zero};

use super::{Lessons, api_type, entry_of};
use crate::Error;
use crate::probe::inquiry::{Inquiry, Place};
use crate::probe::layout::parent;
use crate::probe::values::{alternatives, value_of};

pub fn learn<'a>(inquiry: &mut Inquiry<'a>, places: &[Place<'a>], lessons: &mut Lessons) -> Result<(), Error> {
    for place in places {
        let field = place.field;
        let filled_in = filled_in(inquiry, place.block, field);
        let answered: Vec<_> = filled_in.iter().map(|value| value.to_json().to_string()).collect();
        let answered = answered.join(" or ");
        if let (Unset::ServerDefault, Some(default)) = (field.unset, &field.default)
            && contradicts(field, &value_of(default), &filled_in)
        {
            lessons.contradict(place, &format!("its server_default is {default}, and the server answers {answered}"));
        }
        if !is_undecided(place.block, field) || !filled_in.iter().any(|value| is_a_value(field, value)) {
            continue;
        }
        survey_variants(inquiry, place)?;
        match entry_for_default(inquiry, place, &filled_in) {
            Some(entry) if !is_derived(inquiry, place, &filled_in)? => {
                lessons.answer(entry, place, Decision::Unset, &format!("{{server_default: {answered}}}"));
            }
            _ => lessons
                .leave_open(place, &format!("where it is unset, the server answers {answered}. Give it an `unset`")),
        }
    }
    Ok(())
}

/// Has the server answer for each variant of a field's type, even in a resource that was not chosen.
fn survey_variants<'a>(inquiry: &mut Inquiry<'a>, place: &Place<'a>) -> Result<(), Error> {
    let mut variants = BTreeMap::new();
    for other in inquiry.places.iter().filter(|other| other.field.name == place.field.name) {
        if api_type(other) == api_type(place) {
            variants.entry(other.block).or_insert_with(|| other.clone());
        }
    }
    for other in variants.values() {
        // It is enough that the server has answered.
        let _ = inquiry.survey(other).draft_with(parent(&other.path))?;
    }
    Ok(())
}

/// Gives what the server has answered for a field of a block where nothing was sent.
fn filled_in(inquiry: &Inquiry, block: &str, field: &Field) -> BTreeSet<Value> {
    let by_resource = inquiry.surveys.values().filter_map(|it| it.questioner.observations.get(&(block, &field.name)));
    let mut all: Vec<_> = by_resource.map(|observed| &observed.unsent).collect();
    // A kind that only embeds another's spec may fill in none of it. A plan keeps the default there all the same.
    let has_a_value = |values: &&BTreeSet<Value>| values.iter().any(|value| is_a_value(field, value));
    if all.iter().any(has_a_value) {
        all.retain(has_a_value);
    }
    all.into_iter().flatten().cloned().collect()
}

/// A variant may have a default where its type has only a value that HashiCorp's provider sent.
fn is_undecided(block: &str, field: &Field) -> bool {
    field.unset == Unset::Absent || (field.unset == Unset::Inherited && block.contains('/'))
}

fn contradicts(field: &Field, default: &Value, filled_in: &BTreeSet<Value>) -> bool {
    // The server may leave out a zero that it means.
    let is_meant = |value: &Value| value == default || (default.is_zero() && !is_a_value(field, value));
    !filled_in.is_empty() && !filled_in.iter().any(is_meant)
}

/// Gives the entry that can have a field's default: its type's if all variants agree, or else its own variant's.
fn entry_for_default<'a>(inquiry: &Inquiry, place: &Place<'a>, own: &BTreeSet<Value>) -> Option<&'a str> {
    if own.len() != 1 {
        return None;
    }
    let model = place.layout.model;
    let mut variants = model.blocks.iter().filter(|(_, block)| block.api_type == api_type(place));
    let is_same_everywhere = variants.all(|(id, block)| {
        let undecided = block.field(&place.field.name).filter(|field| field.unset == Unset::Absent);
        undecided.map(|field| filled_in(inquiry, id, field)).is_none_or(|other| other.is_empty() || other == *own)
    });
    if is_same_everywhere && place.field.unset == Unset::Absent {
        return Some(api_type(place));
    }
    Some(entry_of(model, place.block)).filter(|entry| *entry != api_type(place))
}

/// Tells whether admission works a field out of something else, as it does a pod's priority. It then takes no other value.
fn is_derived<'a>(inquiry: &mut Inquiry<'a>, place: &Place<'a>, filled_in: &BTreeSet<Value>) -> Result<bool, Error> {
    let survey = inquiry.survey(place);
    let observed = survey.questioner.observations.get(&(place.block, &place.field.name));
    if observed.is_some_and(|observed| !observed.accepted.is_subset(filled_in)) {
        return Ok(false);
    }
    let other = filled_in.first().and_then(|value| alternatives(place.field, value, &[]).into_iter().next());
    let (Some(other), Ok(outer)) = (other, survey.draft_with(parent(&place.path))?) else {
        return Ok(true);
    };
    // Only validation names a field. Admission may also just miss an object that the value refers to.
    let objections = survey.questioner.try_create(&outer.with(place.layout, &place.path, other))?;
    Ok(objections
        .iter()
        .any(|each| each.is_alteration || (each.path.is_empty() && !each.message.ends_with("not found"))))
}

/// Tells whether what the server answers for an unsent field is a value of its own.
fn is_a_value(field: &Field, value: &Value) -> bool {
    match value {
        Value::Null | Value::Unknown => false,
        Value::String(text) => !text.is_empty(),
        _ => !value.is_zero() || field.zero == Zero::Kept,
    }
}
