//! Shows in a patch what others have changed of its fields.

use keelson_schema::{Json, Scalar, invert, keep_places, pair_by_value, pointer_to, put_at, remove_at};

use super::undo_log::UndoLog;
use crate::kubernetes::engine::patch::directives::{DELETE, DIRECTIVE};
use crate::kubernetes::engine::patch::edits::Edit;
use crate::kubernetes::kinds::secret::UNSEEN;
use crate::kubernetes::kinds::secret::is_secret;
use crate::kubernetes::object::PathStep;

/// Gives `patch` with the live value at each edit that `live` does not meet. Every item keeps its position, since
/// Terraform's sensitive marks go by that. A Secret's values are only said to differ.
pub fn shown_in(patch: &Json, edits: &[Edit], undo_log: &UndoLog, live: &Json) -> Json {
    let mut shown = patch.clone();
    let sent = undo_log.sent();
    for edit in undo_log.unmet(edits, live) {
        let Edit { place, pointer, .. } = edit;
        let now = place.get(live);
        let directive = pointer_to(pointer, DIRECTIVE);
        let is_label = pointer.starts_with("/metadata/labels/");

        match place.0.last() {
            Some(step) if step.key().is_some() && now.is_null() => put_at(&mut shown, &directive, DELETE.into()),
            Some(step) if step.key().is_some() => {
                remove_at(&mut shown, &directive);
            }
            // It is to be added and is missing, or is to be removed and is back.
            Some(PathStep::Member(_)) => put_at(&mut shown, pointer, Json::Null),
            _ if is_secret(live) && !now.is_null() && !is_label => {
                // Where the patch's value has come back, the state can say so again.
                let own = if sent.get(place) == Some(&now) { spelt_as_at(pointer, now) } else { None };
                put_at(&mut shown, pointer, own.unwrap_or_else(|| UNSEEN.into()));
            }
            _ => put_at(&mut shown, pointer, in_place_of(patch.pointer(pointer), now)),
        }
    }
    shown
}

/// Spells a Secret's value as the patch has it at `pointer`.
fn spelt_as_at(pointer: &str, value: &Json) -> Option<Json> {
    let scalar = if pointer.starts_with("/stringData/") { Scalar::Base64Text } else { Scalar::String };
    scalar.flatten(value).as_str().map(Json::from)
}

/// Gives `now`. If it is a list that counts as one value, its items stand where `configured` has them.
fn in_place_of(configured: Option<&Json>, now: &Json) -> Json {
    let Some(Json::Array(before)) = configured else { return now.clone() };
    let Json::Array(items) = now else { return now.clone() };

    let positions = invert(&pair_by_value(before, items), items.len());
    keep_places(positions.into_iter().zip(items.iter().cloned()).collect(), Json::from).into()
}
