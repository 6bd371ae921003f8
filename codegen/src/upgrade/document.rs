//! What the generator reads of one release of Kubernetes, as a single OpenAPI 3 document.

use std::collections::BTreeSet;

use keelson_model::ENUM_HEADING;
use keelson_model::kubernetes::is_stable;
use serde_json::{Map, Value as Json, json};

use super::swagger::{self, KIND};
use crate::json::{entries, put};

/// The starts of the names of built-in types, as against those of a cluster's CRDs and extensions.
const BUILT_IN: [&str; 4] =
    ["io.k8s.api.", "io.k8s.apiextensions-apiserver.", "io.k8s.apimachinery.", "io.k8s.kube-aggregator."];
/// A server has these of a property, and published files may not.
const SERVERS_OWN: [&[&str]; 3] = [&["enum"], &["items", "enum"], &["default"]];

/// Alpha and beta versions stay. A stable kind may refer to their types, and some clusters serve a kind in no other.
#[derive(Default)]
pub struct Document {
    /// The URLs at which objects are created.
    paths: Map<String, Json>,
    pub schemas: Map<String, Json>,
}

impl Document {
    /// Takes the built-in parts of documents in OpenAPI 2 or 3.
    pub fn merge(documents: Vec<Json>) -> Document {
        let mut merged = Document::default();
        for document in documents {
            let document = if document.get("swagger").is_some() { swagger::to_openapi(document) } else { document };
            let schemas = entries(&document["components"]["schemas"]).filter(|(name, _)| is_built_in(name));
            merged.schemas.extend(schemas.map(|(name, schema)| (name.clone(), schema.clone())));
            let paths = entries(&document["paths"]);
            merged.paths.extend(paths.filter_map(|(url, operations)| Some((url.clone(), creation(operations)?))));
        }
        merged
    }

    pub fn into_json(self) -> Json {
        json!({ "openapi": "3.0.0", "paths": self.paths, "components": { "schemas": self.schemas } })
    }

    /// The starts of its URLs that name a stable group version, such as `apis/apps/v1`.
    pub fn stable_versions(&self) -> BTreeSet<String> {
        let start = |url: &String| {
            url.split('/').skip(1).take(if url.starts_with("/apis/") { 3 } else { 2 }).collect::<Vec<_>>().join("/")
        };
        self.paths.keys().map(start).filter(|start| is_stable(start)).collect()
    }

    /// If it has no enums, or no defaults, it takes those of `old`.
    pub fn complete_from(&mut self, old: &Document) {
        let properties = || self.schemas.values().flat_map(|schema| entries(&schema["properties"]));
        let is_lacking = |path: &&[&str]| properties().all(|(_, property)| at(property, path).is_null());
        let lacking: Vec<_> = SERVERS_OWN.into_iter().filter(is_lacking).collect();

        for (name, schema) in &mut self.schemas {
            let Some(predecessor) = old.predecessor(name) else { continue };
            for (key, property) in schema.get_mut("properties").and_then(Json::as_object_mut).into_iter().flatten() {
                let known = &predecessor["properties"][key];
                if known["type"] != property["type"] {
                    continue;
                }
                for path in lacking.iter().filter(|path| !at(known, path).is_null()) {
                    put(property, path, at(known, path).clone());
                }
                if !property["enum"].is_null() {
                    explain_enum(property, known);
                }
            }
        }
    }

    /// The type of this name, or else its latest alpha or beta version.
    fn predecessor(&self, name: &str) -> Option<&Json> {
        let (version, own) = name.rsplit_once('.')?;
        let is_earlier =
            |other: &str| other.rsplit_once('.').is_some_and(|(start, end)| end == own && start.starts_with(version));
        self.schemas.get(name).or_else(|| self.schemas.iter().rfind(|(other, _)| is_earlier(other)).map(|(_, it)| it))
    }
}

fn is_built_in(name: &str) -> bool {
    BUILT_IN.iter().any(|start| name.starts_with(start))
}

/// What the loader reads of a URL's operations, if a built-in object is created there.
fn creation(operations: &Json) -> Option<Json> {
    let post = &operations["post"];
    let (_, body) = entries(&post["requestBody"]["content"]).next()?;
    let type_name = body["schema"]["$ref"].as_str()?.rsplit('/').next()?;
    let mut kept = json!({ "post": { KIND: post[KIND], "requestBody": { "content": { "*/*": body } } } });
    if !operations["get"].is_null() {
        put(&mut kept, &["get"], json!({}));
    }
    is_built_in(type_name).then_some(kept)
}

fn at<'a>(json: &'a Json, path: &[&str]) -> &'a Json {
    path.iter().fold(json, |outer, key| &outer[key])
}

/// A server ends a description with what each value means, and the reference pages have only that.
fn explain_enum(property: &mut Json, known: &Json) {
    let own = property["description"].as_str().unwrap_or_default();
    if let Some((_, values)) = known["description"].as_str().and_then(|text| text.split_once(ENUM_HEADING))
        && !own.contains(ENUM_HEADING)
    {
        let whole = format!("{own}\n\n{ENUM_HEADING}{values}");
        put(property, &["description"], whole.into());
    }
}
