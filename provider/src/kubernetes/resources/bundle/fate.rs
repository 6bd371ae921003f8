//! Decides which of the objects that leave a bundle are deleted, and which it lets go of.

use std::collections::{BTreeMap, BTreeSet};

use keelson_schema::{Diagnostic, Json};

use super::holdings::{Going, Held, claim_owners, held};
use super::inventory::name_for;
use super::live::{self, Live, Proof, Sight};
use super::marks::Marks;
use super::order::Wave;
use super::placement::kind_of;
use super::roster::Roster;
use super::settings::Settings;
use crate::common::json::text;
use crate::kubernetes::client::Cluster;
use crate::kubernetes::object::{Reference, is_built_in_namespace};
use crate::kubernetes::safeguards::Holder;
use crate::kubernetes::session::Session;
use crate::kubernetes::write::is_unconfirmed;

/// How many of the objects in a Namespace or of a CRD a message names.
const MOST_NAMED: usize = 5;

/// An object that leaves, and is still the bundle's.
pub struct Leaver {
    pub key: String,
    pub live: Live,
    pub wave: Wave,
}

/// The objects that leave a bundle, sorted by what becomes of them.
pub struct Fates<'a> {
    cluster: &'a Cluster,
    deletes_data: bool,
    /// A Namespace or a CRD among these is still to be judged by [`Fates::judge_holder`].
    pub doomed: Vec<Leaver>,
    /// With the reason for each.
    pub spared: Vec<(Leaver, String)>,
    /// The keys of those that are gone, or someone else's.
    pub lost: Vec<String>,
    going: Going,
    /// By namespace and by kind, one object that has to outlast this run.
    staying: (BTreeMap<String, String>, BTreeMap<(String, String), String>),
}

/// What becomes of a Namespace or a CRD.
pub enum Verdict {
    /// With others' objects that go with it, in words.
    Delete(Option<String>),
    Spare(String),
}

impl<'a> Fates<'a> {
    /// The fate of the members that `leaves` picks. `wanted` are the objects of the source.
    pub async fn decide(
        session: &Session,
        cluster: &'a Cluster,
        (roster, settings): (&Roster, Settings<'_>),
        leaves: impl Fn(&str) -> bool,
        wanted: &[&Reference],
    ) -> Result<Fates<'a>, Diagnostic> {
        let (leaving, others): (Vec<_>, Vec<_>) = roster.references().into_iter().partition(|(key, _)| leaves(key));
        let (doomed, spared, lost, going, staying) = Default::default();
        let mut fates = Fates { cluster, deletes_data: settings.deletes_data, doomed, spared, lost, going, staying };
        wanted.iter().copied().chain(others.iter().map(|(_, each)| each)).for_each(|each| fates.note_staying(each));
        // One object may be served under two keys, as an Ingress was in two groups.
        let kept_uids: BTreeSet<_> =
            others.iter().filter_map(|(key, _)| Some(&*roster.ledger.members.get(key)?.uid)).collect();
        let references: Vec<_> = leaving.iter().map(|(_, reference)| reference).collect();
        let sights = live::read(cluster, &references, Marks { name: settings.name, token: "" }, Proof::Read).await;
        let mut owners = BTreeMap::new();
        for ((key, reference), sight) in leaving.into_iter().zip(sights) {
            let (member, live) = match (roster.ledger.members.get(&key), sight) {
                (_, Sight::Failed(error)) => return Err(error),
                (Some(member), Sight::Present(live))
                    if live.bears(&member.token) && !kept_uids.contains(live.uid()) =>
                {
                    (member, live)
                }
                (_, sight) => {
                    sight.live().into_iter().for_each(|_| fates.note_staying(&reference));
                    fates.lost.push(key);
                    continue;
                }
            };
            let is_recreated = live.uid() != member.uid && !is_unconfirmed(Some(&member.uid));
            let reason = match reason_to_spare(&live, is_recreated, settings.deletes_data) {
                None if !settings.deletes_data => owned_claims(session, cluster, &live, &mut owners).await,
                reason => reason,
            };
            let leaver = Leaver { key, live, wave: member.wave };
            match reason {
                Some(reason) => fates.spare(leaver, reason),
                None => {
                    fates.going.add(&leaver.live);
                    fates.doomed.push(leaver);
                }
            }
        }
        roster
            .ledger
            .inventory
            .iter()
            .for_each(|(namespace, name)| fates.going.add_named(namespace, "ConfigMap", &name_for(name)));
        Ok(fates)
    }

    fn note_staying(&mut self, reference: &Reference) {
        self.staying.0.extend(reference.namespace.clone().map(|namespace| (namespace, reference.to_string())));
        self.staying.1.insert(kind_of(reference), reference.to_string());
    }

    pub fn spare(&mut self, leaver: Leaver, reason: String) {
        self.note_staying(&leaver.live.target);
        self.going.uids.remove(leaver.live.uid());
        self.spared.push((leaver, reason));
    }

    /// Looks into a Namespace or a CRD. An object of any other kind is deleted.
    pub async fn judge_holder(&self, holder: &Live) -> Verdict {
        let spec = &holder.object["spec"];
        let staying = match () {
            () if holder.target.is("", "Namespace") => self.staying.0.get(&holder.target.name),
            () if holder.target.is_definition() => {
                self.staying.1.get(&(text(&spec["group"]).to_owned(), text(&spec["names"]["kind"]).to_owned()))
            }
            () => return Verdict::Delete(None),
        };
        if let Some(staying) = staying {
            return Verdict::Spare(format!("it holds {staying}, which stays"));
        }
        match held(self.cluster, holder, &self.going).await {
            Ok(all) if all.is_empty() => Verdict::Delete(None),
            Ok(ref all) if let Some(kept) = all.iter().find(|each| asks_to_stay(&each.metadata)) => {
                Verdict::Spare(format!("it holds {} {:?}, which asks to be kept", kept.kind, kept.name()))
            }
            Ok(all) if self.deletes_data => Verdict::Delete(Some(in_words(&all))),
            Ok(all) => Verdict::Spare(format!("it holds {}", in_words(&all))),
            Err(_) if self.deletes_data => Verdict::Delete(Some("all that it holds".to_owned())),
            Err(error) => Verdict::Spare(format!("what it holds cannot be listed ({error})")),
        }
    }

    /// A line for each object that is spared, with the reason.
    pub fn reasons(&self) -> String {
        self.spared.iter().map(|(leaver, reason)| format!("- {}: {reason}.\n", leaver.live.target)).collect()
    }
}

fn reason_to_spare(Live { target, object }: &Live, is_recreated: bool, deletes_data: bool) -> Option<String> {
    let is_storage = target.is("", "PersistentVolumeClaim") || target.is("", "PersistentVolume");
    let reason = match () {
        () if asks_to_stay(&object["metadata"]) => "its helm.sh/resource-policy is keep",
        () if target.is("", "Namespace") && is_built_in_namespace(&target.name) => "it is the cluster's own",
        () if is_recreated && target.may_hold_data() => "someone created it again, so what it holds may be theirs",
        () if is_storage && !deletes_data => "it holds data",
        () => return None,
    };
    Some(reason.to_owned())
}

/// The reason to spare an object whose claims the garbage collector would delete with it. `owners` is by namespace.
async fn owned_claims(
    session: &Session,
    cluster: &Cluster,
    live: &Live,
    owners: &mut BTreeMap<Option<String>, BTreeMap<String, String>>,
) -> Option<String> {
    let Live { target, object } = live;
    if target.is_stateful_set() && object["spec"]["persistentVolumeClaimRetentionPolicy"]["whenDeleted"] == "Delete" {
        let holder = Holder { session, reference: target.reference.clone(), stored: object.clone() };
        return holder.collateral().await.map(|claims| format!("its retention policy would delete {claims}"));
    }
    if target.is_in_built_in_group() && !target.is_stateful_set() {
        return None;
    }
    if !owners.contains_key(&target.namespace) {
        match claim_owners(cluster, target.namespace.as_deref()).await {
            Ok(found) => drop(owners.insert(target.namespace.clone(), found)),
            Err(error) => return Some(format!("the claims that may go with it cannot be listed ({error})")),
        }
    }
    owners.get(&target.namespace)?.get(live.uid()).map(|claim| format!("the claim {claim} would go with it"))
}

fn asks_to_stay(metadata: &Json) -> bool {
    text(&metadata["annotations"]["helm.sh/resource-policy"]).trim().eq_ignore_ascii_case("keep")
}

fn in_words(all: &[Held]) -> String {
    let names: Vec<_> = all.iter().take(MOST_NAMED).map(|each| format!("{} {:?}", each.kind, each.name())).collect();
    let more = Some(all.len() - names.len()).filter(|more| *more > 0).map(|more| format!(" and {more} more"));
    names.join(", ") + &more.unwrap_or_default()
}
