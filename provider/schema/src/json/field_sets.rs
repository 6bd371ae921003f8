//! Follows `metadata.managedFields` through an object. It says who owns what, and which lists have keys.

use std::collections::BTreeSet;
use std::sync::{Arc, OnceLock};

use super::pairing::{demanded, offered};
use crate::shortlist::Shortlist;
use crate::{Json, JsonMap, is_same};

/// What some field managers own, at one place in an object.
#[derive(Clone, Debug, Default)]
pub struct FieldSets<'a> {
    claims: Vec<Claim<'a>>,
    /// For each claim on a list, the items that it names. They are read once, when the first is asked for.
    items: OnceLock<Arc<[NamedItems]>>,
}

/// The items of a list that one field set names.
#[derive(Debug)]
struct NamedItems {
    /// Each name in the set, with the key or the value that it spells.
    all: Vec<(String, Json)>,
    /// The parts that every key has. Empty for a list of values.
    parts: BTreeSet<String>,
    index: Shortlist,
}

/// One manager's field set (`FieldsV1`) there.
#[derive(Clone, Copy, Debug)]
pub struct Claim<'a> {
    /// The manager's entry in `managedFields`.
    pub entry: &'a Json,
    set: &'a JsonMap,
    /// The claim is on an enclosing value that has a single owner.
    pub is_whole: bool,
}

impl<'a> Claim<'a> {
    pub fn manager(&self) -> &'a str {
        self.entry["manager"].as_str().unwrap_or_default()
    }

    /// Tells whether the manager put this very value, item or block here, and not only something in it.
    pub fn is_direct(&self) -> bool {
        self.set.is_empty() || self.set.contains_key(".")
    }

    /// Steps to the claim on the member that has this name in the set.
    fn step<'n>(self, name: impl FnOnce() -> Option<&'n str>) -> Option<Claim<'a>> {
        if self.is_whole { Some(self) } else { Some(Claim { set: self.set.get(name()?)?.as_object()?, ..self }) }
    }
}

impl<'a> FromIterator<Claim<'a>> for FieldSets<'a> {
    fn from_iter<Claims: IntoIterator<Item = Claim<'a>>>(claims: Claims) -> Self {
        FieldSets { claims: claims.into_iter().collect(), items: OnceLock::new() }
    }
}

impl<'a> FieldSets<'a> {
    pub fn all(object: &'a Json) -> Self {
        FieldSets::in_metadata(&object["metadata"])
    }

    pub fn in_metadata(metadata: &'a Json) -> Self {
        let claim = |entry: &'a Json| {
            let set = entry["fieldsV1"].as_object().filter(|set| !set.is_empty())?;
            Some(Claim { entry, set, is_whole: false })
        };
        metadata["managedFields"].as_array().into_iter().flatten().filter_map(claim).collect()
    }

    #[must_use]
    pub fn only(&self, is_wanted: impl Fn(&Claim<'a>) -> bool) -> Self {
        self.claims().filter(is_wanted).collect()
    }

    pub fn claims(&self) -> impl Iterator<Item = Claim<'a>> + Clone {
        self.claims.iter().copied()
    }

    /// Tells whether the managers own this place, or anything in it.
    pub fn is_owned(&self) -> bool {
        !self.claims.is_empty()
    }

    /// Tells whether the value is owned, and nobody owns a mere part of it.
    pub fn is_one_value(&self) -> bool {
        self.is_owned() && self.claims.iter().all(|claim| claim.set.is_empty())
    }

    /// Treats this place as an atomic value, whose owners own all that is in it.
    #[must_use]
    pub fn whole(mut self) -> Self {
        for claim in &mut self.claims {
            claim.is_whole |= claim.set.is_empty();
        }
        self
    }

    #[must_use]
    pub fn field(&self, key: &str) -> Self {
        let name = format!("f:{key}");
        self.claims().filter_map(|claim| claim.step(|| Some(&name))).collect()
    }

    #[must_use]
    pub fn item(&self, item: &Json) -> Self {
        let named = self.items.get_or_init(|| self.claims.iter().map(|claim| NamedItems::of(claim.set)).collect());
        self.claims().zip(named.iter()).filter_map(|(claim, named)| claim.step(|| named.find(item))).collect()
    }

    /// Finds the position in `theirs` of each of `ours`. Gives `None` for a list that is one value.
    pub fn pair(&self, ours: &[Json], theirs: &[Json]) -> Option<Vec<Option<usize>>> {
        let mut keys = self.keys();
        let is_set = self.is_set();
        // Before its first apply, an old server records no owners.
        if !self.is_owned() && ours.iter().chain(theirs).all(|item| item["name"].is_string()) {
            keys.insert("name".to_owned());
        }
        if keys.is_empty() && !is_set {
            return None;
        }

        let is_counterpart = |our: &Json, their: &Json| {
            if is_set {
                is_same(our, their)
            } else {
                our.is_object() && their.is_object() && keys.iter().all(|key| has_key_part(our, key, &their[key]))
            }
        };
        let key = |item: &Json| if is_set { item.clone() } else { key_of(item, &keys) };
        let mut free = Shortlist::of(theirs, |their| offered(&key(their)));
        let find = |our| free.take_first(|| demanded(&key(our)), |at| is_counterpart(our, &theirs[at]));
        Some(ours.iter().map(find).collect())
    }

    /// Gives the part of `value` that the managers own.
    pub fn extract(&self, value: &Json) -> Json {
        match value {
            _ if self.claims.iter().all(|claim| claim.set.is_empty()) => value.clone(),
            Json::Array(all) => {
                let keys = self.keys();
                let each = |item: &Json| {
                    let owners = self.item(item);
                    if !owners.is_owned() {
                        return None;
                    }

                    let mut owned = owners.extract(item);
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
                    let is_claim = inner.claims.iter().any(|claim| !(claim.set.is_empty() && is_shared));
                    is_claim.then(|| (key.clone(), inner.extract(value)))
                };
                all.iter().filter_map(each).collect()
            }
            _ => value.clone(),
        }
    }

    /// Counts the values that the managers own.
    pub fn size(&self) -> usize {
        fn leaves(set: &JsonMap) -> usize {
            set.values().filter_map(Json::as_object).map(leaves).sum::<usize>().max(1)
        }
        self.claims.iter().map(|claim| leaves(claim.set)).sum()
    }

    /// Tells whether this is a list whose values have owners of their own.
    pub fn is_set(&self) -> bool {
        self.names("v:").next().is_some()
    }

    /// Gives the fields that identify an item of this list, if its items have owners of their own.
    pub fn keys(&self) -> BTreeSet<String> {
        let first = self.names("k:").find_map(|key| serde_json::from_str::<JsonMap>(key).ok());
        first.into_iter().flatten().map(|(name, _)| name).collect()
    }

    fn names(&self, tag: &'static str) -> impl Iterator<Item = &'a str> {
        self.claims.iter().flat_map(|claim| claim.set.keys()).filter_map(move |name| name.strip_prefix(tag))
    }
}

impl NamedItems {
    fn of(set: &JsonMap) -> NamedItems {
        let spelt =
            |name: &String| Some((name.clone(), name.strip_prefix("k:").or(name.strip_prefix("v:"))?.parse().ok()?));
        let all: Vec<(String, Json)> = set.keys().filter_map(spelt).collect();
        let first = all.first().filter(|(name, _)| name.starts_with("k:")).and_then(|(_, key)| key.as_object());
        let is_common = |part: &&String| all.iter().all(|(_, key)| key.get(part).is_some());
        let parts = first.into_iter().flat_map(JsonMap::keys).filter(is_common).cloned().collect();
        NamedItems { index: Shortlist::of(&all, |(_, key)| offered(key)), all, parts }
    }

    /// Finds the name that stands for `item`.
    fn find(&self, item: &Json) -> Option<&str> {
        let mut candidates = self.index.with_all(|| demanded(&key_of(item, &self.parts))).map(|at| &self.all[at]);
        let found = candidates.find(|(name, spelt)| match spelt {
            Json::Object(key) if name.starts_with("k:") => key.iter().all(|(part, it)| has_key_part(item, part, it)),
            member => name.starts_with("v:") && member == item,
        });
        found.map(|(name, _)| name.as_str())
    }
}

/// Picks these parts of an object. Any other item is its own key.
fn key_of(item: &Json, parts: &BTreeSet<String>) -> Json {
    if item.is_object() { parts.iter().map(|part| (part, item[part].clone())).collect() } else { item.clone() }
}

/// Tells whether `item` has this part of a key. One that is left out has its default,
/// which only for a port's protocol is known here.
pub fn has_key_part(item: &Json, name: &str, value: &Json) -> bool {
    match &item[name] {
        Json::Null => name != "protocol" || value.is_null() || value == "TCP",
        own => is_same(own, value),
    }
}

/// The names are in the form that kube-apiserver gives a Service's ports.
#[test]
fn in_a_long_list_each_item_finds_its_owner_and_its_counterpart() {
    use serde_json::json;
    let entry = |manager: &str, ports: std::ops::Range<u32>| {
        let named: Json =
            ports.map(|port| (format!(r#"k:{{"port":{port},"protocol":"TCP"}}"#), json!({ ".": {} }))).collect();
        json!({ "manager": manager, "fieldsV1": { "f:ports": named } })
    };
    let object = json!({ "metadata": { "managedFields": [entry("low", 1..40), entry("high", 40..80)] } });
    let ports = FieldSets::all(&object).field("ports");
    let owners = |item: Json| ports.item(&item).claims().map(|claim| claim.manager()).collect::<Vec<_>>();
    assert_eq!(owners(json!({ "port": 39, "protocol": "TCP" })), ["low"]);
    assert_eq!(owners(json!({ "port": "40" })), ["high"]);
    assert!(owners(json!({ "port": 40, "protocol": "UDP" })).is_empty());
    let live: Vec<_> = (1..80).map(|port| json!({ "port": port, "protocol": "TCP" })).collect();
    assert_eq!(ports.pair(&[json!({ "port": "70" }), json!({ "port": 99 })], &live), Some(vec![Some(69), None]));
}
