//! Refuses to remove a version of a CRD that its instances may still be stored in.

use keelson_schema::{Diagnostic, Plan, Value};

use super::{KindHook, in_spec};
use crate::common::private::Private;

pub struct StoredVersions;

impl KindHook for StoredVersions {
    fn plan(&self, plan: &mut Plan, _: &Value, prior: &Value, _: &Private) {
        let Value::List(versions) = plan.state.at(&["spec", "version"]) else { return };
        let is_lost =
            |stored: &&Value| versions.iter().all(|each| ![*stored, &Value::Unknown].contains(&each.get("name")));
        let stored = prior.at(&["status", "stored_versions"]).as_list();
        if let Some(name) = stored.iter().find(is_lost).and_then(Value::as_str).filter(|_| plan.replace.is_empty()) {
            let detail = "Instances may still be stored in it. Keep it with served = false, or migrate them and take it \
                          out of status.storedVersions first.";
            plan.refusals.push(
                Diagnostic::error(format!("The version {name} cannot be removed"), detail).at(in_spec("version")),
            );
        }
    }
}
