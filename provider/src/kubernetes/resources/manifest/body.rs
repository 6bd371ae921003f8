//! An object as the attributes `manifest` and `object` hold it.

use generated::kubernetes::Traits;
use keelson_schema::{Json, JsonMap, Value};

use super::large_schemas;
use crate::common::json::members;
use crate::kubernetes::client::group;
use crate::kubernetes::kinds::secret;
use crate::kubernetes::object::{SchemaCursor, metadata, traits_of};

/// The maps that `object` always has, so that looking up a key works on an object that has none.
const PADDED_MAPS: [&str; 2] = ["labels", "annotations"];

/// Gives `live` without what changes by itself, a Secret's values and a CRD's large schemas.
pub fn shown(live: &Json) -> Json {
    let mut object = live.clone();
    let secret_fields = secret::fields(live);
    if let Json::Object(fields) = &mut object {
        fields.retain(|key, _| key != "status" && !secret_fields.contains(&key.as_str()));
        if !secret_fields.is_empty() {
            secret::hide_copies(fields, |_| false);
        }
    }
    SchemaCursor::Unknown.drop_nulls(&mut object);
    metadata::remove(&mut object, &metadata::SET_BY_SERVER);
    large_schemas::condense(&mut object);

    if let Some(Json::Object(metadata)) = object.get_mut("metadata") {
        for name in PADDED_MAPS {
            metadata.entry(name).or_insert_with(|| JsonMap::new().into());
        }
    }
    object
}

/// Gives what [`shown`] gave, without the empty maps that the server did not have.
pub fn without_padding(shown: &Json) -> Json {
    let mut object = shown.clone();
    let empty: Vec<_> = PADDED_MAPS.into_iter().filter(|name| members(&shown["metadata"][name]).is_empty()).collect();
    metadata::remove(&mut object, &empty);
    object
}

/// Gives what is true of the kind that a manifest or an `object` names. An unknown apiVersion is taken for a built-in one.
pub fn traits(object: &Value) -> Traits {
    let text = |key| object.inner().get(key).as_str().unwrap_or_default();
    traits_of(group(text("apiVersion")), text("kind"))
}
