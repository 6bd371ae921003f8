//! Resource descriptors, and the walkers that every resource shares. Nothing here does I/O.
//!
//! | Walker | From | To |
//! | --- | --- | --- |
//! | [`validate`] | configuration | diagnostics |
//! | [`plan`] | configuration, state | planned state |
//! | [`expand`], [`merge`] | planned state, live object | the object to store |
//! | [`settle`] | planned state, the server's answer | new state |
//! | [`flatten`], [`refresh`] | live object, state | new state |
//! | [`conform`] | stored JSON | state |

mod changes;
mod conform;
mod convert;
mod depth;
mod descriptor;
mod diagnostic;
mod dynamic;
mod entries;
mod fill_in;
mod flatten;
mod items;
mod locate;
mod merge;
mod merge_patch;
mod ownership;
mod pairing;
mod place;
mod plan;
mod pointer;
mod quantity;
mod recent;
mod record;
mod refresh;
mod scalar;
mod settle;
mod spelling;
mod validate;
mod value;

pub use conform::{conform, normalize};
pub use convert::{Holds, Move, Version, convert};
pub use depth::{MAX_DEPTH, parse_json};
pub use descriptor::*;
pub use diagnostic::{Diagnostic, Path, Severity, Step};
pub use dynamic::Typed;
pub use fill_in::fill_in;
pub use flatten::{fill_zeros, flatten};
pub use locate::locate;
pub use merge::{expand, expand_configured, merge};
pub use merge_patch::{apply_merge_patch, merge_patch};
pub use ownership::Ownership;
pub use plan::{Plan, plan};
pub use pointer::{put_at, take_at};
pub use quantity::Quantity;
pub use recent::recent_fields;
pub use record::Record;
pub use refresh::{Observation, refresh};
pub use settle::settle;
pub use validate::validate;
pub use value::Value;

/// An API object, or a part of one.
pub type Json = serde_json::Value;
pub type JsonMap = serde_json::Map<String, Json>;
