//! Reads OpenAPI 3 schemas, with the `x-kubernetes-*` extensions that built-in kinds and CRDs share.

use keelson_schema::Scalar;
use openapiv3::{AdditionalProperties, ReferenceOr, Schema, SchemaKind, StringFormat, Type, VariantOrUnknownOrEmpty};
use serde_json::Value as Json;

use crate::api::{ApiShape, ApiType, Property};
use crate::{Error, Literal};

/// Follows a `$ref`.
pub trait Resolver {
    fn resolve(&self, reference: &str) -> Result<Target, Error>;
}

pub enum Target {
    /// A type whose meaning its schema does not convey.
    Scalar(Scalar),
    /// A struct without fields, whose presence is all that it says. Its schema is that of any JSON object.
    Empty(String),
    Named(String, Box<Schema>),
}

pub fn api_type(schema: &Schema, resolver: &impl Resolver) -> Result<ApiType, Error> {
    let mut properties = Vec::new();
    if let SchemaKind::Type(Type::Object(object)) = &schema.schema_kind {
        for (name, schema) in &object.properties {
            properties.push(property(name, &schema.clone().unbox(), object.required.contains(name), resolver)?);
        }
    }
    Ok(ApiType { description: schema.schema_data.description.clone().unwrap_or_default(), properties })
}

pub fn property(
    name: &str,
    schema: &ReferenceOr<Schema>,
    required: bool,
    resolver: &impl Resolver,
) -> Result<Property, Error> {
    let data = schema.as_item().map(|schema| schema.schema_data.clone()).unwrap_or_default();
    let text = |key: &str| data.extensions.get(key).and_then(Json::as_str);
    let mut facts = Facts::default();
    let shape = shape(schema, resolver, &mut facts)?;
    let list_keys: Vec<String> = match data.extensions.get("x-kubernetes-list-map-keys").and_then(Json::as_array) {
        Some(keys) => keys.iter().filter_map(Json::as_str).map(str::to_owned).collect(),
        None => text("x-kubernetes-patch-merge-key").map(str::to_owned).into_iter().collect(),
    };
    let atomic = match shape {
        ApiShape::List(_) => text("x-kubernetes-list-type").map_or(list_keys.is_empty(), |kind| kind == "atomic"),
        _ => text("x-kubernetes-map-type").map_or(facts.atomic, |kind| kind == "atomic"),
    };
    let default = match shape {
        ApiShape::Scalar(_) => data.default.as_ref().and_then(Literal::unless_zero),
        _ => None,
    };
    Ok(Property {
        name: name.to_owned(),
        required,
        read_only: data.read_only,
        always_present: matches!(shape, ApiShape::Object(_)) && data.default.is_some(),
        retain_keys: text("x-kubernetes-patch-strategy").is_some_and(|strategy| strategy.contains("retainKeys")),
        default,
        minimum: facts.minimum,
        maximum: facts.maximum,
        description: data.description.unwrap_or_default(),
        known_values: facts.known_values,
        shape,
        list_keys,
        atomic,
        ..Property::default()
    })
}

/// What a property's innermost schema says about it.
#[derive(Default)]
struct Facts {
    atomic: bool,
    known_values: Vec<String>,
    minimum: Option<i64>,
    maximum: Option<i64>,
}

fn shape(schema: &ReferenceOr<Schema>, resolver: &impl Resolver, facts: &mut Facts) -> Result<ApiShape, Error> {
    let schema = match schema {
        ReferenceOr::Item(schema) => schema,
        ReferenceOr::Reference { reference } => {
            return Ok(match resolver.resolve(reference)? {
                Target::Scalar(scalar) => ApiShape::Scalar(scalar),
                Target::Empty(name) => ApiShape::Object(name),
                Target::Named(name, schema) if has_properties(&schema) => {
                    facts.atomic =
                        schema.schema_data.extensions.get("x-kubernetes-map-type").is_some_and(|kind| kind == "atomic");
                    ApiShape::Object(name)
                }
                Target::Named(_, schema) => ApiShape::Scalar(scalar(&schema, facts)),
            });
        }
    };
    let any = || ApiShape::Scalar(Scalar::Json);
    Ok(match &schema.schema_kind {
        SchemaKind::AllOf { all_of } if all_of.len() == 1 => shape(&all_of[0], resolver, facts)?,
        SchemaKind::Type(Type::Array(array)) => {
            let item = array.items.clone().map(|item| shape(&item.unbox(), resolver, facts)).transpose()?;
            ApiShape::List(Box::new(item.unwrap_or_else(any)))
        }
        SchemaKind::Type(Type::Object(object)) => match &object.additional_properties {
            Some(AdditionalProperties::Schema(item)) => {
                ApiShape::Map(Box::new(shape(item, resolver, &mut Facts::default())?))
            }
            _ => any(),
        },
        _ => ApiShape::Scalar(scalar(schema, facts)),
    })
}

pub fn has_properties(schema: &Schema) -> bool {
    matches!(&schema.schema_kind, SchemaKind::Type(Type::Object(object)) if !object.properties.is_empty())
}

fn scalar(schema: &Schema, facts: &mut Facts) -> Scalar {
    match &schema.schema_kind {
        SchemaKind::Type(Type::String(string)) => {
            facts.known_values = string.enumeration.iter().flatten().cloned().collect();
            if string.format == VariantOrUnknownOrEmpty::Item(StringFormat::Byte) {
                Scalar::Base64
            } else {
                Scalar::String
            }
        }
        SchemaKind::Type(Type::Integer(integer)) => {
            facts.minimum = integer.minimum.map(|least| least.saturating_add(integer.exclusive_minimum.into()));
            facts.maximum = integer.maximum.map(|most| most.saturating_sub(integer.exclusive_maximum.into()));
            Scalar::Integer
        }
        SchemaKind::Type(Type::Number(_)) => Scalar::Number,
        SchemaKind::Type(Type::Boolean(_)) => Scalar::Bool,
        _ => Scalar::Json,
    }
}
