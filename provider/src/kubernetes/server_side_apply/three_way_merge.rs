//! A three-way merge on our side, for the changes that server-side apply gets wrong.
//!
//! The server keeps a field that kubectl or a typed resource also wrote, a union's defaulted member and a field's old
//! alias. It makes a null of a custom resource's map that is emptied. Old servers also keep removed fields and a list's
//! order.

use keelson_schema::{FieldSets, Json, JsonMap, invert, is_empty, pointer_to};

use crate::common::json::list;
use crate::kubernetes::object::SchemaCursor;
use crate::kubernetes::object::managers::{has_patches, is_controller};

/// The merge at one place in an object, with those who own that place.
#[derive(Clone)]
pub struct ThreeWayMerge<'a> {
    pub cursor: SchemaCursor<'a>,
    pub everyone: FieldSets<'a>,
    /// People and Terraform.
    pub authors: FieldSets<'a>,
    /// What these own is not ours to remove.
    pub controllers: FieldSets<'a>,
    pub forces: bool,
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
    pub fn find_kept(&self, [stored, old, new]: [&Json; 3], pointer: &str, found: &mut Vec<(String, String)>) {
        match (stored, old) {
            _ if old == new || stored.is_null() || old.is_null() => {}
            (Json::Object(_), Json::Object(members)) => {
                for (key, old) in members {
                    self.field(key).find_kept([&stored[key], old, &new[key]], &pointer_to(pointer, key), found);
                }
            }
            (Json::Array(items), Json::Array(old)) if let Some(in_stored) = self.everyone.pair(old, items) => {
                let pairs = in_stored.into_iter().zip(self.everyone.pair(old, list(new)).unwrap_or_default());
                for (position, (now, after)) in pairs.enumerate() {
                    let Some(item) = now.map(|at| &items[at]) else { continue };
                    let versions = [item, &old[position], after.map_or(&Json::Null, |at| &new[at])];
                    self.item(item).find_kept(versions, &format!("{pointer}/{position}"), found);
                }
            }
            _ => {
                let keeper = self.controllers.claims().next().filter(|_| new.is_null());
                found.extend(keeper.map(|claim| (pointer.to_owned(), claim.manager().to_owned())));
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
            (Json::Array(items), Json::Array(new)) if let Some(in_live) = self.everyone.pair(new, items) => {
                let in_old = self.everyone.pair(new, list(old)).unwrap_or_default();
                for ((item, now), before) in new.iter().zip(&in_live).zip(in_old) {
                    let before = before.map_or(&Json::Null, |position| &old[position]);
                    match now {
                        Some(position) => self.item(item).overlay(&mut items[*position], before, item),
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
            let (inner, before, after) = (self.field(key), &old[key], &new[key]);
            let is_stale_member = self.cursor.is_union() && value.is_object();
            if new.get(key).is_some() || (before.is_null() && !is_stale_member) {
                if !after.is_null() {
                    inner.prune(value, before, after);
                }
                return true;
            }
            let stays = inner.prune_removed(value, before);
            aliases.extend(inner.cursor.mirror().filter(|_| !stays));
            stays
        });
        aliases.into_iter().for_each(|alias| drop(live.remove(alias)));
        for (key, after) in new.as_object().into_iter().flatten().filter(|_| !self.cursor.is_built_in()) {
            let is_emptied =
                (after.is_object() || after.is_array()) && is_empty(after) && !old[key].is_null() && old[key] != *after;
            if is_emptied && !self.cursor.key(key).is_built_in() && live.get(key).is_none_or(Json::is_null) {
                live.insert(key.clone(), after.clone());
            }
        }
    }

    /// Whether anything is left of a value that is no longer configured.
    fn prune_removed(&self, live: &mut Json, old: &Json) -> bool {
        // An update that shares a value with our apply came before it, so its manager has not taken the value over.
        let is_ours_too =
            self.authors.claims().any(|claim| claim.entry["operation"] == "Apply") && !self.cursor.is_shared();
        let controllers =
            self.controllers.only(|claim| !(is_ours_too && claim.is_direct() && claim.entry["operation"] == "Update"));
        let has_members = match live {
            Json::Array(items) => self.everyone.pair(list(old), items).is_some(),
            Json::Object(_) => self.cursor.is_map() || controllers.is_owned(),
            _ => false,
        };
        if !has_members {
            let overrules = self.forces && self.cursor.is_built_in() && !self.cursor.is_shared();
            return controllers.claims().any(|claim| !overrules || is_controller(&claim) || has_patches(&claim));
        }
        self.prune(live, old, &Json::Null);
        live.get(0).is_some() || live.as_object().is_some_and(|map| !map.is_empty())
    }

    fn prune_list(&self, live: &mut Vec<Json>, old: &[Json], new: &[Json]) {
        let counterparts = |ours| Some(invert(&self.everyone.pair(ours, live)?, live.len()));
        let [Some(in_old), Some(in_new)] = [old, new].map(counterparts) else {
            return;
        };
        let mut position = 0;
        live.retain_mut(|item| {
            let [before, after] =
                [(old, &in_old), (new, &in_new)].map(|(ours, pairs)| pairs[position].map(|at| &ours[at]));
            position += 1;
            if let Some(after) = after {
                self.item(after).prune(item, before.unwrap_or(&Json::Null), after);
            }
            after.is_some() || before.is_none()
        });
        self.order(live, new);
    }

    /// Puts our items in the order of `new`. Others' items keep their places.
    fn order(&self, live: &mut [Json], new: &[Json]) {
        let from: Vec<_> = self.everyone.pair(new, live).into_iter().flatten().flatten().collect();
        let (ours, mut places): (Vec<_>, _) = (from.iter().map(|position| live[*position].take()).collect(), from);
        places.sort_unstable();
        places.into_iter().zip(ours).for_each(|(place, item)| live[place] = item);
    }

    fn field(&self, key: &str) -> Self {
        ThreeWayMerge {
            cursor: self.cursor.key(key),
            everyone: self.everyone.field(key),
            authors: self.authors.field(key),
            controllers: self.controllers.field(key),
            forces: self.forces,
        }
    }

    fn item(&self, item: &Json) -> Self {
        ThreeWayMerge {
            cursor: self.cursor.item(),
            everyone: self.everyone.item(item),
            authors: self.authors.item(item),
            controllers: self.controllers.item(item),
            forces: self.forces,
        }
    }
}
