//! Plans a resource whose attributes the descriptors say all about.

use std::collections::BTreeMap;

use generated::kubernetes::Handler;
use keelson_schema::{Diagnostic, Plan, Value};

use super::{Draft, Request};
use crate::advice::undecided;
use crate::kubernetes::handle::Handle;
use crate::kubernetes::managers::{FIELD_MANAGER, UNRECORDED, is_kubectl};
use crate::kubernetes::{cleanup, hooks};
use crate::private::Private;

pub async fn plan(request: Request<'_>, private: Private) -> Result<Draft, Diagnostic> {
    let Request { resource, prior, config, .. } = request;
    let mut draft = Draft { private, ..Draft::default() };
    if !config.is_null() {
        let mut plan = offline(resource, prior, config, &draft.private);
        if !plan.replace.is_empty()
            && config.has_unknown()
            && let Some(holder) = request.holder()
            && holder.holds_data().await
        {
            plan.replace = offline(resource, prior, &config.assume_unchanged(prior), &draft.private).replace;
            draft.diagnostics.extend(plan.replace.is_empty().then(|| undecided(&holder.reference)));
        }
        plan.refuse_replacing_for_drift();
        draft.diagnostics.extend(name_rivals(&plan).filter(|_| resource.kind().is_some()));
        (draft.state, draft.replace, draft.refusals) = (plan.state, plan.replace, plan.refusals);
        draft.private.planned = Some(plan.origins);
    }
    match resource {
        Handle::Custom(custom) if !config.is_null() => custom.rehearse(request, &mut draft).await?,
        _ if resource.handler() == Some(Handler::Cleanup) => cleanup::plan(request, &mut draft).await?,
        _ => {}
    }
    Ok(draft)
}

fn offline(resource: Handle, prior: &Value, config: &Value, private: &Private) -> Plan {
    let lenses = || resource.kind().into_iter().flat_map(hooks::lenses);
    let completed = lenses().find_map(|lens| lens.complete(config, prior));
    let mut plan =
        keelson_schema::plan(resource.schema(), completed.as_ref().unwrap_or(config), prior, &private.origins);
    lenses().for_each(|lens| lens.plan(&mut plan, config, prior, private));
    plan
}

/// A tool may well put back what an apply takes away.
fn name_rivals(plan: &Plan) -> impl Iterator<Item = Diagnostic> {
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
