//! One difference between two snapshots of a model.

use std::fmt;

use serde::Serialize;
use serde_json::Value as Json;

use crate::json::items;

/// The property that a resource, a kind, a field or a route gains by being added.
pub const EXISTS: &str = "exists";

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Change {
    /// A resource, a kind, a route, a spelling, or a field of an API type.
    pub subject: String,
    /// Dotted, as in `shape.nested.keys`.
    pub property: String,
    /// Null is the property's default.
    pub before: Json,
    pub after: Json,
}

impl Change {
    /// How a waiver names it. It holds whatever the value was before.
    pub fn key(&self) -> String {
        format!("{} {} = {}", self.subject, self.property, plain(&self.after))
    }
}

impl fmt::Display for Change {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Change { subject, property, before, after } = self;
        if property == EXISTS {
            return write!(out, "{subject} is {}", if after.is_null() { "gone" } else { "new" });
        }

        let mut members = Vec::new();
        for (verb, one, other) in [("gains", after, before), ("loses", before, after)] {
            let own: Vec<_> = items(one).iter().filter(|item| !items(other).contains(item)).map(plain).collect();
            if !own.is_empty() {
                members.push(format!("{verb} {}", own.join(", ")));
            }
        }
        if members.is_empty() {
            write!(out, "{subject}: {property} goes from {} to {}", plain(before), plain(after))
        } else {
            write!(out, "{subject}: {property} {}", members.join(" and "))
        }
    }
}

fn plain(value: &Json) -> String {
    match value {
        Json::Null => "(default)".to_owned(),
        Json::String(text) if !text.is_empty() => text.clone(),
        Json::Array(all) => format!("[{}]", all.iter().map(plain).collect::<Vec<_>>().join(", ")),
        other => other.to_string(),
    }
}
