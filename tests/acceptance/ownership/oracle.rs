//! What must hold in the cluster, whether a command has succeeded or failed:
//!
//! 1. An object keeps its uid for as long as a source has it. A claim or a kept object does so for good.
//! 2. No state writes to an object that only the other's sources have.
//! 3. The patched field keeps the patch's value.
//! 4. An apply that succeeds has written its sources. Unless it may have replaced a bundle, it has also pruned.
//! 5. Once every state is destroyed, nothing is left but what a plan said would stay.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result, ensure};
use serde_json::Value as Json;
use tests::Api;

use super::configuration::PATCHED_VALUE;
use super::model::{Condition, Model, StateId};
use super::object::{Key, Kind, Role};
use super::site::{Outcome, name_in};

/// The summary of the warning in which a plan lists what stays.
const STAYING: &str = "Some objects leave the bundle and stay in the cluster";

/// The ConfigMap that a controller puts in every namespace.
const ROOT_CERTIFICATE: &str = "kube-root-ca.crt";

pub struct Oracle {
    api: Api,
    /// The objects that must go on existing.
    guarded: BTreeMap<Key, Guarded>,
    /// For each object, the state that created it or last had it in a source.
    owners: BTreeMap<Key, StateId>,
    /// The objects that a plan said would stay, as it named them, and that no bundle has taken back.
    announced: BTreeSet<String>,
}

struct Guarded {
    uid: Json,
    is_lasting: bool,
}

type Objects = BTreeMap<Key, Json>;

impl Oracle {
    pub fn new(api: Api) -> Oracle {
        Oracle { api, guarded: BTreeMap::new(), owners: BTreeMap::new(), announced: BTreeSet::new() }
    }

    /// Judges the writes of a command on `state`, and notes what its plan said would stay.
    pub fn review(&mut self, model: &Model, state: StateId, outcome: &Outcome) -> Result<()> {
        for warning in outcome.diagnostics.iter().filter(|each| each.summary.starts_with(STAYING)) {
            for line in warning.detail.lines() {
                if let Some((object, _reason)) = line.strip_prefix("- ").and_then(|item| item.split_once(": ")) {
                    self.announced.insert(object.to_owned());
                }
            }
        }

        let names = |state| -> BTreeSet<_> { model.wanted(state).into_iter().map(|(key, _)| key.name).collect() };
        let anothers = &names(state.other()) - &names(state);
        for write in &outcome.writes {
            ensure!(!anothers.contains(name_in(&write.line)), "a write to the other state's object: {}", write.line);
        }
        Ok(())
    }

    /// Judges the cluster after a command on `state`.
    pub fn inspect(&mut self, model: &Model, state: StateId) -> Result<()> {
        let live = self.objects(model)?;
        self.expect_same_uids(model, &live)?;
        expect_patch(model, &live)?;
        if model[state].condition.is_applied() {
            self.expect_sources(model, state, &live)?;
        }

        for key in live.keys() {
            self.owners.entry(key.clone()).or_insert(state);
        }
        for owner in StateId::ALL {
            self.owners.extend(model.wanted(owner).into_iter().map(|(key, _)| (key, owner)));
        }
        if matches!(model[state].condition, Condition::Settled | Condition::Absent) {
            self.expect_pruned(model, state, &live)?;
        }
        Ok(())
    }

    pub fn expect_nothing_left(&self, model: &Model) -> Result<()> {
        self.expect_announced(self.objects(model)?.keys())
    }

    fn expect_same_uids(&mut self, model: &Model, live: &Objects) -> Result<()> {
        let wanted: BTreeMap<_, _> = StateId::ALL.into_iter().flat_map(|state| model.wanted(state)).collect();
        // Even an apply that failed may have pruned what no source has.
        self.guarded.retain(|key, guarded| guarded.is_lasting || wanted.contains_key(key));
        for (key, guarded) in &self.guarded {
            let object = live.get(key).with_context(|| format!("{key} was deleted"))?;
            ensure!(object["metadata"]["uid"] == guarded.uid, "{key} was deleted and created again");
        }

        for (key, object) in wanted {
            if let Some(found) = live.get(&key) {
                let uid = found["metadata"]["uid"].clone();
                self.guarded.insert(key, Guarded { uid, is_lasting: object.is_lasting() });
            }
        }
        Ok(())
    }

    fn expect_sources(&mut self, model: &Model, state: StateId, live: &Objects) -> Result<()> {
        for (key, object) in model.wanted(state) {
            let found = live.get(&key).with_context(|| format!("{key} does not exist"))?;
            let revision = &found["metadata"]["annotations"]["revision"];
            let wanted = object.revision.to_string();
            ensure!(*revision == wanted, "{key} has the revision {revision}, not {wanted:?}");
            // Before it stays a second time, a plan has to say so again.
            self.announced.remove(&key.to_string());
        }
        Ok(())
    }

    /// Looks only at what came from a source. An inventory may be shared, and is judged at the end.
    fn expect_pruned(&self, model: &Model, state: StateId, live: &Objects) -> Result<()> {
        let wanted: BTreeSet<_> = model.wanted(state).into_iter().map(|(key, _)| key).collect();
        let is_own = |key: &Key| key.name.starts_with(&model.prefix) && self.owners.get(key) == Some(&state);
        self.expect_announced(live.keys().filter(|key| is_own(key) && !wanted.contains(key)))
    }

    fn expect_announced<'a>(&self, left: impl Iterator<Item = &'a Key>) -> Result<()> {
        let orphans: Vec<_> = left.map(Key::to_string).filter(|name| !self.announced.contains(name)).collect();
        ensure!(orphans.is_empty(), "no plan said that these would stay: {}", orphans.join(", "));
        Ok(())
    }

    /// All that Terraform has made for this seed. An object that is being deleted counts as gone.
    fn objects(&self, model: &Model) -> Result<Objects> {
        let mut objects = Objects::new();
        for kind in Kind::ALL {
            let namespaces =
                if kind.is_namespaced() { model.namespaces.iter().cloned().map(Some).collect() } else { vec![None] };
            for namespace in namespaces {
                let list = self.api.get(&kind.collection(namespace.as_deref()))?;
                for object in list["items"].as_array().into_iter().flatten() {
                    let name = object["metadata"]["name"].as_str().unwrap_or_default().to_owned();
                    let is_from_terraform = match namespace {
                        Some(_) => name != ROOT_CERTIFICATE,
                        None => name.starts_with(&model.prefix) && !model.namespaces.contains(&name),
                    };
                    if is_from_terraform && object["metadata"]["deletionTimestamp"].is_null() {
                        objects.insert(Key { kind, namespace: namespace.clone(), name }, object.clone());
                    }
                }
            }
        }
        Ok(objects)
    }
}

fn expect_patch(model: &Model, live: &Objects) -> Result<()> {
    if !model[StateId::Prod].is_installed {
        return Ok(());
    }
    for (key, object) in model.wanted(StateId::Prod) {
        if object.role == Role::Patched {
            let value = &live.get(&key).with_context(|| format!("{key} does not exist"))?["data"]["revision"];
            ensure!(value == PATCHED_VALUE, "the patched field of {key} has become {value}");
        }
    }
    Ok(())
}
