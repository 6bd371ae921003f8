//! Tells whether a create installs its source, or finds it installed.

use std::collections::BTreeSet;

use generated::kubernetes::Data;

use super::arguments::Arguments;
use super::inventory::Inventory;
use super::source::Hook;
use super::state::Operation;
use super::state::marks::Marks;
use super::succession::known_bundles;
use crate::kubernetes::client::Cluster;
use crate::kubernetes::object::{Live, Reference};
use crate::kubernetes::session::Session;

/// Tells whether finding such an object may show that its source is installed. Claims outlast an uninstall, and objects
/// without a namespace are often shared.
pub fn is_evidence(reference: &Reference) -> bool {
    reference.built_in_scope() != Some(false) && reference.traits().data != Data::Own && !reference.is_made_by_cluster()
}

/// Gives the operation of a create that has `found` these objects of its source: an install, or whatever their bundle has
/// left unfinished. `None` if they are installed.
pub async fn operation_of_create(
    session: &Session,
    cluster: &Cluster,
    arguments: Arguments<'_>,
    found: Vec<&Live>,
) -> Option<Operation> {
    let identity = arguments.identity();
    let mut owners = BTreeSet::new();
    for Live { target, object } in found {
        let is_leftover = Hook::of(object).is_some() || Marks::new(&identity, "").has_let_go_of(object);
        if target.namespace.is_some() && is_evidence(target) && !is_leftover {
            let marks = Marks::of(object);
            owners.insert((marks.identity(), marks.token));
        }
    }
    if owners.is_empty() {
        return Some(Operation::Install);
    }

    for (identity, token) in
        owners.into_iter().filter(|(identity, token)| !token.is_empty() && !identity.namespace.is_empty())
    {
        let listed = Inventory::new(cluster, identity).progress(token).await.unfinished;
        let unfinished = listed.or_else(|| known_bundles::with(session, |known| known.unfinished(token)));
        if matches!(unfinished, Some(Operation::Install | Operation::Upgrade)) {
            return unfinished;
        }
    }
    None
}
