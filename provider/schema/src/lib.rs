//! Resource descriptors, and the walkers that every resource shares. Nothing here does I/O.
//!
//! | Walker | From | To |
//! | --- | --- | --- |
//! | [`validate`] | configuration | diagnostics |
//! | [`plan`] | configuration, state | planned state |
//! | [`expand`], [`merge`] | planned state, live object | the object to store |
//! | [`state_after_apply`] | planned state, the server's answer | new state |
//! | [`flatten`], [`refresh`], [`refresh_unowned`] | live object, state | new state |
//! | [`suggest`] | imported state | configuration |
//! | [`conform`] | stored JSON | state |

mod descriptor;
mod diagnostic;
mod imported;
mod json;
mod list;
mod origins;
mod path;
mod scalar;
mod shortlist;
mod value;
mod walk;

pub use descriptor::*;
pub use diagnostic::{Diagnostic, Severity};
pub use json::*;
pub use list::{REORDERED, invert, is_note, keep_places};
pub use origins::Origins;
pub use path::{Path, Step};
pub use scalar::{Matching, Quantity, Spelling, encode_text, go_regex};
pub use value::{MAX_DEPTH, Typed, Value, parse_json};
pub use walk::*;
