//! Completes the steps with what the cluster has.

use keelson_schema::Json;

use super::{Installed, Ownership, SourceChange, Step};
use crate::kubernetes::client::Cluster;
use crate::kubernetes::engine::in_parallel;
use crate::kubernetes::object::Live;
use crate::kubernetes::resources::bundle::display::mask::masked;
use crate::kubernetes::resources::bundle::inventory::Inventory;
use crate::kubernetes::resources::bundle::inventory::fingerprint::fingerprint;
use crate::kubernetes::resources::bundle::lookup::{self, Lookup, Proof};
use crate::kubernetes::resources::bundle::observe::Basis;
use crate::kubernetes::resources::bundle::state::marks::{Marks, bears};

impl<'a> Installed<'a> {
    /// Reads the objects of these steps, and finds out whose they are and which fields of the hidden ones change.
    pub async fn look(self, cluster: &Cluster, mut steps: Vec<&mut Step<'a>>) {
        let references: Vec<_> = steps.iter().map(|step| &step.wanted.document.reference).collect();
        let lookups = lookup::read(cluster, &references, &self.former.name, Proof::List).await;
        let current = Inventory::new(cluster, self.marks.identity());
        let last_written = self.last_inventory(cluster);
        for (step, lookup) in steps.iter_mut().zip(lookups) {
            if let Some(live) = lookup.live() {
                step.ownership = self.ownership(step, live, &current).await;
                step.patched = self.observer(step, live).patched(&step.summary);
            }
            step.lookup = lookup;
            if step.has_expired() || matches!(step.lookup, Lookup::Failed(_)) || !step.patched.overruled.is_empty() {
                step.source = self.source_change(step, &last_written).await;
            }
        }

        let (mut hidden, shown): (Vec<_>, Vec<_>) = steps.into_iter().partition(|step| step.text.is_none());
        let observed =
            in_parallel(hidden.iter().map(|step| &**step).collect(), |step| self.observe(cluster, step)).await;
        for (step, observed) in hidden.iter_mut().zip(observed) {
            self.show_hidden(step, observed);
        }

        // With nothing to compare such a Job with, it runs with any other change, so that no migration is skipped.
        if hidden.iter().chain(&shown).any(|step| !self.is_as_shown(step)) {
            for step in hidden.iter_mut().filter(|step| step.has_expired() && step.source == SourceChange::Unknown) {
                self.show_hidden(step, Some(Json::Null));
            }
        }
    }

    /// Gives the inventory that has the fingerprints.
    pub fn last_inventory(self, cluster: &Cluster) -> Inventory<'_> {
        Inventory::new(cluster, self.state.applied.inventory.as_ref().unwrap_or(self.former).clone())
    }

    pub async fn ownership(self, step: &Step<'_>, live: &Live, inventory: &Inventory<'_>) -> Ownership {
        let is_written = self.marks.has_written(&live.object);
        if step.member_that_is(live).is_some() || (is_written && bears(live, self.marks.token)) {
            return Ownership::Own;
        }
        let has_same_identity = match Marks::of(&live.object) {
            _ if !is_written => self.marks.has_let_go_of(&live.object),
            // Two states would otherwise take turns at it.
            Marks { token, .. } if !self.is_create => self.state.applied.taken_from.contains(token),
            Marks { namespace: "", token, .. } => inventory.sections().await.contains_key(token),
            Marks { namespace, .. } => namespace == self.marks.namespace,
        };
        if has_same_identity { Ownership::Reclaimed } else { Ownership::Foreign }
    }

    async fn source_change(self, step: &Step<'_>, inventory: &Inventory<'_>) -> SourceChange {
        let applied = &self.state.applied;
        let is_same = match step.member.map(|member| &member.body) {
            None => None,
            Some(Some(body)) => Some(*body == step.summary),
            Some(None) => {
                let section = inventory.sections().await.get(&applied.token);
                let recorded = section.and_then(|it| it.objects.get(&step.wanted.key)?.fingerprint.clone());
                recorded.zip(fingerprint(&applied.fingerprint_key, &step.summary)).map(|(then, now)| then == now)
            }
        };
        match is_same {
            Some(true) => SourceChange::Same,
            Some(false) => SourceChange::Changed,
            None => SourceChange::Unknown,
        }
    }

    /// Gives what the cluster has of a hidden object. `None` if the cluster has not said.
    async fn observe(self, cluster: &Cluster, step: &Step<'_>) -> Option<Json> {
        match &step.lookup {
            Lookup::Present(live) => {
                let observer = self.observer(step, live);
                let observed = observer.observe(cluster, &step.summary, Basis::Source).await;
                match step.member_that_is(live).and_then(|member| member.kept_additions.as_ref()) {
                    Some(kept) => Some(observer.with_additions(self.provider, observed, kept)),
                    None => Some(observed),
                }
            }
            Lookup::Absent if step.has_expired() && step.source != SourceChange::Changed => Some(step.summary.clone()),
            Lookup::Absent | Lookup::Unserved => Some(Json::Null),
            Lookup::Failed(unread) if unread.is_kind_down && step.source == SourceChange::Same => {
                Some(step.summary.clone())
            }
            Lookup::Unasked | Lookup::Failed(_) => None,
        }
    }

    fn show_hidden(self, step: &mut Step, observed: Option<Json>) {
        if let Some(observed) = observed {
            self.show(step, masked(&step.summary, &observed, &self.state.outline(&step.wanted.key)));
            step.observed = Some(observed);
        }
    }
}
