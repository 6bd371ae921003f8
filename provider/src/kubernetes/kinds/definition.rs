//! A CRD's schemas, which are most of its size, and the digests that stand for them.

use generated::kubernetes::Data;
use keelson_schema::Json;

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
