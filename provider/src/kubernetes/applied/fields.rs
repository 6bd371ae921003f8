//! Follows `metadata.managedFields` through an object. It says who owns what, and which lists have keys.

use std::collections::{BTreeSet, VecDeque};

use keelson_schema::{Json, JsonMap};

use crate::json::items;

/// The field sets of some managers, at one place in an object.
#[derive(Clone, Default)]
pub struct FieldSets<'a>(Vec<&'a JsonMap>);

impl<'a> FieldSets<'a> {
    /// `is_wanted` is asked of each manager's entry.
    pub fn of(object: &'a Json, is_wanted: impl Fn(&Json) -> bool) -> Self {
        let entries = items(&object["metadata"]["managedFields"]).filter(|entry| is_wanted(entry));
        FieldSets(entries.filter_map(|entry| entry["fieldsV1"].as_object()).filter(|set| !set.is_empty()).collect())
    }

    pub fn all(object: &'a Json) -> Self {
        FieldSets::of(object, |_| true)
    }

    pub fn into_sets(self) -> Vec<&'a JsonMap> {
        self.0
    }

    /// Whether they own this, or anything in it.
    pub fn is_owned(&self) -> bool {
        !self.0.is_empty()
    }

    pub fn field(&self, key: &str) -> Self {
        let name = format!("f:{key}");
        FieldSets(self.0.iter().filter_map(|set| set.get(&name)?.as_object()).collect())
    }

    pub fn item(&self, item: &Json) -> Self {
        let is_named = |name: &str| match name.split_once(':').and_then(|(tag, rest)| Some((tag, rest.parse().ok()?))) {
            Some(("v", member)) => member == *item,
            Some(("k", Json::Object(key))) => key.iter().all(|(name, value)| has_key_part(item, name, value)),
            _ => false,
        };
        let members = self.0.iter().copied().flatten().filter(|(name, _)| is_named(name));
        FieldSets(members.filter_map(|(_, set)| set.as_object()).collect())
    }

    /// For each of `ours`, its position in `theirs`. `None` for a list that is one value.
    pub fn pair(&self, ours: &[Json], theirs: &[Json]) -> Option<Vec<Option<usize>>> {
        let mut keys = self.keys();
        let is_set = self.names("v:").next().is_some();
        // Before its first apply, an old server records no owners.
        if !self.is_owned() && ours.iter().chain(theirs).all(|item| item["name"].is_string()) {
            keys.insert("name".to_owned());
        }
        if keys.is_empty() && !is_set {
            return None;
        }
        let is_counterpart = |our: &Json, their: &Json| {
            if is_set { is_same(our, their) } else { keys.iter().all(|key| has_key_part(our, key, &their[key])) }
        };
        let mut free: VecDeque<_> = (0..theirs.len()).collect();
        let find =
            |our| free.iter().position(|other| is_counterpart(our, &theirs[*other])).and_then(|at| free.remove(at));
        Some(ours.iter().map(find).collect())
    }

    /// The part of `value` that they own.
    pub fn extract(&self, value: &Json) -> Json {
        match value {
            _ if self.0.iter().all(|set| set.is_empty()) => value.clone(),
            Json::Array(all) => {
                let keys = self.keys();
                let each = |item: &Json| {
                    let mut owned = Some(self.item(item)).filter(FieldSets::is_owned)?.extract(item);
                    if let Json::Object(owned) = &mut owned {
                        owned.extend(keys.iter().filter_map(|key| Some((key.clone(), item.get(key)?.clone()))));
                    }
                    Some(owned)
                };
                all.iter().filter_map(each).collect()
            }
            Json::Object(all) => {
                let each = |(key, value): (&String, &Json)| {
                    let inner = self.field(key);
                    // Having written one of these empty is no claim on what others put in it.
                    let is_shared =
                        ["labels", "annotations", "data", "env"].contains(&key.as_str()) && !value.is_string();
                    let is_claim = inner.0.iter().any(|set| !(set.is_empty() && is_shared));
                    is_claim.then(|| (key.clone(), inner.extract(value)))
                };
                all.iter().filter_map(each).collect()
            }
            _ => value.clone(),
        }
    }

    fn keys(&self) -> BTreeSet<String> {
        let first = self.names("k:").find_map(|key| serde_json::from_str::<JsonMap>(key).ok());
        first.into_iter().flatten().map(|(name, _)| name).collect()
    }

    fn names(&self, tag: &'static str) -> impl Iterator<Item = &'a str> {
        self.0.iter().flat_map(|set| set.keys()).filter_map(move |name| name.strip_prefix(tag))
    }
}

/// A part of a key that is left out has its default, which only for a port's protocol is known here.
fn has_key_part(item: &Json, name: &str, value: &Json) -> bool {
    match &item[name] {
        Json::Null => name != "protocol" || value.is_null() || value == "TCP",
        own => is_same(own, value),
    }
}

/// Equal, but for the quotes that Terraform's conversions put around a number or a boolean.
pub fn is_same(left: &Json, right: &Json) -> bool {
    match (left, right) {
        (Json::Number(left), Json::Number(right)) if left.is_f64() || right.is_f64() => left.as_f64() == right.as_f64(),
        (Json::String(text), bare @ (Json::Number(_) | Json::Bool(_)))
        | (bare @ (Json::Number(_) | Json::Bool(_)), Json::String(text)) => {
            text.parse::<Json>().is_ok_and(|parsed| parsed == *bare)
        }
        _ => left == right,
    }
}
