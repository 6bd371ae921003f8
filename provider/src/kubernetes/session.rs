//! One configured provider, and what its calls tell each other.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use http::Method;
use keelson_schema::{Diagnostic, Json};
use tokio::sync::{OnceCell, OwnedMutexGuard};
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;

use crate::common::{ProviderSession, retry};
use crate::kubernetes::client::{Cluster, Payload};
use crate::kubernetes::config::Settings;
use crate::kubernetes::object::{Reference, Target};

/// The limit on what a plan asks: long enough for a few admission webhooks, each of which gets ten seconds by default.
const CONSULTATION_TIMEOUT: Duration = Duration::from_secs(30);
/// The limit on a request that no webhook can slow down.
const PROBE_TIMEOUT: Duration = Duration::from_secs(3);

/// A configured provider: its settings, its cluster, and what its calls have noted.
#[derive(Default)]
pub struct Session {
    pub settings: Settings,
    pub stop: CancellationToken,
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
    /// The namespaces and kinds that one create has waited for in vain.
    pub overdue: BTreeSet<String>,
    /// By the same key, the new uid of each StatefulSet that an update has made again.
    pub remade: BTreeMap<String, String>,
    /// By the same key, the fields that a patch has written in this run.
    pub patched: BTreeMap<String, BTreeSet<String>>,
    /// By group and kind, whether the objects of a CRD that this run plans have a namespace.
    pub scopes: BTreeMap<(String, String), bool>,
    /// By namespace and name, a digest of which objects each planned bundle has.
    pub bundles: BTreeMap<(String, String), String>,
    /// A plan from here on is shown to nobody.
    pub is_applying: bool,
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
    pub async fn consult<'a, T, Asking: Future<Output = T>>(
        &'a self,
        ask: impl FnOnce(&'a Cluster) -> Asking,
    ) -> Option<T> {
        if self.notes().is_silent {
            return None;
        }
        let asking = retry::briefly(async { Some(ask(self.cluster().await.ok()?).await) });
        let answer = self.stop.run_until_cancelled(timeout(CONSULTATION_TIMEOUT, Box::pin(asking))).await?;
        if answer.is_err() {
            let probe = async { self.cluster().await.ok()?.call(Method::GET, "/version", Payload::Nothing).await.ok() };
            let is_silent = timeout(PROBE_TIMEOUT, Box::pin(probe)).await.is_err();
            self.notes().is_silent |= is_silent;
        }
        answer.ok()?
    }

    pub fn notes(&self) -> MutexGuard<'_, Notes> {
        self.notes.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Waits for the turn to write to an object. Resources that share it and a field manager each send the others' part
    /// again.
    pub async fn lock(&self, target: &Reference) -> OwnedMutexGuard<()> {
        let lock = Arc::clone(self.notes().locks.entry(target.key()).or_default());
        lock.lock_owned().await
    }

    pub fn is_planned(&self, kind: &str, name: &str) -> bool {
        self.notes().planned.contains(&(kind.to_owned(), name.to_owned()))
    }

    /// Whether this run changes the CRD behind `target`.
    pub fn is_changing(&self, target: &Target) -> bool {
        self.is_planned(DEFINITION, &format!("{}.{}", target.plural, target.group()))
    }

    pub fn is_changing_group(&self, group: &str) -> bool {
        let notes = self.notes();
        let mut definitions =
            notes.planned.range((DEFINITION.to_owned(), String::new())..).take_while(|(kind, _)| kind == DEFINITION);
        definitions.any(|(_, name)| name.split_once('.').is_some_and(|(_, own)| own == group))
    }
}

const DEFINITION: &str = "CustomResourceDefinition";
