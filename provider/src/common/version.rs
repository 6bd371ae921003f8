//! Which Keelson this is, and which releases of the APIs it was generated from.

use std::sync::LazyLock;

use generated::{google, kubernetes};
use keelson_package::VERSION;

/// Such as `0.2.0 (Kubernetes 1.37; GKE 20261027)`.
pub static FULL_VERSION: LazyLock<String> =
    LazyLock::new(|| format!("{VERSION} (Kubernetes 1.{}; GKE {})", kubernetes::RELEASE, google::RELEASE));

/// An API server takes what comes before the slash for the field manager of a write that names none.
pub fn user_agent() -> String {
    format!("keelson/{}", *FULL_VERSION)
}
