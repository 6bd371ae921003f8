//! The rules that keep a resource which stands for a whole object from losing or orphaning it, whichever way it writes.

mod holdings;
mod notices;
mod replacement;
mod review;
mod safeguarded;
mod whole_object;

pub use self::holdings::{Holder, in_brief};
pub use self::notices::notices;
pub use self::review::Review;
pub use self::safeguarded::Safeguarded;
pub use self::whole_object::{Successor, WholeObject};
