//! Completes the steps with what the cluster has.

use std::collections::BTreeMap;

use keelson_schema::Json;

use super::{Installed, Ownership, SourceChange, Step};
use crate::kubernetes::client::Cluster;
use crate::kubernetes::engine::{findings, in_parallel};
use crate::kubernetes::object::{Live, carry_over};
use crate::kubernetes::resources::bundle::display::mask::masked;
use crate::kubernetes::resources::bundle::display::summary::{respellings, summarised};
use crate::kubernetes::resources::bundle::history::Release;
use crate::kubernetes::resources::bundle::inventory::Inventory;
use crate::kubernetes::resources::bundle::inventory::fingerprint::fingerprint;
use crate::kubernetes::resources::bundle::lookup::{self, Lookup, Proof};
use crate::kubernetes::resources::bundle::observe::{Basis, Observer};
use crate::kubernetes::resources::bundle::outlines::masked_outline;
use crate::kubernetes::resources::bundle::state::marks::{Marks, bears, is_let_go};
use crate::kubernetes::session::Session;

impl<'a> Installed<'a> {
    /// Reads the objects of these steps, and finds out whose they are and which fields of the hidden ones change.
    pub async fn look(self, cluster: &Cluster, steps: Vec<&mut Step<'a>>) {
        self.look_unless(cluster, steps, |_| false).await;
    }

    /// As [`Installed::look`], but asks nothing about a new object that the plan has just found absent. Its create fails
    /// if one has come since.
    pub async fn look_after_plan(self, session: &Session, cluster: &Cluster, steps: Vec<&mut Step<'a>>) {
        let is_absent =
            |step: &Step| step.member.is_none() && findings::take_absent(session, &step.wanted.document.reference);
        self.look_unless(cluster, steps, is_absent).await;
    }

    async fn look_unless(self, cluster: &Cluster, mut steps: Vec<&mut Step<'a>>, is_absent: impl Fn(&Step) -> bool) {
        let mut unknown = Vec::new();
        for step in &mut steps {
            if is_absent(step) {
                step.lookup = Lookup::Absent;
            } else {
                unknown.push(&mut **step);
            }
        }
        let references: Vec<_> = unknown.iter().map(|step| &step.wanted.document.reference).collect();
        let proof = if self.state.applied.members.is_empty() { Proof::ListOfNames } else { Proof::List };
        let lookups = lookup::read(cluster, &references, &self.former.name, proof).await;
        for (step, lookup) in unknown.into_iter().zip(lookups) {
            step.lookup = lookup;
        }
        self.compare(cluster, steps).await;
    }

    /// Completes steps whose objects have been looked up.
    async fn compare(self, cluster: &Cluster, mut steps: Vec<&mut Step<'a>>) {
        let current = Inventory::new(cluster, self.marks.identity());
        let last_written = self.last_inventory(cluster);
        for step in &mut steps {
            if let Some(live) = step.lookup.live() {
                step.ownership = self.ownership(step, live, &current).await;
                let document = &mut step.wanted.document;
                carry_over(&document.kept, &live.object, &mut document.body);
                carry_over(&document.kept, &live.object, &mut step.summary);
                step.patched = self.observer(step, live).patched(&step.summary);
            }
            let is_incomparable =
                step.has_expired() || matches!(step.lookup, Lookup::Failed(_)) || !step.patched.overruled.is_empty();
            if is_incomparable && step.source == SourceChange::Unknown {
                step.source = self.source_change(step, &last_written).await;
            }
        }

        let (mut hidden, mut shown): (Vec<_>, Vec<_>) = steps.into_iter().partition(|step| step.text.is_none());
        let recalled = in_parallel(shown.iter().map(|step| &**step).collect(), |step| self.recall(cluster, step)).await;
        for (step, recalled) in shown.iter_mut().zip(recalled) {
            step.observed = recalled;
        }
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
        if step.member_that_is(live).is_some_and(|member| member.is_helms) {
            return Ownership::Released;
        }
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
        if has_same_identity {
            Ownership::Reclaimed
        } else if step.wanted.document.is_from_crds && self.is_left_over(live) {
            Ownership::Shared
        } else {
            Ownership::Foreign
        }
    }

    /// Tells whether a bundle has let go of `live`, or the Helm release that is taken over may have installed it.
    fn is_left_over(self, live: &Live) -> bool {
        is_let_go(&live.object) || (self.history.release.is_some() && Release::may_have_defined(live))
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

    /// Gives a changing object as the record has it, with the drift that `objects` shows. Nothing has shown that of a Helm
    /// release's object, so its takeover does. An object that is no member has no record, and is observed.
    async fn recall(self, cluster: &Cluster, step: &Step<'_>) -> Option<Json> {
        let live = step.lookup.live()?;
        let Some(member) = step.member_that_is(live) else {
            return self.observe(cluster, step).await;
        };
        let document = self.history.applied(&step.wanted.key)?;
        if !step.is_changed || step.wanted.document.is_hidden() {
            return None;
        }
        let mut applied = summarised(&document.body, &BTreeMap::new());
        carry_over(document.kept.iter().chain(&step.wanted.document.kept), &live.object, &mut applied);
        if member.has_drifted || member.is_helms {
            let observer =
                Observer::new(live, &respellings(&document.body, &live.object)).for_bundle(self.writer_of(step, live));
            applied = observer
                .with_drift(cluster, self.provider, &applied, Basis::Applied, member.kept_additions.as_ref())
                .await;
        }
        Some(applied)
    }

    /// Gives what the cluster has of an object that only it can be compared with. `None` if the cluster has not said.
    async fn observe(self, cluster: &Cluster, step: &Step<'_>) -> Option<Json> {
        match &step.lookup {
            Lookup::Present(live) => {
                let kept = step.member_that_is(live).and_then(|member| member.kept_additions.as_ref());
                Some(
                    self.observer(step, live)
                        .with_drift(cluster, self.provider, &step.summary, Basis::Source, kept)
                        .await,
                )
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
        let Some(observed) = observed else { return };
        let shown = if step.wanted.document.is_hidden() {
            masked(&step.summary, &observed, &self.state.outline(&step.wanted.key))
        } else {
            if observed != step.summary {
                step.source = SourceChange::Changed;
            }
            self.show_partly(&step.wanted, &masked_outline(&step.wanted.document, &observed))
        };
        self.show(step, shown);
        step.observed = Some(observed);
    }
}
