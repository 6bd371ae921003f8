//! What the parts of one apply share, and the delete that both pruning and replacing use.

use std::time::Instant;

use keelson_schema::Diagnostic;

use super::state::marks::has_same_token;
use crate::common::Timeout;
use crate::kubernetes::client::Cluster;
use crate::kubernetes::engine::delete::Deletion;
use crate::kubernetes::object::Live;
use crate::kubernetes::session::Session;

/// What all the requests of one apply share.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub session: &'a Session,
    pub cluster: &'a Cluster,
    pub timeout: Timeout,
    pub started: Instant,
}

impl Context<'_> {
    /// Deletes an object, unless another bundle takes it first, and waits until it is gone.
    pub async fn delete(self, live: &Live) -> Result<(), Diagnostic> {
        self.check_not_interrupted()?;
        let deletion = Deletion::new(self.session, self.cluster, live.target.clone(), Some(live.uid()), self.timeout);
        let started =
            deletion.since(self.started).start_if(live.object.clone(), |now| has_same_token(live, now)).await?;
        started.finish().await.map(drop)
    }

    pub fn check_not_interrupted(self) -> Result<(), Diagnostic> {
        if self.session.stop.is_cancelled() {
            let detail = "All that was written is in the state, and the next apply goes on from there.";
            return Err(Diagnostic::error("Interrupted", detail));
        }
        Ok(())
    }
}

pub fn has_error(diagnostics: &[Diagnostic]) -> bool {
    diagnostics.iter().any(Diagnostic::is_error)
}
