//! Walks a live object beside the part of it that is configured.

use keelson_schema::{Claim, Json, JsonMap, Zero, invert, is_empty, is_note, is_respelt, keep_places, pair_by_value};

use crate::common::json::list;
use crate::kubernetes::client::KindSchema;
use crate::kubernetes::object::managers::{is_controller, is_kubectl};
use crate::kubernetes::object::{Cursor, Reference, SchemaCursor};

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
    /// The cursor's pointer goes by the positions in the configuration.
    at: Cursor<'a>,
    live: &'a Json,
    /// What the server had made of the configuration when we last looked, if that is known.
    known: Option<&'a Json>,
    /// Within a value that admission rewrites by custom.
    is_rewritten: bool,
    /// Within an atomic value that someone else wrote last. An apply would take away whatever they added.
    is_taken: bool,
}

/// A value that was sent, and that the server has stored as another.
pub struct Changed {
    pub pointer: String,
    /// Plans accept the stored value.
    pub is_accepted: bool,
}

impl<'a> Comparison<'a> {
    /// Starts at the top of an object.
    pub fn of(reference: &Reference, schema: &'a KindSchema, live: &'a Json, terms: &'a Terms) -> Self {
        let at = Cursor::new(SchemaCursor::of(reference, schema), live);
        Comparison { terms, at, live, known: None, is_rewritten: false, is_taken: false }
    }

    /// Adds what the server is known to have made of the configuration at this place.
    #[must_use]
    pub fn knowing(self, known: Option<&'a Json>) -> Self {
        Comparison { known, ..self }
    }

    /// Gives `wanted`, with what has changed since. `None` if it has been removed.
    pub fn observe(&self, wanted: &Json) -> Option<Json> {
        match (wanted, self.live) {
            // Most of a large object is stored as it was sent, and takes no walk.
            (_, live) if wanted == live => Some(wanted.clone()),
            _ if self.is_exempt() || self.is_placeholder(wanted) => Some(wanted.clone()),
            (Json::Null, live) if self.at.schema.keeps_null() && self.terms.has_sent_nulls => Some(live.clone()),
            (Json::Null, _) => Some(Json::Null),
            (_, Json::Null) => self.is_omitted(wanted).then(|| wanted.clone()),
            (Json::Object(wanted), Json::Object(live)) => Some(self.observe_object(wanted, live)),
            (Json::Array(wanted), Json::Array(live)) => Some(self.observe_list(wanted, live)),
            _ if self.accepts(wanted) => Some(wanted.clone()),
            (_, live) => Some(live.clone()),
        }
    }

    /// Gives the pointers to what was sent and is not there, other than what the server omits as empty.
    pub fn dropped(&self, sent: &Json) -> Vec<String> {
        let is_dropped = |place: &Self, sent: &Json| place.live.is_null() && !is_empty(sent) && !sent.is_object();
        self.find(sent, &is_dropped).into_iter().map(|place| place.at.pointer).collect()
    }

    /// Gives what was sent and is there with another value.
    pub fn changed(&self, sent: &Json) -> Vec<Changed> {
        let is_changed = |place: &Self, sent: &Json| {
            let is_leaf = !sent.is_object() && !sent.is_array() && !sent.is_null() && !place.live.is_null();
            is_leaf && !place.at.schema.is_same(sent, place.live) && !place.is_respelling(sent) && !place.is_unset(sent)
        };
        let places = self.find(sent, &is_changed).into_iter();
        places.map(|place| Changed { pointer: place.at.pointer, is_accepted: place.is_rewritten }).collect()
    }

    /// Gives the outermost places for which `is_wanted` holds of what was sent there.
    fn find(&self, sent: &Json, is_wanted: &impl Fn(&Self, &Json) -> bool) -> Vec<Self> {
        if self.is_exempt() {
            return Vec::new();
        }
        if is_wanted(self, sent) {
            return vec![self.clone()];
        }
        let mut found = Vec::new();
        match (sent, self.live) {
            (Json::Object(fields), _) => {
                for (key, value) in fields {
                    found.extend(self.field(key).find(value, is_wanted));
                }
            }
            (Json::Array(sent), Json::Array(live)) => {
                for (position, pair) in self.pair(sent, live).into_iter().enumerate() {
                    if let Some(live_at) = pair {
                        found.extend(self.item(position, live_at, None).find(&sent[position], is_wanted));
                    }
                }
            }
            _ => {}
        }
        found
    }

    /// Whether the server has only left out an empty value, which is not there.
    fn is_omitted(&self, wanted: &Json) -> bool {
        // Such as an empty selector, which selects everything.
        let is_meaningful_block = wanted.is_object() && self.at.schema.field().is_some() && !self.at.schema.is_map();
        is_empty(wanted) && self.known.is_none_or(Json::is_null) && !(self.is_taken && is_meaningful_block)
    }

    fn accepts(&self, wanted: &Json) -> bool {
        let is_as_written = self.known == Some(self.live);
        self.at.schema.is_same(wanted, self.live)
            || self.at.schema.respells(wanted, self.live)
            || (is_as_written && (self.is_rewritten || self.is_respelling(wanted) || self.is_unset(wanted)))
    }

    fn is_respelling(&self, sent: &Json) -> bool {
        self.at.schema.respells(sent, self.live) || is_respelt(sent, self.live)
    }

    /// Whether the server takes `sent` for no value, and so gives it a default.
    fn is_unset(&self, sent: &Json) -> bool {
        sent == "" || (sent == 0 && self.at.schema.field().is_some_and(|field| field.zero != Zero::Kept))
    }

    /// Whether `wanted` only holds a place for a controller. Published YAML has `[]` or `""` where one fills in a value.
    fn is_placeholder(&self, wanted: &Json) -> bool {
        let Cursor { schema, owners, .. } = &self.at;
        let is_open = schema.field().is_none() || schema.is_shared();
        let is_filler = |claim: Claim| {
            is_controller(&claim) || (is_open && claim.manager() != self.terms.manager && !is_kubectl(claim.manager()))
        };
        let is_blank = wanted == "" || wanted.as_array().is_some_and(Vec::is_empty);
        schema.is_placeholder(wanted)
            || (is_blank && !self.live.is_null() && owners.is_owned() && owners.claims().all(is_filler))
    }

    fn observe_object(&self, wanted: &JsonMap, live: &JsonMap) -> Json {
        let mut shown = JsonMap::new();
        for (key, value) in wanted {
            // A null at the top of an object is never sent.
            if value.is_null() && self.at.pointer.is_empty() {
                shown.insert(key.clone(), Json::Null);
                continue;
            }
            let place = self.field(key);
            let is_lost_null = value.is_null()
                && self.terms.has_sent_nulls
                && matches!(place.at.schema, SchemaCursor::FreeForm)
                && !live.contains_key(key)
                && !place.is_exempt();
            if !is_lost_null && let Some(observed) = place.observe(value) {
                shown.insert(key.clone(), observed);
            }
        }
        if self.is_taken {
            for (key, value) in live {
                if wanted.get(key).is_none_or(Json::is_null) && self.field(key).is_addition() {
                    shown.insert(key.clone(), value.clone());
                }
            }
        }
        shown.into()
    }

    /// Whether someone has put the live value here, where nothing is configured.
    fn is_addition(&self) -> bool {
        // Without its schema, a custom resource's defaults are known only by having been there.
        let was_there = !self.at.schema.is_built_in() && self.known == Some(self.live);
        !was_there && !self.at.schema.is_incidental(self.live) && !self.is_exempt()
    }

    fn observe_list(&self, wanted: &[Json], live: &[Json]) -> Json {
        let wanted: Vec<_> = wanted.iter().filter(|item| !item.as_str().is_some_and(is_note)).cloned().collect();
        let in_live = self.pair(&wanted, live);
        let in_wanted = invert(&in_live, live.len());
        let has_lost_one = in_live.contains(&None);
        let known = self.known.map(list);
        let in_known = known.map(|known| (known, self.pair(live, known)));
        let is_keyed = self.at.owners.pair(&wanted, live).is_some();
        let is_as_known = self.known == Some(self.live);

        let mut shown = Vec::new();
        for (at, item) in live.iter().enumerate() {
            let before = in_known.as_ref().map(|(known, pairs)| pairs[at].map_or(&Json::Null, |at| &known[at]));
            if let Some(position) = in_wanted[at] {
                if let Some(observed) = self.item(position, at, before).observe(&wanted[position]) {
                    shown.push((Some(position), observed));
                }
                continue;
            }
            // Editing an item's key makes another item of it, which has to go when ours comes back. What admission
            // added to our own write is no drift.
            let is_new = before.is_some_and(Json::is_null);
            let is_drift =
                if is_keyed { has_lost_one && is_new } else { has_lost_one || self.is_taken || !is_as_known };
            if is_drift {
                shown.push((None, item.clone()));
            }
        }

        // The server sorts some lists, and old ones ignore the order of an apply.
        let was_out_of_order = known.is_some_and(|known| !self.pair(&wanted, known).iter().flatten().is_sorted());
        if was_out_of_order && (is_keyed || (!self.is_taken && is_as_known)) {
            shown.sort_by_key(|(position, _)| position.unwrap_or(usize::MAX));
        }
        keep_places(shown, Json::from).into()
    }

    /// Gives, for each of `ours`, its position in `theirs`.
    fn pair(&self, ours: &[Json], theirs: &[Json]) -> Vec<Option<usize>> {
        self.at.owners.pair(ours, theirs).unwrap_or_else(|| pair_by_value(ours, theirs))
    }

    fn is_exempt(&self) -> bool {
        self.terms.exempt.contains(&self.at.pointer)
    }

    #[must_use]
    pub fn field(&self, key: &str) -> Self {
        let place = self.step(self.at.field(key), &self.live[key], self.known.map(|known| &known[key]));
        Comparison { is_rewritten: self.is_rewritten || self.at.schema.is_rewritten(key), ..place }
    }

    fn item(&self, configured_at: usize, live_at: usize, known: Option<&'a Json>) -> Self {
        let live = &self.live[live_at];
        self.step(self.at.item(live, configured_at), live, known)
    }

    fn step(&self, at: Cursor<'a>, live: &'a Json, known: Option<&'a Json>) -> Self {
        let is_taken =
            at.owners.is_one_value() && at.owners.claims().all(|claim| claim.manager() != self.terms.manager);
        Comparison { at, live, known, is_taken: self.is_taken || is_taken, ..*self }
    }
}
