//! The manifest of an object that comes from an import or a move, and so has had none.

use keelson_schema::{FieldSets, Json, pointer_to, put_at, take_at};

use crate::kubernetes::engine::write::{Manager, as_sent};
use crate::kubernetes::kinds::namespace::NAME_LABEL;
use crate::kubernetes::kinds::secret;
use crate::kubernetes::kinds::server_values::Requested;
use crate::kubernetes::listing::drop_from_manifest;
use crate::kubernetes::object::managers::{FIELD_MANAGER, PREDECESSOR};
use crate::kubernetes::object::metadata::{HEADER, last_applied};
use crate::kubernetes::object::{Reference, SchemaCursor};

/// Derives a manifest from what the object's authors wrote. The first write removes whatever of that the configured
/// manifest lacks.
pub fn derive(live: &Json, manager: &Manager, cursor: SchemaCursor) -> Json {
    let mut manifest = match manager.authored(live) {
        sets if sets.is_owned() => sets.extract(live),
        _ if FieldSets::all(live).is_owned() => Json::Null,
        _ => live.clone(),
    };

    let was_typed = FieldSets::all(live).claims().any(|claim| [FIELD_MANAGER, PREDECESSOR].contains(&claim.manager()));
    cursor.drop_defaults(&mut manifest, was_typed);
    take_at(&mut manifest, "/status");
    take_at(&mut manifest, &last_applied());
    if Reference::of_object(live).is_ok_and(|reference| reference.is_namespace()) {
        take_at(&mut manifest, &pointer_to("/metadata/labels", NAME_LABEL));
    }

    for pointer in HEADER {
        if let Some(part) = live.pointer(pointer) {
            put_at(&mut manifest, pointer, part.clone());
        }
    }

    if secret::is_secret(live) {
        secret::hide_values(&mut manifest);
        if let Some(fields) = manifest.as_object_mut() {
            secret::hide_copies(fields, |_| false);
        }
    }
    as_sent(&manifest)
}

/// Turns a derived manifest into one for generated configuration: without what the server chose, and leaving a Secret's
/// data alone.
pub fn to_configure(mut derived: Json, requested: &Requested) -> Json {
    if let Ok(reference) = Reference::of_object(&derived) {
        drop_from_manifest(SchemaCursor::offline(&reference), &mut derived, requested);
    }
    if secret::is_secret(&derived) && derived.get(secret::STORED).is_some() {
        put_at(&mut derived, &pointer_to("", secret::STORED), Json::Null);
    }
    derived
}
