//! The fields of an object that patch resources hold, and that its owner therefore leaves alone.
//!
//! Field managers say which values a patch has set. They keep no trace of a removal, so on a bundle's object a patch
//! lists its removals in an annotation.

use keelson_schema::{Claim, Diagnostic, Json, JsonMap, pointer_to, put_at, take_at};
use serde_json::json;

use super::bundle_marks::{REMOVED_BY_PATCHES, is_bundled};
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
    places: Vec<Place>,
    /// Those among them at which the object has another value than the configured one.
    pub overruled: Vec<Place>,
}

/// The search for such places in one object.
struct Search<'a> {
    manager: Option<&'a str>,
    found: PatchedPlaces,
}

impl PatchedPlaces {
    /// Finds the places of `configured` that patches hold in `live`. `manager` is the owner's, once it has written to the
    /// object. Before that, a partial resource cannot be told from a manifest that shares its manager.
    pub fn find(reference: &Reference, configured: &Json, live: &Json, manager: Option<&str>) -> PatchedPlaces {
        let mut search = Search { manager, found: PatchedPlaces::default() };
        search.visit(&Cursor::new(SchemaCursor::offline(reference), live), &Place::default(), configured, live);

        let mut found = search.found;
        let mut removed = removals(live);
        removed.retain(|place| place.get(live).is_null() && !place.get(configured).is_null());
        // An item goes back behind those that stood before it.
        removed.sort_by_key(|place| place.position_in(configured));
        found.places.extend(removed.clone());
        found.overruled.extend(removed);
        found
    }

    pub fn is_empty(&self) -> bool {
        self.places.is_empty()
    }

    /// Gives `object` without the places.
    pub fn without(&self, mut object: Json) -> Json {
        for place in &self.places {
            place.put(&mut object, Json::Null, None);
        }
        object
    }

    /// Gives `observed` with the configured value at each place.
    pub fn as_configured(&self, mut observed: Json, configured: &Json) -> Json {
        for place in &self.places {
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
            _ => self.judge(at, place, !at.schema.is_same(configured, live)),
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
            let key: JsonMap = keys.iter().filter_map(|key| Some((key.clone(), item.get(key)?.clone()))).collect();
            self.visit(&at.item(&live[position], position), &place.then(PathStep::Item(key)), item, &live[position]);
        }
    }

    fn judge(&mut self, at: &Cursor, place: &Place, is_overruled: bool) {
        let is_owned_by = |manager: &str| at.owners.claims().any(|claim: Claim| claim.manager() == manager);
        let is_taken_by_partial = is_overruled && self.manager.is_some_and(|manager| !is_owned_by(manager));
        if is_owned_by(PATCH_MANAGER) || is_taken_by_partial {
            self.found.places.push(place.clone());
            if is_overruled {
                self.found.overruled.push(place.clone());
            }
        }
    }
}

/// Whether `key` is a part of what names the list item at `place`.
fn is_item_key(place: &Place, key: &str) -> bool {
    matches!(place.0.last(), Some(PathStep::Item(parts)) if parts.contains_key(key))
}

fn removals(object: &Json) -> Vec<Place> {
    serde_json::from_str(text(&object["metadata"]["annotations"][REMOVED_BY_PATCHES])).unwrap_or_default()
}

/// Notes in `object`, if it is a bundle's, that one patch's removals have changed from `before` to `now`.
pub fn note_removals(object: &mut Json, before: &[Place], now: &[Place]) {
    let noted = removals(object);
    let mut places = noted.clone();
    places.retain(|place| now.contains(place) || !before.contains(place));
    if is_bundled(object) {
        places.extend(now.iter().filter(|place| !noted.contains(place)).cloned());
    }

    let pointer = pointer_to("/metadata/annotations", REMOVED_BY_PATCHES);
    if places == noted {
        return;
    }
    if places.is_empty() {
        take_at(object, &pointer);
    } else {
        put_at(object, &pointer, json!(places).to_string().into());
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
