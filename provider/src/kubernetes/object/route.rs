//! Finds a version of a built-in kind that the cluster serves, and converts between that and the schema's own shape.
//!
//! The best version is tried without asking, so a current cluster is never asked what it serves.

use keelson_schema::{JsonMap, convert};

use super::address::Address;
use crate::kubernetes::client::{ApiError, Cluster};

impl Address {
    /// Reads the object, in the schema's own shape.
    pub async fn get(&mut self, cluster: &Cluster) -> Result<Option<JsonMap>, ApiError> {
        Ok(self.get_as_served(cluster).await?.map(|object| self.in_own_shape(object)))
    }

    /// Reads the object in the best version that the cluster serves, which later requests then go to.
    pub async fn get_as_served(&mut self, cluster: &Cluster) -> Result<Option<JsonMap>, ApiError> {
        self.skip_unserved(cluster).await;
        loop {
            match cluster.get(self.collection(), &self.name).await {
                Err(error) => self.reroute(cluster, error).await?,
                found => return found,
            }
        }
    }

    /// Asks discovery for the best version, for a request that is about no one object.
    pub async fn choose_served(&mut self, cluster: &Cluster) -> Result<(), ApiError> {
        let candidates = self.candidates();
        for api_version in &candidates {
            if cluster.find(api_version, self.kind.kind).await?.is_some() {
                self.api_version = api_version;
                return Ok(());
            }
        }
        Err(cluster.unserved(self.kind.kind, &candidates).await?)
    }

    /// Passes over the versions that earlier requests found missing.
    pub async fn skip_unserved(&mut self, cluster: &Cluster) {
        for api_version in [self.api_version].into_iter().chain(self.candidates()) {
            if !cluster.is_known_to_lack(api_version, self.kind.kind).await {
                self.api_version = api_version;
                return;
            }
        }
    }

    /// Succeeds if `error` came of an unserved version, and another has taken its place.
    pub async fn reroute(&mut self, cluster: &Cluster, error: ApiError) -> Result<(), ApiError> {
        if !error.is_unknown_url() || !matches!(cluster.find(self.api_version, self.kind.kind).await, Ok(None)) {
            return Err(error);
        }
        match self.choose_served(cluster).await {
            // What cannot even say its version is no API server, and the first error tells more.
            Err(other) if other.is_unknown_url() => Err(error),
            chosen => chosen,
        }
    }

    pub fn in_served_shape(&self, object: JsonMap) -> JsonMap {
        self.convert(object, self.kind.api_version, self.api_version)
    }

    pub fn in_own_shape(&self, served: JsonMap) -> JsonMap {
        self.convert(served, self.api_version, self.kind.api_version)
    }

    pub fn convert(&self, object: JsonMap, from: &str, to: &str) -> JsonMap {
        let version = |name: &str| self.kind.versions.iter().find(|version| version.api_version == name);
        match version(from).zip(version(to)) {
            Some((from, to)) => convert(object, from, to),
            None => object,
        }
    }

    /// The versions that will do, the best first.
    pub fn candidates(&self) -> Vec<&'static str> {
        if self.is_pinned {
            vec![self.api_version]
        } else {
            self.kind.versions.iter().map(|version| version.api_version).collect()
        }
    }
}
