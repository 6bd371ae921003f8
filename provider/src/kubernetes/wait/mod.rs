//! Waits for objects by watching them, and says why when that fails.

mod definition;
mod explain;
mod goal;
mod progress;
pub mod rollout;
mod waiter;
mod watch;

pub use self::definition::established;
pub use self::explain::{Scope, finalizers};
pub use self::goal::Goal;
pub use self::progress::{Progress, done_if};
pub use self::waiter::Waiter;
