//! Loads a document in Google's Discovery format.

mod places;
mod policies;
mod routes;

use std::collections::BTreeMap;
use std::path::Path;

use keelson_schema::Scalar;
use serde::Deserialize;

pub use self::places::{Conversion, Place};
pub use self::routes::{Route, Sent};
use crate::api::{Api, ApiShape, ApiType, Property};
use crate::kubernetes::Endpoint;
use crate::{Error, Model, Overrides};

pub fn build(api: &Discovery, overrides: &Overrides) -> Result<Model<Endpoint>, Error> {
    let mut model = crate::build(api, overrides)?;
    routes::add(&mut model, api, overrides)?;
    policies::add(&mut model, api, overrides)?;
    places::add(&mut model, api)?;
    Ok(model)
}

/// Types go by the API's name and their own, such as `container.Cluster`.
pub struct Discovery {
    name: String,
    types: BTreeMap<String, Schema>,
    /// By their id, such as `container.projects.locations.clusters.update`.
    methods: BTreeMap<String, Method>,
    is_subset: bool,
}

#[derive(Deserialize)]
struct Document {
    name: String,
    schemas: BTreeMap<String, Schema>,
    resources: BTreeMap<String, Collection>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Collection {
    methods: BTreeMap<String, Method>,
    resources: BTreeMap<String, Collection>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Method {
    id: String,
    http_method: String,
    path: String,
    request: Option<Schema>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Schema {
    #[serde(rename = "$ref")]
    reference: Option<String>,
    r#type: Type,
    format: String,
    description: String,
    read_only: bool,
    r#enum: Vec<String>,
    properties: BTreeMap<String, Schema>,
    items: Option<Box<Schema>>,
    additional_properties: Option<Box<Schema>>,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Type {
    #[default]
    Any,
    Array,
    Boolean,
    Integer,
    Number,
    Object,
    String,
}

impl Discovery {
    /// `is_subset` says that the overrides are written for another version, which has all that this one has.
    pub fn load(path: &Path, is_subset: bool) -> Result<Discovery, Error> {
        let text = std::fs::read_to_string(path).map_err(Error::reading(path))?;
        let Document { name, schemas, resources } = serde_json::from_str(text.trim_start_matches('\u{feff}'))
            .map_err(|error| Error::Definition { place: path.display().to_string(), problem: error.to_string() })?;
        let (mut open, mut methods): (Vec<_>, _) = (resources.into_values().collect(), BTreeMap::new());
        while let Some(collection) = open.pop() {
            methods.extend(collection.methods.into_values().map(|method| (method.id.clone(), method)));
            open.extend(collection.resources.into_values());
        }
        let types = schemas.into_iter().map(|(own, schema)| (format!("{name}.{own}"), schema)).collect();
        Ok(Discovery { name, types, methods, is_subset })
    }

    fn shape(&self, schema: &Schema) -> ApiShape {
        let members =
            schema.items.as_ref().or(schema.additional_properties.as_ref()).map(|member| Box::new(self.shape(member)));
        match (&schema.reference, schema.r#type, members) {
            (Some(own), ..) => ApiShape::Object(format!("{}.{own}", self.name)),
            (_, Type::Array, Some(item)) => ApiShape::List(item),
            (_, Type::Object, Some(value)) => ApiShape::Map(value),
            (_, Type::Boolean, _) => ApiShape::Scalar(Scalar::Bool),
            (_, Type::Integer, _) => ApiShape::Scalar(Scalar::Integer),
            (_, Type::Number, _) => ApiShape::Scalar(Scalar::Number),
            (_, Type::String, _) => ApiShape::Scalar(match schema.format.as_str() {
                "int64" | "uint64" => Scalar::Int64,
                "google-duration" => Scalar::Duration,
                "google-datetime" => Scalar::Timestamp,
                _ => Scalar::String,
            }),
            (_, Type::Any | Type::Array | Type::Object, _) => ApiShape::Scalar(Scalar::Json),
        }
    }

    /// What `schema` refers to, or else itself.
    fn resolve<'a>(&'a self, schema: &'a Schema) -> &'a Schema {
        schema.reference.as_ref().and_then(|own| self.types.get(&format!("{}.{own}", self.name))).unwrap_or(schema)
    }

    /// The property at a dotted path.
    fn follow<'a>(&'a self, start: &'a Schema, path: &str) -> Option<&'a Schema> {
        path.split('.').try_fold(start, |outer, key| self.resolve(outer).properties.get(key))
    }
}

impl Api for Discovery {
    /// Each of its resources has a handler, so none has one.
    type Endpoint = Endpoint;

    fn type_names(&self) -> Vec<&str> {
        self.types.keys().map(String::as_str).collect()
    }

    fn api_type(&self, name: &str) -> Result<ApiType, Error> {
        let missing =
            || Error::Definition { place: self.name.clone(), problem: format!("the document does not define {name}") };
        let schema = self.types.get(name).ok_or_else(missing)?;
        let property = |(name, schema): (&String, &Schema)| Property {
            name: name.clone(),
            description: schema
                .description
                .trim_start_matches("Optional. ")
                .trim_start_matches("Output only. ")
                .to_owned(),
            shape: self.shape(schema),
            read_only: schema.read_only,
            known_values: schema.items.as_deref().unwrap_or(schema).r#enum.clone(),
            proto: true,
            ..Property::default()
        };
        Ok(ApiType {
            description: schema.description.clone(),
            properties: schema.properties.iter().map(property).collect(),
        })
    }

    fn endpoint(&self, _: &str) -> Option<Endpoint> {
        None
    }

    fn is_subset(&self) -> bool {
        self.is_subset
    }
}
