//! A stateful stand-in for GKE on loopback. It shares no code with the provider, and is held to the Discovery
//! documents, to what hashicorp/google expects of it, and to each [`Rule`] of GKE's that has public evidence.

mod defaults;
mod others;
mod rules;
mod spec;
mod store;
mod updates;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::{Context, Result};
use serde_json::{Value as Json, json};

pub use self::defaults::{ControlPlane, VERSIONS};
pub use self::others::Others;
pub use self::rules::Rule;
pub use self::store::{Fault, Store};
use crate::http::{self, Request, Response};

#[derive(Clone)]
pub struct Gke {
    pub url: String,
    store: Arc<Mutex<Store>>,
}

/// A refusal, in the form of Google's.
pub struct Refusal {
    code: u16,
    status: &'static str,
    reason: &'static str,
    message: String,
}

impl Gke {
    pub const PROJECT: &str = "test-project";
    pub const ZONE: &str = "us-central1-a";
    pub const TOKEN: &str = "admin-token";

    pub fn start() -> Result<Gke> {
        let store = Arc::new(Mutex::new(Store::new()?));
        let served = Arc::clone(&store);
        let address = http::serve(None, move |request| {
            let store = Arc::clone(&served);
            async move {
                let request = Request::read(request).await?;
                // A test may be holding the store.
                tokio::task::spawn_blocking(move || answer(&store, &request)).await?
            }
        })?;
        Ok(Gke { url: format!("http://{address}"), store })
    }

    pub fn store(&self) -> MutexGuard<'_, Store> {
        self.store.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Points both providers and the incumbent here. The last three keep whatever else they try on loopback.
    pub fn environment(&self) -> Vec<(&'static str, String)> {
        let url = &self.url;
        vec![
            ("GOOGLE_PROJECT", Gke::PROJECT.to_owned()),
            ("GOOGLE_ZONE", Gke::ZONE.to_owned()),
            ("GOOGLE_OAUTH_ACCESS_TOKEN", Gke::TOKEN.to_owned()),
            ("GOOGLE_CONTAINER_CUSTOM_ENDPOINT", format!("{url}/v1/")),
            ("GOOGLE_COMPUTE_CUSTOM_ENDPOINT", format!("{url}/compute/v1/")),
            ("GOOGLE_IAM_CREDENTIALS_CUSTOM_ENDPOINT", format!("{url}/iam/v1/")),
            ("GOOGLE_IAM_BETA_CUSTOM_ENDPOINT", format!("{url}/iam/v1/")),
            ("GOOGLE_PUBSUB_CUSTOM_ENDPOINT", format!("{url}/pubsub/v1/")),
            ("NO_PROXY", "127.0.0.1".to_owned()),
            ("GCE_METADATA_HOST", url.trim_start_matches("http://").to_owned()),
            ("HTTP_PROXY", url.clone()),
            ("HTTPS_PROXY", url.clone()),
        ]
    }

    /// As it is stored, with the zeros that were sent. `path` is `cluster` or `cluster/pool`.
    pub fn object(&self, path: &str) -> Result<Json> {
        let (cluster, pool) = path.split_once('/').map_or((path, None), |(cluster, pool)| (cluster, Some(pool)));
        let found =
            self.store().clusters.get(cluster).cloned().with_context(|| format!("there is no cluster {cluster}"))?;
        let Some(pool) = pool else { return Ok(found) };
        items(&found["nodePools"])
            .find(|each| each["name"] == pool)
            .cloned()
            .with_context(|| format!("there is no pool {pool}"))
    }

    /// Creates a cluster as someone else would, in the place of any that has its name.
    pub fn replace_cluster(&self, cluster: &Json) -> Result<()> {
        let mut store = self.store();
        store.clusters.remove(text(&cluster["name"]));
        let started = store.write("v1", Gke::ZONE, "POST", &["clusters"], &json!({ "cluster": cluster }));
        let ended = started.and_then(|operation| store.look_at(text(&operation["name"])));
        ended.map(drop).map_err(|refusal| anyhow::anyhow!(refusal.message))
    }

    /// The writes since the last call, each as its method, the end of its URL and its body.
    pub fn writes(&self) -> Vec<String> {
        std::mem::take(&mut self.store().writes)
    }
}

/// The store's answer to a request, with a refusal in Google's form.
fn answer(store: &Mutex<Store>, request: &Request) -> Result<Response> {
    let (code, body) = match store.lock().unwrap_or_else(PoisonError::into_inner).answer(request) {
        Ok(body) => (200, body),
        Err(Refusal { code, status, reason, message }) => {
            let errors = json!([{ "domain": "global", "message": message, "reason": reason }]);
            (code, json!({ "error": { "code": code, "errors": errors, "message": message, "status": status } }))
        }
    };
    http::json(code, body.to_string())
}

impl Refusal {
    fn invalid(message: impl Into<String>) -> Refusal {
        Refusal { code: 400, status: "INVALID_ARGUMENT", reason: "badRequest", message: message.into() }
    }

    fn precondition(message: impl Into<String>) -> Refusal {
        Refusal { code: 400, status: "FAILED_PRECONDITION", reason: "failedPrecondition", message: message.into() }
    }

    fn not_found(what: &str) -> Refusal {
        Refusal { code: 404, status: "NOT_FOUND", reason: "notFound", message: format!("Not found: {what}.") }
    }

    fn exists(what: &str) -> Refusal {
        Refusal {
            code: 409,
            status: "ALREADY_EXISTS",
            reason: "alreadyExists",
            message: format!("Already exists: {what}."),
        }
    }

    fn forbidden() -> Refusal {
        Refusal { code: 403, status: "PERMISSION_DENIED", reason: "forbidden", message: "Not allowed here.".to_owned() }
    }
}

fn items(list: &Json) -> std::slice::Iter<'_, Json> {
    list.as_array().map_or(&[][..], Vec::as_slice).iter()
}

fn text(json: &Json) -> &str {
    json.as_str().unwrap_or_default()
}

/// The value at a dotted path, with the objects on the way made.
fn at<'a>(json: &'a mut Json, path: &str) -> &'a mut Json {
    path.split('.').fold(json, |outer, key| &mut outer[key])
}
