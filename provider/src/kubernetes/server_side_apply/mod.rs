//! Writes by server-side apply, for every type that has a `field_manager`.

mod applier;
pub mod drift;
mod dry_run;
mod intent;
mod manager;
mod overwrite;
mod report;
pub mod sharing;
mod three_way_merge;
mod write;

pub use self::applier::Applier;
pub use self::dry_run::Verdict;
pub use self::intent::{Intent, UNSEEN};
pub use self::manager::{Manager, creator};
pub use self::write::{Written, destroy};
