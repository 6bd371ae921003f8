//! Holds an object against the part of it that is configured.

use std::collections::BTreeSet;

use keelson_schema::{
    Claim, FieldSets, Json, JsonMap, Zero, invert, is_empty, is_note, is_respelt, is_same, keep_places, pair_by_value,
    pointer_to,
};

use crate::common::json::list;
use crate::kubernetes::object::SchemaCursor;
use crate::kubernetes::object::managers::{is_controller, is_kubectl};

/// In a custom resource, the keys whose values admission rewrites by custom, as overrides declare for built-in kinds.
pub const REWRITTEN: [&str; 3] = ["image", "limits", "requests"];

/// What holds for a whole object.
pub struct Terms<'a> {
    /// Our field manager.
    pub manager: &'a str,
    /// The pointers at which nothing is compared.
    pub exempt: &'a [String],
    /// Whether our last write is known to have sent the configured nulls.
    pub has_sent_nulls: bool,
}

/// The comparison of configured and live values at one place in an object.
#[derive(Clone)]
pub struct Comparison<'a> {
    terms: &'a Terms<'a>,
    cursor: SchemaCursor<'a>,
    live: &'a Json,
    /// What was here when we last looked, if that is known.
    pub known: Option<&'a Json>,
    owners: FieldSets<'a>,
    pointer: String,
    is_rewritten: bool,
    /// Within an atomic value that someone else wrote last. An apply would take away whatever they added.
    is_taken: bool,
}

impl<'a> Comparison<'a> {
    pub fn new(
        terms: &'a Terms,
        cursor: SchemaCursor<'a>,
        live: &'a Json,
        known: Option<&'a Json>,
        owners: FieldSets<'a>,
    ) -> Self {
        Comparison { terms, cursor, live, known, owners, pointer: String::new(), is_rewritten: false, is_taken: false }
    }

    /// `wanted`, with what has changed since. `None` if it has been removed.
    pub fn observe(&self, wanted: &Json) -> Option<Json> {
        match (wanted, self.live) {
            // Most of a large object is stored as it was sent, and takes no walk.
            (_, live) if wanted == live => Some(wanted.clone()),
            _ if self.is_exempt() || self.is_filled_in(wanted) => Some(wanted.clone()),
            (Json::Null, live) => {
                Some(if self.cursor.keeps_null() && self.terms.has_sent_nulls { live } else { wanted }.clone())
            }
            (_, Json::Null) => (is_empty(wanted) && self.known.is_none_or(Json::is_null)).then(|| wanted.clone()),
            (Json::Object(wanted), Json::Object(live)) => Some(self.observe_object(wanted, live)),
            (Json::Array(wanted), Json::Array(live)) => Some(self.observe_list(wanted, live)),
            _ => Some(if self.accepts(wanted) { wanted } else { self.live }.clone()),
        }
    }

    /// The pointers to what was sent and is not there, other than what the server omits as empty.
    pub fn dropped(&self, sent: &Json) -> Vec<String> {
        self.find(sent, &|place, sent| place.live.is_null() && !is_empty(sent) && !sent.is_object())
    }

    /// The pointers to what was sent and is there with another value, each with whether plans accept that.
    pub fn changed(&self, sent: &Json) -> Vec<(String, bool)> {
        let is_changed = |place: &Self, sent: &Json| {
            let is_leaf = !sent.is_object() && !sent.is_array() && !sent.is_null() && !place.live.is_null();
            is_leaf && !is_same(sent, place.live) && !place.is_respelling(sent) && !place.is_unset(sent)
        };
        let each = |is_accepted: bool| {
            let found = self.find(sent, &|place, sent| is_changed(place, sent) && place.is_rewritten == is_accepted);
            found.into_iter().map(move |pointer| (pointer, is_accepted))
        };
        each(true).chain(each(false)).collect()
    }

    fn find(&self, sent: &Json, is_wanted: &impl Fn(&Self, &Json) -> bool) -> Vec<String> {
        match (sent, self.live) {
            _ if self.is_exempt() => Vec::new(),
            _ if is_wanted(self, sent) => vec![self.pointer.clone()],
            (Json::Object(map), _) => {
                map.iter().flat_map(|(key, value)| self.field(key).find(value, is_wanted)).collect()
            }
            (Json::Array(sent), Json::Array(live)) => {
                let each = self
                    .pair(sent, live)
                    .into_iter()
                    .enumerate()
                    .filter_map(|(position, pair)| Some((position, pair?)));
                each.flat_map(|(position, pair)| self.item(position, pair, None).find(&sent[position], is_wanted))
                    .collect()
            }
            _ => Vec::new(),
        }
    }

    fn accepts(&self, wanted: &Json) -> bool {
        let is_as_written = self.known == Some(self.live);
        is_same(wanted, self.live)
            || self.cursor.respells(wanted, self.live)
            || (is_as_written && (self.is_rewritten || self.is_respelling(wanted) || self.is_unset(wanted)))
    }

    fn is_respelling(&self, sent: &Json) -> bool {
        self.cursor.respells(sent, self.live) || is_respelt(sent, self.live)
    }

    /// Whether the server takes `sent` for no value, and so gives it a default.
    fn is_unset(&self, sent: &Json) -> bool {
        sent == "" || (sent == 0 && self.cursor.field().is_some_and(|field| field.zero != Zero::Kept))
    }

    /// Whether `wanted` is a placeholder that a controller has filled in. Published YAML has `[]` or `""` for those.
    fn is_filled_in(&self, wanted: &Json) -> bool {
        let is_filler = |claim: Claim| {
            let is_open = self.cursor.field().is_none() || self.cursor.is_shared();
            is_controller(&claim) || (is_open && claim.manager() != self.terms.manager && !is_kubectl(claim.manager()))
        };
        (wanted == "" || wanted.as_array().is_some_and(Vec::is_empty))
            && !self.live.is_null()
            && self.owners.is_owned()
            && self.owners.claims().all(is_filler)
    }

    fn observe_object(&self, wanted: &JsonMap, live: &JsonMap) -> Json {
        let configured = wanted.iter().filter_map(|(key, value)| {
            let place = self.field(key);
            let is_lost_null = value.is_null()
                && self.terms.has_sent_nulls
                && matches!(place.cursor, SchemaCursor::FreeForm)
                && !live.contains_key(key);
            Some((key, place.observe(value).filter(|_| !is_lost_null || place.is_exempt())?))
        });
        let added = live.iter().filter(|(key, value)| {
            let place = self.field(key);
            // Without its schema, a custom resource's defaults are known only by having been there.
            let was_there = !place.cursor.is_built_in() && place.known == Some(value);
            let is_added =
                wanted.get(*key).is_none_or(Json::is_null) && !place.cursor.is_incidental(value) && !was_there;
            is_added && !place.is_exempt()
        });
        configured.chain(added.take_while(|_| self.is_taken).map(|(key, value)| (key, value.clone()))).collect()
    }

    fn observe_list(&self, wanted: &[Json], live: &[Json]) -> Json {
        let wanted: Vec<_> = wanted.iter().filter(|item| !item.as_str().is_some_and(is_note)).cloned().collect();
        let (in_live, known) = (self.pair(&wanted, live), self.known.map(list));
        let in_known = known.map(|known| self.pair(live, known));
        let is_keyed = self.owners.pair(&[], &[]).is_some() && self.owners.pair(&wanted, live).is_some();
        let (has_lost_one, in_wanted) = (in_live.contains(&None), invert(&in_live, live.len()));
        let is_as_known = self.known == Some(self.live);
        let each = |(at, item): (usize, &Json)| {
            let before =
                known.zip(in_known.as_ref()).map(|(known, pairs)| pairs[at].map_or(&Json::Null, |at| &known[at]));
            if let Some(position) = in_wanted[at] {
                return Some((Some(position), self.item(position, at, before).observe(&wanted[position])?));
            }
            // Editing an item's key makes another item of it, which has to go when ours comes back. What admission
            // added to our own write is no drift.
            let is_new = before.is_some_and(Json::is_null);
            let is_drift =
                if is_keyed { has_lost_one && is_new } else { has_lost_one || self.is_taken || !is_as_known };
            is_drift.then(|| (None, item.clone()))
        };
        let mut shown: Vec<_> = live.iter().enumerate().filter_map(each).collect();
        // The server sorts some lists, and old ones ignore the order of an apply.
        let was_out_of_order = known.is_some_and(|known| !self.pair(&wanted, known).iter().flatten().is_sorted());
        if was_out_of_order && (is_keyed || (!self.is_taken && is_as_known)) {
            shown.sort_by_key(|(position, _)| position.unwrap_or(usize::MAX));
        }
        keep_places(shown, Json::from).into()
    }

    /// For each of `ours`, its position in `theirs`.
    fn pair(&self, ours: &[Json], theirs: &[Json]) -> Vec<Option<usize>> {
        self.owners.pair(ours, theirs).unwrap_or_else(|| pair_by_value(ours, theirs))
    }

    fn is_exempt(&self) -> bool {
        self.terms.exempt.contains(&self.pointer)
    }

    pub fn field(&self, key: &str) -> Self {
        let cursor = self.cursor.key(key);
        let is_rewritten =
            cursor.field().map_or(!cursor.is_built_in() && REWRITTEN.contains(&key), |field| field.rewritten);
        let (live, known) = (&self.live[key], self.known.map(|known| &known[key]));
        let place = self.step(cursor, live, known, self.owners.field(key), pointer_to(&self.pointer, key));
        Comparison { is_rewritten: self.is_rewritten || is_rewritten, ..place }
    }

    fn item(&self, configured_at: usize, live_at: usize, known: Option<&'a Json>) -> Self {
        let live = &self.live[live_at];
        self.step(self.cursor.item(), live, known, self.owners.item(live), format!("{}/{configured_at}", self.pointer))
    }

    fn step(
        &self,
        cursor: SchemaCursor<'a>,
        live: &'a Json,
        known: Option<&'a Json>,
        owners: FieldSets<'a>,
        pointer: String,
    ) -> Self {
        let is_taken = owners.is_one_value() && owners.claims().all(|claim| claim.manager() != self.terms.manager);
        Comparison { cursor, live, known, owners, pointer, is_taken: self.is_taken || is_taken, ..*self }
    }
}

/// Adds the pointers to the outermost values in which `now` differs from `before`.
pub fn differences(before: &Json, now: &Json, pointer: &str, found: &mut BTreeSet<String>) {
    match (before, now) {
        _ if before == now => {}
        (Json::Object(old), Json::Object(new)) => {
            let keys: BTreeSet<_> = old.keys().chain(new.keys()).collect();
            keys.into_iter().for_each(|key| differences(&before[key], &now[key], &pointer_to(pointer, key), found));
        }
        (Json::Array(old), Json::Array(new)) if old.len() == new.len() => {
            (0..old.len()).for_each(|at| differences(&old[at], &new[at], &format!("{pointer}/{at}"), found));
        }
        _ => drop(found.insert(pointer.to_owned())),
    }
}
