//! Makes sure that the object which is to take another's place can be created, before that one is deleted.

use keelson_schema::{Diagnostic, Json, Quantity};

use crate::kubernetes::client::{ApiError, Cluster, Reason};
use crate::kubernetes::engine::write::{Applier, Intent};
use crate::kubernetes::kinds::volume;
use crate::kubernetes::object::Live;

pub const NOTHING_DELETED: &str = "The object that it was to replace is left as it is.";

/// Tries the create of a replacement just before the delete, when nothing else in the apply can lift a refusal.
pub async fn try_successor(cluster: &Cluster, intent: &Intent, old: &Live) -> Result<(), Diagnostic> {
    let schema = old.target.schema(cluster).await;
    let applier = Applier::new(cluster, &old.target, intent, &schema);
    let Err(error) = applier.try_as_new(&old.object).await else { return Ok(()) };
    if error.is(&Reason::AlreadyExists) || error.forbids_dry_run() || is_lifted_by_delete(&error, &old.object) {
        return Ok(());
    }
    let mut failure = applier.failure("create the new", &error);
    failure.detail = format!("{}\n\n{NOTHING_DELETED}", failure.detail);
    Err(failure)
}

/// Whether a quota has refused a create, and deleting `live` frees enough of it.
pub fn is_lifted_by_delete(error: &ApiError, live: &Json) -> bool {
    let ApiError::Refused { status, .. } = error else { return false };
    error.says("exceeded quota") && fits_after_delete(status.message.for_parsing(), live)
}

/// Tells whether the delete frees enough of a quota. The message reads `exceeded quota: q, requested: pods=1, used:
/// pods=4, limited: pods=4`.
fn fits_after_delete(message: &str, live: &Json) -> bool {
    let requested = quota_amounts(message, "requested: ");
    let used = quota_amounts(message, "used: ");
    let limited = quota_amounts(message, "limited: ");

    requested.iter().zip(used).zip(limited).all(|(((name, requested), (_, used)), (_, limit))| {
        // Of anything but a claim's size, the old object is taken to give back all that is in use.
        let freed = volume::size_in_quota(name, live).unwrap_or(used);
        !limit.plus(freed).is_below(used.plus(*requested))
    })
}

/// Reads the resources and their amounts that follow `label` in a quota's message.
fn quota_amounts<'a>(message: &'a str, label: &str) -> Vec<(&'a str, Quantity)> {
    let all = message.split_once(label).and_then(|(_, rest)| rest.split(' ').next()).unwrap_or_default();
    all.split(',')
        .filter_map(|each| each.split_once('='))
        .filter_map(|(name, amount)| Some((name, Quantity::parse(amount)?)))
        .collect()
}

/// The message is in the form of kube-apiserver's quota admission.
#[test]
fn a_quota_counts_what_the_delete_gives_back() {
    let live = serde_json::json!({ "spec": { "resources": { "requests": { "storage": "5Gi" } } } });
    let message = |size| {
        format!(
            "exceeded quota: q, requested: persistentvolumeclaims=1,requests.storage={size}, used: \
             persistentvolumeclaims=2,requests.storage=8Gi, limited: persistentvolumeclaims=2,requests.storage=10Gi"
        )
    };
    assert_eq!(["7Gi", "8Gi"].map(|size| fits_after_delete(&message(size), &live)), [true, false]);
}
