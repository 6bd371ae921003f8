//! What CustomResourceDefinitions need, whichever resource type manages them.

use std::sync::Arc;

use keelson_schema::{Diagnostic, Json};

use super::cluster::{ApiError, Cluster, Collection};
use super::conditions::{condition, has_condition};
use super::session::Session;
use super::target::{Reference, Target};
use super::wait::{Progress, done_if};
use crate::invocation::may_replace;
use crate::json::{items, text};

const DEFINITIONS: Collection =
    Collection { api_version: "apiextensions.k8s.io/v1", plural: "customresourcedefinitions", namespace: None };

/// What a plan does to a resource.
#[derive(Clone, Copy, PartialEq)]
pub enum Fate {
    Created,
    Kept,
    Updated,
    /// Destroyed or replaced.
    Deleted,
}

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

    /// Null for a kind that has no CRD, or whose CRD we may not read.
    pub async fn schema_of(&self, target: &Target) -> Arc<Json> {
        if target.is_in_built_in_group() {
            return Arc::default();
        }
        let mut known = self.discovery.schemas.lock().await;
        let key = (target.api_version.clone(), target.kind.clone());
        if let Some(schema) = known.get(&key) {
            return Arc::clone(schema);
        }
        let found = self.get(DEFINITIONS, &format!("{}.{}", target.plural, target.group())).await;
        let definition = Json::from(found.ok().flatten());
        let version = items(&definition["spec"]["versions"])
            .find(|version| target.api_version.rsplit('/').next() == version["name"].as_str());
        let schema = version.map(|version| version["schema"]["openAPIV3Schema"].clone()).unwrap_or_default();
        Arc::clone(known.entry(key).or_insert(Arc::new(schema)))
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

/// Notes that the kind may change before its instances are applied, and warns of those that would go.
pub async fn foresee(session: &Session, name: &str, fate: Fate, type_name: &str) -> Option<Diagnostic> {
    if fate != Fate::Kept {
        session.note_changing(name);
    }
    let verb = match fate {
        Fate::Deleted => "Deleting",
        // A tainted resource is planned as a new one.
        Fate::Created => "Replacing",
        Fate::Kept | Fate::Updated if may_replace(type_name) => "Replacing",
        Fate::Kept | Fate::Updated => return None,
    };
    let instances = match session.consult(|cluster| count_instances(cluster, name)).await {
        Some(Ok(0)) => return None,
        Some(Ok(1)) => "its 1 instance".to_owned(),
        Some(Ok(count)) => format!("its {count} instances"),
        _ if fate == Fate::Deleted => "all its instances".to_owned(),
        _ => return None,
    };
    Some(Diagnostic::warning(
        format!("{verb} CustomResourceDefinition {name:?} deletes {instances}"),
        "They go in every namespace, whoever made them. To keep them, use a `removed` block with `destroy = false`.",
    ))
}

async fn count_instances(cluster: &Cluster, name: &str) -> Result<usize, ApiError> {
    let Some(definition) = cluster.get(DEFINITIONS, name).await?.map(Json::from) else { return Ok(0) };
    let spec = &definition["spec"];
    let served = items(&spec["versions"]).filter(|version| version["served"] == true);
    // The stored version needs no conversion webhook.
    let version = served.max_by_key(|version| version["storage"] == true).unwrap_or(&Json::Null);
    let api_version = format!("{}/{}", text(&spec["group"]), text(&version["name"]));
    let all = Collection { api_version: &api_version, plural: text(&spec["names"]["plural"]), namespace: None };
    Ok(cluster.list_metadata(all, &[]).await?.len())
}
