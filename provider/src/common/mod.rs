//! What both providers share: the traits that a type implements, and all that wraps them.

mod action;
pub mod advice;
mod calls;
mod data_source;
mod digest;
mod ephemeral;
pub mod json;
mod lifecycle;
pub mod machine;
pub mod private;
pub mod redaction;
mod resource_type;
pub mod retry;
mod served;
pub mod setting;
mod timeouts;
pub mod version;

pub use self::action::{ActionType, Invocation};
pub use self::data_source::DataSource;
pub use self::digest::digest;
pub use self::ephemeral::{CreatedOnOpen, Ephemeral, ReadOnOpen};
pub use self::lifecycle::{
    Applied, Change, Deleted, Draft, Failure, Lifecycle, Moved, PlanRequest, ProviderSession, Stored,
};
pub use self::resource_type::ResourceType;
pub use self::served::{Catalogue, Served};
pub use self::timeouts::{Action, Timeout};
