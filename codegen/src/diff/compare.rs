//! Compares two snapshots of a model as JSON, so that a property which the model gains is compared too.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value as Json, json};

use super::change::{Change, EXISTS};
use super::safe::acts_unasked;
use crate::json::{entries, items};

/// An object's leaves, by their dotted paths.
type Properties = BTreeMap<String, Json>;

/// A change to a type that several resources or variants share is listed once.
pub fn changes(old: &Json, new: &Json) -> Vec<Change> {
    let parts = ["resources", "blocks", "spellings", "kinds", "exemptions"];
    let mut found = differences("the specs", &properties(old, &parts), &properties(new, &parts));
    for (name, was) in entries(&old["spellings"]) {
        found.extend(differences(
            &format!("spelling {name}"),
            &properties(was, &[]),
            &properties(&new["spellings"][name], &[]),
        ));
    }
    found.extend(kinds(&old["kinds"], &new["kinds"]));
    let before = by_label(old);
    let after = by_label(new);
    let mut walk = Walk { old, new, seen: BTreeSet::new(), found: Vec::new() };
    let mut compared = BTreeSet::new();
    for label in before.keys().chain(after.keys()).collect::<BTreeSet<_>>() {
        let (Some(was), Some(is)) = (before.get(label), after.get(label)) else {
            found.push(existence(label, after.contains_key(label)));
            continue;
        };
        // An alias needs comparing only if it has moved to another resource.
        if compared.insert([&was["mode"], &was["name"], &is["name"]].map(text)) {
            let own = ["name", "aliases", "block", "routes"];
            let subject = labelled(is, text(&is["name"]));
            found.extend(differences(&subject, &properties(was, &own), &properties(is, &own)));
            found.extend(routes(&subject, items(&was["routes"]), items(&is["routes"])));
            walk.blocks(text(&was["block"]), text(&is["block"]));
        }
    }
    found.extend(walk.finish());
    found
}

/// Compares the traits of each kind. Those of a kind that the old snapshot lacks are one addition.
fn kinds(old: &Json, new: &Json) -> Vec<Change> {
    let ids: BTreeSet<&String> = entries(old).chain(entries(new)).map(|(id, _)| id).collect();
    let mut found = Vec::new();
    for id in ids {
        let subject = format!("kind {id}");
        match (old.get(id), new.get(id)) {
            (Some(was), Some(is)) => found.extend(differences(&subject, &properties(was, &[]), &properties(is, &[]))),
            (_, is) => found.push(existence(&subject, is.is_some())),
        }
    }
    found
}

fn by_label(model: &Json) -> BTreeMap<String, &Json> {
    let each = items(&model["resources"]).iter().flat_map(|resource| {
        let names = [&resource["name"]].into_iter().chain(items(&resource["aliases"]));
        names.map(move |name| (labelled(resource, text(name)), resource))
    });
    each.collect()
}

fn labelled(resource: &Json, name: &str) -> String {
    if resource["mode"] == "managed" { name.to_owned() } else { format!("{}.{name}", text(&resource["mode"])) }
}

/// A route goes by the first thing that it sends, and its place by the route before it among those that both have.
fn routes(resource: &str, old: &[Json], new: &[Json]) -> Vec<Change> {
    let name = |route: &Json| text(route["sends"][0].get("from").unwrap_or(&route["step"])).to_owned();
    let named = |all: &[Json], others: &[Json]| {
        let mut previous = Json::Null;
        let each = |route: &Json| {
            let mut own = properties(route, &[]);
            if others.iter().any(|other| name(other) == name(route)) {
                own.insert("runs_after".to_owned(), std::mem::replace(&mut previous, name(route).into()));
            }
            (format!("{resource} route {}", name(route)), own)
        };
        all.iter().map(each).collect::<BTreeMap<_, _>>()
    };
    let before = named(old, new);
    let after = named(new, old);
    let each = |subject: &String| match (before.get(subject), after.get(subject)) {
        (Some(was), Some(is)) => differences(subject, was, is),
        (_, is) => vec![existence(subject, is.is_some())],
    };
    before.keys().chain(after.keys()).collect::<BTreeSet<_>>().into_iter().flat_map(each).collect()
}

/// Follows the blocks as a user meets them, so what a nested type is called does not count.
struct Walk<'a> {
    old: &'a Json,
    new: &'a Json,
    seen: BTreeSet<(&'a str, &'a str)>,
    /// Each with the id of its block, and a subject that starts at that block.
    found: Vec<(&'a str, Change)>,
}

impl<'a> Walk<'a> {
    fn blocks(&mut self, old_id: &'a str, id: &'a str) {
        if !self.seen.insert((old_id, id)) {
            return;
        }
        let old = &self.old["blocks"][old_id];
        let new = &self.new["blocks"][id];
        // The fields show what these do.
        let parts = ["fields", "api_type", "change", "excluded", "unmapped"];
        let mut found = differences("", &properties(old, &parts), &properties(new, &parts));
        let fields = |block: &'a Json| {
            items(&block["fields"]).iter().map(|it| (text(&it["name"]), it)).collect::<BTreeMap<_, _>>()
        };
        let before = fields(old);
        let after = fields(new);
        found.extend(
            before.keys().filter(|name| !after.contains_key(*name)).map(|name| existence(&format!(".{name}"), false)),
        );
        for (name, field) in after {
            let subject = format!(".{name}");
            let mut is = field_properties(field);
            let had = |former: &Json| {
                before.contains_key(text(former))
                    || before.values().any(|it| items(&it["former_names"]).contains(former))
            };
            for former in items(&field["former_names"]).iter().filter(|former| !had(former)) {
                let property = "renamed_from, a name that it never had,".to_owned();
                found.push(Change { subject: subject.clone(), property, before: Json::Null, after: former.clone() });
            }
            let Some(was) = before.get(name) else {
                is.retain(|property, value| acts_unasked(property, value));
                found.push(existence(&subject, true));
                found.extend(differences(&subject, &Properties::new(), &is));
                continue;
            };
            found.extend(differences(&subject, &field_properties(was), &is));
            if let Some(was) = was["shape"]["nested"]["block"].as_str()
                && let Some(is) = field["shape"]["nested"]["block"].as_str()
            {
                self.blocks(was, is);
            }
        }
        self.found.extend(found.into_iter().map(|change| (id, change)));
    }

    fn finish(self) -> Vec<Change> {
        let mut merged: BTreeMap<_, (&str, Change)> = BTreeMap::new();
        for (id, change) in self.found {
            let api_type =
                Some(text(&self.new["blocks"][id]["api_type"])).filter(|name| !name.is_empty()).unwrap_or(id);
            let key = (api_type, change.key(), change.before.to_string());
            merged
                .entry(key)
                .and_modify(|(owner, _)| *owner = if *owner == id { id } else { api_type })
                .or_insert((id, change));
        }
        merged
            .into_values()
            .map(|(owner, change)| Change { subject: format!("{owner}{}", change.subject), ..change })
            .collect()
    }
}

/// Each kind of rule is a list of its own.
fn field_properties(field: &Json) -> Properties {
    let mut all = properties(field, &["rules"]);
    all.remove("shape.nested.block");
    for rule in items(&field["rules"]) {
        let (kind, value) = rule
            .as_object()
            .and_then(|one| one.iter().next())
            .map_or((text(rule), &Json::Bool(true)), |(kind, value)| (kind, value));
        if let Json::Array(list) = all.entry(format!("rules.{kind}")).or_insert(json!([])) {
            list.extend(value.as_array().cloned().unwrap_or_else(|| vec![value.clone()]));
        }
    }
    all
}

fn properties(object: &Json, except: &[&str]) -> Properties {
    let own = entries(object).filter(|(key, _)| !except.contains(&key.as_str()));
    let each = |(key, value): (&String, &Json)| match value {
        Json::Object(_) => {
            properties(value, &[]).into_iter().map(|(path, leaf)| (format!("{key}.{path}"), leaf)).collect()
        }
        leaf => vec![(key.clone(), leaf.clone())],
    };
    own.flat_map(each).collect()
}

fn differences(subject: &str, old: &Properties, new: &Properties) -> Vec<Change> {
    let mut found = Vec::new();
    for property in old.keys().chain(new.keys()).collect::<BTreeSet<_>>() {
        let before = old.get(property).cloned().unwrap_or_default();
        let after = new.get(property).cloned().unwrap_or_default();
        if before != after {
            found.push(Change { subject: subject.to_owned(), property: property.clone(), before, after });
        }
    }
    found
}

fn existence(subject: &str, exists: bool) -> Change {
    let before = if exists { Json::Null } else { Json::Bool(true) };
    let after = if exists { Json::Bool(true) } else { Json::Null };
    Change { subject: subject.to_owned(), property: EXISTS.to_owned(), before, after }
}

fn text(json: &Json) -> &str {
    json.as_str().unwrap_or_default()
}
