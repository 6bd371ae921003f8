//! A read-only stand-in for the API server, on loopback, for as long as `helm` renders.
//!
//! Through it helm reads the provider's own cluster with the provider's own credentials, and never has those. Each path is
//! read once, so that all renderings of a chart see the same.

use std::collections::BTreeMap;
use std::convert::Infallible;
use std::io;
use std::net::Ipv4Addr;
use std::sync::Arc;

use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use http::header::CONTENT_TYPE;
use http::{HeaderValue, Method, Request, Response, StatusCode};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::TokioIo;
use k8s_openapi::apimachinery::pkg::apis::meta::v1::Status;
use keelson_schema::Json;
use parking_lot::Mutex;
use percent_encoding::percent_decode_str;
use serde_json::json;
use tokio::net::TcpListener;
use tokio::sync::OnceCell;

use super::coming_kinds::ComingKinds;
use super::values::scrambled_text;
use crate::common::retry;
use crate::kubernetes::client::{Cluster, Payload};
use crate::kubernetes::kinds::secret;
use crate::kubernetes::object::Reference;

/// What a chart's `lookup` is told.
#[derive(Clone, Copy, PartialEq)]
pub enum Lookups {
    Truth,
    /// The truth, but for the values of Secrets.
    ScrambledSecrets,
    NothingExists,
}

/// What the cluster has said to the renderings of one chart.
pub struct Relay<'a> {
    cluster: &'a Cluster,
    answers: Mutex<BTreeMap<String, Arc<OnceCell<Answer>>>>,
    looked_up: Mutex<Vec<Reference>>,
    /// The objects that the chart has asked for by name, and got.
    found: Mutex<BTreeMap<String, Json>>,
    secret_values: Mutex<Vec<Json>>,
}

type Answer = Result<Json, Refusal>;

#[derive(Clone)]
struct Refusal {
    code: StatusCode,
    cause: String,
}

/// The address at which one run of helm is served.
pub struct Endpoint {
    listener: TcpListener,
    /// The start of every path. Only who knows it is served, since any user of this machine can reach the port.
    prefix: String,
}

impl Endpoint {
    pub async fn open() -> io::Result<Endpoint> {
        let mut random = [0; 16];
        openssl::rand::rand_bytes(&mut random)?;
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await?;
        Ok(Endpoint { listener, prefix: format!("/{}", hex::encode(random)) })
    }

    pub fn kubeconfig(&self) -> io::Result<Json> {
        let server = format!("http://{}{}", self.listener.local_addr()?, self.prefix);
        Ok(json!({
            "apiVersion": "v1",
            "kind": "Config",
            "current-context": "keelson",
            "clusters": [{ "name": "keelson", "cluster": { "server": server } }],
            "contexts": [{ "name": "keelson", "context": { "cluster": "keelson" } }],
        }))
    }
}

impl<'a> Relay<'a> {
    pub fn new(cluster: &'a Cluster) -> Self {
        Relay {
            cluster,
            answers: Mutex::default(),
            looked_up: Mutex::default(),
            found: Mutex::default(),
            secret_values: Mutex::default(),
        }
    }

    /// Gives what the chart has asked for. A reference without a name stands for a list.
    pub fn looked_up(&self) -> Vec<Reference> {
        self.looked_up.lock().clone()
    }

    /// Gives the objects that the chart has asked for by name and got, by [`Reference::key`].
    pub fn found(&self) -> BTreeMap<String, Json> {
        self.found.lock().clone()
    }

    /// Gives the values of the Secrets that the chart has read.
    pub fn secret_values(&self) -> Vec<Json> {
        self.secret_values.lock().clone()
    }

    /// Answers at `endpoint` until `work` has ended.
    pub async fn serve<T>(
        &self,
        endpoint: &Endpoint,
        kinds: &ComingKinds,
        lookups: Lookups,
        work: impl Future<Output = T>,
    ) -> T {
        let service = service_fn(|request: Request<_>| {
            let is_read = request.method() == Method::GET;
            let path = request.uri().path().strip_prefix(&endpoint.prefix).map(str::to_owned);
            async move {
                let answer = match path {
                    Some(path) if is_read => self.answer(&path, kinds, lookups).await,
                    _ => Err(Refusal { code: StatusCode::FORBIDDEN, cause: "a chart may only read".to_owned() }),
                };
                Ok::<_, Infallible>(response(answer))
            }
        });

        let mut work = std::pin::pin!(work);
        let mut connections = FuturesUnordered::new();
        loop {
            tokio::select! {
                result = &mut work => return result,
                Ok((socket, _)) = endpoint.listener.accept() => {
                    let _ = socket.set_nodelay(true);
                    connections.push(http1::Builder::new().serve_connection(TokioIo::new(socket), service));
                }
                Some(_) = connections.next() => {}
            }
        }
    }

    async fn answer(&self, path: &str, kinds: &ComingKinds, lookups: Lookups) -> Answer {
        let segments: Vec<_> = path.trim_matches('/').split('/').collect();
        let (api_version, rest) = match segments[..] {
            ["version" | "api"] => return self.read(path).await,
            ["apis"] => {
                let mut groups = self.read(path).await?;
                kinds.add_groups(&mut groups);
                return Ok(groups);
            }
            ["api", version, ref rest @ ..] => (version.to_owned(), rest),
            ["apis", group, version, ref rest @ ..] => (format!("{group}/{version}"), rest),
            _ => return Err(not_found()),
        };

        let (namespace, plural, name) = match *rest {
            [] => {
                let served = self.read(path).await;
                return kinds.with_resources(&api_version, served.as_ref().unwrap_or(&Json::Null)).map_or(served, Ok);
            }
            ["namespaces", namespace, plural] => (Some(namespace), plural, ""),
            ["namespaces", namespace, plural, name] => (Some(namespace), plural, name),
            [plural] => (None, plural, ""),
            [plural, name] => (None, plural, name),
            _ => return Err(not_found()),
        };
        let served = self.cluster.served(&api_version).await.unwrap_or_default();
        let kind = served.into_iter().find(|each| each.plural == plural).map(|each| each.kind).unwrap_or_default();
        let name = percent_decode_str(name).decode_utf8_lossy().into_owned();
        self.look_up(path, Reference { api_version, kind, namespace: namespace.map(str::to_owned), name }, lookups)
            .await
    }

    async fn look_up(&self, path: &str, reference: Reference, lookups: Lookups) -> Answer {
        if lookups == Lookups::NothingExists {
            return Err(not_found());
        }
        let is_secret = !reference.traits().secret_fields.is_empty();
        if lookups == Lookups::Truth {
            self.looked_up.lock().push(reference.clone());
        }
        let mut found = self.read(path).await?;
        if lookups == Lookups::Truth && !reference.name.is_empty() {
            self.found.lock().insert(reference.key(), found.clone());
        }
        if !is_secret {
            return Ok(found);
        }

        let secrets = match &mut found {
            list if reference.name.is_empty() => list["items"].as_array_mut().into_iter().flatten().collect(),
            one => vec![one],
        };
        for secret in secrets.into_iter().filter_map(Json::as_object_mut) {
            if lookups == Lookups::Truth {
                self.secret_values.lock().extend(secret.get(secret::STORED).cloned());
            } else {
                let mut values = secret::take_values(secret);
                for value in values.values_mut() {
                    *value = secret::encoded(&scrambled_text(&secret::decoded(value).unwrap_or_default()).into());
                }
                secret.insert(secret::STORED.to_owned(), values.into());
            }
        }
        Ok(found)
    }

    async fn read(&self, path: &str) -> Answer {
        let cell = Arc::clone(self.answers.lock().entry(path.to_owned()).or_default());
        let ask = || async {
            let answer = retry::briefly(self.cluster.call(Method::GET, path, Payload::Nothing)).await;
            answer.map(|answer| answer.object.into()).map_err(|error| {
                // A chart that is wrongly told that its Secret is missing draws a new password.
                let is_doubtful = error.is_unknown_url() && path.starts_with("/api/");
                let code = error.code().filter(|code| code.is_client_error() && !is_doubtful);
                Refusal { code: code.unwrap_or(StatusCode::BAD_GATEWAY), cause: error.to_string() }
            })
        };
        cell.get_or_init(ask).await.clone()
    }
}

fn not_found() -> Refusal {
    Refusal { code: StatusCode::NOT_FOUND, cause: "not found".to_owned() }
}

fn response(answer: Answer) -> Response<String> {
    let (code, body) = match answer {
        Ok(object) => (StatusCode::OK, object),
        Err(Refusal { code, cause }) => {
            let status = Some("Failure".to_owned());
            (
                code,
                json!(Status { code: Some(code.as_u16().into()), message: Some(cause), status, ..Status::default() }),
            )
        }
    };
    let mut response = Response::new(body.to_string());
    *response.status_mut() = code;
    response.headers_mut().insert(CONTENT_TYPE, HeaderValue::from_static("application/json"));
    response
}
