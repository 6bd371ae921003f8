//! The manifest of an object that comes from an import or a move, and so has had none.

use keelson_schema::{FieldSets, Json, is_empty, is_same, pointer_to, put_at, take_at};

use super::body;
use super::body::LAST_APPLIED;
use crate::common::json::list;
use crate::kubernetes::listing::drop_from_manifest;
use crate::kubernetes::object::managers::{FIELD_MANAGER, PREDECESSOR};
use crate::kubernetes::object::{Reference, SchemaCursor};
use crate::kubernetes::resources::builtin::hooks::hide_copies;
use crate::kubernetes::server_side_apply::Manager;

pub const HEADER: [&str; 4] = ["/apiVersion", "/kind", "/metadata/name", "/metadata/namespace"];
/// The server gives a namespace this label in the name of its creator.
const NAME_LABEL: &str = "kubernetes.io/metadata.name";

/// The manifest of what the object's authors wrote. The first write removes what the configured manifest lacks of that.
pub fn derive(live: &Json, manager: &Manager, cursor: SchemaCursor) -> Json {
    let mut manifest = match manager.authored(live) {
        sets if sets.is_owned() => sets.extract(live),
        _ if FieldSets::all(live).is_owned() => Json::Null,
        _ => live.clone(),
    };
    let was_typed = FieldSets::all(live).claims().any(|claim| [FIELD_MANAGER, PREDECESSOR].contains(&claim.manager()));
    cursor.drop_defaults(&mut manifest, was_typed);
    take_at(&mut manifest, "/status");
    take_at(&mut manifest, &pointer_to("/metadata/annotations", LAST_APPLIED));
    if live["kind"] == "Namespace" {
        take_at(&mut manifest, &pointer_to("/metadata/labels", NAME_LABEL));
    }
    for pointer in HEADER {
        live.pointer(pointer).into_iter().for_each(|part| put_at(&mut manifest, pointer, part.clone()));
    }
    if body::is_secret(live) {
        body::hide_values(&mut manifest);
        manifest.as_object_mut().into_iter().for_each(|secret| hide_copies(secret, |_| false));
    }
    body::sent(&manifest)
}

/// The manifest to generate for one that was derived: without what the server chose, and leaving a Secret's data alone.
pub fn to_configure(mut derived: Json) -> Json {
    if let Ok(reference) = Reference::of_object(&derived) {
        drop_from_manifest(SchemaCursor::of(&reference, &Json::Null), &mut derived);
    }
    if body::is_secret(&derived) && derived.get("data").is_some() {
        put_at(&mut derived, "/data", Json::Null);
    }
    derived
}

/// Whether `live` is what `wanted` makes: it has all of that, and its authors wrote no more than the server fills in.
pub fn is_as_wanted(cursor: SchemaCursor, wanted: &Json, derived: &Json, live: &Json) -> bool {
    match (wanted, live) {
        (Json::Null, _) => cursor.is_incidental(derived),
        (_, Json::Null) => is_empty(wanted) && cursor.is_built_in(),
        (Json::Object(map), Json::Object(_)) => {
            let mut keys = map.keys().chain(derived.as_object().into_iter().flat_map(|derived| derived.keys()));
            keys.all(|key| is_as_wanted(cursor.key(key), &wanted[key], &derived[key], &live[key]))
        }
        (Json::Array(wanted), Json::Array(live)) => {
            wanted.len() == live.len()
                && [0, live.len()].contains(&list(derived).len())
                && (0..live.len()).all(|at| is_as_wanted(cursor.item(), &wanted[at], &derived[at], &live[at]))
        }
        _ => is_same(wanted, live) || cursor.respells(wanted, live),
    }
}
