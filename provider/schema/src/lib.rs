//! Resource descriptors, and the walkers that every resource shares. Nothing here does I/O.
//!
//! | Walker | From | To |
//! | --- | --- | --- |
//! | [`validate`] | configuration | diagnostics |
//! | [`plan`] | configuration, state | planned state |
//! | [`expand`], [`merge`] | planned state, live object | the object to store |
//! | [`settle`] | planned state, the server's answer | new state |
//! | [`flatten`], [`refresh`], [`mirror`] | live object, state | new state |
//! | [`suggest`] | imported state | configuration |
//! | [`conform`] | stored JSON | state |

mod blame;
mod changes;
mod conform;
mod convert;
mod depth;
mod descriptor;
mod diagnostic;
mod dynamic;
mod entries;
mod field_sets;
mod fill_in;
mod flatten;
mod go_regex;
mod items;
mod locate;
mod merge;
mod merge_patch;
mod mirror;
mod pairing;
mod place;
mod places;
mod plan;
mod pointer;
mod quantity;
mod recent;
mod record;
mod refresh;
mod removal;
mod renames;
mod sameness;
mod scalar;
mod settle;
mod spelling;
mod suggest;
mod validate;
mod value;
mod zeros;

pub use blame::{Tracking, Writer};
pub use conform::{conform, normalize};
pub use convert::{Holds, Move, Version, convert};
pub use depth::{MAX_DEPTH, parse_json};
pub use descriptor::*;
pub use diagnostic::{Diagnostic, Path, Severity, Step};
pub use dynamic::Typed;
pub use field_sets::{Claim, FieldSets};
pub use fill_in::fill_in;
pub use flatten::flatten;
pub use go_regex::go_regex;
pub use locate::locate;
pub use merge::{expand, expand_configured, merge};
pub use merge_patch::{apply_merge_patch, merge_patch};
pub use mirror::{Shortfall, mirror, mirror_write};
pub use place::drop_nested_outputs;
pub use places::{is_note, keep_places};
pub use plan::{Plan, plan};
pub use pointer::{put_at, take_at};
pub use quantity::Quantity;
pub use recent::recent_fields;
pub use record::Record;
pub use refresh::{Observation, admit, refresh};
pub use removal::kept_values;
pub use renames::{follow_renames, misbound};
pub use sameness::{holds, is_empty, is_respelt, is_same};
pub use scalar::encode_text;
pub use settle::settle;
pub use spelling::{Matching, Spelling};
pub use suggest::suggest;
pub use validate::{UNKNOWN_VALUE, validate};
pub use value::Value;
pub use zeros::{fill_unknown_zeros, fill_zeros};

/// An API object, or a part of one.
pub type Json = serde_json::Value;
pub type JsonMap = serde_json::Map<String, Json>;
