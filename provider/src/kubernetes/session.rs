//! One configured provider.

use keelson_schema::Diagnostic;
use tokio::sync::OnceCell;
use tokio_util::sync::CancellationToken;

use super::cluster::Cluster;
use super::config::Settings;

#[derive(Default)]
pub struct Session {
    pub settings: Settings,
    pub stop: CancellationToken,
    cluster: OnceCell<Cluster>,
}

impl Session {
    pub fn new(settings: Settings, stop: CancellationToken) -> Self {
        Session { settings, stop, cluster: OnceCell::new() }
    }

    /// Connects on first use, so a kubeconfig may be written earlier in the same apply.
    pub async fn cluster(&self) -> Result<&Cluster, Diagnostic> {
        self.cluster.get_or_try_init(|| async { Cluster::connect(self.settings.client_config()?).await }).await
    }
}
