//! Finds the data that the garbage collector deletes with an object, through any number of owners.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::time::{Duration, Instant};

use generated::kubernetes::{Data, TRAITS};
use keelson_schema::Json;
use parking_lot::Mutex;
use tokio::sync::OnceCell;

use super::reference::Reference;
use super::traits::traits_of_object;
use crate::common::json::{items, text};
use crate::common::retry;
use crate::kubernetes::client::{ApiError, Cluster, Collection};

/// How long the search for dependents is tried. It outlasts a busy moment, and does not hold a plan up for an API that is
/// down.
pub const PATIENCE: Duration = Duration::from_secs(10);

/// How long the answer of a search is used. Owners change while an apply waits, and a failure may pass.
const MAX_AGE: Duration = Duration::from_secs(10);

/// An object that goes when another is deleted. Only its metadata is read.
#[derive(Clone, Debug)]
pub struct Dependent {
    pub reference: Reference,
    pub metadata: Json,
}

/// Why a search for dependents may have missed some.
#[derive(Clone, Debug)]
pub struct Unchecked {
    pub cause: String,
    /// The credentials may not list something, so another try would fare no better.
    pub is_forbidden: bool,
}

/// Who owns data in one namespace, or in the whole cluster.
pub struct OwnedData {
    by_owner_uid: BTreeMap<String, Vec<Dependent>>,
    pub unchecked: Option<Unchecked>,
    read_at: Instant,
}

/// The [`OwnedData`] of each scope, which is read when it is asked for and has no recent answer.
#[derive(Default)]
pub struct OwnerIndex(Mutex<BTreeMap<Option<String>, SharedOwnedData>>);

type SharedOwnedData = Arc<OnceCell<Arc<OwnedData>>>;

impl Dependent {
    pub fn new(api_version: &str, kind: &str, mut object: Json) -> Dependent {
        let metadata = object.get_mut("metadata").map(Json::take).unwrap_or_default();
        let reference = Reference {
            api_version: api_version.to_owned(),
            kind: kind.to_owned(),
            namespace: metadata["namespace"].as_str().map(str::to_owned),
            name: text(&metadata["name"]).to_owned(),
        };
        Dependent { reference, metadata }
    }

    pub fn uid(&self) -> &str {
        text(&self.metadata["uid"])
    }

    pub fn owners(&self) -> std::slice::Iter<'_, Json> {
        items(&self.metadata["ownerReferences"])
    }

    pub fn is_terminating(&self) -> bool {
        !self.metadata["deletionTimestamp"].is_null()
    }
}

impl From<ApiError> for Unchecked {
    fn from(error: ApiError) -> Unchecked {
        Unchecked { is_forbidden: error.lacks_permission(), cause: error.to_string() }
    }
}

impl Unchecked {
    /// Notes a failure in `found`. One that may pass outranks a missing permission.
    pub fn note(found: &mut Option<Unchecked>, error: ApiError) {
        if found.as_ref().is_none_or(|earlier| earlier.is_forbidden && !error.lacks_permission()) {
            *found = Some(error.into());
        }
    }
}

impl OwnedData {
    /// Gives the objects that hold data and that the object with this uid owns, itself or through others.
    pub fn of(&self, uid: &str) -> &[Dependent] {
        self.by_owner_uid.get(uid).map_or(&[], Vec::as_slice)
    }

    /// Gives why the search failed, unless it only lacked a permission. Any object can be made a claim's owner, but whoever
    /// may not list claims must still be able to delete an object of a kind that is not known to own any.
    pub fn unchecked_by_fault(&self) -> Option<&Unchecked> {
        self.unchecked.as_ref().filter(|unchecked| !unchecked.is_forbidden)
    }

    /// Whether no object in the scope owns data, as far as the credentials can tell.
    pub fn is_empty(&self) -> bool {
        self.by_owner_uid.is_empty() && self.unchecked_by_fault().is_none()
    }
}

impl OwnerIndex {
    /// Gives the data that objects of `namespace` own. Without one, it is what the cluster's own objects do, anywhere.
    pub async fn scope(&self, cluster: &Cluster, namespace: Option<&str>) -> Arc<OwnedData> {
        let cell = self.recent(namespace);
        let search = || async {
            let search =
                Search { cluster, namespace, owners_of: BTreeMap::new(), listed: BTreeSet::new(), unchecked: None };
            Arc::new(retry::within(Some(PATIENCE), Box::pin(search.run())).await)
        };
        Arc::clone(cell.get_or_init(search).await)
    }

    /// Gives the cell of a scope, emptied if its answer is too old.
    fn recent(&self, namespace: Option<&str>) -> SharedOwnedData {
        let mut scopes = self.0.lock();
        let cell = scopes.entry(namespace.map(str::to_owned)).or_default();
        if cell.get().is_some_and(|owned| owned.read_at.elapsed() > MAX_AGE) {
            *cell = SharedOwnedData::default();
        }
        Arc::clone(cell)
    }
}

/// Whether an owner reference names a pod. A pod's own claims are scratch space, which is meant to go with it.
pub fn is_pod(owner: &Json) -> bool {
    traits_of_object(owner).pod_template == Some("")
}

/// Walks from the objects that hold data up to their owners, with one list for each kind on the way.
struct Search<'a> {
    cluster: &'a Cluster,
    namespace: Option<&'a str>,
    /// The owner references of each listed object, by its uid.
    owners_of: BTreeMap<String, Vec<Json>>,
    /// The apiVersions and kinds that have been listed.
    listed: BTreeSet<(String, String)>,
    unchecked: Option<Unchecked>,
}

impl Search<'_> {
    async fn run(mut self) -> OwnedData {
        let mut by_owner_uid = BTreeMap::<_, Vec<_>>::new();
        for traits in TRAITS {
            let holds_data = matches!(traits.data, Data::Own | Data::Contents | Data::Instances);
            if !holds_data || (self.namespace.is_some() && !traits.namespaced) {
                continue;
            }
            for object in self.list(traits.api_version, traits.plural).await {
                let dependent = Dependent::new(traits.api_version, traits.kind, object);
                if dependent.is_terminating() {
                    continue;
                }
                for uid in self.all_owners(&dependent).await {
                    by_owner_uid.entry(uid).or_default().push(dependent.clone());
                }
            }
        }
        OwnedData { by_owner_uid, unchecked: self.unchecked, read_at: Instant::now() }
    }

    async fn all_owners(&mut self, dependent: &Dependent) -> BTreeSet<String> {
        let mut uids = BTreeSet::new();
        let mut open: Vec<Json> = dependent.owners().cloned().collect();
        while let Some(owner) = open.pop() {
            let api_version = text(&owner["apiVersion"]);
            let kind = text(&owner["kind"]);
            let uid = text(&owner["uid"]);
            if is_pod(&owner) || !uids.insert(uid.to_owned()) {
                continue;
            }
            if self.listed.insert((api_version.to_owned(), kind.to_owned())) {
                self.read_owners(api_version, kind).await;
            }
            open.extend(self.owners_of.get(uid).into_iter().flatten().cloned());
        }
        uids
    }

    /// Notes who owns the objects of one kind.
    async fn read_owners(&mut self, api_version: &str, kind: &str) {
        let Ok(reference) = Reference::new(api_version, kind, self.namespace, None) else { return };
        let target = match reference.locate(self.cluster).await {
            // Nothing in a namespace can own an object outside it.
            Ok(Some(target)) if target.namespace.is_some() || self.namespace.is_none() => target,
            Ok(_) | Err(ApiError::Unserved(_)) => return,
            Err(error) => return Unchecked::note(&mut self.unchecked, error),
        };
        for object in self.list(&target.api_version, &target.plural).await {
            let metadata = &object["metadata"];
            let owners = items(&metadata["ownerReferences"]).cloned().collect();
            self.owners_of.insert(text(&metadata["uid"]).to_owned(), owners);
        }
    }

    async fn list(&mut self, api_version: &str, plural: &str) -> Vec<Json> {
        let collection = Collection { api_version, plural, namespace: self.namespace };
        self.cluster.list_metadata(collection, &[]).await.unwrap_or_else(|error| {
            Unchecked::note(&mut self.unchecked, error);
            Vec::new()
        })
    }
}
