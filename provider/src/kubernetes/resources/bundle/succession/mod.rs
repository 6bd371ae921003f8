//! Hands a bundle's objects to the bundle that replaces it.
//!
//! Terraform tells a create nothing of its predecessor. If the delete comes first, it records that in this process and in
//! the inventory, and the create goes on with its token. If the create comes first, it cannot tell its predecessor from
//! another state's bundle. It takes back what its source has, under a new token, and the destroy that follows prunes the
//! rest.

mod handover;
pub mod known_bundles;
mod predecessor;
mod predecessors;

pub use self::handover::hand_over;
pub use self::predecessors::Predecessors;
