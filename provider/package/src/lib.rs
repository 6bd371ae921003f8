//! What Terraform knows a provider's package by. A release writes these names and checksums, and `install` and `doctor`
//! read them.

mod address;
mod checksum;
mod kind;
mod platform;

pub use self::address::{Address, Tool};
pub use self::checksum::{Contents, checksum_line};
pub use self::kind::{Kind, OWN_HOST, OWN_NAMESPACE, UnknownName};
pub use self::platform::{Platform, WINDOWS_SUFFIX};

pub const VERSION: &str = env!("CARGO_PKG_VERSION");
