//! Takes one resource through refresh, plan, merge and state_after_apply, step by step.

use std::collections::BTreeMap;

use keelson_schema::{
    Claim, Json, JsonMap, ManagerRole, Observation, Origins, Path, Resource, Tracking, Value, admit, apply_merge_patch,
    conform, fill_unknown_zeros, flatten, merge, merge_patch, plan, refresh, refresh_unowned,
    refresh_unowned_after_write, state_after_apply,
};
use serde::Deserialize;
use serde_json::json;

use crate::view::{attributes, changes, configuration, resource};

/// The life of one resource.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Story {
    #[serde(rename = "type")]
    type_name: String,
    /// The state at the start, as HashiCorp's provider left it.
    #[serde(default)]
    state: Json,
    steps: Vec<Step>,
}

/// One run of Terraform. What is left out must be empty, but for the plan of a create, `request`, `object` and `state`.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Step {
    /// A merge patch that others make to the live object first. With no state, the object is then imported.
    live: JsonMap,
    /// From here on, the `fieldsV1` of these field managers.
    owners: JsonMap,
    /// The configuration, which is that of the step before if it is left out.
    config: Option<Json>,
    plan: JsonMap,
    replaces: Vec<String>,
    refuses: Vec<String>,
    /// The changes in place that restart what runs.
    disrupts: Vec<String>,
    /// The managers whose additions the plan takes away.
    reverts: Vec<String>,
    /// The body of a create, or the merge patch of an update.
    request: Option<Json>,
    /// Parts of the object once the request has been applied to it, by JSON pointer. Null stands for nothing.
    object: BTreeMap<String, Json>,
    /// A merge patch that the server makes to what it is sent.
    server: JsonMap,
    /// The summaries of the apply's diagnostics.
    says: Vec<String>,
    /// Attributes of the state afterwards, by dotted path.
    state: BTreeMap<String, Json>,
}

/// What Terraform and the server hold between steps.
struct Stage {
    resource: &'static Resource,
    /// Whether the server says nothing of who wrote a field, so that the state shows all of the object.
    is_gke: bool,
    config: Value,
    state: Value,
    origins: Origins,
    live: JsonMap,
    owners: JsonMap,
}

impl Story {
    pub fn play(self) -> Result<(), String> {
        let resource = resource(&self.type_name)?;
        let state = if self.state.is_null() { Value::Null } else { conform(resource.block, &self.state) };
        let is_gke = self.type_name.starts_with("google_");
        let mut stage = Stage {
            resource,
            is_gke,
            config: Value::Null,
            state,
            origins: Origins::default(),
            live: JsonMap::new(),
            owners: JsonMap::new(),
        };

        for (step, number) in self.steps.into_iter().zip(1..) {
            stage.take(step).map_err(|fault| format!("in step {number}, {fault}"))?;
        }
        Ok(())
    }
}

impl Stage {
    fn take(&mut self, step: Step) -> Result<(), String> {
        let resource = self.resource;
        let block = self.resource.block;
        apply_merge_patch(&mut self.live, &step.live);
        self.owners.extend(step.owners.clone());
        if !self.live.is_empty() {
            (self.state, self.origins) = if self.is_gke {
                refresh_unowned(block, &self.live, &self.state, &self.origins)
            } else {
                self.observe(|live| refresh(resource, live, &self.state, &self.origins))
            };
        }
        if let Some(json) = &step.config {
            self.config = configuration(block, json);
        }

        let planned = plan(resource, &self.config, &self.state, &self.origins);
        if !self.state.is_null() {
            expect("the plan", changes(block, &self.state, &planned.state), step.plan.clone())?;
        }
        expect("replaces", planned.replace.iter().map(Path::to_string).collect(), step.replaces.clone())?;
        expect("refuses", planned.refusals.iter().map(|each| each.path.to_string()).collect(), step.refuses.clone())?;
        expect("disrupts", planned.disruptions.iter().map(Path::to_string).collect(), step.disrupts.clone())?;
        expect("reverts", planned.reverted.into_iter().map(|(_, manager)| manager).collect(), step.reverts.clone())?;
        let is_possible = planned.replace.is_empty() && planned.refusals.is_empty() && !self.config.has_unknown();
        if is_possible && planned.state != self.state {
            self.apply(&planned.state, &planned.origins, &step)?;
        } else if step.request.is_some() || !step.object.is_empty() {
            return Err("nothing is sent".to_owned());
        }
        let state = attributes(block, &self.state);
        for (path, wanted) in step.state {
            expect(&path, state.get(&path).cloned().into(), wanted)?;
        }
        Ok(())
    }

    fn apply(&mut self, planned: &Value, origins: &Origins, step: &Step) -> Result<(), String> {
        let resource = self.resource;
        let block = self.resource.block;
        let mut sent = self.live.clone();
        merge(block, &self.state, planned, origins, &mut sent);
        if let Some(wanted) = &step.request {
            expect("the request", merge_patch(&self.live, &sent).into(), wanted.clone())?;
        }
        let object = Json::from(sent.clone());
        for (pointer, wanted) in &step.object {
            expect(pointer, object.pointer(pointer).cloned().into(), wanted.clone())?;
        }
        self.live = sent.clone();
        apply_merge_patch(&mut self.live, &step.server);
        if self.is_gke {
            let (state, origins, shortfalls) =
                refresh_unowned_after_write(block, &self.live, planned, &self.state, origins);
            self.state = state;
            self.origins = origins;
            return expect("says", shortfalls.iter().map(|each| format!("{each:?}")).collect(), step.says.clone());
        }
        let (mut state, mut origins, said) =
            state_after_apply(block, planned, origins, &flatten(block, &sent), &flatten(block, &self.live));
        self.observe(|answer| admit(resource, &sent, answer, &state, &mut origins));
        fill_unknown_zeros(block, planned, &mut state);
        self.state = state;
        self.origins = origins;
        expect("says", said.into_iter().map(|each| each.summary).collect(), step.says.clone())
    }

    fn observe<T>(&self, look: impl FnOnce(&Observation) -> T) -> T {
        let entries = self.owners.iter().map(|(manager, fields)| json!({ "manager": manager, "fieldsV1": fields }));
        let mut object = self.live.clone();
        object["metadata"]["managedFields"] = entries.collect();
        let role_of = |claim: &Claim| match claim.manager() {
            "keelson" => ManagerRole::Own,
            "HashiCorp" => ManagerRole::Predecessor,
            "kubectl" => ManagerRole::Kubectl,
            "controller" => ManagerRole::Controller,
            "ignored" => ManagerRole::Excused,
            _ => ManagerRole::Tool,
        };
        look(&Observation {
            object: &object,
            tracking: Tracking::Everything,
            role_of: &role_of,
            is_ignored: &|_, _| false,
        })
    }
}

fn expect(what: &str, found: Json, wanted: impl Into<Json>) -> Result<(), String> {
    let wanted = wanted.into();
    if found == wanted { Ok(()) } else { Err(format!("{what} is {found}, not {wanted}")) }
}
