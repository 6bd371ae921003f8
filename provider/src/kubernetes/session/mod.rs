//! One configured provider, and what its calls tell each other.

pub mod moves;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::time::Duration;

use http::{Extensions, Method};
use keelson_schema::{Diagnostic, Json};
use parking_lot::{Mutex, MutexGuard};
use tokio::sync::{OnceCell, OwnedMutexGuard};
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;

use self::moves::MoveCheck;
use crate::common::redaction::Vocabulary;
use crate::common::{ProviderSession, retry};
use crate::kubernetes::client::{Cluster, Payload, group_of_definition};
use crate::kubernetes::config::Settings;
use crate::kubernetes::kinds::server_values::Requested;
use crate::kubernetes::object::owners::OwnerIndex;
use crate::kubernetes::object::{Reference, Target};
use crate::kubernetes::vocabulary::VOCABULARY;

/// The limit on what a plan asks: long enough for a few admission webhooks, each of which gets ten seconds by default.
const BEST_EFFORT_TIMEOUT: Duration = Duration::from_secs(30);
/// The limit on a request that no webhook can slow down.
const PROBE_TIMEOUT: Duration = Duration::from_secs(3);

/// A configured provider: its settings, its cluster, and what its calls have noted.
#[derive(Default)]
pub struct Session {
    pub settings: Settings,
    pub stop: CancellationToken,
    /// Who owns data, for what plans say. An apply looks again.
    pub owners: OwnerIndex,
    cluster: OnceCell<Cluster>,
    notes: Mutex<Notes>,
}

/// What one resource's call leaves for another's in the same run.
#[derive(Default)]
pub struct Notes {
    /// The kind and name of each object that this run plans to create, update or delete.
    pub planned: BTreeSet<(String, String)>,
    /// By [`Reference::key`], the objects in the state, and whether someone else has created them again.
    pub stored: BTreeMap<String, bool>,
    /// By the same key, the objects of the bundles in the state.
    pub bundled: BTreeSet<String>,
    /// The namespaces and kinds that one create has waited for in vain.
    pub overdue: BTreeSet<String>,
    /// By the same key, the new uid of each object that an update has made again.
    pub remade: BTreeMap<String, String>,
    /// By the same key, what patches and partial resources have written in this run, each in its own terms.
    pub patched: BTreeMap<String, BTreeSet<String>>,
    /// By group and kind, whether the objects of a CRD that this run plans have a namespace.
    pub scopes: BTreeMap<(String, String), bool>,
    /// By the same key, the live objects to which a patch resource has written.
    pub live_with_patches: BTreeMap<String, Json>,
    pub moves: MoveCheck,
    /// What the calls of one module tell only each other, under a type of that module's.
    pub by_type: Extensions,
    /// A plan from here on is shown to nobody.
    pub is_applying: bool,
    /// By [`Reference::key`], what the objects that this run imports or lists have asked for.
    requested: BTreeMap<String, Requested>,
    /// The names of the CRDs among `planned`.
    planned_definitions: BTreeSet<String>,
    /// The names of the namespaces among `planned`.
    planned_namespaces: BTreeSet<String>,
    is_silent: bool,
    locks: BTreeMap<String, Arc<tokio::sync::Mutex<()>>>,
}

/// An object on its way from one resource type to another.
pub struct MovedObject {
    pub reference: Reference,
    pub uid: Option<String>,
    /// The values that a manifest had configured, with the object's name and uid. A typed resource gives none.
    pub manifest: Option<Json>,
}

impl ProviderSession for Session {
    type MovedObject = MovedObject;
    const REFUSES_ID: bool = true;
    const VOCABULARY: &'static Vocabulary = &VOCABULARY;

    fn is_unknown(&self) -> bool {
        self.settings.is_unknown
    }

    fn stop(&self) {
        self.stop.cancel();
    }

    fn begin_apply(&self) {
        self.notes().is_applying = true;
    }
}

impl Session {
    pub fn new(settings: Settings) -> Self {
        Session { settings, ..Session::default() }
    }

    /// The client. It connects on first use, so a kubeconfig may be written earlier in the same apply.
    pub async fn cluster(&self) -> Result<&Cluster, Diagnostic> {
        let connect = || async { Cluster::connect(self.settings.connection()?, self.stop.clone()).await };
        self.cluster.get_or_try_init(connect).await
    }

    pub fn connected(&self) -> Option<&Cluster> {
        self.cluster.get()
    }

    /// Asks the cluster what a plan can do without. `None` if this takes too long, or the cluster is not known yet or
    /// has gone silent.
    pub async fn ask_best_effort<'a, T, Asking: Future<Output = T>>(
        &'a self,
        ask: impl FnOnce(&'a Cluster) -> Asking,
    ) -> Option<T> {
        if self.notes().is_silent {
            return None;
        }
        let asking = retry::briefly(async { Some(ask(self.cluster().await.ok()?).await) });
        let answer = self.stop.run_until_cancelled(timeout(BEST_EFFORT_TIMEOUT, Box::pin(asking))).await?;
        if answer.is_err() {
            let probe = async { self.cluster().await.ok()?.call(Method::GET, "/version", Payload::Nothing).await.ok() };
            let is_silent = timeout(PROBE_TIMEOUT, Box::pin(probe)).await.is_err();
            self.notes().is_silent |= is_silent;
        }
        answer.ok()?
    }

    pub fn notes(&self) -> MutexGuard<'_, Notes> {
        self.notes.lock()
    }

    /// Waits for the turn to write to an object. Resources that share it and a field manager each send the others' part
    /// again.
    pub async fn lock(&self, target: &Reference) -> OwnedMutexGuard<()> {
        let lock = Arc::clone(self.notes().locks.entry(target.key()).or_default());
        lock.lock_owned().await
    }

    /// Notes that this run plans to create, update or delete an object.
    pub fn note_planned(&self, reference: &Reference) {
        let mut notes = self.notes();
        notes.planned.insert((reference.kind.clone(), reference.name.clone()));
        if reference.is_definition() {
            notes.planned_definitions.insert(reference.name.clone());
        } else if reference.is_namespace() {
            notes.planned_namespaces.insert(reference.name.clone());
        }
    }

    /// Notes what a generated configuration needs to know of an object, and its state does not say.
    pub fn note_imported(&self, reference: &Reference, live: &Json) {
        let requested = Requested::of(reference, live);
        if !requested.is_empty() {
            self.notes().requested.insert(reference.key(), requested);
        }
    }

    pub fn requested(&self, reference: Option<Reference>) -> Requested {
        reference.and_then(|it| self.notes().requested.get(&it.key()).cloned()).unwrap_or_default()
    }

    pub fn is_changing_namespace(&self, name: &str) -> bool {
        self.notes().planned_namespaces.contains(name)
    }

    /// Notes what a plan wants or deletes, and gives what it is to say of that. A plan that is made during the apply says
    /// nothing, since it does not look at which objects stay.
    pub fn check_moves(&self, note: impl FnOnce(&mut MoveCheck) -> Vec<Diagnostic>) -> Vec<Diagnostic> {
        let mut notes = self.notes();
        let diagnostics = note(&mut notes.moves);
        if notes.is_applying { Vec::new() } else { diagnostics }
    }

    /// Whether this run changes the CRD behind `target`.
    pub fn is_changing(&self, target: &Target) -> bool {
        self.notes().planned_definitions.contains(&format!("{}.{}", target.plural, target.group()))
    }

    /// Whether this run changes any CRD of a group.
    pub fn is_changing_group(&self, group: &str) -> bool {
        self.notes().planned_definitions.iter().any(|name| group_of_definition(name) == group)
    }

    /// Waits for `duration`. False if Terraform is interrupted first.
    pub async fn pause(&self, duration: Duration) -> bool {
        self.stop.run_until_cancelled(tokio::time::sleep(duration)).await.is_some()
    }
}
