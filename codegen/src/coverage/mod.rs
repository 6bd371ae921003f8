//! Which settable fields the fixtures prove.

mod actions;
mod evidence;
mod report;
mod skeleton;
mod unit;

pub use self::actions::untested_fields;
pub use self::evidence::Evidence;
pub use self::report::{Report, Skeleton};
pub use self::unit::Unit;
