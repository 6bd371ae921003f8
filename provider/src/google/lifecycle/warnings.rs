//! What a plan does, or leaves undone, that its diff does not make plain.

use keelson_schema::{Diagnostic, Origins, Path, Value};

use crate::google::mapping::calls::numbers;
use crate::google::mapping::{is_autopilot, is_default_pool};

pub fn recreated_nodes(paths: &[Path]) -> Option<Diagnostic> {
    let mut names: Vec<_> = paths.iter().map(Path::to_string).collect();
    names.sort();
    names.dedup();
    let detail = "GKE drains the nodes and makes new ones, as their pool's upgrade_settings say. Their pods restart.";
    (!names.is_empty()).then(|| Diagnostic::warning(format!("Changing {} recreates nodes", names.join(", ")), detail))
}

/// A warning for each version that goes down, in a cluster or a pool, and in the cluster's pools.
pub fn versions(prior: &Value, planned: &Value, path: &Path) -> Vec<Diagnostic> {
    let mut found = Vec::new();
    for name in ["version", "node_version", "min_master_version"] {
        let [Some(old), Some(new)] = [prior, planned].map(|state| state.get(name).as_text()) else { continue };
        if numbers(new).iter().zip(numbers(old)).find(|(new, old)| *new != old).is_some_and(|(new, old)| *new < old) {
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
        found.extend(old.into_iter().flat_map(|old| versions(old, pool, &Path::root("node_pool").index(position))));
    }
    found
}

/// Warnings for the edits that change nothing here, where hashicorp/google would replace the object. They must have
/// been made since it last wrote the state.
pub fn without_effect(config: &Value, prior: &Value, origins: &Origins) -> Vec<Diagnostic> {
    let (written, held) = (config.get("initial_node_count"), prior.get("initial_node_count"));
    let network = prior.get("network").as_text().filter(|network| network.rsplit('/').next() != Some("default"));
    let all = [
        (
            matches!(written, Value::Int(1..)) && written != held,
            "initial_node_count differs, to no effect",
            "Only a create reads it. To resize a pool, set its node_count.",
        ),
        (
            network.is_some() && config.get("network").is_null(),
            "network keeps its value",
            "Only a new cluster could be in another network.",
        ),
    ];
    all.into_iter()
        .filter(|(holds, ..)| *holds && !origins.is_applied())
        .map(|(_, summary, detail)| Diagnostic::warning(summary, detail))
        .collect()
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

/// What a refresh finds that no plan would show.
pub fn pool_notices(prior: &Value, state: &Value, origins: &Origins) -> Vec<Diagnostic> {
    let [before, now] = [prior, state].map(|state| state.get("node_pool").as_list());
    let has_blocks = (0..before.len()).any(|at| origins.is_configured(&["node_pool", &at.to_string()]))
        || (!origins.is_applied() && prior.get("initial_node_count").is_null_or_zero() && !is_autopilot(prior));
    let is_gone = before.iter().any(is_default_pool) && !now.iter().any(is_default_pool);
    let gone = is_gone.then(|| {
        let detail = "Someone deleted it. If the cluster has a node_config, an apply creates it again, unless you set remove_default_node_pool.";
        Diagnostic::warning("The node pool \"default-pool\" is gone", detail)
    });
    let added = lost_pools(state, prior).filter(|_| has_blocks && !before.is_empty()).map(|name| {
        Diagnostic::warning(
            format!("No node_pool block describes the pool {name:?}"),
            "It is left alone, since it may be a resource of its own.",
        )
    });
    gone.into_iter().chain(added).collect()
}
