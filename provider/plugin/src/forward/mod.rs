//! One provider in front of another's binary, which speaks protocol 5.
//!
//! A call about a type that the front provider lacks goes to that binary undecoded. [`Snapshot`] holds its schema, so
//! that it starts only when it is needed. A type that both have gets the `union` of their schemas, and `joint` decides for
//! each of its resources who serves it.

mod backing;
mod files;
mod front;
mod guard;
mod joined;
mod joint;
mod process;
mod protocol5;
mod shared_types;
mod snapshot;
mod union;

pub use backing::Backing;
pub use files::{BackingFiles, digest_of};
pub(crate) use front::Front;
pub use guard::{GUARD_COMMAND, guard};
pub use process::ProcessError;
pub use shared_types::Gap;
pub use snapshot::{Snapshot, SnapshotError};
