//! Builds the model, starting from each resource that the overrides declare.

mod block;
mod checks;
mod contradiction;
mod field;
mod flatten;
mod questions;
mod resource;
mod shape;

use std::collections::{BTreeMap, BTreeSet};

use keelson_schema::{Change, Usage};

pub(crate) use self::checks::{entries, misspelt};
use crate::api::Api;
use crate::overrides::{FieldOverride, Name, Named, Source, Syntax};
use crate::{Block, Error, Mistake, Model, Overrides, naming};

/// The start of the name of a type that no spec has, and that its override makes out of `attributes`.
const LOCAL: &str = "local.";

pub fn build<A: Api>(api: &A, overrides: &Overrides) -> Result<Model<A::Endpoint>, Error> {
    let mut builder = Builder {
        api,
        overrides,
        blocks: BTreeMap::new(),
        open: Vec::new(),
        syntax: Syntax::Blocks,
        used: BTreeSet::new(),
        exemptions: BTreeMap::new(),
        mistakes: overrides.foreign_entries(A::PROVIDER),
    };
    let mut resources = Vec::new();
    for (mode, entries) in &overrides.resources {
        for entry in entries.values() {
            resources.extend(builder.resource(*mode, entry)?);
        }
    }
    builder.check_names();
    if !api.is_subset() {
        builder.check_types_are_used();
    }
    let Builder { blocks, exemptions, mut mistakes, .. } = builder;
    let spellings = overrides.spellings.iter().map(|(name, entry)| (name.clone(), entry.body.clone())).collect();
    let mut model = Model {
        resources,
        blocks,
        spellings,
        exemptions,
        kinds: BTreeMap::new(),
        excluded_kinds: BTreeMap::new(),
        test_server: None,
        release: 0,
        undecided: BTreeSet::new(),
    };
    if mistakes.is_empty() {
        mistakes = checks::add(&mut model, overrides, api.is_subset());
    }
    if mistakes.is_empty() {
        return Ok(model);
    }
    // A type's override is read once for each of its variants.
    let place = |mistake: &Mistake| (mistake.file.name().to_owned(), mistake.line, mistake.problem.clone());
    mistakes.sort_by_key(place);
    mistakes.dedup_by_key(|mistake| place(mistake));
    Err(Error::Overrides(mistakes))
}

struct Builder<'a, A> {
    api: &'a A,
    overrides: &'a Overrides,
    blocks: BTreeMap<String, Block>,
    /// The types being built, outermost first.
    open: Vec<String>,
    /// The syntax of the resource being built.
    syntax: Syntax,
    /// The type overrides that have been applied.
    used: BTreeSet<String>,
    exemptions: BTreeMap<String, String>,
    mistakes: Vec<Mistake>,
}

/// One of the overrides of a block. Later layers win.
#[derive(Clone, Copy)]
struct Layer<'a> {
    source: &'a Source,
    fields: &'a Named<FieldOverride>,
    attributes: &'a Named<FieldOverride>,
    description: Option<&'a str>,
    /// For the properties that do not say otherwise.
    change: Option<Change>,
    usage: Option<Usage>,
    only: &'a [Name],
}

impl<'a, A: Api> Builder<'a, A> {
    fn layers(&mut self, api_type: &str, variant: Option<&str>) -> Vec<Layer<'a>> {
        let ids = [Some(api_type.to_owned()), variant.map(|variant| format!("{api_type}/{variant}"))];
        let entries = ids.into_iter().flatten().flat_map(|id| self.overrides.types.about(&id));
        let entries: Vec<_> = entries.collect();
        self.used.extend(entries.iter().map(|entry| entry.name.value.clone()));
        entries
            .into_iter()
            .map(|entry| Layer {
                source: &entry.source,
                fields: &entry.body.fields,
                attributes: &entry.body.attributes,
                description: entry.body.description.as_deref(),
                change: entry.body.change,
                usage: None,
                only: &entry.body.only,
            })
            .collect()
    }

    fn check_identifier(&mut self, source: &Source, name: &Name) {
        if !naming::is_identifier(&name.value) {
            self.mistakes.push(source.invalid_name(name));
        }
    }

    fn check_names(&mut self) {
        let mut seen = BTreeSet::new();
        for (mode, entry) in
            self.overrides.resources.iter().flat_map(|(mode, entries)| entries.values().map(move |entry| (mode, entry)))
        {
            for name in [&entry.name].into_iter().chain(&entry.body.aliases).chain(&entry.body.renamed_from) {
                self.check_identifier(&entry.source, name);
                let prefix = A::PROVIDER.prefix();
                if !name.value.starts_with(prefix) {
                    let problem = format!("`{}` does not start with `{prefix}`", name.value);
                    self.mistakes.push(entry.source.mistake(name, problem, "Terraform finds the provider by that"));
                }
                if !seen.insert((mode, &name.value)) {
                    self.mistakes.push(entry.source.mistake(
                        name,
                        format!("`{}` names two resources", name.value),
                        "rename one",
                    ));
                }
            }
        }
    }

    fn check_types_are_used(&mut self) {
        let known = self.api.type_names();
        // A mistake may have cut the way to a type, so only a clean run shows that nothing uses it.
        let is_clean = self.mistakes.is_empty();
        for entry in self.overrides.types.entries().filter(|entry| !self.used.contains(&entry.name.value)) {
            let id = &entry.name.value;
            if !id.starts_with(LOCAL) && !known.contains(&id.split('/').next().unwrap_or(id)) {
                self.mistakes.push(entry.source.unknown(&entry.name, "a type in the spec", known.iter().copied()));
            } else if is_clean {
                self.mistakes.push(entry.source.mistake(
                    &entry.name,
                    format!("no resource uses `{id}`"),
                    "remove this override, or name its variant on a field",
                ));
            }
        }
    }
}
