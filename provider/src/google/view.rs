//! A live object with all that the state shows of it, including what the API says elsewhere or not at all.

use std::collections::BTreeMap;

use generated::gke::Handler;
use keelson_schema::{Block, Diagnostic, Json, JsonMap, Record, Value, expand, put_at};
use serde_json::json;

use super::client::Client;
use super::name::{Name, escape};
use super::shape::{self, default_pool, pools, remove};
use crate::json::{into_map, list};

pub const PORT: &str = "insecureKubeletReadonlyPortEnabled";
const OTHER_KUBELETS: [&str; 2] =
    ["/nodePoolDefaults/nodeConfigDefaults/nodeKubeletConfig", "/nodePoolAutoConfig/nodeKubeletConfig"];

pub struct Subject<'a> {
    pub client: &'a Client,
    pub handler: Handler,
    pub block: &'static Block,
    pub name: &'a Name,
}

/// By URL: the size, and the URL of the group that it manages.
type Managers = BTreeMap<String, (i64, Json)>;

impl Subject<'_> {
    /// What the API cannot tell is taken from `state`, which is null for an import.
    pub async fn view(&self, live: Json, state: &Value, record: &Record) -> Result<JsonMap, Diagnostic> {
        let held = Json::Object(expand(self.block, state, record));
        let mut view = shape::to_attributes(self.handler, self.name, live);
        drop_unspecified(&mut view);
        if self.handler == Handler::NodePool {
            let managers = self.managers(std::slice::from_ref(&view)).await?;
            complete_pool(&mut view, &held, &managers);
        } else {
            let managers = self.managers(list(&view["nodePools"])).await?;
            for pool in pools(&mut view) {
                complete_pool(pool, shape::pool(&held, &pool["name"]).unwrap_or(&Json::Null), &managers);
            }
            if let Some(Json::Array(pools)) = view.get_mut("nodePools") {
                // The API lists them by age, and the state as the configuration does.
                pools.sort_by_key(|pool| {
                    list(&held["nodePools"]).iter().position(|own| own["name"] == pool["name"]).unwrap_or(usize::MAX)
                });
            }
            complete_cluster(&mut view, &held, state);
        }
        Ok(into_map(view))
    }

    /// A pool has no size of its own. Compute Engine knows that of its groups.
    async fn managers(&self, pools: &[Json]) -> Result<Managers, Diagnostic> {
        let urls = pools.iter().flat_map(|pool| list(&pool["instanceGroupUrls"])).filter_map(Json::as_str);
        let mut zones: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for url in urls {
            // Autopilot's groups are in no project of the user's.
            if let [name, "instanceGroupManagers", zone, "zones", project, ..] = url.rsplit('/').collect::<Vec<_>>()[..]
                && !name.starts_with("gk3-")
            {
                zones.entry((project, zone)).or_default().push((name, url));
            }
        }
        let mut found = Managers::new();
        for ((project, zone), wanted) in zones {
            let base = format!(
                "{}projects/{}/zones/{}/instanceGroupManagers",
                self.client.settings.compute_url,
                escape(project),
                escape(zone)
            );
            let mut next = Some(base.clone());
            while let Some(url) = next {
                let page = self
                    .client
                    .get(&self.name.project, &url)
                    .await
                    .map_err(|error| error.during("count the nodes of", self.name))?;
                for manager in list(&page["items"]) {
                    let size = (manager["targetSize"].as_i64().unwrap_or_default(), manager["instanceGroup"].clone());
                    found.extend(
                        wanted
                            .iter()
                            .find(|(name, _)| manager["name"] == *name)
                            .map(|(_, url)| ((*url).to_owned(), size)),
                    );
                }
                next = page["nextPageToken"]
                    .as_str()
                    .filter(|token| !token.is_empty())
                    .map(|token| format!("{base}?pageToken={}", escape(token)));
            }
        }
        Ok(found)
    }
}

fn complete_cluster(view: &mut Json, held: &Json, state: &Value) {
    if default_pool(view).is_none() && !state.is_null() {
        // The pool that it described is gone, and what the API shows is another's.
        put_at(view, "/nodeConfig", held["nodeConfig"].clone());
        if !held["currentNodeVersion"].is_null() && state.get("remove_default_node_pool").as_bool() == Some(true) {
            put_at(view, "/currentNodeVersion", held["currentNodeVersion"].clone());
        }
    }
    if let Some(config) = view.get_mut("nodeConfig").filter(|config| config.is_object()) {
        complete_node_config(config, &held["nodeConfig"]);
    }
    OTHER_KUBELETS.iter().for_each(|pointer| keep_closed_port(view, held, pointer));
    put_at(view, "/min_master_version", held["min_master_version"].clone());
    shape::keep_ip_settings(view, held);
    if view["releaseChannel"]["channel"].is_null() {
        put_at(view, "/releaseChannel/channel", "UNSPECIFIED".into());
    }
    let is_issued = view["masterAuth"]["clientCertificate"].as_str().is_some_and(|certificate| !certificate.is_empty());
    put_at(view, "/masterAuth/clientCertificateConfig/issueClientCertificate", is_issued.into());
    let membership = view["fleet"]["membership"].as_str().unwrap_or_default().to_owned();
    if let [id, "memberships", location, ..] = membership.rsplit('/').collect::<Vec<_>>()[..] {
        put_at(view, "/fleet/membership_id", id.into());
        put_at(view, "/fleet/membership_location", location.into());
    }
    let labels = into_map(view["resourceLabels"].clone());
    let ours = labels.iter().filter(|(key, _)| !state.get("terraform_labels").get(key).is_null());
    put_at(view, "/terraform_labels", ours.map(|(key, value)| (key, value.clone())).collect());
    put_at(view, "/effective_labels", labels.into());
}

fn complete_pool(pool: &mut Json, held: &Json, managers: &Managers) {
    let groups: Vec<_> =
        list(&pool["instanceGroupUrls"]).iter().filter_map(|url| managers.get(url.as_str()?)).collect();
    let total: i64 = groups.iter().map(|(size, _)| size).sum();
    put_at(
        pool,
        "/node_count",
        total.checked_div(groups.len().try_into().unwrap_or_default()).unwrap_or_default().into(),
    );
    put_at(pool, "/managed_instance_group_urls", groups.iter().map(|(_, url)| url.clone()).collect());
    if let Some(config) = pool.get_mut("config").filter(|config| config.is_object()) {
        complete_node_config(config, &held["config"]);
    }
}

fn complete_node_config(config: &mut Json, held: &Json) {
    put_at(config, "/effective_taints", list(&config["taints"]).into());
    // Nothing tells GKE's own taints from the user's, so only the configuration can claim one.
    if held["taints"].is_null() {
        remove(config, "/taints");
    }
    keep_closed_port(config, held, "/kubeletConfig");
    if let Some(Json::Object(kubelet)) = config.get_mut("kubeletConfig") {
        kubelet.entry("cpuCfsQuota").or_insert(json!(true));
    }
}

/// The incumbent takes the port's absence for false.
fn keep_closed_port(view: &mut Json, held: &Json, kubelet: &str) {
    let pointer = format!("{kubelet}/{PORT}");
    if view.pointer(&pointer).is_none() && held.pointer(&pointer) == Some(&json!(false)) {
        put_at(view, &pointer, false.into());
    }
}

/// Such a value is an enum's zero.
pub fn is_unspecified(text: &str) -> bool {
    text.ends_with("_UNSPECIFIED") && !text.contains(char::is_lowercase)
}

fn drop_unspecified(json: &mut Json) {
    match json {
        Json::Array(items) => items.iter_mut().for_each(drop_unspecified),
        Json::Object(map) => map.retain(|_, value| {
            drop_unspecified(value);
            !value.as_str().is_some_and(is_unspecified)
        }),
        _ => {}
    }
}
