//! What GKE fills in, and how it respells what it is given.

use serde_json::{Value as Json, json};

use super::{Gke, Refusal, at, items, text};

/// The newest first.
pub const VERSIONS: [&str; 3] = ["1.35.5-gke.1200", "1.34.2-gke.300", "1.33.4-gke.10"];
const SCOPES: [&str; 4] = ["devstorage.read_only", "logging.write", "monitoring", "trace.append"];

/// What every cluster hands out as its own.
#[derive(Clone)]
pub struct ControlPlane {
    pub endpoint: String,
    /// In base64.
    pub authority: String,
}

pub fn version(asked: &str) -> Result<&'static str, Refusal> {
    let is_meant = |version: &&str| {
        asked == "latest"
            || format!("{version}.").replace('-', ".").starts_with(&format!("{}.", asked.replace('-', ".")))
    };
    VERSIONS
        .into_iter()
        .find(is_meant)
        .ok_or_else(|| Refusal::invalid(format!("No valid versions with the prefix {asked:?} found.")))
}

pub fn new_cluster(cluster: &mut Json, location: &str, plane: &ControlPlane) -> Result<(), Refusal> {
    cluster["request"] = cluster.clone();
    let master =
        version(cluster["initialClusterVersion"].as_str().filter(|asked| !asked.is_empty()).unwrap_or(VERSIONS[1]))?;
    let (name, is_autopilot) = (text(&cluster["name"]).to_owned(), cluster["autopilot"]["enabled"] == true);
    if cluster["nodePools"].get(0).is_none() {
        if !is_autopilot && cluster["initialNodeCount"].as_i64().unwrap_or_default() < 1 {
            return Err(Refusal::invalid("Cluster.initial_node_count must be greater than zero."));
        }
        let count = if is_autopilot { json!(1) } else { cluster["initialNodeCount"].clone() };
        cluster["nodePools"] =
            json!([{ "name": "default-pool", "initialNodeCount": count, "config": cluster["nodeConfig"] }]);
    } else if cluster["initialNodeCount"].as_i64().unwrap_or_default() > 0 {
        return Err(Refusal::invalid("It's invalid to specify both cluster.initial_node_count and a node pool."));
    }
    let region = location.split('-').take(2).collect::<Vec<_>>().join("-");
    let zones = if region == location {
        json!(["a", "b", "c"].map(|zone| format!("{region}-{zone}")))
    } else {
        json!([location])
    };
    let has_aliases = cluster["ipAllocationPolicy"]["useRoutes"] != true;
    for (key, place) in
        [("network", "global/networks".to_owned()), ("subnetwork", format!("regions/{region}/subnetworks"))]
    {
        let short =
            text(&cluster[key]).rsplit('/').next().filter(|short| !short.is_empty()).unwrap_or("default").to_owned();
        cluster["networkConfig"][key] = format!("projects/{}/{place}/{short}", Gke::PROJECT).into();
        cluster[key] = short.into();
    }
    // These take an update.
    for path in [
        "ipAllocationPolicy.additionalPodRangesConfig",
        "ipAllocationPolicy.additionalIpRangesConfigs",
        "nodePoolAutoConfig.linuxNodeConfig",
    ] {
        at(cluster, path).take();
    }
    let issues = cluster["masterAuth"]["clientCertificateConfig"]["issueClientCertificate"] == true;
    set(
        cluster,
        [
            ("initialClusterVersion", master.into()),
            ("currentMasterVersion", master.into()),
            ("location", location.into()),
            ("zone", location.into()),
            ("endpoint", plane.endpoint.as_str().into()),
            (
                "selfLink",
                format!(
                    "https://container.googleapis.com/v1/projects/{}/zones/{location}/clusters/{name}",
                    Gke::PROJECT
                )
                .into(),
            ),
            (
                "masterAuth",
                json!({ "clusterCaCertificate": plane.authority, "clientCertificate": issues.then_some("Y2VydA=="), "clientCertificateConfig": {} }),
            ),
            ("ipAllocationPolicy.useIpAliases", has_aliases.into()),
            ("ipAllocationPolicy.createSubnetwork", Json::Null),
            ("addonsConfig.gcePersistentDiskCsiDriverConfig.enabled", true.into()),
        ],
    );
    for (path, start) in [("clusterIpv4CidrBlock", "10.112.0.0"), ("servicesIpv4CidrBlock", "34.118.224.0")] {
        range(&mut cluster["ipAllocationPolicy"][path], start);
    }
    let pods = cluster["ipAllocationPolicy"]["clusterIpv4CidrBlock"].clone();
    fill(
        cluster,
        [
            ("locations", zones),
            ("clusterIpv4Cidr", pods),
            ("releaseChannel", json!({ "channel": "REGULAR" })),
            ("shieldedNodes", json!({ "enabled": true })),
            ("loggingService", "logging.googleapis.com/kubernetes".into()),
            ("monitoringService", "monitoring.googleapis.com/kubernetes".into()),
            ("loggingConfig", json!({ "componentConfig": { "enableComponents": ["SYSTEM_COMPONENTS", "WORKLOADS"] } })),
            ("monitoringConfig.componentConfig", json!({ "enableComponents": ["SYSTEM_COMPONENTS", "POD"] })),
            ("monitoringConfig.managedPrometheusConfig", json!({ "enabled": true })),
            ("defaultMaxPodsConstraint", json!({ "maxPodsPerNode": "110" })),
            (
                "rbacBindingConfig",
                json!({ "enableInsecureBindingSystemAuthenticated": true, "enableInsecureBindingSystemUnauthenticated": true }),
            ),
            (
                "workloadIdentityConfig",
                is_autopilot.then(|| json!({ "workloadPool": format!("{}.svc.id.goog", Gke::PROJECT) })).into(),
            ),
            ("ipAllocationPolicy.clusterSecondaryRangeName", format!("gke-{name}-pods").into()),
        ],
    );
    let mut pools = cluster["nodePools"].take();
    pools.as_array_mut().into_iter().flatten().try_for_each(|pool| new_pool(pool, cluster))?;
    cluster["nodePools"] = pools;
    Ok(())
}

pub fn new_pool(pool: &mut Json, cluster: &Json) -> Result<(), Refusal> {
    pool["request"] = pool.clone();
    pool["version"] = version(
        pool["version"].as_str().filter(|asked| !asked.is_empty()).unwrap_or(text(&cluster["currentMasterVersion"])),
    )?
    .into();
    at(pool, "networkConfig.createPodRange").take();
    range(at(pool, "networkConfig.podIpv4CidrBlock"), "10.68.0.0");
    let scope = |end: &str| Json::from(format!("https://www.googleapis.com/auth/{end}"));
    let boot_disk = pool["config"]["bootDisk"].clone();
    fill(
        pool,
        [
            ("config.diskType", boot_disk["diskType"].clone()),
            ("config.diskSizeGb", text(&boot_disk["sizeGb"]).parse::<i64>().ok().into()),
            ("config.diskType", "pd-balanced".into()),
            ("config.diskSizeGb", 100.into()),
            ("config.machineType", "e2-medium".into()),
            ("config.imageType", "COS_CONTAINERD".into()),
            ("config.serviceAccount", "default".into()),
            ("config.oauthScopes", SCOPES.map(scope).as_slice().into()),
            ("config.metadata.disable-legacy-endpoints", "true".into()),
            ("config.shieldedInstanceConfig", json!({ "enableIntegrityMonitoring": true })),
            ("config.nodeImageConfig", json!({ "image": "gke-cos-125", "imageProject": "gke-node-images" })),
            ("locations", cluster["locations"].clone()),
            ("management", json!({ "autoRepair": true, "autoUpgrade": true })),
            ("maxPodsConstraint", cluster["defaultMaxPodsConstraint"].clone()),
            ("networkConfig.podRange", cluster["ipAllocationPolicy"]["clusterSecondaryRangeName"].clone()),
            ("networkConfig.subnetwork", cluster["networkConfig"]["subnetwork"].clone()),
            ("upgradeSettings", json!({ "maxSurge": 1 })),
        ],
    );
    let mut scopes: Vec<_> = items(&pool["config"]["oauthScopes"]).cloned().collect();
    scopes.extend(
        Some(scope("monitoring")).filter(|added| !scopes.contains(added) && !scopes.contains(&scope("cloud-platform"))),
    );
    set(
        pool,
        [
            ("config.oauthScopes", scopes.into()),
            ("size", pool["initialNodeCount"].as_i64().unwrap_or_default().into()),
            ("status", "RUNNING".into()),
        ],
    );
    Ok(())
}

/// After every write.
pub fn settle(cluster: &mut Json) {
    let endpoint = cluster["endpoint"].clone();
    fill(
        cluster,
        [
            ("addonsConfig.kubernetesDashboard", json!({ "disabled": true })),
            ("addonsConfig.networkPolicyConfig", json!({ "disabled": true })),
            ("addonsConfig.dnsCacheConfig", json!({ "enabled": true })),
            ("addonsConfig.gcePersistentDiskCsiDriverConfig", json!({ "enabled": true })),
            ("anonymousAuthenticationConfig.mode", "LIMITED".into()),
            ("autoscaling.autoscalingProfile", "BALANCED".into()),
            ("autoscaling.autoprovisioningNodePoolDefaults.imageType", "COS_CONTAINERD".into()),
            ("autoscaling.autoprovisioningNodePoolDefaults.serviceAccount", "default".into()),
            (
                "autoscaling.autoprovisioningNodePoolDefaults.management",
                json!({ "autoRepair": true, "autoUpgrade": true }),
            ),
            ("controlPlaneEgress.mode", "VIA_CONTROL_PLANE".into()),
            ("controlPlaneEndpointsConfig.dnsEndpointConfig.allowExternalTraffic", false.into()),
            ("controlPlaneEndpointsConfig.dnsEndpointConfig.endpoint", "gke.invalid".into()),
            ("controlPlaneEndpointsConfig.ipEndpointsConfig.enabled", true.into()),
            ("controlPlaneEndpointsConfig.ipEndpointsConfig.enablePublicEndpoint", true.into()),
            (
                "controlPlaneEndpointsConfig.ipEndpointsConfig.authorizedNetworksConfig.gcpPublicCidrsAccessEnabled",
                true.into(),
            ),
            ("controlPlaneEndpointsConfig.ipEndpointsConfig.privateEndpoint", "10.128.0.2".into()),
            ("controlPlaneEndpointsConfig.ipEndpointsConfig.publicEndpoint", endpoint),
            ("databaseEncryption.state", "DECRYPTED".into()),
            ("enterpriseConfig.clusterTier", "STANDARD".into()),
            ("ipAllocationPolicy.stackType", "IPV4".into()),
            ("ipAllocationPolicy.networkTierConfig.networkTier", "NETWORK_TIER_DEFAULT".into()),
            ("nodePoolAutoConfig.nodeKubeletConfig.insecureKubeletReadonlyPortEnabled", false.into()),
            ("nodePoolDefaults.nodeConfigDefaults.nodeKubeletConfig.insecureKubeletReadonlyPortEnabled", false.into()),
            ("nodePoolDefaults.nodeConfigDefaults.loggingConfig.variantConfig.variant", "DEFAULT".into()),
            ("podAutoscaling.hpaProfile", "PERFORMANCE".into()),
            ("securityPostureConfig.mode", "BASIC".into()),
            ("maintenancePolicy.resourceVersion", "0".into()),
            ("labelFingerprint", "0".into()),
        ],
    );
    let empty = "autopilot binaryAuthorization legacyAbac privateClusterConfig userManagedKeysConfig notificationConfig.pubsub \
                 networkConfig.defaultSnatStatus networkConfig.serviceExternalIpsConfig ipAllocationPolicy.podCidrOverprovisionConfig \
                 monitoringConfig.advancedDatapathObservabilityConfig addonsConfig.nodeReadinessConfig";
    fill(cluster, empty.split(' ').map(|path| (path, json!({}))));
    cluster["masterAuthorizedNetworksConfig"] =
        cluster["controlPlaneEndpointsConfig"]["ipEndpointsConfig"]["authorizedNetworksConfig"].clone();
    let exclusions =
        cluster.pointer_mut("/maintenancePolicy/window/maintenanceExclusions").and_then(Json::as_object_mut);
    for exclusion in exclusions.into_iter().flat_map(|all| all.values_mut()) {
        if exclusion["maintenanceExclusionOptions"]["endTimeBehavior"] == "UNTIL_END_OF_SUPPORT" {
            exclusion["endTime"] = "2031-01-01T00:00:00Z".into();
        }
    }
    let name = text(&cluster["name"]).to_owned();
    cluster["nodePools"].as_array_mut().into_iter().flatten().for_each(|pool| settle_pool(pool, &name));
    let first = items(&cluster["nodePools"]).next().cloned().unwrap_or_default();
    let version = first.get("version").unwrap_or(&cluster["currentMasterVersion"]).clone();
    set(cluster, [("nodeConfig", first["config"].clone()), ("currentNodeVersion", version)]);
}

fn settle_pool(pool: &mut Json, cluster: &str) {
    fill(
        pool,
        [
            ("config.kubeletConfig.insecureKubeletReadonlyPortEnabled", false.into()),
            ("config.kubeletConfig.maxParallelImagePulls", 2.into()),
            ("config.resourceLabels.goog-gke-node-pool-provisioning-model", "on-demand".into()),
            ("config.windowsNodeConfig", json!({})),
            ("config.loggingConfig.variantConfig.variant", "DEFAULT".into()),
            ("upgradeSettings.strategy", "SURGE".into()),
        ],
    );
    if pool["autoscaling"]["enabled"] == true {
        fill(pool, [("autoscaling.locationPolicy", "BALANCED".into())]);
    }
    let (config, name) = (pool["config"].clone(), text(&pool["name"]));
    let serial = pool["serial"].as_u64().unwrap_or_default();
    let group = |zone: &Json| {
        format!(
            "https://www.googleapis.com/compute/v1/projects/{}/zones/{}/instanceGroupManagers/gke-{cluster}-{name}-{serial}-grp",
            Gke::PROJECT,
            text(zone)
        )
    };
    let groups = items(&pool["locations"]).map(group).collect();
    set(
        pool,
        [
            ("instanceGroupUrls", groups),
            ("config.imageType", text(&config["imageType"]).to_uppercase().into()),
            ("config.bootDisk.diskType", config["diskType"].clone()),
            ("config.bootDisk.sizeGb", config["diskSizeGb"].to_string().into()),
        ],
    );
}

fn range(block: &mut Json, start: &str) {
    let asked = block.as_str().filter(|asked| !asked.is_empty()).unwrap_or("/14");
    *block = if asked.starts_with('/') { format!("{start}{asked}") } else { asked.to_owned() }.into();
}

fn set<'a>(object: &mut Json, values: impl IntoIterator<Item = (&'a str, Json)>) {
    values.into_iter().for_each(|(path, value)| *at(object, path) = value);
}

fn fill<'a>(object: &mut Json, defaults: impl IntoIterator<Item = (&'a str, Json)>) {
    for (path, value) in defaults {
        let place = at(object, path);
        if place.is_null() || *place == "" || *place == 0 || *place == json!([]) {
            *place = value;
        }
    }
}
