//! A CRD's schemas, which are most of its size, and the digests that stand for them.

use generated::kubernetes::Data;
use keelson_schema::{Json, JsonMap, is_empty};

use crate::common::digest;
use crate::common::json::items;
use crate::kubernetes::object::traits_of_object;

pub fn is_definition(object: &Json) -> bool {
    traits_of_object(object).data == Data::Instances
}

/// Gives the versions of a CRD. Any other object has none.
pub fn versions_mut(object: &mut Json) -> &mut [Json] {
    if !is_definition(object) {
        return &mut [];
    }
    object.pointer_mut("/spec/versions").and_then(Json::as_array_mut).map(Vec::as_mut_slice).unwrap_or_default()
}

/// Gives the version of a CRD that has this name, or null.
pub fn version_named<'a>(definition: &'a Json, name: &Json) -> &'a Json {
    let mut versions = items(&definition["spec"]["versions"]);
    versions.find(|version| version["name"] == *name).unwrap_or(&Json::Null)
}

/// Gives the text that stands for a schema.
pub fn schema_digest(schema: &Json) -> String {
    format!("sha256:{}", digest(&schema.to_string()))
}

/// Tells whether the server leaves a schema's keyword out when it has this value.
pub fn is_left_out(keyword: &str, value: &Json) -> bool {
    // These keep a zero, which means something there.
    const KEPT: [&str; 13] = [
        "additionalProperties",
        "default",
        "example",
        "items",
        "maximum",
        "maxItems",
        "maxLength",
        "maxProperties",
        "minimum",
        "minItems",
        "minLength",
        "minProperties",
        "not",
    ];
    // A property whose schema is empty is still a property.
    let is_blank = value.as_object().map_or_else(|| is_empty(value), JsonMap::is_empty);
    value.is_null() || (is_blank && !KEPT.contains(&keyword))
}

/// Takes out of a schema what the server would leave out.
pub fn drop_left_out(schema: &mut Json) {
    let Json::Object(keywords) = schema else { return };
    keywords.retain(|keyword, value| !is_left_out(keyword, value));
    for (keyword, value) in keywords {
        match (keyword.as_str(), value) {
            ("properties", Json::Object(properties)) => {
                for property in properties.values_mut() {
                    drop_left_out(property);
                }
            }
            ("allOf" | "anyOf" | "oneOf" | "x-kubernetes-validations", Json::Array(all)) => {
                for inner in all {
                    drop_left_out(inner);
                }
            }
            ("additionalProperties" | "items" | "not", inner) => drop_left_out(inner),
            _ => {}
        }
    }
}
