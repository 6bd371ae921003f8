//! Builds one block from an API type and its overrides.

use keelson_schema::{Nesting, Scalar};

use super::field::Said;
use super::{Builder, Layer};
use crate::api::{Api, ApiShape, Property};
use crate::overrides::{Collection, FieldOverride, Named};
use crate::{Block, Error, Field, Nested, Omission, Rule, Shape, Wire, naming};

impl<'a, A: Api> Builder<'a, A> {
    pub(super) fn block(&mut self, type_name: &str, layers: &[Layer<'a>]) -> Result<Block, Error> {
        let api_type = self.api.api_type(type_name)?;
        let properties: Vec<&str> = api_type.properties.iter().map(|property| property.name.as_str()).collect();
        self.check_properties_exist(type_name, &properties, layers);

        self.open.push(type_name.to_owned());
        let mut block =
            Block { api_type: type_name.to_owned(), description: api_type.description.clone(), ..Block::default() };
        let mut overridden = Vec::new();
        for property in &api_type.properties {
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
            match self.shape(property, &said)? {
                Ok(shape) => block.fields.push(said.apply(Field::of(property, shape), &mut self.mistakes)),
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
            block.fields.push(self.attribute(name, &said)?);
            overridden.push(said);
        }
        self.open.pop();

        block.fields.sort_by(|left, right| left.name.cmp(&right.name));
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
                    .flat_map(|(_, said)| said.mirror.iter().chain(&said.through))
                    .cloned()
                    .collect::<Vec<_>>()
            };
            let names = layer
                .fields
                .0
                .iter()
                .map(|(name, _)| name.clone())
                .chain(all(layer.fields))
                .chain(all(layer.attributes));
            for name in names.filter(|name| !properties.contains(&name.value.as_str())) {
                self.mistakes.push(layer.source.unknown(
                    &name,
                    &format!("a property of {type_name}"),
                    properties.iter().copied(),
                ));
            }
        }
    }

    /// The inner error says why the property cannot be mapped.
    fn shape(&mut self, property: &Property, said: &Said) -> Result<Result<Shape, &'static str>, Error> {
        let (format, collection) = (said.get(|said| said.format), said.get(|said| said.collection));
        let (item, natural) = match &property.shape {
            ApiShape::List(item) => (&**item, Some(Collection::List)),
            ApiShape::Map(item) => (&**item, Some(Collection::Map)),
            single => (single, None),
        };
        let fits = matches!(
            (natural, collection, item),
            (_, None, _)
                | (Some(Collection::List), Some(Collection::Set), _)
                | (None, Some(Collection::List), ApiShape::Object(_))
        );
        if !fits {
            self.mistakes.extend(said.mistake(
                "this `collection` does not fit the property",
                "an array can be a `set`, and an object a `list`",
            ));
        }
        let scalar =
            match (item, format) {
                (_, Some(Scalar::Json)) => Scalar::Json,
                (ApiShape::Scalar(scalar), format) => {
                    if format.is_some_and(|format| !is_format_of(*scalar, format)) {
                        self.mistakes.extend(said.mistake(
                            "this `format` does not fit the property",
                            format!("the spec has it as {scalar:?}"),
                        ));
                    }
                    format.unwrap_or(*scalar)
                }
                (ApiShape::Object(name), _) if self.open.contains(name) => return Ok(Err("its type contains itself")),
                (ApiShape::Object(name), _) if natural != Some(Collection::Map) => {
                    let nesting = match (natural, collection) {
                        (None, None) => Nesting::One,
                        (None, Some(_)) => Nesting::OneUnbounded,
                        (Some(_), Some(Collection::Set)) => Nesting::Set,
                        (Some(_), _) => Nesting::List,
                    };
                    return self.nested(name, nesting, property, said).map(|nested| Ok(Shape::Nested(nested)));
                }
                _ => return Ok(Err("it is a collection of collections, or a map of objects")),
            };
        if said.get(|said| said.variant.as_ref()).is_some() || said.get(|said| said.keys.as_ref()).is_some() {
            self.mistakes.extend(said.mistake("only a block has a `variant` or `keys`", "remove it"));
        }
        Ok(Ok(collection_of(collection.or(natural), scalar)))
    }

    fn nested(&mut self, type_name: &str, nesting: Nesting, property: &Property, said: &Said) -> Result<Nested, Error> {
        let id = self.nested_block(type_name, property.variant, said)?;
        let fields = self.blocks.get(&id).map_or(&[][..], |block| &block.fields);
        let api_names = || {
            fields
                .iter()
                .filter_map(|field| if let Wire::Key(key) = &field.wire { Some((key.as_str(), field)) } else { None })
        };
        let named = |key: &str| api_names().find(|(api_name, _)| *api_name == key).map(|(_, field)| field.name.clone());
        let keys = match said.find(|said| said.keys.as_ref()) {
            Some((source, keys)) => {
                let unknown = keys.iter().filter(|key| named(&key.value).is_none());
                self.mistakes.extend(unknown.map(|key| {
                    source.unknown(key, &format!("a property of {type_name}"), api_names().map(|(name, _)| name))
                }));
                keys.iter().filter_map(|key| named(&key.value)).collect()
            }
            None => property.list_keys.iter().filter_map(|key| named(key)).collect(),
        };
        Ok(Nested { block: id, nesting, keys, retain_keys: property.retain_keys })
    }

    /// Builds the block unless it has been built, and gives its id.
    fn nested_block(&mut self, type_name: &str, usual_variant: Option<&str>, said: &Said) -> Result<String, Error> {
        let prefix = format!("{type_name}/");
        let variants: Vec<&str> = self.overrides.types.keys().filter_map(|id| id.strip_prefix(&prefix)).collect();
        let chosen = said.find(|said| said.variant.as_ref());
        if let Some((source, variant)) = chosen.filter(|(_, variant)| !variants.contains(&variant.value.as_str())) {
            self.mistakes.push(source.unknown(variant, &format!("a variant of {type_name}"), variants.iter().copied()));
        }
        let variant = chosen
            .map(|(_, variant)| variant.value.as_str())
            .or(usual_variant)
            .filter(|variant| variants.contains(variant));
        let id = variant.map_or_else(|| type_name.to_owned(), |variant| format!("{prefix}{variant}"));
        if !self.blocks.contains_key(&id) {
            let layers = self.layers(type_name, variant);
            let block = self.block(type_name, &layers)?;
            self.blocks.insert(id.clone(), block);
        }
        Ok(id)
    }

    fn attribute(&mut self, name: &str, said: &Said) -> Result<Field, Error> {
        if said.get(|said| said.description.as_ref()).is_none() {
            self.mistakes.extend(said.mistake(
                format!("`{name}` has no `description`"),
                "the spec does not describe it, so the override must",
            ));
        }
        let mut shape =
            collection_of(said.get(|said| said.collection), said.get(|said| said.format).unwrap_or(Scalar::String));
        if let Some((source, type_name)) = said.find(|said| said.block.as_ref()) {
            let known = self.api.type_names();
            if known.contains(&type_name.value.as_str()) && !self.open.contains(&type_name.value) {
                let block = self.nested_block(&type_name.value, None, said)?;
                shape = Shape::Nested(Nested { block, nesting: Nesting::One, keys: Vec::new(), retain_keys: false });
            } else {
                self.mistakes.push(source.unknown(type_name, "a type that can be nested here", known));
            }
        }
        let wire = said
            .get(|said| said.through.as_ref())
            .map_or(Wire::Local, |property| Wire::Through(property.value.clone()));
        Ok(said.apply(Field { name: name.to_owned(), wire, shape, ..Field::default() }, &mut self.mistakes))
    }
}

impl Field {
    fn of(property: &Property, shape: Shape) -> Field {
        use keelson_schema::{Unset, Usage};
        let name = naming::attribute_name(&property.name);
        let is_repeated = matches!(&shape, Shape::Nested(nested) if nested.nesting.is_repeated());
        let known_values = Some(property.known_values.clone()).filter(|known| !known.is_empty());
        Field {
            name: if is_repeated { naming::singular(&name) } else { name },
            wire: Wire::Key(property.name.clone()),
            description: property.description.clone(),
            usage: match (property.read_only, property.required) {
                (true, _) => Usage::Output,
                (false, true) => Usage::Required,
                (false, false) => Usage::Optional,
            },
            unset: if property.always_present { Unset::Implied } else { Unset::Absent },
            atomic: property.atomic,
            rules: known_values.map(Rule::KnownValues).into_iter().collect(),
            shape,
            ..Field::default()
        }
    }
}

fn collection_of(collection: Option<Collection>, scalar: Scalar) -> Shape {
    match collection {
        None => Shape::Scalar(scalar),
        Some(Collection::List) => Shape::List(scalar),
        Some(Collection::Set) => Shape::Set(scalar),
        Some(Collection::Map) => Shape::Map(scalar),
    }
}

fn is_format_of(spec: Scalar, format: Scalar) -> bool {
    matches!(
        (spec, format),
        (Scalar::Integer, Scalar::IntegerString | Scalar::Octal)
            | (Scalar::Base64, Scalar::Base64Text)
            | (Scalar::String, Scalar::Quantity)
    )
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
