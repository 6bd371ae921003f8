//! Reads many objects with few requests.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use keelson_schema::{Diagnostic, Json, put_at};

use super::marks::Marks;
use super::parallel::for_each;
use crate::common::json::text;
use crate::common::retry;
use crate::kubernetes::client::{ApiError, Cluster, Listing};
use crate::kubernetes::object::{Reference, Target, failure_on};

/// With fewer objects of one kind in one namespace, the server has less to do if they are read by name.
const FEWEST_LISTED: usize = 4;
/// A list of names gives up at this many for each that is looked for.
const NAMES_PER_OBJECT: usize = 50;

/// An object that exists.
#[derive(Clone)]
pub struct Live {
    pub target: Target,
    pub object: Json,
}

impl Live {
    pub fn uid(&self) -> &str {
        text(&self.object["metadata"]["uid"])
    }

    /// Whether it has this token, which a bundle that has lost its private state lacks.
    pub fn bears(&self, token: &str) -> bool {
        !token.is_empty() && Marks::of(&self.object).token == token
    }
}

/// What the cluster says of an object.
#[derive(Clone, Default)]
pub enum Sight {
    #[default]
    Unasked,
    Present(Live),
    Absent,
    /// No version of its kind is served, and no CRD's absence proves that it is gone.
    Unserved,
    Failed(Diagnostic),
}

impl Sight {
    pub fn live(&self) -> Option<&Live> {
        if let Sight::Present(live) = self { Some(live) } else { None }
    }
}

/// What proves that an object does not exist.
#[derive(Clone, Copy, PartialEq)]
pub enum Proof {
    /// A read by name, as it takes to remove one from the state.
    Read,
    /// Also a whole list that lacks it. A create finds out by itself if that was wrong.
    List,
}

/// The sight of each reference. Those that bear the name in `marks` come in lists.
pub async fn read(cluster: &Cluster, references: &[&Reference], marks: Marks<'_>, proof: Proof) -> Vec<Sight> {
    let mut kinds = BTreeMap::<_, BTreeMap<_, Vec<_>>>::new();
    for (at, each) in references.iter().enumerate() {
        kinds.entry((&each.api_version, &each.kind)).or_default().entry(&each.namespace).or_default().push(at);
    }
    let kinds: Vec<Vec<Vec<usize>>> =
        kinds.into_values().map(|namespaces| namespaces.into_values().collect()).collect();
    let samples: Vec<&Reference> = kinds.iter().map(|groups| references[groups[0][0]]).collect();
    let (mut sights, mut collections) = (vec![Sight::Unasked; references.len()], Vec::new());
    for (groups, located) in kinds.iter().zip(for_each(samples, |sample| sample.locate(cluster)).await) {
        for group in groups {
            let mut targets = Vec::new();
            for at in group.iter().copied() {
                match &located {
                    Ok(Some(sample)) => targets.push((at, beside(sample, references[at]))),
                    Ok(None) => sights[at] = Sight::Absent,
                    Err(ApiError::Unserved(_)) => sights[at] = Sight::Unserved,
                    Err(error) => sights[at] = Sight::Failed(failure_on("read", references[at], error)),
                }
            }
            collections.push(targets);
        }
    }
    let selector = &marks.selector();
    let listed = for_each(collections, |targets| retry::briefly(list(cluster, targets, selector, proof))).await;
    let completed = for_each(listed.into_iter().flatten().collect(), |(at, target, sight)| async move {
        (at, if matches!(sight, Sight::Unasked) { by_name(cluster, target).await } else { sight })
    });
    completed.await.into_iter().for_each(|(at, sight)| sights[at] = sight);
    sights
}

/// Where another object of the sample's kind is served.
fn beside(sample: &Target, other: &Reference) -> Target {
    let namespace = sample.namespace.as_ref().map(|own| other.namespace.as_ref().unwrap_or(own).clone());
    let reference = Reference { namespace, name: other.name.clone(), ..sample.reference.clone() };
    Target { reference, plural: sample.plural.clone() }
}

pub async fn by_name(cluster: &Cluster, target: Target) -> Sight {
    match target.get(cluster).await {
        Ok(Some(object)) => Sight::Present(Live { target, object }),
        Ok(None) => Sight::Absent,
        Err(error) if error.is_unknown_url() && target.is_undefined(cluster).await => Sight::Absent,
        Err(error) => Sight::Failed(failure_on("read", &target, &error)),
    }
}

/// What lists say of the objects of one collection. A list that fails says nothing.
async fn list(
    cluster: &Cluster,
    targets: Vec<(usize, Target)>,
    selector: &str,
    proof: Proof,
) -> Vec<(usize, Target, Sight)> {
    let name = |object: &Json| text(&object["metadata"]["name"]).to_owned();
    let (mut marked, mut existing) = (HashMap::new(), None);
    if let Some((_, sample)) = targets.first().filter(|_| targets.len() >= FEWEST_LISTED)
        // The server would go through all the cluster's, which come to many megabytes.
        && !sample.is_definition()
        // An aggregated API's list need not hold whole objects.
        && (sample.is_in_built_in_group() || matches!(cluster.serves_without_definition(&sample.api_version).await, Ok(false)))
        && let Ok(all) = cluster.list(sample.collection(), &[("labelSelector", selector)]).await
    {
        marked.extend(all.into_iter().map(|object| (name(&object), object)));
        let lacking = targets.iter().filter(|(_, target)| !marked.contains_key(&target.name)).count();
        if proof == Proof::List && lacking >= FEWEST_LISTED {
            let most = lacking * NAMES_PER_OBJECT;
            let all = cluster.list_pages(sample.collection(), &[], Listing::Metadata, Some(most)).await;
            existing = all.ok().filter(|all| all.len() < most).map(|all| all.iter().map(name).collect::<BTreeSet<_>>());
        }
    }
    let each = |(at, target): (usize, Target)| {
        let sight = match marked.remove(&target.name) {
            Some(mut object) => {
                put_at(&mut object, "/apiVersion", target.api_version.as_str().into());
                put_at(&mut object, "/kind", target.kind.as_str().into());
                Sight::Present(Live { target: target.clone(), object })
            }
            None if existing.as_ref().is_some_and(|names| !names.contains(&target.name)) => Sight::Absent,
            None => Sight::Unasked,
        };
        (at, target, sight)
    };
    targets.into_iter().map(each).collect()
}
