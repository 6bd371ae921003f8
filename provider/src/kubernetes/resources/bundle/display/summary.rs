//! Digests in the place of a CRD's schemas, which are most of what is published and which nobody reads in a plan.

use std::collections::BTreeMap;

use keelson_schema::{Json, is_equal};

use crate::common::json::items;
use crate::kubernetes::kinds::definition::{is_definition, is_left_out, schema_digest, version_named, versions_mut};

/// Gives `object` with a digest for each schema. `known` gives some digests another in their place.
pub fn summarised(object: &Json, known: &BTreeMap<String, String>) -> Json {
    let mut summary = object.clone();
    for schema in versions_mut(&mut summary).iter_mut().filter_map(|version| version.get_mut("schema")) {
        let own = schema_digest(schema);
        *schema = known.get(&own).cloned().unwrap_or(own).into();
    }
    summary
}

/// Maps the digest of each schema in `stored` that only respells a schema in `sent` to the digest of the sent one.
pub fn respellings(sent: &Json, stored: &Json) -> BTreeMap<String, String> {
    let mut digests = BTreeMap::new();
    if !is_definition(stored) {
        return digests;
    }

    for version in items(&stored["spec"]["versions"]) {
        let stored_schema = &version["schema"];
        let sent_schema = &version_named(sent, &version["name"])["schema"];
        if stored_schema != sent_schema && is_stored_as(sent_schema, stored_schema) {
            digests.insert(schema_digest(stored_schema), schema_digest(sent_schema));
        }
    }
    digests
}

/// Tells whether the server would store `sent` as `stored`. It leaves out what is empty, and adds nothing to a schema.
fn is_stored_as(sent: &Json, stored: &Json) -> bool {
    match (sent, stored) {
        (Json::Object(ours), Json::Object(theirs)) => {
            let is_held = |(key, part): (&String, &Json)| match theirs.get(key) {
                Some(theirs) => is_stored_as(part, theirs),
                None => is_left_out(key, part),
            };
            theirs.keys().all(|key| ours.contains_key(key)) && ours.iter().all(is_held)
        }
        (Json::Array(ours), Json::Array(theirs)) => {
            ours.len() == theirs.len() && ours.iter().zip(theirs).all(|(ours, theirs)| is_stored_as(ours, theirs))
        }
        _ => is_equal(sent, stored),
    }
}
