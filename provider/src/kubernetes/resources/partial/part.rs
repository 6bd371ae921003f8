//! The places in an object that each resource manages.

use std::collections::{BTreeSet, HashMap};

use keelson_schema::{Json, holds, put_at, take_at};
use serde_json::json;

use crate::common::json::{items, text};

/// One map or list in an object, of which a resource manages some members.
pub struct Part {
    /// The part's name in the schema.
    pub key: &'static str,
    pointer: String,
    members: Members,
}

/// What a part is made of.
pub enum Members {
    Entries,
    /// The variables of the container with this name, in the list at the pointer.
    Env(String),
    /// The API gives the whole list one owner.
    Taints,
}

impl Part {
    pub fn new(key: &'static str, pointer: &str, members: Members) -> Part {
        Part { key, pointer: pointer.to_owned(), members }
    }

    pub fn read<'a>(&self, object: &'a Json) -> &'a Json {
        let found = object.pointer(&self.pointer).unwrap_or(&Json::Null);
        match &self.members {
            Members::Env(name) => items(found)
                .find(|container| container["name"] == *name)
                .map_or(&Json::Null, |container| &container["env"]),
            Members::Entries | Members::Taints => found,
        }
    }

    /// Tells whether others' members are sent too, so that the server's conflicts say nothing.
    pub fn is_atomic(&self) -> bool {
        matches!(self.members, Members::Taints)
    }

    /// Says why `new` cannot go into `live`, where the server would not say.
    pub fn objection(&self, applied: &Json, live: &Json, old: &Json, new: &Json, force: bool) -> Option<String> {
        if !force && let Some(member) = self.shared_clash(self.read(applied), old, new) {
            return Some(format!(
                "Another resource has set {member:?} to another value, under the same field manager. To take it over, set force = true."
            ));
        }

        match &self.members {
            Members::Env(name) if !new.is_null() => self.missing_container(live, name),
            Members::Taints if !force => self.taint_clash(live, old, new),
            _ => None,
        }
    }

    /// Objects if `live` has no container with this name.
    fn missing_container(&self, live: &Json, name: &str) -> Option<String> {
        let containers = live.pointer(&self.pointer).unwrap_or(&Json::Null);
        let names: Vec<_> = items(containers).filter_map(|container| container["name"].as_str()).collect();
        if names.contains(&name) {
            return None;
        }
        Some(format!("It has no container {name:?}, only {names:?}. Check container or init_container."))
    }

    /// Objects if `new` adds a taint that `live` has with another value.
    fn taint_clash(&self, live: &Json, old: &Json, new: &Json) -> Option<String> {
        let was_ours = self.among(old);
        let ours = self.by_key(new);
        let clash = items(self.read(live)).filter(|taint| !was_ours(taint)).find(|taint| {
            ours.get(&self.key_of(taint)).is_some_and(|ours| text(&ours["value"]) != text(&taint["value"]))
        })?;
        Some(format!(
            "Someone else has set the taint {} to another value. To take it over, set force = true.",
            clash["key"]
        ))
    }

    fn shared_clash<'a>(&self, applied: &Json, old: &Json, new: &'a Json) -> Option<&'a str> {
        match self.members {
            Members::Entries => {
                let mut added = new.as_object()?.iter().filter(|(key, _)| old.get(key).is_none());
                added
                    .find(|(key, value)| applied.get(key).is_some_and(|other| other != *value))
                    .map(|(key, _)| key.as_str())
            }
            Members::Env(_) => {
                let was_ours = self.among(old);
                let others = self.by_key(applied);
                let mut added = items(new).filter(|ours| !was_ours(ours));
                let clash = added.find(|ours| others.get(&self.key_of(ours)).is_some_and(|other| !holds(other, ours)));
                clash.map(|ours| text(&ours["name"]))
            }
            Members::Taints => None,
        }
    }

    /// Gives `new`, with each taint that it gives up as that taint was found. Notes in `found` the taints that `new`
    /// takes over.
    pub fn with_found(&self, live: &Json, old: &Json, new: &Json, found: &mut Vec<Json>) -> Json {
        if !self.is_atomic() {
            return new.clone();
        }

        let earlier = Json::from(std::mem::take(found));
        let was_ours = self.among(old);
        let is_ours = self.among(new);
        let was_found = self.among(&earlier);
        let is_live = self.among(self.read(live));

        let taken_over = items(self.read(live)).filter(|taint| !was_ours(taint) && !was_found(taint));
        *found = items(&earlier).chain(taken_over).filter(|taint| is_ours(taint)).cloned().collect();

        // A taint that someone has removed since stays away.
        items(new).chain(items(&earlier).filter(|taint| !is_ours(taint) && is_live(taint))).cloned().collect()
    }

    /// Builds a merge patch that sets `new`'s variables whole, if one has another kind of source. An apply would keep
    /// both sources.
    pub fn other_sources_cleared(&self, live: &Json, new: &Json) -> Option<Json> {
        let Members::Env(name) = &self.members else { return None };
        let source = |variable: &Json| variable["valueFrom"].as_object().and_then(|all| all.keys().next().cloned());
        let mut containers = live.pointer(&self.pointer)?.clone();
        let container = containers.as_array_mut()?.iter_mut().find(|container| container["name"] == *name)?;

        let wanted: HashMap<_, _> = items(new).map(|ours| (text(&ours["name"]), ours)).collect();
        let mut has_other_source = false;
        for variable in container.get_mut("env")?.as_array_mut()? {
            if let Some(ours) = wanted.get(text(&variable["name"])) {
                has_other_source |= source(ours) != source(variable);
                variable.clone_from(ours);
            }
        }
        if !has_other_source {
            return None;
        }

        let mut patch = Json::Null;
        put_at(&mut patch, &self.pointer, containers);
        Some(patch)
    }

    /// Names each of `members` as `manager` sets it, for another resource in the same run to recognise.
    pub fn claims(&self, manager: &str, members: &Json) -> Vec<String> {
        let keys = members.as_object().into_iter().flatten().map(|(key, _)| json!(key));
        keys.chain(items(members).map(|item| json!(self.key_of(item)))).map(|key| self.claim(manager, &key)).collect()
    }

    /// Takes the members that are among `claims` out of `members`, and tells whether there were any.
    pub fn drop_claimed(&self, manager: &str, members: &mut Json, claims: &BTreeSet<String>) -> bool {
        let had_some = self.claims(manager, members).iter().any(|claim| claims.contains(claim));
        let is_free = |key: Json| !claims.contains(&self.claim(manager, &key));
        match members {
            Json::Object(entries) => entries.retain(|key, _| is_free(json!(key))),
            Json::Array(list) => list.retain(|item| is_free(json!(self.key_of(item)))),
            _ => {}
        }
        had_some
    }

    fn claim(&self, manager: &str, key: &Json) -> String {
        // The server keeps a member for as long as any manager has it, unless it is a taint.
        let (manager, container) = match &self.members {
            Members::Entries => (manager, ""),
            Members::Env(container) => (manager, container.as_str()),
            Members::Taints => ("", ""),
        };
        json!([manager, self.pointer, container, key]).to_string()
    }

    /// Indexes the items of a list by what identifies each.
    fn by_key<'a>(&self, list: &'a Json) -> HashMap<[&'a Json; 2], &'a Json> {
        items(list).map(|item| (self.key_of(item), item)).collect()
    }

    fn key_of<'a>(&self, item: &'a Json) -> [&'a Json; 2] {
        if self.is_atomic() { [&item["key"], &item["effect"]] } else { [&item["name"], &Json::Null] }
    }

    /// Tells whether `list` has an item with the same key as another.
    fn among<'a>(&'a self, list: &'a Json) -> impl Fn(&'a Json) -> bool {
        let all = self.by_key(list);
        move |item| all.contains_key(&self.key_of(item))
    }

    /// Puts `new` in the place of `old` in what is to be applied.
    pub fn replace(&self, applied: &mut Json, live: &Json, old: &Json, new: &Json) {
        if old.is_null() && new.is_null() {
            return;
        }

        let current = self.read(if self.is_atomic() { live } else { applied });
        let list: Json = {
            let was_ours = self.among(old);
            let is_ours = self.among(new);
            items(current).filter(|item| !was_ours(item) && !is_ours(item)).chain(items(new)).cloned().collect()
        };

        match &self.members {
            Members::Taints => put_at(applied, &self.pointer, list),
            Members::Entries => {
                let mut entries = current.as_object().cloned().unwrap_or_default();
                entries.retain(|key, _| old.get(key).is_none());
                entries.extend(new.as_object().cloned().unwrap_or_default());
                take_at(applied, &self.pointer);
                if !entries.is_empty() {
                    put_at(applied, &self.pointer, entries.into());
                }
            }
            Members::Env(name) => self.replace_env(applied, name, list),
        }
    }

    /// Makes `variables` all that `applied` sets in the environment of the container with this name.
    fn replace_env(&self, applied: &mut Json, name: &str, variables: Json) {
        let all = take_at(applied, &self.pointer).unwrap_or_default();
        let (ours, mut containers): (Vec<_>, Vec<_>) =
            items(&all).cloned().partition(|container| container["name"] == name);

        let mut container = ours.into_iter().next().unwrap_or_else(|| json!({ "name": name }));
        take_at(&mut container, "/env");
        if items(&variables).next().is_some() {
            put_at(&mut container, "/env", variables);
        }

        if container != json!({ "name": name }) {
            containers.push(container);
        }
        if !containers.is_empty() {
            put_at(applied, &self.pointer, containers.into());
        }
    }
}
