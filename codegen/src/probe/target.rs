//! The cluster that is probed, and what may be done to it.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use std::time::Duration;

use http::{Method, StatusCode};
use keelson_model::kubernetes::Data;
use keelson_schema::{Json, put_at, take_at};
use serde_json::json;
use signal_hook::consts::TERM_SIGNALS;

use super::layout::Layout;
use super::object::apply_changes;
use crate::json::items;
use crate::server::{Refusal, Reply, Server};
use crate::{Error, Project};

/// Every object that the probe stores in another's cluster has this label.
const LABEL: &str = "keelson-probe";

/// The number in the name of the first object that is stored, which is above those in fixtures.
const FIRST_NUMBER: usize = 1000;
const POLL_INTERVAL: Duration = Duration::from_millis(5);
const MOST_POLLS: usize = 1000;

/// How an update of a stored object has gone.
#[derive(Clone)]
pub enum Trial {
    Taken(Json),
    /// It has only the causes that a new object with the same values would not meet.
    Refused(Refusal),
    NotStored(String),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Owner {
    /// Nobody else uses the cluster, so objects of any kind are stored.
    Probe,
    /// Only objects of inert kinds are stored.
    Others,
}

pub struct Target {
    server: Server,
    owner: Owner,
    /// Once it is set, the probe removes what it has stored, and ends.
    pub interrupted: Arc<AtomicBool>,
    /// The reply to each object that was created in a dry run, by its text.
    dry_runs: RefCell<BTreeMap<String, Reply>>,
    /// The same for each update, by the text of its two objects.
    trials: RefCell<BTreeMap<String, Trial>>,
    /// It stops once its standard input is closed.
    _control_plane: Option<Child>,
}

impl Target {
    pub fn connect(kubeconfig: &Path, owner: Owner) -> Result<Target, Error> {
        Ok(Target {
            server: Server::connect(kubeconfig)?,
            owner,
            interrupted: Arc::default(),
            dry_runs: RefCell::default(),
            trials: RefCell::default(),
            _control_plane: None,
        })
    }

    /// Starts the tests' control plane. It is another program, since the tests depend on the generated code.
    pub fn start() -> Result<Target, Error> {
        let mut command = Command::new(std::env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
        command.args(["run", "--quiet", "--bin", "control-plane"]).current_dir(Project::own_root());
        let failed = |error: std::io::Error| Error::ControlPlane { problem: error.to_string() };
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().map_err(failed)?;

        let line = child.stdout.take().and_then(|output| BufReader::new(output).lines().next());
        let kubeconfig = line.ok_or(Error::ControlPlane { problem: "it has ended".to_owned() })?.map_err(failed)?;
        Ok(Target { _control_plane: Some(child), ..Target::connect(Path::new(&kubeconfig), Owner::Probe)? })
    }

    /// Makes an interrupt or a termination wait until the probe has removed its objects.
    pub fn cleaning_up_after_signals(self) -> Result<Target, Error> {
        for signal in TERM_SIGNALS {
            signal_hook::flag::register(*signal, Arc::clone(&self.interrupted)).map_err(Error::Signal)?;
        }
        Ok(self)
    }

    pub(super) fn may_store(&self, layout: Layout) -> bool {
        self.owner == Owner::Probe || layout.is_inert()
    }

    /// Creates an object in a dry run.
    pub(super) fn try_create(&self, layout: Layout, object: &Json) -> Result<Reply, Error> {
        self.go_on()?;
        let text = object.to_string();
        if let Some(reply) = self.dry_runs.borrow().get(&text) {
            return Ok(reply.clone());
        }
        let reply = self.create_in_dry_run(&collection(layout, object), object)?;
        self.dry_runs.borrow_mut().insert(text, reply.clone());
        Ok(reply)
    }

    /// Tries an update. `objects` gives the two objects with a number in their name.
    pub(super) fn try_update(&self, layout: Layout, objects: impl Fn(usize) -> (Json, Json)) -> Result<Trial, Error> {
        self.go_on()?;
        if !self.may_store(layout) {
            let why = "an object of its kind could affect others, so only the probe's own control plane gets one";
            return Ok(Trial::NotStored(why.to_owned()));
        }
        let text = json!(objects(0)).to_string();
        if let Some(trial) = self.trials.borrow().get(&text) {
            return Ok(trial.clone());
        }
        // No name is used twice, since a deletion may take a while.
        let (from, to) = objects(FIRST_NUMBER + self.trials.borrow().len());
        let trial = self.store_and_update(layout, &from, &to)?;
        self.trials.borrow_mut().insert(text, trial.clone());
        Ok(trial)
    }

    /// Stores `from`, takes it to `to` in a dry run, and deletes it.
    fn store_and_update(&self, layout: Layout, from: &Json, to: &Json) -> Result<Trial, Error> {
        let mut labelled = from.clone();
        if self.owner == Owner::Others {
            put_at(&mut labelled, &format!("/metadata/labels/{LABEL}"), "true".into());
        }
        let collection = collection(layout, from);
        let live = match self.server.send(Method::POST, &collection, &labelled)? {
            Ok(live) => live,
            Err(refusal) => return Ok(Trial::NotStored(refusal.message)),
        };

        let path = format!("{collection}/{}", live["metadata"]["name"].as_str().unwrap_or_default());
        let mut wanted = live.clone();
        apply_changes(&mut wanted, from, to);
        let patch = json!(json_patch::diff(&live, &wanted));
        let settled = if is_definition(layout) { self.await_established(&path) } else { Ok(()) };
        let reply = settled.and_then(|()| self.server.send(Method::PATCH, &format!("{path}?dryRun=All"), &patch));
        self.delete(&path, &live["metadata"]["uid"])?;

        let mut refusal = match reply? {
            Ok(object) => return Ok(Trial::Taken(object)),
            Err(refusal) => refusal,
        };
        // What the server has added may clash with the change. It would object to that in a new object too.
        take_at(&mut wanted, "/metadata/resourceVersion");
        if let Err(of_new) = self.create_in_dry_run(&collection, &wanted)? {
            refusal.causes.retain(|cause| !of_new.causes.contains(cause));
        }
        Ok(Trial::Refused(refusal))
    }

    fn create_in_dry_run(&self, collection: &str, object: &Json) -> Result<Reply, Error> {
        match self.server.send(Method::POST, &format!("{collection}?dryRun=All"), object) {
            // It closes the connection over some invalid objects, such as a CRD with selectable fields and no schema.
            Err(_) if self.server.release().is_ok() => {
                Ok(Err(Refusal { status: 500, message: "the server gives no answer".to_owned(), causes: Vec::new() }))
            }
            reply => reply,
        }
    }

    /// Waits until a definition is established, before which any of its names can change.
    fn await_established(&self, path: &str) -> Result<(), Error> {
        let is_established = |condition: &Json| condition["type"] == "Established" && condition["status"] == "True";
        for _ in 0..MOST_POLLS {
            let live: Json = self.server.get(path)?;
            if items(&live["status"]["conditions"]).iter().any(is_established) {
                break;
            }
            std::thread::sleep(POLL_INTERVAL);
        }
        Ok(())
    }

    /// Deletes an object at once, so that it has no effect on what is asked next.
    fn delete(&self, path: &str, uid: &Json) -> Result<(), Error> {
        let left_behind = |problem| Error::LeftBehind { path: path.to_owned(), problem };
        let options =
            json!({ "gracePeriodSeconds": 0, "propagationPolicy": "Background", "preconditions": { "uid": uid } });
        match self.server.send(Method::DELETE, path, &options).map_err(|error| left_behind(error.to_string()))? {
            Ok(held) if held["metadata"]["finalizers"].is_array() && self.owner == Owner::Probe => {
                let release = json!([{ "op": "add", "path": "/metadata/finalizers", "value": [] }]);
                // It is refused if a controller was quicker.
                self.server.send(Method::PATCH, path, &release).map(drop)
            }
            Err(refusal) if refusal.status != StatusCode::NOT_FOUND => Err(left_behind(refusal.message)),
            _ => Ok(()),
        }
    }

    fn go_on(&self) -> Result<(), Error> {
        if self.interrupted.load(Ordering::Relaxed) { Err(Error::Interrupted) } else { Ok(()) }
    }
}

fn collection(layout: Layout, object: &Json) -> String {
    let endpoint = layout.endpoint;
    let root = if endpoint.group().is_empty() { "api" } else { "apis" };
    let namespace = object["metadata"]["namespace"].as_str().unwrap_or("default");
    let scope = if endpoint.namespaced { format!("/namespaces/{namespace}") } else { String::new() };
    format!("/{root}/{}{scope}/{}", layout.api_version, endpoint.plural)
}

fn is_definition(layout: Layout) -> bool {
    layout.traits().is_some_and(|traits| traits.data == Data::Instances)
}
