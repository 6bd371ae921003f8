//! Which settable fields the fixtures prove.

mod evidence;
mod report;
mod skeleton;
mod unit;

pub use self::evidence::Evidence;
pub use self::report::{Report, Skeleton};
pub use self::unit::Unit;
