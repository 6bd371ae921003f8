//! The wave of an object, as private state stores it.

use generated::kubernetes::Wave;

use crate::kubernetes::object::Reference;

/// The number of a kind's wave, and how many dependencies within it come first.
pub type Subwave = (u8, u32);

/// Gives the wave of an object without dependencies. These numbers are a released format.
pub fn stage(object: &Reference) -> Subwave {
    let stage = match object.traits().wave {
        Wave::Foundations => 0,
        Wave::Configuration => 1,
        Wave::Bindings => 2,
        Wave::Workloads => 3,
        Wave::CustomResources => 4,
        Wave::Admission => 5,
    };
    (stage, 0)
}
