//! Holds a live object against the part of it that is configured: drift, leftovers, and what the server dropped.

mod comparison;
mod equivalence;
mod hand_additions;
mod leftovers;

use std::sync::LazyLock;

use keelson_schema::Json;
use serde_json::json;

pub use self::comparison::{Changed, Comparison, Terms};
pub use self::equivalence::{differences, is_as_wanted, is_equivalent, null_pointers};
pub use self::hand_additions::HandAdditions;
pub use self::leftovers::Leftovers;
use crate::kubernetes::client::{Cluster, KindSchema};
use crate::kubernetes::object::Target;

/// The strictest schema: under it, nothing but the same value passes for a configured one.
static FREE_FORM: LazyLock<KindSchema> =
    LazyLock::new(|| KindSchema { open_api: json!({ "x-kubernetes-preserve-unknown-fields": true }), replicas: None });

/// Gives what `observe` makes of `wanted` under the kind's schema. A CRD takes a request and may be large, so it is read
/// only if something differs without it, or `wanted` has a null, whose meaning only the schema knows.
pub async fn observe_with_schema(
    cluster: &Cluster,
    target: &Target,
    wanted: &Json,
    observe: impl Fn(&KindSchema) -> Json,
) -> Json {
    if !target.is_in_built_in_group() && !equivalence::has_null(wanted) {
        let observed = observe(&FREE_FORM);
        if observed == *wanted {
            return observed;
        }
    }
    observe(&*target.schema(cluster).await)
}
