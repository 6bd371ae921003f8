//! Holds a live object against what a bundle wants of it.
//!
//! No answer of the server's is stored, since that would double the state and could hold hidden values. Where an object
//! differs, a dry run tells drift from what the server and its admission make of our own write.

use std::collections::{BTreeMap, BTreeSet};

use keelson_schema::{FieldSets, Json, is_empty};

use super::live::Live;
use super::marks::{self, Marks};
use super::settings::TYPE_NAME;
use super::summary::summarised;
use crate::common::json::list;
use crate::common::retry;
use crate::kubernetes::client::{ApiError, Cluster};
use crate::kubernetes::object::{Reference, SchemaCursor};
use crate::kubernetes::resources::manifest::HEADER;
use crate::kubernetes::server_side_apply::drift::{Comparison, Terms};
use crate::kubernetes::server_side_apply::sharing::{applied_sets, applied_values, carry};
use crate::kubernetes::server_side_apply::{Applier, Intent, Manager};
use crate::kubernetes::write::Run;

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
    /// That of whichever bundle has the object.
    manager: String,
}

impl<'a> Observer<'a> {
    pub fn new(live: &'a Live, respellings: &BTreeMap<String, String>) -> Self {
        let summary = live.target.is_definition().then(|| summarised(&live.object, respellings));
        Observer { live, summary, manager: Marks::of(&live.object).manager() }
    }

    fn object(&self) -> &Json {
        self.summary.as_ref().unwrap_or(&self.live.object)
    }

    fn owned(&self) -> FieldSets<'_> {
        applied_sets(self.object(), &self.manager, None)
    }

    /// What the bundle's manager has applied, without the bundle's labels.
    pub fn applied(&self) -> Json {
        let mut values = applied_values(&self.owned(), self.object());
        marks::erase(&mut values);
        values
    }

    /// `wanted`, which is summarised, with the live value wherever that is another.
    pub async fn observe(&self, cluster: &Cluster, wanted: &Json, basis: Basis) -> Json {
        let mut observed = self.compare(wanted, None);
        if self.summary.is_some() {
            // A summary cannot be sent, and admission leaves CRDs alone.
            observed =
                self.compare(wanted, Some(&self.applied()).filter(|_| basis == Basis::Applied || observed == *wanted));
        } else if observed != *wanted || has_lost_zero(wanted, self.object(), &self.owned().whole()) {
            observed = match Box::pin(self.rehearse(cluster, &observed, wanted)).await {
                Ok(answer) => self.compare(wanted, Some(&answer)),
                Err(error) if error.is_verdict() => self.compare(wanted, Some(wanted)),
                Err(_) if basis == Basis::Applied => self.compare(wanted, Some(&self.applied())),
                Err(_) => observed,
            };
        }
        self.add_leftovers(&mut observed, wanted);
        observed
    }

    /// Adds to `shown` what the bundle's manager has applied beyond `wanted`. The next write removes that.
    pub fn add_leftovers(&self, shown: &mut Json, wanted: &Json) {
        let mut accounted = wanted.clone();
        SchemaCursor::of(&self.live.target, &Json::Null).coerce(&mut accounted);
        carry(shown, &self.applied(), &accounted, &self.owned());
    }

    /// `known` is what a write of `wanted` gives.
    pub fn compare(&self, wanted: &Json, known: Option<&Json>) -> Json {
        let terms = Terms { manager: &self.manager, exempt: &HEADER.map(str::to_owned), has_sent_nulls: false };
        let (cursor, object) = (SchemaCursor::of(&self.live.target, &Json::Null), self.object());
        Comparison::new(&terms, cursor, object, known, FieldSets::all(object)).observe(wanted).unwrap_or_default()
    }

    async fn rehearse(&self, cluster: &Cluster, old: &Json, new: &Json) -> Result<Json, ApiError> {
        let Live { target, object } = self.live;
        let intent = intent(target, [old.clone(), new.clone()], Marks::of(object), Some(self.live), None);
        let schema = target.schema(cluster).await;
        let applier = Applier::new(cluster, target, &intent, &schema);
        Ok(retry::briefly(applier.update(object, Run::Dry)).await?.object.into())
    }
}

/// The write that takes an object from `old` to `new`, and stamps it.
pub fn intent(
    reference: &Reference,
    [old, mut new]: [Json; 2],
    marks: Marks,
    live: Option<&Live>,
    adopted_from: Option<String>,
) -> Intent {
    marks.stamp(&mut new);
    let former = live.map(|live| Marks::of(&live.object)).filter(|former| !former.name.is_empty()).unwrap_or(marks);
    Intent {
        type_name: TYPE_NAME,
        reference: reference.clone(),
        old,
        new,
        uid: live.map(|live| live.uid().to_owned()),
        manager: Manager::forcing(marks.manager(), former.manager(), adopted_from),
        computed: Vec::new(),
        subresource: None,
        drifted: BTreeSet::new(),
        may_remake: false,
    }
}

/// Whether someone may have removed a `false` or a `0`. One that the server only leaves out is still ours.
fn has_lost_zero(wanted: &Json, live: &Json, owned: &FieldSets) -> bool {
    match wanted {
        Json::Object(map) => map.iter().any(|(key, part)| match &live[key] {
            inner if inner == part => false,
            inner => has_lost_zero(part, inner, &owned.field(key).whole()),
        }),
        Json::Array(items) => {
            let pairs = owned.pair(items, list(live)).unwrap_or_default();
            let lost = |(item, at): (&Json, Option<usize>)| {
                at.is_some_and(|at| has_lost_zero(item, &live[at], &owned.item(&live[at]).whole()))
            };
            items.iter().zip(pairs).any(lost)
        }
        Json::Null => false,
        scalar => live.is_null() && is_empty(scalar) && !owned.is_owned(),
    }
}
