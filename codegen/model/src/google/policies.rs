//! Says of each field what its removal does, what its absence from an answer means, and which values GKE refuses.

use std::collections::BTreeMap;

use keelson_schema::{Change, Removal, Scalar, Unset, Usage};

use super::Discovery;
use crate::kubernetes::Endpoint;
use crate::overrides::{Checks, ClashOverride, Entry, Name, Removals};
use crate::{Error, Field, Literal, Mistake, Model, Overrides, Rule, Shape, Wire};

pub(super) fn add(model: &mut Model<Endpoint>, api: &Discovery, overrides: &Overrides) -> Result<(), Error> {
    let mut mistakes = Vec::new();
    if !api.is_subset {
        mistakes.extend(overrides.removals.values().flat_map(|entry| misspelt(model, entry, entry.body.names())));
        mistakes.extend(overrides.checks.values().flat_map(|entry| misspelt(model, entry, entry.body.names())));
    }
    for (id, block) in &mut model.blocks {
        for field in block.fields.iter_mut().filter(|field| field.wire != Wire::Local) {
            follow_protobuf(field);
            field.removal = usual_removal(field);
        }
        // A variant's own entry has the last word.
        let keys = if *id == block.api_type { vec![id.as_str()] } else { vec![block.api_type.as_str(), id] };
        for field in block.fields.iter_mut().filter(|field| field.usage != Usage::Output) {
            entries(&overrides.removals, &keys).for_each(|removals| removals.apply(field));
            entries(&overrides.checks, &keys).for_each(|checks| checks.apply(field));
        }
    }
    if mistakes.is_empty() { Ok(()) } else { Err(Error::Overrides(mistakes)) }
}

fn entries<'a, T>(all: &'a BTreeMap<String, Entry<T>>, keys: &[&str]) -> impl Iterator<Item = &'a T> {
    keys.iter().filter_map(|key| Some(&all.get(*key)?.body))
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

fn misspelt<'a, T>(model: &Model<Endpoint>, entry: &Entry<T>, paths: impl Iterator<Item = &'a Name>) -> Vec<Mistake> {
    let Entry { source, name, .. } = entry;
    let of_type = model.blocks.values().find(|block| block.api_type == name.value);
    let Some(start) = model.blocks.get(&name.value).or(of_type) else {
        return vec![source.unknown(name, "a type that a resource has", model.blocks.keys().map(String::as_str))];
    };
    let mistake = |path: &Name| {
        let mut block = start;
        for step in path.value.split('.') {
            let Some(field) = block.field(step) else {
                let known = block.fields.iter().map(|field| field.name.as_str());
                return Some(source.unknown(path, &format!("an attribute of {}", name.value), known));
            };
            block = model.block(field.nested().map_or("", |nested| &nested.block));
        }
        None
    };
    paths.filter_map(mistake).collect()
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
        self.lists().into_iter().flat_map(|(_, names)| names).chain(self.way_off.0.iter().map(|(name, _)| name))
    }

    fn apply(&self, field: &mut Field) {
        let is_it = |name: &Name| name.value == field.name;
        let listed = self.lists().into_iter().find(|(_, names)| names.iter().any(is_it));
        let way_off = self.way_off.0.iter().find(|(name, _)| is_it(name)).map(|(_, text)| text.clone());
        field.removal = listed.map_or(field.removal, |(removal, _)| removal);
        field.way_off = way_off.or(field.way_off.take());
    }
}

impl Checks {
    fn names(&self) -> impl Iterator<Item = &Name> {
        self.needs.iter().chain(self.refuses.iter().flat_map(|ClashOverride { at, is, set, unset, .. }| {
            is.0.iter().map(|(path, _)| path).chain(set).chain(unset).chain([at])
        }))
    }

    fn apply(&self, field: &mut Field) {
        let texts = |names: &[Name]| names.iter().map(|name| name.value.clone()).collect();
        field.rules.extend(self.needs.iter().any(|name| name.value == field.name).then_some(Rule::Needed));
        for ClashOverride { is, set, unset, why, .. } in
            self.refuses.iter().filter(|clash| clash.at.value == field.name)
        {
            let is = is.0.iter().map(|(path, value)| (path.value.clone(), value.clone())).collect();
            field.rules.push(Rule::Clash { is, set: texts(set), unset: texts(unset), why: why.clone() });
        }
    }
}
