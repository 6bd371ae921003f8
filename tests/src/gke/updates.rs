//! What each update does to a cluster or a pool. An object that is sent replaces the one that was there,
//! unless one of the rules says otherwise.

use serde_json::{Value as Json, json};

use super::defaults::version;
use super::spec::Spec;
use super::{Refusal, at, items, rules, text};

/// The fields of an update whose place does not follow from their name.
const ELSEWHERE: [(&str, &str); 20] = [
    ("desiredAutopilotClusterPolicyConfig", "autopilot.clusterPolicyConfig"),
    ("desiredAutopilotWorkloadPolicyConfig", "autopilot.workloadPolicyConfig"),
    ("desiredPrivilegedAdmissionConfig", "autopilot.privilegedAdmissionConfig"),
    ("desiredClusterAutoscaling", "autoscaling"),
    ("desiredContainerdConfig", "nodePoolDefaults.nodeConfigDefaults.containerdConfig"),
    ("desiredGcfsConfig", "nodePoolDefaults.nodeConfigDefaults.gcfsConfig"),
    ("desiredHostMaintenancePolicy", "nodePoolDefaults.nodeConfigDefaults.hostMaintenancePolicy"),
    ("desiredNodeKubeletConfig", "nodePoolDefaults.nodeConfigDefaults.nodeKubeletConfig"),
    ("desiredNodePoolLoggingConfig", "nodePoolDefaults.nodeConfigDefaults.loggingConfig"),
    ("desiredNodePoolAutoConfigKubeletConfig", "nodePoolAutoConfig.nodeKubeletConfig"),
    ("desiredNodePoolAutoConfigLinuxNodeConfig", "nodePoolAutoConfig.linuxNodeConfig"),
    ("desiredNodePoolAutoConfigNetworkTags", "nodePoolAutoConfig.networkTags"),
    ("desiredNodePoolAutoConfigResourceManagerTags", "nodePoolAutoConfig.resourceManagerTags"),
    ("desiredIntraNodeVisibilityConfig", "networkConfig.enableIntraNodeVisibility"),
    ("desiredL4ilbSubsettingConfig", "networkConfig.enableL4ilbSubsetting"),
    ("desiredAdditionalIpRangesConfig", "ipAllocationPolicy.additionalIpRangesConfigs"),
    ("desiredNodePoolAutoscaling", "autoscaling"),
    ("desiredImageType", "config.imageType"),
    ("desiredImage", "config.nodeImageConfig.image"),
    ("desiredImageProject", "config.nodeImageConfig.imageProject"),
];
/// These may come with another field.
const COMPANIONS: [&str; 3] = ["desiredNodePoolId", "desiredMonitoringService", "removedAdditionalPodRangesConfig"];

pub fn update_cluster(spec: &Spec, cluster: &mut Json, update: &Json) -> Result<(), Refusal> {
    let fields: Vec<_> = update.as_object().into_iter().flatten().collect();
    let is_change = |key: &str| !COMPANIONS.contains(&key) && !rules::is_joined(key, update);
    if fields.is_empty() || fields.iter().filter(|(key, _)| is_change(key)).count() > 1 {
        return Err(Refusal::invalid("Must specify exactly one field to update."));
    }
    for (key, value) in fields {
        let elsewhere = ELSEWHERE.iter().find(|(own, _)| own == key).map(|(_, path)| *path);
        match (key.as_str(), elsewhere) {
            ("desiredNodePoolId", _) => {}
            // It is stored nowhere. A rule gives it its effect.
            ("desiredEmulatedVersion", _) => {}
            ("desiredMasterVersion", _) => cluster["currentMasterVersion"] = version(text(value))?.into(),
            ("desiredNodeVersion", _) => {
                update_pool(spec, cluster, text(&update["desiredNodePoolId"]), &json!({ "nodeVersion": value }))?
            }
            (
                "desiredNodePoolAutoscaling" | "desiredImageType" | "desiredImage" | "desiredImageProject",
                Some(path),
            ) => *at(pool(cluster, text(&update["desiredNodePoolId"]))?, path) = value.clone(),
            ("desiredIntraNodeVisibilityConfig" | "desiredL4ilbSubsettingConfig", Some(path)) => {
                *at(cluster, path) = value["enabled"].clone()
            }
            ("desiredAdditionalIpRangesConfig", Some(path)) => {
                *at(cluster, path) = value["additionalIpRangesConfigs"].clone()
            }
            ("additionalPodRangesConfig" | "removedAdditionalPodRangesConfig", _) => {
                let names = at(cluster, "ipAllocationPolicy.additionalPodRangesConfig.podRangeNames");
                let (given, is_added) = (|| items(&value["podRangeNames"]), !key.starts_with("removed"));
                *names = items(names)
                    .filter(|name| given().all(|other| other != *name))
                    .chain(given().filter(|_| is_added))
                    .cloned()
                    .collect();
            }
            ("desiredK8sBetaApis", _) => {
                let enabled = at(cluster, "enableK8sBetaApis.enabledApis");
                if items(&value["enabledApis"]).any(|api| items(enabled).any(|other| other == api)) {
                    return Err(Refusal::invalid("A beta API is enabled already."));
                }
                *enabled = items(enabled).chain(items(&value["enabledApis"])).cloned().collect();
            }
            ("desiredLocations", _) => {
                let has_more = |one: &Json, other: &Json| items(one).any(|zone| items(other).all(|each| each != zone));
                if has_more(value, &cluster["locations"]) && has_more(&cluster["locations"], value) {
                    return Err(Refusal::invalid("Cannot add and remove zones in one request."));
                }
                cluster["locations"] = value.clone();
            }
            (_, Some(path)) => *at(cluster, path) = value.clone(),
            (_, None) => {
                let own = key.strip_prefix("desired").map_or(key.clone(), |rest| rest[..1].to_lowercase() + &rest[1..]);
                let holders = [
                    ("Cluster", ""),
                    ("NetworkConfig", "networkConfig."),
                    ("IPAllocationPolicy", "ipAllocationPolicy."),
                ];
                let found = holders.into_iter().find(|(type_name, _)| spec.has(type_name, &own));
                let (_, prefix) =
                    found.ok_or_else(|| Refusal::invalid(format!("The test server does not know {key}.")))?;
                *at(cluster, &format!("{prefix}{own}")) = value.clone();
            }
        }
    }
    Ok(())
}

pub fn update_pool(spec: &Spec, cluster: &mut Json, name: &str, request: &Json) -> Result<(), Refusal> {
    let (master, pool) = (text(&cluster["currentMasterVersion"]).to_owned(), pool(cluster, name)?);
    let changes: Vec<_> = request
        .as_object()
        .into_iter()
        .flatten()
        .filter(|(key, _)| !["name", "nodePoolId"].contains(&key.as_str()))
        .collect();
    if changes.is_empty() {
        return Err(Refusal::invalid("At least one of ['node_version', 'image_type', ...] must be specified."));
    }
    if [request.get("diskSizeGb"), request["bootDisk"].get("sizeGb")]
        .into_iter()
        .collect::<Option<Vec<_>>>()
        .is_some_and(|both| both[0] != both[1])
    {
        return Err(Refusal::invalid("The boot disk's size is given twice, differently."));
    }
    for (key, value) in changes {
        let (path, value) = match key.as_str() {
            "nodeVersion" if version(text(value))? > master.as_str() => {
                return Err(Refusal::invalid("Node version is newer than the master's."));
            }
            "nodeVersion" => ("version".to_owned(), version(text(value))?.into()),
            "nodeNetworkConfig" => ("networkConfig".to_owned(), value.clone()),
            "image" | "imageProject" => (format!("config.nodeImageConfig.{key}"), value.clone()),
            "labels" | "tags" | "taints" => (format!("config.{key}"), value[key].clone()),
            "resourceLabels" => ("config.resourceLabels".to_owned(), value["labels"].clone()),
            "diskSizeGb" => ("config.diskSizeGb".to_owned(), text(value).parse::<i64>().ok().into()),
            own if spec.has("NodePool", own) => (own.to_owned(), value.clone()),
            own => (format!("config.{own}"), value.clone()),
        };
        if key == "bootDisk" {
            for (outer, inner) in [
                ("config.diskSizeGb", text(&value["sizeGb"]).parse::<i64>().ok().into()),
                ("config.diskType", value["diskType"].clone()),
            ] {
                if !inner.is_null() {
                    *at(pool, outer) = inner;
                }
            }
        }
        *at(pool, &path) = value;
    }
    Ok(())
}

/// The calls that have a verb of their own.
pub fn set(cluster: &mut Json, pool_name: &str, verb: &str, request: &Json) -> Result<(), Refusal> {
    let next = |stamp: &Json| Json::from((text(stamp).parse::<u64>().unwrap_or_default() + 1).to_string());
    match verb {
        "setLegacyAbac" => cluster["legacyAbac"]["enabled"] = request["enabled"].clone(),
        "setManagement" => pool(cluster, pool_name)?["management"] = request["management"].clone(),
        "setSize" => pool(cluster, pool_name)?["size"] = request["nodeCount"].as_i64().unwrap_or_default().into(),
        "setNetworkPolicy"
            if request["networkPolicy"]["enabled"] == true
                && cluster["addonsConfig"]["networkPolicyConfig"]["disabled"] == true =>
        {
            return Err(Refusal::invalid("The network policy addon must be enabled before updating the nodes."));
        }
        "setNetworkPolicy" => cluster["networkPolicy"] = request["networkPolicy"].clone(),
        "setResourceLabels" if request["labelFingerprint"] != cluster["labelFingerprint"] => {
            return Err(Refusal::precondition("Labels could not be set due to fingerprint mismatch."));
        }
        "setResourceLabels" => {
            (cluster["resourceLabels"], cluster["labelFingerprint"]) =
                (request["resourceLabels"].clone(), next(&cluster["labelFingerprint"]))
        }
        "setMaintenancePolicy" => {
            let stamp = cluster["maintenancePolicy"]["resourceVersion"].clone();
            if request["maintenancePolicy"]["resourceVersion"] != stamp {
                return Err(Refusal::precondition("The maintenance policy's resource version is stale."));
            }
            cluster["maintenancePolicy"] = request["maintenancePolicy"].clone();
            cluster["maintenancePolicy"]["resourceVersion"] = next(&stamp);
        }
        other => return Err(Refusal::not_found(other)),
    }
    Ok(())
}

pub fn pool<'a>(cluster: &'a mut Json, name: &str) -> Result<&'a mut Json, Refusal> {
    let mut pools = cluster["nodePools"].as_array_mut().into_iter().flatten();
    pools.find(|pool| pool["name"] == name).ok_or_else(|| Refusal::not_found(&format!("node pool {name:?} not found")))
}
