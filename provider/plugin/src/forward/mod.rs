//! One provider in front of another's binary, which speaks protocol 5.
//!
//! A call about a type that the front provider lacks goes to that binary undecoded. [`Snapshot`] holds its schema, so
//! that it starts only for such a call.

mod backing;
mod front;
mod gaps;
mod guard;
mod process;
mod protocol5;
mod snapshot;

pub use backing::Backing;
pub(crate) use front::Front;
pub use gaps::Gap;
pub use guard::{GUARD_COMMAND, guard};
pub use process::ProcessError;
pub use snapshot::{Snapshot, SnapshotError};
