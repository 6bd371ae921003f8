//! The clusters, the operations on them, and the URLs that lead to both.

use std::collections::BTreeMap;

use anyhow::Result;
use serde_json::{Value as Json, json};

use super::defaults::{self, ControlPlane, VERSIONS};
use super::others::Others;
use super::rules::{self, Call, Rule, Write};
use super::spec::Spec;
use super::{Gke, Refusal, items, text, updates};
use crate::http::Request;

/// What becomes of a write whose description has some text in it.
#[derive(Clone, Copy, PartialEq)]
pub enum Fault {
    /// It is refused once, as if GKE had started an operation of its own.
    Clash,
    /// Its operation does nothing, and ends with only `error` set.
    Error,
    /// The same, with only `statusMessage`.
    StatusMessage,
    /// Its operation runs until the fault is taken away.
    Hang,
    /// Its operation succeeds, and does nothing.
    Ignored,
    /// It takes effect, and its operation ends with an error.
    Stockout,
    /// It is refused once, as if its subnetwork were being changed.
    NotReady,
}

pub struct Store {
    /// By name.
    pub clusters: BTreeMap<String, Json>,
    pub faults: Vec<(&'static str, Fault)>,
    /// The rules that do not apply, for a test that sets fields which exclude each other.
    pub waived: Vec<Rule>,
    pub plane: ControlPlane,
    /// The token of the last request to the API.
    pub bearer: String,
    /// The project that it was to be billed to.
    pub billed: String,
    /// The authorization and the form of the last request for a token.
    pub grant: String,
    pub others: Others,
    pub(super) writes: Vec<String>,
    operations: Vec<Operation>,
    stable: Spec,
    beta: Spec,
}

/// It ends when it is first looked at, or when a few other requests have passed.
struct Operation {
    cluster: String,
    pool: String,
    write: String,
    fault: Option<Fault>,
    is_done: bool,
    age: u8,
}

impl Store {
    pub(super) fn new() -> Result<Store> {
        Ok(Store {
            clusters: BTreeMap::new(),
            faults: Vec::new(),
            waived: Vec::new(),
            plane: ControlPlane { endpoint: "127.0.0.1:1".to_owned(), authority: "Y2E=".to_owned() },
            bearer: String::new(),
            billed: String::new(),
            grant: String::new(),
            others: Others::default(),
            writes: Vec::new(),
            operations: Vec::new(),
            stable: Spec::load("v1")?,
            beta: Spec::load("v1beta1")?,
        })
    }

    pub(super) fn answer(&mut self, request: &Request) -> Result<Json, Refusal> {
        let (method, url) = request.line.split_once(' ').unwrap_or_default();
        let parts: Vec<_> = url.split('?').next().unwrap_or_default().split('/').skip(1).collect();
        let bearer = request.header("authorization").trim_start_matches("Bearer ");
        match parts[..] {
            ["token"] => {
                self.grant = format!("{} {}", request.header("authorization"), String::from_utf8_lossy(&request.body));
                Ok(json!({ "access_token": "refreshed", "expires_in": 3600, "token_type": "Bearer" }))
            }
            ["exchange"] => {
                let form = String::from_utf8_lossy(&request.body);
                let subject = form.split('&').find_map(|pair| pair.strip_prefix("subject_token=")).unwrap_or_default();
                Ok(json!({
                    "access_token": format!("exchanged-{subject}"), "expires_in": 3600, "token_type": "Bearer",
                    "issued_token_type": "urn:ietf:params:oauth:token-type:access_token",
                }))
            }
            _ if bearer.is_empty() => Err(Refusal::forbidden()),
            ["iam", "v1", "projects", "-", "serviceAccounts", call] => {
                Ok(json!({ "accessToken": format!("{bearer}/{call}") }))
            }
            ["compute", "v1", "projects", Gke::PROJECT, "zones", zone, "instanceGroupManagers"] => {
                Ok(self.managers(zone))
            }
            [version @ ("v1" | "v1beta1"), "projects", Gke::PROJECT, "locations", location, ref rest @ ..] => {
                bearer.clone_into(&mut self.bearer);
                request.header("x-goog-user-project").clone_into(&mut self.billed);
                self.pass_time();
                match (method, rest) {
                    ("GET", ["operations", name]) => self.look_at(name),
                    ("GET", _) => self.read(version, location, rest),
                    _ => self.write(
                        version,
                        location,
                        method,
                        rest,
                        &serde_json::from_slice(&request.body).unwrap_or_default(),
                    ),
                }
            }
            _ => self.others.answer(request, method, &parts),
        }
    }

    fn pass_time(&mut self) {
        for position in 0..self.operations.len() {
            let operation = &mut self.operations[position];
            operation.age = operation.age.saturating_add(1);
            if operation.age > 4 && !operation.is_done {
                let _ = self.look_at(&format!("operation-{}", position + 1));
            }
        }
    }

    fn spec(&self, version: &str) -> &Spec {
        if version == "v1" { &self.stable } else { &self.beta }
    }

    fn cluster(&self, location: &str, name: &str) -> Result<Json, Refusal> {
        self.clusters
            .get(name)
            .filter(|cluster| cluster["location"] == location)
            .cloned()
            .ok_or_else(|| Refusal::not_found(name))
    }

    fn read(&self, version: &str, location: &str, path: &[&str]) -> Result<Json, Refusal> {
        let spec = self.spec(version);
        Ok(match path {
            ["serverConfig"] => {
                let channels = [
                    json!({ "channel": "REGULAR", "defaultVersion": VERSIONS[1], "validVersions": VERSIONS, "upgradeTargetVersion": VERSIONS[2] }),
                ];
                json!({ "defaultClusterVersion": VERSIONS[1], "validMasterVersions": VERSIONS, "validNodeVersions": VERSIONS, "channels": channels })
            }
            ["clusters"] => {
                let there = self.clusters.values().filter(|each| location == "-" || each["location"] == location);
                spec.show("ListClustersResponse", &json!({ "clusters": there.collect::<Vec<_>>() }))
            }
            ["clusters", name] => spec.show("Cluster", &self.cluster(location, name)?),
            ["clusters", name, "nodePools"] => spec.show("ListNodePoolsResponse", &self.cluster(location, name)?),
            ["clusters", name, "nodePools", pool] => {
                spec.show("NodePool", updates::pool(&mut self.cluster(location, name)?, pool)?)
            }
            _ => return Err(Refusal::forbidden()),
        })
    }

    pub(super) fn write(
        &mut self,
        version: &str,
        location: &str,
        method: &str,
        path: &[&str],
        body: &Json,
    ) -> Result<Json, Refusal> {
        let joined = path.join("/");
        let (target, verb) = joined.split_once(':').unwrap_or((&joined, ""));
        let (parts, write) = (target.split('/').collect::<Vec<_>>(), format!("{method} {joined} {body}"));
        let name = parts.get(1).copied().unwrap_or(text(&body["cluster"]["name"]));
        let pool = parts
            .get(3)
            .copied()
            .or(body["nodePool"]["name"].as_str())
            .unwrap_or(text(&body["update"]["desiredNodePoolId"]));
        let fault = self.faults.iter().position(|(words, _)| write.contains(words)).map(|position| {
            match self.faults[position].1 {
                Fault::Hang => Fault::Hang,
                _ => self.faults.remove(position).1,
            }
        });
        // Different pools may change side by side.
        let clashes = |other: &Operation| {
            !other.is_done && other.cluster == name && (other.pool == pool || other.pool.is_empty() || pool.is_empty())
        };
        if fault == Some(Fault::Clash) || self.operations.iter().any(clashes) {
            return Err(Refusal::precondition("Cluster is running incompatible operation operation-0."));
        }
        if fault == Some(Fault::NotReady) {
            return Err(Refusal { reason: "resourceNotReady", ..Refusal::invalid("The subnetwork is being changed.") });
        }
        let after = self.outcome(self.spec(version), location, method, (&parts, verb), body)?;
        if !matches!(fault, Some(Fault::Error | Fault::StatusMessage | Fault::Ignored)) {
            self.clusters.remove(name);
            self.clusters.extend(after.map(|cluster| (name.to_owned(), cluster)));
        }
        self.writes.push(write.clone());
        self.operations.push(Operation {
            cluster: name.to_owned(),
            pool: pool.to_owned(),
            write,
            fault,
            is_done: false,
            age: 0,
        });
        Ok(json!({ "name": format!("operation-{}", self.operations.len()), "status": "PENDING" }))
    }

    /// The cluster as a write leaves it.
    fn outcome(
        &self,
        spec: &Spec,
        location: &str,
        method: &str,
        (parts, verb): (&[&str], &str),
        body: &Json,
    ) -> Result<Option<Json>, Refusal> {
        let before = parts.get(1).map_or(Ok(Json::Null), |name| self.cluster(location, name))?;
        let mut cluster = before.clone();
        let pool = parts.get(3).copied().unwrap_or_default();
        match (method, parts, verb) {
            ("POST", ["clusters"], "") => {
                spec.check("CreateClusterRequest", body)?;
                cluster = body["cluster"].clone();
                if self.clusters.contains_key(text(&cluster["name"])) {
                    return Err(Refusal::exists(text(&cluster["name"])));
                }
                defaults::new_cluster(&mut cluster, location, &self.plane)?;
                cluster["status"] = "PROVISIONING".into();
                cluster["id"] = format!("id-{}", self.operations.len()).into();
            }
            ("POST", ["clusters", _, "nodePools"], "") => {
                spec.check("CreateNodePoolRequest", body)?;
                let mut new = body["nodePool"].clone();
                if updates::pool(&mut cluster, text(&new["name"])).is_ok() {
                    return Err(Refusal::exists(text(&new["name"])));
                }
                defaults::new_pool(&mut new, &cluster)?;
                new["serial"] = self.operations.len().into();
                cluster["nodePools"] = items(&cluster["nodePools"]).cloned().chain([new]).collect();
            }
            ("PUT", ["clusters", _], "") => {
                spec.check("UpdateClusterRequest", body)?;
                updates::update_cluster(spec, &mut cluster, &body["update"])?;
            }
            ("PUT", ["clusters", _, "nodePools", _], "") => {
                spec.check("UpdateNodePoolRequest", body)?;
                updates::update_pool(spec, &mut cluster, pool, body)?;
            }
            ("POST", _, verb) => {
                let subject = verb.trim_start_matches("set").replace("Resource", "");
                spec.check(&format!("Set{}{subject}Request", if pool.is_empty() { "" } else { "NodePool" }), body)?;
                updates::set(&mut cluster, pool, verb, body)?;
            }
            ("DELETE", ["clusters", _], "") => return Ok(None),
            ("DELETE", ["clusters", _, "nodePools", _], "") => {
                updates::pool(&mut cluster, pool)?;
                cluster["nodePools"] =
                    items(&cluster["nodePools"]).filter(|other| other["name"] != pool).cloned().collect();
            }
            _ => return Err(Refusal::forbidden()),
        }
        let write = Write { call: Call::of(method, parts, verb), location, pool, body, before: &before };
        rules::apply(&write, &self.waived, &mut cluster)?;
        defaults::settle(&mut cluster);
        Ok(Some(cluster))
    }

    pub(super) fn look_at(&mut self, name: &str) -> Result<Json, Refusal> {
        let position = name.strip_prefix("operation-").and_then(|number| number.parse::<usize>().ok()?.checked_sub(1));
        let operation =
            position.and_then(|position| self.operations.get_mut(position)).ok_or_else(|| Refusal::not_found(name))?;
        if self.faults.iter().any(|(words, fault)| *fault == Fault::Hang && operation.write.contains(words)) {
            return Ok(json!({ "name": name, "status": "RUNNING" }));
        }
        operation.is_done = true;
        let cluster = self.clusters.get_mut(&operation.cluster).filter(|cluster| cluster["status"] != "ERROR");
        cluster.into_iter().for_each(|cluster| cluster["status"] = "RUNNING".into());
        let mut answer = json!({ "name": name, "status": "DONE" });
        match operation.fault {
            Some(Fault::Error) => answer["error"] = json!({ "code": 8, "message": "Quota exceeded." }),
            Some(Fault::Stockout) => {
                answer["error"] = json!({ "code": 8, "message": "[GCE_STOCKOUT] Two of three run." })
            }
            Some(Fault::StatusMessage) => answer["statusMessage"] = "Nodes did not register.".into(),
            _ => {}
        }
        Ok(answer)
    }

    fn managers(&self, zone: &str) -> Json {
        let pools = self.clusters.values().flat_map(|cluster| items(&cluster["nodePools"]));
        let groups = pools.flat_map(|pool| items(&pool["instanceGroupUrls"]).map(move |url| (pool, text(url))));
        let each = |(pool, url): (&Json, &str)| {
            let group = url.replace("instanceGroupManagers", "instanceGroups");
            json!({ "name": url.rsplit('/').next(), "selfLink": url, "instanceGroup": group, "targetSize": pool["size"] })
        };
        json!({ "items": groups.filter(|(_, url)| url.contains(&format!("/zones/{zone}/"))).map(each).collect::<Vec<_>>() })
    }
}
