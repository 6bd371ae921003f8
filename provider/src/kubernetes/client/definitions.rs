//! What CustomResourceDefinitions say about a kind.

use std::sync::Arc;

use http::{Method, StatusCode};
use keelson_schema::Json;

use super::error::ApiError;
use super::url::{Collection, group, version_url};
use super::{Cluster, Payload};
use crate::common::json::{items, text};

const DEFINITIONS: Collection =
    Collection { api_version: "apiextensions.k8s.io/v1", plural: "customresourcedefinitions", namespace: None };

/// What a CRD says about the objects of one version. A built-in kind has the default.
#[derive(Default)]
pub struct KindSchema {
    /// Null where it cannot be read just now.
    pub open_api: Json,
    /// The pointer to the field that the scale subresource writes.
    pub replicas: Option<String>,
}

/// Gives the group of a CRD, whose name is `<plural>.<group>`.
pub fn group_of_definition(name: &str) -> &str {
    name.split_once('.').map_or(name, |(_, group)| group)
}

impl Cluster {
    /// Whether a CRD defines this kind.
    pub async fn defines(&self, group: &str, kind: &str) -> Result<bool, ApiError> {
        for each in self.list_metadata(DEFINITIONS, &[]).await? {
            let name = text(&each["metadata"]["name"]);
            if group_of_definition(name) == group
                && self
                    .get(DEFINITIONS, name)
                    .await?
                    .is_some_and(|found| Json::from(found)["spec"]["names"]["kind"] == kind)
            {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Whether the version is an aggregated API's or the server's own. The lack of a CRD then proves nothing.
    pub async fn serves_without_definition(&self, api_version: &str) -> Result<bool, ApiError> {
        let (group, version) = api_version.split_once('/').unwrap_or_default();
        let services = Collection { api_version: "apiregistration.k8s.io/v1", plural: "apiservices", namespace: None };
        let service = self.get(services, &format!("{version}.{group}")).await?.map(Json::from);
        // The label that the server gives those of CRDs.
        Ok(service.is_some_and(|service| {
            service["metadata"]["labels"]["kube-aggregator.kubernetes.io/automanaged"] != "true"
        }))
    }

    /// The CRD of this name.
    pub async fn definition(&self, name: &str) -> Result<Option<Json>, ApiError> {
        Ok(self.get(DEFINITIONS, name).await?.map(Json::from))
    }

    /// The names of all CRDs.
    pub async fn definition_names(&self) -> Result<Vec<String>, ApiError> {
        let all = self.list_metadata(DEFINITIONS, &[]).await?;
        Ok(all.iter().map(|each| text(&each["metadata"]["name"]).to_owned()).collect())
    }

    /// The metadata of the objects that the CRD of this name has.
    pub async fn instances(&self, name: &str) -> Result<Vec<Json>, ApiError> {
        let Some(definition) = self.definition(name).await? else { return Ok(Vec::new()) };
        let spec = &definition["spec"];
        let served = items(&spec["versions"]).filter(|version| version["served"] == true);
        // The stored version needs no conversion webhook.
        let version = served.max_by_key(|version| version["storage"] == true).unwrap_or(&Json::Null);
        let api_version = format!("{}/{}", text(&spec["group"]), text(&version["name"]));
        let all = Collection { api_version: &api_version, plural: text(&spec["names"]["plural"]), namespace: None };
        self.list_metadata(all, &[]).await
    }

    /// The schema of a custom kind.
    pub async fn schema_of(&self, objects: Collection<'_>, kind: &str) -> Arc<KindSchema> {
        let key = (objects.api_version.to_owned(), kind.to_owned());
        let cell = Arc::clone(self.discovery.schemas.lock().await.entry(key).or_default());
        cell.get_or_try_init(|| self.fetch_schema(objects, kind)).await.cloned().unwrap_or_default()
    }

    async fn fetch_schema(&self, objects: Collection<'_>, kind: &str) -> Result<Arc<KindSchema>, ApiError> {
        let definition =
            match self.get(DEFINITIONS, &format!("{}.{}", objects.plural, group(objects.api_version))).await {
                Err(error) if error.code() == Some(StatusCode::FORBIDDEN) => {
                    return self.published_schema(objects, kind).await;
                }
                found => Json::from(found?),
            };
        let version = items(&definition["spec"]["versions"])
            .find(|version| objects.api_version.rsplit('/').next() == version["name"].as_str());
        let version = version.unwrap_or(&Json::Null);
        let replicas = version["subresources"]["scale"]["specReplicasPath"].as_str().map(|path| path.replace('.', "/"));
        Ok(Arc::new(KindSchema { open_api: version["schema"]["openAPIV3Schema"].clone(), replicas }))
    }

    /// The kind's schema in the cluster's OpenAPI document. Every user may read that, but it lags behind the CRD.
    async fn published_schema(&self, objects: Collection<'_>, kind: &str) -> Result<Arc<KindSchema>, ApiError> {
        let url = format!("/openapi/v3{}", version_url(objects.api_version));
        let document = Json::Object(self.call(Method::GET, &url, Payload::Nothing).await?.object);
        let mut all = document["components"]["schemas"].as_object().into_iter().flat_map(|all| all.values());
        let is_it = |name: &Json| name["kind"] == kind && name["group"] == group(objects.api_version);
        let published = all.find(|schema| items(&schema["x-kubernetes-group-version-kind"]).any(is_it));
        // Only the CRD says which field is scaled, but nearly every one has it here.
        let replicas = self.has_subresource(objects, "scale").await?.then(|| "/spec/replicas".to_owned());
        Ok(Arc::new(KindSchema { open_api: published.cloned().unwrap_or_default(), replicas }))
    }
}
