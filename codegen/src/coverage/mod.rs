//! Which settable fields the fixtures prove.

mod actions;
mod evidence;
mod faults;
mod report;
mod scope;
mod skeleton;
mod unit;
mod unproven;

pub use self::actions::untested_fields;
pub use self::evidence::{Evidence, can_change, changes_freely, is_in_place, says_nothing};
pub use self::faults::faults;
pub use self::report::{Report, Skeleton, Tally};
pub use self::unit::Unit;
