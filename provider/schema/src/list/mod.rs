//! The items of lists: which are the same item, and where each stands.

pub(crate) mod items;
pub(crate) mod pairing;
pub(crate) mod positions;

pub use self::pairing::invert;
pub use self::positions::{REORDERED, is_note, keep_places};
