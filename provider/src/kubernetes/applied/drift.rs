//! Holds an object against the part of it that is configured.

use keelson_schema::Json;

use super::fields::{FieldSets, is_same};
use super::pointer::child;

/// One place in an object.
#[derive(Clone)]
pub struct Comparison<'a> {
    pub live: &'a Json,
    /// What was here when we last looked, if that is known. Whatever the server made of our value is then no drift.
    pub known: Option<&'a Json>,
    pub owners: FieldSets<'a>,
    pub pointer: String,
    /// The pointers at which nothing is compared.
    pub exempt: &'a [String],
}

impl<'a> Comparison<'a> {
    /// `wanted`, with what has changed since. `None` if it has been removed.
    pub fn observe(&self, wanted: &Json) -> Option<Json> {
        match (wanted, self.live) {
            _ if wanted.is_null() || self.known == Some(self.live) || self.is_exempt() => Some(wanted.clone()),
            (_, Json::Null) => (self.known.is_none() && is_blank(wanted)).then(|| wanted.clone()),
            (Json::Object(map), Json::Object(_)) => {
                Some(map.iter().filter_map(|(key, value)| Some((key, self.field(key).observe(value)?))).collect())
            }
            (Json::Array(wanted), Json::Array(live)) => Some(self.observe_list(wanted, live)),
            _ => Some(if is_same(wanted, self.live) { wanted } else { self.live }.clone()),
        }
    }

    /// The pointers to what was sent and is not there, other than what the server omits as empty.
    pub fn dropped(&self, sent: &Json) -> Vec<String> {
        match (sent, self.live) {
            _ if is_blank(sent) || self.is_exempt() => Vec::new(),
            (Json::Object(map), _) => map.iter().flat_map(|(key, value)| self.field(key).dropped(value)).collect(),
            (_, Json::Null) => vec![self.pointer.clone()],
            (Json::Array(sent), Json::Array(live)) => {
                let in_place =
                    || (0..sent.len()).map(|position| (sent.len() == live.len()).then_some(position)).collect();
                let pairs = self.owners.pair(sent, live).unwrap_or_else(in_place);
                let each = pairs.into_iter().enumerate().filter_map(|(position, pair)| Some((position, pair?)));
                each.flat_map(|(position, pair)| self.item(position, pair, None).dropped(&sent[position])).collect()
            }
            _ => Vec::new(),
        }
    }

    fn observe_list(&self, wanted: &[Json], live: &[Json]) -> Json {
        let known = self.known.map(|known| known.as_array().map_or(&[][..], Vec::as_slice));
        let Some(in_live) = self.owners.pair(wanted, live) else {
            let known = known.filter(|known| known.len() == live.len());
            let each = |(at, item)| self.item(at, at, known.map(|known| &known[at])).observe(item);
            return if wanted.len() == live.len() {
                wanted.iter().enumerate().filter_map(each).collect()
            } else {
                live.into()
            };
        };
        let in_known = known.and_then(|known| self.owners.pair(wanted, known));
        let mut shown = Vec::new();
        for (position, item) in wanted.iter().enumerate() {
            let before =
                known.zip(in_known.as_ref()).map(|(known, pairs)| pairs[position].map_or(&Json::Null, |at| &known[at]));
            match in_live[position] {
                Some(at) => shown.extend(self.item(position, at, before).observe(item).map(|item| (Some(at), item))),
                None => shown.extend(before.is_some_and(Json::is_null).then(|| (None, item.clone()))),
            }
        }
        // Editing an item's key makes another item of it, which has to go when ours comes back.
        if shown.len() < wanted.len() {
            let were_there = known.and_then(|known| self.owners.pair(live, known)).unwrap_or_default();
            let is_new = |at: &usize| !in_live.contains(&Some(*at)) && were_there.get(*at) == Some(&None);
            shown.extend((0..live.len()).filter(is_new).map(|at| (Some(at), live[at].clone())));
        }
        let is_in_order = |pairs: &[Option<usize>]| pairs.iter().flatten().is_sorted();
        if !is_in_order(&in_live) && in_known.is_none_or(|pairs| is_in_order(&pairs)) {
            shown.sort_by_key(|(at, _)| *at);
        }
        shown.into_iter().map(|(_, item)| item).collect()
    }

    fn is_exempt(&self) -> bool {
        self.exempt.contains(&self.pointer)
    }

    pub fn field(&self, key: &str) -> Self {
        Comparison {
            live: &self.live[key],
            known: self.known.map(|known| &known[key]),
            owners: self.owners.field(key),
            pointer: child(&self.pointer, key),
            exempt: self.exempt,
        }
    }

    fn item(&self, configured_at: usize, live_at: usize, known: Option<&'a Json>) -> Self {
        let live = &self.live[live_at];
        let pointer = format!("{}/{configured_at}", self.pointer);
        Comparison { live, known, owners: self.owners.item(live), pointer, exempt: self.exempt }
    }
}

fn is_blank(json: &Json) -> bool {
    match json {
        Json::Object(map) => map.values().all(is_blank),
        Json::Array(items) => items.is_empty(),
        other => other.is_null() || other == "" || other == false || other == 0,
    }
}
