//! One configured provider.

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use keelson_schema::Diagnostic;
use tokio::sync::OnceCell;
use tokio_util::sync::CancellationToken;

use super::cluster::Cluster;
use super::config::Settings;
use super::target::Target;
use crate::retry;

/// Long enough for a few admission webhooks, each of which gets ten seconds by default.
const CONSULTATION_TIMEOUT: Duration = Duration::from_secs(30);

#[derive(Default)]
pub struct Session {
    pub settings: Settings,
    pub stop: CancellationToken,
    cluster: OnceCell<Cluster>,
    /// The names of the CRDs that this run plans to write.
    changing: Mutex<BTreeSet<String>>,
    is_silent: AtomicBool,
}

impl Session {
    pub fn new(settings: Settings) -> Self {
        Session { settings, ..Session::default() }
    }

    /// Connects on first use, so a kubeconfig may be written earlier in the same apply.
    pub async fn cluster(&self) -> Result<&Cluster, Diagnostic> {
        let connect = || async { Cluster::connect(self.settings.client_config()?, self.stop.clone()).await };
        self.cluster.get_or_try_init(connect).await
    }

    pub fn connected(&self) -> Option<&Cluster> {
        self.cluster.get()
    }

    /// For what a plan can do without. `None` if the cluster is not known yet, or has once kept us waiting.
    pub async fn consult<'a, T, Answer: Future<Output = T>>(
        &'a self,
        ask: impl FnOnce(&'a Cluster) -> Answer,
    ) -> Option<T> {
        if self.is_silent.load(Ordering::Relaxed) {
            return None;
        }
        let asking = retry::briefly(async { Some(ask(self.cluster().await.ok()?).await) });
        let answer = self.stop.run_until_cancelled(tokio::time::timeout(CONSULTATION_TIMEOUT, asking)).await?;
        self.is_silent.fetch_or(answer.is_err(), Ordering::Relaxed);
        answer.ok()?
    }

    pub fn note_changing(&self, definition: &str) {
        self.changing.lock().unwrap_or_else(PoisonError::into_inner).insert(definition.to_owned());
    }

    /// Whether this run changes the CRD behind `target`.
    pub fn is_changing(&self, target: &Target) -> bool {
        let definition = format!("{}.{}", target.plural, target.group());
        self.changing.lock().unwrap_or_else(PoisonError::into_inner).contains(&definition)
    }

    pub fn is_changing_group(&self, group: &str) -> bool {
        let changing = self.changing.lock().unwrap_or_else(PoisonError::into_inner);
        changing.iter().any(|name| name.split_once('.').is_some_and(|(_, own)| own == group))
    }
}
