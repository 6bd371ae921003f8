//! Plans a built-in kind with its descriptors, its hooks and its rules.

use std::collections::BTreeMap;

use generated::kubernetes::Kind;
use keelson_schema::{Diagnostic, Plan, Value};

use super::BuiltIn;
use super::private::Private;
use crate::common::Draft;
use crate::kubernetes::engine::change::apply_rules;
use crate::kubernetes::kinds::typed;
use crate::kubernetes::object::managers::{FIELD_MANAGER, UNRECORDED, is_kubectl};
use crate::kubernetes::safeguards::Review;

pub async fn plan(review: &Review<'_, BuiltIn>, kind: &Kind) -> Draft<Private> {
    let prior = review.request.prior;
    let mut draft = review.request.draft();
    if review.request.config.is_null() {
        return draft;
    }

    let walk = |config: &Value, private: &Private| {
        let completed = typed::hooks(kind).find_map(|hook| hook.complete(config, prior));
        let mut plan =
            keelson_schema::plan(&kind.schema, completed.as_ref().unwrap_or(config), prior, private.origins());
        for hook in typed::hooks(kind) {
            hook.plan(&mut plan, config, prior, &private.configured);
        }
        apply_rules(kind, &mut plan, config, prior, private.origins());
        plan
    };
    let plan = review.plan_without_guessing(&mut draft, walk).await;

    draft.diagnostics.extend(revert_warnings(&plan));
    draft.follow(plan);
    draft
}

/// Warns of each tool whose additions the plan takes away, since the tool may well put them back.
fn revert_warnings(plan: &Plan) -> impl Iterator<Item = Diagnostic> {
    let mut by_manager: BTreeMap<&str, Vec<String>> = BTreeMap::new();
    for (path, manager) in &plan.reverted {
        if !is_kubectl(manager) && !["", FIELD_MANAGER, UNRECORDED].contains(&manager.as_str()) {
            by_manager.entry(manager).or_default().push(path.to_string());
        }
    }

    by_manager.into_iter().map(|(manager, paths)| {
        let detail = format!(
            "It set {}. If that should stay, configure it, or add {:?} to the provider's ignore_field_managers.",
            paths.join(", "),
            format!("^{}$", regex::escape(manager).replace(r"\-", "-"))
        );
        Diagnostic::warning(format!("This takes back what the field manager {manager:?} added"), detail)
    })
}
