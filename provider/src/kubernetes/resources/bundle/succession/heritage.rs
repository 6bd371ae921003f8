//! What a create takes over from the bundles that it replaces.

use std::collections::{BTreeMap, BTreeSet};

use keelson_schema::Diagnostic;

use super::predecessor::Predecessor;
use super::roster::{self, IdleBundle};
use crate::common::advice::in_brief;
use crate::kubernetes::resources::bundle::arguments::Arguments;
use crate::kubernetes::resources::bundle::inventory::Inventory;
use crate::kubernetes::resources::bundle::state::{AppliedObjects, BundleState, Identity};
use crate::kubernetes::session::Session;

/// The predecessors of one create.
#[derive(Default)]
pub struct Heritage {
    /// Those that have left the state, and have handed their objects over.
    gone: Vec<Predecessor>,
    /// In a plan, those that are expected to.
    expected: Vec<Predecessor>,
}

impl Heritage {
    /// Gives what the deletes in this process have handed to a bundle.
    pub fn handed_to(session: &Session, identity: &Identity) -> Heritage {
        Heritage { gone: roster::with(session, |roster| roster.handed_to(identity)), expected: Vec::new() }
    }

    /// Gives what a plan can expect. `given` is what Terraform tells it of its predecessor, unless that is tainted. A wrong
    /// guess costs a warning, since the apply goes only by what is handed over.
    pub async fn expected(session: &Session, arguments: Arguments<'_>, given: &AppliedObjects) -> Heritage {
        let identity = arguments.identity();
        let mut heritage = Heritage::handed_to(session, &identity);
        if !given.token.is_empty() {
            heritage.expected.push(Predecessor::of_private(given));
            return heritage;
        }
        let idle = roster::with(session, |roster| roster.idle());
        let (same, others): (Vec<_>, Vec<_>) = idle.into_iter().partition(|bundle| bundle.identity == identity);
        // Under another identity it may be any tainted bundle.
        let likely = if same.is_empty() { roster::still_idle(session, others).await } else { same };
        for IdleBundle { identity: theirs, predecessor } in likely {
            heritage.expected.push(Predecessor { is_guessed: theirs != identity, ..predecessor });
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

    pub fn predecessors(&self) -> impl DoubleEndedIterator<Item = &Predecessor> {
        self.gone.iter().chain(&self.expected)
    }

    pub fn is_empty(&self) -> bool {
        self.predecessors().next().is_none()
    }

    /// Gives what the bundle has before its create.
    pub fn state(&self) -> BundleState {
        let mut applied = AppliedObjects::default();
        // The first to be found knows most of its members.
        for predecessor in self.predecessors().rev() {
            applied.members.extend(predecessor.members.clone());
            applied.spent_listings.extend(predecessor.listings.clone());
            applied.taken_from.extend(predecessor.taken_from.clone());
        }
        // With the same token, the objects are the bundle's even if it fails before it gets to them.
        applied.token = self.gone.first().map(|first| first.token.clone()).unwrap_or_default();
        BundleState { applied, shown: BTreeMap::new() }
    }

    /// Forgets the objects with these keys where a predecessor is only guessed, so that a plan shows their adoption.
    pub fn leave_to_adoption(&mut self, keys: &BTreeSet<String>) {
        for predecessor in self.expected.iter_mut().filter(|predecessor| predecessor.is_guessed) {
            predecessor.members.retain(|key, _| !keys.contains(key));
        }
    }

    /// Warns of the objects that have been handed over, and of which `is_leftover` holds.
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
