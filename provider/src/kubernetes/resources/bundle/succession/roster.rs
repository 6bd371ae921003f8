//! The bundles of the state that this process has been shown.
//!
//! Terraform has each state upgraded before any other call about it. One that no refresh, plan or delete is then about is
//! tainted, and Terraform plans the create of its replacement without it.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use keelson_schema::Value;

use super::predecessor::Predecessor;
use crate::common::Stored;
use crate::kubernetes::resources::bundle::arguments::Arguments;
use crate::kubernetes::resources::bundle::state::{AppliedObjects, Identity, Private, Successor};
use crate::kubernetes::session::Session;

/// How long Terraform may take from one call about a resource to the next.
const LONGEST_GAP: Duration = Duration::from_secs(1);
const POLL: Duration = Duration::from_millis(10);

#[derive(Clone, Default)]
pub struct Roster {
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

/// A bundle that a create may be replacing.
pub struct IdleBundle {
    pub identity: Identity,
    pub predecessor: Predecessor,
}

pub fn with<T>(session: &Session, visit: impl FnOnce(&mut Roster) -> T) -> T {
    visit(session.notes().of_one_type.get_or_insert_default())
}

/// Leaves out the bundles that were only between two calls.
pub(super) async fn still_idle(session: &Session, mut bundles: Vec<IdleBundle>) -> Vec<IdleBundle> {
    let started = Instant::now();
    while !bundles.is_empty() && started.elapsed() < LONGEST_GAP && session.pause(POLL).await {
        with(session, |roster| {
            bundles.retain(|bundle| {
                matches!(roster.stored.get(&bundle.predecessor.token), Some(StoredBundle::Idle { .. }))
            })
        });
    }
    bundles
}

impl Roster {
    pub fn note_stored(&mut self, state: &Value) {
        if let Some(token) = token_of(state) {
            self.stored
                .entry(token)
                .or_insert_with(|| StoredBundle::Idle { state: state.clone(), private: Box::default() });
        }
    }

    pub fn note_refreshed(&mut self, Stored { state, private, .. }: &Stored<Private>) {
        let AppliedObjects { inventory, spent_listings, taken_from, .. } = &private.bundle;
        let bundle = AppliedObjects {
            inventory: inventory.clone(),
            spent_listings: spent_listings.clone(),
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

    pub(super) fn handed_to(&self, identity: &Identity) -> Vec<Predecessor> {
        let matching = self.handed_over.iter().filter(|(successor, _)| successor.may_be(identity));
        matching.map(|(_, predecessor)| predecessor.clone()).collect()
    }

    /// Forgets what has been handed to a bundle, once it has that.
    pub fn note_received(&mut self, identity: &Identity) {
        self.handed_over.retain(|(successor, _)| !successor.may_be(identity));
    }

    pub(super) fn is_stored(&self, token: &str) -> bool {
        self.stored.contains_key(token)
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
