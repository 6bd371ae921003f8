//! Reads many objects with few requests.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use http::StatusCode;
use keelson_schema::{Diagnostic, Json};

use super::arguments::Arguments;
use super::placement::in_namespace;
use super::state::key::reference_of;
use super::state::{Member, marks};
use crate::common::json::text;
use crate::common::retry;
use crate::kubernetes::client::{ApiError, Cluster, Listing};
use crate::kubernetes::engine::in_parallel;
use crate::kubernetes::object::{Live, Reference, Target, failure_on};

/// With fewer objects of one kind in one namespace, the server has less to do if they are read by name.
const FEWEST_LISTED: usize = 4;
/// A list of names gives up at this many for each that is looked for.
const NAMES_PER_OBJECT: usize = 50;

/// What the cluster says of an object.
#[derive(Clone, Default)]
pub enum Lookup {
    #[default]
    Unasked,
    Present(Live),
    Absent,
    /// No version of its kind is served, and no CRD's absence proves that it is gone.
    Unserved,
    Failed(Unread),
}

/// Why an object could not be read.
#[derive(Clone)]
pub struct Unread {
    pub error: Diagnostic,
    /// The cluster answers, and what serves the object's kind does not: a conversion webhook or an aggregated API. The
    /// bundle may be about to mend that.
    pub is_kind_down: bool,
}

impl Unread {
    fn of(reference: &Reference, error: &ApiError) -> Unread {
        let codes = [Some(StatusCode::INTERNAL_SERVER_ERROR), Some(StatusCode::SERVICE_UNAVAILABLE)];
        let is_kind_down = !reference.is_in_built_in_group() && codes.contains(&error.code());
        Unread { error: failure_on("read", reference, error), is_kind_down }
    }
}

impl Lookup {
    pub fn live(&self) -> Option<&Live> {
        if let Lookup::Present(live) = self { Some(live) } else { None }
    }
}

/// What proves that an object does not exist.
#[derive(Clone, Copy, PartialEq)]
pub enum Proof {
    /// A read by name, as it takes to remove one from the state.
    Read,
    /// Also a whole list that lacks it. A create finds out by itself if that was wrong.
    List,
    /// The same, for objects that are not expected to exist. The list of names comes first, and may be the only one.
    ListOfNames,
}

/// Looks up each member, as [`read`] does.
pub async fn read_members(
    cluster: &Cluster,
    members: BTreeMap<String, Member>,
    bundle: &str,
    proof: Proof,
) -> Vec<(String, Member, Lookup)> {
    let each = |(key, member): (String, Member)| Some((reference_of(&key, &member.api_version)?, (key, member)));
    let (references, members): (Vec<_>, Vec<_>) = members.into_iter().filter_map(each).unzip();
    let lookups = read(cluster, &references.iter().collect::<Vec<_>>(), bundle, proof).await;
    members.into_iter().zip(lookups).map(|((key, member), lookup)| (key, member, lookup)).collect()
}

/// Looks up objects of a source that may have no namespace yet, as [`read`] does.
pub async fn read_unplaced<'a>(
    cluster: &Cluster,
    references: impl Iterator<Item = &'a Reference>,
    arguments: Arguments<'_>,
) -> Vec<Lookup> {
    let references: Vec<_> = references.map(|reference| in_namespace(reference, arguments.namespace)).collect();
    read(cluster, &references.iter().collect::<Vec<_>>(), arguments.name, Proof::List).await
}

/// Looks up each object. Those that bear the name `bundle` are fetched with one list per kind and namespace.
pub async fn read(cluster: &Cluster, references: &[&Reference], bundle: &str, proof: Proof) -> Vec<Lookup> {
    let kinds = by_kind_and_namespace(references);
    let samples: Vec<&Reference> = kinds.iter().map(|groups| references[groups[0][0]]).collect();
    let mut lookups = vec![Lookup::Unasked; references.len()];
    let mut collections = Vec::new();
    for (groups, located) in kinds.iter().zip(in_parallel(samples, |sample| sample.locate(cluster)).await) {
        for group in groups {
            let mut targets = Vec::new();
            for at in group.iter().copied() {
                match &located {
                    Ok(Some(sample)) => targets.push((at, beside(sample, references[at]))),
                    Ok(None) => lookups[at] = Lookup::Absent,
                    Err(ApiError::Unserved(_)) => lookups[at] = Lookup::Unserved,
                    Err(error) => lookups[at] = Lookup::Failed(Unread::of(references[at], error)),
                }
            }
            collections.push(targets);
        }
    }

    let selector = &marks::selector(bundle);
    let listed = in_parallel(collections, |targets| retry::briefly(list(cluster, targets, selector, proof))).await;
    let completed = in_parallel(listed.into_iter().flatten().collect(), |(at, target, lookup)| async move {
        (at, if matches!(lookup, Lookup::Unasked) { by_name(cluster, target).await } else { lookup })
    });
    for (at, lookup) in completed.await {
        lookups[at] = lookup;
    }
    lookups
}

/// Groups the positions of `references` by kind, and those of a kind by namespace. No group is empty.
fn by_kind_and_namespace(references: &[&Reference]) -> Vec<Vec<Vec<usize>>> {
    let mut kinds = BTreeMap::<_, BTreeMap<_, Vec<_>>>::new();
    for (at, each) in references.iter().enumerate() {
        kinds.entry((&each.api_version, &each.kind)).or_default().entry(&each.namespace).or_default().push(at);
    }
    kinds.into_values().map(|namespaces| namespaces.into_values().collect()).collect()
}

/// Gives where another object of the sample's kind is served.
fn beside(sample: &Target, other: &Reference) -> Target {
    let namespace = sample.namespace.as_ref().map(|own| other.namespace.as_ref().unwrap_or(own).clone());
    let reference = Reference { namespace, name: other.name.clone(), ..sample.reference.clone() };
    Target { reference, plural: sample.plural.clone() }
}

pub async fn by_name(cluster: &Cluster, target: Target) -> Lookup {
    // A kind that is down is not waited for.
    if !target.is_in_built_in_group() {
        match retry::briefly(get(cluster, target.clone())).await {
            Lookup::Failed(unread) if !unread.is_kind_down => {}
            lookup => return lookup,
        }
    }
    get(cluster, target).await
}

async fn get(cluster: &Cluster, target: Target) -> Lookup {
    match target.get_unless_undefined(cluster).await {
        Ok(Some(object)) => Lookup::Present(Live { target, object }),
        Ok(None) => Lookup::Absent,
        Err(error) => Lookup::Failed(Unread::of(&target, &error)),
    }
}

/// Gives what lists say of the objects of one collection. A list that fails says nothing.
async fn list(
    cluster: &Cluster,
    targets: Vec<(usize, Target)>,
    selector: &str,
    proof: Proof,
) -> Vec<(usize, Target, Lookup)> {
    let mut marked = HashMap::new();
    let mut existing = None;
    if targets.len() >= FEWEST_LISTED
        && let Some((_, sample)) = targets.first()
        && is_worth_listing(cluster, sample).await
    {
        if proof == Proof::ListOfNames {
            existing = list_names(cluster, sample, targets.len()).await;
        }
        let may_exist = |target: &Target| existing.as_ref().is_none_or(|names| names.contains(&target.name));
        if targets.iter().any(|(_, target)| may_exist(target))
            && let Ok(all) = cluster.list(sample.collection(), &[("labelSelector", selector)]).await
        {
            marked.extend(all.into_iter().map(|object| (name_of(&object), object)));
            let lacking = targets.iter().filter(|(_, target)| !marked.contains_key(&target.name)).count();
            if proof == Proof::List && lacking >= FEWEST_LISTED {
                existing = list_names(cluster, sample, lacking).await;
            }
        }
    }

    let each = |(at, target): (usize, Target)| {
        let lookup = match marked.remove(&target.name) {
            Some(mut object) => {
                target.complete_item(&mut object);
                Lookup::Present(Live { target: target.clone(), object })
            }
            None if existing.as_ref().is_some_and(|names| !names.contains(&target.name)) => Lookup::Absent,
            None => Lookup::Unasked,
        };
        (at, target, lookup)
    };
    targets.into_iter().map(each).collect()
}

/// Gives all the names in the sample's collection, unless they are too many for the number that is `sought`.
async fn list_names(cluster: &Cluster, sample: &Target, sought: usize) -> Option<BTreeSet<String>> {
    let most = sought * NAMES_PER_OBJECT;
    let all = cluster.list_pages(sample.collection(), &[], Listing::Metadata, Some(most)).await.ok()?;
    (all.len() < most).then(|| all.iter().map(name_of).collect())
}

fn name_of(object: &Json) -> String {
    text(&object["metadata"]["name"]).to_owned()
}

/// Tells whether a list is a good way to read objects of the sample's kind.
async fn is_worth_listing(cluster: &Cluster, sample: &Target) -> bool {
    // The server would go through all the cluster's definitions, which come to many megabytes.
    if sample.is_definition() {
        return false;
    }
    // An aggregated API's list need not hold whole objects.
    sample.is_in_built_in_group() || matches!(cluster.serves_without_definition(&sample.api_version).await, Ok(false))
}
