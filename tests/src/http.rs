//! What the test servers share: listening on loopback, and HTTP/1.1 through hyper, with or without TLS.

use std::net::SocketAddr;
use std::pin::Pin;
use std::sync::{Arc, LazyLock};

use anyhow::{Result, anyhow};
use http_body_util::BodyExt;
use hyper::HeaderMap;
use hyper::body::Incoming;
use hyper::header::CONTENT_TYPE;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_openssl::SslStream;
use hyper_util::rt::TokioIo;
use openssl::ssl::{Ssl, SslAcceptor};
use reqwest::Body;
use tokio::net::{TcpListener, TcpStream};
use tokio::runtime::Runtime;

/// A server's answer, whose body may be a stream.
pub type Response = hyper::Response<Body>;

/// A request that has arrived whole.
pub struct Request {
    /// The method and the target, such as `GET /version`.
    pub line: String,
    headers: HeaderMap,
    pub body: Vec<u8>,
}

impl Request {
    /// Waits for the body.
    pub async fn read(request: hyper::Request<Incoming>) -> Result<Request> {
        let (head, body) = request.into_parts();
        let body = body.collect().await?.to_bytes().into();
        Ok(Request { line: format!("{} {}", head.method, head.uri), headers: head.headers, body })
    }

    /// Whether it asks for a change, and not for a dry run.
    pub fn is_write(&self) -> bool {
        !self.line.starts_with("GET") && !self.line.contains("dryRun")
    }

    /// A header's value, which is empty if there is none.
    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
    }
}

/// An answer that claims to be JSON, whatever `body` is.
pub(crate) fn json(status: u16, body: impl Into<Body>) -> Result<Response> {
    Ok(hyper::Response::builder().status(status).header(CONTENT_TYPE, "application/json").body(body.into())?)
}

/// Answers HTTP requests on a free port until the process ends. An error from `answer` hangs up without a word.
pub fn serve<F>(
    tls: Option<SslAcceptor>,
    answer: impl Fn(hyper::Request<Incoming>) -> F + Send + Sync + 'static,
) -> Result<SocketAddr>
where
    F: Future<Output = Result<Response>> + Send + 'static,
{
    let answer = Arc::new(answer);
    listen(move |socket| {
        let (tls, answer, socket) = (tls.clone(), Arc::clone(&answer), TokioIo::new(socket));
        let service = service_fn(move |request| answer(request));
        async move {
            let http = http1::Builder::new();
            let Some(tls) = tls else { return Ok(http.serve_connection(socket, service).with_upgrades().await?) };
            let mut secured = SslStream::new(Ssl::new(tls.context())?, socket)?;
            Pin::new(&mut secured).accept().await?;
            Ok(http.serve_connection(secured, service).with_upgrades().await?)
        }
    })
}

/// Gives each connection to a free port a task of its own, until the process ends.
pub fn listen<F>(talk: impl Fn(TcpStream) -> F + Send + 'static) -> Result<SocketAddr>
where
    F: Future<Output = Result<()>> + Send + 'static,
{
    static RUNTIME: LazyLock<std::io::Result<Runtime>> = LazyLock::new(Runtime::new);
    let runtime = RUNTIME.as_ref().map_err(|error| anyhow!("the test servers have no runtime: {error}"))?;
    let listener = runtime.block_on(TcpListener::bind("127.0.0.1:0"))?;
    let address = listener.local_addr()?;
    runtime.spawn(async move {
        loop {
            if let Ok((socket, _)) = listener.accept().await
                && socket.set_nodelay(true).is_ok()
            {
                tokio::spawn(talk(socket));
            }
        }
    });
    Ok(address)
}
