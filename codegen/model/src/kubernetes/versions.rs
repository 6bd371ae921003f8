//! Lists the versions that each kind can be served as, and checks the conversions between them against the specs.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use keelson_schema::{Holds, Zero};
use serde::{Deserialize, Serialize};

use super::{Endpoint, Kubernetes, dates, is_stable};
use crate::api::{Api, ApiShape};
use crate::pointer::is_within;
use crate::{Choice, Error, Field, Mode, Model, Overrides, Rule, Undecided};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Version {
    pub api_version: String,
    /// From the shape of the kind's newest version to this one's.
    pub moves: Vec<Move>,
    /// The first release that has it, or 0 if the oldest spec does.
    #[serde(skip)]
    pub since: u32,
    /// The first release that no longer has it, or 0.
    #[serde(skip)]
    pub removed_in: u32,
}

/// A value that two versions keep in different places. All are JSON pointers, and `*` in `at` is each item of a list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Move {
    pub at: String,
    pub new: String,
    pub old: String,
    /// What the newest version spells out and the older implies.
    pub with: BTreeMap<String, String>,
    pub holds: Holds,
}

/// The model, with each kind's traits, its versions and the attribute that pins one.
pub fn build(api: &Kubernetes, overrides: &Overrides) -> Result<Model<Endpoint>, Error> {
    let mut model = crate::build(api, overrides)?;
    crate::undecided::add(&mut model);
    let mut converter = Converter { api, overrides, used: BTreeSet::new(), undecided: Vec::new() };
    for resource in &mut model.resources {
        let is_pinnable = resource.mode == Mode::Managed && !resource.is_twin();
        let Some((endpoint, root)) = resource.endpoint.as_mut().zip(model.blocks.get_mut(&resource.block)) else {
            continue;
        };
        endpoint.versions = converter.versions(&root.api_type, endpoint)?;
        if is_pinnable {
            root.fields.push(pin(&endpoint.versions));
            root.fields.sort_by(|left, right| left.name.cmp(&right.name));
        }
    }
    let unused = overrides.conversions.entries().filter(|entry| !converter.used.contains(entry.name.value.as_str()));
    let mut mistakes: Vec<_> = unused
        .map(|entry| entry.source.unknown(&entry.name, "an older version of a kind", converter.used.iter().copied()))
        .collect();
    mistakes.extend(super::kinds::account_for(&mut model, api, overrides));
    mistakes.extend(super::traits::add(&mut model, api, overrides)?);
    for entry in overrides.conversions.entries() {
        let name = &entry.name.value;
        let dropped = entry
            .body
            .dropped
            .iter()
            .map(|it| (format!("{name}: dropped {}", it.value), "The newest version lacks it.".to_owned()));
        let excluded = entry.body.exclude.iter().map(|reason| (format!("{name}: exclude"), reason.0.clone()));
        model.exemptions.extend(dropped.chain(excluded));
    }
    model.undecided.extend(converter.undecided);
    model.undecided.extend(dates::missing_releases(api));
    dates::add_earlier_versions(&mut model, api, overrides);
    model.release = api.minor;
    if mistakes.is_empty() { Ok(model) } else { Err(Error::Overrides(mistakes)) }
}

fn pin(versions: &[Version]) -> Field {
    let names: Vec<_> = versions.iter().map(|version| version.api_version.as_str()).collect();
    let rule =
        Rule::Pattern { regex: format!("^({})$", names.join("|").replace('.', r"\.")), expects: names.join(" or ") };
    Field {
        name: "api_version".to_owned(),
        description: "Write the object in this version, and not in the best one that the cluster serves.".to_owned(),
        zero: Zero::Unset,
        rules: vec![rule],
        ..Field::default()
    }
}

struct Converter<'a> {
    api: &'a Kubernetes,
    overrides: &'a Overrides,
    used: BTreeSet<&'a str>,
    undecided: Vec<Undecided>,
}

impl<'a> Converter<'a> {
    fn versions(&mut self, own_type: &str, own: &Endpoint) -> Result<Vec<Version>, Error> {
        let is_sibling =
            |other: &Endpoint| other.kind == own.kind && [own.group(), "extensions"].contains(&other.group());
        let mut siblings: Vec<_> = self.api.endpoints.iter().filter(|(_, other)| is_sibling(other)).collect();
        let is_excluded =
            |name: &str| self.overrides.conversions.about(name).iter().any(|entry| entry.body.exclude.is_some());
        self.used.extend(siblings.extract_if(.., |(name, _)| is_excluded(name)).map(|(name, _)| name.as_str()));
        siblings.sort_by_key(|(_, other)| rank(other));
        // The beta of a next major version has no stable shape to be converted to.
        let newest_stable = siblings.iter().position(|(_, other)| is_stable(&other.api_version));
        siblings.drain(..newest_stable.unwrap_or_default());
        let Some(&(newest, _)) = siblings.first() else { return Ok(Vec::new()) };
        // Every cluster serves a stable version that a newer one has joined.
        if newest != own_type && self.api.is_current(own_type) {
            return Ok(vec![self.version(own_type, own, Vec::new())]);
        }
        let each = |(name, endpoint): (&'a String, &Endpoint)| {
            let moves = self.moves(newest, name)?;
            Ok(self.version(name, endpoint, moves))
        };
        siblings.into_iter().map(each).collect()
    }

    fn version(&self, type_name: &str, endpoint: &Endpoint, moves: Vec<Move>) -> Version {
        let (since, removed_in) = self.api.releases_of(type_name);
        Version { api_version: endpoint.api_version.clone(), moves, since, removed_in }
    }

    /// All that `older` can hold needs a place in `newest`.
    fn moves(&mut self, newest: &str, older: &'a str) -> Result<Vec<Move>, Error> {
        if newest == older {
            return Ok(Vec::new());
        }
        self.used.insert(older);
        let places = self.pointers(newest, "", &[])?;
        let mut left = self.pointers(older, "", &[])?;
        left.retain(|pointer| !pointer.starts_with("/status"));
        let has_place =
            |pointer: &str| places.iter().any(|place| is_within(pointer, place) || is_within(place, pointer));
        let mut moves = Vec::new();
        let mut mistakes = Vec::new();
        let known = left.clone();
        for entry in self.overrides.conversions.about(older) {
            let mut account_for = |name, pointer: &str| {
                if !known.iter().any(|old| is_within(old, pointer) || is_within(pointer, old)) {
                    mistakes.push(entry.source.unknown(
                        name,
                        &format!("a place in {older}"),
                        known.iter().map(String::as_str),
                    ));
                }
                left.retain(|old| !is_within(old, pointer));
            };
            for name in &entry.body.dropped {
                account_for(name, &name.value);
            }
            let mut missing_targets = Vec::new();
            for (each, at) in entry.body.moves.iter().flat_map(|each| each.at.iter().map(move |at| (each, at))) {
                account_for(&each.old, &format!("{at}{}", each.old.value));
                // `at` may lie within what an earlier move has put in its old place.
                let raised = moves.iter().fold(at.clone(), |at, earlier: &Move| {
                    match at.strip_prefix(&format!("{}{}", earlier.at, earlier.old)) {
                        Some(rest) => format!("{}{}{rest}", earlier.at, earlier.new),
                        None => at,
                    }
                });
                let targets =
                    each.with.keys().chain([&each.new]).map(|new| format!("{raised}{new}").replace("/0/", "/*/"));
                missing_targets.extend(targets.filter(|target| !has_place(target)).map(|target| (&each.old, target)));
                moves.push(Move {
                    at: at.clone(),
                    new: each.new.clone(),
                    old: each.old.value.clone(),
                    with: each.with.clone(),
                    holds: each.holds,
                });
            }
            mistakes.extend(missing_targets.into_iter().map(|(name, target)| {
                entry.source.mistake(name, format!("{newest} has no {target}"), "correct `new` or `with`")
            }));
        }
        left.retain(|pointer| !has_place(pointer));
        if !left.is_empty() {
            let keys = [
                "moves: [{at: [POINTER], new: POINTER, old: POINTER}]",
                &format!("dropped: [{}]", left.join(", ")),
                "exclude: WHY",
            ];
            let evidence = format!("{newest} has no place for what it holds at {}.", left.join(", "));
            let choices = keys.map(|key| Choice::new("conversions", older, key)).to_vec();
            self.undecided.push(Undecided::new(older.to_owned(), evidence, choices));
        }
        if mistakes.is_empty() { Ok(moves) } else { Err(Error::Overrides(mistakes)) }
    }

    /// The leaves of a type. Another group's type, such as a pod template, is the same in every version.
    fn pointers(&self, type_name: &str, prefix: &str, outer: &[&str]) -> Result<Vec<String>, Error> {
        let open = [outer, &[type_name]].concat();
        let group_version = |name: &str| name.rsplit_once('.').map(|(group_version, _)| group_version.to_owned());
        let mut found = Vec::new();
        for property in self.api.api_type(type_name)?.properties {
            let pointer = format!("{prefix}/{}", property.name);
            let (item, inner) = match &property.shape {
                ApiShape::List(item) => (&**item, format!("{pointer}/*")),
                other => (other, pointer.clone()),
            };
            match item {
                ApiShape::Object(name)
                    if group_version(name) == group_version(type_name) && !open.contains(&name.as_str()) =>
                {
                    found.extend(self.pointers(name, &inner, &open)?)
                }
                _ => found.push(pointer),
            }
        }
        Ok(found)
    }
}

/// A kind's own group first, then the highest major version, then stable before beta before alpha.
pub(super) fn rank(endpoint: &Endpoint) -> impl Ord + use<> {
    let version = endpoint.api_version.rsplit('/').next().unwrap_or_default().to_owned();
    let major = version.chars().nth(1);
    (endpoint.group() == "extensions", Reverse(major), !is_stable(&version), Reverse(version))
}
