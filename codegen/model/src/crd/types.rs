//! One version of a CRD as an [`Api`]. Each object in its schema is a type, named by its number.

use std::cell::RefCell;

use keelson_schema::{Bound, Scalar, Unset};
use serde_json::Value as Json;

use super::document::{Additional, Schema, Type, Version};
use super::names;
use crate::api::{Api, ApiShape, ApiType, Declared, Property, Provider};
use crate::kubernetes::Endpoint;
use crate::{Error, Literal, Rule, naming};

pub const ROOT: &str = "0";
/// Every object has these, whatever its schema says.
const ENVELOPE: [&str; 3] = ["apiVersion", "kind", "metadata"];

pub struct Types<'a> {
    endpoint: Endpoint,
    has_status_subresource: bool,
    taken_at_root: Vec<&'a str>,
    /// Numbered as they are met.
    objects: RefCell<Vec<&'a Schema>>,
}

impl<'a> Types<'a> {
    pub fn new(endpoint: Endpoint, version: &'a Version, taken: &[&'a str]) -> Self {
        Types {
            endpoint,
            has_status_subresource: version.subresources.as_ref().is_some_and(|all| all.status.is_some()),
            taken_at_root: [taken, &naming::RESERVED, &["id"]].concat(),
            objects: RefCell::new(vec![&version.schema.root]),
        }
    }

    fn property(&self, name: &str, schema: &'a Schema, is_required: bool) -> Property {
        let mut shape = self.shape(schema);
        // The server knows what object metadata holds, so schemas leave it bare.
        if name == "metadata" && matches!(shape, ApiShape::Object(_)) && schema.properties.is_none() {
            shape = ApiShape::default();
        }
        let member = match &shape {
            ApiShape::List(_) => schema.items.as_deref(),
            ApiShape::Map(_) => schema.values(),
            _ => Some(schema),
        };
        let is_block = match &shape {
            ApiShape::List(member) | ApiShape::Map(member) => matches!(**member, ApiShape::Object(_)),
            single => matches!(single, ApiShape::Object(_)),
        };
        let default = literal(&shape, &schema.default);
        let unset = match default {
            Some(_) => Unset::ServerDefault,
            None if schema.default.is_null() || is_block => Unset::Absent,
            None => Unset::Computed,
        };
        Property {
            name: name.to_owned(),
            description: schema.description.clone().unwrap_or_default(),
            required: is_required && schema.default.is_null(),
            list_keys: schema.list_keys.clone(),
            atomic: match shape {
                ApiShape::List(_) => schema.list_keys.is_empty(),
                _ => schema.map_type.as_deref() == Some("atomic"),
            },
            declared: Some(Declared {
                unset,
                default,
                rules: member.map(rules).unwrap_or_default(),
                ..Declared::default()
            }),
            shape,
            ..Property::default()
        }
    }

    /// What Terraform's types cannot express is JSON.
    fn shape(&self, schema: &'a Schema) -> ApiShape {
        let of_members = |wrap: fn(Box<ApiShape>) -> ApiShape, member: &'a Schema| match self.shape(member) {
            ApiShape::List(_) | ApiShape::Map(_) => ApiShape::default(),
            member => wrap(Box::new(member)),
        };
        match (schema.r#type, schema.values()) {
            _ if schema.is_int_or_string => ApiShape::Scalar(Scalar::IntOrString),
            (Some(Type::String), _) => ApiShape::Scalar(Scalar::String),
            (Some(Type::Boolean), _) => ApiShape::Scalar(Scalar::Bool),
            (Some(Type::Integer), _) => ApiShape::Scalar(Scalar::Integer),
            (Some(Type::Number), _) => ApiShape::Scalar(Scalar::Number),
            (Some(Type::Array), _) => {
                schema.items.as_ref().map(|item| of_members(ApiShape::List, item)).unwrap_or_default()
            }
            // An entry's block has the map's key as `key`.
            (Some(Type::Object), Some(value)) if value.members().any(|(name, _)| name.eq_ignore_ascii_case("key")) => {
                ApiShape::default()
            }
            (Some(Type::Object), Some(value)) => of_members(ApiShape::Map, value),
            (Some(Type::Object), None)
                if !schema.is_open() || (schema.members().next().is_some() && !schema.is_embedded) =>
            {
                let mut objects = self.objects.borrow_mut();
                objects.push(schema);
                ApiShape::Object((objects.len() - 1).to_string())
            }
            _ => ApiShape::default(),
        }
    }
}

impl Api for Types<'_> {
    type Endpoint = Endpoint;
    const PROVIDER: Provider = Provider::Kubernetes;

    fn type_names(&self) -> Vec<&str> {
        vec![ROOT]
    }

    fn api_type(&self, name: &str) -> Result<ApiType, Error> {
        let found = name.parse().ok().and_then(|number: usize| self.objects.borrow().get(number).copied());
        let Some(schema) = found else { return Ok(ApiType::default()) };
        let is_root = name == ROOT;
        let own = schema.members().filter(|(name, _)| !(is_root && ENVELOPE.contains(&name.as_str())));
        let is_required = |name| schema.required.iter().flatten().any(|required| required == name);
        let mut properties: Vec<_> = own.map(|(name, each)| self.property(name, each, is_required(name))).collect();
        if is_root {
            for name in ["spec", "status"] {
                if schema.is_open() && properties.iter().all(|property| property.name != name) {
                    properties.push(Property { name: name.to_owned(), ..Property::default() });
                }
            }
            for status in properties.iter_mut().filter(|property| property.name == "status") {
                status.read_only = self.has_status_subresource;
            }
        }
        if schema.is_open() {
            let mut known: Vec<String> = properties.iter().map(|property| property.name.clone()).collect();
            if is_root {
                known.extend(ENVELOPE.map(str::to_owned));
            }
            let declared = Some(Declared { rest_of: Some(known), ..Declared::default() });
            let description = "Fields that the schema does not name, as a JSON object.".to_owned();
            properties.push(Property {
                name: "additionalFields".to_owned(),
                description,
                declared,
                ..Property::default()
            });
        }
        names::assign(&mut properties, if is_root { &self.taken_at_root } else { &[] });
        Ok(ApiType { description: schema.description.clone().unwrap_or_default(), properties })
    }

    fn endpoint(&self, name: &str) -> Option<Endpoint> {
        (name == ROOT).then(|| self.endpoint.clone())
    }
}

impl Schema {
    fn members(&self) -> impl Iterator<Item = (&String, &Schema)> {
        self.properties.iter().flatten()
    }

    /// The schema of its values, if it is a map.
    fn values(&self) -> Option<&Schema> {
        if let Some(Additional::Schema(value)) = &self.additional_properties { Some(value) } else { None }
    }

    fn is_open(&self) -> bool {
        self.preserves_unknown || self.is_embedded || self.additional_properties == Some(Additional::Allowed(true))
    }
}

fn literal(shape: &ApiShape, default: &Json) -> Option<Literal> {
    let ApiShape::Scalar(scalar) = shape else { return None };
    match (scalar, default) {
        (Scalar::Bool, Json::Bool(flag)) => Some(Literal::Bool(*flag)),
        (Scalar::Integer | Scalar::Number, _) => default.as_i64().map(Literal::Int),
        (Scalar::String | Scalar::IntOrString, Json::String(text)) => Some(Literal::String(text.clone())),
        (Scalar::IntOrString, Json::Number(number)) => Some(Literal::String(number.to_string())),
        _ => None,
    }
}

fn rules(schema: &Schema) -> Vec<Rule> {
    if !schema.is_int_or_string && matches!(schema.r#type, None | Some(Type::Array | Type::Object)) {
        return Vec::new();
    }
    let text = |value: &Json| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    let pattern = |regex: &String| Rule::Pattern { regex: regex.clone(), expects: format!("a match for {regex}") };
    let rules = [
        schema.r#enum.as_ref().map(|all| Rule::OneOf(all.iter().filter(|value| !value.is_null()).map(text).collect())),
        schema.pattern.as_ref().map(pattern),
        schema.minimum.map(if schema.exclusive_minimum { Bound::Above } else { Bound::AtLeast }).map(Rule::Bound),
        schema.maximum.map(if schema.exclusive_maximum { Bound::Below } else { Bound::AtMost }).map(Rule::Bound),
    ];
    rules.into_iter().flatten().collect()
}
