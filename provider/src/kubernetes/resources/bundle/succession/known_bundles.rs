//! The bundles of the state that this process has been shown.
//!
//! Terraform has each state upgraded before any other call about it. One that no refresh, plan or delete is then about is
//! being forgotten, or is tainted: Terraform plans the create of its replacement without it.

use std::collections::{BTreeMap, BTreeSet};
use std::time::{Duration, Instant};

use keelson_schema::Value;

use super::predecessor::Predecessor;
use crate::common::Stored;
use crate::kubernetes::resources::bundle::arguments::Arguments;
use crate::kubernetes::resources::bundle::state::{AppliedObjects, Identity, Operation, Outputs, Private, Successor};
use crate::kubernetes::session::Session;

/// How long Terraform may take from one call about a resource to the next.
const LONGEST_GAP: Duration = Duration::from_secs(1);
const POLL: Duration = Duration::from_millis(10);

#[derive(Clone, Default)]
pub struct KnownBundles {
    /// The bundles in the state, by token.
    stored: BTreeMap<String, StoredBundle>,
    /// The bundles that have left the state, each with the create that is to follow.
    handed_over: Vec<(Successor, Predecessor)>,
    /// For each planned bundle, a digest of which objects it has.
    pub planned: BTreeMap<Identity, String>,
}

#[derive(Clone)]
enum StoredBundle {
    /// No call is about it. Only a refresh is given its private state, which is kept without the members.
    Idle {
        state: Value,
        private: Box<Private>,
    },
    InUse,
}

/// What says that a handover is for a create, the best first. Its plan may not have known the create's identity.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Evidence {
    Identity,
    SharedObject,
    Name,
}

/// A bundle that a create may be replacing.
pub struct IdleBundle {
    pub identity: Identity,
    pub predecessor: Predecessor,
}

pub fn with<T>(session: &Session, visit: impl FnOnce(&mut KnownBundles) -> T) -> T {
    visit(session.notes().by_type.get_or_insert_default())
}

/// Leaves out the bundles that were only between two calls.
pub(super) async fn still_idle(session: &Session, mut bundles: Vec<IdleBundle>) -> Vec<IdleBundle> {
    let started = Instant::now();
    while !bundles.is_empty() && started.elapsed() < LONGEST_GAP && session.pause(POLL).await {
        with(session, |known| {
            bundles
                .retain(|bundle| matches!(known.stored.get(&bundle.predecessor.token), Some(StoredBundle::Idle { .. })))
        });
    }
    bundles
}

impl KnownBundles {
    pub fn note_stored(&mut self, state: &Value) {
        if let Some(token) = token_of(state) {
            self.stored
                .entry(token)
                .or_insert_with(|| StoredBundle::Idle { state: state.clone(), private: Box::default() });
        }
    }

    pub fn note_refreshed(&mut self, Stored { state, private, .. }: &Stored<Private>) {
        let AppliedObjects { inventory, spent_sections, taken_from, .. } = &private.bundle;
        let bundle = AppliedObjects {
            inventory: inventory.clone(),
            spent_sections: spent_sections.clone(),
            taken_from: taken_from.clone(),
            ..AppliedObjects::default()
        };
        let idle = StoredBundle::Idle { state: state.clone(), private: Box::new(Private { bundle }) };
        self.stored.extend(token_of(state).map(|token| (token, idle)));
    }

    pub fn note_in_use(&mut self, state: &Value) {
        self.stored.extend(token_of(state).map(|token| (token, StoredBundle::InUse)));
    }

    pub(super) fn hand_over(&mut self, successor: Successor, predecessor: Predecessor) {
        self.stored.remove(&predecessor.token);
        self.handed_over.push((successor, predecessor));
    }

    /// Gives what has been handed to the create of this identity, whose source has these keys.
    pub(super) fn handed_to(&self, identity: &Identity, keys: &BTreeSet<String>) -> Option<Predecessor> {
        self.find_handover(identity, keys).map(|position| self.handed_over[position].1.clone())
    }

    /// Forgets what has been handed to a create, once it has that.
    pub fn note_received(&mut self, identity: &Identity, keys: &BTreeSet<String>) {
        if let Some(position) = self.find_handover(identity, keys) {
            self.handed_over.remove(position);
        }
    }

    fn find_handover(&self, identity: &Identity, keys: &BTreeSet<String>) -> Option<usize> {
        let each = |(position, (successor, predecessor)): (usize, &(Successor, Predecessor))| {
            let evidence = if !successor.may_be(identity) {
                return None;
            } else if successor.identity().is_some() {
                Evidence::Identity
            } else if predecessor.members.keys().any(|key| keys.contains(key)) {
                Evidence::SharedObject
            } else if successor.name.is_some() {
                Evidence::Name
            } else {
                return None;
            };
            Some((evidence, position))
        };
        self.handed_over.iter().enumerate().filter_map(each).min().map(|(_, position)| position)
    }

    /// Whether the bundle with this token is in the state, or has been handed over in this process.
    pub(super) fn is_known(&self, token: &str) -> bool {
        self.stored.contains_key(token) || self.handed_over.iter().any(|(_, predecessor)| predecessor.token == token)
    }

    /// Gives what the bundle with this token has left unfinished, if it is being replaced and its state says so.
    pub fn unfinished(&self, token: &str) -> Option<Operation> {
        if let Some(StoredBundle::Idle { state, .. }) = self.stored.get(token) {
            return Outputs::of(state).unfinished();
        }
        self.handed_over.iter().find(|(_, predecessor)| predecessor.token == token)?.1.unfinished
    }

    pub(super) fn idle(&self) -> Vec<IdleBundle> {
        let each = |stored: &StoredBundle| {
            let StoredBundle::Idle { state, private } = stored else { return None };
            let predecessor = Predecessor::of_state(state, private);
            Some(IdleBundle { identity: Arguments::of(state).identity(), predecessor })
        };
        self.stored.values().filter_map(each).collect()
    }
}

fn token_of(state: &Value) -> Option<String> {
    state.get("token").as_text().map(str::to_owned)
}
