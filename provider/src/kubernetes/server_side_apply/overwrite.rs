//! Finds what an apply would overwrite of others' values, and keeps it from doing so where the plan shows no change.

use std::collections::BTreeSet;

use keelson_schema::{Claim, FieldSets, Json, holds, is_empty, is_same, pointer_to};

use super::intent::Intent;
use crate::common::json::list;
use crate::kubernetes::object::SchemaCursor;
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
pub struct Survey<'a> {
    intent: &'a Intent,
    cursor: SchemaCursor<'a>,
    old: &'a Json,
    live: &'a Json,
    owners: FieldSets<'a>,
    /// By the positions in `old`.
    pointer: String,
}

impl<'a> Survey<'a> {
    pub fn new(intent: &'a Intent, cursor: SchemaCursor<'a>, old: &'a Json, live: &'a Json) -> Self {
        Survey { intent, cursor, old, live, owners: FieldSets::all(live), pointer: String::new() }
    }

    /// Takes out of `new` what is to stay as others have it. False if that is all of it.
    pub fn visit(&self, new: &mut Json, found: &mut Overwrites) -> bool {
        match (&mut *new, self.live) {
            (new, live) if live.is_null() || is_same(new, live) => {}
            (Json::Object(map), Json::Object(_)) if !self.owners.is_one_value() => {
                map.retain(|key, value| self.field(key).visit(value, found));
            }
            (Json::Array(items), Json::Array(live)) if let Some(in_live) = self.owners.pair(items, live) => {
                let in_old = self.owners.pair(items, list(self.old)).unwrap_or_else(|| vec![None; items.len()]);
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
            return self.owners.claims().all(|claim| is_own(&claim));
        }
        let is_unshown = self.old.is_null() && !holds(new, self.live);
        for claim in self.owners.claims() {
            let is_contested = if is_own(&claim) {
                // Another resource may have written it under the same name.
                is_unshown && (has_patches(&claim) || self.intent.subresource.is_some())
            } else if self.intent.manager.is_author(claim.manager()) {
                is_unshown && !self.cursor.is_incidental(self.live)
            } else if self.old.is_null() {
                is_unshown
            } else if self.is_as_configured() && !self.owners.claims().any(|claim| is_own(&claim)) {
                found.yielding.insert(claim.manager().to_owned());
                false
            } else {
                true
            };
            found.contested.extend(is_contested.then(|| (self.pointer.clone(), claim.manager().to_owned())));
        }
        true
    }

    /// Whether its owner only respelt it, or changed just those parts of it that the configuration leaves alone.
    fn is_as_configured(&self) -> bool {
        let Intent { drifted, old, new, .. } = self.intent;
        let (here, below) = (&self.pointer, format!("{}/", self.pointer));
        let enclosing = below.match_indices('/').filter_map(|(end, _)| drifted.get(&here[..end]));
        let mut nearby = enclosing.chain(drifted.range(below.clone()..).take_while(|drift| drift.starts_with(&below)));
        let is_as_shown = match self.old {
            Json::Array(items) => items.len() == list(self.live).len(),
            Json::Object(_) => !is_empty(self.old),
            scalar => !is_same(scalar, self.live),
        };
        is_as_shown && holds(self.live, self.old) && nearby.all(|drift| old.pointer(drift) == new.pointer(drift))
    }

    fn field(&self, key: &str) -> Self {
        let (old, live, owners) = (&self.old[key], &self.live[key], self.owners.field(key));
        Survey { cursor: self.cursor.key(key), old, live, owners, pointer: pointer_to(&self.pointer, key), ..*self }
    }

    fn item(&self, old_at: Option<usize>, new_at: usize, live: &'a Json) -> Self {
        let (old, pointer) =
            (old_at.map_or(&Json::Null, |at| &self.old[at]), format!("{}/{}", self.pointer, old_at.unwrap_or(new_at)));
        Survey { cursor: self.cursor.item(), old, live, owners: self.owners.item(live), pointer, ..*self }
    }
}
