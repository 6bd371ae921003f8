//! Decides which of the objects that leave a bundle are deleted, and which it lets go of.

use std::collections::{BTreeMap, BTreeSet};

use generated::kubernetes::Data;
use keelson_schema::Diagnostic;

use super::arguments::Arguments;
use super::inventory::{self, Inventory};
use super::keep::{asks_to_stay, keep_mark};
use super::lookup::{self, Lookup, Proof};
use super::placement::kind_of;
use super::record;
use super::source::Hook;
use super::state::marks::Marks;
use super::state::wave::Subwave;
use super::state::{BundleState, Member, Operation};
use crate::common::json::{items, text};
use crate::kubernetes::client::Cluster;
use crate::kubernetes::engine::delete::{Going, Impact};
use crate::kubernetes::engine::write::is_unconfirmed;
use crate::kubernetes::kinds::secret::is_secret;
use crate::kubernetes::object::owners::{OwnerIndex, Unchecked};
use crate::kubernetes::object::{Live, Reference, failure_on};

/// An object that leaves, and is still the bundle's.
pub struct PruneCandidate {
    pub key: String,
    pub live: Live,
}

/// The objects that leave a bundle, sorted by what becomes of them.
pub struct Prune<'a> {
    cluster: &'a Cluster,
    deletes_data: bool,
    /// The objects that have no reason of their own to stay. What goes with each is still to be judged.
    candidates: BTreeMap<Subwave, Vec<PruneCandidate>>,
    /// The objects that stay in the cluster, each with the reason.
    pub retained: Vec<(PruneCandidate, String)>,
    /// The keys of those that are gone, or someone else's.
    pub lost: Vec<String>,
    /// The tokens of the bundles from which objects were taken back, and that still have others.
    living_sharers: BTreeSet<String>,
    owners: OwnerIndex,
    going: Going,
    /// For each namespace, one object in it that has to outlast this run.
    staying_by_namespace: BTreeMap<String, String>,
    /// The same for each group and kind.
    staying_by_kind: BTreeMap<(String, String), String>,
    /// For the uid of each owner, one retained object that the garbage collector would delete with it.
    retained_by_owner: BTreeMap<String, String>,
}

/// What becomes of a candidate, going by what would go with it.
pub enum Judgement {
    Delete(Impact),
    Retain(String),
    /// What goes with it cannot be told, so it must not be deleted.
    Unchecked(Unchecked),
}

impl<'a> Prune<'a> {
    /// Reads the members that `leaves` picks. `wanted` are the objects of the source.
    pub async fn of(
        cluster: &'a Cluster,
        state: &BundleState,
        arguments: Arguments<'_>,
        leaves: impl Fn(&str) -> bool,
        wanted: &[&Reference],
    ) -> Result<Prune<'a>, Diagnostic> {
        let mut prune = Prune {
            cluster,
            deletes_data: arguments.deletes_data,
            candidates: BTreeMap::new(),
            retained: Vec::new(),
            lost: Vec::new(),
            living_sharers: BTreeSet::new(),
            owners: OwnerIndex::default(),
            going: Going::default(),
            staying_by_namespace: BTreeMap::new(),
            staying_by_kind: BTreeMap::new(),
            retained_by_owner: BTreeMap::new(),
        };
        let (leaving, others): (Vec<_>, Vec<_>) = state.references().into_iter().partition(|(key, _)| leaves(key));
        for reference in wanted.iter().copied().chain(others.iter().map(|(_, each)| each)) {
            prune.note_staying(reference);
        }
        let sections = state.applied.sections(arguments.identity());
        for (identity, token) in &sections {
            prune.going.keys.insert(inventory::target_of(identity).key());
            prune.going.keys.extend(record::keys_of_parts(Marks::new(identity, token)));
        }

        // One object may be served under two keys, as an Ingress was in two groups.
        let members = &state.applied.members;
        let staying_uids: BTreeSet<_> = others.iter().filter_map(|(key, _)| Some(&*members.get(key)?.uid)).collect();
        let inventory = Inventory::new(cluster, arguments.identity());
        let sharers: BTreeSet<_> =
            leaving.iter().filter_map(|(key, _)| members.get(key)?.shared_with.as_ref()).collect();
        for token in sharers {
            if !inventory.strays(token, |_| false).await.is_empty() {
                prune.living_sharers.insert(token.clone());
            }
        }
        let references: Vec<_> = leaving.iter().map(|(_, reference)| reference).collect();
        let lookups = lookup::read(cluster, &references, arguments.name, Proof::Read).await;
        for ((key, reference), lookup) in leaving.into_iter().zip(lookups) {
            match (members.get(&key), lookup) {
                (_, Lookup::Failed(unread)) => return Err(unread.error),
                // A built-in kind that the cluster has dropped has no objects. Another may only be out of reach.
                (_, Lookup::Unserved) if !reference.is_in_built_in_group() => {
                    return Err(failure_on("delete", &reference, &reference.unserved(cluster).await));
                }
                (Some(member), Lookup::Present(live))
                    if member.may_delete(&live) && !staying_uids.contains(live.uid()) =>
                {
                    prune.add(PruneCandidate { key, live }, member);
                }
                (_, lookup) => {
                    if lookup.live().is_some() {
                        prune.note_staying(&reference);
                    }
                    prune.lost.push(key);
                }
            }
        }
        Ok(prune)
    }

    /// Gives the candidates that are to be deleted next: those of the last wave that is left.
    pub fn next_wave(&mut self) -> Option<Vec<PruneCandidate>> {
        self.candidates.pop_last().map(|(_, wave)| wave)
    }

    /// Looks at what would go with a candidate. If a plan `has_said_it_stays`, it goes only if it is a namespace or a CRD
    /// that has become empty.
    pub async fn judge(&self, live: &Live, has_said_it_stays: bool) -> Judgement {
        let is_container = live.target.is_container();
        if let Some(staying) = self.staying_in(live) {
            return Judgement::Retain(format!("it holds {staying}, which stays"));
        }
        if let Some(retained) = self.retained_by_owner.get(live.uid()) {
            return Judgement::Retain(format!("it owns {retained}, which stays"));
        }
        let impact = Impact::of(self.cluster, &self.owners, live, &self.going).await;
        if let Some(kept) = impact.objects().find(|object| asks_to_stay(&object.metadata)) {
            let Reference { kind, name, .. } = &kept.reference;
            return Judgement::Retain(format!("it holds {kind} {name:?}, which asks to be kept"));
        }

        let may_delete_data = self.deletes_data && !has_said_it_stays;
        if impact.has_objects() && !may_delete_data {
            return Judgement::Retain(format!("deleting it would delete {impact}"));
        }
        // Credentials that may not list claims can still be told to delete them. A container may hold anything.
        if let Some(unchecked) = &impact.unchecked
            && !(may_delete_data && unchecked.is_forbidden && !is_container)
        {
            return Judgement::Unchecked(unchecked.clone());
        }
        if has_said_it_stays && !is_container {
            return Judgement::Retain("the plan said that it stays".to_owned());
        }
        Judgement::Delete(impact)
    }

    pub fn retain(&mut self, candidate: PruneCandidate, reason: String) {
        self.note_staying(&candidate.live.target);
        for owner in items(&candidate.live.object["metadata"]["ownerReferences"]) {
            self.retained_by_owner.insert(text(&owner["uid"]).to_owned(), candidate.live.target.to_string());
        }
        self.going.remove(&candidate.live);
        self.retained.push((candidate, reason));
    }

    pub fn retain_unchecked(&mut self, candidate: PruneCandidate, unchecked: &Unchecked) {
        self.retain(candidate, format!("what would go with it cannot be listed ({})", unchecked.cause));
    }

    /// Gives a line for each object that is retained, with the reason.
    pub fn reasons(&self) -> String {
        self.retained.iter().map(|(candidate, reason)| format!("- {}: {reason}.\n", candidate.live.target)).collect()
    }

    fn add(&mut self, candidate: PruneCandidate, member: &Member) {
        let Live { target, object } = &candidate.live;
        if let Some(mark) = keep_mark(&object["metadata"]) {
            return self.retain(candidate, format!("it is marked {mark}"));
        }
        let reason = if target.is_namespace() && target.is_made_by_cluster() {
            "it is the cluster's own"
        } else if member.shared_with.as_ref().is_some_and(|token| self.living_sharers.contains(token)) {
            "it was taken from another bundle of this identity, which still has objects"
        } else if is_anothers_data(member, &candidate.live) {
            "someone created it again, so what it holds may be theirs"
        } else if is_secret(object) && Hook::of(object).is_some_and(|hook| hook.runs_in(Operation::Install)) {
            "an install hook has made it, so it may be the key to data that stays"
        } else if target.traits().data == Data::Own && !self.deletes_data {
            "it holds data"
        } else if member.is_shared_definition && !self.deletes_data {
            "it was there before the bundle, and other releases may have it in their crds too"
        } else {
            self.going.add(&candidate.live);
            self.candidates.entry(member.wave).or_default().push(candidate);
            return;
        };
        self.retain(candidate, reason.to_owned());
    }

    fn note_staying(&mut self, reference: &Reference) {
        if let Some(namespace) = &reference.namespace {
            self.staying_by_namespace.insert(namespace.clone(), reference.to_string());
        }
        self.staying_by_kind.insert(kind_of(reference), reference.to_string());
    }

    /// Gives an object of the bundle's that has to stay, and that a namespace or a CRD holds.
    pub fn staying_in(&self, Live { target, object }: &Live) -> Option<&String> {
        if target.is_namespace() {
            self.staying_by_namespace.get(&target.name)
        } else if target.is_definition() {
            let spec = &object["spec"];
            self.staying_by_kind.get(&(text(&spec["group"]).to_owned(), text(&spec["names"]["kind"]).to_owned()))
        } else {
            None
        }
    }
}

/// Whether an object may hold data, and has another uid than the bundle created or adopted it with.
pub fn is_anothers_data(member: &Member, live: &Live) -> bool {
    live.target.may_hold_data() && live.uid() != member.uid && !is_unconfirmed(Some(&member.uid))
}
