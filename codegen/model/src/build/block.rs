//! Builds one block from an API type and its overrides.

use keelson_schema::{Nesting, Unset, Usage, Zero};

use super::field::{FieldOverrides, range};
use super::questions::ask_about_the_only_change;
use super::{Builder, Layer};
use crate::api::{Api, ApiShape, ApiType, Declared, Property};
use crate::overrides::{FieldOverride, Named, Place, Syntax};
use crate::{Block, Decision, Error, Field, Nested, Omission, Rule, Shape, Wire, naming};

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
        let mut without_change = Vec::new();
        for property in &properties {
            let overrides = FieldOverrides::about(&property.name, layers, |layer| layer.fields);
            let subject = format!("{}.{}", block.api_type, property.name);
            let omission = |reason: &str| Omission { api_name: property.name.clone(), reason: reason.to_owned() };
            if let Some(reason) = overrides.get(|each| each.exclude.as_ref()) {
                self.exemptions.insert(format!("{subject}: exclude"), reason.0.clone());
                block.excluded.push(omission(&reason.0));
                continue;
            }
            if layers
                .iter()
                .any(|layer| !layer.only.is_empty() && layer.only.iter().all(|name| name.value != property.name))
            {
                block.excluded.push(omission("The API does not take it here."));
                continue;
            }
            if self.flatten(property, &overrides, &mut block)? {
                continue;
            }
            match self.shape(property, &overrides)? {
                Ok(shape) => {
                    let mut field = Field { change: block.change, ..self.field_of(property, shape) };
                    if let Some(usage) = usage
                        && !property.is_address
                    {
                        field.usage = usage;
                    }
                    let mut field = overrides.apply(field, property.proto);
                    self.check_field(&field, &overrides);
                    match &property.declared {
                        Some(declared) => field = as_declared(field, declared),
                        None => {
                            let has_change = layers.iter().any(|layer| layer.change.is_some())
                                || overrides.get(|each| each.change).is_some();
                            self.apply_markers(&subject, property, &overrides, has_change, &mut field);
                            if has_change {
                                field.decided.push(Decision::Change);
                            } else {
                                without_change.push(field.name.clone());
                            }
                        }
                    }
                    block.fields.push(field);
                }
                Err(reason) => block.unmapped.push(omission(reason)),
            }
            overridden.push(overrides);
        }
        ask_about_the_only_change(&mut block.fields, &without_change);
        let mut attributes: Vec<&str> =
            layers.iter().flat_map(|layer| &layer.attributes.0).map(|(name, _)| name.value.as_str()).collect();
        attributes.sort_unstable();
        attributes.dedup();
        for name in attributes {
            let overrides = FieldOverrides::about(name, layers, |layer| layer.attributes);
            if matches!(overrides.place(), Some(Place::Fallback)) && block.field(name).is_some() {
                self.used.extend(overrides.get(|each| each.block.as_ref()).map(|unused| unused.value.clone()));
                continue;
            }
            let field = self.attribute(id, name, &overrides, &mut block)?;
            block.fields.push(field);
            overridden.push(overrides);
        }
        self.open.pop();

        for field in &block.fields {
            if let Some(reason) = &field.untestable {
                let subject = format!("{}.{}: untestable", type_name.unwrap_or(id), field.property());
                self.exemptions.insert(subject, reason.clone());
            }
        }
        for overrides in overridden
            .iter()
            .filter(|overrides| type_name.is_some() && matches!(overrides.place(), Some(Place::Key(_))))
        {
            self.mistakes
                .extend(overrides.mistake("`key` is for a block without an API type", "use `through` and a hook"));
        }
        for overrides in &overridden {
            self.mistakes.extend(overrides.check_siblings(&block));
        }
        sort_by_name(&mut block, &[]);
        Ok(block)
    }

    fn check_properties_exist(&mut self, type_name: &str, properties: &[&str], layers: &[Layer]) {
        for layer in layers {
            let all = |named: &'_ Named<FieldOverride>| {
                named
                    .0
                    .iter()
                    .flat_map(|(_, overrides)| overrides.place.iter().flat_map(Place::properties))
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

    fn attribute(
        &mut self,
        block_id: &str,
        name: &str,
        overrides: &FieldOverrides,
        block: &mut Block,
    ) -> Result<Field, Error> {
        let description = overrides.get(|each| each.description.clone());
        if description.is_none() {
            self.mistakes.extend(overrides.mistake(
                format!("`{name}` has no `description`"),
                "the spec does not describe it, so the override must",
            ));
        }
        let (wire, shape) = match overrides.place() {
            Some(Place::Wraps(wrapped)) => {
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
            place => {
                let wire = match place {
                    Some(Place::Key(key)) => Wire::Key(key.value.clone()),
                    Some(Place::Derived) => Wire::Key(name.to_owned()),
                    Some(Place::Through(property)) => Wire::Through(property.value.clone()),
                    _ => Wire::Local,
                };
                (wire, self.attribute_shape(overrides)?)
            }
        };
        let field = overrides.apply(Field { name: name.to_owned(), wire, shape, ..Field::default() }, false);
        self.check_field(&field, overrides);
        Ok(field)
    }

    fn field_of(&self, property: &Property, shape: Shape) -> Field {
        let key = property.name.clone();
        let name = naming::attribute_name(&property.name);
        let nested = if let Shape::Nested(nested) = &shape { Some(nested) } else { None };
        let is_repeated_block = nested.is_some_and(|nested| nested.nesting.is_repeated() && !nested.is_attribute);
        // An OpenAPI 2 reference has no description of its own.
        let description = match nested.and_then(|nested| self.blocks.get(&nested.block)) {
            Some(block) if property.description.is_empty() => &block.description,
            _ => &property.description,
        };
        let mut rules = Vec::new();
        if !property.known_values.is_empty() {
            rules.push(Rule::KnownValues(property.known_values.clone()));
        }
        rules.extend(range(property.minimum, property.maximum));
        let takes_default = !property.read_only && property.declared.is_none();
        let default = if takes_default { property.default.clone() } else { None };
        Field {
            name: if is_repeated_block && !property.proto { naming::singular(&name) } else { name },
            wire: if nested.is_some() && matches!(property.shape, ApiShape::Map(_)) {
                Wire::Keyed(key)
            } else {
                Wire::Key(key)
            },
            description: description.clone(),
            usage: match (property.read_only, property.required) {
                (true, _) => Usage::Output,
                (false, true) => Usage::Required,
                (false, false) => Usage::Optional,
            },
            unset: match default {
                Some(_) => Unset::ServerDefault,
                None if property.always_present => Unset::Implied,
                None => Unset::Absent,
            },
            default,
            atomic: property.atomic,
            since: property.since,
            removed_in: property.removed_in,
            rules,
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

/// Sorts the fields, and sets those aside whose name cannot be used. Of two with one name, the newer goes.
pub(super) fn sort_by_name(block: &mut Block, reserved: &[&str]) {
    let mut fields = std::mem::take(&mut block.fields);
    let precedence = |field: &Field| {
        let is_derived = naming::attribute_name(&field.property()).trim_end_matches('s') == field.name;
        (field.wire != Wire::Local, field.since, is_derived)
    };
    fields.sort_by(|left, right| left.name.cmp(&right.name).then_with(|| precedence(left).cmp(&precedence(right))));
    for field in fields {
        let reason = match &field.name {
            name if !naming::is_identifier(name) => format!("`{name}` is not a valid name in Terraform"),
            name if reserved.contains(&name.as_str()) => format!("Terraform reserves the name `{name}`"),
            name if block.fields.last().is_some_and(|last| last.name == *name) => {
                format!("another is named `{name}` too")
            }
            _ => {
                block.fields.push(field);
                continue;
            }
        };
        block.unmapped.push(Omission { api_name: field.property(), reason });
    }
}
