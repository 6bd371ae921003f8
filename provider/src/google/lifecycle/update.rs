//! Makes a change as operations in series, each from a fresh read.

use keelson_schema::{Json, Origins, Value, drop_nested_outputs, expand, merge, put_at};
use serde_json::json;

use super::subject::Subject;
use crate::common::advice::replaced_since_plan;
use crate::common::json::{into_map, list};
use crate::google::client::{DEFAULT_POOL, Setback, Task};
use crate::google::mapping::calls::{Call, Purpose, calls, create_pool, delete_pool};
use crate::google::mapping::{
    Mapper, default_pool, had_default_pool, has_default_pool, has_emptied_node_config, removes_default_pool,
};

impl Subject<'_> {
    /// Makes the planned changes, and returns the object as the last operation left it. Each operation has the whole
    /// timeout, with any wait for its turn.
    pub async fn update(
        &self,
        task: &Task<'_>,
        prior: &Value,
        planned: &Value,
        origins: &Origins,
    ) -> Result<Json, Setback> {
        let mut task = task.renewed();
        let mut done = Vec::new();
        // The last call, if it is not known whether it had its effect.
        let mut unconfirmed = None;
        let mut pauses = self.client.pauses();
        loop {
            // Our own changes may give a pool new instance groups.
            let is_first = done.is_empty() && unconfirmed.is_none();
            let live = task.fetch().await?.filter(|live| !is_first || !self.kind.is_another(live, prior));
            let live = live.ok_or_else(|| replaced_since_plan("update", self.name))?;
            // An operation whose name never reached us can be followed only through the object.
            if unconfirmed.is_some() && is_busy(&live) {
                task.pause(pauses.next(), "An operation is still running.".to_owned()).await?;
                continue;
            }

            let all = self.remaining_calls(&live, prior, planned, origins);
            if let Some(purpose) = unconfirmed.take()
                && all.iter().all(|call| call.purpose != purpose)
            {
                done.push(purpose);
                task = task.renewed();
            }

            let Some(call) = all.into_iter().find(|call| !is_covered(&call.purpose, &done)) else {
                return Ok(live);
            };

            task.pause(None, "Some changes have not been started.".to_owned()).await?;
            match task.start(call.method, &call.path, call.body.as_ref()).await {
                Err(error) if error.is_clash() || (error.is_in_doubt() && !error.is_outage()) => {
                    unconfirmed = error.is_in_doubt().then_some(call.purpose);
                    task.pause(pauses.next(), error.to_string()).await?
                }
                started => {
                    task.finish(started.map_err(|error| task.failure(error))?).await?;
                    done.push(call.purpose);
                    task = task.renewed();
                }
            }
        }
    }

    /// Lists the calls that would take `live` to the planned state, in order.
    fn remaining_calls(&self, live: &Json, prior: &Value, planned: &Value, origins: &Origins) -> Vec<Call> {
        let (before, after) = self.forms(live, prior, planned, origins);
        let mut all = calls(self.client, self.name, &before, &after);
        if removes_default_pool(planned) && !removes_default_pool(prior) && default_pool(live).is_some() {
            all.retain(|call| !matches!(&call.purpose, Purpose::Route(Some(pool), _) if pool == DEFAULT_POOL));
            all.push(delete_pool(self.name, DEFAULT_POOL));
        }

        if restores_default_pool(prior, planned) && default_pool(live).is_none() {
            let wanted = self.requested(planned, origins);
            let size = prior.get("initial_node_count").to_json();
            let pool = json!({ "name": DEFAULT_POOL, "initialNodeCount": size, "config": wanted["nodeConfig"] });
            all.insert(0, create_pool(self.client, &self.name.with_pool(Some(DEFAULT_POOL)), pool));
        }
        all
    }

    /// The live object and the same with the planned changes, both in the API's shape.
    fn forms(&self, live: &Json, prior: &Value, planned: &Value, origins: &Origins) -> (Json, Json) {
        let held = Json::Object(expand(self.block, prior, origins));
        let mapper = Mapper { state: prior, held: &held, ..Mapper::new(self.client, self.name) };
        let mut before = into_map(mapper.unpack(live.clone()));
        drop_nested_outputs(self.block, &mut before);
        let mut after = before.clone();
        merge(self.block, prior, planned, origins, &mut after);
        let mut after = Json::Object(after);
        apply_labels(&mut after, prior, planned);
        mapper.for_update(mapper.pack(before.into()), mapper.pack(after))
    }
}

/// Whether the calls in `done` leave nothing to do for `purpose`.
fn is_covered(purpose: &Purpose, done: &[Purpose]) -> bool {
    if done.contains(purpose) {
        return true;
    }

    // A pool that has just been made has all that was asked for, in the server's spelling.
    matches!(purpose, Purpose::Route(Some(pool), _) if done.contains(&Purpose::CreatePool(pool.clone())))
}

fn is_busy(live: &Json) -> bool {
    let mut all = list(&live["nodePools"]).iter().chain([live]);
    all.any(|each| matches!(each["status"].as_str(), Some("PROVISIONING" | "RECONCILING" | "STOPPING")))
}

/// Makes the change to `terraform_labels`, which alone has the provider's default labels.
pub fn apply_labels(cluster: &mut Json, prior: &Value, planned: &Value) {
    let old = into_map(prior.get("terraform_labels").to_json());
    let new = into_map(planned.get("terraform_labels").to_json());
    if old != new {
        let mut labels = into_map(cluster["resourceLabels"].clone());
        labels.retain(|key, _| !old.contains_key(key));
        labels.extend(new);
        put_at(cluster, "/resourceLabels", labels.into());
    }
}

/// Whether the plan fills in the `node_config` of a cluster that has lost its default pool.
pub fn restores_default_pool(prior: &Value, planned: &Value) -> bool {
    let is_lost = had_default_pool(prior) && has_emptied_node_config(prior) && !has_default_pool(prior);
    let old = prior.get("node_config").as_list();
    let new = planned.get("node_config").as_list();
    is_lost && !removes_default_pool(planned) && !new.is_empty() && new != old
}
