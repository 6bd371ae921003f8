//! The changes that are known to leave every working configuration and state as it is. Any other needs a waiver.

use serde_json::Value as Json;

use super::change::{Change, EXISTS};
use crate::json::items;

/// These change what is said, and not what is done.
const WORDS: [&str; 14] = [
    "deprecated",
    "description",
    "label",
    "release",
    "removed_in",
    "rules.known_keys",
    "rules.known_values",
    "server_value",
    "server_value.is",
    "server_value.rule",
    "since",
    "ungenerated",
    "untestable",
    "way_off",
];

impl Change {
    pub fn is_safe(&self) -> bool {
        let before = &self.before;
        let after = &self.after;
        // Each rule that is new must let through all that one of the old did.
        let is_laxer = |covers: fn(&Json, &Json) -> bool| {
            items(after).iter().all(|new| items(before).iter().any(|old| covers(new, old)))
        };
        match self.property.as_str() {
            EXISTS | "also_ephemeral" | "disruptive" | "identity_version" => before.is_null(),
            "usage" => before == "required" && after.is_null(),
            "rules.one_of" => {
                after.is_null() || (!before.is_null() && items(before).iter().all(|it| items(after).contains(it)))
            }
            "rules.range" => is_laxer(|new, old| {
                new["min"].as_i64() <= old["min"].as_i64() && new["max"].as_i64() >= old["max"].as_i64()
            }),
            "rules.pattern" => is_laxer(|new, old| {
                let (new, old) = (alternatives(&new["regex"]), alternatives(&old["regex"]));
                old.iter().all(|alternative| new.contains(alternative))
            }),
            "endpoint.versions" | "former_names" => items(before).iter().all(|it| items(after).contains(it)),
            "rules.clash" => is_laxer(|new, old| ["is", "set", "unset"].iter().all(|key| new[key] == old[key])),
            "rules.needed" | "rules.conflicts_with" | "rules.requires" | "rules.at_most" => is_laxer(Json::eq),
            property => WORDS.contains(&property),
        }
    }
}

/// The words of a pattern such as `^(a|b)$`, or else the whole pattern.
fn alternatives(regex: &Json) -> Vec<&str> {
    let whole = regex.as_str().unwrap_or_default();
    match whole.strip_prefix("^(").and_then(|rest| rest.strip_suffix(")$")) {
        Some(words) if !words.contains(['(', '[']) => words.split('|').collect(),
        _ => vec![whole],
    }
}

/// Whether this property of a new field touches a configuration that does not have the field.
pub fn acts_unasked(property: &str, value: &Json) -> bool {
    match property {
        "usage" => value == "required",
        "unset" => value == "sends",
        "removal" => value == "clear" || value == "clear_in_block",
        "rules.needed" | "hook" | "conversions" | "stand_in" => true,
        _ => false,
    }
}
