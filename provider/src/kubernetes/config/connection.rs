//! What the settings and the kubeconfig files come to.

use http::Uri;
use kube::config::AuthInfo;
use openssl::x509::X509;

use super::pem;
use super::user_entry::UserEntry;

/// How to reach a cluster, and as whom.
#[derive(Clone)]
pub struct Connection {
    pub server: Uri,
    pub trust: Trust,
    pub server_name: Option<String>,
    pub proxy: Option<Proxy>,
    pub user: AuthInfo,
    /// Where a kubeconfig has that user.
    pub user_entry: UserEntry,
    /// There are credentials, but the server has no TLS.
    pub withholds_credentials: bool,
    pub allows_http2: bool,
    pub allows_gzip: bool,
}

impl Connection {
    /// The server's URL without any credentials that it holds.
    pub fn address(&self) -> String {
        let url = &self.server;
        let authority = url.authority().and_then(|authority| authority.as_str().rsplit('@').next()).unwrap_or_default();
        format!("{}://{authority}{}", url.scheme_str().unwrap_or("https"), url.path().trim_end_matches('/'))
    }
}

/// A proxy between us and the cluster.
#[derive(Clone)]
pub struct Proxy {
    pub address: Uri,
    pub is_socks: bool,
    /// A name and a password.
    pub login: Option<(String, String)>,
}

/// Whose certificates are believed.
#[derive(Clone)]
pub enum Trust {
    System,
    Authorities(Vec<X509>),
    Anyone,
}

impl Trust {
    /// Trusts the authorities in a kubeconfig's data or file, or else the system's. `what` names them in errors.
    pub fn of(what: &str, data: Option<&str>, file: Option<&str>) -> Result<Trust, String> {
        match pem::load(what, data, file)? {
            Some(text) => pem::certificates(what, &text).map(Trust::Authorities),
            None => Ok(Trust::System),
        }
    }
}
