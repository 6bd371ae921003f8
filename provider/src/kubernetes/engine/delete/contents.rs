//! Lists what a namespace or a CRD holds, and leaves out what is going anyway.

use std::collections::{BTreeMap, BTreeSet};

use generated::kubernetes::Data;
use keelson_schema::Json;

use crate::common::json::text;
use crate::kubernetes::client::{ApiResource, Cluster, Collection, group};
use crate::kubernetes::engine::parallel::in_parallel;
use crate::kubernetes::kinds::namespace;
use crate::kubernetes::object::owners::{Dependent, Unchecked, is_pod};
use crate::kubernetes::object::{Live, Reference, traits_of};

/// A group and a kind.
type GroupKind = (String, String);

/// What is deleted in any case, and so need not be named.
#[derive(Default)]
pub struct Going {
    pub uids: BTreeSet<String>,
    /// By `Reference::key`, objects whose uid is not known. Data among them is named all the same.
    pub keys: BTreeSet<String>,
}

/// The objects in a namespace or of a CRD.
#[derive(Default)]
pub struct Contents {
    all: Vec<Dependent>,
    /// The kinds of which `all` lacks none.
    listed: BTreeSet<GroupKind>,
    pub unchecked: Option<Unchecked>,
}

impl Going {
    pub fn add(&mut self, live: &Live) {
        self.uids.insert(live.uid().to_owned());
        self.keys.insert(live.target.key());
    }

    pub fn remove(&mut self, live: &Live) {
        self.uids.remove(live.uid());
        self.keys.remove(&live.target.key());
    }

    /// Whether an object goes whatever becomes of its owners.
    fn includes(&self, object: &Dependent) -> bool {
        if self.uids.contains(object.uid()) || object.is_terminating() {
            return true;
        }
        let reference = &object.reference;
        !holds_data(object)
            && (self.keys.contains(&reference.key())
                || reference.is_made_by_cluster()
                || namespace::implicit_owner(reference).is_some_and(|owner| self.keys.contains(&owner.key()))
                || namespace::is_token_of(object, &self.uids))
    }
}

impl Contents {
    pub async fn of_definition(cluster: &Cluster, definition: &Live) -> Contents {
        let spec = &definition.object["spec"];
        let api_version = format!("{}/{}", text(&spec["group"]), text(&spec["versions"][0]["name"]));
        let instance = |object| Dependent::new(&api_version, text(&spec["names"]["kind"]), object);
        match cluster.instances(&definition.target.name).await {
            Ok(all) => Contents { all: all.into_iter().map(instance).collect(), ..Contents::default() },
            Err(error) => Contents { unchecked: Some(error.into()), ..Contents::default() },
        }
    }

    pub async fn of_namespace(cluster: &Cluster, name: &str) -> Contents {
        let mut contents = Contents::default();
        let kinds = contents.stored_kinds(cluster).await;
        let lists = in_parallel(kinds.values().collect(), |(api_version, resource)| {
            cluster.list_metadata(Collection { api_version, plural: &resource.plural, namespace: Some(name) }, &[])
        });

        for ((kind, (api_version, resource)), list) in kinds.iter().zip(lists.await) {
            match list {
                Ok(all) => {
                    contents.all.extend(all.into_iter().map(|each| Dependent::new(api_version, &resource.kind, each)));
                    contents.listed.insert(kind.clone());
                }
                Err(error) if error.is_unknown_url() && has_lost_definition(cluster, api_version, resource).await => {}
                Err(error) => Unchecked::note(&mut contents.unchecked, error),
            }
        }
        contents
    }

    /// Gives each kind that a namespace can hold, with the best apiVersion that serves it.
    async fn stored_kinds(&mut self, cluster: &Cluster) -> BTreeMap<GroupKind, (String, ApiResource)> {
        let groups = cluster.groups().await.unwrap_or_else(|error| {
            Unchecked::note(&mut self.unchecked, error);
            Vec::new()
        });
        let versions = groups.into_iter().flat_map(|each| [each.preferred_version].into_iter().chain(each.versions));
        let versions: Vec<String> = versions.map(|version| version.group_version).collect();
        let answers = in_parallel(versions.iter().collect(), |version| cluster.served(version)).await;

        let mut kinds = BTreeMap::new();
        for (version, answer) in versions.iter().zip(answers) {
            let served = answer.unwrap_or_else(|error| {
                Unchecked::note(&mut self.unchecked, error);
                Vec::new()
            });
            for resource in served {
                let is_stored =
                    ["list", "delete"].iter().all(|verb| resource.verbs.iter().flatten().any(|own| own == verb));
                let is_transient = traits_of(group(version), &resource.kind).is_transient;
                if resource.namespaced && is_stored && !resource.is_subresource() && !is_transient {
                    let kind = (group(version).to_owned(), resource.kind.clone());
                    kinds.entry(kind).or_insert((version.clone(), resource));
                }
            }
        }
        kinds
    }

    /// Gives the objects that would outlast `going` and the garbage collector. Data is always among them, unless it is
    /// itself going or is a pod's.
    pub fn remaining(self, going: &Going) -> Vec<Dependent> {
        let is_lost = self.lost(going);
        let is_kept_data =
            |object: &Dependent| holds_data(object) && !going.includes(object) && !object.owners().any(is_pod);
        let all = self.all.into_iter().zip(is_lost);
        all.filter(|(object, is_lost)| !is_lost || is_kept_data(object)).map(|(object, _)| object).collect()
    }

    /// Says of each object whether it goes. The garbage collector deletes one once all its owners are gone.
    fn lost(&self, going: &Going) -> Vec<bool> {
        let present: BTreeSet<_> = self.all.iter().map(Dependent::uid).collect();
        let is_gone = |owner: &Json| {
            let uid = text(&owner["uid"]);
            let kind = (group(text(&owner["apiVersion"])).to_owned(), text(&owner["kind"]).to_owned());
            going.uids.contains(uid) || (self.listed.contains(&kind) && !present.contains(uid))
        };

        let mut newly_lost = Vec::new();
        let mut dependents = BTreeMap::<_, Vec<_>>::new();
        let mut owners_left = Vec::new();
        for (position, object) in self.all.iter().enumerate() {
            let standing: Vec<_> = object.owners().filter(|owner| !is_gone(owner)).collect();
            let is_garbage = standing.is_empty() && object.owners().next().is_some();
            if is_garbage || going.includes(object) {
                newly_lost.push(position);
            }
            for owner in &standing {
                dependents.entry(text(&owner["uid"])).or_default().push(position);
            }
            owners_left.push(standing.len());
        }

        let mut is_lost = vec![false; self.all.len()];
        while let Some(position) = newly_lost.pop() {
            is_lost[position] = true;
            for dependent in dependents.remove(self.all[position].uid()).unwrap_or_default() {
                owners_left[dependent] -= 1;
                if owners_left[dependent] == 0 {
                    newly_lost.push(dependent);
                }
            }
        }
        is_lost
    }
}

/// Whether a kind's CRD has gone since discovery was asked. A 404 alone may be a gateway's.
async fn has_lost_definition(cluster: &Cluster, api_version: &str, resource: &ApiResource) -> bool {
    match Reference::new(api_version, &resource.kind, None, None) {
        Ok(reference) => reference.is_undefined(cluster).await,
        Err(_) => false,
    }
}

pub(super) fn holds_data(object: &Dependent) -> bool {
    object.reference.traits().data == Data::Own
}

/// The garbage collector deletes an object once all its owners are gone.
#[test]
fn a_namespace_holds_what_would_outlast_the_rest() {
    use serde_json::json;

    let object = |kind: &str, name: &str, owners: &[(&str, &str)]| {
        let owners: Vec<_> =
            owners.iter().map(|(kind, uid)| json!({ "apiVersion": "v1", "kind": kind, "uid": uid })).collect();
        Dependent::new("v1", kind, json!({ "metadata": { "name": name, "uid": name, "ownerReferences": owners } }))
    };
    let all = vec![
        object("Pod", "grandchild", &[("Set", "child")]),
        object("Set", "child", &[("App", "ours")]),
        object("Pod", "garbage", &[("Set", "deleted")]),
        object("Pod", "shared", &[("App", "ours"), ("Set", "theirs")]),
        object("Pod", "of-a-node", &[("Node", "node")]),
        object("Set", "theirs", &[]),
        object("ServiceAccount", "default", &[]),
        object("PersistentVolumeClaim", "scratch", &[("Pod", "grandchild")]),
        object("PersistentVolumeClaim", "data", &[("Set", "child")]),
    ];
    let contents = Contents { all, listed: [(String::new(), "Set".to_owned())].into(), unchecked: None };
    let left = contents.remaining(&Going { uids: ["ours".to_owned()].into(), ..Going::default() });
    let names: Vec<_> = left.iter().map(|each| each.reference.name.as_str()).collect();
    assert_eq!(names, ["shared", "of-a-node", "theirs", "data"]);
}
