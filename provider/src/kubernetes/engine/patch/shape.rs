//! What a patch may not be, whatever object it is for.

use keelson_schema::{Diagnostic, Path, Value};

/// What says which object it is, or is the server's to keep.
const OFF_LIMITS: [&str; 8] = [
    "/apiVersion",
    "/kind",
    "/metadata/name",
    "/metadata/namespace",
    "/metadata/uid",
    "/metadata/resourceVersion",
    "/metadata/managedFields",
    "/metadata/creationTimestamp",
];

pub fn check(patch: &Value) -> Result<(), Diagnostic> {
    let invalid = |detail: String| Diagnostic::error("Invalid patch", detail);
    if !matches!(patch.inner(), Value::Map(_) | Value::Unknown) {
        return Err(invalid("It must be an object. Pass YAML text through yamldecode().".to_owned()));
    }

    let off_limits = |pointer| invalid(format!("A patch cannot change {}. Remove it.", Path::of_pointer(pointer)));
    let json = patch.to_json();
    for pointer in OFF_LIMITS {
        if json.pointer(pointer).is_some() {
            return Err(off_limits(pointer));
        }
    }
    if patch.inner().as_map().and_then(|map| map.get("metadata")) == Some(&Value::Null) {
        return Err(off_limits("/metadata"));
    }
    Ok(())
}
