//! Says of each field what its removal does, what its absence from an answer means, and that GKE holds it to its enum.

use keelson_schema::{Change, Removal, Scalar, Unset, Usage};

use super::Discovery;
use crate::build::{entries, misspelt};
use crate::kubernetes::Endpoint;
use crate::overrides::{Name, Removals};
use crate::{Error, Field, Literal, Model, Overrides, Rule, Shape, Wire};

pub(super) fn add(model: &mut Model<Endpoint>, api: &Discovery, overrides: &Overrides) -> Result<(), Error> {
    let mut mistakes = Vec::new();
    if !api.is_subset {
        mistakes.extend(overrides.removals.entries().flat_map(|entry| misspelt(model, entry, entry.body.names())));
    }
    for (id, block) in &mut model.blocks {
        for field in block.fields.iter_mut().filter(|field| field.wire != Wire::Local) {
            follow_protobuf(field);
            field.removal = usual_removal(field);
        }
        for removals in entries(&overrides.removals, id, block) {
            for field in block.fields.iter_mut().filter(|field| field.usage != Usage::Output) {
                removals.apply(field);
            }
        }
    }
    if mistakes.is_empty() { Ok(()) } else { Err(Error::Overrides(mistakes)) }
}

/// An answer leaves out `false` and an enum's first value, and a request with a value outside an enum is refused.
fn follow_protobuf(field: &mut Field) {
    if field.default == Some(Literal::Bool(true)) {
        field.omitted_as.get_or_insert(Literal::Bool(false));
    }
    for rule in &mut field.rules {
        let Rule::KnownValues(known) = rule else { continue };
        let is_a_choice = |first: &&String| !first.contains("UNSPECIFIED") && !first.contains("UNKNOWN");
        if let (Shape::Scalar(_), Some(first)) = (&field.shape, known.first().filter(is_a_choice)) {
            field.omitted_as.get_or_insert(Literal::String(first.clone()));
        }
        if field.shape != Shape::Scalar(Scalar::Caseless) {
            *rule = Rule::OneOf(std::mem::take(known));
        }
    }
}

/// What is safe for a field that nobody has looked at.
fn usual_removal(field: &Field) -> Removal {
    match field.usage {
        Usage::Output => Removal::ByOwner,
        _ if field.unset == Unset::Assigned || field.change != Change::InPlace => Removal::Keep,
        _ => Removal::ClearConfigured,
    }
}

impl Removals {
    fn lists(&self) -> [(Removal, &[Name]); 4] {
        [
            (Removal::Clear, &self.clear),
            (Removal::ClearInBlock, &self.clear_in_block),
            (Removal::ClearConfigured, &self.clear_configured),
            (Removal::Keep, &self.keep),
        ]
    }

    fn names(&self) -> impl Iterator<Item = &Name> {
        let listed = self.lists().into_iter().flat_map(|(_, names)| names);
        let advised = self.way_off.0.iter().map(|(name, _)| name);
        let seen = self.seen_beside.0.iter().flat_map(|(name, siblings)| siblings.iter().chain([name]));
        listed.chain(advised).chain(seen)
    }

    fn apply(&self, field: &mut Field) {
        let is_it = |name: &Name| name.value == field.name;
        let listed = self.lists().into_iter().find(|(_, names)| names.iter().any(is_it));
        let way_off = self.way_off.0.iter().find(|(name, _)| is_it(name)).map(|(_, text)| text.clone());
        if let Some((_, siblings)) = self.seen_beside.0.iter().find(|(name, _)| is_it(name)) {
            field.seen_beside = siblings.iter().map(|sibling| sibling.value.clone()).collect();
        }
        field.removal = listed.map_or(field.removal, |(removal, _)| removal);
        field.way_off = way_off.or(field.way_off.take());
    }
}
