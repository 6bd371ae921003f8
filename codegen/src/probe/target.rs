//! The cluster that is probed, and what may be done to it.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use http::Method;
use keelson_schema::Json;
use serde_json::json;
use signal_hook::consts::TERM_SIGNALS;

use super::layout::Layout;
use super::trial::Trial;
use crate::server::{Refusal, Reply, Server};
use crate::{Error, Project};

/// The number in the name of the first object that is stored, which is above those in fixtures.
const FIRST_NUMBER: usize = 1000;
/// How many names that are taken are passed over.
const MOST_NAMES: usize = 100;

#[derive(Clone, Copy, PartialEq)]
pub enum Owner {
    /// Nobody else uses the cluster, so objects of any kind are stored.
    Probe,
    /// Only objects of inert kinds are stored.
    Others,
}

pub struct Target {
    pub(super) server: Server,
    pub(super) owner: Owner,
    /// Once it is set, the probe removes what it has stored, and ends.
    pub interrupted: Arc<AtomicBool>,
    /// The reply to each object that was created in a dry run, by its text.
    dry_runs: RefCell<BTreeMap<String, Reply>>,
    /// The same for each update, by the text of its two objects.
    trials: RefCell<BTreeMap<String, Trial>>,
    next_number: Cell<usize>,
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
            next_number: Cell::new(FIRST_NUMBER),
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

    /// Makes an interrupt or a termination wait until the probe has removed its objects. A second one does not wait.
    pub fn cleaning_up_after_signals(self) -> Result<Target, Error> {
        #[cfg(unix)]
        let signals = [TERM_SIGNALS, &[signal_hook::consts::SIGHUP]].concat();
        #[cfg(not(unix))]
        let signals = TERM_SIGNALS.to_vec();
        for signal in signals {
            let flag = || Arc::clone(&self.interrupted);
            signal_hook::flag::register_conditional_default(signal, flag()).map_err(Error::Signal)?;
            signal_hook::flag::register(signal, flag()).map_err(Error::Signal)?;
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
        let mut trial = Trial::NameTaken;
        for _ in 0..MOST_NAMES {
            // No name is used twice, since a deletion may take a while.
            let (from, to) = objects(self.next_number.replace(self.next_number.get() + 1));
            trial = self.store_and_update(layout, &from, &to)?;
            if !matches!(trial, Trial::NameTaken) {
                break;
            }
        }
        self.trials.borrow_mut().insert(text, trial.clone());
        Ok(trial)
    }

    pub(super) fn create_in_dry_run(&self, collection: &str, object: &Json) -> Result<Reply, Error> {
        match self.server.send(Method::POST, &format!("{collection}?dryRun=All"), object) {
            // It closes the connection over some invalid objects, such as a CRD with selectable fields and no schema.
            Err(_) if self.owner == Owner::Probe && self.server.release().is_ok() => {
                Ok(Err(Refusal { status: 500, message: "the server gives no answer".to_owned(), causes: Vec::new() }))
            }
            reply => reply,
        }
    }

    fn go_on(&self) -> Result<(), Error> {
        if self.interrupted.load(Ordering::Relaxed) { Err(Error::Interrupted) } else { Ok(()) }
    }
}

pub fn collection(layout: Layout, object: &Json) -> String {
    let endpoint = layout.endpoint;
    let root = if endpoint.group().is_empty() { "api" } else { "apis" };
    let namespace = object["metadata"]["namespace"].as_str().unwrap_or("default");
    let scope = if endpoint.namespaced { format!("/namespaces/{namespace}") } else { String::new() };
    format!("/{root}/{}{scope}/{}", layout.api_version, endpoint.plural)
}
