//! A loopback proxy in front of the API server or the GKE test server, which records requests and injects faults.

use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::{Context, Result};
use openssl::ssl::SslAcceptor;
use reqwest::blocking::{Client, Response};

use crate::Api;
use crate::http::{Request, respond, respond_with};

/// What becomes of a request in place of the server's answer.
#[derive(Clone, Debug)]
pub enum Interference {
    Answer(u16, &'static str),
    /// With a header, such as `retry-after: 1`, and a body.
    Custom(u16, String, String),
    HangUp,
    /// Nothing comes until the client gives up.
    Stall,
    /// The server acts on the request, and then this happens.
    After(Box<Interference>),
}

type Rule = Box<dyn FnMut(&Request) -> Option<Interference> + Send>;
type Upstream = Arc<dyn Fn(reqwest::Method, &str, &Request) -> Result<Response> + Send + Sync>;

#[derive(Clone)]
pub struct Proxy {
    pub url: String,
    upstream: Upstream,
    shared: Arc<Mutex<Shared>>,
}

struct Shared {
    rule: Rule,
    requests: Vec<String>,
}

impl Interference {
    pub fn retry_after(status: u16, seconds: u32) -> Interference {
        Interference::Custom(status, format!("retry-after: {seconds}"), "Not now.".to_owned())
    }

    /// Longer than any timeout, so the provider gives up at once.
    pub fn outage() -> Interference {
        Interference::retry_after(503, 86_400)
    }

    #[must_use]
    pub fn after_acting(self) -> Interference {
        Interference::After(Box::new(self))
    }
}

impl Proxy {
    /// It signs each request as the administrator.
    pub fn start(api: &Api) -> Result<Proxy> {
        let api = api.clone();
        Proxy::listen(Arc::new(move |method, path, request| api.exchange(method, path, request.body.clone())))
    }

    /// For a server without TLS.
    pub fn before(url: &str) -> Result<Proxy> {
        let (url, client) = (url.to_owned(), Client::builder().no_proxy().tls_certs_only([]).build()?);
        Proxy::listen(Arc::new(move |method, path, request| {
            let signed =
                client.request(method, format!("{url}{path}")).header("authorization", request.header("authorization"));
            Ok(signed.body(request.body.clone()).send()?)
        }))
    }

    fn listen(upstream: Upstream) -> Result<Proxy> {
        let listener = TcpListener::bind("127.0.0.1:0")?;
        let shared = Arc::new(Mutex::new(Shared { rule: Box::new(|_| None), requests: Vec::new() }));
        let proxy = Proxy { url: format!("http://{}", listener.local_addr()?), upstream, shared };
        proxy.serve(listener, Proxy::relay);
        Ok(proxy)
    }

    /// Serves over TLS as well, at the URL that it gives. Credentials go nowhere else.
    pub fn secured(&self, tls: SslAcceptor) -> Result<String> {
        let listener = TcpListener::bind("127.0.0.1:0")?;
        let url = format!("https://{}", listener.local_addr()?);
        self.serve(listener, move |proxy, client| proxy.relay(tls.accept(client)?));
        Ok(url)
    }

    fn serve(&self, listener: TcpListener, relay: impl Fn(&Proxy, TcpStream) -> Result<()> + Clone + Send + 'static) {
        let serving = self.clone();
        std::thread::spawn(move || {
            for client in listener.incoming().flatten().filter(|client| client.set_nodelay(true).is_ok()) {
                let (proxy, relay) = (serving.clone(), relay.clone());
                std::thread::spawn(move || relay(&proxy, client));
            }
        });
    }

    /// `rule` takes a request's first line, such as `GET /version`.
    pub fn interfere(&self, mut rule: impl FnMut(&str) -> Option<Interference> + Send + 'static) {
        self.inspect(move |request| rule(&request.line));
    }

    pub fn inspect(&self, rule: impl FnMut(&Request) -> Option<Interference> + Send + 'static) {
        self.shared().rule = Box::new(rule);
    }

    /// Those since the last call.
    pub fn requests(&self) -> Vec<String> {
        std::mem::take(&mut self.shared().requests)
    }

    fn shared(&self) -> MutexGuard<'_, Shared> {
        self.shared.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn relay(&self, mut client: impl Read + Write) -> Result<()> {
        let request = Request::read(&mut client)?;
        self.shared().requests.push(request.line.clone());
        let interference = (self.shared().rule)(&request);
        self.answer(&mut client, &request, interference)
    }

    fn answer(
        &self,
        client: &mut (impl Read + Write),
        request: &Request,
        interference: Option<Interference>,
    ) -> Result<()> {
        let (method, path) = request.line.split_once(' ').context("no path")?;
        let forward = || (self.upstream)(method.parse()?, path, request);
        match interference {
            None => forward().and_then(|mut response| respond(client, response.status().as_u16(), &mut response)),
            Some(Interference::Answer(status, text)) => respond(client, status, &mut text.as_bytes()),
            Some(Interference::Custom(status, header, text)) => {
                respond_with(client, status, &header, &mut text.as_bytes())
            }
            Some(Interference::HangUp) => Ok(()),
            Some(Interference::Stall) => Ok(client.read(&mut [0]).map(drop)?),
            Some(Interference::After(then)) => forward().and_then(|_| self.answer(client, request, Some(*then))),
        }
    }
}
