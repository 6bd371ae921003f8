//! The configuration that `-generate-config-out` writes.

use keelson_schema::{Block, Value, suggest};

use crate::google::mapping::{has_default_pool, is_autopilot};

pub fn configuration(block: &Block, mut state: Value) -> Value {
    // The API then shows a pool that is not the cluster's to describe.
    if is_autopilot(&state) || (!state.get("node_pool").is_null() && !has_default_pool(&state)) {
        state.set_at(&["node_config"], Value::List(Vec::new()));
    }
    if !state.get("autoscaling").is_null_or_zero() {
        state.set_at(&["node_count"], Value::Null);
    }
    suggest(block, &state)
}
