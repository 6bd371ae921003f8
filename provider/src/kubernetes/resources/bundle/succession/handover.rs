//! The delete of a bundle that is being replaced. It deletes nothing, and records a handover for the create.

use std::collections::BTreeSet;

use keelson_schema::Diagnostic;

use super::known_bundles;
use super::predecessor::Predecessor;
use crate::common::{Change, Deleted, Failure, retry};
use crate::kubernetes::resources::bundle::arguments::Arguments;
use crate::kubernetes::resources::bundle::inventory::{Inventory, Section};
use crate::kubernetes::resources::bundle::state::{Identity, Private};
use crate::kubernetes::session::Session;

pub async fn hand_over(session: &Session, change: Change<'_, Private>) -> Deleted {
    // If the create is sure to fail, the bundle had better stay in the state.
    if !change.apply_errors.is_empty() {
        return Err(Failure(change.apply_errors.to_vec()));
    }
    let mut predecessor = Predecessor::of_state(change.prior, change.private);
    let is_own = |(_, token): &&(Identity, String)| *token == predecessor.token;
    predecessor.sections.extend(change.pending.sections.iter().filter(is_own).cloned());
    let has_objects = !predecessor.members.is_empty();
    if has_objects && predecessor.token.is_empty() {
        let detail = "Its state lacks the token by which it knows them. Plan again, without -refresh=false.";
        return Err(Diagnostic::error("Cannot hand the bundle's objects over", detail).into());
    }

    let successor = &change.pending.successor;
    let mut is_recorded = false;
    // A hook may have left objects, and a record may be left, where no member has been written.
    let has_left_any = has_objects || !change.prior.get("revision").is_null();
    if has_left_any && let Some(successor) = successor.identity() {
        let own = Arguments::of(change.prior).identity();
        is_recorded = record_handover(session, &mut predecessor, own, successor).await?;
    }
    known_bundles::with(session, |known| known.hand_over(successor.clone(), predecessor));

    let detail = "No inventory can say so. If this apply ends before the new bundle is created, apply it again with \
                  adopt = true, and delete by hand what has left its source.";
    let warning = Diagnostic::warning("Only this apply knows that the bundle's objects are its successor's", detail);
    Ok(if has_objects && !is_recorded { vec![warning] } else { Vec::new() })
}

/// Lists the objects as the successor's in both bundles' inventories, since either namespace may be missing. False if
/// neither can be written.
async fn record_handover(
    session: &Session,
    predecessor: &mut Predecessor,
    own: Identity,
    successor: Identity,
) -> Result<bool, Diagnostic> {
    let cluster = session.cluster().await?;
    let progress = Inventory::new(cluster, own.clone()).progress(&predecessor.token).await;
    let section = Section { successor: Some(successor.clone()), progress, ..Section::of_members(&predecessor.members) };
    let mut is_written = false;
    for identity in BTreeSet::from([own, successor]) {
        let inventory = Inventory::new(cluster, identity.clone());
        is_written |= retry::briefly(inventory.write(&predecessor.token, &section)).await.is_ok();
        predecessor.sections.insert((identity, predecessor.token.clone()));
    }
    Ok(is_written)
}
