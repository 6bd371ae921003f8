//! Builds the model, starting from each resource that the overrides declare.

mod block;
mod field;

use std::collections::{BTreeMap, BTreeSet};

use keelson_schema::{Nesting, Scalar, Unset, Zero};

use crate::api::Api;
use crate::overrides::{Entry, FieldOverride, Name, Named, ResourceOverride, Source};
use crate::{Block, Error, Field, Literal, Mistake, Model, Nested, Overrides, Resource, Shape, naming};

pub fn build<A: Api>(api: &A, overrides: &Overrides) -> Result<Model<A::Endpoint>, Error> {
    let mut builder = Builder {
        api,
        overrides,
        blocks: BTreeMap::new(),
        open: Vec::new(),
        used: BTreeSet::new(),
        mistakes: Vec::new(),
    };
    let mut resources = Vec::new();
    for entry in overrides.resources.values() {
        resources.extend(builder.resource(entry)?);
    }
    builder.check_names();
    builder.check_types_are_used();
    let mut mistakes = builder.mistakes;
    if mistakes.is_empty() {
        return Ok(Model { resources, blocks: builder.blocks });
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
    /// The type overrides that have been applied.
    used: BTreeSet<String>,
    mistakes: Vec<Mistake>,
}

/// One of the overrides of a block. Later layers win.
#[derive(Clone, Copy)]
struct Layer<'a> {
    source: &'a Source,
    fields: &'a Named<FieldOverride>,
    attributes: &'a Named<FieldOverride>,
}

impl<'a, A: Api> Builder<'a, A> {
    fn resource(&mut self, entry: &'a Entry<ResourceOverride>) -> Result<Option<Resource<A::Endpoint>>, Error> {
        let Entry { source, name, body } = entry;
        let Some(endpoint) = self.api.endpoint(&body.api_type.value) else {
            let served = self.api.type_names().into_iter().filter(|name| self.api.endpoint(name).is_some());
            self.mistakes.push(source.unknown(&body.api_type, "a type that the API can create", served));
            return Ok(None);
        };
        let mut layers = self.layers(&body.api_type.value, None);
        layers.push(Layer { source, fields: &body.fields, attributes: &body.attributes });
        let mut block = self.block(&body.api_type.value, &layers)?;
        block.fields.push(Field {
            name: "id".to_owned(),
            description: "The id by which it is imported.".to_owned(),
            unset: Unset::Assigned,
            ..Field::default()
        });
        block.fields.extend(self.timeouts(entry));
        block.fields.sort_by(|left, right| left.name.cmp(&right.name));
        block::check_names(&block, &naming::RESERVED)?;
        self.blocks.insert(name.value.clone(), block);

        let mut hooks = BTreeSet::new();
        for hook in &body.hooks {
            self.check_identifier(source, hook);
            hooks.insert(hook.value.clone());
        }
        self.collect_hooks(&name.value, &mut hooks);
        Ok(Some(Resource {
            name: name.value.clone(),
            aliases: body.aliases.iter().map(|alias| alias.value.clone()).collect(),
            endpoint,
            schema_version: body.schema_version,
            identity_version: body.identity_version,
            typing: body.typing,
            hooks: hooks.into_iter().collect(),
        }))
    }

    fn timeouts(&mut self, entry: &Entry<ResourceOverride>) -> Option<Field> {
        const OPERATIONS: [&str; 4] = ["create", "read", "update", "delete"];
        let mut fields = Vec::new();
        for (operation, default) in &entry.body.timeouts.0 {
            if !OPERATIONS.contains(&operation.value.as_str()) {
                self.mistakes.push(entry.source.unknown(operation, "an operation", OPERATIONS));
            }
            if let Some(expects) = Scalar::Duration.expectation(&default.as_str().into()) {
                self.mistakes.push(entry.source.mistake(
                    operation,
                    format!("`{default}` is not a timeout"),
                    format!("write {expects}"),
                ));
            }
            fields.push(Field {
                name: operation.value.clone(),
                description: format!("How long to wait on {}.", operation.value),
                shape: Shape::Scalar(Scalar::Duration),
                default: Some(Literal::String(default.clone())),
                zero: Zero::Unset,
                ..Field::default()
            });
        }
        let description = "Limits on waiting.".to_owned();
        let id = format!("{}.timeouts", entry.name.value);
        (!fields.is_empty()).then(|| {
            self.blocks.insert(id.clone(), Block { description: description.clone(), fields, ..Block::default() });
            let shape =
                Shape::Nested(Nested { block: id, nesting: Nesting::Single, keys: Vec::new(), retain_keys: false });
            Field { name: "timeouts".to_owned(), description, shape, ..Field::default() }
        })
    }

    fn collect_hooks(&self, block: &str, hooks: &mut BTreeSet<String>) {
        for field in self.blocks.get(block).into_iter().flat_map(|block| &block.fields) {
            hooks.extend(field.hook.clone());
            if let Some(nested) = field.nested() {
                self.collect_hooks(&nested.block, hooks);
            }
        }
    }

    fn layers(&mut self, api_type: &str, variant: Option<&str>) -> Vec<Layer<'a>> {
        let ids = [Some(api_type.to_owned()), variant.map(|variant| format!("{api_type}/{variant}"))];
        let entries = ids.into_iter().flatten().filter_map(|id| self.overrides.types.get(&id));
        let entries: Vec<_> = entries.collect();
        self.used.extend(entries.iter().map(|entry| entry.name.value.clone()));
        entries
            .into_iter()
            .map(|entry| Layer {
                source: &entry.source,
                fields: &entry.body.fields,
                attributes: &entry.body.attributes,
            })
            .collect()
    }

    fn check_identifier(&mut self, source: &Source, name: &Name) {
        if !naming::is_identifier(&name.value) {
            self.mistakes.push(source.mistake(
                name,
                format!("`{}` is not a valid name", name.value),
                "use lower-case letters, digits and underscores",
            ));
        }
    }

    fn check_names(&mut self) {
        let mut seen = BTreeSet::new();
        for entry in self.overrides.resources.values() {
            for name in [&entry.name].into_iter().chain(&entry.body.aliases) {
                self.check_identifier(&entry.source, name);
                if !seen.insert(&name.value) {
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
        for (id, entry) in self.overrides.types.iter().filter(|(id, _)| !self.used.contains(*id)) {
            if !known.contains(&id.split('/').next().unwrap_or(id)) {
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
