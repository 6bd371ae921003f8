//! Whether this machine has the programs that a bundle's source needs, for `doctor`.

use super::chart::Helm;
pub use super::source::{find_builder, has_kustomization};

/// Says which `helm` renders charts, or why none does.
pub async fn find_helm() -> Result<String, String> {
    match Helm::ask_version().await {
        Ok(helm) => Ok(helm.to_string()),
        Err(error) => Err(error.to_string()),
    }
}
