//! Digests in the place of a CRD's schemas, which are most of what is published and which nobody reads in a plan.

use std::collections::BTreeMap;

use generated::kubernetes::Data;
use keelson_schema::{Json, JsonMap, is_empty, is_equal};
use sha2::{Digest, Sha256};

use crate::common::json::items;
use crate::kubernetes::object::traits_of_object;

/// 64 bits, which is plenty to tell versions apart. That of a hidden value must not be stored.
pub fn digest(text: &str) -> String {
    hex::encode(&Sha256::digest(text)[..8])
}

fn is_definition(object: &Json) -> bool {
    traits_of_object(object).data == Data::Instances
}

/// `object` with a digest for each schema. `known` gives some digests another in their place.
pub fn summarised(object: &Json, known: &BTreeMap<String, String>) -> Json {
    let mut summary = object.clone();
    let versions = summary.pointer_mut("/spec/versions").and_then(Json::as_array_mut).filter(|_| is_definition(object));
    for schema in versions.into_iter().flatten().filter_map(|version| version.get_mut("schema")) {
        let own = stand_in(schema);
        *schema = known.get(&own).cloned().unwrap_or(own).into();
    }
    summary
}

/// For the digest of each schema in `stored` that is one of `sent` in another spelling, the digest of that.
pub fn respellings(sent: &Json, stored: &Json) -> BTreeMap<String, String> {
    let versions = items(&stored["spec"]["versions"]).filter(|_| is_definition(stored));
    let pairs = versions.filter_map(|version| {
        let ours = items(&sent["spec"]["versions"]).find(|each| each["name"] == version["name"])?;
        Some((&version["schema"], &ours["schema"]))
    });
    let respelt = pairs.filter(|(stored, sent)| stored != sent && is_stored_as(sent, stored));
    respelt.map(|(stored, sent)| (stand_in(stored), stand_in(sent))).collect()
}

fn stand_in(schema: &Json) -> String {
    format!("sha256:{}", digest(&schema.to_string()))
}

/// Whether the server would store `sent` as `stored`. It leaves out what is empty, and adds nothing to a schema.
fn is_stored_as(sent: &Json, stored: &Json) -> bool {
    // These keep a zero, which means something there.
    const KEPT: [&str; 9] = [
        "default",
        "minimum",
        "maximum",
        "minItems",
        "maxItems",
        "minLength",
        "maxLength",
        "maxProperties",
        "additionalProperties",
    ];
    match (sent, stored) {
        (Json::Object(ours), Json::Object(theirs)) => {
            let is_held = |(key, part): (&String, &Json)| match theirs.get(key) {
                Some(theirs) => is_stored_as(part, theirs),
                None => part.is_null() || (is_blank(part) && !KEPT.contains(&key.as_str())),
            };
            theirs.keys().all(|key| ours.contains_key(key)) && ours.iter().all(is_held)
        }
        (Json::Array(ours), Json::Array(theirs)) => {
            ours.len() == theirs.len() && ours.iter().zip(theirs).all(|(ours, theirs)| is_stored_as(ours, theirs))
        }
        _ => is_equal(sent, stored),
    }
}

/// A property whose schema is empty is still a property.
fn is_blank(part: &Json) -> bool {
    part.as_object().map_or_else(|| is_empty(part), JsonMap::is_empty)
}
