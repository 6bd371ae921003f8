//! API objects as JSON: editing, comparing and converting them, and who owns their fields.

mod convert;
mod encoded;
mod field_sets;
mod merge_patch;
mod pairing;
mod pointer;
mod sameness;

pub use self::convert::{Holds, Move, Version, convert};
pub(crate) use self::encoded::encoded_again;
pub use self::field_sets::{Claim, FieldSets, has_key_part};
pub use self::merge_patch::{apply_merge_patch, merge_patch};
pub use self::pairing::pair_by_value;
pub use self::pointer::{pointer_to, put_at, remove_at, take_at};
pub use self::sameness::{holds, holds_free_form, is_empty, is_equal, is_respelt, is_same};

/// An API object, or a part of one.
pub type Json = serde_json::Value;
pub type JsonMap = serde_json::Map<String, Json>;
