//! Holds a live object against what a bundle wants of it.
//!
//! No answer of the server's is stored, since that would double the state and could hold hidden values. Where an object
//! differs, a dry run tells drift from what the server and its admission make of our own write.

use std::collections::{BTreeMap, BTreeSet};

use keelson_schema::{FieldSets, Json, is_empty};

use super::arguments::TYPE_NAME;
use super::display::summary::summarised;
use super::state::marks::{self, Marks};
use crate::common::json::list;
use crate::common::retry;
use crate::kubernetes::client::{ApiError, Cluster, KindSchema};
use crate::kubernetes::config::Settings;
use crate::kubernetes::engine::compare::{Comparison, HandAdditions, Leftovers, Terms, observe_with_schema};
use crate::kubernetes::engine::write::{Applier, Intent, Manager, Seen};
use crate::kubernetes::object::metadata::HEADER;
use crate::kubernetes::object::ownership::applied_values;
use crate::kubernetes::object::patched::PatchedPlaces;
use crate::kubernetes::object::{Live, Reference};

/// Where the wanted values come from.
#[derive(Clone, Copy, PartialEq)]
pub enum Basis {
    /// Our last write sent them, so another value that we still own is admission's.
    Applied,
    /// The source, which may have changed since.
    Source,
}

/// A live object with a CRD's schemas summarised.
pub struct Observer<'a> {
    live: &'a Live,
    summary: Option<Json>,
    /// The marks of whichever bundle has the object.
    marks: Marks<'a>,
}

impl<'a> Observer<'a> {
    pub fn new(live: &'a Live, respellings: &BTreeMap<String, String>) -> Self {
        let summary = live.target.is_definition().then(|| summarised(&live.object, respellings));
        Observer { live, summary, marks: Marks::of(&live.object) }
    }

    /// Goes by these marks, for an object that the bundle does not have yet.
    #[must_use]
    pub fn for_bundle(self, marks: Marks<'a>) -> Self {
        Observer { marks, ..self }
    }

    fn object(&self) -> &Json {
        self.summary.as_ref().unwrap_or(&self.live.object)
    }

    fn owned(&self) -> FieldSets<'_> {
        self.marks.written(self.object())
    }

    /// Gives what the bundle's manager has written, without the bundle's labels.
    pub fn applied(&self) -> Json {
        let mut values = applied_values(&self.owned(), self.object());
        marks::erase(&mut values);
        values
    }

    /// Gives `wanted`, which is summarised, with the live value wherever that is another and no patch holds it.
    async fn observe(&self, cluster: &Cluster, wanted: &Json, basis: Basis) -> Json {
        let patched = self.patched(wanted);
        if patched.is_empty() {
            return self.observe_all(cluster, wanted, basis).await;
        }
        let observed = Box::pin(self.observe_all(cluster, &patched.leave_alone(wanted.clone()), basis)).await;
        patched.as_configured(observed, wanted)
    }

    /// As [`Observer::observe`], and with what people have added by hand beyond `kept`, if that is known.
    pub async fn with_drift(
        &self,
        cluster: &Cluster,
        settings: &Settings,
        wanted: &Json,
        basis: Basis,
        kept: Option<&BTreeSet<String>>,
    ) -> Json {
        let observed = self.observe(cluster, wanted, basis).await;
        match kept {
            Some(kept) => self.with_additions(settings, observed, kept),
            None => observed,
        }
    }

    /// Gives the places of `wanted` that patches hold.
    pub fn patched(&self, wanted: &Json) -> PatchedPlaces {
        let manager = self.owned().is_owned().then(|| self.marks.manager());
        PatchedPlaces::find(&self.live.target, wanted, self.object(), manager.as_deref())
    }

    async fn observe_all(&self, cluster: &Cluster, wanted: &Json, basis: Basis) -> Json {
        let target = &self.live.target;
        let at_a_glance = |schema: &KindSchema| self.with_leftovers(schema, self.compare(schema, wanted, None), wanted);
        let has_lost_zero = has_lost_zero(wanted, self.object(), &self.owned().whole());
        if self.summary.is_none()
            && !has_lost_zero
            && observe_with_schema(cluster, target, wanted, at_a_glance).await == *wanted
        {
            return wanted.clone();
        }

        let schema = &*target.schema(cluster).await;
        let mut observed = self.compare(schema, wanted, None);
        if self.summary.is_some() {
            // A summary cannot be sent, and admission leaves CRDs alone.
            if basis == Basis::Applied || observed == *wanted {
                observed = self.compare(schema, wanted, Some(&self.applied()));
            }
        } else if observed != *wanted || has_lost_zero {
            // This is the very update that a plan would try next. It has to take each lost zero for a change, or it would
            // leave alone a list that someone else has written.
            let old = if has_lost_zero { self.compare(schema, wanted, Some(wanted)) } else { observed.clone() };
            let old = self.with_leftovers(schema, old, wanted);
            observed = match Box::pin(self.dry_run(cluster, schema, &old, wanted)).await {
                Ok(answer) => self.compare(schema, wanted, Some(&answer)),
                Err(error) if error.is_verdict() => self.compare(schema, wanted, Some(wanted)),
                Err(_) if basis == Basis::Applied => self.compare(schema, wanted, Some(&self.applied())),
                Err(_) => observed,
            };
        }
        self.with_leftovers(schema, observed, wanted)
    }

    /// Gives `shown` with what the bundle's manager has written beyond `wanted`. The next write removes that.
    pub fn with_leftovers(&self, schema: &KindSchema, mut shown: Json, wanted: &Json) -> Json {
        let mut leftovers = Leftovers::of(&self.live.target, schema, self.object(), self.owned());
        marks::erase_labels(&mut leftovers.values);
        leftovers.add_to(&mut shown, wanted);
        shown
    }

    /// Gives `shown` with what people have added by hand, apart from what is at the paths in `kept`.
    pub fn with_additions(&self, settings: &Settings, mut shown: Json, kept: &BTreeSet<String>) -> Json {
        HandAdditions::of(settings, &self.live.target, self.object()).add_to(&mut shown, kept);
        // Labels that someone has changed are a repair of their own.
        marks::erase(&mut shown);
        shown
    }

    /// Gives `wanted` with what has changed since. `known` is what a write of `wanted` gives.
    pub fn compare(&self, schema: &KindSchema, wanted: &Json, known: Option<&Json>) -> Json {
        let terms = Terms { manager: &self.marks.manager(), exempt: &HEADER.map(str::to_owned), has_sent_nulls: true };
        let comparison = Comparison::of(&self.live.target, schema, self.object(), &terms).knowing(known);
        comparison.observe(wanted).unwrap_or_default()
    }

    async fn dry_run(&self, cluster: &Cluster, schema: &KindSchema, old: &Json, new: &Json) -> Result<Json, ApiError> {
        let Live { target, object } = self.live;
        let intent = intent(target, old.clone(), new.clone(), self.marks, Some(self.live));
        let applier = Applier::new(cluster, target, &intent, schema);
        Ok(retry::briefly(applier.dry_update(object)).await?.object.into())
    }
}

/// Gives the write that takes an object from `old` to `new`, and stamps it.
pub fn intent(reference: &Reference, old: Json, mut new: Json, marks: Marks, live: Option<&Live>) -> Intent {
    marks.stamp(&mut new);

    Intent {
        type_name: TYPE_NAME,
        reference: reference.clone(),
        old,
        new,
        uid: live.map(|live| live.uid().to_owned()),
        manager: Manager::forcing(marks.manager(), marks.manager(), None),
        computed: Vec::new(),
        subresource: None,
        drifted: BTreeSet::new(),
        may_remake: false,
        seen: Seen::Nothing,
        kept: Vec::new(),
    }
}

/// Whether someone may have removed a `false`, a `0` or a `{}`. One that the server only leaves out is still ours.
fn has_lost_zero(wanted: &Json, live: &Json, owned: &FieldSets) -> bool {
    match wanted {
        Json::Object(map) if !map.is_empty() => map.iter().any(|(key, part)| match &live[key] {
            inner if inner == part => false,
            inner => has_lost_zero(part, inner, &owned.field(key).whole()),
        }),
        Json::Array(items) => match owned.pair(items, list(live)) {
            Some(pairs) => items
                .iter()
                .zip(pairs)
                .any(|(item, at)| at.is_some_and(|at| has_lost_zero(item, &live[at], &owned.item(&live[at]).whole()))),
            // A list without keys is one value, which whoever edits it takes over.
            None => {
                !owned.is_owned() && items.iter().zip(list(live)).any(|(item, now)| has_lost_zero(item, now, owned))
            }
        },
        Json::Null => false,
        zero => live.is_null() && is_empty(zero) && !owned.is_owned(),
    }
}
