//! A digest in `object` for each large schema of a CRD. Terraform's time grows with the state, which has the schema in
//! `manifest` already.

use keelson_schema::Json;

use crate::common::json::items;
use crate::kubernetes::kinds::definition::{drop_left_out, is_definition, schema_digest, version_named, versions_mut};

/// Below a version. HashiCorp's provider takes a value of any type here, so it can read our state.
const SCHEMA: &str = "/schema/openAPIV3Schema";
/// As JSON. A smaller schema costs a plan little, and stays.
const FEWEST_BYTES: usize = 32_000;

/// Puts a digest in the place of each large schema. True if there is any.
pub fn condense(object: &mut Json) -> bool {
    let mut has_any = false;
    for schema in versions_mut(object).iter_mut().filter_map(|version| version.pointer_mut(SCHEMA)) {
        if schema.to_string().len() >= FEWEST_BYTES {
            *schema = schema_digest(schema).into();
            has_any = true;
        }
    }
    has_any
}

/// Tells whether `object` has a digest in the place of a schema.
pub fn is_condensed(object: &Json) -> bool {
    let mut schemas = items(&object["spec"]["versions"]).filter_map(|version| version.pointer(SCHEMA));
    is_definition(object) && schemas.any(Json::is_string)
}

/// Puts back the schemas that `known` has digests of. `shown` is `live` as `object` would have it.
/// Where the live schema has changed since, the one before is what the server makes of the configured one.
pub fn expand(known: &mut Json, shown: &Json, live: &Json, configured: &Json) {
    for version in versions_mut(known) {
        let name = version["name"].clone();
        let schema_in = |object| version_named(object, &name).pointer(SCHEMA).unwrap_or(&Json::Null);
        let Some(schema) = version.pointer_mut(SCHEMA).filter(|schema| schema.is_string()) else { continue };
        if schema == schema_in(shown) {
            *schema = schema_in(live).clone();
        } else {
            *schema = schema_in(configured).clone();
            drop_left_out(schema);
        }
    }
}
