//! Builds one block from an API type and its overrides.

use keelson_schema::{Nesting, Unset, Usage, Zero};

use super::field::Said;
use super::{Builder, Layer};
use crate::api::{Api, ApiShape, ApiType, Declared, Property};
use crate::overrides::{FieldOverride, Named, Syntax};
use crate::{Block, Error, Field, Nested, Omission, Rule, Shape, Wire, naming};

impl<'a, A: Api> Builder<'a, A> {
    /// Without a type, it has only the overrides' attributes.
    pub(super) fn block(&mut self, id: &str, type_name: Option<&str>, layers: &[Layer<'a>]) -> Result<Block, Error> {
        let api_type = type_name.map(|name| self.api.api_type(name)).transpose()?;
        let ApiType { description, properties } = api_type.unwrap_or_default();
        let names: Vec<&str> = properties.iter().map(|property| property.name.as_str()).collect();
        if !self.api.is_subset() {
            self.check_properties_exist(type_name.unwrap_or(id), &names, layers);
        }

        self.open.push(type_name.unwrap_or(id).to_owned());
        let last_first = layers.iter().rev();
        let mut block = Block {
            api_type: type_name.unwrap_or_default().to_owned(),
            description: last_first.clone().find_map(|layer| layer.description).map_or(description, str::to_owned),
            change: last_first.clone().find_map(|layer| layer.change).unwrap_or_default(),
            ..Block::default()
        };
        let usage = last_first.clone().find_map(|layer| layer.usage);
        let mut overridden = Vec::new();
        for property in &properties {
            let said = Said::about(&property.name, layers, |layer| layer.fields);
            let omission = |reason: &str| Omission { api_name: property.name.clone(), reason: reason.to_owned() };
            if let Some(reason) = said.get(|said| said.exclude.as_ref()) {
                if reason.trim().is_empty() {
                    self.mistakes
                        .extend(said.mistake("an exclusion needs a reason", "say why users cannot have this field"));
                }
                block.excluded.push(omission(reason));
                continue;
            }
            if layers
                .iter()
                .any(|layer| !layer.only.is_empty() && layer.only.iter().all(|name| name.value != property.name))
            {
                block.excluded.push(omission("The API does not take it here."));
                continue;
            }
            if self.flatten(property, &said, &mut block)? {
                continue;
            }
            match self.shape(property, &said)? {
                Ok(shape) => {
                    let mut field = Field { change: block.change, ..self.field_of(property, shape) };
                    field.usage = usage.filter(|_| !property.is_address).unwrap_or(field.usage);
                    let field = said.apply(field, property.proto, self.overrides, &mut self.mistakes);
                    block.fields.push(match &property.declared {
                        Some(declared) => as_declared(field, declared),
                        None => field,
                    });
                }
                Err(reason) => block.unmapped.push(omission(reason)),
            }
            overridden.push(said);
        }
        let mut attributes: Vec<&str> =
            layers.iter().flat_map(|layer| &layer.attributes.0).map(|(name, _)| name.value.as_str()).collect();
        attributes.sort_unstable();
        attributes.dedup();
        for name in attributes {
            let said = Said::about(name, layers, |layer| layer.attributes);
            if said.get(|said| said.unless_in_spec) == Some(true) && block.field(name).is_some() {
                self.used.extend(said.get(|said| said.block.as_ref()).map(|unused| unused.value.clone()));
                continue;
            }
            let field = self.attribute(id, name, &said, &mut block)?;
            block.fields.push(field);
            overridden.push(said);
        }
        self.open.pop();

        block.fields.sort_by(|left, right| left.name.cmp(&right.name));
        for said in overridden.iter().filter(|said| type_name.is_some() && said.get(|said| said.key.as_ref()).is_some())
        {
            self.mistakes.extend(said.mistake("`key` is for a block without an API type", "use `through` and a hook"));
        }
        overridden.iter().for_each(|said| self.mistakes.extend(said.check_siblings(&block)));
        check_names(&block, &[])?;
        Ok(block)
    }

    fn check_properties_exist(&mut self, type_name: &str, properties: &[&str], layers: &[Layer]) {
        for layer in layers {
            let all = |named: &'_ Named<FieldOverride>| {
                named
                    .0
                    .iter()
                    .flat_map(|(_, said)| said.mirror.iter().chain(&said.through).chain(said.wraps.iter().flatten()))
                    .cloned()
                    .collect::<Vec<_>>()
            };
            let names = layer
                .fields
                .0
                .iter()
                .map(|(name, _)| name.clone())
                .chain(all(layer.fields))
                .chain(all(layer.attributes))
                .chain(layer.only.iter().cloned());
            for name in names.filter(|name| !properties.contains(&name.value.as_str())) {
                self.mistakes.push(layer.source.unknown(
                    &name,
                    &format!("a property of {type_name}"),
                    properties.iter().copied(),
                ));
            }
        }
    }

    fn attribute(&mut self, block_id: &str, name: &str, said: &Said, block: &mut Block) -> Result<Field, Error> {
        let description = said.get(|said| said.description.clone());
        if description.is_none() {
            self.mistakes.extend(said.mistake(
                format!("`{name}` has no `description`"),
                "the spec does not describe it, so the override must",
            ));
        }
        let (wire, shape) = match said.get(|said| said.wraps.as_ref()) {
            Some(wrapped) => {
                let is_wrapped =
                    |field: &mut Field| wrapped.iter().any(|name| field.wire == Wire::Key(name.value.clone()));
                let mut fields: Vec<_> = block.fields.extract_if(.., is_wrapped).collect();
                fields.sort_by(|left, right| left.name.cmp(&right.name));
                let id = format!("{block_id}{}{name}", if block_id.contains('/') { '_' } else { '/' });
                let inner = Block {
                    api_type: block.api_type.clone(),
                    description: description.unwrap_or_default(),
                    change: block.change,
                    fields,
                    ..Block::default()
                };
                self.blocks.insert(id.clone(), inner);
                let is_attribute = self.syntax == Syntax::Attributes;
                (
                    Wire::Inline,
                    Shape::Nested(Nested {
                        is_attribute,
                        ..Nested::new(id, if is_attribute { Nesting::Single } else { Nesting::One })
                    }),
                )
            }
            None => {
                let through = said.get(|said| said.through.as_ref());
                let wire = match said.get(|said| said.key.as_ref()) {
                    Some(key) => Wire::Key(key.value.clone()),
                    None if said.get(|said| said.derived) == Some(true) => Wire::Key(name.to_owned()),
                    None => through.map_or(Wire::Local, |property| Wire::Through(property.value.clone())),
                };
                (wire, self.attribute_shape(said)?)
            }
        };
        Ok(said.apply(
            Field { name: name.to_owned(), wire, shape, ..Field::default() },
            false,
            self.overrides,
            &mut self.mistakes,
        ))
    }

    fn field_of(&self, property: &Property, shape: Shape) -> Field {
        let (key, name) = (property.name.clone(), naming::attribute_name(&property.name));
        let nested = if let Shape::Nested(nested) = &shape { Some(nested) } else { None };
        let is_repeated_block = nested.is_some_and(|nested| nested.nesting.is_repeated() && !nested.is_attribute);
        // An OpenAPI 2 reference has no description of its own.
        let borrowed =
            nested.and_then(|nested| self.blocks.get(&nested.block)).filter(|_| property.description.is_empty());
        let known_values = Some(property.known_values.clone()).filter(|known| !known.is_empty());
        Field {
            name: if is_repeated_block && !property.proto { naming::singular(&name) } else { name },
            wire: if nested.is_some() && matches!(property.shape, ApiShape::Map(_)) {
                Wire::Keyed(key)
            } else {
                Wire::Key(key)
            },
            description: borrowed.map_or(&property.description, |block| &block.description).clone(),
            usage: match (property.read_only, property.required) {
                (true, _) => Usage::Output,
                (false, true) => Usage::Required,
                (false, false) => Usage::Optional,
            },
            unset: if property.always_present { Unset::Implied } else { Unset::Absent },
            atomic: property.atomic,
            since: property.since,
            rules: known_values.map(Rule::KnownValues).into_iter().collect(),
            shape,
            ..Field::default()
        }
    }
}

/// Such an object is stored as it was sent, zeros included.
fn as_declared(field: Field, declared: &Declared) -> Field {
    Field {
        name: declared.name.clone(),
        former_names: declared.former_names.clone(),
        wire: declared.rest_of.clone().map_or(field.wire, Wire::Rest),
        unset: declared.unset,
        default: declared.default.clone(),
        rules: declared.rules.clone(),
        zero: Zero::Kept,
        ..field
    }
}

/// `block.fields` must be sorted by name.
pub(super) fn check_names(block: &Block, reserved: &[&str]) -> Result<(), Error> {
    for (position, field) in block.fields.iter().enumerate() {
        let problem = match &field.name {
            name if !naming::is_identifier(name) => format!("`{name}` is not a valid name in Terraform"),
            name if reserved.contains(&name.as_str()) => format!("Terraform reserves the name `{name}`"),
            name if block.fields.get(position + 1).is_some_and(|next| next.name == *name) => {
                format!("two fields are named `{name}`")
            }
            _ => continue,
        };
        let property = if let Wire::Key(key) = &field.wire { key } else { &field.name };
        return Err(Error::Name { api_type: block.api_type.clone(), property: property.clone(), problem });
    }
    Ok(())
}
