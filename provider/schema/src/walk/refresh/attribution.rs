//! Decides whether something that a live object has, and the state does not, is drift.

use std::cell::RefCell;

use sha2::{Digest, Sha256};

use crate::origins::Admitted;
use crate::{Claim, Field, FieldSets, Json, Nested, Unset, Wire, is_empty};

/// What kind of client a field manager is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ManagerRole {
    /// This resource.
    Own,
    /// HashiCorp's provider, before the switch.
    Predecessor,
    Kubectl,
    /// Any other client.
    Tool,
    /// A patch resource, or a manager that the user ignores.
    Excused,
    /// A part of Kubernetes.
    Controller,
}

/// Which additions to an object are drift.
#[derive(Clone, Copy, PartialEq)]
pub enum Tracking {
    /// All that the object's managers do not excuse.
    Everything,
    /// Only additions that an apply would take away: within a configured atomic value, or by our own manager.
    Configured,
    /// Also the additions that a failed update of ours may have made.
    InDoubt,
}

/// Finds out who made each addition to one object, and whether it is drift.
pub(crate) struct Attribution<'a> {
    pub tracking: Tracking,
    pub role_of: &'a dyn Fn(&Claim) -> ManagerRole,
    /// What admission added to our last write. `None` if no write has recorded that.
    pub admitted: Option<&'a Admitted>,
    /// Whether Terraform has written to the object. If not, a tool's labels are those of its author.
    pub is_terraforms: bool,
    pub is_tracked: bool,
    /// The digests of the additions that were found to be drift.
    pub found: &'a RefCell<Admitted>,
}

impl Field {
    pub(crate) fn owners<'a>(&self, outer: &FieldSets<'a>) -> FieldSets<'a> {
        match self.wire {
            Wire::Key(key) | Wire::Keyed(key) if self.atomic => outer.field(key).whole(),
            Wire::Key(key) | Wire::Keyed(key) => outer.field(key),
            Wire::Inline | Wire::Rest(_) | Wire::Local => outer.clone(),
        }
    }

    /// Tells whether controllers are expected to add to the field, so that only a person's addition is drift.
    fn is_shared_with_controllers(&self) -> bool {
        self.key_filter.is_some() || self.unset == Unset::Shared
    }
}

impl Nested {
    /// Gives the owners within an item. An atomic item of a list is listed without its fields.
    pub(crate) fn within<'a>(&self, item: &FieldSets<'a>) -> FieldSets<'a> {
        if self.nesting.is_repeated() { item.clone().whole() } else { item.clone() }
    }
}

impl Attribution<'_> {
    /// Finds the manager to name for `value` in `field`, if the value is drift. The name is empty if the server knows
    /// of no manager.
    pub fn drift_manager(&self, field: &Field, key: &str, value: &Json, owners: &FieldSets) -> Option<String> {
        let claims = || owners.claims().filter(Claim::is_direct);
        let by = |wanted: ManagerRole| claims().find(|claim| (self.role_of)(claim) == wanted);
        let claim = match (by(ManagerRole::Kubectl), by(ManagerRole::Tool), by(ManagerRole::Own)) {
            (.., Some(claim)) if self.tracking == Tracking::InDoubt => return Some(claim.manager().to_owned()),
            (.., Some(claim)) if self.tracking == Tracking::Configured => Some(self.admitted.map(|_| claim)?),
            _ if self.tracking != Tracking::Everything => {
                Some(claims().find(|claim| claim.is_whole && !field.is_server_filled())?)
            }
            (Some(claim), ..) => Some(claim),
            _ if [ManagerRole::Excused, ManagerRole::Controller, ManagerRole::Predecessor]
                .into_iter()
                .any(|it| by(it).is_some()) =>
            {
                return None;
            }
            (_, Some(claim), _) if !field.is_shared_with_controllers() => Some(claim),
            (.., Some(claim)) if self.admitted.is_some() => Some(claim),
            // With no record of what admission added, only what cannot be its doing or a default is certain.
            (.., Some(claim)) if !claim.is_whole && !field.is_server_filled() && !is_empty(value) => Some(claim),
            _ if self.admitted.is_none() || field.is_shared_with_controllers() || field.is_server_filled() => {
                return None;
            }
            _ => None,
        };

        let digest = digest(field, key, value);
        let may_be_admitted = claim.is_none_or(|claim| claim.is_whole || (self.role_of)(&claim) == ManagerRole::Own);
        if may_be_admitted && self.admitted.is_some_and(|admitted| admitted.contains(&digest)) {
            return None;
        }
        self.found.borrow_mut().insert(digest);
        Some(claim.map(|claim| claim.manager().to_owned()).unwrap_or_default())
    }

    /// Tells whether a configuration may have produced the field, or anything in it.
    pub fn is_authored(&self, field: &Field, owners: &FieldSets) -> bool {
        let is_author = |claim: Claim| match (self.role_of)(&claim) {
            ManagerRole::Own | ManagerRole::Predecessor | ManagerRole::Kubectl => true,
            ManagerRole::Tool => {
                self.tracking == Tracking::Everything && !(self.is_terraforms && field.is_shared_with_controllers())
            }
            ManagerRole::Excused => self.tracking == Tracking::Everything && !self.is_terraforms,
            ManagerRole::Controller => false,
        };
        !self.is_tracked || owners.claims().any(is_author)
    }
}

fn digest(field: &Field, key: &str, value: &Json) -> String {
    let digest = Sha256::digest(format!("{}/{key}={value}", field.name));
    hex::encode(&digest[..8])
}
