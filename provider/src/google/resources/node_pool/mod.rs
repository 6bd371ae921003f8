//! `google_container_node_pool`.

use keelson_plugin::IdentityAttribute;
use keelson_schema::{Block, Diagnostic, Json, Scalar, Shape, Value};

use crate::common::json::{items, list, text};
use crate::common::setting::{setting, string};
use crate::google::client::Name;
use crate::google::config::Settings;
use crate::google::lifecycle::list::{IN_LOCATION, IN_PROJECT, LOCATION, NAME, PROJECT};
use crate::google::lifecycle::{Kind, pool_name};

static LISTING: Block = Block {
    description: "Which pools to list.",
    fields: &[
        IN_PROJECT,
        IN_LOCATION,
        string("cluster", "The cluster's name. If unset, all."),
        setting(
            "include_generated",
            Shape::Scalar(Scalar::Bool),
            "Also list the pools of Autopilot and of auto-provisioning.",
        ),
    ],
};

pub struct NodePool;

impl Kind for NodePool {
    fn parse_name(&self, id: &str, settings: &Settings) -> Result<Name, Diagnostic> {
        Name::parse_pool(id, settings)
    }

    fn configured_name(&self, state: &Value, settings: &Settings) -> Result<Name, Diagnostic> {
        Name::of_pool(state, settings)
    }

    fn collection(&self, name: &Name) -> String {
        name.with_pool(None).path() + "/nodePools"
    }

    fn pools<'a>(&self, object: &'a Json) -> &'a [Json] {
        std::slice::from_ref(object)
    }

    fn name_pools(&self, planned: &mut Value) {
        pool_name::name_pool(planned);
    }

    fn list_schema(&self) -> &'static Block {
        &LISTING
    }

    fn within(&self, cluster: Name, live: Json, includes_generated: bool) -> Vec<(Name, Json)> {
        let is_generated =
            |pool: &Json| live["autopilot"]["enabled"] == true || pool["autoscaling"]["autoprovisioned"] == true;
        let pools = items(&live["nodePools"]).filter(|pool| includes_generated || !is_generated(pool));
        pools.map(|pool| (cluster.with_pool(Some(text(&pool["name"]))), pool.clone())).collect()
    }

    fn identity_attributes(&self) -> &'static [IdentityAttribute] {
        &[
            PROJECT,
            LOCATION,
            IdentityAttribute { name: "cluster", required: true, description: "Its cluster's name." },
            NAME,
        ]
    }

    fn is_another(&self, live: &Json, state: &Value) -> bool {
        // A pool has no uid, but its instance groups have random names.
        let old: Vec<_> = state.get("instance_group_urls").as_list().iter().filter_map(Value::as_str).collect();
        let new: Vec<_> = list(&live["instanceGroupUrls"]).iter().filter_map(Json::as_str).collect();
        let zone = |url: &str| url.rsplit('/').nth(2).map(str::to_owned);
        let shares_zone = new.iter().any(|url| old.iter().any(|other| zone(url) == zone(other)));
        shares_zone && !new.iter().any(|url| old.contains(url))
    }

    fn has_uid(&self) -> bool {
        false
    }

    fn may_run_after_failure(&self) -> bool {
        true
    }

    fn finish_import(&self, name: &Name, state: &mut Value) {
        state.set_at(&["cluster"], name.cluster.as_str().into());
    }
}
