//! The handshake with Terraform, and the socket that serves it until it says to stop.

use std::convert::Infallible;
use std::io::Write;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use hyper::server::conn::http2;
use hyper_util::rt::{TokioExecutor, TokioIo};
use rustls::pki_types::CertificateDer;
use rustls::pki_types::pem::PemObject;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::sync::Notify;
use tokio::task::JoinSet;
use tokio_rustls::TlsAcceptor;

use crate::dispatch::Dispatcher;
use crate::forward::{Backing, Front};
use crate::grpc::{Endpoint, Service};
use crate::handshake::{CLIENT_CERTIFICATE, COOKIE, PROTOCOLS};
use crate::system::{self, Listener, Parent};
use crate::{Provider, tls};

/// How long the client gets to read the answer to its shutdown call and hang up.
const SHUTDOWN_GRACE: Duration = Duration::from_millis(500);
/// How often to look whether Terraform has died without that call.
const ORPHAN_CHECK: Duration = Duration::from_secs(1);

#[derive(Debug, thiserror::Error)]
pub enum ServeError {
    #[error(
        "the caller speaks plugin protocols {0:?}, and this provider needs 6. Use Terraform 1.0 or later, or OpenTofu"
    )]
    Protocol(String),
    #[error(
        "PLUGIN_CLIENT_CERT holds no certificate, and this provider serves only over mutual TLS. Unset TF_DISABLE_PLUGIN_TLS"
    )]
    NoClientCertificate,
    #[error("cannot make a certificate: {0}")]
    Certificate(#[from] rcgen::Error),
    #[error("cannot set up TLS: {0}")]
    Tls(#[from] rustls::Error),
    #[error("cannot serve on a socket: {0}. {remedy}", remedy = Listener::REMEDY)]
    Socket(#[from] std::io::Error),
    #[error(
        "Terraform attaches without TLS, and on this system every user could then act with your credentials. Use TF_LOG=trace instead"
    )]
    NoPrivateSocket,
}

pub fn started_by_terraform() -> bool {
    std::env::var(COOKIE.0).is_ok_and(|cookie| cookie == COOKIE.1)
}

/// Serves the Terraform that started this process.
pub async fn serve(provider: impl Provider) -> Result<(), ServeError> {
    serve_terraform(Dispatcher::new(provider)).await
}

/// Does what [`serve`] does, and forwards whatever `provider` lacks to another binary, whose provider block stands for
/// both.
pub async fn serve_in_front(provider: impl Provider, backing: Backing) -> Result<(), ServeError> {
    serve_terraform(Front::new(provider, backing)).await
}

async fn serve_terraform(service: impl Service) -> Result<(), ServeError> {
    let offered = std::env::var(PROTOCOLS).unwrap_or_default();
    if !offered.split(',').any(|version| version == "6") {
        return Err(ServeError::Protocol(offered));
    }

    let client = CertificateDer::from_pem_slice(std::env::var(CLIENT_CERTIFICATE).unwrap_or_default().as_bytes());
    let client = client.map_err(|_| ServeError::NoClientCertificate)?;
    let own = tls::identity()?;
    let acceptor = TlsAcceptor::from(Arc::new(tls::server_config(&own, client)?));

    // Ctrl-C and `timeout` signal the whole process group. Terraform passes that on as StopProvider, and then needs
    // our answers to save its state.
    let _ignored = system::ignore_interrupts()?;
    let terraform = Parent::current();
    let listener = Listener::bind().await?;
    let certificate = STANDARD_NO_PAD.encode(own.cert.der());
    writeln!(std::io::stdout(), "1|6|{}|{}|grpc|{certificate}", Listener::NETWORK, listener.address)?;

    let endpoint = prepare(service);
    let mut connections = JoinSet::new();
    loop {
        tokio::select! {
            accepted = listener.accept() => {
                connections.spawn(answer_over_tls(accepted?, acceptor.clone(), Arc::clone(&endpoint)));
            }
            () = endpoint.shutdown.notified() => break,
            () = tokio::time::sleep(ORPHAN_CHECK) => if terraform.is_gone() { break },
        }
    }
    let _ = tokio::join!(tokio::time::timeout(SHUTDOWN_GRACE, connections.join_all()), endpoint.service.close());
    Ok(())
}

/// Serves each Terraform that is given the `TF_REATTACH_PROVIDERS` that this prints, until Ctrl-C.
///
/// Terraform has no TLS for this, so only the socket's directory keeps other users out.
pub async fn serve_attached(provider: impl Provider, addresses: &[String]) -> Result<(), ServeError> {
    if !Listener::IS_PRIVATE {
        return Err(ServeError::NoPrivateSocket);
    }
    let mut interrupt = pin!(tokio::signal::ctrl_c());
    let listener = Listener::bind().await?;
    let how = serde_json::json!({
        "Protocol": "grpc", "ProtocolVersion": 6, "Pid": std::process::id(), "Test": true,
        "Addr": { "Network": Listener::NETWORK, "String": listener.address },
    });
    let all: serde_json::Value = addresses.iter().map(|address| (address, how.clone())).collect();
    let json = all.to_string();
    let quoted = shlex::try_quote(&json).map_err(std::io::Error::other)?;
    writeln!(std::io::stdout(), "Provider started. To attach Terraform, set:\n\n\tTF_REATTACH_PROVIDERS={quoted}\n")?;
    let endpoint = prepare(Dispatcher::new(provider));
    loop {
        tokio::select! {
            accepted = listener.accept() => {
                tokio::spawn(answer(accepted?, Arc::clone(&endpoint)));
            }
            _ = &mut interrupt => return Ok(()),
        }
    }
}

fn prepare<S: Service>(service: S) -> Arc<Endpoint<S>> {
    // A panic's own message may quote a secret.
    std::panic::set_hook(Box::new(|panic| {
        let place = panic.location().map(ToString::to_string).unwrap_or_default();
        let _ = writeln!(std::io::stderr(), "[ERROR] Keelson failed at {place}");
    }));
    Arc::new(Endpoint { service: Arc::new(service), shutdown: Notify::new() })
}

async fn answer_over_tls(
    stream: impl AsyncRead + AsyncWrite + Unpin + Send + 'static,
    acceptor: TlsAcceptor,
    endpoint: Arc<Endpoint<impl Service>>,
) {
    match acceptor.accept(stream).await {
        Ok(stream) => answer(stream, endpoint).await,
        Err(error) => tracing::warn!(%error, "refused a connection"),
    }
}

async fn answer(stream: impl AsyncRead + AsyncWrite + Unpin + Send + 'static, endpoint: Arc<Endpoint<impl Service>>) {
    let service = hyper::service::service_fn(move |request| {
        let endpoint = Arc::clone(&endpoint);
        async move { Ok::<_, Infallible>(endpoint.route(request).await) }
    });
    // Terraform's -parallelism is the limit on calls in flight.
    let connection = http2::Builder::new(TokioExecutor::new())
        .max_concurrent_streams(None)
        .serve_connection(TokioIo::new(stream), service);
    if let Err(error) = connection.await {
        tracing::trace!(%error, "the connection ended");
    }
}
