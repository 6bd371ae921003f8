//! Finds out from the cluster where a referenced object is served, and reads it.

use std::fmt;
use std::sync::Arc;

use keelson_schema::{Diagnostic, Json, JsonMap, put_at};

use super::errors::failure_on;
use super::reference::{DEFAULT_NAMESPACE, Reference};
use crate::common::json::text;
use crate::kubernetes::client::{ApiError, Cluster, Collection, KindSchema, Purpose, Wanted, group};

/// A reference that discovery has resolved, so that it has a URL. Its namespace is set if and only if the kind has one.
#[derive(Clone, Debug)]
pub struct Target {
    pub reference: Reference,
    pub plural: String,
}

/// An object that exists, as it was read.
#[derive(Clone)]
pub struct Live {
    pub target: Target,
    pub object: Json,
}

impl Live {
    pub fn uid(&self) -> &str {
        text(&self.object["metadata"]["uid"])
    }
}

impl Reference {
    /// Where it is served. `None` if the cluster does not serve the kind in this version just now.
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

    /// As [`Reference::fetch`], but from a shared list if one has the object: see [`Cluster::read_ahead`].
    pub async fn fetch_for(&self, cluster: &Cluster, purpose: Purpose) -> Result<Option<(Target, Json)>, Diagnostic> {
        let target = match self.built_in() {
            Some(kind) => Some(self.target(kind.plural.to_owned(), kind.namespaced)),
            None if cluster.is_known_to_lack(&self.api_version, &self.kind).await => None,
            None => self.served(cluster).await.map_err(|error| failure_on("read", self, &error))?,
        };
        if let Some(target) = target
            && let Some(live) = target.read_from_list(cluster, purpose).await
        {
            return Ok(Some((target, Json::Object(live))));
        }
        self.fetch(cluster).await
    }

    /// As [`Reference::served`], with an error that says what is served instead.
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

    /// Where it is served, in another version if this one no longer is. `None` only if the kind's CRD is gone.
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

    /// The live object. `None` only on the API's own word that it, or its CRD, does not exist.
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

    /// Whether the cluster says that the kind's CRD is gone.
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

    /// Gives the object, if a shared list has it. `None` proves nothing.
    pub async fn read_from_list(&self, cluster: &Cluster, purpose: Purpose) -> Option<JsonMap> {
        // Other people's secrets are not ours to read, and a cluster's CRDs come to many megabytes.
        if !self.traits().secret_fields.is_empty() || self.is_definition() {
            return None;
        }
        let is_built_in = self.is_in_built_in_group();
        cluster
            .read_ahead(
                Wanted { collection: self.collection(), kind: &self.kind, name: &self.name, is_built_in },
                purpose,
            )
            .await
    }

    /// Puts back the apiVersion and the kind, which a built-in kind's list leaves out of its items.
    pub fn complete_item(&self, item: &mut Json) {
        put_at(item, "/apiVersion", self.api_version.as_str().into());
        put_at(item, "/kind", self.kind.as_str().into());
    }

    /// Gives the schema in the kind's CRD. A built-in kind has an empty one.
    pub async fn schema(&self, cluster: &Cluster) -> Arc<KindSchema> {
        if self.is_in_built_in_group() {
            Arc::default()
        } else {
            cluster.schema_of(self.collection(), &self.kind).await
        }
    }

    /// Reads the object. `None` also if its CRD has gone since discovery was asked.
    pub async fn get_unless_undefined(&self, cluster: &Cluster) -> Result<Option<Json>, ApiError> {
        match self.get(cluster).await {
            Err(error) if error.is_unknown_url() && self.is_undefined(cluster).await => Ok(None),
            found => found,
        }
    }

    pub async fn get(&self, cluster: &Cluster) -> Result<Option<Json>, ApiError> {
        Ok(cluster.get(self.collection(), &self.name).await?.map(Json::Object))
    }
}

impl std::ops::Deref for Target {
    type Target = Reference;

    fn deref(&self) -> &Reference {
        &self.reference
    }
}

impl fmt::Display for Target {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.reference.fmt(out)
    }
}
