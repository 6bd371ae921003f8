//! Plays steps: edits the model, runs Terraform, and has the oracle judge each command.

use anyhow::{Result, ensure};
use serde_json::json;

use super::configuration::{self, INVALID_SERVICE, address};
use super::model::{BundleId, Condition, Model, StateId};
use super::object::Object;
use super::oracle::Oracle;
use super::site::{Outcome, Site};
use super::steps::{Fault, Mishap, Replacement, Step};
use crate::lab::Lab;

pub struct Game {
    pub model: Model,
    /// The first configurations, each step so far, and how its commands ended.
    pub log: Vec<String>,
    sites: [Site; 2],
    oracle: Oracle,
}

impl Game {
    pub fn new(lab: &Lab, model: Model) -> Result<Game> {
        let api = &lab.cluster()?.api;
        for namespace in &model.namespaces {
            api.create("/api/v1/namespaces", &json!({ "metadata": { "name": namespace } }))?;
        }
        // A claim of this class is ready without a volume.
        let class = json!({
            "metadata": { "name": configuration::storage_class(&model) },
            "provisioner": "kubernetes.io/no-provisioner",
            "volumeBindingMode": "WaitForFirstConsumer",
        });
        api.create("/apis/storage.k8s.io/v1/storageclasses", &class)?;

        let mut log = Vec::new();
        for state in StateId::ALL {
            log.push(format!("{state:?} may write inventories: {}", model[state].may_write_inventory));
            for &id in state.bundles() {
                log.push(format!("    {id:?} is {:?} with {:?}", model[id].identity, model[id].source));
            }
        }
        let [prod, preview] = StateId::ALL.map(|state| Site::new(lab, model[state].may_write_inventory));
        Ok(Game { model, log, sites: [prod?, preview?], oracle: Oracle::new(api.clone()) })
    }

    pub fn play(&mut self, step: &Step) -> Result<()> {
        self.log.push(format!("{step:?}"));
        match step {
            Step::Apply { bundle, edits, replacement, mishap } => {
                if *replacement == Some(Replacement::Taint) {
                    self.taint(*bundle)?;
                }
                for edit in edits {
                    edit.make(&mut self.model[*bundle]);
                }
                self.apply(*bundle, *replacement, mishap.as_ref())
            }
            Step::HandOver { object, from, to } => self.hand_over(object, *from, *to),
            Step::MoveAtOnce { object, from, to, adopts } => {
                let mut edited = self.model.clone();
                edited[*from].remove(object);
                edited[*to].source.push(object.clone());
                edited[*to].adopts = *adopts;
                self.expect_failed_plan(&edited, from.state(), &[&object.name])
            }
            Step::ForgetMoved { bundle, adopts } => {
                let mut edited = self.model.clone();
                edited[*bundle].address += 1;
                edited[*bundle].adopts = *adopts;
                let names: Vec<_> = edited[*bundle].source.iter().map(|object| object.name.as_str()).collect();
                self.expect_failed_plan(&edited, bundle.state(), &names)
            }
            Step::Destroy { state, fault } => self.destroy(*state, fault.as_ref()),
        }
    }

    pub fn expect_nothing_left(&self) -> Result<()> {
        self.oracle.expect_nothing_left(&self.model)
    }

    /// After a failed apply, the bundle may not be in the state.
    fn taint(&self, bundle: BundleId) -> Result<()> {
        let command = format!("taint -allow-missing {}", address(bundle, self.model[bundle].address));
        self.site(bundle.state()).workspace.terraform(&command)?.succeeded().map(drop)
    }

    fn apply(&mut self, bundle: BundleId, replacement: Option<Replacement>, mishap: Option<&Mishap>) -> Result<()> {
        let state = bundle.state();
        configuration::write(&self.site(state).workspace, &self.model, state, mishap.map(|mishap| (bundle, mishap)))?;
        let mut command = "apply".to_owned();
        if replacement == Some(Replacement::Flag) {
            command += &format!(" -replace={}", address(bundle, self.model[bundle].address));
        }
        let fault = if let Some(Mishap::Fault(fault)) = mishap { Some(fault) } else { None };
        let outcome = self.run(state, &command, fault)?;

        if outcome.has_succeeded {
            self.model.note_success(state, replacement.is_some());
        } else {
            self.model[state].condition = Condition::Failed;
        }
        self.oracle.review(&self.model, state, &outcome)?;
        let may_create_first = state.bundles().iter().any(|id| self.model[*id].creates_before_destroy);
        match mishap {
            // Such a create is not told of its predecessor, and takes no more from it than from another state's bundle.
            _ if may_create_first && outcome.errors().contains("With create_before_destroy") => {}
            None | Some(Mishap::Fault(_)) => outcome.expect_success_or_fault()?,
            Some(Mishap::Invalid { .. }) => outcome.expect_failure_over(&[INVALID_SERVICE])?,
            Some(Mishap::Trespass(object)) => outcome.expect_failure_over(&[&object.name])?,
            // On a busy machine, time may run out before the wait.
            Some(Mishap::Stuck(_)) => ensure!(!outcome.has_succeeded, "it should have timed out"),
        }
        self.oracle.inspect(&self.model, state)
    }

    fn hand_over(&mut self, object: &Object, from: BundleId, to: BundleId) -> Result<()> {
        self.model[to].source.push(object.clone());
        self.model[to].adopts = true;
        self.apply(to, None, None)?;

        self.model[to].adopts = false;
        self.model[from].remove(object);
        self.apply(from, None, None)
    }

    /// The plan of `edited` must fail over one of the objects with these `names`. Then the files are put back.
    fn expect_failed_plan(&mut self, edited: &Model, state: StateId, names: &[&str]) -> Result<()> {
        configuration::write(&self.site(state).workspace, edited, state, None)?;
        let outcome = self.run(state, "apply", None)?;
        let writes: Vec<_> = outcome.writes.iter().map(|write| &write.line).collect();
        ensure!(!outcome.has_started && writes.is_empty(), "the plan should have failed. The writes: {writes:#?}");
        outcome.expect_failure_over(names)?;
        configuration::write(&self.site(state).workspace, &self.model, state, None)
    }

    fn destroy(&mut self, state: StateId, fault: Option<&Fault>) -> Result<()> {
        let outcome = self.run(state, "destroy", fault)?;
        self.model.note_destroy(state);
        self.oracle.review(&self.model, state, &outcome)?;
        outcome.expect_success_or_fault()?;
        if !outcome.has_succeeded {
            return self.destroy(state, None);
        }
        self.oracle.inspect(&self.model, state)
    }

    fn run(&mut self, state: StateId, command: &str, fault: Option<&Fault>) -> Result<Outcome> {
        let outcome = self.site(state).run(command, fault)?;
        let errors = outcome.errors();
        let ending = errors.lines().next().unwrap_or("done");
        self.log.push(format!("    {command} of {state:?}: {ending}"));
        Ok(outcome)
    }

    fn site(&self, state: StateId) -> &Site {
        &self.sites[state as usize]
    }
}
