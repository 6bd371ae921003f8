//! The writes that every way of managing an object needs: requests under a field manager, a create that may be lost, a
//! delete, and making a StatefulSet again.

mod create;
mod delete;
mod remake;
mod request;

pub use self::create::{Created, generated_name, is_ours, is_taken, is_unconfirmed, recover};
pub use self::delete::{Propagation, await_release, conclude_delete, delete, delete_options};
pub use self::remake::{Remake, TEMPLATES, foresee_remake, templates};
pub use self::request::{ConflictRetry, ObjectWriter, Run};
