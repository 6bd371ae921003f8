//! The bundles of the state that this process has been shown.
//!
//! Terraform has each state upgraded before any other call about it. One that no refresh, plan or delete is then about is
//! being replaced: it is tainted, or its create comes first.

use std::collections::BTreeMap;

use keelson_schema::Value;

use super::predecessor::Predecessor;
use crate::kubernetes::resources::bundle::arguments::Arguments;
use crate::kubernetes::resources::bundle::state::{Identity, Private, Successor};
use crate::kubernetes::session::Session;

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
    /// No call is about it.
    Idle {
        state: Value,
        has_failed: bool,
    },
    InUse,
}

/// A bundle that a create may be replacing.
pub struct IdleBundle {
    pub identity: Identity,
    /// A refresh has found that its last apply failed. That is known only while planning.
    pub has_failed: bool,
    pub predecessor: Predecessor,
}

pub fn with<T>(session: &Session, visit: impl FnOnce(&mut Roster) -> T) -> T {
    visit(session.notes().of_one_type.get_or_insert_default())
}

impl Roster {
    pub fn note_stored(&mut self, state: &Value) {
        if let Some(token) = token_of(state) {
            self.stored.entry(token).or_insert_with(|| StoredBundle::Idle { state: state.clone(), has_failed: false });
        }
    }

    pub fn note_refreshed(&mut self, state: &Value, has_failed: bool) {
        self.stored
            .extend(token_of(state).map(|token| (token, StoredBundle::Idle { state: state.clone(), has_failed })));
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
            let StoredBundle::Idle { state, has_failed } = stored else { return None };
            let predecessor = Predecessor::of_state(state, &Private::default());
            Some(IdleBundle { identity: Arguments::of(state).identity(), has_failed: *has_failed, predecessor })
        };
        self.stored.values().filter_map(each).collect()
    }
}

fn token_of(state: &Value) -> Option<String> {
    state.get("token").as_text().map(str::to_owned)
}
