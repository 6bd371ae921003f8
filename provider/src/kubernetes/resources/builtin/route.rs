//! Sends a request about one object in a version that the cluster serves. Callers see only the schema's own shape.
//!
//! The best version is tried without asking, so a current cluster is never asked what it serves.

use http::Method;
use keelson_schema::{Json, JsonMap, convert, merge_patch};

use super::address::Address;
use crate::kubernetes::client::{Answer, ApiError, Cluster, Payload};
use crate::kubernetes::object::managers::FIELD_MANAGER;
use crate::kubernetes::write::Run;

/// A request about one object, in the schema's own shape.
#[derive(Clone, Copy)]
pub enum Request<'a> {
    Get,
    Create(&'a JsonMap),
    /// Fails with a conflict if the object is no longer `live`.
    Update {
        live: &'a JsonMap,
        wanted: &'a JsonMap,
    },
    Delete {
        options: &'a JsonMap,
    },
}

impl Address {
    pub async fn get(&mut self, cluster: &Cluster) -> Result<Option<JsonMap>, ApiError> {
        match self.send(cluster, Request::Get).await {
            Err(error) if error.proves_absence(&self.name) => Ok(None),
            answer => Ok(Some(answer?.object)),
        }
    }

    pub async fn send(&mut self, cluster: &Cluster, request: Request<'_>) -> Result<Answer, ApiError> {
        self.skip_unserved(cluster).await;
        loop {
            match self.attempt(cluster, request, Run::Real).await {
                Err(error) => self.reroute(cluster, error).await?,
                answer => return answer,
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
        let (kind, candidates) = (self.kind.kind, self.candidates());
        if !error.is_unknown_url() || !matches!(cluster.find(self.api_version, kind).await, Ok(None)) {
            return Err(error);
        }
        for api_version in &candidates {
            if cluster.find(api_version, kind).await?.is_some() {
                self.api_version = api_version;
                return Ok(());
            }
        }
        // What cannot even say its version is no API server, and the first error tells more.
        Err(cluster.unserved(kind, &candidates).await.unwrap_or(error))
    }

    pub async fn attempt(&self, cluster: &Cluster, request: Request<'_>, run: Run) -> Result<Answer, ApiError> {
        let served = |object: &JsonMap| self.convert(object.clone(), self.kind.api_version, self.api_version);
        let mut query = vec![("fieldManager", FIELD_MANAGER)];
        query.extend((run == Run::Dry).then_some(("dryRun", "All")));
        let url = |query| self.collection().url(Some(&self.name), query);
        let mut answer = match request {
            Request::Get => cluster.call(Method::GET, &url(&[]), Payload::Nothing).await,
            Request::Delete { options } => cluster.call(Method::DELETE, &url(&[]), Payload::Object(options)).await,
            Request::Create(object) => {
                cluster.call(Method::POST, &self.collection().url(None, &query), Payload::Object(&served(object))).await
            }
            Request::Update { live, wanted } => {
                let mut patch = merge_patch(&served(live), &served(wanted));
                let version = live.get("metadata").map(|metadata| metadata["resourceVersion"].clone());
                keelson_schema::put_at(
                    patch.entry("metadata").or_insert(Json::Null),
                    "/resourceVersion",
                    version.unwrap_or_default(),
                );
                cluster.call(Method::PATCH, &url(&query), Payload::MergePatch(&patch)).await
            }
        }?;
        answer.object = self.in_own_shape(answer.object);
        Ok(answer)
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
