//! The little of Google's other APIs that a module needs beside GKE. Only HashiCorp's binary calls these.

use std::collections::BTreeMap;

use serde_json::{Value as Json, json};

use super::{Gke, Refusal};
use crate::http::Request;

#[derive(Default)]
pub struct Others {
    /// Pub/Sub's, by name.
    pub topics: BTreeMap<String, Json>,
    /// The token of the last request to Pub/Sub.
    pub bearer: String,
    /// The project that it was to be billed to.
    pub billed: String,
    /// The user agent of the last write to Pub/Sub.
    pub agent: String,
    /// Pub/Sub tells every request to try again.
    pub is_busy: bool,
    /// How often it has done so, and how often a network's create, which never ends, has been looked at.
    pub polls: usize,
}

impl Others {
    /// The service accounts that the project has.
    pub const ACCOUNTS: [&str; 3] = ["builder", "deployer", "nodes-account"];

    pub(super) fn answer(&mut self, request: &Request, method: &str, path: &[&str]) -> Result<Json, Refusal> {
        match path {
            ["pubsub", ..] if self.is_busy => {
                self.polls += 1;
                Err(Refusal { code: 503, status: "UNAVAILABLE", reason: "backendError", message: "Busy.".to_owned() })
            }
            ["pubsub", "v1", "projects", Gke::PROJECT, "topics", name] => self.topic(request, method, name),
            ["compute", "v1", "projects", Gke::PROJECT, "zones"] => {
                let region =
                    format!("https://www.googleapis.com/compute/v1/projects/{}/regions/us-central1", Gke::PROJECT);
                let zone = |end| json!({ "name": format!("us-central1-{end}"), "status": "UP", "region": region });
                Ok(json!({ "items": (["a", "b", "c"].map(zone)) }))
            }
            ["compute", "v1", "projects", Gke::PROJECT, "global", "networks"]
            | ["compute", .., "operations", "endless"] => {
                self.polls += usize::from(method == "GET");
                Ok(json!({ "name": "endless", "status": "RUNNING" }))
            }
            ["iam", "v1", "projects", Gke::PROJECT, "serviceAccounts"] => {
                let account = |name| {
                    let email = format!("{name}@{}.iam.gserviceaccount.com", Gke::PROJECT);
                    let path = format!("projects/{}/serviceAccounts/{email}", Gke::PROJECT);
                    json!({ "name": path, "projectId": Gke::PROJECT, "email": email })
                };
                Ok(json!({ "accounts": Others::ACCOUNTS.map(account) }))
            }
            _ => Err(Refusal::forbidden()),
        }
    }

    fn topic(&mut self, request: &Request, method: &str, name: &str) -> Result<Json, Refusal> {
        request.header("authorization").trim_start_matches("Bearer ").clone_into(&mut self.bearer);
        request.header("x-goog-user-project").clone_into(&mut self.billed);
        if method != "GET" {
            request.header("user-agent").clone_into(&mut self.agent);
        }
        let mut body: Json = serde_json::from_slice(&request.body).unwrap_or_default();
        let mut topic = match method {
            "PUT" => self.topics.entry(name.to_owned()).insert_entry(body).get().clone(),
            "PATCH" => self.topics.entry(name.to_owned()).insert_entry(body["topic"].take()).get().clone(),
            "DELETE" => self.topics.remove(name).ok_or_else(|| Refusal::not_found(name))?,
            _ => self.topics.get(name).cloned().ok_or_else(|| Refusal::not_found(name))?,
        };
        topic["name"] = format!("projects/{}/topics/{name}", Gke::PROJECT).into();
        Ok(topic)
    }
}
