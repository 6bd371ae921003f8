//! The changes that a claim refuses. It can grow, and change its attributes class, only once it is bound, and never
//! shrinks.

use keelson_schema::{Diagnostic, Plan, Quantity, Value};

use super::{KindHook, in_spec};
use crate::common::private::Private;

pub struct Resize;

impl KindHook for Resize {
    fn plan(&self, plan: &mut Plan, _: &Value, prior: &Value, _: &Private) {
        if prior.is_null() || !plan.replace.is_empty() {
            return;
        }
        let size = |state: &Value, path: &[&str]| Quantity::parse(state.at(path).get("storage").as_str()?);
        let [old, new] = [prior, &plan.state].map(|state| size(state, &["spec", "resources", "requests"]));
        let is_resized = old.zip(new).is_some_and(|(old, new)| old.rounded() != new.rounded());
        let [old_class, new_class] =
            [prior, &plan.state].map(|state| state.at(&["spec", "volume_attributes_class_name"]));
        let is_reclassed = *new_class != Value::Unknown && old_class.as_text() != new_class.as_text();
        // A growth that has not happened yet can be taken back in part.
        let capacity = size(prior, &["status", "capacity"]);
        let shrinks = old
            .zip(new)
            .is_some_and(|(old, new)| new.is_below(old) && !capacity.is_some_and(|capacity| capacity.is_below(new)));
        let has_class = !prior.at(&["status", "current_volume_attributes_class_name"]).is_null_or_zero();
        let problem = match prior.at(&["status", "phase"]).as_text() {
            _ if shrinks => "A claim cannot shrink",
            Some(phase) if phase != "Bound" && (is_resized || is_reclassed) => {
                "A claim cannot change until it is bound"
            }
            _ if is_reclassed && new_class.is_null_or_zero() && has_class => "A claim cannot drop its attributes class",
            _ => return,
        };
        let detail = "The API does not allow this change, and replacing the claim may delete its volume.";
        let name = if is_resized { "resources" } else { "volume_attributes_class_name" };
        plan.refusals.push(Diagnostic::error(problem, detail).at(in_spec(name)));
    }
}
