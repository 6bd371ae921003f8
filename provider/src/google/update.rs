//! Makes a change as operations in series, each from a fresh read.

use generated::gke::Handler;
use keelson_schema::{Json, Record, Value, expand, expand_configured, merge, put_at};

use super::calls::{Purpose, calls, delete_pool};
use super::name::DEFAULT_POOL;
use super::operation::{Setback, Task};
use super::shape::{self, default_pool, pools, remove};
use super::view::{PORT, Subject};
use crate::json::{into_map, list};

/// After an import it is new to the state, but not to the pool.
const ONLY_ON_CREATE: &str = "/networkConfig/createPodRange";

impl Subject<'_> {
    /// Gives the object as the last operation left it.
    pub async fn update(
        &self,
        task: &Task<'_>,
        prior: &Value,
        planned: &Value,
        record: &Record,
    ) -> Result<Json, Setback> {
        let (mut done, mut doubted, mut pauses) = (Vec::new(), None, self.client.pauses());
        let removes = |state: &Value| state.get("remove_default_node_pool").as_bool() == Some(true);
        loop {
            // Our own changes may give a pool new instance groups.
            let is_first = done.is_empty() && doubted.is_none();
            let live = task.fetch().await?.filter(|live| !is_first || !self.is_another(live, prior));
            let live = live.ok_or_else(|| self.replaced_since_plan("update"))?;
            // An operation whose name never reached us can be followed only through the object.
            if doubted.is_some() && is_busy(&live) {
                task.pause(pauses.next(), "An operation is still running.".to_owned()).await?;
                continue;
            }
            let (before, after) = self.forms(&live, prior, planned, record);
            let mut all = calls(self.client, self.name, &before, &after);
            if removes(planned) && !removes(prior) && default_pool(&live).is_some() {
                all.retain(|call| !matches!(&call.purpose, Purpose::Route(Some(pool), _) if pool == DEFAULT_POOL));
                all.push(delete_pool(self.name, DEFAULT_POOL));
            }
            done.extend(doubted.take().filter(|purpose| all.iter().all(|call| call.purpose != *purpose)));
            // A pool that has just been made has all that was asked for, in the server's spelling.
            let is_moot = |purpose: &Purpose| matches!(purpose, Purpose::Route(Some(pool), _) if done.contains(&Purpose::CreatePool(pool.clone())));
            let Some(call) = all.into_iter().find(|call| !done.contains(&call.purpose) && !is_moot(&call.purpose))
            else {
                return Ok(live);
            };
            task.pause(None, "Some changes have not been started.".to_owned()).await?;
            match task.start(call.method, &call.path, call.body.as_ref()).await {
                Err(error) if error.is_clash() || (error.is_in_doubt() && !error.is_outage()) => {
                    doubted = error.is_in_doubt().then_some(call.purpose);
                    task.pause(pauses.next(), error.to_string()).await?
                }
                started => {
                    task.finish(started.map_err(|error| task.failure(error))?).await?;
                    done.push(call.purpose);
                }
            }
        }
    }

    /// The live object and the same with the planned changes, both in the API's shape.
    fn forms(&self, live: &Json, prior: &Value, planned: &Value, record: &Record) -> (Json, Json) {
        let mut before = shape::to_attributes(self.handler, self.name, live.clone());
        shape::keep_ip_settings(&mut before, &Json::Object(expand(self.block, prior, record)));
        let mut after = into_map(before.clone());
        merge(self.block, prior, planned, record, &mut after);
        let (mut after, configured) =
            (Json::Object(after), Json::Object(expand_configured(self.block, planned, record)));
        apply_labels(&mut after, prior, planned);
        let [before, after] = [before, after].map(|mut object| {
            if self.handler == Handler::NodePool {
                leave_port_unsaid(&mut object, &configured, "config");
                remove(&mut object, ONLY_ON_CREATE);
            } else {
                leave_port_unsaid(&mut object, &configured, "nodeConfig");
                for pool in pools(&mut object) {
                    if shape::pool(live, &pool["name"]).is_some() {
                        remove(pool, ONLY_ON_CREATE);
                    }
                    leave_port_unsaid(pool, shape::pool(&configured, &pool["name"]).unwrap_or(&Json::Null), "config");
                }
            }
            shape::to_api(self.handler, self.name, object)
        });
        (before, after)
    }
}

fn is_busy(live: &Json) -> bool {
    let mut all = list(&live["nodePools"]).iter().chain([live]);
    all.any(|each| matches!(each["status"].as_str(), Some("PROVISIONING" | "RECONCILING" | "STOPPING")))
}

/// The provider's default labels are in `terraform_labels` only.
pub fn apply_labels(cluster: &mut Json, prior: &Value, planned: &Value) {
    let [old, new] = [prior, planned].map(|state| into_map(state.get("terraform_labels").to_json()));
    if old != new {
        let mut labels = into_map(cluster["resourceLabels"].clone());
        labels.retain(|key, _| !old.contains_key(key));
        labels.extend(new);
        put_at(cluster, "/resourceLabels", labels.into());
    }
}

/// GKE shows a `false` that nobody wrote, and sending it back would make it the user's choice.
fn leave_port_unsaid(object: &mut Json, configured: &Json, config: &str) {
    let pointer = format!("/{config}/kubeletConfig/{PORT}");
    if configured.pointer(&pointer).is_none() && object.pointer(&pointer).is_some_and(|port| port == false) {
        remove(object, &pointer);
    }
}
