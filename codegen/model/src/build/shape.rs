//! Decides a field's type, and builds the block that it nests.

use keelson_schema::{MAP_KEY, Nesting, Scalar, Usage};

use super::field::FieldOverrides;
use super::{Builder, LOCAL};
use crate::api::{Api, ApiShape, Property};
use crate::overrides::{Collection, Name, Source, Syntax};
use crate::{Error, Field, Nested, Shape, Wire};

/// The variant that every type has under `syntax: attributes`.
const AS_ATTRIBUTES: &str = "attributes";

impl<A: Api> Builder<'_, A> {
    /// The inner error says why the property cannot be mapped.
    pub(super) fn shape(
        &mut self,
        property: &Property,
        overrides: &FieldOverrides,
    ) -> Result<Result<Shape, &'static str>, Error> {
        let format = overrides.scalar();
        let collection = overrides.get(|each| each.collection);
        let (item, natural) = match &property.shape {
            ApiShape::List(item) => (&**item, Some(Collection::List)),
            ApiShape::Map(item) => (&**item, Some(Collection::Map)),
            single => (single, None),
        };
        let fits = matches!(
            (natural, collection, item),
            (_, None, _)
                | (Some(Collection::List), Some(Collection::Set | Collection::List), _)
                | (None, Some(Collection::List | Collection::Single), ApiShape::Object(_))
        );
        if !fits {
            let help = "an array can be a `set`, and an object a `list` or `single`";
            self.mistakes.extend(overrides.mistake("this `collection` does not fit the property", help));
        }
        let scalar = match (item, format) {
            (_, Some(Scalar::Json)) => Scalar::Json,
            (ApiShape::Scalar(scalar), format) => {
                if format.is_some_and(|format| !is_format_of(*scalar, format)) {
                    self.mistakes.extend(overrides.mistake(
                        "this `format` or `equality` does not fit the property",
                        format!("the spec has it as {scalar:?}"),
                    ));
                }
                format.unwrap_or(*scalar)
            }
            (ApiShape::Object(name), _) if self.open.contains(name) => return Ok(Err("its type contains itself")),
            (ApiShape::Object(name), _) => {
                let nesting = match (natural, collection) {
                    (None, _) if self.syntax == Syntax::Attributes => Nesting::Single,
                    (None, Some(Collection::Single)) => Nesting::Single,
                    (None, None) => Nesting::One,
                    (None, Some(_)) => Nesting::OneUnbounded,
                    (Some(Collection::Map), _) | (Some(_), Some(Collection::Set)) => Nesting::Set,
                    (Some(_), _) => Nesting::List,
                };
                return self.nested(name, nesting, property, overrides).map(|nested| Ok(Shape::Nested(nested)));
            }
            _ => return Ok(Err("it is a collection of collections")),
        };
        if overrides.get(|each| each.variant.as_ref()).is_some() || overrides.get(|each| each.keys.as_ref()).is_some() {
            self.mistakes.extend(overrides.mistake("only a block has a `variant` or `keys`", "remove it"));
        }
        Ok(Ok(collection_of(collection.or(natural), scalar)))
    }

    /// The type of something that the API does not have.
    pub(super) fn attribute_shape(&mut self, overrides: &FieldOverrides) -> Result<Shape, Error> {
        let collection = overrides.get(|each| each.collection);
        if let Some((source, type_name)) = overrides.find(|each| each.block.as_ref()) {
            let mut known = self.api.type_names();
            known.extend(self.overrides.types.names().filter(|id| id.starts_with(LOCAL)));
            if known.contains(&type_name.value.as_str()) && !self.open.contains(&type_name.value) {
                let nesting = match collection {
                    None => Nesting::One,
                    Some(Collection::Single | Collection::Object) => Nesting::Single,
                    Some(_) => Nesting::List,
                };
                let block = self.nested_block(&type_name.value, None, overrides)?;
                let keys = self.keys(&block, &[], overrides);
                let is_plain_object = collection == Some(Collection::Object);
                let nested =
                    Nested { keys, is_attribute: is_plain_object, is_plain_object, ..Nested::new(block, nesting) };
                return Ok(Shape::Nested(nested));
            }
            self.mistakes.push(source.unknown(type_name, "a type that can be nested here", known));
        }
        Ok(collection_of(collection, overrides.scalar().unwrap_or(Scalar::String)))
    }

    fn nested(
        &mut self,
        type_name: &str,
        nesting: Nesting,
        property: &Property,
        overrides: &FieldOverrides,
    ) -> Result<Nested, Error> {
        let block = self.nested_block(type_name, property.variant, overrides)?;
        let is_map = matches!(property.shape, ApiShape::Map(_));
        let mut keys = if is_map { Vec::new() } else { self.keys(&block, &property.list_keys, overrides) };
        if is_map && let Some(entry) = self.blocks.get_mut(&block) {
            let key = Field {
                name: overrides.get(|each| each.keys.as_ref()?.first()).map_or("key", |name| &name.value).to_owned(),
                wire: Wire::Key(MAP_KEY.to_owned()),
                description: "The entry's key in the map.".to_owned(),
                usage: Usage::Required,
                ..Field::default()
            };
            keys = vec![key.name.clone()];
            if let Err(position) = entry.fields.binary_search_by(|field| field.name.cmp(&key.name)) {
                entry.fields.insert(position, key);
            }
        }
        let mut member = |named: Option<(&Source, &Name)>| {
            let (source, name) = named?;
            let fields = self.blocks.get(&block).map_or(&[][..], |block| &block.fields);
            let found = fields.iter().find(|field| field.wire == Wire::Key(name.value.clone()));
            if found.is_none() {
                let known = fields.iter().map(|field| field.name.as_str());
                self.mistakes.push(source.unknown(name, &format!("a property of {block}"), known));
            }
            found.map(|field| field.name.clone())
        };
        let named_by = member(overrides.find(|each| each.named_by.as_ref()));
        let patched_by = member(overrides.find(|each| each.patched_by.as_ref()));
        let retain_keys = overrides.get(|each| each.union).unwrap_or(property.retain_keys);
        Ok(Nested {
            block,
            nesting,
            keys,
            named_by,
            patched_by,
            retain_keys,
            is_attribute: self.syntax == Syntax::Attributes,
            is_plain_object: false,
        })
    }

    /// The Terraform names of the properties that identify an item.
    fn keys(&mut self, block: &str, in_spec: &[String], overrides: &FieldOverrides) -> Vec<String> {
        let fields = self.blocks.get(block).map_or(&[][..], |block| &block.fields);
        let api_names = || {
            fields
                .iter()
                .filter_map(|field| if let Wire::Key(key) = &field.wire { Some((key.as_str(), field)) } else { None })
        };
        let named = |key: &str| api_names().find(|(api_name, _)| *api_name == key).map(|(_, field)| field.name.clone());
        let Some((source, keys)) = overrides.find(|each| each.keys.as_ref()) else {
            return in_spec.iter().filter_map(|key| named(key)).collect();
        };
        let unknown = keys.iter().filter(|key| named(&key.value).is_none());
        self.mistakes.extend(
            unknown
                .map(|key| source.unknown(key, &format!("a property of {block}"), api_names().map(|(name, _)| name))),
        );
        keys.iter().filter_map(|key| named(&key.value)).collect()
    }

    /// Builds the block unless it has been built, and gives its id.
    fn nested_block(
        &mut self,
        type_name: &str,
        usual_variant: Option<&str>,
        overrides: &FieldOverrides,
    ) -> Result<String, Error> {
        let prefix = format!("{type_name}/");
        let variants: Vec<&str> = self.overrides.types.names().filter_map(|id| id.strip_prefix(&prefix)).collect();
        let chosen = overrides.find(|each| each.variant.as_ref());
        if let Some((source, variant)) = chosen.filter(|(_, variant)| !variants.contains(&variant.value.as_str())) {
            self.mistakes.push(source.unknown(variant, &format!("a variant of {type_name}"), variants.iter().copied()));
        }
        let usual = match self.syntax {
            Syntax::Attributes => Some(AS_ATTRIBUTES),
            Syntax::Blocks => usual_variant.filter(|variant| variants.contains(variant)),
        };
        let variant = chosen.map(|(_, variant)| variant.value.as_str()).or(usual);
        let id = variant.map_or_else(|| type_name.to_owned(), |variant| format!("{prefix}{variant}"));
        if !self.blocks.contains_key(&id) {
            let layers = self.layers(type_name, variant);
            let block = self.block(&id, Some(type_name).filter(|name| !name.starts_with(LOCAL)), &layers)?;
            self.blocks.insert(id.clone(), block);
        }
        Ok(id)
    }
}

fn collection_of(collection: Option<Collection>, scalar: Scalar) -> Shape {
    match collection {
        None | Some(Collection::Single | Collection::Object) => Shape::Scalar(scalar),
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
            | (Scalar::Bool, Scalar::Flag)
            | (Scalar::Quantity | Scalar::String, Scalar::Amount)
            | (Scalar::String, Scalar::Quantity | Scalar::Duration | Scalar::Cidr | Scalar::Range | Scalar::Member)
            | (Scalar::String, Scalar::Caseless | Scalar::Words | Scalar::TimeOfDay | Scalar::Timestamp)
    )
}
