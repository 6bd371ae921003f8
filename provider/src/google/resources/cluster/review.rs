//! What a cluster's plan has beyond a pool's: its version, its default pool and the pools that it loses.

use keelson_schema::{Diagnostic, Path, Step, Value};

use super::complete::leave_to_autopilot;
use crate::google::lifecycle::{Kind, Proposal, restores_default_pool, warnings};
use crate::google::mapping::{has_default_pool, is_autopilot};

pub fn review(kind: &dyn Kind, proposal: &mut Proposal) -> Result<(), Diagnostic> {
    let (prior, planned) = (proposal.prior, &mut proposal.plan.state);
    if prior.is_null() {
        leave_to_autopilot(proposal.config, planned);
        // A create joins no fleet unasked, and modules index this block while they plan.
        if proposal.config.get("fleet").is_zero() {
            planned.set_at(&["fleet"], Value::List(Vec::new()));
        }
        return Ok(());
    }
    if planned.get("min_master_version") != prior.get("min_master_version") {
        planned.set_at(&["master_version"], Value::Unknown);
    }
    if !has_default_pool(prior) && !is_autopilot(prior) {
        review_without_default_pool(proposal);
    }
    for name in warnings::lost_pools(prior, &proposal.plan.state).filter(|_| proposal.plan.replace.is_empty()) {
        let summary = format!("This deletes the node pool {name:?}");
        let guard = match prior.get("deletion_policy").as_str() {
            Some("ABANDON") => {
                Err("Its cluster's deletion_policy is ABANDON. First apply \"DELETE\" with nothing else changed."
                    .to_owned())
            }
            _ => {
                kind.check_deletable(prior).map_err(|error| format!("Its cluster {}. {}", error.summary, error.detail))
            }
        };
        guard.map_err(|detail| Diagnostic::error(&summary, detail).at(Path::root("node_pool")))?;
        proposal.diagnostics.push(Diagnostic::warning(summary, "Its block has left the cluster's configuration."));
    }
    Ok(())
}

/// For a cluster that has no default pool, takes back what a change to that pool would force.
fn review_without_default_pool(proposal: &mut Proposal) {
    let (prior, plan) = (proposal.prior, &mut proposal.plan);
    let is_about_it = |path: &Path| matches!(path.0.first(), Some(Step::Attribute(name)) if ["node_config", "initial_node_count", "node_version"].contains(&name.as_str()));
    let mut config = plan.state.get("node_config").clone();
    config.set_at(&["effective_taints"], prior.at(&["node_config", "effective_taints"]).clone());
    let was_asked = plan.replace.iter().any(is_about_it) || config != *prior.get("node_config");
    plan.replace.retain(|path| !is_about_it(path));
    plan.disruptions.retain(|path| !is_about_it(path));
    plan.refusals.retain(|refusal| !is_about_it(&refusal.path));
    if restores_default_pool(prior, &plan.state) {
        let detail = "It is gone, and node_config describes it. To do without it, set remove_default_node_pool.";
        proposal.diagnostics.push(Diagnostic::warning("This creates the node pool \"default-pool\" again", detail));
    } else if was_asked {
        let detail =
            "The cluster has no default pool, so this changes only the state. Set it on a google_container_node_pool.";
        proposal.diagnostics.push(Diagnostic::warning("The change to the default pool has no effect", detail));
    }
}
