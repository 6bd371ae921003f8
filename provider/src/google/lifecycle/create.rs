//! Creates a cluster or a pool. Whatever may exist afterwards is in the state.

use http::Method;
use keelson_plugin::Outcome;
use keelson_schema::{Diagnostic, Json, Origins, Value, expand, fill_in, state_after_apply};

use super::identity::{UNCONFIRMED, is_as_sent};
use super::subject::Subject;
use super::update::apply_labels;
use super::write::Written;
use crate::common::advice::already_exists;
use crate::common::json::text;
use crate::common::redaction::ServerText;
use crate::common::retry;
use crate::google::client::{Refusal, Setback, Task};
use crate::google::mapping::{Mapper, default_pool, removes_default_pool};

impl Subject<'_> {
    /// Creates the object and gives its state. An error means that nothing was created.
    pub async fn create(
        &self,
        task: &Task<'_>,
        planned: &Value,
        origins: &Origins,
        type_name: &str,
    ) -> Result<Written, Diagnostic> {
        let taken = || already_exists(self.name, type_name, &self.name.id());
        if self.client.fetch(self.name).await?.is_some() {
            return Err(taken());
        }

        let path = self.kind.collection(self.name);
        let body = Mapper::new(self.client, self.name).for_create(self.requested(planned, origins));
        let (pending, finished) = match task.start_when_free(Method::POST, &path, Some(&body)).await {
            Ok(operation) => (operation.name.clone(), task.finish(operation).await),
            Err(refusal) => match self.is_made(&refusal, planned, origins).await {
                Some(true) => (UNCONFIRMED.to_owned(), Ok(())),
                Some(false) if refusal.error.is_taken() => return Err(taken()),
                Some(false) => return Err(task.explain(task.give_up(*refusal))),
                None => (UNCONFIRMED.to_owned(), Err(task.give_up(*refusal))),
            },
        };

        let (setback, is_running) = match finished {
            Ok(()) => match self.follow_up(task, planned, origins).await {
                Ok(written) => return Ok(written),
                Err(setback) => (setback, false),
            },
            Err(Setback::Failed(error))
                if pending != UNCONFIRMED && matches!(self.client.fetch(self.name).await, Ok(None)) =>
            {
                return Err(error);
            }
            Err(setback @ (Setback::Failed(_) | Setback::TimedOut(_)))
                if self.kind.may_run_after_failure() && pending != UNCONFIRMED =>
            {
                // After a stockout, or when it only took long, the pool may come to run all the same.
                match self.follow_up(&task.renewed(), planned, origins).await {
                    Ok(mut written) => {
                        let Diagnostic { detail, .. } = task.explain(setback);
                        written.diagnostics.push(Diagnostic::warning(
                            format!("GKE had trouble creating {}, but it runs", self.name),
                            detail,
                        ));
                        return Ok(written);
                    }
                    Err(Setback::Interrupted) => (Setback::Interrupted, true),
                    Err(_) => (setback, true),
                }
            }
            Err(setback) => (setback, true),
        };

        // With the operation in the state, the next refresh waits for it and finds the steps that are left.
        let (mut state, ..) = state_after_apply(self.block, planned, origins, planned, &Value::Null);
        self.identify(&mut state);
        state.set_at(&["operation"], Value::String(pending));
        let diagnostic = match setback {
            // An error would taint it, and the next run would replace what it could resume.
            Setback::Interrupted => {
                let stage = if is_running { "GKE is still creating it" } else { "It exists, but some steps are left" };
                Diagnostic::warning(
                    format!("Interrupted while creating {}", self.name),
                    format!("{stage}. The next run resumes."),
                )
            }
            other => task.explain(other),
        };
        Ok(Outcome::failed((state, origins.clone()), diagnostic))
    }

    /// The object as a create asks for it.
    pub fn requested(&self, planned: &Value, origins: &Origins) -> Json {
        let mut object = Json::Object(expand(self.block, planned, origins));
        apply_labels(&mut object, &Value::Null, planned);
        Mapper::new(self.client, self.name).pack(object)
    }

    /// Whether a create that was refused or lost made the object all the same. `None` if nobody can say yet.
    async fn is_made(&self, refusal: &Refusal, planned: &Value, origins: &Origins) -> Option<bool> {
        if !refusal.is_in_doubt {
            return Some(false);
        }

        let looking = self.client.fetch(self.name);
        let found = if refusal.error.is_outage() { retry::briefly(looking).await } else { looking.await };
        match found.ok()? {
            Some(live) => Some(is_as_sent(&live, &self.requested(planned, origins))),
            None => refusal.error.code().map(|_| false),
        }
    }

    /// Waits until the new object runs, and returns it.
    async fn wait_until_running(&self, task: &Task<'_>) -> Result<Json, Setback> {
        let mut pauses = self.client.pauses();
        loop {
            let live =
                task.fetch().await?.ok_or_else(|| task.failed_at_gke("Its operation ended, but it does not exist."))?;
            let status = format!("Its status is {}. {}", live["status"], ServerText::new(text(&live["statusMessage"])));
            match live["status"].as_str() {
                Some("RUNNING") => return Ok(live),
                Some("PROVISIONING" | "RECONCILING") => task.pause(pauses.next(), status).await?,
                _ => return Err(task.failed_at_gke(&status)),
            }
        }
    }

    /// Makes the changes that a create does not take, and removes the default pool.
    async fn follow_up(&self, task: &Task<'_>, planned: &Value, origins: &Origins) -> Result<Written, Setback> {
        let live = self.wait_until_running(task).await?;
        let Outcome { value: (mut actual, marks), .. } = self.conclude(live, &Value::Null, planned, origins).await?;
        actual.set_at(&["remove_default_node_pool"], Value::Null);

        let (mut wanted, ..) = state_after_apply(self.block, planned, origins, planned, &actual);
        let mut origins_of_wanted = origins.clone();
        fill_in(self.block, (&mut wanted, &mut origins_of_wanted), (&actual, &marks));
        let failure = match self.update(task, &actual, &wanted, origins).await {
            Ok(live) => return Ok(self.conclude(live, &Value::Null, planned, origins).await?),
            Err(Setback::Interrupted) => return Err(Setback::Interrupted),
            Err(setback) => task.explain(setback),
        };

        // The object runs, and an error would taint it.
        let Some(live) = task.fetch().await? else { return Err(failure.into()) };
        let has_default_pool = default_pool(&live).is_some();
        let mut written = self.conclude(live, &Value::Null, planned, origins).await?;
        if has_default_pool && removes_default_pool(planned) {
            written.value.0.set_at(&["remove_default_node_pool"], Value::Bool(false));
        }

        let detail = format!("{}\n\nThe next plan has what is left.", failure.detail);
        written
            .diagnostics
            .push(Diagnostic::warning(format!("Created {}, but not with all its settings", self.name), detail));
        Ok(written)
    }
}
