//! Tries each rule with plain requests, beside the nearest request that it must let through.

use reqwest::Method;
use reqwest::blocking::Client;
use serde_json::{Value as Json, json};

use super::{Rule, SANDBOX_KEY};
use crate::gke::{Gke, VERSIONS, text};

const CLUSTER: &str = "clusters/c";
const POOL: &str = "clusters/c/nodePools/p";

/// A server, and a client for one of its locations.
struct Site {
    server: Gke,
    client: Client,
    location: &'static str,
}

/// A write's outcome. The error is the message of a refusal.
type Answer = Result<(), String>;

impl Site {
    fn empty() -> Site {
        keelson_plugin::share_cryptography();
        let client = Client::builder().no_proxy().tls_certs_only([]).build().unwrap();
        Site { server: Gke::start().unwrap(), client, location: "us-central1" }
    }

    fn with_cluster(cluster: Json) -> Site {
        let site = Site::empty();
        site.create_cluster(cluster).unwrap();
        site
    }

    fn with_pool(config: Json) -> Site {
        let site = Site::with_cluster(json!({}));
        site.create_pool(json!({ "config": config })).unwrap();
        site
    }

    fn send(&self, method: Method, path: &str, body: &Json) -> Json {
        let url = format!("{}/v1beta1/projects/{}/locations/{}/{path}", self.server.url, Gke::PROJECT, self.location);
        self.client.request(method, url).bearer_auth(Gke::TOKEN).json(body).send().unwrap().json().unwrap()
    }

    fn get(&self, path: &str) -> Json {
        self.send(Method::GET, path, &Json::Null)
    }

    /// Waits for the operation. A refused write must have changed nothing.
    fn write(&self, method: Method, path: &str, body: Json) -> Answer {
        let before = self.get("clusters");
        let answer = self.send(method, path, &body);
        if let Some(error) = answer.get("error") {
            assert_eq!(error["status"], "INVALID_ARGUMENT", "{error}");
            assert_eq!(self.get("clusters"), before);
            return Err(text(&error["message"]).to_owned());
        }
        assert_eq!(self.get(&format!("operations/{}", text(&answer["name"])))["status"], "DONE");
        Ok(())
    }

    fn create_cluster(&self, mut cluster: Json) -> Answer {
        cluster["name"] = "c".into();
        cluster["initialNodeCount"] = 1.into();
        self.write(Method::POST, "clusters", json!({ "cluster": cluster }))
    }

    fn create_pool(&self, mut pool: Json) -> Answer {
        pool["name"] = "p".into();
        self.write(Method::POST, "clusters/c/nodePools", json!({ "nodePool": pool }))
    }

    fn update_cluster(&self, update: Json) -> Answer {
        self.write(Method::PUT, CLUSTER, json!({ "update": update }))
    }

    fn update_pool(&self, update: Json) -> Answer {
        self.write(Method::PUT, POOL, update)
    }
}

#[track_caller]
fn assert_refused(answer: Answer, rule: Rule) {
    let message = answer.unwrap_err();
    assert!(message.contains(&format!("[{rule:?},")), "{message}");
}

fn gpu() -> Json {
    json!({ "acceleratorCount": "1", "acceleratorType": "nvidia-tesla-a100" })
}

fn taint(key: &str, value: &str) -> Json {
    json!({ "key": key, "value": value, "effect": "NO_SCHEDULE" })
}

fn upgrade(version: &str, soak: &str) -> Json {
    json!({ "desiredMasterVersion": version, "desiredRollbackSafeUpgrade": { "controlPlaneSoakDuration": soak } })
}

#[test]
fn only_an_accelerators_driver_and_sharing_can_change() {
    let site = Site::with_pool(json!({ "accelerators": [gpu()] }));
    for (field, value) in [("acceleratorCount", "2"), ("acceleratorType", "nvidia-l4"), ("gpuPartitionSize", "1g.5gb")]
    {
        let mut changed = gpu();
        changed[field] = value.into();
        assert_refused(site.update_pool(json!({ "accelerators": [changed] })), Rule::AcceleratorsAreFixed);
    }

    let mut changed = gpu();
    changed["gpuDriverInstallationConfig"] = json!({ "gpuDriverVersion": "LATEST" });
    changed["gpuSharingConfig"] = json!({ "gpuSharingStrategy": "TIME_SHARING", "maxSharedClientsPerGpu": "2" });
    site.update_pool(json!({ "accelerators": [changed] })).unwrap();
    assert_eq!(site.get(POOL)["config"]["accelerators"], json!([changed]));
}

#[test]
fn a_pool_cannot_gain_accelerators() {
    let site = Site::with_pool(json!({}));
    assert_refused(site.update_pool(json!({ "accelerators": [gpu()] })), Rule::AcceleratorsAreFixed);
}

#[test]
fn an_empty_list_does_nothing() {
    let site = Site::with_pool(json!({ "accelerators": [gpu()], "storagePools": ["fast"] }));
    site.update_pool(json!({ "locations": ["us-central1-b"] })).unwrap();
    let before = site.get(POOL);
    for field in ["accelerators", "storagePools", "locations"] {
        site.update_pool(json!({ field: [] })).unwrap();
        assert_eq!(site.get(POOL), before, "{field}");
    }
}

/// Discovery's UpdateNodePoolRequest says that these are replaced whenever they are present.
#[test]
fn an_empty_wrapper_clears_its_list_or_map() {
    let site = Site::with_pool(json!({ "labels": { "a": "b" }, "tags": ["a"], "taints": [taint("a", "b")] }));
    for field in ["labels", "tags", "taints"] {
        assert!(!site.get(POOL)["config"][field].is_null(), "{field}");
        site.update_pool(json!({ field: {} })).unwrap();
        assert!(site.get(POOL)["config"][field].is_null(), "{field}");
    }
}

#[test]
fn null_is_no_change_and_an_empty_object_is_one() {
    let site = Site::with_pool(json!({}));
    assert_refused(site.update_pool(json!({ "nodePoolId": "p", "linuxNodeConfig": null })), Rule::NullIsNoChange);
    site.update_pool(json!({ "nodePoolId": "p", "linuxNodeConfig": {} })).unwrap();
}

#[test]
fn a_new_pool_with_gpus_is_tainted() {
    let site = Site::with_pool(json!({ "accelerators": [gpu()], "taints": [taint("a", "b")] }));
    assert_eq!(site.get(POOL)["config"]["taints"], json!([taint("a", "b"), taint("nvidia.com/gpu", "present")]));
    assert!(site.get(CLUSTER)["nodeConfig"]["taints"].is_null());
}

#[test]
fn autopilot_needs_a_region() {
    let site = Site { location: Gke::ZONE, ..Site::empty() };
    assert_refused(site.create_cluster(json!({ "autopilot": { "enabled": true } })), Rule::AutopilotIsRegional);
    site.create_cluster(json!({})).unwrap();
}

#[test]
fn autopilot_takes_no_kubelet_defaults() {
    let site = Site::empty();
    let with = |is_autopilot: bool| {
        let defaults = json!({ "nodeConfigDefaults": { "nodeKubeletConfig": {} } });
        json!({ "autopilot": { "enabled": is_autopilot }, "nodePoolDefaults": defaults })
    };
    assert_refused(site.create_cluster(with(true)), Rule::AutopilotHasNoKubeletDefaults);
    site.create_cluster(with(false)).unwrap();
}

#[test]
fn autopilot_keeps_its_pool_defaults_and_takes_none_in_an_update() {
    let autoscaling = json!({ "autoprovisioningNodePoolDefaults": { "serviceAccount": "nodes" } });
    let site = Site::with_cluster(json!({ "autopilot": { "enabled": true }, "autoscaling": autoscaling }));
    let update = json!({ "desiredClusterAutoscaling": site.get(CLUSTER)["autoscaling"] });
    assert_refused(site.update_cluster(update.clone()), Rule::AutopilotRefusesPoolDefaults);
    Site::with_cluster(json!({})).update_cluster(update).unwrap();

    let toggle = json!({ "defaultComputeClassConfig": { "enabled": true } });
    site.update_cluster(json!({ "desiredClusterAutoscaling": toggle })).unwrap();
    let live = &site.get(CLUSTER)["autoscaling"];
    assert_eq!(live["defaultComputeClassConfig"]["enabled"], true);
    assert_eq!(live["autoprovisioningNodePoolDefaults"]["serviceAccount"], "nodes");
}

#[test]
fn the_automatic_cpu_platform_is_none() {
    let site = Site::with_cluster(json!({}));
    for (asked, shown) in [("Intel Skylake", json!("Intel Skylake")), ("automatic", Json::Null)] {
        let autoscaling = json!({ "autoprovisioningNodePoolDefaults": { "minCpuPlatform": asked } });
        site.update_cluster(json!({ "desiredClusterAutoscaling": autoscaling })).unwrap();
        assert_eq!(site.get(CLUSTER)["autoscaling"]["autoprovisioningNodePoolDefaults"]["minCpuPlatform"], shown);
    }
}

#[test]
fn a_sandbox_gets_a_label_and_a_taint_that_stay() {
    for sandbox in [json!({ "type": "GVISOR" }), json!({ "sandboxType": "gvisor" })] {
        let site = Site::with_pool(json!({ "sandboxConfig": sandbox }));
        assert_eq!(site.get(POOL)["config"]["labels"], json!({ SANDBOX_KEY: "gvisor" }));
        assert_eq!(site.get(POOL)["config"]["taints"], json!([taint(SANDBOX_KEY, "gvisor")]));

        site.update_pool(json!({ "labels": { "labels": { "a": "b" } } })).unwrap();
        site.update_pool(json!({ "taints": {} })).unwrap();
        assert_eq!(site.get(POOL)["config"]["labels"], json!({ "a": "b", SANDBOX_KEY: "gvisor" }));
        assert_eq!(site.get(POOL)["config"]["taints"], json!([taint(SANDBOX_KEY, "gvisor")]));
    }
}

#[test]
fn no_request_has_the_sandbox_key() {
    for (field, value) in
        [("labels", json!({ SANDBOX_KEY: "gvisor" })), ("taints", json!([taint(SANDBOX_KEY, "gvisor")]))]
    {
        let site = Site::empty();
        let config = json!({ field: value });
        assert_refused(site.create_cluster(json!({ "nodeConfig": config })), Rule::SandboxKeyIsRefusedInCreate);
        site.create_cluster(json!({})).unwrap();
        assert_refused(site.create_pool(json!({ "config": config })), Rule::SandboxKeyIsRefusedInCreate);
        site.create_pool(json!({ "config": { "sandboxConfig": { "type": "GVISOR" } } })).unwrap();
        assert_refused(site.update_pool(json!({ field: config })), Rule::SandboxKeyIsRefusedInUpdate);
    }
}

#[test]
fn a_maintenance_window_is_of_one_kind() {
    let site = Site::empty();
    let both = json!({ "window": { "dailyMaintenanceWindow": {}, "recurringWindow": {} } });
    assert_refused(site.create_cluster(json!({ "maintenancePolicy": both })), Rule::OneMaintenanceWindow);

    site.create_cluster(json!({})).unwrap();
    let set = |window: Json| {
        let policy = json!({ "resourceVersion": "0", "window": window });
        site.write(Method::POST, "clusters/c:setMaintenancePolicy", json!({ "maintenancePolicy": policy }))
    };
    assert_refused(set(json!({ "recurringWindow": {}, "recurringMaintenanceWindow": {} })), Rule::OneMaintenanceWindow);
    set(json!({ "recurringWindow": {}, "dailyMaintenanceWindow": null, "maintenanceExclusions": {} })).unwrap();
}

#[test]
fn a_blue_green_upgrade_has_one_policy() {
    let site = Site::with_pool(json!({}));
    let set = |settings: Json| site.update_pool(json!({ "upgradeSettings": { "blueGreenSettings": settings } }));
    assert_refused(set(json!({ "standardRolloutPolicy": {}, "autoscaledRolloutPolicy": {} })), Rule::OneRolloutPolicy);
    let batch = json!({ "batchNodeCount": 0, "batchPercentage": 0.5 });
    assert_refused(set(json!({ "standardRolloutPolicy": batch })), Rule::OneRolloutPolicy);
    set(json!({ "standardRolloutPolicy": { "batchNodeCount": 1 } })).unwrap();
}

#[test]
fn swap_has_one_profile_and_only_when_it_is_enabled() {
    let site = Site::with_pool(json!({}));
    let set = |swap: Json| site.update_pool(json!({ "linuxNodeConfig": { "swapConfig": swap } }));
    let profiles = json!({ "enabled": true, "bootDiskProfile": {}, "dedicatedLocalSsdProfile": {} });
    assert_refused(set(profiles), Rule::OneSwapProfile);
    for profile in ["bootDiskProfile", "ephemeralLocalSsdProfile"] {
        let sizes = json!({ "swapSizeGib": "1", "swapSizePercent": 10 });
        assert_refused(set(json!({ "enabled": true, profile: sizes })), Rule::OneSwapProfile);
    }
    assert_refused(set(json!({ "bootDiskProfile": { "swapSizePercent": 10 } })), Rule::SwapSettingsNeedSwap);
    set(json!({ "enabled": true, "bootDiskProfile": { "swapSizePercent": 10 } })).unwrap();
    set(json!({ "enabled": false })).unwrap();
}

#[test]
fn node_limits_are_by_zone_or_in_total() {
    let site = Site::with_cluster(json!({}));
    let limits = |total: u8| json!({ "enabled": true, "maxNodeCount": 5, "totalMinNodeCount": total });
    assert_refused(site.create_pool(json!({ "autoscaling": limits(1) })), Rule::OneKindOfNodeLimits);
    site.create_pool(json!({ "autoscaling": limits(0) })).unwrap();
    let update = json!({ "desiredNodePoolId": "p", "desiredNodePoolAutoscaling": limits(1) });
    assert_refused(site.update_cluster(update), Rule::OneKindOfNodeLimits);
}

#[test]
fn a_cluster_has_aliases_or_routes() {
    let site = Site::empty();
    let with = |has_aliases: bool| json!({ "ipAllocationPolicy": { "useIpAliases": has_aliases, "useRoutes": true } });
    assert_refused(site.create_cluster(with(true)), Rule::AliasesOrRoutes);
    site.create_cluster(with(false)).unwrap();
}

#[test]
fn a_cluster_leaves_one_fleet_before_it_joins_another() {
    let site = Site::with_cluster(json!({ "fleet": { "project": "one" } }));
    let join = |project: &str| site.update_cluster(json!({ "desiredFleet": { "project": project } }));
    assert_refused(join("other"), Rule::FleetProjectIsFixed);
    for project in ["one", "", "other"] {
        join(project).unwrap();
    }
}

#[test]
fn a_resize_sets_the_initial_count() {
    let site = Site::with_pool(json!({}));
    site.write(Method::POST, &format!("{POOL}:setSize"), json!({ "nodeCount": 2 })).unwrap();
    assert_eq!(site.get(POOL)["initialNodeCount"], 2);
}

#[test]
fn encryption_is_respelt_on_the_newest_version() {
    for (version, shown) in [("1.34", "ENCRYPTED"), ("1.35", "ALL_OBJECTS_ENCRYPTION_ENABLED")] {
        let site = Site::with_cluster(json!({ "initialClusterVersion": version }));
        site.update_cluster(json!({ "desiredDatabaseEncryption": { "state": "ENCRYPTED", "keyName": "key" } }))
            .unwrap();
        assert_eq!(site.get(CLUSTER)["databaseEncryption"]["state"], shown);
    }
}

#[test]
fn an_image_goes_with_its_type() {
    let site = Site::with_pool(json!({}));
    let mut update = json!({ "desiredNodePoolId": "p", "desiredImage": "mine", "desiredImageProject": "images" });
    site.update_cluster(update.clone()).unwrap_err();

    update["desiredImageType"] = "CUSTOM_CONTAINERD".into();
    site.update_cluster(update).unwrap();
    let config = &site.get(POOL)["config"];
    assert_eq!(config["imageType"], "CUSTOM_CONTAINERD");
    assert_eq!(config["nodeImageConfig"], json!({ "image": "mine", "imageProject": "images" }));

    site.update_pool(json!({ "imageType": "COS_CONTAINERD", "image": "other", "imageProject": "images" })).unwrap();
    assert_eq!(site.get(POOL)["config"]["nodeImageConfig"]["image"], "other");
}

#[test]
fn an_upgrade_with_a_soak_time_emulates_until_it_is_completed() {
    let site = Site::with_cluster(json!({ "initialClusterVersion": "1.34" }));
    site.update_cluster(upgrade("1.35", "21600s")).unwrap();
    assert_eq!(site.get(CLUSTER)["currentMasterVersion"], VERSIONS[0]);
    assert_eq!(site.get(CLUSTER)["currentEmulatedVersion"], "1.34");

    site.update_cluster(json!({ "desiredEmulatedVersion": "1.34" })).unwrap();
    assert_eq!(site.get(CLUSTER)["currentEmulatedVersion"], "1.34");
    site.update_cluster(json!({ "desiredEmulatedVersion": "1.35" })).unwrap();
    assert!(site.get(CLUSTER)["currentEmulatedVersion"].is_null());
}

#[test]
fn a_soak_time_that_is_sent_ahead_leaves_the_upgrade_an_ordinary_one() {
    let site = Site::with_cluster(json!({ "initialClusterVersion": "1.34" }));
    let before = site.get(CLUSTER);
    site.update_cluster(json!({ "desiredRollbackSafeUpgrade": { "controlPlaneSoakDuration": "21600s" } })).unwrap();
    assert_eq!(site.get(CLUSTER), before);

    site.update_cluster(json!({ "desiredMasterVersion": "1.35" })).unwrap();
    assert!(site.get(CLUSTER)["currentEmulatedVersion"].is_null());
}

#[test]
fn a_soak_time_has_bounds_and_needs_a_new_minor_version() {
    let site = Site::with_cluster(json!({ "initialClusterVersion": "1.34" }));
    for soak in ["21599s", "604801s"] {
        assert_refused(site.update_cluster(upgrade("1.35", soak)), Rule::SoakIsBounded);
    }
    site.update_cluster(upgrade("1.34", "604800s")).unwrap();
    assert!(site.get(CLUSTER)["currentEmulatedVersion"].is_null());
}

#[test]
fn nothing_else_goes_with_a_version() {
    let site = Site::with_cluster(json!({}));
    site.update_cluster(json!({ "desiredMasterVersion": "1.35", "desiredEmulatedVersion": "1.35" })).unwrap_err();
}

#[test]
fn a_waived_rule_does_not_apply() {
    let site = Site::with_pool(json!({}));
    site.server.store().waived.push(Rule::AcceleratorsAreFixed);
    site.update_pool(json!({ "accelerators": [gpu()] })).unwrap();
    assert_refused(site.update_pool(json!({ "gvnic": null })), Rule::NullIsNoChange);
}
