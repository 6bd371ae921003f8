//! Reads into a configuration and its origins what follows from the provider's settings, the state and modules' habits.

use keelson_schema::{Block, Origins, Shape, Value};

use super::kind::Kind;
use super::subject::is_unspecified;
use crate::google::config::Settings;

const ACCELERATORS: &str = "guest_accelerator";

/// Takes out what modules write for "not set": an enum's zero, and an accelerator of which there are none.
pub fn drop_placeholders(block: &Block, config: &mut Value) {
    let Value::Map(attributes) = config else { return };
    for field in block.fields {
        match (field.shape, attributes.get_mut(field.name)) {
            (Shape::Nested(nested), Some(Value::List(items))) => {
                items.retain(|item| field.name != ACCELERATORS || *item.get("count") != Value::Int(0));
                items.iter_mut().for_each(|item| drop_placeholders(nested.block, item));
            }
            (_, Some(value)) if value.as_str().is_some_and(is_unspecified) => *value = Value::Null,
            _ => {}
        }
    }
}

pub fn complete(settings: &Settings, kind: &dyn Kind, prior: &Value, config: &mut Value, origins: &mut Origins) {
    if config.get("deletion_policy").is_null_or_zero() {
        let policy = match &settings.deletion_policy {
            // An older state has none.
            none if none.is_null_or_zero() && !prior.is_null() && prior.get("deletion_policy").is_null_or_zero() => {
                Value::Null
            }
            none if none.is_null_or_zero() => "DELETE".into(),
            policy => policy.clone(),
        };
        config.set_at(&["deletion_policy"], policy);
    }
    let is_placed = ["project", "location", "cluster"].iter().all(|name| *config.get(name) != Value::Unknown);
    let name = kind.configured_name(config, settings).ok().filter(|_| is_placed && !settings.is_unknown);
    if let Some(name) = name.as_ref().filter(|_| prior.is_null()) {
        for (attribute, text) in [("project", &name.project), ("location", &name.location)] {
            if config.get(attribute).is_null_or_zero() {
                config.set_at(&[attribute], text.as_str().into());
            }
        }
    }
    claim_accelerators(config, prior, &[], origins);
    kind.complete(settings, prior, config, origins);
}

/// Marks a pool's accelerators as configured if it has any block for them. A count of 0 asks for none, whoever added
/// them.
pub fn claim_accelerators(config: &Value, prior: &Value, outer: &[&str], origins: &mut Origins) {
    let [written, held] = [config, prior].map(|pool| pool.at(&["node_config", ACCELERATORS]).as_list());
    for position in (0..held.len()).filter(|_| !written.is_empty()) {
        origins.mark_configured(&[outer, &["node_config", ACCELERATORS, &position.to_string()]].concat());
    }
}
