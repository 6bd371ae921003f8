//! How volumes and claims wait for each other.

use generated::kubernetes::{KindRule, Readiness};
use keelson_schema::{Json, Quantity};

use super::well_known;
use crate::common::json::text;
use crate::kubernetes::client::{ApiError, Cluster};
use crate::kubernetes::object::owners::Dependent;
use crate::kubernetes::object::{Live, Target};

pub const CLAIM: &str = "PersistentVolumeClaim";

pub fn is_claim(object: &Dependent) -> bool {
    object.reference.group().is_empty() && object.reference.kind == CLAIM
}

/// Gives the claim that holds a volume and is not being deleted, as `namespace/name`.
pub async fn holding_claim(cluster: &Cluster, volume: &Target) -> Result<Option<String>, ApiError> {
    if !volume.traits().rules.contains(&KindRule::ReleaseFirst) {
        return Ok(None);
    }
    let Some(live) = volume.get(cluster).await?.filter(|live| live["status"]["phase"] == "Bound") else {
        return Ok(None);
    };
    let claim = &live["spec"]["claimRef"];
    let namespace = text(&claim["namespace"]);
    let name = text(&claim["name"]);

    // A claim that cannot be read is taken to be there, as the volume says.
    let holds = match cluster.get(well_known::claims(Some(namespace)), name).await {
        Ok(found) => {
            let metadata = &Json::from(found)["metadata"];
            metadata["uid"] == claim["uid"] && metadata["deletionTimestamp"].is_null()
        }
        Err(_) => true,
    };
    Ok(holds.then(|| format!("{namespace}/{name}")))
}

/// Gives how much of a quota's `resource` a claim takes, if that is its size.
pub fn size_in_quota(resource: &str, claim: &Json) -> Option<Quantity> {
    if resource != "requests.storage" {
        return None;
    }
    Quantity::parse(text(&claim["spec"]["resources"]["requests"]["storage"]))
}

/// Whether an object is a claim that gets its volume only once a pod uses it.
pub async fn waits_for_first_pod(cluster: &Cluster, Live { target, object }: &Live) -> bool {
    let class = text(&object["spec"]["storageClassName"]);
    if target.traits().readiness != Readiness::Claim || class.is_empty() || object["status"]["phase"] != "Pending" {
        return false;
    }
    let class = Json::from(cluster.get(well_known::STORAGE_CLASSES, class).await.ok().flatten());
    class["volumeBindingMode"] == "WaitForFirstConsumer"
}
