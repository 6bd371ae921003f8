//! The taints that a node had before a resource set them, as they were.
//!
//! They are kept in an attribute, whose form is a released format. Terraform deletes a tainted resource without its
//! private state.

use keelson_schema::{Block, Json, Value};

use super::private::Private;

const ATTRIBUTE: &str = "displaced";

pub fn of(state: &Value, private: &Private) -> Vec<Json> {
    let stored = state.get(ATTRIBUTE).as_text().and_then(|text| serde_json::from_str(text).ok());
    stored.unwrap_or_else(|| private.found_taints.clone())
}

/// Puts `taints` into a state, if its type has the attribute.
pub fn store(block: &Block, state: &mut Value, taints: Vec<Json>) {
    if block.field(ATTRIBUTE).is_some() {
        state.set_at(&[ATTRIBUTE], Value::String(Json::from(taints).to_string()));
    }
}
