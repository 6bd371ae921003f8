//! Loads the documents that a Kubernetes API server publishes under `/openapi/v3`.

mod dates;
mod kinds;
mod older;
mod traits;
mod versions;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use keelson_schema::Scalar;
use openapiv3::{Schema, SchemaKind, Type};
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use self::older::Release;
pub use self::traits::Traits;
pub use self::versions::{Move, Version, build};
use crate::Error;
use crate::api::{Api, ApiType, Provider};
use crate::openapi::{self, Resolver, Target};
pub use crate::overrides::{Data, Wave};

/// The file beside the documents that names their release.
pub const VERSION: &str = "VERSION";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Endpoint {
    pub api_version: String,
    pub kind: String,
    pub plural: String,
    pub namespaced: bool,
    /// Every version that it can be served as, the best first. Its own is among them.
    pub versions: Vec<Version>,
}

impl Endpoint {
    /// No release before this one serves the kind in any of its versions. 0 if the oldest spec has it.
    pub fn since(&self) -> u32 {
        self.versions.iter().map(|version| version.since).min().unwrap_or_default()
    }

    /// The id that all versions of a kind share, as kubectl writes it: `StatefulSet.apps`, or `Pod`.
    pub fn kind_id(&self) -> String {
        match self.group() {
            "" => self.kind.clone(),
            group => format!("{}.{group}", self.kind),
        }
    }

    pub fn group(&self) -> &str {
        self.api_version.split_once('/').map_or("", |(group, _)| group)
    }
}

/// Types go by the end of their names, such as `apps.v1.Deployment`, and are parsed on demand.
#[derive(Default)]
pub struct Kubernetes {
    definitions: BTreeMap<String, Definition>,
    endpoints: BTreeMap<String, Endpoint>,
    /// The stable types that can be listed, unlike a review, which is only answered.
    stored: BTreeSet<String>,
    /// The minor release of the documents, or 0 without a [`VERSION`] file.
    minor: u32,
    /// The newest first.
    older: Vec<Release>,
}

struct Definition {
    path: PathBuf,
    json: Box<RawValue>,
    /// A document that defines the type differently.
    disputed_by: Option<PathBuf>,
    /// Only older releases have it.
    is_retired: bool,
}

#[derive(Deserialize)]
struct Document {
    paths: BTreeMap<String, Operations>,
    components: Components,
}

#[derive(Deserialize)]
struct Components {
    schemas: BTreeMap<String, Box<RawValue>>,
}

#[derive(Deserialize)]
struct Operations {
    get: Option<IgnoredAny>,
    post: Option<Operation>,
}

#[derive(Deserialize)]
struct Operation {
    #[serde(rename = "x-kubernetes-group-version-kind")]
    kind: Option<GroupVersionKind>,
    #[serde(rename = "requestBody")]
    body: Option<openapiv3::RequestBody>,
}

#[derive(Deserialize)]
struct GroupVersionKind {
    group: String,
    version: String,
    kind: String,
}

impl Kubernetes {
    /// Reads every `.json` file in `directory`, and in `older` if that exists.
    pub fn load(directory: &Path, older: &Path) -> Result<Self, Error> {
        let version = std::fs::read_to_string(directory.join(VERSION)).unwrap_or_default();
        let mut api = Kubernetes { minor: minor(version.trim()).unwrap_or_default(), ..Kubernetes::default() };
        for (path, document) in documents(directory)? {
            api.add(document, &path);
        }
        if older.exists() {
            api.add_older(documents(older)?)?;
        }
        Ok(api)
    }

    fn add(&mut self, document: Document, path: &Path) {
        for (name, json) in document.components.schemas {
            let parsed = |json: &RawValue| serde_json::from_str::<serde_json::Value>(json.get()).ok();
            match self.definitions.get_mut(short_name(&name)) {
                None => {
                    let definition = Definition { path: path.to_owned(), json, disputed_by: None, is_retired: false };
                    self.definitions.insert(short_name(&name).to_owned(), definition);
                }
                Some(first) if first.json.get() != json.get() && parsed(&first.json) != parsed(&json) => {
                    first.disputed_by = Some(path.to_owned())
                }
                Some(_) => {}
            }
        }
        for (url, Operations { get, post }) in document.paths {
            let Some((name, endpoint)) = post.and_then(|post| collection(&url, post)) else { continue };
            // Clusters switch alpha and beta versions off, so a kind needs no resource until it is stable.
            if get.is_some() && is_stable(&endpoint.api_version) {
                self.stored.insert(name.clone());
            }
            self.endpoints.insert(name, endpoint);
        }
    }

    fn schema(&self, name: &str) -> Result<Schema, Error> {
        let missing = || Error::Spec { path: "specs".into(), problem: format!("no document defines {name}") };
        let definition = self.definitions.get(name).ok_or_else(missing)?;
        let fault = |problem| Error::Spec { path: definition.path.clone(), problem };
        if let Some(other) = &definition.disputed_by {
            return Err(fault(format!("{name} is defined differently in {}", other.display())));
        }
        serde_json::from_str(definition.json.get()).map_err(|error| fault(format!("{name}: {error}")))
    }
}

/// Whether an API version, such as `apps/v1`, is neither alpha nor beta.
pub fn is_stable(api_version: &str) -> bool {
    let version = api_version.rsplit('/').next().unwrap_or_default();
    !version.contains("alpha") && !version.contains("beta")
}

/// The minor number of a version such as `v1.34.3`.
pub fn minor(version: &str) -> Option<u32> {
    version.split('.').nth(1)?.parse().ok()
}

fn documents<T: DeserializeOwned>(directory: &Path) -> Result<Vec<(PathBuf, T)>, Error> {
    let entries = std::fs::read_dir(directory).and_then(Iterator::collect::<Result<Vec<_>, _>>);
    let mut paths: Vec<_> = entries.map_err(Error::reading(directory))?.iter().map(|entry| entry.path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "json"));
    paths.sort();
    let read = |path: PathBuf| {
        let text = std::fs::read_to_string(&path).map_err(Error::reading(&path))?;
        match serde_json::from_str(text.trim_start_matches('\u{feff}')) {
            Ok(document) => Ok((path, document)),
            Err(error) => Err(Error::Spec { path, problem: error.to_string() }),
        }
    };
    paths.into_iter().map(read).collect()
}

impl GroupVersionKind {
    fn api_version(&self) -> String {
        if self.group.is_empty() { self.version.clone() } else { format!("{}/{}", self.group, self.version) }
    }
}

/// The type that a POST to `url` creates, unless `url` is a subresource.
fn collection(url: &str, post: Operation) -> Option<(String, Endpoint)> {
    if url.contains("{name}") {
        return None;
    }
    let named = post.kind?;
    let body = post.body?.content.into_values().next()?;
    let openapiv3::ReferenceOr::Reference { reference } = body.schema? else { return None };
    let endpoint = Endpoint {
        api_version: named.api_version(),
        kind: named.kind,
        versions: Vec::new(),
        plural: url.rsplit('/').next()?.to_owned(),
        namespaced: url.contains("{namespace}"),
    };
    Some((short_name(&reference).to_owned(), endpoint))
}

fn short_name(name: &str) -> &str {
    let name = name.rsplit('/').next().unwrap_or(name);
    name.rmatch_indices('.').nth(2).map_or(name, |(dot, _)| &name[dot + 1..])
}

impl Resolver for Kubernetes {
    fn resolve(&self, reference: &str) -> Result<Target, Error> {
        Ok(match short_name(reference) {
            "api.resource.Quantity" => Target::Scalar(Scalar::Quantity),
            "util.intstr.IntOrString" => Target::Scalar(Scalar::IntOrString),
            name => {
                let schema = self.schema(name)?;
                // The types that hold any JSON are all outside the API groups.
                let is_struct = reference.contains("io.k8s.api.")
                    && matches!(schema.schema_kind, SchemaKind::Type(Type::Object(_)));
                if is_struct && !openapi::has_properties(&schema) {
                    Target::Empty(name.to_owned())
                } else {
                    Target::Named(name.to_owned(), Box::new(schema))
                }
            }
        })
    }
}

impl Api for Kubernetes {
    type Endpoint = Endpoint;
    const PROVIDER: Provider = Provider::Kubernetes;

    fn type_names(&self) -> Vec<&str> {
        self.definitions.keys().map(String::as_str).collect()
    }

    fn api_type(&self, name: &str) -> Result<ApiType, Error> {
        let schema = self.schema(name)?;
        let mut api_type = openapi::api_type(&schema, self)?;
        self.add_history(name, &mut api_type.properties)?;
        let endpoint = self.endpoints.get(name);
        if endpoint.is_none() && !schema.schema_data.extensions.contains_key("x-kubernetes-group-version-kind") {
            return Ok(api_type);
        }
        // The resource type says both.
        api_type.properties.retain(|property| !matches!(property.name.as_str(), "apiVersion" | "kind"));
        for property in &mut api_type.properties {
            match property.name.as_str() {
                "status" => property.read_only = true,
                "metadata" => {
                    property.required = true;
                    property.is_address = true;
                    property.variant = Some(if endpoint.is_none_or(|endpoint| endpoint.namespaced) {
                        "namespaced"
                    } else {
                        "cluster"
                    });
                }
                _ => {}
            }
        }
        Ok(api_type)
    }

    fn endpoint(&self, name: &str) -> Option<Endpoint> {
        self.endpoints.get(name).cloned()
    }
}
