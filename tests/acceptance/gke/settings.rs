//! Unset stays unset, and what GKE respells, defaults or shows of others is no diff.

use anyhow::{Result, ensure};
use serde_json::{Value as Json, json};
use tests::Action;

use super::{CLUSTER, POOL, Site, bare_cluster, cluster, pool};
use crate::lab::Lab;
use crate::{Test, tests};

pub fn all() -> Vec<Test> {
    tests![
        only_what_is_written_is_sent,
        the_port_changes_in_place_in_all_four_places,
        what_the_server_does_is_no_diff,
        labels_have_three_attributes,
        inline_pools_come_and_go_in_place,
        a_change_without_a_call_replaces_or_is_refused,
        protection_and_policy_guard_a_destroy
    ]
}

const PORT: &str = "insecure_kubelet_readonly_port_enabled";

fn only_what_is_written_is_sent(_: &Lab) -> Result<()> {
    let site = Site::new()?;
    let with = |body: &str| cluster("") + &pool(&format!("node_config {{\n{body}\n}}"));
    let writes = site.change(&with(&format!("kubelet_config {{ {PORT} = false }}")))?;
    let wanted = json!({ "nodePool": { "name": "p", "config": { "kubeletConfig": { "insecureKubeletReadonlyPortEnabled": false } } } });
    ensure!(writes[1] == format!("POST clusters/c/nodePools {wanted}"), "{writes:#?}");

    let sysctls =
        "linux_node_config {\nsysctls = { \"net.ipv4.tcp_rmem\" = \"1  2\\t3\", \"net.core.somaxcon\" = 5 }\n}";
    let configuration = with(&format!("kubelet_config {{ cpu_cfs_quota = false }}\n{sysctls}"));
    site.write(&configuration)?;
    site.terraform("validate")?.succeeded()?.says(&["Did you mean \"net.core.somaxconn\"?"])?;
    let writes = site.change(&configuration)?;
    // The closed port stays closed, though it has left the configuration.
    let kubelet =
        json!({ "cpuCfsQuota": false, "insecureKubeletReadonlyPortEnabled": false, "maxParallelImagePulls": 2 });
    ensure!(writes[0].ends_with(&json!({ "kubeletConfig": kubelet }).to_string()), "{writes:#?}");
    site.expect(
        "c/p",
        "/config/linuxNodeConfig/sysctls",
        json!({ "net.ipv4.tcp_rmem": "1 2 3", "net.core.somaxcon": "5" }),
    )?;

    site.change(&with(""))?;
    site.expect("c/p", "/config/kubeletConfig/cpuCfsQuota", Json::Null)?;
    site.expect("c/p", "/config/linuxNodeConfig/sysctls", Json::Null)
}

fn the_port_changes_in_place_in_all_four_places(_: &Lab) -> Result<()> {
    let site = Site::new()?;
    for (value, is_open) in [("\"FALSE\"", false), ("true", true), ("\"TRUE\"", true), ("false", false)] {
        let (setting, config) =
            (format!("{{ {PORT} = {value} }}"), format!("node_config {{\nkubelet_config {{ {PORT} = {value} }}\n}}"));
        let body = format!(
            "{config}\nnode_pool_defaults {{\nnode_config_defaults {setting}\n}}\nnode_pool_auto_config {{\nnode_kubelet_config {setting}\n}}"
        );
        let inline = bare_cluster(&format!("node_pool {{\nname = \"a\"\n{config}\n}}")).replace("\"c\"", "\"inline\"");
        let writes = site.change(&(cluster(&body) + &pool(&config) + &inline))?;
        ensure!(
            writes.len()
                == if value == "\"TRUE\"" {
                    0
                } else if value == "\"FALSE\"" {
                    3
                } else {
                    5
                },
            "{writes:#?}"
        );
        let places = [
            ("c/default-pool", "config/kubeletConfig"),
            ("c/p", "config/kubeletConfig"),
            ("inline/a", "config/kubeletConfig"),
            ("c", "nodePoolDefaults/nodeConfigDefaults/nodeKubeletConfig"),
            ("c", "nodePoolAutoConfig/nodeKubeletConfig"),
        ];
        places.iter().try_for_each(|(path, place)| {
            site.expect(path, &format!("/{place}/insecureKubeletReadonlyPortEnabled"), is_open)
        })?;
    }
    Ok(())
}

fn what_the_server_does_is_no_diff(_: &Lab) -> Result<()> {
    let site = Site::new()?;
    let body = "remove_default_node_pool = true\nmin_master_version = \"1.33\"\ndatapath_provider = \"DATAPATH_PROVIDER_UNSPECIFIED\"\n\
                network = \"https://www.googleapis.com/compute/v1/projects/test-project/global/networks/vpc\"\nsubnetwork = \"nodes\"\n\
                node_config { machine_type = \"e2-small\" }\nmaster_authorized_networks_config {\ncidr_blocks { cidr_block = \"192.0.2.0/24\" }\n}";
    let own = "version = \"1.33\"\ninitial_node_count = 1\nnode_config {\nspot = true\nmachine_type = \"n2-standard-8\"\n\
               oauth_scopes = [\"storage-ro\"]\nmetadata = { a = \"b\" }\ntaint {\nkey = \"a\"\neffect = \"NO_SCHEDULE\"\n}\n}";
    site.converge(&(cluster(body) + &pool(own)))?;
    site.edit(|cluster| {
        let pool = &mut cluster["nodePools"][0];
        (pool["initialNodeCount"], pool["size"]) = (5.into(), 5.into());
        pool["config"]["taints"] =
            json!([{ "key": "nvidia.com/gpu", "effect": "NO_SCHEDULE" }, pool["config"]["taints"][0]]);
        (cluster["currentMasterVersion"], cluster["anonymousAuthenticationConfig"]["mode"]) =
            ("1.35.5-gke.1200".into(), "ENABLED".into());
    });
    site.expect_empty_plan()?;
    // The control plane is already past this, and GKE's own taint stays.
    let writes =
        site.change(&(cluster(&body.replace("1.33", "1.34")) + &pool(&own.replace("key = \"a\"", "key = \"b\""))))?;
    ensure!(
        writes.len() == 1 && writes[0].contains("nvidia.com/gpu") && !writes[0].contains(r#""key":"a""#),
        "{writes:#?}"
    );

    let networks = "/controlPlaneEndpointsConfig/ipEndpointsConfig/authorizedNetworksConfig/cidrBlocks";
    site.edit(|cluster| {
        cluster
            .pointer_mut(networks)
            .and_then(Json::as_array_mut)
            .into_iter()
            .for_each(|all| all.push(json!({ "cidrBlock": "0.0.0.0/0" })))
    });
    site.apply()?.says(&["1 changed"])?;
    site.expect("c", networks, json!([{ "cidrBlock": "192.0.2.0/24" }]))?;
    site.write(
        &(cluster(
            &body.replace("e2-small\" }", "e2-small\"\nspot = true\n}").replace("node_config {", "node_config {\n"),
        ) + &pool(own)),
    )?;
    site.terraform("plan")?.succeeded()?.says(&["has no effect", "0 to destroy"]).map(drop)
}

fn labels_have_three_attributes(_: &Lab) -> Result<()> {
    let site = Site::new()?;
    let with = |defaults: &str, own: &str| {
        format!("provider \"google\" {{\ndefault_labels = {{ {defaults} }}\n}}\n")
            + &cluster(&format!("resource_labels = {{ {own} }}"))
    };
    site.converge(&with("a = 1, b = 1", "b = 2, c = 2"))?;
    site.edit(|cluster| (cluster["resourceLabels"]["theirs"], cluster["labelFingerprint"]) = ("3".into(), "7".into()));
    site.expect_empty_plan()?;
    site.converge(&with("b = 1", "d = 2"))?;
    let ours = json!({ "b": "1", "d": "2", "goog-terraform-provisioned": "true" });
    let (state, mut all) = (site.attributes(CLUSTER)?, ours.clone());
    all["theirs"] = "3".into();
    ensure!(
        [&state["resource_labels"], &state["terraform_labels"], &state["effective_labels"]]
            == [&json!({ "d": "2" }), &ours, &all],
        "{state}"
    );
    site.expect("c", "/resourceLabels", all)?;
    // Labels that are unknown until apply do not keep the refresh from finding drift.
    site.edit(|cluster| cluster["legacyAbac"] = json!({ "enabled": true }));
    site.write(&with("at = uuid()", "d = 2"))?;
    site.terraform("plan")?.succeeded()?.says(&["enable_legacy_abac"]).map(drop)
}

fn inline_pools_come_and_go_in_place(_: &Lab) -> Result<()> {
    let site = Site::new()?;
    let with = |names: &[&str]| {
        let blocks: String = names
            .iter()
            .map(|name| format!("node_pool {{\nname = {name:?}\nversion = \"1.34\"\nnode_count = 1\n}}\n"))
            .collect();
        bare_cluster(&blocks) + &pool("")
    };
    site.change(&with(&["a", "b"]))?;
    site.write(&with(&["c", "a"]))?;
    site.terraform("plan")?.succeeded()?.says(&["This deletes the node pool \"b\"", "0 to destroy"])?;
    let writes = site.change(&with(&["c", "a"]))?;
    ensure!(
        writes.len() == 2 && writes[0].starts_with("POST") && writes[1].starts_with("DELETE clusters/c/nodePools/b"),
        "{writes:#?}"
    );
    // As when they are to become resources of their own.
    ensure!(site.change(&with(&[]))?.is_empty());
    site.server.object("c/p").map(drop)
}

fn a_change_without_a_call_replaces_or_is_refused(_: &Lab) -> Result<()> {
    let site = Site::new()?;
    site.converge(&(cluster("node_config { service_account = \"nodes\" }") + &pool("initial_node_count = 1")))?;
    // Leaving out what cannot change in place must not cost the cluster.
    ensure!(site.change(&(cluster("") + &pool("initial_node_count = 1")))?.is_empty());
    site.write(&(cluster("") + &pool("initial_node_count = 2")))?;
    ensure!(site.plan()?.actions(POOL) == [Action::Delete, Action::Create]);
    site.write(&cluster("alpha_cluster_feature_gates = [\"A=true\"]"))?;
    site.terraform("apply -auto-approve")?.failed_with(&["Error: alpha_cluster_feature_gates cannot be changed"])?;
    site.terraform(&format!("apply -auto-approve -replace={CLUSTER}"))?.succeeded()?;
    site.expect("c", "/alphaClusterFeatureGates", json!(["A=true"]))
}

fn protection_and_policy_guard_a_destroy(_: &Lab) -> Result<()> {
    let site = Site::new()?;
    let protected = cluster("").replace("deletion_protection = false", "");
    let destroy = || site.terraform("destroy -auto-approve");
    site.converge(&(protected.clone() + &pool("deletion_policy = \"PREVENT\"")))?;
    destroy()?.failed_with(&["\"p\" is protected", "deletion_policy = \"DELETE\""])?;
    site.converge(&format!(
        "provider \"google\" {{ deletion_policy = \"ABANDON\" }}\n{}{}",
        protected.replace("name = \"c\"", "name = \"c\"\ndeletion_policy = \"DELETE\""),
        pool("")
    ))?;
    destroy()?.failed_with(&["deletion_protection = false"])?;
    ensure!(site.instances()?.contains_key(POOL), "the pool went before the cluster's refusal");
    site.terraform(&format!("destroy -auto-approve -target={POOL}"))?.succeeded()?;
    ensure!(!site.instances()?.contains_key(POOL));
    site.server.object("c/p").map(drop)
}
