//! A three-way merge on our side, for the changes that server-side apply gets wrong.
//!
//! The server keeps a field that kubectl or a typed resource also wrote, a union's defaulted member and a field's old
//! alias. It makes a null of a custom resource's map that is emptied. Old servers also keep removed fields and a list's
//! order.

use keelson_schema::{Claim, FieldSets, Json, JsonMap, invert, is_empty};

use super::intent::Intent;
use crate::common::json::list;
use crate::kubernetes::object::Cursor;
use crate::kubernetes::object::managers::{has_patches, is_controller};

/// The merge at one place in an object, with those who own that place.
#[derive(Clone)]
pub struct ThreeWayMerge<'a> {
    pub intent: &'a Intent,
    pub at: Cursor<'a>,
}

impl<'a> ThreeWayMerge<'a> {
    /// Takes out of `live` what `old` has and `new` does not, and puts our items in the order of `new`.
    pub fn prune(&self, live: &mut Json, old: &Json, new: &Json) {
        match live {
            _ if old == new => {}
            Json::Object(live) => self.prune_object(live, old, new),
            Json::Array(live) => self.prune_list(live, list(old), list(new)),
            _ => {}
        }
    }

    /// Notes each value that `new` gives up and `stored` still has, with the manager that keeps it there.
    pub fn find_kept(&self, stored: &Json, old: &Json, new: &Json, found: &mut Vec<(String, String)>) {
        match (stored, old) {
            _ if old == new || stored.is_null() || old.is_null() => {}
            (Json::Object(_), Json::Object(members)) => {
                for (key, old) in members {
                    self.field(key).find_kept(&stored[key], old, &new[key], found);
                }
            }
            (Json::Array(items), Json::Array(old)) if let Some(in_stored) = self.at.owners.pair(old, items) => {
                let pairs = in_stored.into_iter().zip(self.at.owners.pair(old, list(new)).unwrap_or_default());
                for (position, (now, after)) in pairs.enumerate() {
                    let Some(item) = now.map(|at| &items[at]) else { continue };
                    let after = after.map_or(&Json::Null, |at| &new[at]);
                    self.item(item, position).find_kept(item, &old[position], after, found);
                }
            }
            _ => {
                if new.is_null()
                    && let Some(keeper) = self.others().claims().next()
                {
                    found.push((self.at.pointer.clone(), keeper.manager().to_owned()));
                }
            }
        }
    }

    /// Puts into `live` what `new` changes.
    pub fn overlay(&self, live: &mut Json, old: &Json, new: &Json) {
        match (&mut *live, new) {
            (live, _) if old == new && !live.is_null() => {}
            (Json::Object(live), Json::Object(new)) => {
                for (key, value) in new {
                    self.field(key).overlay(live.entry(key).or_insert(Json::Null), &old[key], value);
                }
            }
            (Json::Array(items), Json::Array(new)) if let Some(in_live) = self.at.owners.pair(new, items) => {
                let in_old = self.at.owners.pair(new, list(old)).unwrap_or_default();
                for ((item, now), before) in new.iter().zip(&in_live).zip(in_old) {
                    let before = before.map_or(&Json::Null, |position| &old[position]);
                    match now {
                        Some(position) => self.item(item, *position).overlay(&mut items[*position], before, item),
                        None => items.push(item.clone()),
                    }
                }
                self.order(items, new);
            }
            _ => *live = new.clone(),
        }
    }

    fn prune_object(&self, live: &mut JsonMap, old: &Json, new: &Json) {
        let mut aliases = Vec::new();
        live.retain(|key, value| {
            let inner = self.field(key);
            let before = &old[key];
            let after = &new[key];
            let is_stale_member = self.at.schema.is_union() && value.is_object();
            if new.get(key).is_some() || (before.is_null() && !is_stale_member) {
                if !after.is_null() {
                    inner.prune(value, before, after);
                }
                return true;
            }

            let stays = inner.prune_removed(value, before);
            if !stays && let Some(alias) = inner.at.schema.alias() {
                aliases.push(alias);
            }
            stays
        });
        for alias in aliases {
            live.remove(alias);
        }
        // Where only the alias is configured, the server has copied it to the field, which would outlast its change.
        live.retain(|key, _| match self.at.schema.key(key).alias() {
            Some(alias) => new.get(key).is_some() || old[alias].is_null() || old[alias] == new[alias],
            None => true,
        });

        if !self.at.schema.is_built_in() {
            self.keep_emptied(live, old, new);
        }
    }

    /// Puts into `live` each map or list of a custom resource that `new` empties, where `live` has a null or nothing.
    fn keep_emptied(&self, live: &mut JsonMap, old: &Json, new: &Json) {
        for (key, after) in new.as_object().into_iter().flatten() {
            let is_emptied =
                (after.is_object() || after.is_array()) && is_empty(after) && !old[key].is_null() && old[key] != *after;
            if is_emptied && !self.at.schema.key(key).is_built_in() && live.get(key).is_none_or(Json::is_null) {
                live.insert(key.clone(), after.clone());
            }
        }
    }

    /// Tells whether anything is left of a value that is no longer configured.
    fn prune_removed(&self, live: &mut Json, old: &Json) -> bool {
        // An update that shares a value with our apply came before it, so its manager has not taken the value over.
        let schema = self.at.schema;
        let is_applied =
            self.at.owners.claims().any(|claim| self.is_author(&claim) && claim.entry["operation"] == "Apply");
        let is_ours_too = is_applied && !schema.is_shared();
        let keepers =
            self.others().only(|claim| !(is_ours_too && claim.is_direct() && claim.entry["operation"] == "Update"));

        let has_members = match live {
            Json::Array(items) => self.at.owners.pair(list(old), items).is_some(),
            Json::Object(fields) => {
                // A block that only people have written may have more in it than the plan shows leaving.
                let is_unshown =
                    |(key, value): (&String, &Json)| old.get(key).is_none() && !schema.key(key).is_incidental(value);
                schema.is_map() || keepers.is_owned() || (!is_applied && fields.iter().any(is_unshown))
            }
            _ => false,
        };
        if !has_members {
            let overrules = self.intent.manager.forces && schema.is_built_in() && !schema.is_shared();
            return keepers.claims().any(|claim| !overrules || is_controller(&claim) || has_patches(&claim));
        }
        self.prune(live, old, &Json::Null);
        live.get(0).is_some() || live.as_object().is_some_and(|map| !map.is_empty())
    }

    fn prune_list(&self, live: &mut Vec<Json>, old: &[Json], new: &[Json]) {
        let counterparts = |ours| Some(invert(&self.at.owners.pair(ours, live)?, live.len()));
        let Some(in_old) = counterparts(old) else { return };
        let Some(in_new) = counterparts(new) else { return };

        let mut position = 0;
        live.retain_mut(|item| {
            let before = in_old[position].map(|at| &old[at]);
            let after = in_new[position].map(|at| &new[at]);
            if let Some(after) = after {
                self.item(after, position).prune(item, before.unwrap_or(&Json::Null), after);
            }
            position += 1;
            after.is_some() || before.is_none()
        });
        self.order(live, new);
    }

    /// Puts our items in the order of `new`. Others' items keep their places.
    fn order(&self, live: &mut [Json], new: &[Json]) {
        let mut places: Vec<_> = self.at.owners.pair(new, live).into_iter().flatten().flatten().collect();
        let ours: Vec<_> = places.iter().map(|position| live[*position].take()).collect();

        places.sort_unstable();
        for (place, item) in places.into_iter().zip(ours) {
            live[place] = item;
        }
    }

    /// Tells whether a claim is a person's or Terraform's.
    fn is_author(&self, claim: &Claim) -> bool {
        claim.entry["subresource"].as_str() == self.intent.subresource && self.intent.manager.is_author(claim.manager())
    }

    /// Gives the other owners of this place. What they own is not ours to remove.
    fn others(&self) -> FieldSets<'a> {
        self.at.owners.only(|claim| !self.is_author(claim))
    }

    fn field(&self, key: &str) -> Self {
        ThreeWayMerge { intent: self.intent, at: self.at.field(key) }
    }

    fn item(&self, item: &Json, position: usize) -> Self {
        ThreeWayMerge { intent: self.intent, at: self.at.item(item, position) }
    }
}
