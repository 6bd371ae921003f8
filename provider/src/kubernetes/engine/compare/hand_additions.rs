//! Finds what people have added to an object of a built-in kind with kubectl.
//!
//! The exceptions are those of typed resources: defaults, what the cluster assigns or shares, what another manager has
//! too, and the labels and annotations that are ignored.

use std::collections::BTreeSet;

use keelson_schema::{Claim, FieldSets, Json, JsonMap, pointer_to};

use crate::common::json::members;
use crate::kubernetes::config::Settings;
use crate::kubernetes::kinds::server_values::is_servers_choice;
use crate::kubernetes::object::managers::is_by_hand;
use crate::kubernetes::object::ownership::carry;
use crate::kubernetes::object::{Cursor, Reference, SchemaCursor};

/// The search for such additions in one object.
///
/// A path names an addition by keys, as in `/spec/containers/{"name":"web"}/command`, so that it outlasts a reordering.
/// Paths are kept in private state.
pub struct HandAdditions<'a> {
    settings: &'a Settings,
    top: Cursor<'a>,
    live: &'a Json,
}

/// What one walk goes by, and what it has found.
struct Walk<'a> {
    settings: &'a Settings,
    kept: &'a BTreeSet<String>,
    paths: BTreeSet<String>,
}

impl<'a> HandAdditions<'a> {
    pub fn of(settings: &'a Settings, reference: &Reference, live: &'a Json) -> Self {
        let mut top = Cursor::new(SchemaCursor::offline(reference), live);
        if !top.schema.is_built_in() {
            top.owners = FieldSets::default();
        }
        HandAdditions { settings, top, live }
    }

    /// Takes only what was written up to the last write of `manager` for an addition.
    #[must_use]
    pub fn older_than(mut self, manager: &str) -> Self {
        // Times are in RFC 3339 and UTC, so they sort as text.
        let time = |claim: &Claim<'a>| claim.entry["time"].as_str();
        let last = self.top.owners.claims().filter(|claim| claim.manager() == manager).filter_map(|it| time(&it)).max();
        if let Some(last) = last {
            let is_older = |claim: &Claim<'a>| time(claim).is_none_or(|time| time <= last);
            self.top.owners = self.top.owners.only(|claim| !is_by_hand(self.settings, claim) || is_older(claim));
        }
        self
    }

    /// Gives the path of each addition.
    pub fn paths(&self) -> BTreeSet<String> {
        let mut walk = Walk { settings: self.settings, kept: &BTreeSet::new(), paths: BTreeSet::new() };
        walk.find(&self.top, self.live, "");
        walk.paths
    }

    /// Adds to `shown` each addition that it lacks, apart from those at the paths in `kept`.
    pub fn add_to(&self, shown: &mut Json, kept: &BTreeSet<String>) {
        let mut walk = Walk { settings: self.settings, kept, paths: BTreeSet::new() };
        let Some(values) = walk.find(&self.top, self.live, "") else { return };
        let mut accounted = shown.clone();
        self.top.schema.coerce(&mut accounted);
        carry(shown, &values, &accounted, &self.top.owners);
    }
}

impl Walk<'_> {
    /// Gives the part of `live` that was added and is not to be kept.
    fn find(&mut self, at: &Cursor, live: &Json, path: &str) -> Option<Json> {
        if at.schema.is_shared() || !at.owners.claims().any(|claim| is_by_hand(self.settings, &claim)) {
            return None;
        }
        match live {
            Json::Object(fields) if !at.owners.is_one_value() => self.find_in_fields(at, fields, path),
            Json::Array(items) if !at.owners.keys().is_empty() => self.find_in_items(at, items, path),

            _ => self.note_if_added(at, path).then(|| live.clone()),
        }
    }

    fn find_in_fields(&mut self, at: &Cursor, fields: &JsonMap, path: &str) -> Option<Json> {
        let filter = at.schema.field().and_then(|field| field.key_filter);
        let mut added = JsonMap::new();
        for (key, value) in fields {
            let is_ignored = filter.is_some_and(|filter| self.settings.is_ignored(filter, key));
            let inner = at.field(key);
            if !is_ignored
                && !is_servers(inner.schema, value, fields)
                && let Some(part) = self.find(&inner, value, &pointer_to(path, key))
            {
                added.insert(key.clone(), part);
            }
        }
        (!added.is_empty()).then_some(added.into())
    }

    fn find_in_items(&mut self, at: &Cursor, items: &[Json], path: &str) -> Option<Json> {
        let key_names = at.owners.keys();
        let mut added = Vec::new();
        for (position, item) in items.iter().enumerate() {
            let key: JsonMap =
                key_names.iter().filter_map(|name| Some((name.clone(), item.get(name)?.clone()))).collect();
            let path = format!("{path}/{}", Json::Object(key.clone()));
            let inner = at.item(item, position);

            let within = self.find(&inner, item, &path);
            if self.note_if_added(&inner, &path) {
                added.push(item.clone());
            } else if let Some(Json::Object(mut part)) = within {
                part.extend(key);
                added.push(part.into());
            }
        }
        (!added.is_empty()).then_some(added.into())
    }

    /// Notes the path if only people have put this very value here. True if it is then not to be kept.
    fn note_if_added(&mut self, at: &Cursor, path: &str) -> bool {
        let direct = at.owners.only(Claim::is_direct);
        if !direct.is_owned() || !direct.claims().all(|claim| is_by_hand(self.settings, &claim)) {
            return false;
        }
        self.paths.insert(path.to_owned());
        !self.kept.contains(path)
    }
}

/// Whether the server would have `value` there by itself. `siblings` are the fields beside it.
fn is_servers(schema: SchemaCursor, value: &Json, siblings: &JsonMap) -> bool {
    match schema.field() {
        Some(field) if field.server_value.is_some() => {
            is_servers_choice(field, value, &|key| siblings.get(key).cloned().unwrap_or_default())
        }
        // A block is judged by what is in it.
        _ => members(value).is_empty() && schema.is_incidental(value),
    }
}
