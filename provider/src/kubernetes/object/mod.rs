//! One object of any kind: its name, its URL, its schema, its managers, and errors about it.

mod conditions;
mod errors;
mod identity;
pub mod job_expiry;
mod lists;
pub mod managers;
mod reference;
mod schema_cursor;
pub mod selector;
mod target;

pub use self::conditions::{condition, has_condition};
pub use self::errors::{failure_on, missing_import, warnings};
pub use self::identity::{identity_schema, parts_of_id, parts_of_import};
pub use self::lists::unlisted;
pub use self::reference::{
    DEFAULT_NAMESPACE, Reference, SYSTEM_NAMESPACES, is_built_in_namespace, retargeting, segment,
};
pub use self::schema_cursor::{ListKeys, SchemaCursor};
pub use self::target::Target;
