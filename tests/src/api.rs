//! A plain client for the API server, which shares no code with the provider's.

use std::io::{BufRead, BufReader};
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};
use reqwest::blocking::{Client, RequestBuilder, Response};
use reqwest::{Certificate, Method, StatusCode};
use serde_json::Value as Json;

const PATIENCE: Duration = Duration::from_secs(120);

#[derive(Clone)]
pub struct Api {
    client: Client,
    pub url: String,
    pub(crate) authority: Certificate,
}

impl Api {
    pub const TOKEN: &str = "admin-token";

    pub fn new(url: String, authority_pem: &[u8]) -> Result<Api> {
        keelson_plugin::share_cryptography();
        let authority = Certificate::from_pem(authority_pem)?;
        let client = Client::builder().no_proxy().tls_certs_only([authority.clone()]).build()?;
        Ok(Api { client, url, authority })
    }

    pub fn get(&self, path: &str) -> Result<Json> {
        send(self.client.get(format!("{}{path}", self.url)))
    }

    /// The events of a collection for some twenty seconds, starting with one for each object that it has.
    pub fn watch(&self, path: &str) -> Result<impl Iterator<Item = Result<Json>> + use<>> {
        let request = self.client.get(format!("{}{path}?watch=true&resourceVersion=0&timeoutSeconds=20", self.url));
        let events = BufReader::new(request.bearer_auth(Api::TOKEN).send()?.error_for_status()?);
        Ok(events.lines().map(|line| Ok(serde_json::from_str(&line?)?)))
    }

    pub fn exists(&self, path: &str) -> Result<bool> {
        let status = self.client.get(format!("{}{path}", self.url)).bearer_auth(Api::TOKEN).send()?.status();
        ensure!(status.is_success() || status == StatusCode::NOT_FOUND, "GET {path}: {status}");
        Ok(status.is_success())
    }

    /// Gets an object that may not exist.
    pub fn find(&self, path: &str) -> Result<Option<Json>> {
        let response = self.client.get(format!("{}{path}", self.url)).bearer_auth(Api::TOKEN).send()?;
        if response.status() == StatusCode::NOT_FOUND {
            return Ok(None);
        }
        Ok(Some(response.error_for_status()?.json()?))
    }

    pub fn create(&self, path: &str, object: &Json) -> Result<Json> {
        send(self.client.post(format!("{}{path}", self.url)).json(object))
    }

    /// A merge patch, as the field manager `some-controller`.
    pub fn patch(&self, path: &str, patch: &Json) -> Result<Json> {
        let request = self.client.patch(format!("{}{path}", self.url)).header("user-agent", "some-controller");
        send(request.header("content-type", "application/merge-patch+json").body(patch.to_string()))
    }

    pub fn delete(&self, path: &str) -> Result<Json> {
        send(self.client.delete(format!("{}{path}", self.url)))
    }

    /// Sends a request, and gives whatever the server answers. A PATCH is a merge patch.
    pub fn exchange(&self, method: Method, path: &str, body: Vec<u8>) -> Result<Response> {
        let content_type = if method == Method::PATCH { "application/merge-patch+json" } else { "application/json" };
        let request = self.client.request(method, format!("{}{path}", self.url)).header("content-type", content_type);
        Ok(request.bearer_auth(Api::TOKEN).body(body).send()?)
    }

    pub fn until_gone(&self, path: &str) -> Result<()> {
        self.eventually(|api| if api.exists(path)? { bail!("{path} is still there") } else { Ok(()) })
    }

    /// Tries until `attempt` succeeds.
    pub fn eventually<T>(&self, attempt: impl Fn(&Api) -> Result<T>) -> Result<T> {
        let started = Instant::now();
        loop {
            match attempt(self) {
                Err(_) if started.elapsed() < PATIENCE => std::thread::sleep(Duration::from_millis(100)),
                outcome => return outcome,
            }
        }
    }
}

fn send(request: RequestBuilder) -> Result<Json> {
    let response = request.bearer_auth(Api::TOKEN).send()?;
    let (status, url) = (response.status(), response.url().clone());
    if !status.is_success() {
        bail!("{url}: {status}: {}", response.text()?);
    }
    Ok(response.json()?)
}
