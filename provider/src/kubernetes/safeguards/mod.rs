//! What every type that stands for one whole object does alike: it reviews its plans so that no data is lost unshown, and
//! keeps its state true after a create that was lost, an update that was half done and a Job that has expired.

mod notices;
mod private;
mod releases;
mod replacement;
mod review;
mod safeguarded;
mod whole_object;

pub use self::notices::{notices, terminating};
pub use self::private::{ObjectPrivate, ObjectRecord, Pending};
pub use self::releases::Support;
pub use self::review::Review;
pub use self::safeguarded::Safeguarded;
pub use self::whole_object::{Successor, WholeObject};
