//! What CustomResourceDefinitions need, whichever resource type manages them.

use std::sync::Arc;

use http::{Method, StatusCode};
use keelson_schema::Json;

use super::cluster::{ApiError, Cluster, Collection, Payload, version_url};
use super::conditions::{condition, has_condition};
use super::target::{Reference, Target};
use super::wait::{Progress, done_if};
use crate::json::{items, text};

const DEFINITIONS: Collection =
    Collection { api_version: "apiextensions.k8s.io/v1", plural: "customresourcedefinitions", namespace: None };

impl Reference {
    pub fn is_definition(&self) -> bool {
        self.is("apiextensions.k8s.io", "CustomResourceDefinition")
    }
}

impl Cluster {
    pub async fn defines(&self, group: &str, kind: &str) -> Result<bool, ApiError> {
        for each in self.list_metadata(DEFINITIONS, &[]).await? {
            let name = text(&each["metadata"]["name"]);
            if name.split_once('.').is_some_and(|(_, own)| own == group)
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

    /// Null for a built-in kind, and where it cannot be read just now.
    pub async fn schema_of(&self, target: &Target) -> Arc<Json> {
        if target.is_in_built_in_group() {
            return Arc::default();
        }
        let key = (target.api_version.clone(), target.kind.clone());
        let cell = Arc::clone(self.discovery.schemas.lock().await.entry(key).or_default());
        cell.get_or_try_init(|| self.fetch_schema(target)).await.cloned().unwrap_or_default()
    }

    async fn fetch_schema(&self, target: &Target) -> Result<Arc<Json>, ApiError> {
        let definition = match self.get(DEFINITIONS, &format!("{}.{}", target.plural, target.group())).await {
            Err(error) if error.code() == Some(StatusCode::FORBIDDEN) => return self.published_schema(target).await,
            found => Json::from(found?),
        };
        let version = items(&definition["spec"]["versions"])
            .find(|version| target.api_version.rsplit('/').next() == version["name"].as_str());
        Ok(Arc::new(version.map(|version| version["schema"]["openAPIV3Schema"].clone()).unwrap_or_default()))
    }

    /// Every user may read this, but it lags behind the CRD.
    async fn published_schema(&self, target: &Target) -> Result<Arc<Json>, ApiError> {
        let url = format!("/openapi/v3{}", version_url(&target.api_version));
        let document = Json::Object(self.call(Method::GET, &url, Payload::Nothing).await?.object);
        let mut all = document["components"]["schemas"].as_object().into_iter().flat_map(|all| all.values());
        let is_it = |name: &Json| name["kind"] == target.kind && name["group"] == target.group();
        Ok(Arc::new(
            all.find(|schema| items(&schema["x-kubernetes-group-version-kind"]).any(is_it))
                .cloned()
                .unwrap_or_default(),
        ))
    }
}

pub fn established(definition: &Json) -> Progress {
    let (names, verdict) = (&definition["spec"]["names"], condition(definition, "NamesAccepted"));
    let mut all = names.as_object().into_iter().flatten().flat_map(|(_, name)| items(name).chain([name]));
    // The answer to an update still has the verdict on the names before.
    if verdict["status"] == "False" && all.any(|name| text(&verdict["message"]).contains(&name.to_string())) {
        return Progress::Failed("Another definition in its group has one of its names. Choose another.".to_owned());
    }
    let is_accepted = verdict["status"] == "True" && definition["status"]["acceptedNames"]["plural"] == names["plural"];
    let has_all =
        ["kind", "singular", "shortNames"].iter().all(|key| definition["status"]["acceptedNames"][key] == names[key]);
    done_if(is_accepted && has_all && has_condition(definition, "Established"), "The server does not serve it yet.")
}

pub async fn count_instances(cluster: &Cluster, name: &str) -> Result<usize, ApiError> {
    let Some(definition) = cluster.get(DEFINITIONS, name).await?.map(Json::from) else { return Ok(0) };
    let spec = &definition["spec"];
    let served = items(&spec["versions"]).filter(|version| version["served"] == true);
    // The stored version needs no conversion webhook.
    let version = served.max_by_key(|version| version["storage"] == true).unwrap_or(&Json::Null);
    let api_version = format!("{}/{}", text(&spec["group"]), text(&version["name"]));
    let all = Collection { api_version: &api_version, plural: text(&spec["names"]["plural"]), namespace: None };
    Ok(cluster.list_metadata(all, &[]).await?.len())
}
