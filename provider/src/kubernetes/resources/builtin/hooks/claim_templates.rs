//! Plans an edit to a StatefulSet's claim templates as an update, which makes the set again around its pods and claims.

use keelson_schema::{Plan, Value};

use super::{KindHook, in_spec};
use crate::common::private::Private;

pub struct ClaimTemplates;

impl KindHook for ClaimTemplates {
    fn plan(&self, plan: &mut Plan, _: &Value, _: &Value, _: &Private) {
        if let Some(position) = plan.replace.iter().position(|path| *path == in_spec("volume_claim_template")) {
            plan.replace.remove(position);
            for name in ["uid", "creation_timestamp"] {
                plan.state.set_at(&["metadata", name], Value::Unknown);
            }
        }
    }
}
