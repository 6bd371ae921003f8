//! What a cluster serves. Each question is asked only when needed, and once.

use std::collections::BTreeMap;
use std::sync::Arc;

use http::Method;
use keelson_schema::{Json, JsonMap};
use serde::Deserialize;
use tokio::sync::{Mutex, OnceCell};

use super::definitions::{KindSchema, group_of_definition};
use super::error::ApiError;
use super::url::{Collection, group, version_url};
use super::{Cluster, Payload};
use crate::common::json::{items, text};

type CachedSchema = Arc<OnceCell<Arc<KindSchema>>>;

/// The answers so far.
#[derive(Default)]
pub struct Discovery {
    version: OnceCell<JsonMap>,
    /// By group version. Empty for one that is not served. A version that is slow to answer holds up no other.
    resources: Mutex<BTreeMap<String, Arc<OnceCell<Vec<ApiResource>>>>>,
    /// Those of custom resources, by apiVersion and kind.
    pub schemas: Mutex<BTreeMap<(String, String), CachedSchema>>,
}

/// A resource or a subresource, as discovery lists it.
#[derive(Clone, Deserialize)]
pub struct ApiResource {
    #[serde(rename = "name")]
    pub plural: String,
    pub kind: String,
    pub namespaced: bool,
    pub verbs: Option<Vec<String>>,
    #[serde(rename = "shortNames")]
    pub short_names: Option<Vec<String>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Group {
    pub name: String,
    pub versions: Vec<GroupVersion>,
    pub preferred_version: GroupVersion,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct GroupVersion {
    pub group_version: String,
    pub version: String,
}

impl ApiResource {
    pub fn is_subresource(&self) -> bool {
        self.plural.contains('/')
    }
}

/// The cluster's version of Kubernetes.
pub struct Release {
    pub name: String,
    pub minor: Option<u32>,
}

impl Cluster {
    pub async fn version(&self) -> Result<&JsonMap, ApiError> {
        let fetch = || async { Ok(self.call(Method::GET, "/version", Payload::Nothing).await?.object) };
        self.discovery.version.get_or_try_init(fetch).await
    }

    pub async fn release(&self) -> Result<Release, ApiError> {
        let name = self.version().await?.get("gitVersion").map(text).unwrap_or_default().to_owned();
        Ok(Release { minor: name.split('.').nth(1).and_then(|minor| minor.parse().ok()), name })
    }

    /// How `kind` is served in `api_version`, if it is.
    pub async fn find(&self, api_version: &str, kind: &str) -> Result<Option<ApiResource>, ApiError> {
        Ok(self.served(api_version).await?.into_iter().find(|served| served.kind == kind && !served.is_subresource()))
    }

    /// Drops what is known of a version, which a CRD may have changed.
    pub async fn forget(&self, api_version: &str) {
        self.discovery.resources.lock().await.remove(api_version);
    }

    /// Drops all that a write to the CRD of this name may have outdated.
    pub async fn forget_definition(&self, name: &str) {
        let is_of_another_group = |api_version: &str| group(api_version) != group_of_definition(name);
        self.discovery.resources.lock().await.retain(|api_version, _| is_of_another_group(api_version));
        self.discovery.schemas.lock().await.retain(|(api_version, _), _| is_of_another_group(api_version));
    }

    /// The API groups, the core group first.
    pub async fn groups(&self) -> Result<Vec<Group>, ApiError> {
        let v1 = || GroupVersion { group_version: "v1".to_owned(), version: "v1".to_owned() };
        let core = Group { name: String::new(), versions: vec![v1()], preferred_version: v1() };
        let list = Json::Object(self.call(Method::GET, "/apis", Payload::Nothing).await?.object);
        Ok([core]
            .into_iter()
            .chain(items(&list["groups"]).filter_map(|group| Group::deserialize(group).ok()))
            .collect())
    }

    pub async fn group_versions(&self) -> Result<Vec<String>, ApiError> {
        Ok(self
            .groups()
            .await?
            .into_iter()
            .flat_map(|group| group.versions)
            .map(|version| version.group_version)
            .collect())
    }

    /// Whether `kind` has been found missing from `api_version`. This asks nothing.
    pub async fn is_known_to_lack(&self, api_version: &str, kind: &str) -> bool {
        let known = self.discovery.resources.lock().await;
        known
            .get(api_version)
            .and_then(|cell| cell.get())
            .is_some_and(|all| all.iter().all(|served| served.kind != kind || served.is_subresource()))
    }

    /// The resources of a version, with subresources.
    pub async fn served(&self, api_version: &str) -> Result<Vec<ApiResource>, ApiError> {
        let cell = Arc::clone(self.discovery.resources.lock().await.entry(api_version.to_owned()).or_default());
        let fetch = || async {
            let list = match self.call(Method::GET, &version_url(api_version), Payload::Nothing).await {
                Err(error) if error.is_unknown_url() => Json::Null,
                answer => Json::Object(answer?.object),
            };
            Ok(items(&list["resources"]).filter_map(|each| ApiResource::deserialize(each).ok()).collect())
        };
        cell.get_or_try_init(fetch).await.cloned()
    }

    pub async fn has_subresource(&self, kind: Collection<'_>, subresource: &str) -> Result<bool, ApiError> {
        let name = format!("{}/{subresource}", kind.plural);
        Ok(self.served(kind.api_version).await?.iter().any(|each| each.plural == name))
    }

    /// Says that `kind` is not served in any of `wanted`, and what is served instead.
    pub async fn unserved(&self, kind: &str, wanted: &[&str]) -> Result<ApiError, ApiError> {
        let release = self.release().await?.name;
        let versions = self.group_versions().await?;
        let mut related = Vec::new();
        for version in versions.iter().filter(|version| wanted.iter().any(|wanted| group(wanted) == group(version))) {
            let kinds: Vec<_> = self
                .served(version)
                .await?
                .into_iter()
                .filter(|served| !served.is_subresource())
                .map(|served| served.kind)
                .collect();
            related.push(format!("{version} ({})", kinds.join(", ")));
        }
        let instead = if related.is_empty() {
            format!("It serves nothing of that group, only {}.", versions.join(", "))
        } else {
            format!("Of that group it serves {}.", related.join("; "))
        };
        Ok(ApiError::Unserved(format!(
            "The cluster is Kubernetes {release}, and does not serve {kind} in {}. {instead}\n\n\
             Use a version that it serves, enable the API, or upgrade the cluster.",
            wanted.join(" or ")
        )))
    }
}
