//! Plans the objects of the fixtures: as few as the server allows, each with its update.

use std::collections::{BTreeMap, BTreeSet};

use keelson_schema::{Unset, Value};

use super::draft::Draft;
use super::inquiry::{Inquiry, Place, show_progress};
use super::layout::{Layout, parent, way};
use super::survey::Survey;
use super::values::proves;
use super::verdict::Mutability;
use crate::Error;
use crate::coverage::{Unit, can_change};

#[derive(PartialEq)]
pub struct Sample {
    pub created: Draft,
    pub updated: Draft,
}

#[derive(Default)]
pub struct Samples<'a> {
    /// By the name of the resource.
    pub objects: BTreeMap<&'a str, Vec<Sample>>,
    /// Why a field is not proven by them.
    pub unproven: BTreeMap<Unit, String>,
}

/// How one field is proven by itself.
struct Proof {
    path: String,
    sample: Sample,
}

impl<'a> Samples<'a> {
    pub fn of(inquiry: &mut Inquiry<'a>, missing: &BTreeSet<Unit>) -> Result<Samples<'a>, Error> {
        let units = inquiry.grouped(|place| Some(place.unit()).filter(|unit| missing.contains(unit)));
        let mut samples = Samples::default();
        let mut proofs = BTreeMap::<&str, Vec<Proof>>::new();
        for (done, (unit, places)) in units.iter().enumerate() {
            show_progress("Finding updates", done, units.len());
            match prove(inquiry, places)? {
                Ok((place, sample)) => {
                    let proof = Proof { path: place.path.clone(), sample };
                    proofs.entry(&place.layout.resource.name).or_default().push(proof);
                }
                Err(why) => {
                    samples.unproven.insert(unit.clone(), why);
                }
            }
        }
        for (resource, mut proofs) in proofs {
            let Some(survey) = inquiry.surveys.get_mut(resource) else { continue };
            eprintln!("Putting together {} fields of {resource}", proofs.len());
            proofs.sort_by(|one, other| one.path.cmp(&other.path));
            let (derived, others) =
                proofs.into_iter().partition(|proof| is_in_derived_part(survey.layout, &proof.path));
            let mut objects = combine(survey, others)?;
            objects.extend(combine(survey, derived)?);
            samples.objects.insert(resource, objects);
        }
        Ok(samples)
    }
}

/// Finds the first of a field's places at which it can be proven, or else the server's last word at the first.
fn prove<'a, 'p>(
    inquiry: &mut Inquiry<'a>,
    places: &'p [Place<'a>],
) -> Result<Result<(&'p Place<'a>, Sample), String>, Error> {
    let needs_update = places.iter().any(|place| place.layout.is_free(&place.path) && can_change(place.field));
    let open = match Inquiry::open_places(places) {
        Ok(open) => open,
        Err(why) => return Ok(Err(why)),
    };
    let mut first_failure = None;
    for place in open {
        let survey = inquiry.survey(place);
        let why = match survey.draft_proving(&place.path)? {
            Err(last_word) => last_word,
            Ok(draft) if !needs_update => return Ok(Ok((place, Sample { created: draft.clone(), updated: draft }))),
            Ok(_) => match survey.update_of(&place.path)? {
                Some((created, updated)) => return Ok(Ok((place, Sample { created, updated }))),
                None => why_unchanged(survey.mutability(&place.path)?),
            },
        };
        first_failure.get_or_insert(why);
    }
    Ok(Err(first_failure.unwrap_or_default()))
}

/// Tells whether a controller may write a field's part of the object, as it does a ClusterRole's rules. Beside the fields that
/// ask for that, the two would fight.
fn is_in_derived_part(layout: Layout, path: &str) -> bool {
    let outermost = way(path).last().and_then(|path| layout.field(path));
    outermost.is_some_and(|field| field.nested().is_some() && field.unset == Unset::Computed)
}

fn why_unchanged(mutability: Mutability) -> String {
    let why = match mutability {
        Mutability::Fixed(objection) => objection.message,
        Mutability::Partly(why) | Mutability::Unknown(why) => why,
        Mutability::Free => "it changes only together with a field that replaces the object".to_owned(),
        _ => "the server refuses a change once it is set".to_owned(),
    };
    format!("no update was accepted: {why}")
}

fn combine(survey: &mut Survey, proofs: Vec<Proof>) -> Result<Vec<Sample>, Error> {
    let mut groups: Vec<(Draft, Vec<Proof>)> = Vec::new();
    for proof in proofs {
        match merged_with_one(survey, &groups, &proof.sample.created)? {
            Some((position, merged)) => {
                groups[position].0 = merged;
                groups[position].1.push(proof);
            }
            None => groups.push((proof.sample.created.clone(), vec![proof])),
        }
    }

    let mut samples = Vec::new();
    for (created, proofs) in groups {
        let mut updated = created.clone();
        let mut changing = proofs;
        changing.retain(|proof| proof.sample.created != proof.sample.updated);
        for Proof { path, .. } in &changing {
            if !has_changed(survey.layout, &created, &updated, path) {
                updated = survey.updated_in(&created, &updated, path)?.unwrap_or(updated);
            }
        }
        // Another field of the object is in the way, or has to change with it.
        changing.retain(|proof| !has_changed(survey.layout, &created, &updated, &proof.path));
        samples.push(Sample { created, updated });
        for Proof { sample, .. } in changing {
            if !samples.contains(&sample) {
                samples.push(sample);
            }
        }
    }

    let mut tidy = Vec::new();
    for Sample { created, updated } in samples {
        tidy.push(Sample { created: as_imported(survey, created)?, updated: as_imported(survey, updated)? });
    }
    Ok(tidy)
}

/// Tells whether the report counts a field as changed. It goes by the values at all the field's places in an object.
fn has_changed(layout: Layout, created: &Draft, updated: &Draft, path: &str) -> bool {
    let Some(field) = layout.field(path) else { return false };
    let values = |draft: &Draft| -> BTreeSet<Value> {
        let own =
            draft.0.iter().filter(|(other, _)| other.ends_with(&field.name) && layout.unit(other) == layout.unit(path));
        own.map(|(_, value)| value.clone()).filter(|value| proves(field, value)).collect()
    };
    values(created) != values(updated)
}

/// Gives the position of the first group that the server takes together with `draft`, and the two merged.
fn merged_with_one(
    survey: &mut Survey,
    groups: &[(Draft, Vec<Proof>)],
    draft: &Draft,
) -> Result<Option<(usize, Draft)>, Error> {
    for (position, (group, _)) in groups.iter().enumerate() {
        if let Some(merged) = group.merged(draft)
            && survey.questioner.takes(&merged)?
        {
            return Ok(Some((position, merged)));
        }
    }
    Ok(None)
}

/// Gives a draft with the blocks that an import of its object has: without an empty one that says nothing, and with an
/// empty one that the server adds.
fn as_imported(survey: &mut Survey, mut draft: Draft) -> Result<Draft, Error> {
    let layout = survey.layout;
    let Some(answer) = survey.questioner.answer(&draft)? else { return Ok(draft) };
    let children: Vec<_> = draft.blocks().flat_map(|block| layout.children(block)).collect();
    for (path, field) in children.into_iter().rev().filter(|(_, field)| field.nested().is_some()) {
        let is_empty = !draft.0.keys().any(|inner| parent(inner) == path);
        let is_added = answer.at(&path).as_object().is_some_and(|block| block.is_empty());
        if is_empty && field.unset == Unset::Implied {
            draft = draft.without(&path);
        } else if is_added && field.unset == Unset::Absent {
            draft = draft.with_any(layout, &path);
        }
    }
    Ok(draft)
}
