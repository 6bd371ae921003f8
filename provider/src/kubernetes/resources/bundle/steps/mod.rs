//! What is to become of each wanted object. A plan and its apply both work this out, and have to agree.

mod look;
mod takeover;

use std::collections::BTreeMap;

use keelson_schema::{Diagnostic, Json};

use super::display::mask::{masked, restore};
use super::display::outline::{Purpose, outline, to_text};
use super::display::partial::Against;
use super::display::summary::{respellings, summarised};
use super::history::History;
use super::lookup::Lookup;
use super::observe::{Observer, intent};
use super::outlines::Outlines;
use super::placement::Wanted;
use super::state::marks::Marks;
use super::state::{BundleState, Identity, Member};
use crate::kubernetes::client::{Cluster, KindSchema};
use crate::kubernetes::config::Settings;
use crate::kubernetes::engine::write::{Intent, Manager, Seen, creator};
use crate::kubernetes::object::Live;
use crate::kubernetes::object::patched::PatchedPlaces;

/// One wanted object beside the state and the cluster.
pub struct Step<'a> {
    pub wanted: Wanted,
    pub member: Option<&'a Member>,
    /// The body, with digests for a CRD's schemas.
    pub summary: Json,
    /// What `objects` is to have, and that as text. Null and `None` while the cluster cannot say what changes.
    pub outline: Json,
    pub text: Option<String>,
    pub is_changed: bool,
    pub lookup: Lookup,
    pub ownership: Ownership,
    /// The places that patches hold, which are neither compared nor changed.
    pub patched: PatchedPlaces,
    /// Whether the source is as it was last applied. It is looked up only where the live object cannot tell.
    pub source: SourceChange,
    /// What the cluster has of an object that is no member, or whose body the private state lacks.
    observed: Option<Json>,
}

/// Whose the object is that has a step's name.
#[derive(Clone, Copy, PartialEq)]
pub enum Ownership {
    /// The bundle's or its predecessor's, or there is none.
    Own,
    /// A bundle of the same identity let go of it or, for a create, wrote it. That may have been another state's.
    Reclaimed,
    /// It is of the Helm release that the bundle takes over.
    Released,
    /// It is of a chart's `crds`, and Helm or another bundle has left it. It takes `adopt` to change it.
    Shared,
    /// It takes `adopt`.
    Foreign,
}

#[derive(Clone, Copy, PartialEq)]
pub enum SourceChange {
    Same,
    Changed,
    Unknown,
}

/// What a bundle has installed, which the steps start from.
#[derive(Clone, Copy)]
pub struct Installed<'a> {
    pub state: &'a BundleState,
    pub marks: Marks<'a>,
    /// The identity in the state. If the bundle is to have another, every object gets new labels.
    pub former: &'a Identity,
    pub is_create: bool,
    /// The provider's settings, which say what is no drift.
    pub provider: &'a Settings,
    pub history: &'a History,
    /// Those of the wanted objects.
    pub outlines: &'a Outlines,
}

impl<'a> Installed<'a> {
    /// Gives the steps as far as they follow from the state alone.
    pub fn draft(self, wanted: Vec<Wanted>) -> Vec<Step<'a>> {
        let each = |wanted: Wanted| {
            let summary = summarised(&wanted.document.body, &BTreeMap::new());
            let member = self.state.applied.members.get(&wanted.key);
            let last_applied = member.and(self.history.outlines().get(&wanted.key));
            let mut source = SourceChange::Unknown;
            let shown = if wanted.document.is_shown() {
                outline(&summary, Purpose::Reading)
            } else if let (Some(masked), Some(last_applied)) = (self.outlines.get(&wanted.key), last_applied) {
                source = if masked == last_applied { SourceChange::Same } else { SourceChange::Changed };
                self.show_partly(&wanted, last_applied)
            } else if self.state.shown.contains_key(&wanted.key) {
                Json::Null
            } else if wanted.document.is_partly_shown() {
                self.show_partly(&wanted, &Json::Null)
            } else {
                masked(&summary, &Json::Null, &Json::Null)
            };

            let mut step = Step {
                wanted,
                member,
                summary,
                outline: Json::Null,
                text: None,
                is_changed: true,
                lookup: Lookup::Unasked,
                ownership: Ownership::Own,
                patched: PatchedPlaces::default(),
                source,
                observed: None,
            };
            self.show(&mut step, shown);
            step
        };
        wanted.into_iter().map(each).collect()
    }

    /// Gives what `objects` is to have for a partly shown object. `before` is the masked outline of what it has been.
    fn show_partly(self, wanted: &Wanted, before: &Json) -> Json {
        let masked = self.outlines.get(&wanted.key).unwrap_or(&Json::Null);
        self.outlines.show(&wanted.document, masked, Against::LastApplied(before), &self.state.outline(&wanted.key))
    }

    fn show(self, step: &mut Step, outline: Json) {
        step.text = if outline.is_null() { None } else { Some(to_text(&outline)) };
        let is_renamed = self.former.name != self.marks.name || self.former.namespace != self.marks.namespace;
        // A change to a shared field is not in the object's own outline.
        let has_other_values = step.wanted.document.is_partly_shown() && step.source == SourceChange::Changed;
        step.is_changed = is_renamed || has_other_values || !self.is_as_shown(step);
        step.outline = outline;
    }

    /// Whether `objects` already has what the step would put there.
    fn is_as_shown(self, step: &Step) -> bool {
        step.text.is_some() && step.text.as_ref() == self.state.shown.get(&step.wanted.key)
    }

    /// Gives the write that a step takes, if `live` is what has the name.
    pub async fn intent(self, cluster: &Cluster, step: &Step<'_>, live: Option<&Live>) -> Intent {
        let document = &step.wanted.document;
        let Some(live) = live else {
            let seen = if matches!(step.lookup, Lookup::Absent) { Seen::Absent } else { Seen::Nothing };
            return Intent { seen, ..intent(&document.reference, Json::Null, document.body.clone(), self.marks, None) };
        };
        let old = self.old(step, live, &*live.target.schema(cluster).await);
        let new = step.patched.leave_alone(document.body.clone());
        let manager =
            Manager::forcing(self.marks.manager(), self.writer_of(step, live).manager(), step.adopted_from(Some(live)));
        // In another version it has another shape.
        let is_comparable = live.target.api_version == document.reference.api_version;
        let seen = if is_comparable { Seen::Live(live.object.clone()) } else { Seen::Nothing };
        Intent {
            manager,
            seen,
            kept: document.kept.clone(),
            ..intent(&document.reference, old, new, self.marks, Some(live))
        }
    }

    /// Whether `live` is as the source says, but for what people have added by hand.
    pub async fn differs_only_by_additions(self, cluster: &Cluster, step: &Step<'_>, live: &Live) -> bool {
        let Some(kept) = step.member_that_is(live).and_then(|member| member.kept_additions.as_ref()) else {
            return false;
        };
        let wanted = &step.patched.leave_alone(step.summary.clone());
        let schema = live.target.schema(cluster).await;
        let observer = self.observer(step, live);
        let observed = observer.with_leftovers(&schema, observer.compare(&schema, wanted, None), wanted);
        observed == *wanted && observer.with_additions(self.provider, observed, kept) != *wanted
    }

    /// Gives the part of `live` that is the bundle's, as the plan showed it.
    fn old(self, step: &Step, live: &Live, schema: &KindSchema) -> Json {
        let observer = self.observer(step, live);
        let body = step.member_that_is(live).and_then(|member| member.body.clone());
        let old = body.unwrap_or_else(|| {
            let mut observed = step.observed.clone().unwrap_or_else(|| observer.compare(schema, &step.summary, None));
            restore(&mut observed, &self.state.outline(&step.wanted.key), &live.object);
            observed
        });
        step.patched.leave_alone(observer.with_leftovers(schema, old.clone(), &old))
    }

    fn observer<'b>(self, step: &Step, live: &'b Live) -> Observer<'b>
    where
        'a: 'b,
    {
        Observer::new(live, &respellings(&step.wanted.document.body, &live.object))
            .for_bundle(self.writer_of(step, live))
    }

    /// Gives the marks under which the bundle has written `live`. What a bundle of another name wrote is not its to remove.
    fn writer_of<'b>(self, step: &Step, live: &'b Live) -> Marks<'b>
    where
        'a: 'b,
    {
        let found = Marks::of(&live.object);
        if step.member_that_is(live).is_some() && !found.name.is_empty() { found } else { self.marks }
    }
}

impl Step<'_> {
    /// Gives the state's member, if `live` is that.
    pub fn member_that_is(&self, live: &Live) -> Option<&Member> {
        self.member.filter(|member| member.is(live))
    }

    /// Whether the object is a Job that its TTL has removed.
    pub fn has_expired(&self) -> bool {
        matches!(self.lookup, Lookup::Absent) && self.member.is_some_and(|member| member.job.is_some())
    }

    /// Whether it is such a Job, and has already run as the source has it.
    pub fn has_already_run(&self) -> bool {
        self.has_expired() && self.source == SourceChange::Same
    }

    /// Gives the tool that made the object, whose fields the source may remove.
    pub fn adopted_from(&self, live: Option<&Live>) -> Option<String> {
        let live = live?;
        match self.member_that_is(live) {
            Some(member) => member.adopted_from.clone(),
            None => creator(&live.object),
        }
    }

    /// Adds where the object is written.
    pub fn locate(&self, diagnostic: Diagnostic) -> Diagnostic {
        self.wanted.document.locate(diagnostic)
    }
}
