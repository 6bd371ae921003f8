//! The traits of each stored kind: what its override declares, checked against the spec.

mod outline;
mod questions;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use self::outline::{Outline, Outliner};
use super::versions::rank;
use super::{Endpoint, Kubernetes};
use crate::overrides::{Data, Entry, KindOverride, Name, Wave};
use crate::{Error, Mistake, Model, Overrides};

/// The `pod_template` of a kind that contains a PodSpec, but no single part that is shaped like a pod.
const NO_POD_TEMPLATE: &str = "none";

/// What is true of a kind, however its objects are written. `docs/overrides.md` explains the declared fields.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Traits {
    pub group: String,
    pub kind: String,
    pub plural: String,
    /// The best version that the pinned release serves.
    pub api_version: String,
    pub namespaced: bool,
    pub data: Data,
    pub secret_fields: Vec<String>,
    pub wave: Wave,
    pub readiness: String,
    pub pod_template: Option<String>,
    pub shared_entries: Option<String>,
    pub rules: Vec<String>,
    pub is_transient: bool,
    /// It says nothing about the provider.
    #[serde(skip)]
    pub is_inert: bool,
    pub made_by_cluster: Vec<String>,
}

/// A kind that the API stores, in its best version.
struct StoredKind<'a> {
    type_name: &'a str,
    endpoint: &'a Endpoint,
    /// They all name one version's type.
    entries: &'a [Entry<KindOverride>],
}

impl StoredKind<'_> {
    fn declared(&self) -> KindOverride {
        self.entries.iter().map(|entry| entry.body.clone()).fold(KindOverride::default(), KindOverride::and)
    }
}

/// Adds each kind's traits to the model, and a question for each trait that its override leaves open.
pub(super) fn add(model: &mut Model<Endpoint>, api: &Kubernetes, overrides: &Overrides) -> Result<Vec<Mistake>, Error> {
    let mut kinds = stored_kinds(api);
    let mut mistakes = attach_entries(&mut kinds, api, overrides);
    mistakes.extend(check_exclusive_traits(&kinds));

    let mut outliner = Outliner::new(api);
    for (id, kind) in &kinds {
        let outline = outliner.outline(kind.type_name)?;
        model.undecided.extend(questions::open(kind, &outline, &kinds));
        mistakes.extend(kind.entries.iter().flat_map(|entry| check(entry, &outline)));
        model.kinds.extend(traits(kind.endpoint, &kind.declared()).map(|traits| (id.clone(), traits)));
    }
    Ok(mistakes)
}

/// Every stored kind by its id, as yet without its entry.
fn stored_kinds(api: &Kubernetes) -> BTreeMap<String, StoredKind<'_>> {
    let mut stored: Vec<_> = api.endpoints.iter().filter(|(name, _)| api.stored.contains(*name)).collect();
    stored.sort_by_key(|(_, endpoint)| rank(endpoint));

    let mut kinds = BTreeMap::new();
    for (type_name, endpoint) in stored {
        kinds.entry(endpoint.kind_id()).or_insert(StoredKind { type_name, endpoint, entries: &[] });
    }
    kinds
}

/// Gives each kind its entry. Any version's type names the kind, so an entry outlasts an upgrade of the specs.
fn attach_entries<'a>(
    kinds: &mut BTreeMap<String, StoredKind<'a>>,
    api: &Kubernetes,
    overrides: &'a Overrides,
) -> Vec<Mistake> {
    let type_names: Vec<&str> = kinds.values().map(|kind| kind.type_name).collect();
    let mut mistakes = Vec::new();
    for type_name in overrides.kinds.names() {
        let entries @ [entry, ..] = overrides.kinds.about(type_name) else { continue };
        let id = api.endpoints.get(type_name).map(Endpoint::kind_id);
        let Some(kind) = id.and_then(|id| kinds.get_mut(&id)) else {
            mistakes.push(entry.source.unknown(&entry.name, "a kind that the API stores", type_names.iter().copied()));
            continue;
        };
        if let Some(first) = kind.entries.first() {
            let problem = format!("`{type_name}` is the same kind as `{}`", first.name.value);
            mistakes.push(entry.source.mistake(&entry.name, problem, "keep one entry for all its versions"));
        } else {
            kind.entries = entries;
        }
    }
    mistakes
}

/// Finds the kinds that share a trait which only one may have. Each is reported, since any of them may be the new one.
fn check_exclusive_traits(kinds: &BTreeMap<String, StoredKind<'_>>) -> Vec<Mistake> {
    let mut declared_by: BTreeMap<&str, Vec<&Entry<KindOverride>>> = BTreeMap::new();
    for entry in kinds.values().flat_map(|kind| kind.entries) {
        for declaration in exclusive_traits(&entry.body) {
            declared_by.entry(declaration).or_default().push(entry);
        }
    }

    let help = "the provider takes it to mean one particular kind, so a second takes provider code. A kind that holds \
                data has `data: own`, and an ordinary one has `secret_fields: []`";
    let mut mistakes = Vec::new();
    for (declaration, entries) in declared_by {
        if entries.len() == 1 {
            continue;
        }
        let names: Vec<&str> = entries.iter().map(|entry| entry.name.value.as_str()).collect();
        let problem = format!("only one kind may declare {declaration}, but {} do", names.join(" and "));
        for entry in entries {
            mistakes.push(entry.source.mistake(&entry.name, problem.as_str(), help));
        }
    }
    mistakes
}

/// The traits of an entry by which the provider recognises a Namespace, a CRD, a StatefulSet or a Secret.
fn exclusive_traits(declared: &KindOverride) -> Vec<&'static str> {
    let mut found = Vec::new();
    match declared.data {
        Some(Data::Contents) => found.push("`data: contents`"),
        Some(Data::Instances) => found.push("`data: instances`"),
        Some(Data::Claims) => found.push("`data: claims`"),
        Some(Data::None | Data::Own) | None => {}
    }
    if declared.secret_fields.as_ref().is_some_and(|keys| !keys.is_empty()) {
        found.push("keys under `secret_fields`");
    }
    found
}

/// Finds the names, keys and pointers of an entry that do not fit its kind.
fn check(entry: &Entry<KindOverride>, outline: &Outline) -> Vec<Mistake> {
    let Entry { source, name, body } = entry;
    let mut mistakes = Vec::new();

    let mut expect_one_of = |written: &Name, what: &str, candidates: &[String]| {
        if !candidates.contains(&written.value) {
            let what = format!("{what} of {}", name.value);
            mistakes.push(source.unknown(written, &what, candidates.iter().map(String::as_str)));
        }
    };
    for key in body.secret_fields.iter().flatten() {
        expect_one_of(key, "a top-level key", &outline.keys);
    }
    if let Some(pointer) = &body.pod_template {
        expect_one_of(pointer, "a pointer to a pod-shaped part", &outline.pod_template_choices());
    }
    if let Some(pointer) = &body.shared_entries {
        expect_one_of(pointer, "a pointer to a map or a list", &outline.collections);
    }
    mistakes
}

/// The traits that an entry declares. `None` while a required one is open, since no guess is safe.
fn traits(endpoint: &Endpoint, declared: &KindOverride) -> Option<Traits> {
    let value = |name: &Name| name.value.clone();
    Some(Traits {
        group: endpoint.group().to_owned(),
        kind: endpoint.kind.clone(),
        plural: endpoint.plural.clone(),
        api_version: endpoint.api_version.clone(),
        namespaced: endpoint.namespaced,
        data: declared.data?,
        secret_fields: declared.secret_fields.as_ref()?.iter().map(value).collect(),
        wave: declared.wave?,
        readiness: value(declared.readiness.as_ref()?),
        pod_template: declared.pod_template.as_ref().map(value).filter(|pointer| pointer != NO_POD_TEMPLATE),
        shared_entries: declared.shared_entries.as_ref().map(value),
        rules: declared.rules.iter().map(value).collect(),
        is_transient: declared.is_transient,
        is_inert: declared.is_inert,
        made_by_cluster: declared.made_by_cluster.clone(),
    })
}
