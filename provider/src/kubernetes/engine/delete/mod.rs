//! What goes with an object when it is deleted, and the one request that deletes it.
//!
//! Every lifecycle asks for the same [`Impact`]. They differ only in what they do about it: a resource that stands for one
//! object warns or refuses, a cleanup warns, and a bundle keeps the object.

mod contents;
mod forecast;
mod impact;
mod request;

pub use self::contents::Going;
pub use self::forecast::Forecast;
pub use self::impact::Impact;
pub use self::request::{Deletion, destroy};
