//! Refresh and import.

use generated::gke::Handler;
use keelson_plugin::Instance;
use keelson_schema::{Diagnostic, Json, KeyFilter, Observation, Ownership, Record, Resource, Typing, Value, refresh};

use super::operation::{Setback, Task};
use super::shape::default_pool;
use super::view::Subject;
use crate::private::Private;

impl Subject<'_> {
    pub async fn read(&self, current: Instance) -> Result<Instance, Diagnostic> {
        let (private, mut prior) = (Private::decode(&current.private)?, current.state);
        let pending = prior.get("operation").as_text().map(str::to_owned);
        if let Some(operation) = &pending {
            let task = Task::new(self.client, self.name, "read", self.block, &prior);
            // After a failed create the object is gone or shows its own state, and it must be possible to destroy it.
            if let Err(setback @ (Setback::Interrupted | Setback::TimedOut(_))) = task.resume(operation).await {
                return Err(task.explain(setback));
            }
            prior.set_at(&["operation"], Value::Null);
        }
        let Some(live) = self.client.fetch(self.name).await? else { return Ok(Instance::default()) };
        if pending.is_some()
            && default_pool(&live).is_some()
            && prior.get("remove_default_node_pool").as_bool() == Some(true)
        {
            // The next plan then has that step.
            prior.set_at(&["remove_default_node_pool"], Value::Bool(false));
        }
        let (state, record) = self.observe(live, &prior, &private.record).await?;
        Ok(Instance { state, private: private.with_record(record).encode(), identity: Value::Null })
    }

    pub async fn import(&self) -> Result<Instance, Diagnostic> {
        let missing = || {
            Diagnostic::error(
                format!("Cannot import {}", self.name),
                format!("{} does not exist. Check the id.", self.name.id()),
            )
        };
        let live = self.client.fetch(self.name).await?.ok_or_else(missing)?;
        let (mut state, record) = self.observe(live, &Value::Null, &Record::default()).await?;
        // Nothing tells which labels are the user's.
        state.set_at(&["resource_labels"], Value::Null);
        if self.handler == Handler::NodePool {
            state.set_at(&["cluster"], self.name.cluster.as_str().into());
        }
        Ok(Instance { state, private: Private::default().with_record(record).encode(), identity: Value::Null })
    }

    pub async fn observe(&self, live: Json, prior: &Value, record: &Record) -> Result<(Value, Record), Diagnostic> {
        let view = self.view(live, prior, record).await?;
        let observation =
            Observation { object: &view, ownership: Ownership::new(Vec::new(), Vec::new()), is_ignored: &is_gkes_own };
        let schema = Resource { block: self.block, schema_version: 0, typing: Typing::Legacy };
        let (mut state, record) = refresh(&schema, &observation, prior, record);
        self.identify(&mut state);
        Ok((state, record))
    }

    pub fn identify(&self, state: &mut Value) {
        state.set_at(&["id"], Value::String(self.name.id()));
        for (attribute, text) in [("project", &self.name.project), ("location", &self.name.location)] {
            if state.get(attribute).as_text().is_none() {
                state.set_at(&[attribute], text.as_str().into());
            }
        }
    }
}

fn is_gkes_own(_: KeyFilter, key: &str) -> bool {
    key.starts_with("goog-")
        || key.contains("gke.io/")
        || key.starts_with("cloud.google.com/gke-")
        || key == "disable-legacy-endpoints"
}
