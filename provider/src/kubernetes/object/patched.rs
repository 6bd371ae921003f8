//! The fields of an object that patch resources hold, and that its owner therefore leaves alone.
//!
//! On a bundle's object, patches list their places in an annotation: field managers keep no trace of a removal or of a value
//! that was already there, and outlast a patch that is gone. Without that annotation, the field managers say.

use keelson_schema::{Diagnostic, Json, is_same, pointer_to, put_at, take_at};
use serde_json::json;

use super::bundle_marks::{PATCHED, is_bundled};
use super::cursor::Cursor;
use super::managers::{PATCH_MANAGER, has_patches};
use super::place::{PathStep, Place};
use super::reference::Reference;
use super::schema_cursor::SchemaCursor;
use crate::common::advice::in_brief;
use crate::common::json::text;

/// The places that an owner configures and patches hold.
#[derive(Clone, Default)]
pub struct PatchedPlaces {
    /// Each place, with what a write of the owner's is to have there. Null is nothing.
    places: Vec<(Place, Json)>,
    /// Those among them at which the object has another value than the configured one.
    pub overruled: Vec<Place>,
}

/// The search for such places in one object.
struct Search<'a> {
    manager: Option<&'a str>,
    /// No annotation lists the places of `kubernetes_patch`.
    is_unlisted: bool,
    found: PatchedPlaces,
}

impl PatchedPlaces {
    /// Finds the places of `configured` that patches hold in `live`. `manager` is the owner's, once it has written to the
    /// object. Before that, a partial resource cannot be told from a manifest that shares its manager.
    pub fn find(reference: &Reference, configured: &Json, live: &Json, manager: Option<&str>) -> PatchedPlaces {
        let listed = listed_places(live);
        let mut search = Search { manager, is_unlisted: listed.is_none(), found: PatchedPlaces::default() };
        search.visit(&Cursor::new(SchemaCursor::offline(reference), live), &Place::default(), configured, live);

        let mut listed = listed.unwrap_or_default();
        listed.retain(|place| !place.get(configured).is_null());
        // An item goes back behind those that stood before it.
        listed.sort_by_key(|place| place.position_in(configured));
        for place in listed {
            let value = place.get(live);
            search.found.add(&place, value.clone(), !is_same(place.get(configured), value));
        }
        search.found
    }

    fn add(&mut self, place: &Place, value: Json, is_overruled: bool) {
        self.places.push((place.clone(), value));
        if is_overruled {
            self.overruled.push(place.clone());
        }
    }

    pub fn is_empty(&self) -> bool {
        self.places.is_empty()
    }

    /// Gives `object` so that writing it changes none of the places.
    pub fn leave_alone(&self, mut object: Json) -> Json {
        for (place, value) in &self.places {
            place.put(&mut object, value.clone(), None);
        }
        object
    }

    /// Gives `observed` with the configured value at each place.
    pub fn as_configured(&self, mut observed: Json, configured: &Json) -> Json {
        for (place, _) in &self.places {
            if place.has_its_items_in(&observed) {
                place.put(&mut observed, place.get(configured).clone(), place.position_in(configured));
            }
        }
        observed
    }
}

impl Search<'_> {
    fn visit(&mut self, at: &Cursor, place: &Place, configured: &Json, live: &Json) {
        if configured.is_null() || live.is_null() || !at.owners.claims().any(|claim| has_patches(&claim)) {
            return;
        }
        match (configured, live) {
            (Json::Object(fields), Json::Object(_)) if !at.owners.is_one_value() => {
                for (key, value) in fields.iter().filter(|(key, _)| !is_item_key(place, key)) {
                    self.visit(&at.field(key), &place.then(PathStep::Field(key.clone())), value, &live[key]);
                }
            }
            (Json::Array(items), Json::Array(live)) if !at.owners.is_one_value() => {
                self.visit_items(at, place, items, live);
            }
            _ => self.judge(at, place, configured, live),
        }
    }

    /// Visits the items of a list with keys. The members of a set are the same whoever owns them.
    fn visit_items(&mut self, at: &Cursor, place: &Place, items: &[Json], live: &[Json]) {
        let keys = at.owners.keys();
        if keys.is_empty() {
            return;
        }
        for (item, pair) in items.iter().zip(at.owners.pair(items, live).unwrap_or_default()) {
            let Some(position) = pair else { continue };
            let key = super::key_of(item, &Vec::from_iter(keys.clone()));
            self.visit(&at.item(&live[position], position), &place.then(PathStep::Item(key)), item, &live[position]);
        }
    }

    fn judge(&mut self, at: &Cursor, place: &Place, configured: &Json, live: &Json) {
        let is_overruled = !at.schema.is_same(configured, live);
        let is_owned_by = |manager: &str| at.owners.claims().any(|claim| claim.manager() == manager);
        if is_owned_by(PATCH_MANAGER) {
            if self.is_unlisted {
                self.found.add(place, live.clone(), is_overruled);
            }
        } else if is_overruled && self.manager.is_some_and(|manager| !is_owned_by(manager)) {
            // A partial resource has forced it. Sending its value would make the owner share it.
            self.found.add(place, Json::Null, true);
        }
    }
}

/// Whether `key` is a part of what names the list item at `place`.
fn is_item_key(place: &Place, key: &str) -> bool {
    place.0.last().and_then(PathStep::key).is_some_and(|parts| parts.contains_key(key))
}

fn listed_places(object: &Json) -> Option<Vec<Place>> {
    serde_json::from_str(text(&object["metadata"]["annotations"][PATCHED])).ok()
}

/// Notes in `object`, if it is a bundle's, that one patch's places have changed from `before` to `now`. If the patch
/// `leaves_values`, an empty list stays, since its field manager does.
pub fn list_places(object: &mut Json, before: &[Place], now: &[Place], leaves_values: bool) {
    let mut places = listed_places(object).unwrap_or_default();
    places.retain(|place| now.contains(place) || !before.contains(place));
    let new: Vec<_> = now.iter().filter(|place| !places.contains(place)).cloned().collect();
    places.extend(new);

    let pointer = pointer_to("/metadata/annotations", PATCHED);
    if is_bundled(object) && (leaves_values || !places.is_empty()) {
        put_at(object, &pointer, json!(places).to_string().into());
    } else if object.pointer(&pointer).is_some() {
        take_at(object, &pointer);
    }
}

/// Gives the warning that a patch and the resource that stands for an object configure the same places, if there are any.
pub fn conflict(object: &Reference, places: &[Place]) -> Option<Diagnostic> {
    if places.is_empty() {
        return None;
    }
    let detail = format!(
        "A patch and the resource that manages the object both set these, so each apply undoes the last: {}. Remove \
         them from one of the two, or list them in that resource's ignore_changes.",
        in_words(places)
    );
    Some(Diagnostic::warning(format!("A patch conflicts with the configuration of {object}"), detail))
}

pub fn in_words(places: &[Place]) -> String {
    in_brief(&places.iter().map(ToString::to_string).collect::<Vec<_>>())
}
