//! Whether a change to a built-in kind takes a new object, for when there is no dry run to be had.

use keelson_schema::{Json, Origins, Path, Value};

use crate::common::json::into_map;
use crate::common::private::Private;
use crate::kubernetes::object::SchemaCursor;
use crate::kubernetes::resources::builtin::hooks;
use crate::kubernetes::server_side_apply::Intent;

/// What the kind's descriptors and hooks say.
pub fn forces_replacement(intent: &Intent, live: &Json) -> bool {
    let Some(kind) = intent.reference.built_in() else { return false };
    let flatten = |object: &Json| {
        let mut object = object.clone();
        SchemaCursor::Block(kind.schema.block).coerce(&mut object);
        (kind.flatten)(&into_map(object))
    };
    let config = flatten(&intent.new);
    let forcing = |prior: Value| -> Vec<Path> {
        let mut plan = keelson_schema::plan(&kind.schema, &config, &prior, &Origins::default());
        hooks::of(kind).for_each(|hook| hook.plan(&mut plan, &config, &prior, &Private::default()));
        plan.replace
    };
    // A value may be new to the manifest and not to the object, or the other way round.
    let of_object = forcing(flatten(live));
    forcing(flatten(&intent.old)).iter().any(|path| of_object.contains(path))
}
