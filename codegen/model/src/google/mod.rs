//! Loads a document in Google's Discovery format.

mod disruptions;
mod places;
mod policies;
mod replacements;
mod routes;
mod unrouted;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use keelson_schema::Scalar;
use serde::Deserialize;
use serde::de::DeserializeOwned;

pub use self::places::{Conversion, Place};
pub use self::routes::{Route, Sent};
use crate::api::{Api, ApiShape, ApiType, Property, Provider};
use crate::kubernetes::Endpoint;
use crate::{Error, Literal, Model, Overrides};

pub fn build(api: &Discovery, overrides: &Overrides) -> Result<Model<Endpoint>, Error> {
    let mut model = crate::build(api, overrides)?;
    crate::undecided::add(&mut model);
    routes::add(&mut model, api, overrides)?;
    replacements::add(&mut model, api, overrides)?;
    policies::add(&mut model, api, overrides)?;
    places::add(&mut model, api)?;
    model.release = api.revision;
    Ok(model)
}

/// Types go by the API's name and their own, such as `container.Cluster`.
pub struct Discovery {
    name: String,
    types: BTreeMap<String, Schema>,
    /// By their id, such as `container.projects.locations.clusters.update`.
    methods: BTreeMap<String, Method>,
    revision: u32,
    is_subset: bool,
}

#[derive(Deserialize)]
struct Document {
    name: String,
    #[serde(default)]
    revision: String,
    schemas: BTreeMap<String, Schema>,
    resources: BTreeMap<String, Collection>,
}

#[derive(Deserialize)]
struct Removed {
    schemas: BTreeMap<String, Schema>,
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
    deprecated: bool,
    /// Only in the file of what later revisions have dropped.
    removed_in: u32,
    r#enum: Vec<String>,
    /// This and the limits are text, whatever the type.
    default: String,
    minimum: String,
    maximum: String,
    properties: BTreeMap<String, Schema>,
    items: Option<Box<Schema>>,
    additional_properties: Option<Box<Schema>>,
}

#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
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

impl Schema {
    fn default_value(&self) -> Option<Literal> {
        match self.r#type {
            Type::String => Literal::unless_zero(&self.default.as_str().into()),
            _ => Literal::unless_zero(&self.default.parse().ok()?),
        }
    }
}

/// The file with the types and properties that earlier revisions of a document had, and that configurations may use.
pub fn removed_beside(document: &Path) -> PathBuf {
    document.with_extension("removed.json")
}

fn read<T: DeserializeOwned>(path: &Path) -> Result<T, Error> {
    let text = keelson_yaml::read_text(path).map_err(Error::reading(path))?;
    serde_json::from_str(&text).map_err(|error| Error::Spec { path: path.to_owned(), problem: error.to_string() })
}

impl Discovery {
    /// `is_subset` says that the overrides are written for another version, which has all that this one has.
    pub fn load(path: &Path, is_subset: bool) -> Result<Discovery, Error> {
        let Document { name, revision, mut schemas, resources } = read(path)?;
        let removed_path = removed_beside(path);
        let removed = if removed_path.exists() { read::<Removed>(&removed_path)?.schemas } else { BTreeMap::new() };
        for (own, mut old) in removed {
            let gone = std::mem::take(&mut old.properties);
            let schema = schemas.entry(own).or_insert(old);
            schema.properties = gone.into_iter().chain(std::mem::take(&mut schema.properties)).collect();
        }
        let mut open: Vec<Collection> = resources.into_values().collect();
        let mut methods = BTreeMap::new();
        while let Some(collection) = open.pop() {
            methods.extend(collection.methods.into_values().map(|method| (method.id.clone(), method)));
            open.extend(collection.resources.into_values());
        }
        let types = schemas.into_iter().map(|(own, schema)| (format!("{name}.{own}"), schema)).collect();
        Ok(Discovery { name, types, methods, revision: revision.parse().unwrap_or_default(), is_subset })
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
    const PROVIDER: Provider = Provider::Google;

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
            default: schema.default_value(),
            minimum: schema.minimum.parse().ok(),
            maximum: schema.maximum.parse().ok(),
            is_deprecated: schema.deprecated,
            removed_in: schema.removed_in,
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
