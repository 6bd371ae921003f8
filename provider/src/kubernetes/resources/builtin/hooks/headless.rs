//! Replaces a Service that is no longer configured as headless. It keeps an address that it was assigned, but `None` is
//! never assigned.

use keelson_schema::{Json, Plan, Value, is_empty};

use super::{KindHook, in_spec};
use crate::common::private::Private;

const ADDRESSES: [&str; 2] = ["cluster_ip", "cluster_ips"];
/// The type of Service to which a headless one can change in place.
const WITHOUT_ADDRESS: &str = "ExternalName";

/// Whether a Service's manifest stops being headless.
pub fn is_given_up(old: &Json, new: &Json) -> bool {
    let [old, new] = [old, new].map(|service| &service["spec"]);
    (old["clusterIP"] == "None" || old["clusterIPs"][0] == "None")
        && is_empty(&new["clusterIP"])
        && is_empty(&new["clusterIPs"])
        && new["type"] != WITHOUT_ADDRESS
}

pub struct Headless;

impl KindHook for Headless {
    fn plan(&self, plan: &mut Plan, config: &Value, prior: &Value, private: &Private) {
        let is_removed = prior.at(&["spec", "cluster_ip"]).as_str() == Some("None")
            && ADDRESSES.iter().any(|name| private.origins.is_configured(&["spec", name]))
            && ADDRESSES.iter().all(|name| config.at(&["spec", name]).is_null_or_zero())
            && config.at(&["spec", "type"]).as_str() != Some(WITHOUT_ADDRESS);
        if is_removed && config.get("spec").as_list().len() == 1 {
            ADDRESSES.iter().for_each(|name| plan.state.set_at(&["spec", name], Value::Unknown));
            plan.replace.push(in_spec("cluster_ip"));
        }
    }
}
