//! What is done to an object, whichever resource asks for it. Each part exists once, and works on JSON.
//!
//! | Module | Answers |
//! | --- | --- |
//! | `change` | Does a change take an update, a remake or a replacement, or is it refused? |
//! | `write` | How does an object get created or updated? |
//! | `patch` | Which fields does a patch set or remove? |
//! | `delete` | What goes with an object, and how is it deleted? |
//! | `ready` | When has a write taken effect? |
//! | `compare` | How does an object differ from what was configured? |
//! | `findings` | What has the call before found out? |

pub mod change;
pub mod compare;
pub mod delete;
pub mod findings;
mod guarded;
mod parallel;
pub mod patch;
pub mod ready;
pub mod write;

pub use self::guarded::GuardedWrite;
pub use self::parallel::in_parallel;
