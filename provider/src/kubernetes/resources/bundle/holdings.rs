//! What else would go with an object: all that a Namespace or a CRD holds, and the claims that an object owns.

use std::collections::{BTreeMap, BTreeSet};

use keelson_schema::Json;

use super::live::Live;
use super::parallel::for_each;
use crate::common::json::{items, text};
use crate::common::retry;
use crate::kubernetes::client::{ApiError, ApiResource, Cluster, Collection, group};

/// The kinds that record what is going on, and hold nothing that anyone put there.
const TRANSIENT: [(&str, &str); 3] = [("", "Event"), ("events.k8s.io", "Event"), ("coordination.k8s.io", "Lease")];
/// What Kubernetes puts in every namespace.
const FURNITURE: [(&str, &str); 2] = [("ServiceAccount", "default"), ("ConfigMap", "kube-root-ca.crt")];

/// The metadata of an object in a Namespace or of a CRD.
pub struct Held {
    pub kind: String,
    pub metadata: Json,
}

/// What is deleted in any case.
#[derive(Default)]
pub struct Going {
    pub uids: BTreeSet<String>,
    /// By namespace, kind and name, what goes without an owner to say so.
    pub named: BTreeSet<[String; 3]>,
}

impl Going {
    pub fn add(&mut self, live: &Live) {
        self.uids.insert(live.uid().to_owned());
        if live.target.is("", "Service") {
            self.add_named(live.target.namespace.as_deref().unwrap_or_default(), "Endpoints", &live.target.name);
        }
    }

    pub fn add_named(&mut self, namespace: &str, kind: &str, name: &str) {
        self.named.insert([namespace, kind, name].map(str::to_owned));
    }
}

/// The objects that a Namespace or a CRD holds, and that are not going anyway.
pub async fn held(cluster: &Cluster, holder: &Live, going: &Going) -> Result<Vec<Held>, ApiError> {
    if !holder.target.is_definition() {
        let (kinds, all) = retry::briefly(contents(cluster, &holder.target.name)).await?;
        return Ok(remaining(all, &kinds, going));
    }
    let kind = text(&holder.object["spec"]["names"]["kind"]);
    let all = retry::briefly(cluster.instances(&holder.target.name)).await?;
    Ok(remaining(all.into_iter().map(|object| Held::new(kind, object)).collect(), &BTreeSet::new(), going))
}

/// The group and the name of each kind that was listed, and all that is in a namespace.
async fn contents(cluster: &Cluster, namespace: &str) -> Result<(BTreeSet<(String, String)>, Vec<Held>), ApiError> {
    let mut kinds = BTreeMap::<(String, String), (String, ApiResource)>::new();
    let versions: Vec<String> = (cluster.groups().await?.into_iter())
        .flat_map(|each| [each.preferred_version].into_iter().chain(each.versions))
        .map(|version| version.group_version)
        .collect();
    for (version, served) in
        versions.iter().zip(for_each(versions.iter().collect(), |version| cluster.served(version)).await)
    {
        for resource in served? {
            let is_stored =
                ["list", "delete"].iter().all(|verb| resource.verbs.iter().flatten().any(|own| own == verb));
            if resource.namespaced
                && is_stored
                && !resource.is_subresource()
                && !TRANSIENT.contains(&(group(version), &resource.kind))
            {
                kinds.entry((group(version).to_owned(), resource.kind.clone())).or_insert((version.clone(), resource));
            }
        }
    }
    let lists = for_each(kinds.values().collect(), |(api_version, resource)| {
        cluster.list_metadata(Collection { api_version, plural: &resource.plural, namespace: Some(namespace) }, &[])
    });
    let mut all = Vec::new();
    for ((_, kind), listed) in kinds.keys().zip(lists.await) {
        match listed {
            // Its CRD has gone since discovery was asked.
            Err(error) if error.is_unknown_url() => {}
            listed => all.extend(listed?.into_iter().map(|object| Held::new(kind, object))),
        }
    }
    Ok((kinds.into_keys().collect(), all))
}

/// Those of `all` that would outlast `going` and the garbage collector. `listed` has the kinds of which `all` lacks none.
pub fn remaining(all: Vec<Held>, listed: &BTreeSet<(String, String)>, going: &Going) -> Vec<Held> {
    let present: BTreeSet<_> = all.iter().map(Held::uid).collect();
    let is_gone = |owner: &Json| {
        let kind = (group(text(&owner["apiVersion"])).to_owned(), text(&owner["kind"]).to_owned());
        going.uids.contains(text(&owner["uid"])) || (listed.contains(&kind) && !present.contains(text(&owner["uid"])))
    };
    let (mut lost, mut dependents, mut owners_left) = (Vec::new(), BTreeMap::<_, Vec<_>>::new(), Vec::new());
    for (at, each) in all.iter().enumerate() {
        let standing: Vec<_> = each.owners().filter(|owner| !is_gone(owner)).collect();
        let is_garbage = standing.is_empty() && each.owners().next().is_some();
        if each.goes_by_itself(going) || is_garbage {
            lost.push(at);
        }
        standing.iter().for_each(|owner| dependents.entry(text(&owner["uid"])).or_default().push(at));
        owners_left.push(standing.len());
    }
    let mut is_lost = vec![false; all.len()];
    while let Some(at) = lost.pop() {
        is_lost[at] = true;
        for dependent in dependents.remove(all[at].uid()).unwrap_or_default() {
            owners_left[dependent] -= 1;
            lost.extend((owners_left[dependent] == 0).then_some(dependent));
        }
    }
    all.into_iter().zip(is_lost).filter(|(_, is_lost)| !is_lost).map(|(each, _)| each).collect()
}

impl Held {
    pub fn new(kind: &str, mut object: Json) -> Held {
        Held { kind: kind.to_owned(), metadata: object.get_mut("metadata").map(Json::take).unwrap_or_default() }
    }

    pub fn uid(&self) -> &str {
        text(&self.metadata["uid"])
    }

    pub fn name(&self) -> &str {
        text(&self.metadata["name"])
    }

    fn owners(&self) -> std::slice::Iter<'_, Json> {
        items(&self.metadata["ownerReferences"])
    }

    fn goes_by_itself(&self, going: &Going) -> bool {
        let named = [text(&self.metadata["namespace"]), &self.kind, self.name()].map(str::to_owned);
        // Old clusters give each account a Secret, which goes with it.
        let account = &self.metadata["annotations"]["kubernetes.io/service-account.uid"];
        let is_token =
            going.uids.contains(text(account)) || (account.is_string() && self.name().starts_with("default-token-"));
        going.uids.contains(self.uid())
            || going.named.contains(&named)
            || FURNITURE.contains(&(&self.kind, self.name()))
            || !self.metadata["deletionTimestamp"].is_null()
            || is_token
    }
}

/// By the uid of each object that owns a claim, itself or through a StatefulSet, that claim's name. A pod's own claims
/// are meant to go with it.
pub async fn claim_owners(cluster: &Cluster, namespace: Option<&str>) -> Result<BTreeMap<String, String>, ApiError> {
    let list = |api_version, plural| async move {
        match retry::briefly(cluster.list_metadata(Collection { api_version, plural, namespace }, &[])).await {
            // Whoever may not list these has to be able to delete their own custom resources.
            Err(error) if error.lacks_permission() => Ok(Vec::new()),
            listed => listed,
        }
    };
    let owners_of = |object: &Json| -> Vec<String> {
        let owners = items(&object["metadata"]["ownerReferences"]).filter(|owner| owner["kind"] != "Pod");
        owners.map(|owner| text(&owner["uid"]).to_owned()).collect()
    };
    let mut found = BTreeMap::new();
    for claim in list("v1", "persistentvolumeclaims").await? {
        found.extend(owners_of(&claim).into_iter().map(|uid| (uid, text(&claim["metadata"]["name"]).to_owned())));
    }
    if !found.is_empty() {
        for set in list("apps/v1", "statefulsets").await? {
            if let Some(claim) = found.get(text(&set["metadata"]["uid"])).cloned() {
                found.extend(owners_of(&set).into_iter().map(|uid| (uid, claim.clone())));
            }
        }
    }
    Ok(found)
}
