//! Whether this machine has the programs that a bundle's source needs, for `doctor`.

use super::chart::Helm;
use super::source;
pub use super::source::has_kustomization;

/// Says which `helm` renders charts, or why none does.
pub async fn helm() -> Result<String, String> {
    match Helm::ask_version().await {
        Ok(helm) => Ok(helm.to_string()),
        Err(error) => Err(format!("{}. {}", error.summary, error.detail)),
    }
}

/// Says which command builds kustomizations, or why none does.
pub async fn kustomize() -> Result<String, String> {
    source::find_builder().await
}
