//! What a user does next, and what goes wrong with it.

use super::model::{Bundle, BundleId, Identity, StateId};
use super::object::Object;

#[derive(Debug)]
pub enum Step {
    /// Edits one bundle, and applies its state.
    Apply { bundle: BundleId, edits: Vec<Edit>, replacement: Option<Replacement>, mishap: Option<Mishap> },
    /// Moves an object in two applies: `to` adopts it, and then it leaves the source of `from`.
    HandOver { object: Object, from: BundleId, to: BundleId },
    /// Moves an object to the other bundle of its state in one plan, which must fail. The edit is then undone.
    MoveAtOnce { object: Object, from: BundleId, to: BundleId, adopts: bool },
    /// Renames the resource without a `moved` block, so the plan must fail. The edit is then undone.
    ForgetMoved { bundle: BundleId, adopts: bool },
    /// Destroys with the files of the last apply. If the fault stops it, it runs again without.
    Destroy { state: StateId, fault: Option<Fault> },
}

#[derive(Debug)]
pub enum Edit {
    Add(Object),
    Drop(Object),
    /// Puts back an object that was dropped.
    Restore(Object),
    /// Changes a value of every object, and so the field that the patch holds.
    Revise,
    /// Changes `name`, `namespace` or both.
    Rename(Identity),
    /// Renames the resource, with a `moved` block.
    Readdress,
    CreateBeforeDestroy(bool),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Replacement {
    /// `-replace`.
    Flag,
    /// `terraform taint`.
    Taint,
}

/// What goes wrong in one apply. Whatever it adds to the source is gone from the next.
#[derive(Debug)]
pub enum Mishap {
    /// The source has a new Namespace, and in it an invalid Service, which a dry run therefore cannot try.
    Invalid {
        namespace: Object,
    },
    /// The source has a Deployment that is not ready in time.
    Stuck(Object),
    /// The source has an object of the other state's, without `adopt`.
    Trespass(Object),
    Fault(Fault),
}

/// What the proxy does to some of a command's writes.
#[derive(Clone, Debug)]
pub struct Fault {
    pub writes: Writes,
    pub refusal: Refusal,
}

#[derive(Clone, Debug)]
pub enum Writes {
    All,
    Deletes,
    ToInventories,
    /// Those to the object of this name.
    To(String),
}

/// A 403 says that nothing was done, so only a 500 comes after the server has acted.
#[derive(Clone, Copy, Debug)]
pub enum Refusal {
    Forbidden,
    InternalError,
    InternalErrorAfterActing,
}

impl Edit {
    pub fn make(&self, bundle: &mut Bundle) {
        match self {
            Edit::Add(object) => bundle.source.push(object.clone()),
            Edit::Drop(object) => {
                bundle.remove(object);
                if !bundle.is_renaming {
                    bundle.dropped.push(object.clone());
                }
            }
            Edit::Restore(object) => {
                bundle.dropped.retain(|each| each.name != object.name);
                bundle.source.push(object.clone());
                if object.is_lasting() {
                    bundle.loose.insert(object.name.clone());
                }
            }
            Edit::Revise => {
                for object in &mut bundle.source {
                    object.revision += 1;
                }
            }
            Edit::Rename(identity) => {
                bundle.identity = identity.clone();
                bundle.is_renaming = true;
                bundle.dropped.clear();
                bundle.give_up_loose();
            }
            Edit::Readdress => {
                bundle.address += 1;
                bundle.moves += 1;
            }
            Edit::CreateBeforeDestroy(is_set) => bundle.creates_before_destroy = *is_set,
        }
    }
}
