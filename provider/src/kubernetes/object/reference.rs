//! The name of an object of any kind, as a configuration or a state has it. Nothing here asks the cluster.

use std::fmt;

use generated::kubernetes::{Data, Kind, RESOURCES, Traits};
use keelson_schema::{Diagnostic, Json, Path, Value};
use serde::{Deserialize, Serialize};

use super::traits::{declared, is_built_in_group, traits_of};
use crate::kubernetes::client::group;

pub const DEFAULT_NAMESPACE: &str = "default";

/// An object's apiVersion, kind, namespace and name. The namespace is as it was written, whether the kind has one or not.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reference {
    pub api_version: String,
    pub kind: String,
    pub namespace: Option<String>,
    /// Empty for all the objects of the kind, and for one that is still to be named.
    pub name: String,
}

impl Reference {
    pub fn new(api_version: &str, kind: &str, namespace: Option<&str>, name: Option<&str>) -> Result<Self, Diagnostic> {
        if api_version.splitn(2, '/').any(|part| segment(part).is_err()) {
            let detail = format!("{api_version:?} is not an apiVersion such as \"v1\" or \"apps/v1\".");
            return Err(Diagnostic::error("Invalid apiVersion", detail));
        }
        Ok(Reference {
            api_version: api_version.to_owned(),
            kind: kind.to_owned(),
            namespace: namespace.filter(|namespace| !namespace.is_empty()).map(segment).transpose()?,
            name: name.map(segment).transpose()?.unwrap_or_default(),
        })
    }

    pub fn of_object(object: &Json) -> Result<Self, Diagnostic> {
        let part = |pointer| object.pointer(pointer).and_then(Json::as_str).filter(|text| !text.is_empty());
        let api_version = part("/apiVersion").unwrap_or_default();
        let kind = part("/kind").unwrap_or_default();
        Reference::new(api_version, kind, part("/metadata/namespace"), part("/metadata/name"))
    }

    /// Reads the attributes `api_version` and `kind`, and either `metadata` or `namespace`.
    pub fn of_attributes(state: &Value) -> Result<Self, Diagnostic> {
        let api_version = state.get("api_version").as_str().unwrap_or_default();
        let kind = state.get("kind").as_str().unwrap_or_default();
        let namespace = state.at(&["metadata", "namespace"]).as_str().or(state.get("namespace").as_str());
        Reference::new(api_version, kind, namespace, state.at(&["metadata", "name"]).as_str())
    }

    pub fn group(&self) -> &str {
        group(&self.api_version)
    }

    pub fn traits(&self) -> Traits {
        traits_of(self.group(), &self.kind)
    }

    pub fn namespace_or_default(&self) -> &str {
        self.namespace.as_deref().unwrap_or(DEFAULT_NAMESPACE)
    }

    pub fn id(&self) -> String {
        self.namespace.as_ref().map_or_else(|| self.name.clone(), |namespace| format!("{namespace}/{}", self.name))
    }

    /// Gives a key that is the same for every way to name one object.
    pub fn key(&self) -> String {
        let is_namespaced = self.built_in().is_none_or(|kind| kind.namespaced);
        let namespace = if is_namespaced { self.namespace_or_default() } else { DEFAULT_NAMESPACE };
        format!("{}/{}/{namespace}/{}", self.group(), self.kind, self.name)
    }

    pub fn identity(&self) -> Value {
        let parts = [("api_version", &self.api_version), ("kind", &self.kind), ("name", &self.name)];
        let namespace = self.namespace.as_ref().map(|namespace| ("namespace", namespace));
        Value::object(parts.into_iter().chain(namespace).map(|(name, text)| (name, text.as_str().into())))
    }

    /// Gives the generated resource that has this very version's shape.
    pub fn built_in(&self) -> Option<&'static Kind> {
        kinds().find(|kind| kind.api_version == self.api_version && kind.kind == self.kind)
    }

    /// Tells whether a built-in kind has namespaces, in whichever version. `None` for any other kind.
    pub fn built_in_scope(&self) -> Option<bool> {
        declared(self.group(), &self.kind).map(|traits| traits.namespaced)
    }

    /// Tells whether no CRD can be behind the kind.
    pub fn is_in_built_in_group(&self) -> bool {
        is_built_in_group(self.group())
    }

    /// Tells whether the object defines a custom kind.
    pub fn is_definition(&self) -> bool {
        self.traits().data == Data::Instances
    }

    /// Tells whether the object is a namespace.
    pub fn is_namespace(&self) -> bool {
        self.traits().data == Data::Contents
    }

    /// Tells whether other objects live in this one, and go with it: it is a namespace or defines a kind.
    pub fn is_container(&self) -> bool {
        self.is_namespace() || self.is_definition()
    }

    /// Tells whether the cluster makes an object of this name for itself.
    pub fn is_made_by_cluster(&self) -> bool {
        self.traits().made_by_cluster.contains(&self.name.as_str())
    }

    /// Tells whether deleting the object may lose data, going by its kind alone.
    pub fn may_hold_data(&self) -> bool {
        self.traits().data != Data::None
    }
}

/// Gives the attributes whose change makes a resource that names its object by them name another. A new version of the
/// same group does not.
pub fn retargeting(prior: &Value, config: &Value) -> Vec<Path> {
    if prior.is_null() {
        return Vec::new();
    }

    let mut naming = vec!["kind", "metadata"];
    if config.get("api_version").as_str().map(group) != prior.get("api_version").as_str().map(group) {
        naming.push("api_version");
    }
    naming.into_iter().filter(|name| config.get(name) != prior.get(name)).map(Path::root).collect()
}

/// Checks a name or a namespace for use in a URL. The server decodes a path before routing it, so escaping cannot make
/// these safe.
pub fn segment(text: &str) -> Result<String, Diagnostic> {
    if matches!(text, "" | "." | "..") || text.contains(['/', '%']) {
        let detail = format!(
            "{text:?} cannot be a name or a namespace: it must not be empty, `.` or `..`, or contain `/` or `%`."
        );
        return Err(Diagnostic::error("Invalid name", detail));
    }
    Ok(text.to_owned())
}

fn kinds() -> impl Iterator<Item = &'static Kind> {
    RESOURCES.iter().filter_map(|each| each.kind())
}

impl fmt::Display for Reference {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} {:?}", self.kind, self.id())
    }
}
