//! What a cluster's plan has beyond a pool's: its version, its default pool and the pools that it loses.

use keelson_schema::{Diagnostic, Path, Step, Value};

use super::complete::leave_to_autopilot;
use crate::google::lifecycle::{Kind, Proposal, restores_default_pool, warnings};
use crate::google::mapping::{has_default_pool, is_autopilot, is_copied_from_state};

/// Adds to a cluster's plan what follows from its version and its pools, or refuses the plan.
pub fn review(kind: &dyn Kind, proposal: &mut Proposal) -> Result<(), Diagnostic> {
    let prior = proposal.prior;
    let planned = &mut proposal.plan.state;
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
        planned.set_at(&["emulated_version"], Value::Unknown);
    }

    let desired = planned.get("desired_emulated_version");
    if !desired.is_null_or_zero() && desired != prior.get("desired_emulated_version") {
        planned.set_at(&["emulated_version"], Value::Unknown);
    }

    keep_marks_of_ignored_pools(proposal);
    if !has_default_pool(prior) && !is_autopilot(prior) {
        review_without_default_pool(proposal);
    }

    refuse_autopilot_dns_domain(proposal);
    if proposal.plan.replace.is_empty() {
        review_lost_pools(kind, proposal)?;
    }
    Ok(())
}

/// Keeps the record of each pool that `ignore_changes` passes off as a block. Nobody has described such a pool anew, and
/// it may be a resource of its own.
fn keep_marks_of_ignored_pools(proposal: &mut Proposal) {
    let Proposal { config, prior, origins, plan, .. } = proposal;
    for block in config.get("node_pool").as_list().iter().filter(|block| is_copied_from_state(block)) {
        let position = |cluster: &Value| {
            let pools = cluster.get("node_pool").as_list();
            pools.iter().position(|pool| pool.get("name") == block.get("name")).map(|at| at.to_string())
        };
        if let (Some(new), Some(old)) = (position(&plan.state), position(prior)) {
            plan.origins.copy_marks(&["node_pool", &new], origins, &["node_pool", &old]);
        }
    }
}

/// Refuses a change for which hashicorp/google replaces only an Autopilot cluster.
fn refuse_autopilot_dns_domain(proposal: &mut Proposal) {
    const DOMAIN: [&str; 2] = ["dns_config", "additive_vpc_scope_dns_domain"];
    let planned = proposal.plan.state.at(&DOMAIN);
    let is_known = !proposal.config.get(DOMAIN[0]).has_unknown();
    if is_autopilot(proposal.prior) && is_known && planned.as_text() != proposal.prior.at(&DOMAIN).as_text() {
        let path = Path::root(DOMAIN[0]).index(0).attribute(DOMAIN[1]);
        let detail = "An Autopilot cluster takes it only when it is created.";
        proposal.plan.refusals.push(Diagnostic::error(format!("{path} cannot be changed"), detail).at(path));
    }
}

/// Warns of each pool that an update deletes, or refuses the update if the cluster is protected.
fn review_lost_pools(kind: &dyn Kind, proposal: &mut Proposal) -> Result<(), Diagnostic> {
    let prior = proposal.prior;
    for name in warnings::lost_pools(prior, &proposal.plan.state) {
        let summary = format!("This deletes the node pool {name:?}");
        let refusal = |detail: &str| Diagnostic::error(&summary, detail).at(Path::root("node_pool"));
        if prior.get("deletion_policy").as_str() == Some("ABANDON") {
            let detail = "Its cluster's deletion_policy is ABANDON. First apply \"DELETE\" with nothing else changed.";
            return Err(refusal(detail));
        }

        if let Err(error) = kind.check_deletable(prior) {
            return Err(refusal(&format!("Its cluster {error}")));
        }
        proposal.diagnostics.push(Diagnostic::warning(summary, "Its block has left the cluster's configuration."));
    }
    Ok(())
}

fn is_about_default_pool(path: &Path) -> bool {
    let Some(Step::Attribute(name)) = path.0.first() else { return false };
    ["node_config", "initial_node_count", "node_version"].contains(&name.as_str())
}

/// Takes back what a change to the default pool would force, for a cluster that has no such pool.
fn review_without_default_pool(proposal: &mut Proposal) {
    let prior = proposal.prior;
    let plan = &mut proposal.plan;
    let mut config = plan.state.get("node_config").clone();
    config.set_at(&["effective_taints"], prior.at(&["node_config", "effective_taints"]).clone());
    let was_asked = plan.replace.iter().any(is_about_default_pool) || config != *prior.get("node_config");

    plan.replace.retain(|path| !is_about_default_pool(path));
    plan.disruptions.retain(|path| !is_about_default_pool(path));
    plan.refusals.retain(|refusal| !is_about_default_pool(&refusal.path));

    if restores_default_pool(prior, &plan.state) {
        let detail = "It is gone, and node_config describes it. To do without it, set remove_default_node_pool.";
        proposal.diagnostics.push(Diagnostic::warning("This creates the node pool \"default-pool\" again", detail));
    } else if was_asked {
        let detail =
            "The cluster has no default pool, so this changes only the state. Set it on a google_container_node_pool.";
        proposal.diagnostics.push(Diagnostic::warning("The change to the default pool has no effect", detail));
    }
}
