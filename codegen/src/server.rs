//! A running API server: its specs, and its answers to writes.

use std::collections::BTreeMap;
use std::path::Path;

use http::Method;
use http::header::CONTENT_TYPE;
use kube::config::Kubeconfig;
use kube::{Client, Config};
use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::Value as Json;
use tokio::runtime::Runtime;

use crate::Error;
use crate::json::items;

/// The statuses that say nothing about the object that was sent.
const NO_VERDICT: [u16; 5] = [401, 429, 502, 503, 504];

#[derive(Deserialize)]
struct Index {
    paths: BTreeMap<String, IgnoredAny>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Version {
    git_version: String,
}

/// The object that a write results in, or why the server does not take it.
pub type Reply = Result<Json, Refusal>;

#[derive(Clone)]
pub struct Refusal {
    pub status: u16,
    pub message: String,
    /// Each invalid field as the server names it, with what is wrong.
    pub causes: Vec<(String, String)>,
}

pub struct Server {
    client: Client,
    runtime: Runtime,
}

impl Server {
    pub fn connect(kubeconfig: &Path) -> Result<Server, Error> {
        let through = format!("anything through {}", kubeconfig.display());
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().map_err(failed(&through))?;
        let config = Kubeconfig::read_from(kubeconfig).and_then(Config::try_from).map_err(failed(&through))?;
        let client = runtime.block_on(async { Client::try_from(config) }).map_err(failed(&through))?;
        Ok(Server { client, runtime })
    }

    pub fn release(&self) -> Result<String, Error> {
        self.get("/version").map(|version: Version| version.git_version)
    }

    /// The one document in OpenAPI 2, which every release serves.
    pub fn swagger(&self) -> Result<Json, Error> {
        self.get("/openapi/v2")
    }

    /// One in OpenAPI 3 for each group version. Releases before 1.24 have only the swagger.
    pub fn documents(&self) -> Result<Vec<Json>, Error> {
        let root: Json = self.get("/")?;
        if !items(&root["paths"]).iter().any(|path| path.as_str().is_some_and(|it| it.starts_with("/openapi/v3"))) {
            return Ok(vec![self.swagger()?]);
        }
        let index: Index = self.get("/openapi/v3")?;
        index.paths.keys().map(|path| self.get(&format!("/openapi/v3/{path}"))).collect()
    }

    /// Sends an object, or with `PATCH` a JSON patch. It fails only if the server gives no verdict.
    pub fn send(&self, method: Method, path: &str, body: &Json) -> Result<Reply, Error> {
        let content_type = if method == Method::PATCH { "application/json-patch+json" } else { "application/json" };
        let request = http::Request::builder().method(method).uri(path).header(CONTENT_TYPE, content_type);
        let request = match request.body(body.to_string().into_bytes()) {
            Ok(request) => request,
            // A value that is tried as a namespace may be no part of a URL.
            Err(error) => return Ok(Err(Refusal { status: 400, message: error.to_string(), causes: Vec::new() })),
        };
        match self.runtime.block_on(self.client.request(request)) {
            Ok(object) => Ok(Ok(object)),
            Err(kube::Error::Api(status)) if !NO_VERDICT.contains(&status.code) => {
                let causes = status.details.into_iter().flat_map(|details| details.causes);
                let causes = causes.map(|cause| (cause.field, cause.message)).collect();
                Ok(Err(Refusal { status: status.code, message: status.message, causes }))
            }
            Err(error) => Err(failed(path)(error)),
        }
    }

    pub fn get<T: DeserializeOwned>(&self, path: &str) -> Result<T, Error> {
        let request = http::Request::get(path).body(Vec::new()).map_err(failed(path))?;
        self.runtime.block_on(self.client.request(request)).map_err(failed(path))
    }
}

fn failed<E: std::error::Error + Send + Sync + 'static>(what: &str) -> impl FnOnce(E) -> Error {
    let what = what.to_owned();
    |source| Error::Fetch { what, source: Box::new(source) }
}
