//! Stands between the provider and the GKE test server, and notes each request. It compresses answers as Google does.

use std::io::Write;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::{Context, Result};
use flate2::Compression;
use flate2::write::GzEncoder;
use hyper::body::Incoming;
use tests::Workspace;
use tests::gke::Gke;
use tests::http::{self, Request, Response};

#[derive(Clone)]
pub struct Relay {
    pub server: Gke,
    client: reqwest::Client,
    script: Arc<Mutex<Script>>,
}

#[derive(Default)]
pub struct Script {
    pub requests: Vec<Request>,
    /// The status and the body with which each write is answered, in the server's place.
    pub answer_to_writes: Option<(u16, String)>,
}

impl Relay {
    /// Starts a server and its relay. Gives a workspace whose providers talk to that.
    pub fn start() -> Result<(Relay, Workspace)> {
        keelson_plugin::share_cryptography();
        let client = reqwest::Client::builder().no_proxy().build()?;
        let relay = Relay { server: Gke::start()?, client, script: Arc::default() };
        let served = relay.clone();
        let address = http::serve(None, move |request| served.clone().answer(request))?;
        let workspace = super::workspace(&relay.server, &format!("http://{address}"))?;
        Ok((relay, workspace))
    }

    pub fn script(&self) -> MutexGuard<'_, Script> {
        self.script.lock().unwrap_or_else(PoisonError::into_inner)
    }

    async fn answer(self, request: hyper::Request<Incoming>) -> Result<Response> {
        let request = Request::read(request).await?;
        let scripted = self.script().answer_to_writes.clone();
        let (status, body) = match scripted {
            Some(answer) if request.is_write() => answer,
            _ => self.pass_on(&request).await?,
        };
        let is_compressed = takes_gzip(&request);
        self.script().requests.push(request);

        let response = hyper::Response::builder().status(status);
        if !is_compressed {
            return Ok(response.body(body.into())?);
        }
        let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
        encoder.write_all(body.as_bytes())?;
        Ok(response.header("content-encoding", "gzip").body(encoder.finish()?.into())?)
    }

    async fn pass_on(&self, request: &Request) -> Result<(u16, String)> {
        let (method, target) = request.line.split_once(' ').context("no method")?;
        let builder = self.client.request(method.parse()?, format!("{}{target}", self.server.url));
        let signed = builder.header("authorization", request.header("authorization"));
        let response = signed.body(request.body.clone()).send().await?;
        Ok((response.status().as_u16(), response.text().await?))
    }
}

/// Google's APIs want the word in both headers.
pub fn takes_gzip(request: &Request) -> bool {
    ["accept-encoding", "user-agent"].iter().all(|name| request.header(name).contains("gzip"))
}
