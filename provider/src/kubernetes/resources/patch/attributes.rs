//! Reads and checks a patch's attributes.

use keelson_schema::{Diagnostic, Json, Path, Value};

use super::undo_log::OnDestroy;
use crate::kubernetes::client::group;
use crate::kubernetes::engine::patch::shape;
use crate::kubernetes::object::traits_of;

/// Tells whether `live` is the object that was patched.
pub fn is_of(state: &Value, live: &Json) -> bool {
    state.get("uid").as_str() == live["metadata"]["uid"].as_str()
}

/// Gives the fields that hold secrets in the kind that is patched. An unknown apiVersion is taken for a built-in one.
pub fn secret_fields(state: &Value) -> &'static [&'static str] {
    let text = |name| state.get(name).as_str().unwrap_or_default();
    traits_of(group(text("api_version")), text("kind")).secret_fields
}

pub fn check_shape(patch: &Value) -> Result<(), Diagnostic> {
    shape::check(patch).map_err(|error| error.at(Path::root("patch")))
}

/// Reads the attribute `on_destroy`. An unknown value counts as "keep", which changes nothing.
pub fn on_destroy(state: &Value) -> Result<OnDestroy, Diagnostic> {
    if *state.get("on_destroy") == Value::Unknown {
        return Ok(OnDestroy::Keep);
    }

    let invalid = |detail| Err(Diagnostic::error("Invalid on_destroy", detail).at(Path::root("on_destroy")));
    let is_secret = !state.get("api_version").has_unknown() && !secret_fields(state).is_empty();
    match state.get("on_destroy").as_text() {
        None | Some("restore") if is_secret => invalid(
            "What a patch displaces in a Secret is never stored, so it cannot be restored. Set on_destroy to \"remove\" or \"keep\".",
        ),
        None | Some("restore") => Ok(OnDestroy::Restore),
        Some("remove") => Ok(OnDestroy::Remove),
        Some("keep") => Ok(OnDestroy::Keep),
        Some(_) => invalid("It must be \"restore\", \"remove\" or \"keep\"."),
    }
}
