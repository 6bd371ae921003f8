//! Finds what an apply would overwrite of others' values, and keeps it from doing so where the plan shows no change.

use std::collections::BTreeSet;

use keelson_schema::{Claim, Json, holds, is_empty};

use super::intent::Intent;
use crate::common::json::list;
use crate::kubernetes::object::Cursor;
use crate::kubernetes::object::managers::has_patches;

/// What an apply would take from others.
#[derive(Default)]
pub struct Overwrites {
    /// The pointers to values that it takes force to overwrite, each with its manager.
    pub contested: BTreeSet<(String, String)>,
    /// The managers that own something which changes, but lose nothing that they set.
    pub yielding: BTreeSet<String>,
}

/// The search for others' values at one place in an object.
#[derive(Clone)]
pub struct OverwriteSearch<'a> {
    intent: &'a Intent,
    /// The cursor's pointer goes by the positions in `old`.
    at: Cursor<'a>,
    old: &'a Json,
    live: &'a Json,
}

impl<'a> OverwriteSearch<'a> {
    pub fn new(intent: &'a Intent, at: Cursor<'a>, old: &'a Json, live: &'a Json) -> Self {
        OverwriteSearch { intent, at, old, live }
    }

    /// Removes from `new` the unchanged fields that another manager owns. Returns false if the caller should drop `new`
    /// itself.
    pub fn visit(&self, new: &mut Json, found: &mut Overwrites) -> bool {
        match (&mut *new, self.live) {
            (new, live) if live.is_null() || self.at.schema.is_same(new, live) => {}
            (Json::Object(map), Json::Object(_)) if !self.at.owners.is_one_value() => {
                map.retain(|key, value| self.field(key).visit(value, found));
            }
            (Json::Array(items), Json::Array(live)) if let Some(in_live) = self.at.owners.pair(items, live) => {
                let in_old = self.at.owners.pair(items, list(self.old)).unwrap_or_else(|| vec![None; items.len()]);
                for (position, item) in items.iter_mut().enumerate() {
                    if let Some(at) = in_live[position] {
                        self.item(in_old[position], position, &live[at]).visit(item, found);
                    }
                }
            }
            _ => return self.judge(new, found),
        }
        true
    }

    fn judge(&self, new: &Json, found: &mut Overwrites) -> bool {
        let is_own = |claim: &Claim| self.intent.manager.is_own(claim.manager());
        if self.old == new {
            return self.at.owners.claims().all(|claim| is_own(&claim));
        }
        let is_unshown = self.old.is_null() && !holds(new, self.live);
        for claim in self.at.owners.claims() {
            let is_contested = if is_own(&claim) {
                // Another resource may have written it under the same name.
                is_unshown && (has_patches(&claim) || self.intent.subresource.is_some())
            } else if self.intent.manager.is_author(claim.manager()) {
                is_unshown && !self.at.schema.is_incidental(self.live)
            } else if self.old.is_null() {
                is_unshown
            } else if self.is_as_configured() && !self.at.owners.claims().any(|claim| is_own(&claim)) {
                found.yielding.insert(claim.manager().to_owned());
                false
            } else {
                true
            };
            if is_contested {
                found.contested.insert((self.at.pointer.clone(), claim.manager().to_owned()));
            }
        }
        true
    }

    /// Tells whether the value's owner only respelt it, or changed just those parts of it that the configuration leaves
    /// alone.
    fn is_as_configured(&self) -> bool {
        let Intent { drifted, old, new, .. } = self.intent;
        let here = &self.at.pointer;
        let below = format!("{here}/");
        let enclosing = below.match_indices('/').filter_map(|(end, _)| drifted.get(&here[..end]));
        let mut nearby = enclosing.chain(drifted.range(below.clone()..).take_while(|drift| drift.starts_with(&below)));
        let is_as_shown = match self.old {
            Json::Array(items) => items.len() == list(self.live).len(),
            Json::Object(_) => !is_empty(self.old),
            scalar => !self.at.schema.is_same(scalar, self.live),
        };
        is_as_shown && holds(self.live, self.old) && nearby.all(|drift| old.pointer(drift) == new.pointer(drift))
    }

    fn field(&self, key: &str) -> Self {
        OverwriteSearch { intent: self.intent, at: self.at.field(key), old: &self.old[key], live: &self.live[key] }
    }

    fn item(&self, old_at: Option<usize>, new_at: usize, live: &'a Json) -> Self {
        let old = old_at.map_or(&Json::Null, |at| &self.old[at]);
        OverwriteSearch { intent: self.intent, at: self.at.item(live, old_at.unwrap_or(new_at)), old, live }
    }
}
