//! The walkers. Each follows a descriptor through values, and serves every resource.

mod after_apply;
mod conform;
mod fill_in;
mod flatten;
mod locate;
mod merge;
mod plan;
mod recent;
mod refresh;
mod refresh_unowned;
mod renames;
mod suggest;
mod validate;
mod zeros;

pub use self::after_apply::state_after_apply;
pub use self::conform::{conform, normalize};
pub use self::fill_in::fill_in;
pub use self::flatten::flatten;
pub use self::locate::locate;
pub use self::merge::{expand, expand_configured, expand_with_outputs, merge};
pub use self::plan::{Plan, kept_values, plan};
pub use self::recent::recent_fields;
pub use self::refresh::{ManagerRole, Observation, Tracking, admit, refresh};
pub use self::refresh_unowned::{Instead, Shortfall, refresh_unowned, refresh_unowned_after_write};
pub use self::renames::{follow_renames, misbound};
pub use self::suggest::suggest;
pub use self::validate::{UNKNOWN_VALUE, validate};
pub use self::zeros::{fill_unknown_outputs, fill_unknown_zeros, fill_zeros};
