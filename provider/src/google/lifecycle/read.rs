//! Refresh and import.

use keelson_plugin::Outcome;
use keelson_schema::{Diagnostic, Json, Origins, Value, conform, fill_in, refresh_unowned};

use super::identity::UNCONFIRMED;
use super::private::{Attempted, Private};
use super::subject::Subject;
use super::warnings::pool_notices;
use crate::common::advice::recreated;
use crate::common::json::text;
use crate::common::redaction::ServerText;
use crate::common::{Action, Stored, Timeout};
use crate::google::client::{Setback, Task};
use crate::google::mapping::{default_pool, removes_default_pool};

impl Subject<'_> {
    /// Refreshes a state, after waiting for any create that an earlier run left unfinished.
    pub async fn read(&self, current: &Stored<Private>) -> Result<Outcome<Stored<Private>>, Diagnostic> {
        let mut private = current.private.clone();
        let mut prior = current.state.clone();
        let pending = prior.get("operation").as_text().map(str::to_owned);
        if let Some(operation) = &pending
            && operation != UNCONFIRMED
        {
            let task = Task::new(self.client, self.name, self.read_timeout(&prior));
            // After a failed create the object is gone or shows its own state, and it must be possible to destroy it.
            if let Err(setback @ (Setback::Interrupted | Setback::TimedOut(_))) = task.resume(operation).await {
                return Err(task.explain(setback));
            }
        }

        let live = self.client.fetch(self.name).await?.filter(|live| !self.is_foreign(live, &prior, &private.origins));
        let Some(live) = live else { return Ok(Outcome::default()) };
        if pending.is_some() {
            prior.set_at(&["operation"], Value::Null);
        }

        // An upgrade can give a pool new instance groups, so only a cluster is certain to be another.
        let is_another = self.kind.has_uid() && self.kind.is_another(&live, &prior);
        private.is_recreated |= is_another;
        private.has_failed_create = (private.has_failed_create || pending.is_some()) && live["status"] == "ERROR";

        let mut diagnostics = Vec::new();
        if is_another {
            diagnostics.push(recreated(self.name));
        }

        diagnostics.extend(self.status_warning(&live));

        if let Err(error) = self.kind.check_deletable(&prior) {
            self.client.protected().insert(self.name.id(), error);
        }

        if pending.is_some() && default_pool(&live).is_some() && removes_default_pool(&prior) {
            // The next plan then has that step.
            prior.set_at(&["remove_default_node_pool"], Value::Bool(false));
        }

        let (state, origins) = match &private.attempted {
            Some(Attempted { state, origins }) => {
                self.observe_attempt(live, (&prior, &private.origins), (&conform(self.block, state), origins)).await?
            }
            None => self.observe(live, &prior, &private.origins).await?,
        };
        diagnostics.extend(pool_notices(&prior, &state, &private.origins));
        let value = Stored { state, private: private.with_origins(origins), identity: Value::Null };
        Ok(Outcome { value, diagnostics })
    }

    pub async fn import(&self) -> Result<Stored<Private>, Diagnostic> {
        let missing = || {
            Diagnostic::error(
                format!("Cannot import {}", self.name),
                format!("{} does not exist. Check the id.", self.name.id()),
            )
        };
        self.adopt(self.client.fetch(self.name).await?.ok_or_else(missing)?).await
    }

    /// The state for an object that no state has had.
    pub async fn adopt(&self, live: Json) -> Result<Stored<Private>, Diagnostic> {
        let (mut state, origins) = self.observe(live, &Value::Null, &Origins::default()).await?;
        self.kind.finish_import(self.name, &mut state);
        Ok(Stored { state, private: Private::default().with_origins(origins), identity: Value::Null })
    }

    /// Returns the state and the origins that `live` gives, starting from `prior`.
    pub async fn observe(&self, live: Json, prior: &Value, origins: &Origins) -> Result<(Value, Origins), Diagnostic> {
        let view = self.view(live, prior, origins).await?;
        let (mut state, origins) = refresh_unowned(self.block, &view, prior, origins);
        self.identify(&mut state);
        Ok((state, origins))
    }

    /// Observes `live`, and adds whatever it has of `intended`, the state that a failed update was to leave.
    pub async fn observe_attempt(
        &self,
        live: Json,
        prior: (&Value, &Origins),
        intended: (&Value, &Origins),
    ) -> Result<(Value, Origins), Diagnostic> {
        let (mut state, mut kept) = self.observe(live.clone(), prior.0, prior.1).await?;
        let (mut done, marks) = self.observe(live, intended.0, intended.1).await?;
        // The object does not show these, so it cannot tell that they were sent.
        for name in ["min_master_version", "desired_emulated_version"] {
            done.set_at(&[name], Value::Null);
        }
        fill_in(self.block, (&mut state, &mut kept), (&done, &marks));
        Ok((state, kept))
    }

    /// How long a refresh waits for an interrupted create. A type that has no limit of its own gives it a create's.
    fn read_timeout(&self, state: &Value) -> Timeout {
        match Timeout::of(self.block, state, Action::Read) {
            own if own.can_be_raised => own,
            fixed => Timeout { duration: Timeout::of(self.block, &Value::Null, Action::Create).duration, ..fixed },
        }
    }

    /// Returns a warning if the object's status is an error or degraded.
    fn status_warning(&self, live: &Json) -> Option<Diagnostic> {
        let status =
            live["status"].as_str().filter(|status| ["ERROR", "DEGRADED", "RUNNING_WITH_ERROR"].contains(status))?;
        let said = [&live["statusMessage"], &live["conditions"][0]["message"]].map(text).join(" ");
        Some(Diagnostic::warning(
            format!("The status of {} is {status}", self.name),
            ServerText::new(said.trim()).to_string(),
        ))
    }

    /// Gives `state` its id, its project and its location.
    pub fn identify(&self, state: &mut Value) {
        state.set_at(&["id"], Value::String(self.name.id()));
        for (attribute, text) in [("project", &self.name.project), ("location", &self.name.location)] {
            if state.get(attribute).as_text().is_none() {
                state.set_at(&[attribute], text.as_str().into());
            }
        }
    }
}
