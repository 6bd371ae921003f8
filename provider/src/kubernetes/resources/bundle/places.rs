//! Finds places in an object: those that a path of `keep` or `renew` names, and those at which two objects differ.

use std::collections::BTreeSet;

use keelson_schema::{Json, JsonMap};

use super::display::outline::naming_field;
use crate::common::json::{list, members};
use crate::kubernetes::object::{JsonPath, PathStep, Place, key_of};

/// Gives the outermost places that `path` names. It is a JSONPath, or is written as plans write a place, which is how
/// `data.tls.crt` can name a key with a dot.
pub fn named_by(path: &str, object: &Json) -> Vec<Place> {
    let selected = path.parse::<JsonPath>().map(|parsed| parsed.select(object)).unwrap_or_default();
    let addresses: BTreeSet<_> = selected.into_iter().map(std::ptr::from_ref).collect();
    outermost(object, |place, value| addresses.contains(&std::ptr::from_ref(value)) || place.to_string() == path)
}

/// Gives the places at which two objects differ. An object or a list whose keys differ is one such place.
pub fn differing(left: &Json, right: &Json) -> Vec<Place> {
    let mut found = Vec::new();
    add_differing(&Place::default(), left, right, &mut found);
    found
}

fn add_differing(place: &Place, left: &Json, right: &Json, found: &mut Vec<Place>) {
    if left == right {
        return;
    }
    let lefts = children(left);
    let rights = children(right);
    let has_same_steps = lefts.iter().map(|(step, _)| step).eq(rights.iter().map(|(step, _)| step));
    if lefts.is_empty() || !has_same_steps {
        found.push(place.clone());
        return;
    }
    for ((step, left), (_, right)) in lefts.into_iter().zip(rights) {
        add_differing(&place.then(step), left, right, found);
    }
}

/// Gives the outermost maps and lists below the top that have a key, or an item's name, of which `is_wanted` holds.
pub fn with_name(object: &Json, is_wanted: impl Fn(&str) -> bool) -> Vec<Place> {
    let has_name = |holder: &Json| {
        let item_names = list(holder).iter().filter_map(|item| item["name"].as_str());
        members(holder).keys().map(String::as_str).chain(item_names).any(&is_wanted)
    };
    outermost(object, |_, value| has_name(value))
}

fn outermost(object: &Json, is_wanted: impl Fn(&Place, &Json) -> bool) -> Vec<Place> {
    let mut found = Vec::new();
    let mut waiting = vec![(Place::default(), object)];
    while let Some((outer, holder)) = waiting.pop() {
        for (step, value) in children(holder) {
            let place = outer.then(step);
            if is_wanted(&place, value) {
                found.push(place);
            } else {
                waiting.push((place, value));
            }
        }
    }
    found
}

/// Tells whether `place` is one of `outer`, or lies in one.
pub fn is_within_any(place: &Place, outer: &[Place]) -> bool {
    outer.iter().any(|outer| place.is_within(outer))
}

/// Gives the members of an object or the items of a list, each with the step to it. Items without names go by position.
fn children(json: &Json) -> Vec<(PathStep, &Json)> {
    let items = list(json);
    let naming = Vec::from_iter(naming_field(items).map(str::to_owned));
    let step_to = |position, item| match &naming[..] {
        [] => PathStep::occurrence(JsonMap::new(), position),
        naming => PathStep::Item(key_of(item, naming)),
    };
    let fields = members(json).iter().map(|(key, value)| (PathStep::Field(key.clone()), value));
    fields.chain(items.iter().enumerate().map(|(position, item)| (step_to(position, item), item))).collect()
}

#[test]
fn a_path_is_a_json_path_or_a_place_as_plans_write_it() {
    let object = serde_json::json!({
        "data": { "tls.crt": "a", "mode": "b" },
        "webhooks": [{ "name": "x", "failurePolicy": "Ignore" }, { "name": "y", "failurePolicy": "Fail" }],
    });
    let named = |path| {
        let mut places: Vec<_> = named_by(path, &object).iter().map(ToString::to_string).collect();
        places.sort();
        places
    };
    assert_eq!(named("data.tls.crt"), ["data.tls.crt"]);
    assert_eq!(named(r#"data["tls.crt"]"#), ["data.tls.crt"]);
    assert_eq!(named("webhooks[*].failurePolicy"), ["webhooks[x].failurePolicy", "webhooks[y].failurePolicy"]);
    assert_eq!(named("webhooks[y].failurePolicy"), ["webhooks[y].failurePolicy"]);
    assert!(named("data.tls").is_empty());
}
