//! `google_container_cluster`.

mod complete;
mod labels;
mod review;

use keelson_plugin::IdentityAttribute;
use keelson_schema::{Block, Diagnostic, Json, Origins, Value};

use crate::common::json::list;
use crate::google::client::Name;
use crate::google::config::Settings;
use crate::google::lifecycle::list::{IN_LOCATION, IN_PROJECT, LOCATION, NAME, PROJECT};
use crate::google::lifecycle::{Kind, Proposal, pool_name};

pub struct Cluster;

impl Kind for Cluster {
    fn parse_name(&self, id: &str, settings: &Settings) -> Result<Name, Diagnostic> {
        Name::parse_cluster(id, settings)
    }

    fn configured_name(&self, state: &Value, settings: &Settings) -> Result<Name, Diagnostic> {
        Name::of_cluster(state, settings)
    }

    fn collection(&self, name: &Name) -> String {
        name.location_path() + "/clusters"
    }

    fn pools<'a>(&self, object: &'a Json) -> &'a [Json] {
        list(&object["nodePools"])
    }

    fn name_pools(&self, planned: &mut Value) {
        if let Value::Map(attributes) = planned
            && let Some(Value::List(pools)) = attributes.get_mut("node_pool")
        {
            for pool in pools {
                pool_name::name_pool(pool);
            }
        }
    }

    fn list_schema(&self) -> &'static Block {
        &Block { description: "Which clusters to list.", fields: &[IN_PROJECT, IN_LOCATION] }
    }

    fn within(&self, cluster: Name, live: Json, _: bool) -> Vec<(Name, Json)> {
        vec![(cluster, live)]
    }

    fn identity_attributes(&self) -> &'static [IdentityAttribute] {
        &[PROJECT, LOCATION, NAME]
    }

    fn is_another(&self, live: &Json, state: &Value) -> bool {
        state.get("uid").as_text().zip(live["id"].as_str()).is_some_and(|(old, new)| old != new)
    }

    fn has_uid(&self) -> bool {
        true
    }

    fn may_run_after_failure(&self) -> bool {
        false
    }

    fn protection(&self, state: &Value) -> Option<&'static str> {
        (state.get("deletion_protection").as_bool() != Some(false)).then_some("deletion_protection = false")
    }

    fn complete(&self, settings: &Settings, prior: &Value, config: &mut Value, origins: &mut Origins) {
        let has_own_zone = self.stored_name(prior, settings).is_ok_and(|name| name.is_zonal());
        complete::complete_cluster(has_own_zone, prior, config, origins);
    }

    fn review(&self, settings: &Settings, proposal: &mut Proposal) -> Result<(), Diagnostic> {
        labels::plan_labels(settings, proposal.prior, &mut proposal.plan.state);
        review::review(self, proposal)
    }
}
