//! The values in an API object or in a Terraform value, in a form in which the two can be compared.

use std::collections::BTreeMap;

use serde_json::Value as Json;

/// What the server fills in or keeps for itself, and what only steers the provider. In lower case, without underscores.
const INCIDENTAL: [&str; 31] = [
    "apigroup",
    "apiversion",
    "clusterip",
    "clusterips",
    "creationtimestamp",
    "deployment.kubernetes.io/revision",
    "dnspolicy",
    "generation",
    "id",
    "imagepullpolicy",
    "internaltrafficpolicy",
    "ipfamilies",
    "ipfamilypolicy",
    "kind",
    "managedfields",
    "progressdeadlineseconds",
    "protocol",
    "resourceversion",
    "restartpolicy",
    "revisionhistorylimit",
    "schedulername",
    "serviceaccount",
    "sessionaffinity",
    "status",
    "strategy",
    "targetport",
    "terminationgraceperiodseconds",
    "terminationmessagepath",
    "terminationmessagepolicy",
    "uid",
    "waitforrollout",
];

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Leaf {
    /// The name of the nearest list item around it, so that a value that slides to a neighbour is a change.
    item: String,
    key: String,
    pub value: String,
}

/// How many times each leaf is added, or if negative, removed.
pub type Changes = BTreeMap<Leaf, i32>;

pub fn changes(before: &Json, after: &Json) -> Changes {
    let mut all = Changes::new();
    count(before, "", "", -1, &mut all);
    count(after, "", "", 1, &mut all);
    all.retain(|_, count| *count != 0);
    all
}

fn count(json: &Json, item: &str, key: &str, step: i32, all: &mut Changes) {
    match json {
        Json::Object(map) => {
            let item = map.get("name").and_then(Json::as_str).unwrap_or(item);
            for (key, value) in map {
                let key = key.replace('_', "").to_lowercase();
                if !INCIDENTAL.contains(&key.as_str()) {
                    count(value, item, &key, step, all);
                }
            }
        }
        Json::Array(items) => items.iter().for_each(|each| count(each, item, key, step, all)),
        // The old SDK's state has a zero for all that is not set.
        zero if zero.is_null() || zero == "" || zero == false || zero == 0 => {}
        // It holds an item's place in the state, and stands for no value.
        Json::String(text) if keelson_schema::is_note(text) => {}
        scalar => {
            let value = scalar.as_str().map_or_else(|| scalar.to_string(), str::to_owned);
            *all.entry(Leaf { item: item.to_owned(), key: key.to_owned(), value }).or_default() += step;
        }
    }
}

/// Puts into a plan's `after` what the state later has in the place of each unknown.
pub fn resolve(after: &mut Json, unknown: &Json, state: &Json) {
    match unknown {
        Json::Bool(true) => after.clone_from(state),
        Json::Object(map) => map
            .iter()
            .filter(|(_, part)| has_unknown(part))
            .for_each(|(key, part)| resolve(&mut after[key], part, &state[key])),
        // The members of a set have no positions to go by.
        Json::Array(all) if all.iter().all(Json::is_boolean) => {
            let mut rest = state.as_array().cloned().unwrap_or_default();
            rest.retain(|member| after.as_array().is_none_or(|known| !known.contains(member)));
            let places = all.iter().enumerate().filter(|(_, flag)| *flag == true);
            places.zip(rest).for_each(|((at, _), member)| after[at] = member);
        }
        Json::Array(all) => all.iter().enumerate().for_each(|(at, part)| resolve(&mut after[at], part, &state[at])),
        _ => {}
    }
}

fn has_unknown(unknown: &Json) -> bool {
    match unknown {
        Json::Object(map) => map.values().any(has_unknown),
        Json::Array(all) => all.iter().any(has_unknown),
        flag => flag == true,
    }
}
