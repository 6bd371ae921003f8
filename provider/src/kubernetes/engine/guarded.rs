//! The loop around every write that is guarded by a `resourceVersion`: read, write, and after a lost race read again.

use std::time::Duration;

use backon::{BackoffBuilder, ExponentialBackoff, ExponentialBuilder};
use keelson_schema::Json;

use crate::kubernetes::client::{ApiError, Cluster, Reason};
use crate::kubernetes::object::Target;
use crate::kubernetes::object::metadata::has_uid;

/// The attempts at one such write. Controllers write status all the time, so losing the race is ordinary.
pub struct GuardedWrite<'a> {
    cluster: &'a Cluster,
    target: &'a Target,
    uid: Option<String>,
    already_read: Option<Json>,
    pauses: ExponentialBackoff,
}

impl<'a> GuardedWrite<'a> {
    /// Starts on the object with this uid or, without one, on whichever has the name.
    pub fn new(cluster: &'a Cluster, target: &'a Target, uid: Option<&str>) -> Self {
        let pauses = ExponentialBuilder::new()
            .with_min_delay(Duration::from_millis(10))
            .with_max_delay(Duration::from_secs(1))
            .with_max_times(20)
            .with_jitter()
            .build();
        GuardedWrite { cluster, target, uid: uid.map(str::to_owned), already_read: None, pauses }
    }

    /// Goes on with an object that the caller has just read or made, and with no other of its name.
    pub fn continue_with(&mut self, live: Json) {
        self.uid = live["metadata"]["uid"].as_str().map(str::to_owned);
        self.already_read = Some(live);
    }

    /// Gives the object for the next attempt. `None` if it is gone, or another has taken its name.
    pub async fn read(&mut self) -> Result<Option<Json>, ApiError> {
        if let Some(live) = self.already_read.take() {
            return Ok(Some(live));
        }
        let live = self.target.get_unless_undefined(self.cluster).await?;
        Ok(live.filter(|live| has_uid(live, self.uid.as_deref())))
    }

    /// Pauses if `error` is a lost race that is worth another attempt. Any other error is given back.
    pub async fn retry(&mut self, error: ApiError) -> Result<(), ApiError> {
        let is_lost_race = error.is(&Reason::Conflict) && error.conflicts().next().is_none();
        match self.pauses.next() {
            Some(pause) if is_lost_race && !self.cluster.is_interrupted() => {
                tokio::time::sleep(pause).await;
                Ok(())
            }
            _ => Err(error),
        }
    }
}
