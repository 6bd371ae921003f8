//! Pairs the items of two lists that have neither descriptors nor keys.

use super::sameness::is_time;
use crate::shortlist::{Feature, Shortlist, feature};
use crate::{Json, Quantity, holds, is_empty};

/// Finds the position in `theirs` of each of `ours`. Equal items pair first, then those that one of `theirs` holds, and
/// in lists of one length the rest in order.
pub fn pair_by_value(ours: &[Json], theirs: &[Json]) -> Vec<Option<usize>> {
    let mut free = Shortlist::of(theirs, offered);
    let mut pairs: Vec<_> = ours.iter().map(|our| free.take_first(|| demanded(our), |at| theirs[at] == *our)).collect();
    for (pair, our) in pairs.iter_mut().zip(ours).filter(|(pair, _)| pair.is_none()) {
        *pair = free.take_first(|| demanded(our), |at| holds(&theirs[at], our));
    }

    if ours.len() == theirs.len() {
        for pair in pairs.iter_mut().filter(|pair| pair.is_none()) {
            *pair = free.take_first(Vec::new, |_| true);
        }
    }
    pairs
}

/// Lists the features of a stored value.
pub(super) fn offered(stored: &Json) -> Vec<Feature> {
    features(stored, 0, &|_| true)
}

/// Lists the features that whatever holds `sent` must offer. A time has too many spellings to be one.
pub(super) fn demanded(sent: &Json) -> Vec<Feature> {
    features(sent, 0, &|leaf| !is_empty(leaf) && !leaf.as_str().is_some_and(is_time))
}

fn features(json: &Json, place: Feature, counts: &dyn Fn(&Json) -> bool) -> Vec<Feature> {
    match json {
        Json::Object(map) => map.iter().flat_map(|(key, part)| features(part, feature(place, key), counts)).collect(),
        Json::Array(items) => items.iter().flat_map(|item| features(item, place, counts)).collect(),
        leaf if counts(leaf) => {
            let text = leaf.as_str().map_or_else(|| leaf.to_string(), str::to_owned);
            vec![Quantity::parse(&text).map_or_else(|| feature(place, &text), |amount| feature(place, amount))]
        }
        _ => Vec::new(),
    }
}

#[test]
fn in_a_long_list_an_item_is_found_however_the_server_respelt_it() {
    use serde_json::json;
    let ours = |at: usize| json!({ "port": at.to_string(), "cpu": 0.5, "after": "60s", "off": false });
    let theirs = |at: usize| json!({ "port": at, "cpu": "500m", "after": "1m0s", "added": 1 });
    let ours: Vec<_> = (1..=50).map(ours).collect();
    let theirs: Vec<_> = (1..=51).rev().map(theirs).collect();
    assert_eq!(pair_by_value(&ours, &theirs), (1..=50).rev().map(Some).collect::<Vec<_>>());
}
