//! A loopback proxy in front of the API server or the GKE test server, which records requests and injects faults.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::{Context, Result, bail};
use hyper::header::{AUTHORIZATION, CONNECTION, CONTENT_TYPE, HeaderValue};
use openssl::ssl::SslAcceptor;
use reqwest::{Certificate, Client};

use crate::Api;
use crate::http::{self, Request, Response};

/// What becomes of a request in place of the server's answer.
#[derive(Clone, Debug)]
pub enum Interference {
    /// A status and a body.
    Answer(u16, &'static str),
    /// A status, a header such as `retry-after: 1`, and a body.
    Custom(u16, String, String),
    /// The connection closes without an answer.
    HangUp,
    /// Nothing comes until the client gives up.
    Stall,
    /// The server acts on the request, and then this happens.
    After(Box<Interference>),
}

type Rule = Box<dyn FnMut(&Request) -> Option<Interference> + Send>;

/// The proxy's address, and the handle by which a test steers it.
#[derive(Clone)]
pub struct Proxy {
    pub url: String,
    relay: Arc<Relay>,
}

/// What a proxy's listeners share.
struct Relay {
    client: Client,
    upstream: String,
    /// The bearer token that takes the place of the client's.
    token: Option<&'static str>,
    script: Mutex<Script>,
}

/// The rule in force, and the requests that have come.
struct Script {
    rule: Rule,
    requests: Vec<String>,
}

impl Interference {
    pub fn retry_after(status: u16, seconds: u32) -> Interference {
        Interference::Custom(status, format!("retry-after: {seconds}"), "Not now.".to_owned())
    }

    /// A request to wait longer than any timeout, so that the provider gives up at once.
    pub fn outage() -> Interference {
        Interference::retry_after(503, 86_400)
    }

    #[must_use]
    pub fn after_acting(self) -> Interference {
        Interference::After(Box::new(self))
    }
}

impl Proxy {
    /// A proxy for the API server, which signs each request as the administrator.
    pub fn start(api: &Api) -> Result<Proxy> {
        Proxy::new(&api.url, Some(api.authority.clone()), Some(Api::TOKEN))
    }

    /// A proxy for a server without TLS.
    pub fn before(url: &str) -> Result<Proxy> {
        Proxy::new(url, None, None)
    }

    fn new(upstream: &str, authority: Option<Certificate>, token: Option<&'static str>) -> Result<Proxy> {
        keelson_plugin::share_cryptography();
        let relay = Arc::new(Relay {
            client: Client::builder().no_proxy().tls_certs_only(authority).build()?,
            upstream: upstream.to_owned(),
            token,
            script: Mutex::new(Script { rule: Box::new(|_| None), requests: Vec::new() }),
        });
        Ok(Proxy { url: Arc::clone(&relay).serve(None)?, relay })
    }

    /// Serves over TLS as well, at the URL that it gives. Credentials go nowhere else.
    pub fn secured(&self, tls: SslAcceptor) -> Result<String> {
        Arc::clone(&self.relay).serve(Some(tls))
    }

    /// Sets the rule, which is given a request's first line, such as `GET /version`.
    pub fn interfere(&self, mut rule: impl FnMut(&str) -> Option<Interference> + Send + 'static) {
        self.inspect(move |request| rule(&request.line));
    }

    /// Sets the rule, which is given the whole request.
    pub fn inspect(&self, rule: impl FnMut(&Request) -> Option<Interference> + Send + 'static) {
        self.relay.script().rule = Box::new(rule);
    }

    /// The first lines of the requests since the last call.
    pub fn requests(&self) -> Vec<String> {
        std::mem::take(&mut self.relay.script().requests)
    }
}

impl Relay {
    /// Starts a listener, and gives its URL.
    fn serve(self: Arc<Relay>, tls: Option<SslAcceptor>) -> Result<String> {
        let scheme = if tls.is_some() { "https" } else { "http" };
        let address = http::serve(tls, move |request| {
            let relay = Arc::clone(&self);
            async move {
                let mut response = relay.answer(Request::read(request).await?).await?;
                // A client may repeat by itself what fails on a used connection, and that would hide a fault.
                response.headers_mut().insert(CONNECTION, HeaderValue::from_static("close"));
                Ok(response)
            }
        })?;
        Ok(format!("{scheme}://{address}"))
    }

    fn script(&self) -> MutexGuard<'_, Script> {
        self.script.lock().unwrap_or_else(PoisonError::into_inner)
    }

    async fn answer(self: Arc<Relay>, request: Request) -> Result<Response> {
        let relay = Arc::clone(&self);
        // A rule may sleep, or call the API server.
        let (mut interference, request) = tokio::task::spawn_blocking(move || {
            let mut script = relay.script();
            script.requests.push(request.line.clone());
            ((script.rule)(&request), request)
        })
        .await?;
        loop {
            match interference {
                None => return self.forward(&request).await,
                Some(Interference::Answer(status, text)) => return http::json(status, text),
                Some(Interference::Custom(status, header, text)) => {
                    let (name, value) = header.split_once(": ").context("the header has no value")?;
                    return Ok(hyper::Response::builder().status(status).header(name, value).body(text.into())?);
                }
                Some(Interference::HangUp) => bail!("hanging up"),
                Some(Interference::Stall) => return std::future::pending().await,
                Some(Interference::After(then)) => {
                    self.forward(&request).await?;
                    interference = Some(*then);
                }
            }
        }
    }

    /// The server's answer, whose body is passed on as it comes, so that a watch works.
    async fn forward(&self, request: &Request) -> Result<Response> {
        let (method, path) = request.line.split_once(' ').context("no path")?;
        let outgoing = self.client.request(method.parse()?, format!("{}{path}", self.upstream));
        let signed = match self.token {
            Some(token) => outgoing.bearer_auth(token),
            None => outgoing.header(AUTHORIZATION, request.header("authorization")),
        };
        let typed = signed.header(CONTENT_TYPE, request.header("content-type"));
        let answer = typed.body(request.body.clone()).send().await?;
        http::json(answer.status().as_u16(), answer)
    }
}
