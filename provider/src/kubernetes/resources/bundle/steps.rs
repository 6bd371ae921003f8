//! What is to become of each wanted object. A plan and its apply both work this out, and have to agree.

use std::collections::BTreeMap;

use keelson_schema::{Diagnostic, Json, Value};
use serde_json::json;

use super::display::mask::{masked, restore};
use super::display::outline::{Purpose, outline, to_text};
use super::display::summary::{respellings, summarised};
use super::lookup::{self, Lookup, Proof};
use super::observe::{Basis, Observer, intent};
use super::placement::Wanted;
use super::state::marks::Marks;
use super::state::{BundleState, Member};
use crate::common::redaction::Redactor;
use crate::kubernetes::client::{Cluster, KindSchema};
use crate::kubernetes::config::Settings;
use crate::kubernetes::engine::in_parallel;
use crate::kubernetes::engine::write::{Intent, creator};
use crate::kubernetes::object::Live;
use crate::kubernetes::vocabulary::VOCABULARY;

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
    /// For a hidden object that exists, what the cluster has of it.
    observed: Option<Json>,
}

/// What a bundle has installed, which the steps start from.
#[derive(Clone, Copy)]
pub struct Installed<'a> {
    pub state: &'a BundleState,
    pub marks: Marks<'a>,
    /// The provider's settings, which say what is no drift.
    pub provider: &'a Settings,
    /// Every object gets another label.
    pub is_renamed: bool,
}

impl<'a> Installed<'a> {
    /// Gives the steps as far as they follow from the state alone.
    pub fn draft(self, wanted: Vec<Wanted>) -> Vec<Step<'a>> {
        let each = |wanted: Wanted| {
            let summary = summarised(&wanted.document.body, &BTreeMap::new());
            let member = self.state.applied.members.get(&wanted.key);
            let shown = if !wanted.document.is_hidden {
                outline(&summary, Purpose::Reading)
            } else if self.state.shown.contains_key(&wanted.key) {
                Json::Null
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
                observed: None,
            };
            self.show(&mut step, shown);
            step
        };
        wanted.into_iter().map(each).collect()
    }

    fn show(self, step: &mut Step, outline: Json) {
        step.text = if outline.is_null() { None } else { Some(to_text(&outline)) };
        step.is_changed =
            self.is_renamed || step.text.is_none() || step.text.as_ref() != self.state.shown.get(&step.wanted.key);
        step.outline = outline;
    }

    /// Reads the objects of these steps, and finds out which fields of the hidden ones change.
    pub async fn look(self, cluster: &Cluster, mut steps: Vec<&mut Step<'a>>, listed: Marks<'_>) {
        let references: Vec<_> = steps.iter().map(|step| &step.wanted.document.reference).collect();
        let lookups = lookup::read(cluster, &references, listed, Proof::List).await;
        for (step, lookup) in steps.iter_mut().zip(lookups) {
            step.lookup = lookup;
        }

        steps.retain(|step| step.text.is_none());
        let hidden: Vec<&Step> = steps.iter().map(|step| &**step).collect();
        let observed = in_parallel(hidden, |step| step.observe(cluster, self.provider)).await;
        for (step, observed) in steps.into_iter().zip(observed) {
            let Some(observed) = observed else { continue };
            self.show(step, masked(&step.summary, &observed, &self.state.outline(&step.wanted.key)));
            step.observed = Some(observed);
        }
    }

    /// Gives the object in the way, if it is not this bundle's.
    pub fn foreign<'s>(self, step: &'s Step) -> Option<&'s Live> {
        let is_ours = |live: &Live| step.member_that_is(live).is_some() || self.marks.has_written(&live.object);
        step.lookup.live().filter(|live| !is_ours(live))
    }

    /// Gives the write that a step takes, if `live` is what has the name.
    pub async fn intent(self, cluster: &Cluster, step: &Step<'_>, live: Option<&Live>) -> Intent {
        let document = &step.wanted.document;
        let old = match live {
            Some(live) => self.old(step, live, &*live.target.schema(cluster).await),
            None => Json::Null,
        };
        intent(&document.reference, old, document.body.clone(), self.marks, live, step.adopted_from(live))
    }

    /// Whether `live` is as the source says, but for what people have added by hand.
    pub async fn differs_only_by_additions(self, cluster: &Cluster, step: &Step<'_>, live: &Live) -> bool {
        let Some(kept) = step.member_that_is(live).and_then(|member| member.kept_additions.as_ref()) else {
            return false;
        };
        let wanted = &step.summary;
        let schema = live.target.schema(cluster).await;
        let observer = Observer::new(live, &respellings(&step.wanted.document.body, &live.object));
        let observed = observer.with_leftovers(&schema, observer.compare(&schema, wanted, None), wanted);
        observed == *wanted && observer.with_additions(self.provider, observed, kept) != *wanted
    }

    /// Gives the part of `live` that is the bundle's, as the plan showed it.
    fn old(self, step: &Step, live: &Live, schema: &KindSchema) -> Json {
        let observer = Observer::new(live, &respellings(&step.wanted.document.body, &live.object));
        let body = step.member_that_is(live).and_then(|member| member.body.clone());
        let old = body.unwrap_or_else(|| {
            let mut observed = step.observed.clone().unwrap_or_else(|| observer.compare(schema, &step.summary, None));
            restore(&mut observed, &self.state.outline(&step.wanted.key), &live.object);
            observed
        });
        observer.with_leftovers(schema, old.clone(), &old)
    }
}

impl Step<'_> {
    /// Gives what the cluster has of the object. `None` if the cluster has not said.
    async fn observe(&self, cluster: &Cluster, provider: &Settings) -> Option<Json> {
        match &self.lookup {
            Lookup::Present(live) => {
                let observer = Observer::new(live, &respellings(&self.wanted.document.body, &live.object));
                let observed = observer.observe(cluster, &self.summary, Basis::Source).await;
                match self.member_that_is(live).and_then(|member| member.kept_additions.as_ref()) {
                    Some(kept) => Some(observer.with_additions(provider, observed, kept)),
                    None => Some(observed),
                }
            }
            // A Job that its TTL has removed leaves nothing to compare with, and must not run again for that.
            Lookup::Absent if self.member.is_some_and(|member| member.job.is_some()) => Some(self.summary.clone()),
            Lookup::Absent | Lookup::Unserved => Some(Json::Null),
            Lookup::Unasked | Lookup::Failed(_) => None,
        }
    }

    /// Gives the state's member, if `live` is that.
    pub fn member_that_is(&self, live: &Live) -> Option<&Member> {
        self.member.filter(|member| member.is(live))
    }

    /// Gives the tool that made the object, whose fields the source may remove.
    pub fn adopted_from(&self, live: Option<&Live>) -> Option<String> {
        let live = live?;
        match self.member_that_is(live) {
            Some(member) => member.adopted_from.clone(),
            None => creator(&live.object),
        }
    }

    /// Runs `work` so that a server's messages quote no hidden value, of the source's or in `old`. Those of an object
    /// that is shown stay as they are.
    pub async fn with_redaction<T>(&self, old: &Json, work: impl Future<Output = T>) -> T {
        let hidden = if self.wanted.document.is_hidden { json!([self.summary, old]) } else { Json::Null };
        Redactor::around(move || VOCABULARY.free_text(&hidden, &Value::Null), work).await
    }

    /// Adds where the object is written.
    pub fn locate(&self, diagnostic: Diagnostic) -> Diagnostic {
        self.wanted.document.locate(diagnostic)
    }

    /// Gives the refusal of an object that is in the way.
    pub fn occupied(&self, live: &Live) -> Diagnostic {
        let owner = match Marks::of(&live.object).name {
            "" => "no bundle has it".to_owned(),
            name => format!("it has the label of the bundle {name:?}"),
        };
        let detail = format!("It already exists, and {owner}. To take it over, set adopt = true.");
        self.locate(Diagnostic::error(format!("Cannot create {}", live.target), detail))
    }
}
