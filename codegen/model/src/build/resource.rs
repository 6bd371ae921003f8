//! Builds one resource, data source, ephemeral resource or action.

use std::collections::BTreeSet;

use keelson_schema::{Nesting, Scalar, Unset, Usage, Zero};

use super::{Builder, Layer, block};
use crate::api::Api;
use crate::overrides::{Entry, ResourceOverride, Syntax};
use crate::{Block, Error, Field, Literal, Mode, Nested, Resource, Shape, naming};

impl<'a, A: Api> Builder<'a, A> {
    /// `None` after a mistake.
    pub(super) fn resource(
        &mut self,
        mode: Mode,
        entry: &'a Entry<ResourceOverride>,
    ) -> Result<Option<Resource<A::Endpoint>>, Error> {
        let Some(original) = self.original(mode, entry) else { return Ok(None) };
        let Entry { source, name, body } = original;
        let api_type = body.api_type.as_ref();
        let endpoint = match api_type {
            Some(name) if body.handler.is_none() => self.api.endpoint(&name.value),
            _ => None,
        };
        let known = self.api.type_names();
        let mistake = match (api_type, &body.handler) {
            (None, None) => Some(source.mistake(name, "it has no `type`", "name its API type, or a `handler`")),
            (Some(wanted), None) if endpoint.is_none() => {
                let served = known.into_iter().filter(|name| self.api.endpoint(name).is_some());
                Some(source.unknown(wanted, "a type that the API can create", served))
            }
            (Some(wanted), _) if !known.contains(&wanted.value.as_str()) => {
                Some(source.unknown(wanted, "a type in the spec", known))
            }
            _ => None,
        };
        if let Some(mistake) = mistake {
            self.mistakes.push(mistake);
            return Ok(None);
        }
        let block = mode.block_id(&name.value);
        if !self.blocks.contains_key(&block) {
            let root = self.root(mode, original, &block)?;
            self.blocks.insert(block.clone(), root);
        }
        let mut hooks = body.hooks.iter().map(|hook| hook.value.clone()).collect();
        self.collect_hooks(&block, &mut hooks);
        Ok(Some(Resource {
            name: entry.name.value.clone(),
            aliases: entry.body.aliases.iter().map(|alias| alias.value.clone()).collect(),
            former_names: entry.body.renamed_from.iter().map(|name| name.value.clone()).collect(),
            schema_version: entry.body.schema_version,
            identity_version: entry.body.identity_version,
            handler: body.handler.as_ref().map(|name| name.value.clone()),
            typing: body.typing,
            also_ephemeral: body.also_ephemeral && mode == Mode::Data,
            hooks: hooks.into_iter().collect(),
            routes: Vec::new(),
            places: Vec::new(),
            mode,
            block,
            endpoint,
        }))
    }

    /// The entry that `entry` is `like`, or else itself.
    fn original(&mut self, mode: Mode, entry: &'a Entry<ResourceOverride>) -> Option<&'a Entry<ResourceOverride>> {
        let Entry { source, body, .. } = entry;
        let Some(like) = &body.like else { return Some(entry) };
        let has_more = body.api_type.is_some()
            || !(body.fields.0.is_empty()
                && body.attributes.0.is_empty()
                && body.timeouts.0.is_empty()
                && body.hooks.is_empty());
        if has_more {
            self.mistakes.push(source.mistake(
                like,
                "with `like`, the schema is the other's",
                "keep only aliases and versions",
            ));
        }
        let originals = self.overrides.resources.get(&mode)?.values().filter(|other| other.body.like.is_none());
        let found = originals.clone().find(|other| other.name.value == like.value);
        if found.is_none() {
            self.mistakes.push(source.unknown(
                like,
                "a type to be like",
                originals.map(|other| other.name.value.as_str()),
            ));
        }
        found
    }

    fn root(&mut self, mode: Mode, entry: &'a Entry<ResourceOverride>, id: &str) -> Result<Block, Error> {
        let Entry { source, body, .. } = entry;
        let type_name = body.api_type.as_ref().map(|name| name.value.as_str());
        let mut layers = type_name.map(|name| self.layers(name, None)).unwrap_or_default();
        layers.push(Layer {
            source,
            fields: &body.fields,
            attributes: &body.attributes,
            description: body.description.as_deref(),
            change: None,
            usage: (mode == Mode::Data).then_some(Usage::Output),
            only: &[],
        });
        self.syntax = body.syntax;
        let mut root = self.block(id, type_name, &layers)?;
        self.syntax = Syntax::Blocks;
        let names = || root.fields.iter().map(|field| field.name.as_str());
        let unknown = body.arguments.iter().filter(|argument| names().all(|name| name != argument.value));
        self.mistakes.extend(unknown.map(|argument| source.unknown(argument, "one of its attributes", names())));
        if !body.arguments.is_empty() {
            for field in &mut root.fields {
                if body.arguments.iter().all(|argument| argument.value != field.name) {
                    field.usage = Usage::Output;
                    field.unset = Unset::Absent;
                    field.default = None;
                }
            }
        }
        if matches!(mode, Mode::Managed | Mode::Data) && !body.has_no_id {
            let description = "The id of what it stands for.".to_owned();
            root.fields.push(Field { name: "id".to_owned(), description, unset: Unset::Assigned, ..Field::default() });
        }
        root.fields.extend(self.timeouts(entry, id));
        block::sort_by_name(&mut root, &naming::RESERVED);
        Ok(root)
    }

    fn timeouts(&mut self, entry: &Entry<ResourceOverride>, root_id: &str) -> Option<Field> {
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
        if fields.is_empty() {
            return None;
        }

        let description = "Limits on waiting.".to_owned();
        let id = format!("{root_id}.timeouts");
        self.blocks.insert(id.clone(), Block { description: description.clone(), fields, ..Block::default() });
        let shape = Shape::Nested(Nested::new(id, Nesting::Single));
        Some(Field { name: "timeouts".to_owned(), description, shape, ..Field::default() })
    }

    fn collect_hooks(&self, block: &str, hooks: &mut BTreeSet<String>) {
        for field in self.blocks.get(block).into_iter().flat_map(|block| &block.fields) {
            hooks.extend(field.hook.clone());
            if let Some(nested) = field.nested() {
                self.collect_hooks(&nested.block, hooks);
            }
        }
    }
}
