//! The parts of a CustomResourceDefinition that shape a resource, and the files that hold them.

use std::collections::BTreeMap;
use std::path::Path;

use serde::Deserialize;
use serde_json::Value as Json;
use serde_saphyr::Spanned;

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
    pub exclusive_minimum: bool,
    pub exclusive_maximum: bool,
    #[serde(rename = "x-kubernetes-int-or-string")]
    pub is_int_or_string: bool,
    #[serde(rename = "x-kubernetes-preserve-unknown-fields")]
    pub preserves_unknown: bool,
    #[serde(rename = "x-kubernetes-embedded-resource")]
    pub is_embedded: bool,
    #[serde(rename = "x-kubernetes-list-map-keys")]
    pub list_keys: Vec<String>,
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

/// Of any kind.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Document {
    api_version: Option<String>,
    kind: Option<Spanned<String>>,
    spec: Json,
    items: Option<Vec<Document>>,
}

pub fn read(path: &Path, text: &str) -> Result<Vec<Definition>, Error> {
    let options = serde_saphyr::options! {
        // As kubectl reads them. Only `true` and `false` are booleans, or an enum of `On` and `Off` would be misread.
        duplicate_keys: serde_saphyr::DuplicateKeyPolicy::LastWins,
        strict_booleans: true,
        // A snippet could show a Secret in the same file, and a bundle is larger than the default budget.
        with_snippet: false,
        budget: None,
    };
    let place = |line: u64| format!("{}:{line}", path.display());
    let documents = serde_saphyr::from_multiple_with_options::<Document>(text, options).map_err(|error| {
        Error::Definition { place: place(error.location().map_or(1, |at| at.line())), problem: error.to_string() }
    })?;
    let mut found = Vec::new();
    for mut outer in documents {
        let (is_list, items) = (outer.kind.as_ref().map(|kind| kind.value.clone()), outer.items.take());
        // The server leaves the kind out of a list's items.
        let implied = outer.kind.clone().filter(|_| is_list.as_deref() == Some("CustomResourceDefinitionList"));
        for document in items.into_iter().flatten().chain([outer]) {
            let kind = match document.kind {
                Some(kind) if kind.value == KIND => kind,
                None if let Some(list) = &implied => list.clone(),
                _ => continue,
            };
            let place = place(kind.referenced.line());
            let problem = match serde_path_to_error::deserialize(document.spec) {
                _ if document.api_version.as_ref().is_some_and(|version| version != API_VERSION) => {
                    format!("only {API_VERSION} is read. Export this {KIND} from a cluster in that version")
                }
                Ok(spec) => {
                    found.push(Definition { place, spec });
                    continue;
                }
                Err(error) => {
                    let path = format!("spec.{}", error.path());
                    format!("in this {KIND}, at {}: {}", path.trim_end_matches('.'), error.inner())
                }
            };
            return Err(Error::Definition { place, problem });
        }
    }
    Ok(found)
}
