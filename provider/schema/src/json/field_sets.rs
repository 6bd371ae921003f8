//! Follows `metadata.managedFields` through an object. It says who owns what, and which lists have keys.

use std::collections::{BTreeSet, VecDeque};

use crate::{Json, JsonMap, is_same};

/// What some field managers own, at one place in an object.
#[derive(Clone, Debug, Default)]
pub struct FieldSets<'a>(Vec<Claim<'a>>);

/// One manager's field set (`FieldsV1`) there.
#[derive(Clone, Copy, Debug)]
pub struct Claim<'a> {
    /// Of `managedFields`.
    pub entry: &'a Json,
    set: &'a JsonMap,
    /// It is on an enclosing value that has a single owner.
    pub is_whole: bool,
}

impl<'a> Claim<'a> {
    pub fn manager(&self) -> &'a str {
        self.entry["manager"].as_str().unwrap_or_default()
    }

    /// Whether the manager put this very value, item or block here, and not only something in it.
    pub fn is_direct(&self) -> bool {
        self.set.is_empty() || self.set.contains_key(".")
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
        FieldSets(metadata["managedFields"].as_array().into_iter().flatten().filter_map(claim).collect())
    }

    #[must_use]
    pub fn only(&self, is_wanted: impl Fn(&Claim<'a>) -> bool) -> Self {
        FieldSets(self.claims().filter(is_wanted).collect())
    }

    pub fn claims(&self) -> impl Iterator<Item = Claim<'a>> + Clone {
        self.0.iter().copied()
    }

    /// Whether they own this, or anything in it.
    pub fn is_owned(&self) -> bool {
        !self.0.is_empty()
    }

    /// Whether it is owned, and nobody owns a mere part of it.
    pub fn is_one_value(&self) -> bool {
        self.is_owned() && self.0.iter().all(|claim| claim.set.is_empty())
    }

    /// For an atomic value, whose owners own all that is in it.
    #[must_use]
    pub fn whole(mut self) -> Self {
        self.0.iter_mut().for_each(|claim| claim.is_whole |= claim.set.is_empty());
        self
    }

    #[must_use]
    pub fn field(&self, key: &str) -> Self {
        let name = format!("f:{key}");
        self.step(|set| set.get(&name))
    }

    #[must_use]
    pub fn item(&self, item: &Json) -> Self {
        let is_named = |name: &str| match name.split_once(':').and_then(|(tag, rest)| Some((tag, rest.parse().ok()?))) {
            Some(("v", member)) => member == *item,
            Some(("k", Json::Object(key))) => key.iter().all(|(name, value)| has_key_part(item, name, value)),
            _ => false,
        };
        self.step(|set| set.iter().find(|(name, _)| is_named(name)).map(|(_, inner)| inner))
    }

    fn step(&self, find: impl Fn(&'a JsonMap) -> Option<&'a Json>) -> Self {
        let advance = |claim: Claim<'a>| {
            if claim.is_whole { Some(claim) } else { Some(Claim { set: find(claim.set)?.as_object()?, ..claim }) }
        };
        FieldSets(self.claims().filter_map(advance).collect())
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
            if is_set {
                is_same(our, their)
            } else {
                our.is_object() && their.is_object() && keys.iter().all(|key| has_key_part(our, key, &their[key]))
            }
        };
        let mut free: VecDeque<_> = (0..theirs.len()).collect();
        let find =
            |our| free.iter().position(|other| is_counterpart(our, &theirs[*other])).and_then(|at| free.remove(at));
        Some(ours.iter().map(find).collect())
    }

    /// The part of `value` that they own.
    pub fn extract(&self, value: &Json) -> Json {
        match value {
            _ if self.0.iter().all(|claim| claim.set.is_empty()) => value.clone(),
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
                    let is_claim = inner.0.iter().any(|claim| !(claim.set.is_empty() && is_shared));
                    is_claim.then(|| (key.clone(), inner.extract(value)))
                };
                all.iter().filter_map(each).collect()
            }
            _ => value.clone(),
        }
    }

    /// How many values they own.
    pub fn size(&self) -> usize {
        fn leaves(set: &JsonMap) -> usize {
            set.values().filter_map(Json::as_object).map(leaves).sum::<usize>().max(1)
        }
        self.0.iter().map(|claim| leaves(claim.set)).sum()
    }

    fn keys(&self) -> BTreeSet<String> {
        let first = self.names("k:").find_map(|key| serde_json::from_str::<JsonMap>(key).ok());
        first.into_iter().flatten().map(|(name, _)| name).collect()
    }

    fn names(&self, tag: &'static str) -> impl Iterator<Item = &'a str> {
        self.0.iter().flat_map(|claim| claim.set.keys()).filter_map(move |name| name.strip_prefix(tag))
    }
}

/// A part of a key that is left out has its default, which only for a port's protocol is known here.
fn has_key_part(item: &Json, name: &str, value: &Json) -> bool {
    match &item[name] {
        Json::Null => name != "protocol" || value.is_null() || value == "TCP",
        own => is_same(own, value),
    }
}
