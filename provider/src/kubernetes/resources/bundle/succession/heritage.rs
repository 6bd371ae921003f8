//! What a create takes over from the bundles that it replaces.

use std::collections::{BTreeMap, BTreeSet};

use keelson_schema::Diagnostic;

use super::predecessor::Predecessor;
use super::roster::{self, IdleBundle};
use crate::common::advice::in_brief;
use crate::kubernetes::client::Cluster;
use crate::kubernetes::engine::in_parallel;
use crate::kubernetes::resources::bundle::arguments::Arguments;
use crate::kubernetes::resources::bundle::inventory::Inventory;
use crate::kubernetes::resources::bundle::lookup::{self, Lookup, Proof};
use crate::kubernetes::resources::bundle::relabel::relabel;
use crate::kubernetes::resources::bundle::state::marks::Marks;
use crate::kubernetes::resources::bundle::state::{AppliedObjects, BundleState, Member};
use crate::kubernetes::session::Session;

/// The predecessors of one create.
#[derive(Default)]
pub struct Heritage {
    /// Those that have left the state.
    gone: Vec<Predecessor>,
    /// Those that are still to be deleted.
    standing: Vec<Predecessor>,
    /// The bundles of the state that may be predecessors under another identity.
    possible: Vec<IdleBundle>,
    adopts: bool,
}

impl Heritage {
    /// Finds the predecessors that this process knows of. `given` is what the plan of a replacement is told of its own.
    pub fn in_process(session: &Session, arguments: Arguments, given: &AppliedObjects) -> Heritage {
        let identity = arguments.identity();
        let (gone, idle) = roster::with(session, |roster| (roster.handed_to(&identity), roster.idle()));
        let mut heritage = Heritage { gone, adopts: arguments.adopts, ..Heritage::default() };
        if !given.token.is_empty() {
            heritage.standing.push(Predecessor::of_private(given));
        }
        for bundle in idle {
            if bundle.identity == identity {
                heritage.standing.push(bundle.predecessor);
            } else {
                heritage.possible.push(bundle);
            }
        }
        heritage
    }

    /// Adds the predecessors that have left word in the cluster, in an apply that never got to the create.
    pub async fn search(&mut self, session: &Session, own: &Inventory<'_>) {
        let others = own.of_predecessors().await;
        for inventory in others.iter().chain([own]) {
            for (token, listing) in inventory.listings().await {
                let is_stored = roster::with(session, |roster| roster.is_stored(token));
                if listing.successor.as_ref() == Some(own.identity()) && !is_stored {
                    self.gone.push(Predecessor::of_listing(listing, inventory.identity(), token));
                }
            }
        }
    }

    /// Whether the create replaces a bundle, or is likely to.
    pub fn is_replacement(&self) -> bool {
        !self.gone.is_empty() || !self.standing.is_empty() || self.possible.iter().any(|bundle| bundle.has_failed)
    }

    /// Gives what the bundle has before its create, whose source has these keys.
    pub fn state(&self, keys: &BTreeSet<String>) -> BundleState {
        let mut applied = AppliedObjects::default();
        for IdleBundle { predecessor, has_failed, .. } in &self.possible {
            // An adoption shows more than a replacement, so it is the safer guess. The rest is taken only in a plan, which
            // has to know what makes room.
            let is_taken = |key: &String| if keys.contains(key) { !self.adopts } else { *has_failed };
            let taken = predecessor.members.iter().filter(|(key, _)| is_taken(key));
            applied.members.extend(taken.map(|(key, member)| (key.clone(), member.clone())));
        }
        // The first to be found knows most of its members.
        for predecessor in self.standing.iter().rev().chain(self.gone.iter().rev()) {
            applied.members.extend(predecessor.members.clone());
        }
        for predecessor in &self.gone {
            applied.spent_listings.extend(predecessor.listings.clone());
        }
        // With the same token, the objects are the bundle's even if it fails before it gets to them.
        applied.token = self.gone.first().map(|first| first.token.clone()).unwrap_or_default();
        BundleState { applied, shown: BTreeMap::new() }
    }

    /// Gives the state of a create that fails before it starts. `None` if no object depends on it.
    pub fn unstarted(&self) -> Option<BundleState> {
        let gone = Heritage { gone: self.gone.clone(), ..Heritage::default() };
        (!self.gone.is_empty()).then(|| gone.state(&BTreeSet::new()))
    }

    /// Gives each predecessor's token and members.
    pub fn members(&self) -> impl Iterator<Item = (&str, &BTreeMap<String, Member>)> {
        let possible = self.possible.iter().map(|bundle| &bundle.predecessor);
        self.gone.iter().chain(&self.standing).chain(possible).map(|it| (it.token.as_str(), &it.members))
    }

    /// Warns of the objects that a predecessor which has left the state had, and of which `is_leftover` holds.
    pub fn warn_of_leftovers(&self, is_leftover: impl Fn(&String) -> bool) -> Option<Diagnostic> {
        let all: BTreeSet<_> = self.gone.iter().flat_map(|predecessor| predecessor.members.keys()).collect();
        let leftovers: Vec<_> = all.into_iter().filter(|key| is_leftover(key)).cloned().collect();
        let detail = format!(
            "These are not in the source: {}. They stay until the next plan prunes them.",
            in_brief(&leftovers)
        );
        let warning = Diagnostic::warning("The bundle has more objects from the one that it replaces", detail);
        (!leftovers.is_empty()).then_some(warning)
    }
}

/// Gives the bundle's token to the members that still bear a predecessor's, whose destroy would delete them.
pub async fn restamp(cluster: &Cluster, marks: Marks<'_>, state: &mut BundleState) -> Vec<Diagnostic> {
    let inherited = state.applied.members.iter().filter(|(_, member)| member.token != marks.token);
    let inherited = inherited.map(|(key, member)| (key.clone(), member.clone())).collect();
    let found = lookup::read_members(cluster, inherited, marks.name, Proof::Read).await;

    let claiming = &marks.claiming();
    let results = in_parallel(found.iter().collect(), |(_, member, lookup)| async move {
        match lookup {
            Lookup::Present(live) if member.is(live) => relabel(cluster, live, claiming).await,
            Lookup::Failed(unread) => Err(unread.error.clone()),
            _ => Ok(()),
        }
    });
    let mut errors = Vec::new();
    for ((key, ..), result) in found.iter().zip(results.await) {
        if let Err(error) = result {
            errors.push(error);
        } else if let Some(member) = state.applied.members.get_mut(key) {
            marks.token.clone_into(&mut member.token);
        }
    }
    errors
}
