//! `google_container_node_pool`.

use keelson_schema::{Diagnostic, Json, Value};

use crate::common::json::list;
use crate::google::client::Name;
use crate::google::config::Settings;
use crate::google::lifecycle::{Kind, pool_name};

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
