//! hashicorp/google's side, which takes Terraform.
//!
//! Every edit is a resource of its own with a copy of its subject's state, so that one plan judges them all.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result};
use serde_json::{Value as Json, json};
use tests::provider_binary;

use super::subjects::{Edit, Effect, Subject, add_host};
use crate::gke::{Site, incumbent};

/// Subjects that hashicorp/google has created, on a server of their own.
pub struct Theirs {
    pub site: Site,
    /// The writes that created them.
    pub creates: Vec<String>,
    state: Json,
}

/// hashicorp/google's resource schemas, by type.
pub fn schemas() -> Result<Json> {
    let site = Site::new()?;
    site.use_provider_as("google", &incumbent()?)?;
    site.write("provider \"google\" {}")?;
    let mut all: Json =
        serde_json::from_str(&site.run(&site.program, &["providers", "schema", "-json"])?.succeeded()?.stdout)?;
    Ok(all["provider_schemas"]["registry.terraform.io/hashicorp/google"]["resource_schemas"].take())
}

impl Theirs {
    pub fn create(subjects: &[Subject]) -> Result<Theirs> {
        let site = Site::new()?;
        add_host(&site.server)?;
        site.use_provider_as("google", &incumbent()?)?;
        write(&site, subjects.iter().map(|subject| (subject.type_name, subject.name.clone(), &subject.config)))?;
        site.terraform("apply -auto-approve -parallelism=30")?.succeeded()?;
        Ok(Theirs { state: serde_json::from_str(&site.state_text()?)?, creates: site.server.writes(), site })
    }

    /// A subject's resource in the state.
    pub fn stored(&self, subject: &Subject) -> Result<&Json> {
        let mut all = self.state["resources"].as_array().into_iter().flatten();
        all.find(|each| each["name"] == subject.name).context("not in the state")
    }

    /// Applies edits, and gives the writes that it took.
    pub fn apply(&self, edits: &[Edit]) -> Result<Vec<String>> {
        self.stage(edits)?;
        self.site.terraform("apply -auto-approve -parallelism=30")?.succeeded()?;
        Ok(self.site.server.writes())
    }

    /// What hashicorp/google makes of each edit.
    pub fn effects(&self, edits: &[Edit]) -> Result<Vec<Effect>> {
        self.stage(edits)?;
        let report: Json = serde_json::from_str(&self.site.terraform("validate -json")?.stdout)?;
        let errors = report["diagnostics"].as_array().into_iter().flatten().filter(|each| each["severity"] == "error");
        let invalid: BTreeSet<_> = errors.filter_map(|each| position(&each["address"])).collect();
        let valid = edits.iter().enumerate().filter(|(at, _)| !invalid.contains(at));
        let mut planned = self.plan(&valid.map(|(_, edit)| edit.clone()).collect::<Vec<_>>())?.into_iter();
        let effect = |at| if invalid.contains(&at) { Some(Effect::Invalid) } else { planned.next() };
        (0..edits.len()).map(effect).collect::<Option<_>>().context("the plan lacks an edit")
    }

    /// What Keelson makes of each edit, with Terraform and this state.
    pub fn effects_after_a_switch(&self, edits: &[Edit]) -> Result<Vec<Effect>> {
        self.site.use_provider_as("google", provider_binary()?)?;
        let effects = self.plan(edits);
        self.site.use_provider_as("google", &incumbent()?).and(effects)
    }

    fn plan(&self, edits: &[Edit]) -> Result<Vec<Effect>> {
        self.stage(edits)?;
        // This output has only the actions, and takes a fraction of the time that showing a plan does.
        let mut planned = BTreeMap::new();
        for line in self.site.terraform("plan -json")?.succeeded()?.stdout.lines() {
            let message: Json = serde_json::from_str(line)?;
            if message["type"] == "planned_change" {
                let effect = if message["change"]["action"] == "update" { Effect::Update } else { Effect::Replace };
                planned.insert(position(&message["change"]["resource"]["addr"]).context("not an edit")?, effect);
            }
        }
        Ok((0..edits.len()).map(|at| planned.remove(&at).unwrap_or(Effect::Nothing)).collect())
    }

    /// Makes each edit a resource, with a copy of its subject's state.
    fn stage(&self, edits: &[Edit]) -> Result<()> {
        let (mut state, mut copies) = (self.state.clone(), Vec::new());
        for (at, edit) in edits.iter().enumerate() {
            let mut copy = self.stored(&edit.subject)?.clone();
            copy["name"] = format!("e{at}").into();
            copies.push(copy);
        }
        state["resources"] = copies.into();
        self.site.write_file("terraform.tfstate", &state.to_string())?;
        let each = edits.iter().enumerate();
        write(&self.site, each.map(|(at, edit)| (edit.subject.type_name, format!("e{at}"), &edit.config)))
    }
}

/// Writes a configuration from each resource's type, name and body.
fn write<'a>(site: &Site, resources: impl Iterator<Item = (&'a str, String, &'a Json)>) -> Result<()> {
    let mut all = json!({});
    resources.for_each(|(type_name, name, config)| all[type_name][name] = config.clone());
    site.write_file("main.tf.json", &format!("{:#}", json!({ "resource": all })))
}

/// The position of the edit that an address stands for.
fn position(address: &Json) -> Option<usize> {
    address.as_str()?.rsplit(".e").next()?.parse().ok()
}
