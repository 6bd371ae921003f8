//! The connections under the client.

use std::time::Duration;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use http::header::{HeaderValue, USER_AGENT};
use hyper_openssl::client::legacy::HttpsConnector;
use hyper_util::client::legacy::connect::proxy::{SocksV5, Tunnel};
use hyper_util::client::legacy::connect::{Connect, HttpConnector};
use kube::client::ConfigExt;
use kube::{Client, Config};
use tower::{BoxError, ServiceBuilder};
use tower_http::decompression::DecompressionLayer;

use super::pool::Pool;
use super::tls;
use super::tls::Identity;
use crate::common::version::user_agent;
use crate::kubernetes::config::{Connection, Proxy};

/// As in kubectl. It keeps a load balancer from dropping a quiet watch.
const KEEPALIVE: Duration = Duration::from_secs(30);
const CONNECT_TIMEOUT: Duration = Duration::from_secs(30);

impl Connection {
    pub fn client(&self) -> Result<Client, BoxError> {
        let mut sockets = HttpConnector::new();
        sockets.enforce_http(false);
        // Otherwise each connection's first request waits for the server's delayed ACK, some 40 ms.
        sockets.set_nodelay(true);
        sockets.set_keepalive(Some(KEEPALIVE));
        sockets.set_connect_timeout(Some(CONNECT_TIMEOUT));

        let identity = Identity::of(&self.user)?;
        let identity = identity.as_ref();
        let name = self.server_name.clone();
        let trust = &self.trust;
        match self.proxy.clone() {
            None => self.client_over(tls::over(sockets, trust, identity, name)?),
            Some(Proxy { address, is_socks: true, login }) => {
                let mut socks = SocksV5::new(address, sockets);
                if let Some((user, password)) = login {
                    socks = socks.with_auth(user, password);
                }
                self.client_over(tls::over(socks, trust, identity, name)?)
            }
            Some(Proxy { address, login, .. }) => {
                // As in kubectl, an https proxy is verified like the server.
                let mut tunnel = Tunnel::new(address, tls::over(sockets, trust, identity, None)?);
                if let Some((user, password)) = login {
                    let basic = format!("Basic {}", BASE64.encode(format!("{user}:{password}")));
                    tunnel = tunnel.with_auth(HeaderValue::try_from(basic)?);
                }
                self.client_over(tls::over(tunnel, trust, identity, name)?)
            }
        }
    }

    fn client_over<Inner>(&self, plain: HttpsConnector<Inner>) -> Result<Client, BoxError>
    where
        HttpsConnector<Inner>: Connect + Clone + Send + Sync + 'static,
    {
        let name = self.server_name.clone();
        let shared = if self.allows_http2 { tls::offering_http2(plain.clone(), name) } else { plain.clone() };
        let pool = Pool::new(shared, plain);
        let mut config = Config::new(self.address().parse()?);
        config.auth_info = self.user.clone();
        config.headers.push((USER_AGENT, HeaderValue::try_from(user_agent())?));
        let service = ServiceBuilder::new()
            .layer(config.base_uri_layer())
            .layer(DecompressionLayer::new().gzip(self.allows_gzip))
            .option_layer(config.auth_layer()?)
            .layer(config.extra_headers_layer()?)
            .map_err(BoxError::from)
            .service_fn(move |request| pool.clone().send(request));
        Ok(Client::new(service, config.default_namespace))
    }
}
