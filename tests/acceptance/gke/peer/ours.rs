//! Keelson's side, which runs in this process.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use keelson_plugin::Instance;
use provider::google::Google;
use tests::gke::Gke;

use super::subjects::{Edit, Effect, Subject, add_host};
use super::theirs::Theirs;
use crate::gke::direct::{Direct, succeeded};
use crate::gke::resource::says;

/// Subjects that Keelson manages.
pub struct Ours {
    pub server: Gke,
    provider: Direct,
    /// The state, by each subject's name.
    instances: BTreeMap<String, Instance>,
}

impl Ours {
    /// Creates the subjects on a server of their own.
    pub fn create(subjects: &[Subject]) -> Result<Ours> {
        let mut ours = Ours::on(Gke::start()?)?;
        add_host(&ours.server)?;
        for Subject { type_name, name, pointer, config } in subjects {
            let created = ours.provider.apply(type_name, &Instance::default(), config).and_then(succeeded);
            ours.instances.insert(name.clone(), created.context(pointer.clone())?);
        }
        Ok(ours)
    }

    /// Takes over hashicorp/google's state of the subjects.
    pub fn take_over(theirs: &Theirs, subjects: &[Subject]) -> Result<Ours> {
        let mut ours = Ours::on(theirs.site.server.clone())?;
        for subject in subjects {
            let stored = &theirs.stored(subject)?["instances"][0];
            let state = ours.provider.upgraded(subject.type_name, &stored["attributes"])?;
            let private = BASE64.decode(stored["private"].as_str().unwrap_or_default())?;
            ours.instances.insert(subject.name.clone(), Instance { state, private, ..Instance::default() });
        }
        Ok(ours)
    }

    fn on(server: Gke) -> Result<Ours> {
        Ok(Ours { provider: Direct::new(Google::stable(), &server)?, server, instances: BTreeMap::new() })
    }

    /// What Keelson makes of each edit, after one refresh of each subject.
    pub fn effects(&self, edits: &[Edit]) -> Result<Vec<Effect>> {
        let mut all = Vec::new();
        for group in edits.chunk_by(|one, next| one.subject.name == next.subject.name) {
            let prior = self.refreshed(&group[0].subject)?;
            for edit in group {
                all.push(self.effect(&prior, edit).context(edit.pointer.clone())?);
            }
        }
        Ok(all)
    }

    /// Applies edits, and gives the writes that it took.
    pub fn apply(&self, edits: &[Edit]) -> Result<Vec<String>> {
        self.server.writes();
        for Edit { subject, config, pointer, .. } in edits {
            let applied = self.provider.apply(subject.type_name, &self.refreshed(subject)?, config);
            applied.and_then(succeeded).context(pointer.clone())?;
        }
        Ok(self.server.writes())
    }

    fn refreshed(&self, subject: &Subject) -> Result<Instance> {
        self.provider.read(subject.type_name, self.instances.get(&subject.name).context("not in the state")?.clone())
    }

    fn effect(&self, prior: &Instance, edit: &Edit) -> Result<Effect> {
        if !self.provider.is_valid(edit.subject.type_name, &edit.config)? {
            return Ok(Effect::Invalid);
        }
        let outcome = self.provider.plan(edit.subject.type_name, prior, &edit.config)?;
        let is_refused = says(&outcome.diagnostics, "-replace=");
        let planned = succeeded(outcome)?;
        Ok(if !planned.replace.is_empty() {
            Effect::Replace
        } else if is_refused {
            Effect::Refusal
        } else if planned.instance.state == prior.state {
            Effect::Nothing
        } else {
            Effect::Update
        })
    }
}
