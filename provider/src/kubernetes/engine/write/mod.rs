//! Creates and updates one object.
//!
//! Every write is a request of [`ObjectWriter`]. An [`Intent`] is a change by server-side apply, for whatever has a field
//! manager of its own.

mod applier;
mod apply;
mod body;
mod create;
mod intent;
mod manager;
mod overwrite;
mod prerequisite;
mod remake;
pub mod report;
mod request;
mod three_way_merge;
mod tidying;
mod update;

pub use self::applier::Applier;
pub use self::apply::Written;
pub use self::body::as_sent;
pub use self::create::{Created, MOST_NAMES, UNCONFIRMED, generated_name, is_ours, is_taken, is_unconfirmed, recover};
pub use self::intent::{Intent, Seen};
pub use self::manager::{Manager, creator};
pub use self::prerequisite::PrerequisiteWait;
pub use self::remake::Remake;
pub use self::request::{ObjectWriter, Run};
pub use self::tidying::Tidying;
