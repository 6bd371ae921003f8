//! Waits for objects by watching them, and says why when that fails. `kinds::readiness` says when one is ready.

mod explain;
mod goal;
mod logs;
mod many;
mod waiter;
mod watch;

use keelson_schema::Json;

pub use self::explain::Scope;
pub use self::goal::Goal;
pub use self::logs::last_log_lines;
pub use self::many::wait_for_all;
pub use self::waiter::Waiter;
use crate::kubernetes::client::Cluster;
use crate::kubernetes::kinds::readiness::{Check, Generations, has_conditions, promises_conditions};
use crate::kubernetes::kinds::volume;
use crate::kubernetes::object::{Live, Target};

/// Whether there is nothing to wait for just now.
pub async fn is_ready(cluster: &Cluster, live: &Live) -> bool {
    let check = check(cluster, &live.target, &live.object).await;
    check.progress(&live.object).is_done() || volume::waits_for_first_pod(cluster, live).await
}

/// Whether a custom resource has no conditions, although its CRD promises some. Its operator may not have seen it yet.
pub async fn is_unanswered(cluster: &Cluster, Live { target, object }: &Live) -> bool {
    !has_conditions(object) && promises_conditions(&target.schema(cluster).await.open_api)
}

/// Gives the readiness check for the object that a write or a read has just given as `first`.
async fn check(cluster: &Cluster, target: &Target, first: &Json) -> Check {
    Check::new(&target.traits(), first, generations(cluster, target).await)
}

async fn generations(cluster: &Cluster, target: &Target) -> Generations {
    let is_counted =
        target.is_in_built_in_group() || cluster.has_subresource(target.collection(), "status").await.unwrap_or(true);
    if is_counted { Generations::Counted } else { Generations::Ignored }
}
