//! Replaces a Service that is no longer configured as headless. It would keep an address that it was assigned, but `None`
//! is never assigned, and the server would keep that too without a word.

use keelson_schema::{Json, is_empty};

use super::{Decision, Edit, Ruling};

pub fn judge(Edit { old, new, live }: Edit) -> Option<Ruling> {
    let spec = &new["spec"];
    // A headless Service can become one of this type in place.
    let wants_address = is_empty(&spec["clusterIP"]) && is_empty(&spec["clusterIPs"]) && spec["type"] != "ExternalName";
    let ruling = Ruling { fields: &["spec.clusterIP", "spec.clusterIPs"], decision: Decision::Replace };
    (is_headless(old) && is_headless(live) && wants_address).then_some(ruling)
}

fn is_headless(service: &Json) -> bool {
    service["spec"]["clusterIP"] == "None" || service["spec"]["clusterIPs"][0] == "None"
}
