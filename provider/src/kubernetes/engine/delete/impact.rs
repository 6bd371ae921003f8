//! What goes with one object when it is deleted.

use std::collections::BTreeSet;
use std::fmt;

use generated::kubernetes::Data;
use keelson_schema::Diagnostic;

use super::contents::{Contents, Going, holds_data};
use crate::common::advice::{first_few, in_brief};
use crate::common::retry;
use crate::kubernetes::client::Cluster;
use crate::kubernetes::kinds::{stateful_set, volume, well_known};
use crate::kubernetes::object::owners::{Dependent, OwnerIndex, PATIENCE, Unchecked};
use crate::kubernetes::object::{Live, Reference};

/// How many of a namespace's or a CRD's objects a message names.
const MOST_NAMED: usize = 5;

/// The other objects that a delete takes with it. It prints as the object of a sentence.
pub struct Impact {
    /// What the deleted object's kind holds.
    holds: Data,
    /// The claims, volumes, namespaces and CRDs that go.
    pub data: Vec<Dependent>,
    /// All else that a namespace or a CRD holds.
    pub contents: Vec<Dependent>,
    /// Why there may be more. A check that could not be made never counts as passed.
    pub unchecked: Option<Unchecked>,
}

impl Impact {
    pub fn none(reference: &Reference) -> Impact {
        Impact { holds: reference.traits().data, data: Vec::new(), contents: Vec::new(), unchecked: None }
    }

    /// Finds what goes with `live`, apart from what is `going` anyway.
    pub async fn of(cluster: &Cluster, owners: &OwnerIndex, live: &Live, going: &Going) -> Impact {
        let mut impact = Impact::none(&live.target);
        retry::within(Some(PATIENCE), Box::pin(impact.search(cluster, owners, live, going))).await;
        let mut seen = BTreeSet::new();
        impact.data.retain(|object| seen.insert(object.uid().to_owned()));
        impact
    }

    async fn search(&mut self, cluster: &Cluster, owners: &OwnerIndex, live: &Live, going: &Going) {
        let namespace = live.target.namespace.as_deref();
        let owned = owners.scope(cluster, namespace).await;
        self.data.extend_from_slice(owned.of(live.uid()));

        match self.holds {
            Data::None | Data::Own => self.unchecked = owned.unchecked_by_fault().cloned(),
            Data::Unknown => self.unchecked.clone_from(&owned.unchecked),
            Data::Claims => {
                self.unchecked.clone_from(&owned.unchecked);
                if stateful_set::deletes_claims(&live.object) {
                    self.add_template_claims(cluster, live).await;
                }
            }
            Data::Contents => self.add_contents(Contents::of_namespace(cluster, &live.target.name).await, going),
            Data::Instances => {
                self.add_contents(Contents::of_definition(cluster, live).await, going);
                self.data.extend(self.contents.iter().flat_map(|instance| owned.of(instance.uid())).cloned());
                if self.unchecked.is_none() && !self.contents.is_empty() {
                    self.unchecked.clone_from(&owned.unchecked);
                }
            }
        }
    }

    /// Adds a set's claims by their names. Its controller may not have made it their owner yet.
    async fn add_template_claims(&mut self, cluster: &Cluster, set: &Live) {
        let claims = well_known::claims(set.target.namespace.as_deref());
        match cluster.list_metadata(claims, &[]).await {
            Ok(all) => {
                let all = all.into_iter().map(|claim| Dependent::new(claims.api_version, volume::CLAIM, claim));
                self.data.extend(all.filter(|claim| stateful_set::makes_claim(&set.object, &claim.reference.name)));
            }
            Err(error) => Unchecked::note(&mut self.unchecked, error),
        }
    }

    fn add_contents(&mut self, mut contents: Contents, going: &Going) {
        self.unchecked = contents.unchecked.take();
        let (data, rest): (Vec<_>, _) = contents.remaining(going).into_iter().partition(holds_data);
        self.data.extend(data);
        self.contents = rest;
    }

    /// Gives every object that is known to go.
    pub fn objects(&self) -> impl Iterator<Item = &Dependent> {
        self.data.iter().chain(&self.contents)
    }

    pub fn has_objects(&self) -> bool {
        self.objects().next().is_some()
    }

    /// Whether it is certain that nothing goes.
    pub fn is_none(&self) -> bool {
        !self.has_objects() && self.unchecked.is_none()
    }

    /// Gives the warning that names what goes, unless nothing does. `action` starts the sentence.
    pub fn warning(&self, action: &str, subject: &Reference, advice: &str) -> Option<Diagnostic> {
        if self.is_none() {
            return None;
        }
        Some(Diagnostic::warning(format!("{action} {subject} deletes {self}"), self.with_cause(advice)))
    }

    /// Puts before `advice` why the objects could not all be listed, if that is so.
    pub fn with_cause(&self, advice: &str) -> String {
        match &self.unchecked {
            Some(Unchecked { cause, .. }) => format!("They cannot all be listed: {cause}\n\n{advice}"),
            None => advice.to_owned(),
        }
    }

    fn contents_in_words(&self) -> String {
        let names = first_few(&named(self.contents.iter()), MOST_NAMED);
        match self.contents.len() {
            _ if self.holds != Data::Instances => names,
            1 => format!("its 1 instance ({names})"),
            count => format!("its {count} instances ({names})"),
        }
    }
}

impl fmt::Display for Impact {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (claims, other_data): (Vec<_>, Vec<_>) = self.data.iter().partition(|object| volume::is_claim(object));
        let claims: Vec<_> = claims.into_iter().map(|claim| claim.reference.name.clone()).collect();

        let mut parts = Vec::new();
        match claims.as_slice() {
            [] => {}
            [one] => parts.push(format!("the claim {one}")),
            several => parts.push(format!("the claims {}", in_brief(several))),
        }
        if !other_data.is_empty() {
            parts.push(in_brief(&named(other_data.into_iter())));
        }
        if !self.contents.is_empty() {
            parts.push(self.contents_in_words());
        }
        if self.unchecked.is_some() {
            let rest = match self.holds {
                Data::Instances if self.contents.is_empty() => "all its instances",
                Data::Instances => "any claims that they own",
                Data::Contents => "all that it holds",
                _ => "any claims that it owns",
            };
            parts.push(rest.to_owned());
        }
        out.write_str(&parts.join(", and "))
    }
}

fn named<'a>(objects: impl Iterator<Item = &'a Dependent>) -> Vec<String> {
    objects.map(|object| format!("{} {:?}", object.reference.kind, object.reference.name)).collect()
}
