//! What our field manager owns beyond one resource's configuration.
//!
//! Server-side apply removes whatever its manager leaves out. Resources on one object may share a manager, so each sends
//! the others' part again.

use generated::kubernetes::Traits;
use keelson_schema::{Field, FieldSets, Json, JsonMap, Shape, Unset, Wire, pointer_to, put_at};
use serde_json::json;

use super::managers::{PATCH_MARK, has_patches};
use super::reference::Reference;
use super::schema_cursor::SchemaCursor;
use crate::common::json::{items, list};
use crate::kubernetes::client::KindSchema;

/// Gives the pointer to the part of an object that is shaped like a pod. Custom workloads have it where most others do.
pub fn pod_template(traits: &Traits) -> &'static str {
    traits.pod_template.unwrap_or("/spec/template")
}

/// Gives what `manager` last applied.
pub fn applied_sets<'a>(live: &'a Json, manager: &str, subresource: Option<&str>) -> FieldSets<'a> {
    FieldSets::all(live).only(|claim| {
        claim.manager() == manager
            && claim.entry["operation"] == "Apply"
            && claim.entry["subresource"].as_str() == subresource
    })
}

/// Gives the values of `live` in these sets.
pub fn applied_values(sets: &FieldSets, live: &Json) -> Json {
    let mut values = if sets.is_owned() { sets.extract(live) } else { json!({}) };
    if let Some(Json::Object(metadata)) = values.get_mut("metadata") {
        metadata.remove(PATCH_MARK);
    }
    values
}

/// Marks `manager`'s entry as one that patch resources write to. Two managers' marks would conflict, so the second is
/// left for the tidying after the write to add.
pub fn mark_as_patched(body: &mut Json, live: &Json, manager: &str) {
    if !FieldSets::all(live).claims().any(|claim| claim.manager() != manager && has_patches(&claim)) {
        put_at(body, &format!("/metadata/{PATCH_MARK}"), Json::Null);
    }
}

/// Gives the part of `values` that a partial resource can have written.
pub fn patchable(traits: &Traits, values: &Json) -> Json {
    let template = pod_template(traits);
    let template_annotations = format!("{template}/metadata/annotations");
    let mut part = json!({});
    for pointer in
        ["/metadata/labels", "/metadata/annotations", &template_annotations].into_iter().chain(traits.shared_entries)
    {
        if let Some(found) = values.pointer(pointer) {
            put_at(&mut part, pointer, found.clone());
        }
    }
    for pointer in ["containers", "initContainers"].map(|list| format!("{template}/spec/{list}")) {
        let all = items(values.pointer(&pointer).unwrap_or(&Json::Null));
        let envs: Vec<_> =
            all.filter_map(|each| Some(json!({ "name": each["name"], "env": each.get("env")? }))).collect();
        if !envs.is_empty() {
            put_at(&mut part, &pointer, envs.into());
        }
    }
    part
}

/// Adds to `body` what `values` has and `known` does not, going by `sets`. True if there is any such thing.
pub fn carry(body: &mut Json, values: &Json, known: &Json, sets: &FieldSets) -> bool {
    match (body, values) {
        _ if sets.is_one_value() => false,
        (Json::Object(body), Json::Object(values)) => carry_fields(body, values, known, sets),
        (Json::Array(body), Json::Array(values)) => carry_items(body, values, list(known), sets),
        _ => false,
    }
}

fn carry_fields(body: &mut JsonMap, values: &JsonMap, known: &Json, sets: &FieldSets) -> bool {
    let mut has_carried = false;
    for (key, value) in values {
        let inner = sets.field(key);
        if !inner.is_owned() {
            continue;
        }
        if let Some(part) = body.get_mut(key).filter(|part| !part.is_null()) {
            has_carried |= carry(part, value, &known[key], &inner);
        } else if known.get(key).is_none() {
            body.insert(key.clone(), value.clone());
            has_carried = true;
        } else {
            // The configuration has taken away its own members of what others share.
            let mut part = if value.is_array() { json!([]) } else { json!({}) };
            if carry(&mut part, value, &known[key], &inner) {
                body.insert(key.clone(), part);
                has_carried = true;
            }
        }
    }
    has_carried
}

fn carry_items(body: &mut Vec<Json>, values: &[Json], known: &[Json], sets: &FieldSets) -> bool {
    let Some(in_known) = sets.pair(values, known) else { return false };
    let in_body = sets.pair(values, body).unwrap_or_default();
    let mut has_carried = false;
    for ((value, now), before) in values.iter().zip(in_body).zip(in_known) {
        if let Some(position) = now {
            let known = before.map_or(&Json::Null, |position| &known[position]);
            has_carried |= carry(&mut body[position], value, known, &sets.item(value));
        } else if before.is_none() {
            body.push(value.clone());
            has_carried = true;
        }
    }
    has_carried
}

/// Gives the pointers to the values in an object's `spec` that the cluster picks or an autoscaler sets, such as
/// `replicas`. They keep their value when they leave the configuration.
pub fn assigned_fields(reference: &Reference, schema: &KindSchema) -> Vec<String> {
    let Some(Field { shape: Shape::Nested(spec), .. }) = SchemaCursor::offline(reference).key("spec").field() else {
        return schema.replicas.iter().cloned().collect();
    };
    let mut pointers = Vec::new();
    for field in spec.block.fields {
        // The server itself keeps or clears one that depends on another field.
        let is_assigned = field.unset == Unset::Assigned && field.only_when.is_none();
        if is_assigned
            && matches!(field.shape, Shape::Scalar(_))
            && let Wire::Key(key) = field.wire
        {
            pointers.push(pointer_to("/spec", key));
        }
    }
    pointers
}
