//! The parts of a CustomResourceDefinition that shape a resource, and the files that hold them.

use std::collections::BTreeMap;
use std::path::Path;

use keelson_yaml::{self as yaml, Tree};
use serde::{Deserialize, Deserializer};
use serde_json::Value as Json;

use crate::Error;

const API_VERSION: &str = "apiextensions.k8s.io/v1";
const KIND: &str = "CustomResourceDefinition";

pub struct Definition {
    /// Its file and line.
    pub place: String,
    pub spec: Spec,
}

#[derive(Deserialize, PartialEq)]
pub struct Spec {
    pub group: String,
    pub names: Names,
    pub scope: Scope,
    pub versions: Vec<Version>,
}

#[derive(Deserialize, PartialEq)]
pub struct Names {
    pub kind: String,
    pub plural: String,
}

#[derive(Deserialize, PartialEq)]
pub enum Scope {
    Namespaced,
    Cluster,
}

#[derive(Deserialize, PartialEq)]
pub struct Version {
    pub name: String,
    #[serde(default, deserialize_with = "or_zero")]
    pub served: bool,
    pub schema: Validation,
    pub subresources: Option<Subresources>,
}

#[derive(Deserialize, PartialEq)]
pub struct Validation {
    #[serde(rename = "openAPIV3Schema")]
    pub root: Schema,
}

#[derive(Deserialize, PartialEq)]
pub struct Subresources {
    pub status: Option<Json>,
}

/// A structural schema. The server forbids references, and whatever `anyOf` and its like say only narrows this.
#[derive(Default, Deserialize, PartialEq)]
#[serde(default, rename_all = "camelCase")]
pub struct Schema {
    pub r#type: Option<Type>,
    pub description: Option<String>,
    pub properties: Option<BTreeMap<String, Schema>>,
    pub additional_properties: Option<Additional>,
    pub items: Option<Box<Schema>>,
    pub required: Option<Vec<String>>,
    pub default: Json,
    pub r#enum: Option<Vec<Json>>,
    pub pattern: Option<String>,
    pub minimum: Option<f64>,
    pub maximum: Option<f64>,
    #[serde(deserialize_with = "or_zero")]
    pub exclusive_minimum: bool,
    #[serde(deserialize_with = "or_zero")]
    pub exclusive_maximum: bool,
    #[serde(rename = "x-kubernetes-int-or-string", deserialize_with = "or_zero")]
    pub is_int_or_string: bool,
    #[serde(rename = "x-kubernetes-preserve-unknown-fields", deserialize_with = "or_zero")]
    pub preserves_unknown: bool,
    #[serde(rename = "x-kubernetes-embedded-resource", deserialize_with = "or_zero")]
    pub is_embedded: bool,
    #[serde(rename = "x-kubernetes-list-map-keys", deserialize_with = "or_zero")]
    pub list_keys: Vec<String>,
    #[serde(rename = "x-kubernetes-map-type")]
    pub map_type: Option<String>,
}

#[derive(Clone, Copy, Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
pub enum Type {
    Array,
    Boolean,
    Integer,
    Number,
    Object,
    String,
}

#[derive(Deserialize, PartialEq)]
#[serde(untagged, expecting = "expected a schema or a boolean")]
pub enum Additional {
    Allowed(bool),
    Schema(Box<Schema>),
}

/// To the server, null is the same as nothing.
fn or_zero<'de, D: Deserializer<'de>, T: Default + Deserialize<'de>>(deserializer: D) -> Result<T, D::Error> {
    Option::deserialize(deserializer).map(Option::unwrap_or_default)
}

pub fn read(path: &Path, text: &str) -> Result<Vec<Definition>, Error> {
    let place = |line: u64| format!("{}:{line}", path.display());
    let documents = yaml::documents(text)
        .map_err(|error| Error::Definition { place: place(error.line), problem: error.problem.to_string() })?;
    let mut found = Vec::new();
    for outer in &documents {
        // The server leaves the kind out of such a list's items.
        let implied = outer.text("kind").and_then(|kind| kind.strip_suffix("List"));
        let items = outer.get("items").map_or(&[][..], Tree::items).iter().map(|item| (item, implied));
        for (document, _) in
            items.chain([(outer, None)]).filter(|(each, implied)| each.text("kind").or(*implied) == Some(KIND))
        {
            let line = document.get("kind").unwrap_or(document).line;
            let spec = document.get("spec");
            if document.text("apiVersion").is_some_and(|version| version != API_VERSION) {
                let problem = format!("only {API_VERSION} is read. Export this {KIND} from a cluster in that version");
                return Err(Error::Definition { place: place(line), problem });
            }
            let spec =
                serde_path_to_error::deserialize(spec.map(Tree::to_json).unwrap_or_default()).map_err(|error| {
                    let path = format!("spec.{}", error.path());
                    Error::Definition {
                        place: place(spec.map_or(line, |spec| spec.follow(error.path()).line)),
                        problem: format!("at {} of this {KIND}: {}", path.trim_end_matches('.'), error.inner()),
                    }
                })?;
            found.push(Definition { place: place(line), spec });
        }
    }
    Ok(found)
}
