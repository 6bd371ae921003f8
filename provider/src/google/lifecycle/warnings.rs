//! What a plan does, or leaves undone, that its diff does not make plain.

use keelson_schema::{Diagnostic, Origins, Path, Value};

use crate::google::mapping::calls::numbers;
use crate::google::mapping::has_default_pool;

/// Warns that the changes at `paths` recreate nodes, if there are any.
pub fn recreated_nodes(paths: &[Path]) -> Option<Diagnostic> {
    if paths.is_empty() {
        return None;
    }

    let mut names: Vec<_> = paths.iter().map(Path::to_string).collect();
    names.sort();
    names.dedup();
    let detail = "GKE drains the nodes and makes new ones, as their pool's upgrade_settings say. Their pods restart.";
    Some(Diagnostic::warning(format!("Changing {} recreates nodes", names.join(", ")), detail))
}

/// A warning for each version that goes down, in a cluster or a pool, and in the cluster's pools.
pub fn versions(prior: &Value, planned: &Value, path: &Path) -> Vec<Diagnostic> {
    let mut found = Vec::new();
    for name in ["version", "node_version", "min_master_version"] {
        let Some(old) = prior.get(name).as_text() else { continue };
        let Some(new) = planned.get(name).as_text() else { continue };
        if is_lower(new, old) {
            let detail = match name {
                "min_master_version" => "It is a floor, so the control plane stays at the version that it runs.",
                _ => "If GKE has upgraded the nodes by itself, write their version or leave the attribute out.",
            };
            found
                .push(Diagnostic::warning(format!("This lowers {} from {old} to {new}", path.attribute(name)), detail));
        }
    }

    for (position, pool) in planned.get("node_pool").as_list().iter().enumerate() {
        let old = prior.get("node_pool").as_list().iter().find(|old| old.get("name") == pool.get("name"));
        if let Some(old) = old {
            found.extend(versions(old, pool, &Path::root("node_pool").index(position)));
        }
    }
    found
}

/// Whether `new` is the lower version in the first number in which the two differ.
fn is_lower(new: &str, old: &str) -> bool {
    let difference = numbers(new).into_iter().zip(numbers(old)).find(|(new, old)| new != old);
    difference.is_some_and(|(new, old)| new < old)
}

/// Warnings for the edits that change nothing here, where hashicorp/google would replace the object. They must have
/// been made since it last wrote the state.
pub fn without_effect(config: &Value, prior: &Value, origins: &Origins) -> Vec<Diagnostic> {
    let mut found = Vec::new();
    if origins.is_applied() {
        return found;
    }

    let count = config.get("initial_node_count");
    if matches!(count, Value::Int(1..)) && count != prior.get("initial_node_count") {
        let detail = "Only a create reads it. To resize a pool, set its node_count.";
        found.push(Diagnostic::warning("initial_node_count differs, to no effect", detail));
    }

    let network = prior.get("network").as_text().filter(|network| network.rsplit('/').next() != Some("default"));
    if network.is_some() && config.get("network").is_null() {
        found.push(Diagnostic::warning("network keeps its value", "Only a new cluster could be in another network."));
    }

    if !config.get("node_pool").as_list().is_empty() {
        found.extend(lost_pools(prior, config).map(undescribed_pool));
    }
    found
}

fn undescribed_pool(name: &str) -> Diagnostic {
    Diagnostic::warning(
        format!("No node_pool block describes the pool {name:?}"),
        "It is left alone, since it may be a resource of its own. To delete it, run `gcloud container node-pools delete`.",
    )
}

/// The names of the pools whose blocks go from a cluster that is updated in place.
pub fn lost_pools<'a>(prior: &'a Value, planned: &'a Value) -> impl Iterator<Item = &'a str> {
    let kept = planned.get("node_pool");
    let is_lost = move |name: &&Value| {
        *kept != Value::Unknown
            && kept.as_list().iter().all(|pool| ![*name, &Value::Unknown].contains(&pool.get("name")))
    };
    prior.get("node_pool").as_list().iter().map(|pool| pool.get("name")).filter(is_lost).filter_map(Value::as_str)
}

/// Warns if an update leaves the pools' blocks in another order than GKE's, which lists them as they were created.
pub fn reordered_pools(prior: &Value, planned: &Value) -> Option<Diagnostic> {
    let before = prior.get("node_pool").as_list();
    let age = |pool: &Value| before.iter().position(|old| old.get("name") == pool.get("name")).unwrap_or(usize::MAX);
    let detail = "Keelson matches them by name. hashicorp/google goes by position, and would replace the cluster if it \
                  served it again. To keep that way open, keep the blocks in the order in which their pools were created.";
    let is_reordered = !planned.get("node_pool").as_list().iter().map(age).is_sorted();
    is_reordered.then(|| Diagnostic::warning("The node_pool blocks change their order", detail))
}

/// Warns of the changes to pools that a refresh finds and no plan would show.
pub fn pool_notices(prior: &Value, state: &Value, origins: &Origins) -> Vec<Diagnostic> {
    let before = prior.get("node_pool").as_list();
    let has_blocks = (0..before.len()).any(|at| origins.is_configured(&["node_pool", &at.to_string()]));

    let mut found = Vec::new();
    if has_default_pool(prior) && !has_default_pool(state) {
        let detail = "Someone deleted it. If the cluster has a node_config, an apply creates it again, unless you set remove_default_node_pool.";
        found.push(Diagnostic::warning("The node pool \"default-pool\" is gone", detail));
    }

    if has_blocks && !before.is_empty() {
        found.extend(lost_pools(state, prior).map(undescribed_pool));
    }
    found
}
