//! Reads into a configuration and its origins what follows from the provider's settings, the state and modules' habits.

use keelson_schema::{Block, Diagnostic, Nesting, Origins, Shape, Value};

use super::kind::Kind;
use super::subject::is_unspecified;
use crate::google::config::Settings;
use crate::google::mapping::is_copied_from_state;

const ACCELERATORS: &str = "guest_accelerator";

/// Takes out what modules write for "not set": an enum's zero, and an accelerator of which there are none.
pub fn drop_placeholders(block: &Block, config: &mut Value) {
    let Value::Map(attributes) = config else { return };
    for field in block.fields {
        match (field.shape, attributes.get_mut(field.name)) {
            (Shape::Nested(nested), Some(Value::List(items))) => {
                items.retain(|item| field.name != ACCELERATORS || *item.get("count") != Value::Int(0));
                for item in items {
                    drop_placeholders(nested.block, item);
                }
            }
            (_, Some(value)) if value.as_str().is_some_and(is_unspecified) => *value = Value::Null,
            _ => {}
        }
    }
}

/// Leaves the first of several blocks for one object, as hashicorp/google does. Gives a warning for the others.
pub fn keep_first_blocks(block: &Block, config: &mut Value) -> Vec<Diagnostic> {
    let mut warnings = Vec::new();
    let Value::Map(attributes) = config else { return warnings };
    for field in block.fields {
        let (Shape::Nested(nested), Some(Value::List(items))) = (field.shape, attributes.get_mut(field.name)) else {
            continue;
        };
        if nested.nesting == Nesting::OneUnbounded && items.len() > 1 {
            items.truncate(1);
            let summary = format!("Only the first {} block counts", field.name);
            warnings.push(Diagnostic::warning(summary, "GKE takes one here. Remove the others."));
        }
        for item in items {
            warnings.extend(keep_first_blocks(nested.block, item));
        }
    }
    warnings
}

/// Forgets that a pool was configured unless the configuration still has a block for it, so that it is never deleted.
pub fn forget_pools_without_blocks(prior: &Value, config: &Value, origins: &mut Origins) {
    let blocks = || config.get("node_pool").as_list().iter().filter(|block| !is_copied_from_state(block));
    for (position, pool) in prior.get("node_pool").as_list().iter().enumerate() {
        if blocks().all(|block| block.get("name") != pool.get("name")) {
            origins.forget_configured(&["node_pool", &position.to_string()]);
        }
    }
}

/// Fills in the deletion policy, a new object's project and location, and whatever its kind adds.
pub fn complete(settings: &Settings, kind: &dyn Kind, prior: &Value, config: &mut Value, origins: &mut Origins) {
    if config.get("deletion_policy").is_null_or_zero() {
        config.set_at(&["deletion_policy"], default_deletion_policy(settings, prior));
    }

    let is_placed = ["project", "location", "cluster"].iter().all(|name| *config.get(name) != Value::Unknown);
    if prior.is_null()
        && is_placed
        && !settings.is_unknown
        && let Ok(name) = kind.configured_name(config, settings)
    {
        for (attribute, text) in [("project", &name.project), ("location", &name.location)] {
            if config.get(attribute).is_null_or_zero() {
                config.set_at(&[attribute], text.as_str().into());
            }
        }
    }

    claim_accelerators(config, prior, &[], origins);
    kind.complete(settings, prior, config, origins);
}

fn default_deletion_policy(settings: &Settings, prior: &Value) -> Value {
    if !settings.deletion_policy.is_null_or_zero() {
        return settings.deletion_policy.clone();
    }

    // An older state has no policy.
    if !prior.is_null() && prior.get("deletion_policy").is_null_or_zero() {
        return Value::Null;
    }
    "DELETE".into()
}

/// Marks a pool's accelerators as configured if it has any block for them. A count of 0 asks for none, whoever added
/// them. Without a block they stay, since only a replacement could take them away.
pub fn claim_accelerators(config: &Value, prior: &Value, outer: &[&str], origins: &mut Origins) {
    if config.at(&["node_config", ACCELERATORS]).as_list().is_empty() {
        if !prior.at(&["node_config", ACCELERATORS]).as_list().is_empty() {
            origins.forget_configured(&[outer, &["node_config", ACCELERATORS]].concat());
        }
        return;
    }

    for position in 0..prior.at(&["node_config", ACCELERATORS]).as_list().len() {
        origins.mark_configured(&[outer, &["node_config", ACCELERATORS, &position.to_string()]].concat());
    }
}
