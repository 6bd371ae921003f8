//! What is to become of each wanted object. A plan and its apply both work this out, and have to agree.

use std::collections::BTreeMap;

use keelson_schema::{Diagnostic, Json, Value};
use serde_json::json;

use super::live::{self, Live, Proof, Sight};
use super::marks::Marks;
use super::observe::{Basis, Observer, intent};
use super::outline::{Purpose, outline, to_text};
use super::parallel::for_each;
use super::placement::Wanted;
use super::refresh::is_member;
use super::roster::Roster;
use super::summary::{respellings, summarised};
use super::veil::{restore, veiled};
use crate::common::bundle_ledger::Member;
use crate::common::quotes::Sent;
use crate::kubernetes::client::Cluster;
use crate::kubernetes::object::has_condition;
use crate::kubernetes::server_side_apply::{Intent, creator};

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
    pub sight: Sight,
    /// For a hidden object that exists, what the cluster has of it.
    observed: Option<Json>,
}

/// The steps of one bundle.
#[derive(Clone, Copy)]
pub struct Survey<'a> {
    pub roster: &'a Roster,
    pub marks: Marks<'a>,
    /// Every object gets another label.
    pub is_renamed: bool,
}

impl<'a> Survey<'a> {
    /// The steps as far as they follow from the state alone.
    pub fn draft(self, wanted: Vec<Wanted>) -> Vec<Step<'a>> {
        let each = |wanted: Wanted| {
            let (summary, member) =
                (summarised(&wanted.document.body, &BTreeMap::new()), self.roster.ledger.members.get(&wanted.key));
            let shown = match wanted.document.is_hidden {
                false => outline(&summary, Purpose::Reading),
                true if self.roster.shown.contains_key(&wanted.key) => Json::Null,
                true => veiled(&summary, &Json::Null, &Json::Null),
            };
            let mut step = Step {
                wanted,
                member,
                summary,
                outline: Json::Null,
                text: None,
                is_changed: true,
                sight: Sight::Unasked,
                observed: None,
            };
            self.show(&mut step, shown);
            step
        };
        wanted.into_iter().map(each).collect()
    }

    fn show(self, step: &mut Step, outline: Json) {
        step.text = Some(&outline).filter(|outline| !outline.is_null()).map(to_text);
        step.is_changed =
            self.is_renamed || step.text.is_none() || step.text.as_ref() != self.roster.shown.get(&step.wanted.key);
        step.outline = outline;
    }

    /// Reads the objects of these steps, and finds out which fields of the hidden ones change.
    pub async fn look(self, cluster: &Cluster, mut steps: Vec<&mut Step<'a>>, listed: Marks<'_>) {
        let references: Vec<_> = steps.iter().map(|step| &step.wanted.document.reference).collect();
        let sights = live::read(cluster, &references, listed, Proof::List).await;
        steps.iter_mut().zip(sights).for_each(|(step, sight)| step.sight = sight);
        steps.retain(|step| step.text.is_none());
        let hidden: Vec<&Step> = steps.iter().map(|step| &**step).collect();
        let observed = for_each(hidden, |step| step.observe(cluster)).await;
        for (step, observed) in steps.into_iter().zip(observed) {
            let Some(observed) = observed else { continue };
            self.show(step, veiled(&step.summary, &observed, &self.roster.outline(&step.wanted.key)));
            step.observed = Some(observed);
        }
    }

    /// The object in the way, if it is not this bundle's.
    pub fn foreign<'s>(self, step: &'s Step) -> Option<&'s Live> {
        let is_ours = |live: &Live| {
            step.member.is_some_and(|member| is_member(member, live)) || self.marks.has_written(&live.object)
        };
        step.sight.live().filter(|live| !is_ours(live))
    }

    /// The write that a step takes, if `live` is what has the name.
    pub fn intent(self, step: &Step, live: Option<&Live>) -> Intent {
        let document = &step.wanted.document;
        let old = live.map(|live| self.old(step, live)).unwrap_or_default();
        intent(&document.reference, [old, document.body.clone()], self.marks, live, step.adopted_from(live))
    }

    /// The part of `live` that is the bundle's, as the plan showed it.
    fn old(self, step: &Step, live: &Live) -> Json {
        let observer = Observer::new(live, &respellings(&step.wanted.document.body, &live.object));
        let body = step.member.filter(|member| is_member(member, live)).and_then(|member| member.body.clone());
        let mut old = body.unwrap_or_else(|| {
            let mut observed = step.observed.clone().unwrap_or_else(|| observer.compare(&step.summary, None));
            restore(&mut observed, &self.roster.outline(&step.wanted.key), &live.object);
            observed
        });
        let accounted = old.clone();
        observer.add_leftovers(&mut old, &accounted);
        old
    }
}

impl Step<'_> {
    /// `None` if the cluster has not said.
    async fn observe(&self, cluster: &Cluster) -> Option<Json> {
        match &self.sight {
            Sight::Present(live) => {
                let observer = Observer::new(live, &respellings(&self.wanted.document.body, &live.object));
                Some(observer.observe(cluster, &self.summary, Basis::Source).await)
            }
            // A Job that its TTL has removed leaves nothing to compare with, and must not run again for that.
            Sight::Absent if self.member.is_some_and(|member| member.job.is_some()) => Some(self.summary.clone()),
            Sight::Absent | Sight::Unserved => Some(Json::Null),
            Sight::Unasked | Sight::Failed(_) => None,
        }
    }

    /// The object, if it is a Job that has ended. Releases change such Jobs, which is only possible by running new ones.
    pub fn finished_job(&self) -> Option<&Live> {
        let has_ended = |live: &Live| ["Complete", "Failed"].iter().any(|end| has_condition(&live.object, end));
        self.sight.live().filter(|live| live.target.is("batch", "Job") && has_ended(live))
    }

    /// The tool that made the object, whose fields the source may remove.
    pub fn adopted_from(&self, live: Option<&Live>) -> Option<String> {
        match self.member.zip(live) {
            Some((member, live)) if is_member(member, live) => member.adopted_from.clone(),
            _ => creator(&live?.object),
        }
    }

    /// Runs `work` so that a server's messages quote no hidden value, of the source's or in `old`.
    pub async fn discreetly<T>(&self, old: &Json, work: impl Future<Output = T>) -> T {
        let document = &self.wanted.document;
        let hidden = if document.is_hidden { Value::dynamic(&json!([self.summary, old])) } else { Value::Null };
        Sent::new(hidden, Value::Null).guard(work).await
    }

    /// Adds where the object is written.
    pub fn locate(&self, mut diagnostic: Diagnostic) -> Diagnostic {
        diagnostic.detail += &format!("\n\nThe object is in {}.", self.wanted.document.origin);
        diagnostic
    }

    /// The refusal of an object that is in the way.
    pub fn occupied(&self, live: &Live) -> Diagnostic {
        let owner = match Marks::of(&live.object).name {
            "" => "no bundle has it".to_owned(),
            name => format!("it has the label of the bundle {name:?}"),
        };
        let detail = format!("It already exists, and {owner}. To take it over, set adopt = true.");
        self.locate(Diagnostic::error(format!("Cannot create {}", live.target), detail))
    }
}
