//! Adds the rules of the `checks` section, which span the attributes of a block.

use keelson_schema::Usage;

use crate::overrides::{Checks, ClashOverride, Entry, Name, Section};
use crate::{Block, Field, Mistake, Model, Overrides, Rule};

pub(super) fn add<Endpoint>(model: &mut Model<Endpoint>, overrides: &Overrides, is_subset: bool) -> Vec<Mistake> {
    for (id, block) in &mut model.blocks {
        for checks in entries(&overrides.checks, id, block) {
            for field in block.fields.iter_mut().filter(|field| field.usage != Usage::Output) {
                checks.apply(field);
            }
        }
    }
    if is_subset {
        return Vec::new();
    }
    overrides.checks.entries().flat_map(|entry| misspelt(model, entry, entry.body.names())).collect()
}

/// The entries about a block: its type's, then its variant's, which wins.
pub(crate) fn entries<'a, T>(all: &'a Section<T>, id: &str, block: &Block) -> Vec<&'a T> {
    let mut keys = vec![block.api_type.as_str()];
    if id != block.api_type {
        keys.push(id);
    }
    keys.into_iter().flat_map(|key| all.about(key)).map(|entry| &entry.body).collect()
}

/// A mistake for each of the dotted `paths` that the entry's type lacks.
pub(crate) fn misspelt<'a, Endpoint, T>(
    model: &Model<Endpoint>,
    entry: &Entry<T>,
    paths: impl Iterator<Item = &'a Name>,
) -> Vec<Mistake> {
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

impl Checks {
    fn names(&self) -> impl Iterator<Item = &Name> {
        self.needs.iter().chain(self.one_of.iter().flatten()).chain(self.refuses.iter().flat_map(
            |ClashOverride { at, is, set, unset, .. }| {
                is.0.iter().map(|(path, _)| path).chain(set).chain(unset).chain([at])
            },
        ))
    }

    fn apply(&self, field: &mut Field) {
        let texts = |names: &[Name]| names.iter().map(|name| name.value.clone()).collect();
        if self.needs.iter().any(|name| name.value == field.name) {
            field.rules.push(Rule::Needed);
        }
        for group in self.one_of.iter().filter(|group| group.iter().any(|name| name.value == field.name)) {
            let others = group.iter().map(|name| name.value.clone()).filter(|name| *name != field.name);
            field.displaced_by.extend(others);
            for earlier in group.iter().take_while(|name| name.value != field.name) {
                let why = format!("The API holds either this or {}. Remove one of the two.", earlier.value);
                let set = vec![field.name.clone(), earlier.value.clone()];
                field.rules.push(Rule::Clash { is: Vec::new(), set, unset: Vec::new(), why });
            }
        }
        for ClashOverride { is, set, unset, why, .. } in
            self.refuses.iter().filter(|clash| clash.at.value == field.name)
        {
            let is = is.0.iter().map(|(path, value)| (path.value.clone(), value.clone())).collect();
            field.rules.push(Rule::Clash { is, set: texts(set), unset: texts(unset), why: why.clone() });
        }
    }
}
