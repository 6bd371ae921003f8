//! Waits for what another resource or an operator is still to make: a kind's CRD, or a namespace.

use std::time::{Duration, Instant};

use keelson_schema::Diagnostic;

use crate::common::Timeout;
use crate::kubernetes::client::Cluster;
use crate::kubernetes::object::{Reference, Target, failure_on};
use crate::kubernetes::session::Session;

/// How long a write waits, unless the configuration has a timeout.
const GRACE: Duration = Duration::from_secs(60);
const POLL: Duration = Duration::from_millis(250);

/// The time that one call gives its prerequisites to appear.
#[derive(Clone, Copy)]
pub struct PrerequisiteWait<'a> {
    session: &'a Session,
    started: Instant,
    limit: Duration,
    /// Gives up on what another call has waited for in vain. Those who wait may fill all of Terraform's slots.
    is_shared: bool,
}

impl<'a> PrerequisiteWait<'a> {
    /// Gives the patience of a write.
    pub fn of_write(session: &'a Session, timeout: Timeout) -> Self {
        let limit = if timeout.is_configured { timeout.duration } else { GRACE };
        PrerequisiteWait { session, started: Instant::now(), limit, is_shared: true }
    }

    /// Gives the patience of a call whose very purpose is to wait.
    pub fn of_wait(session: &'a Session, timeout: Timeout) -> Self {
        PrerequisiteWait { session, started: Instant::now(), limit: timeout.duration, is_shared: false }
    }

    /// Gives another limit, counted from the same start.
    #[must_use]
    pub fn up_to(self, limit: Duration) -> Self {
        PrerequisiteWait { limit, ..self }
    }

    /// Pauses, if there is time for another try.
    pub async fn pause(self) -> bool {
        self.started.elapsed() < self.limit && self.session.pause(POLL).await
    }

    /// Pauses, if the namespace or the kind of this name may still come.
    pub async fn pause_for(self, name: &str) -> bool {
        if !self.is_shared {
            return self.pause().await;
        }
        let is_overdue = self.session.notes().overdue.contains(name);
        let may_come = !is_overdue && self.pause().await;
        if !may_come {
            self.session.notes().overdue.insert(name.to_owned());
        }
        may_come
    }

    /// Waits until the cluster serves the kind, unless no CRD could bring it. `action` is what that is needed for.
    pub async fn await_kind(
        self,
        cluster: &Cluster,
        reference: &Reference,
        action: &str,
    ) -> Result<Target, Diagnostic> {
        loop {
            if let Some(target) =
                reference.served(cluster).await.map_err(|error| failure_on(action, reference, &error))?
            {
                return Ok(target);
            }
            let is_custom = !reference.is_in_built_in_group();
            if is_custom && self.pause_for(&reference.kind).await {
                continue;
            }
            let mut error = failure_on(action, reference, &reference.unserved(cluster).await);
            if is_custom {
                error.detail += " If something else installs its CRD, name that in depends_on. If that only needs longer, \
                                 raise timeouts.create.";
            }
            return Err(error);
        }
    }
}
