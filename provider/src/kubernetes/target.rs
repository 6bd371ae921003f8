//! An object of any kind: as a configuration names it, and as the cluster serves it.

use std::fmt;

use generated::kubernetes::{Kind, RESOURCES};
use keelson_schema::{Diagnostic, Json, Value};
use serde::{Deserialize, Serialize};

use super::address::{DEFAULT_NAMESPACE, segment};
use super::cluster::{ApiError, Cluster, Collection};
use super::refusal::failure_on;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reference {
    pub api_version: String,
    pub kind: String,
    pub namespace: Option<String>,
    /// Empty for all the objects of the kind, and for one that is still to be named.
    pub name: String,
}

/// Its namespace is set if and only if the kind has one.
#[derive(Clone, Debug)]
pub struct Target {
    pub reference: Reference,
    pub plural: String,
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
        let [api_version, kind] = ["/apiVersion", "/kind"].map(|pointer| part(pointer).unwrap_or_default());
        Reference::new(api_version, kind, part("/metadata/namespace"), part("/metadata/name"))
    }

    /// From the attributes `api_version` and `kind`, and either `metadata` or `namespace`.
    pub fn of_attributes(state: &Value) -> Result<Self, Diagnostic> {
        let [api_version, kind] = ["api_version", "kind"].map(|name| state.get(name).as_str().unwrap_or_default());
        let namespace = state.at(&["metadata", "namespace"]).as_str().or(state.get("namespace").as_str());
        Reference::new(api_version, kind, namespace, state.at(&["metadata", "name"]).as_str())
    }

    pub fn group(&self) -> &str {
        group(&self.api_version)
    }

    pub fn is(&self, group: &str, kind: &str) -> bool {
        self.group() == group && self.kind == kind
    }

    pub fn id(&self) -> String {
        self.namespace.as_ref().map_or_else(|| self.name.clone(), |namespace| format!("{namespace}/{}", self.name))
    }

    /// The same for every way to name one object.
    pub fn key(&self) -> String {
        let is_namespaced = self.built_in().is_none_or(|kind| kind.namespaced);
        let namespace = self.namespace.as_deref().filter(|_| is_namespaced).unwrap_or(DEFAULT_NAMESPACE);
        format!("{}/{}/{namespace}/{}", self.group(), self.kind, self.name)
    }

    pub fn identity(&self) -> Value {
        let parts = [("api_version", &self.api_version), ("kind", &self.kind), ("name", &self.name)];
        let namespace = self.namespace.as_ref().map(|namespace| ("namespace", namespace));
        Value::object(parts.into_iter().chain(namespace).map(|(name, text)| (name, text.as_str().into())))
    }

    /// The generated resource that has this very version's shape.
    pub fn built_in(&self) -> Option<&'static Kind> {
        kinds().find(|kind| kind.api_version == self.api_version && kind.kind == self.kind)
    }

    /// Whether no CRD can be behind it.
    pub fn is_in_built_in_group(&self) -> bool {
        const WITHOUT_RESOURCES: [&str; 3] = ["events.k8s.io", "internal.apiserver.k8s.io", "storagemigration.k8s.io"];
        !self.group().contains('.')
            || WITHOUT_RESOURCES.contains(&self.group())
            || kinds().any(|kind| group(kind.api_version) == self.group())
    }

    /// `None` if the cluster does not serve the kind in this version just now.
    pub async fn served(&self, cluster: &Cluster) -> Result<Option<Target>, ApiError> {
        if cluster.is_known_to_lack(&self.api_version, &self.kind).await {
            cluster.forget(&self.api_version).await;
        }
        Ok(cluster
            .find(&self.api_version, &self.kind)
            .await?
            .map(|served| self.target(served.plural, served.namespaced)))
    }

    fn target(&self, plural: String, is_namespaced: bool) -> Target {
        let namespace = is_namespaced.then(|| self.namespace.as_deref().unwrap_or(DEFAULT_NAMESPACE).to_owned());
        Target { reference: Reference { namespace, ..self.clone() }, plural }
    }

    /// See [`Cluster::read_ahead`]. `None` proves nothing.
    pub async fn read_ahead(&self, cluster: &Cluster) -> Option<(Target, Json)> {
        let kind = self.built_in()?;
        let target = self.target(kind.plural.to_owned(), kind.namespaced);
        let live = cluster.read_ahead(kind, target.collection(), &target.name).await?;
        Some((target, Json::Object(live)))
    }

    pub async fn resolve(&self, cluster: &Cluster) -> Result<Target, Diagnostic> {
        let error = match self.served(cluster).await {
            Ok(Some(target)) => return Ok(target),
            Ok(None) => self.unserved(cluster).await,
            Err(error) => error,
        };
        Err(failure_on("find", &self.kind, &error))
    }

    pub async fn unserved(&self, cluster: &Cluster) -> ApiError {
        cluster.unserved(&self.kind, &[&self.api_version]).await.unwrap_or_else(|error| error)
    }

    /// In another version if this one is no longer served. `None` only if the kind's CRD is gone.
    pub async fn locate(&self, cluster: &Cluster) -> Result<Option<Target>, ApiError> {
        if let Some(target) = self.served(cluster).await? {
            return Ok(Some(target));
        }
        for api_version in cluster.group_versions().await?.into_iter().filter(|other| group(other) == self.group()) {
            if let Some(target) = (Reference { api_version, ..self.clone() }).served(cluster).await? {
                return Ok(Some(target));
            }
        }
        if self.is_undefined(cluster).await { Ok(None) } else { Err(self.unserved(cluster).await) }
    }

    /// `None` only on the API's own word that the object, or its CRD, does not exist.
    pub async fn fetch(&self, cluster: &Cluster) -> Result<Option<(Target, Json)>, Diagnostic> {
        let fetch = || async {
            let Some(target) = self.locate(cluster).await? else { return Ok(None) };
            Ok::<_, ApiError>(target.get(cluster).await?.map(|live| (target, live)))
        };
        let found = match fetch().await {
            // A CRD may have changed since discovery was asked.
            Err(error) if error.is_unknown_url() => {
                cluster.forget(&self.api_version).await;
                if self.is_undefined(cluster).await { Ok(None) } else { fetch().await }
            }
            found => found,
        };
        found.map_err(|error| failure_on("read", self, &error))
    }

    pub async fn is_undefined(&self, cluster: &Cluster) -> bool {
        !self.is_in_built_in_group()
            && matches!(cluster.defines(self.group(), &self.kind).await, Ok(false))
            && matches!(cluster.serves_without_definition(&self.api_version).await, Ok(false))
    }
}

impl Target {
    pub fn collection(&self) -> Collection<'_> {
        Collection { api_version: &self.api_version, plural: &self.plural, namespace: self.namespace.as_deref() }
    }

    pub async fn get(&self, cluster: &Cluster) -> Result<Option<Json>, ApiError> {
        Ok(cluster.get(self.collection(), &self.name).await?.map(Json::Object))
    }
}

pub fn group(api_version: &str) -> &str {
    api_version.split_once('/').map_or("", |(group, _)| group)
}

fn kinds() -> impl Iterator<Item = &'static Kind> {
    RESOURCES.iter().filter_map(|each| each.kind())
}

impl std::ops::Deref for Target {
    type Target = Reference;

    fn deref(&self) -> &Reference {
        &self.reference
    }
}

impl fmt::Display for Reference {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} {:?}", self.kind, self.id())
    }
}

impl fmt::Display for Target {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.reference.fmt(out)
    }
}
