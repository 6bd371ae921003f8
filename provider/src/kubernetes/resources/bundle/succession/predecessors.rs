//! What a create takes over from the bundles that it replaces.

use std::collections::{BTreeMap, BTreeSet};

use keelson_schema::Diagnostic;

use super::known_bundles::{self};
use super::predecessor::Predecessor;
use crate::common::advice::in_brief;

use crate::kubernetes::resources::bundle::inventory::Inventory;
use crate::kubernetes::resources::bundle::state::{AppliedObjects, BundleState, Identity};
use crate::kubernetes::session::Session;

/// The predecessors of one create.
#[derive(Default)]
pub struct Predecessors {
    /// Those that have left the state, and have handed their objects over.
    gone: Vec<Predecessor>,
    /// In a plan, those that are expected to.
    expected: Vec<Predecessor>,
}

impl Predecessors {
    /// Notes what a delete in this process has handed to the create of this identity, whose source has these keys.
    pub fn receive(&mut self, session: &Session, identity: &Identity, keys: &BTreeSet<String>) {
        self.gone = known_bundles::with(session, |known| known.handed_to(identity, keys)).into_iter().collect();
    }

    /// Gives what a plan can expect. `given` is what Terraform tells it of its predecessor, unless that is tainted. The apply
    /// goes only by what is handed over, and the plan shows what changes in the objects of one that it guesses.
    pub async fn expected(session: &Session, identity: Identity, given: &AppliedObjects) -> Predecessors {
        let mut predecessors = Predecessors::default();
        predecessors.receive(session, &identity, &BTreeSet::new());
        if !given.token.is_empty() {
            predecessors.expected.push(Predecessor::of_private(given));
            return predecessors;
        }
        let idle = known_bundles::with(session, |known| known.idle());
        let (same, others): (Vec<_>, Vec<_>) = idle.into_iter().partition(|bundle| bundle.identity == identity);
        // Under another identity it may be any tainted bundle.
        let likely = if same.is_empty() { known_bundles::still_idle(session, others).await } else { same };
        predecessors
            .expected
            .extend(likely.into_iter().map(|bundle| Predecessor { is_guessed: true, ..bundle.predecessor }));
        predecessors
    }

    /// Adds the predecessors whose handover the inventories record, from an apply that never got to the create. Warns of
    /// those that were handed to a bundle of this name in another namespace.
    pub async fn search(&mut self, session: &Session, own: &Inventory<'_>) -> Vec<Diagnostic> {
        let mut unclaimed = BTreeSet::new();
        let others = own.of_predecessors().await;
        for inventory in others.iter().chain([own]) {
            for (token, section) in inventory.sections().await {
                let Some(successor) = &section.successor else { continue };
                if known_bundles::with(session, |known| known.is_known(token)) {
                    continue;
                }
                if successor == own.identity() {
                    self.gone.push(Predecessor::of_section(section, inventory.identity(), token));
                } else {
                    unclaimed.insert(successor.clone());
                }
            }
        }
        let detail = "Its predecessor has handed them over, and its create has not followed. If that was this configuration, \
                      apply it once with that name and namespace.";
        let warning = |successor| Diagnostic::warning(format!("Objects wait for the bundle {successor}"), detail);
        unclaimed.iter().map(warning).collect()
    }

    pub fn has(&self, token: &str) -> bool {
        self.iter().any(|predecessor| predecessor.token == token)
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &Predecessor> {
        self.gone.iter().chain(&self.expected)
    }

    pub fn is_empty(&self) -> bool {
        self.iter().next().is_none()
    }

    /// Gives what the bundle has before its create.
    pub fn state(&self) -> BundleState {
        let mut applied = AppliedObjects::default();
        // The first to be found knows most of its members.
        for predecessor in self.iter().rev() {
            applied.members.extend(predecessor.members.clone());
            applied.spent_sections.extend(predecessor.sections.clone());
            applied.taken_from.extend(predecessor.taken_from.clone());
        }
        // With the same token, the objects are the bundle's even if it fails before it gets to them.
        applied.token = self.gone.first().map(|first| first.token.clone()).unwrap_or_default();
        BundleState { applied, shown: BTreeMap::new() }
    }

    /// Whether only a guess makes the object with this key the bundle's.
    pub fn is_guessed(&self, key: &str) -> bool {
        self.iter().find(|predecessor| predecessor.members.contains_key(key)).is_some_and(|it| it.is_guessed)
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
