//! One object of any kind: its name, its URL, its schema, its managers and owners, and errors about it.

mod address;
pub mod bundle_marks;
mod conditions;
mod cursor;
mod errors;
mod identity;
mod json_path;
mod lists;
pub mod managers;
pub mod metadata;
mod observation;
pub mod owners;
pub mod ownership;
pub mod patched;
mod place;
mod reference;
mod route;
mod schema_cursor;
pub mod selector;
mod target;
mod traits;

pub use self::address::Address;
pub use self::conditions::{condition, explanation, has_condition, message};
pub use self::cursor::Cursor;
pub use self::errors::{failure_on, missing_import, refusal_of_field, warnings};
pub use self::identity::{identity_schema, parts_of_import};
pub use self::json_path::JsonPath;
pub use self::lists::unlisted;
pub use self::observation::with_observation;
pub use self::place::{PathStep, Place, carry_over, has_key, key_of};
pub use self::reference::{DEFAULT_NAMESPACE, Reference, retargeting, segment};
pub use self::schema_cursor::{ListKeys, REWRITTEN, SchemaCursor};
pub use self::target::{Live, Target};
pub use self::traits::{traits_of, traits_of_object};
