//! Create, update and delete, and the state that each leaves.

use std::time::SystemTime;

use generated::gke::Handler;
use http::Method;
use keelson_plugin::Outcome;
use keelson_schema::{Diagnostic, Json, Record, Value, expand, fill_in, flatten, settle};

use super::operation::{Setback, Task};
use super::shape;
use super::update::apply_labels;
use super::view::Subject;

/// The start of the name of a pool that has neither a name nor a prefix.
pub const UNNAMED: &str = "terraform-";

/// A state, with its record.
pub type Written = Outcome<(Value, Record)>;

impl Subject<'_> {
    /// An error means that nothing was created.
    pub async fn create(&self, planned: &Value, record: &Record, type_name: &str) -> Result<Written, Diagnostic> {
        let task = Task::new(self.client, self.name, "create", self.block, planned);
        let mut object = Json::Object(expand(self.block, planned, record));
        apply_labels(&mut object, &Value::Null, planned);
        let body = shape::for_create(self.handler, shape::to_api(self.handler, self.name, object));
        let path = match self.handler {
            Handler::Cluster => self.name.location_path() + "/clusters",
            Handler::NodePool => self.name.with_pool(None).path() + "/nodePools",
        };
        let operation =
            task.insist(Method::POST, &path, Some(&body)).await.map_err(|setback| task.explain(setback))?.map_err(
                |error| {
                    let import = format!(
                        "\n\nTo manage it, import it:\n\n  import {{\n    to = {type_name}.<name>\n    id = {:?}\n  }}",
                        self.name.id()
                    );
                    let (advice, error) =
                        (if error.is_taken() { import } else { String::new() }, error.during("create", self.name));
                    Diagnostic { detail: error.detail + &advice, ..error }
                },
            )?;
        let pending = Value::String(operation.name.clone());
        let (setback, is_running) = match task.finish(operation).await {
            Ok(()) => match self.follow_up(&task, planned, record).await {
                Ok(written) => return Ok(written),
                Err(setback) => (setback, false),
            },
            Err(Setback::Failed(error)) if matches!(self.client.fetch(self.name).await, Ok(None)) => return Err(error),
            Err(setback) => (setback, true),
        };
        // With the operation in the state, the next refresh waits for it and finds the steps that are left.
        let (mut state, ..) = settle(self.block, planned, record, planned, &Value::Null);
        self.identify(&mut state);
        state.set_at(&["operation"], pending);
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
        Ok(Outcome::failed((state, record.clone()), diagnostic))
    }

    /// Makes the changes that a create does not take, and removes the default pool.
    async fn follow_up(&self, task: &Task<'_>, planned: &Value, record: &Record) -> Result<Written, Setback> {
        let failed = |detail| Diagnostic::error(format!("Cannot create {}", self.name), detail);
        let mut pauses = self.client.pauses();
        let live = loop {
            let live = self
                .client
                .fetch(self.name)
                .await?
                .ok_or_else(|| failed("Its operation ended, but it does not exist.".to_owned()))?;
            let status =
                format!("Its status is {}. {}", live["status"], live["statusMessage"].as_str().unwrap_or_default());
            match live["status"].as_str() {
                Some("RUNNING") => break live,
                Some("PROVISIONING" | "RECONCILING") => task.pause(pauses.next(), status).await?,
                _ => return Err(failed(status).into()),
            }
        };
        let (settled, ..) = settle(
            self.block,
            planned,
            record,
            planned,
            &flatten(self.block, &self.view(live.clone(), planned, record).await?),
        );
        let (mut actual, _) = self.observe(live, &settled, record).await?;
        actual.set_at(&["remove_default_node_pool"], Value::Null);
        let live = self.update(task, &actual, &settled, record).await?;
        Ok(self.conclude(live, planned, record).await?)
    }

    /// An error means that the state is as it was.
    pub async fn change(
        &self,
        prior: (&Value, &Record),
        planned: &Value,
        record: &Record,
    ) -> Result<Written, Diagnostic> {
        let task = Task::new(self.client, self.name, "update", self.block, planned);
        let error = match self.update(&task, prior.0, planned, record).await {
            Ok(live) => return self.conclude(live, planned, record).await,
            Err(setback) => task.explain(setback),
        };
        // The state shows what the earlier operations did, and the next plan has the rest.
        let partial = async {
            let live = self.client.fetch(self.name).await.ok()??;
            let (mut state, kept) = self.observe(live.clone(), prior.0, prior.1).await.ok()?;
            let (hoped, ..) = settle(self.block, planned, record, planned, prior.0);
            let (mut done, _) = self.observe(live, &hoped, record).await.ok()?;
            done.set_at(&["min_master_version"], Value::Null);
            fill_in(self.block, &mut state, &done);
            Some((state, kept))
        };
        match self.client.stop.run_until_cancelled(partial).await.flatten() {
            Some(value) => Ok(Outcome::failed(value, error)),
            None => Err(error),
        }
    }

    async fn conclude(&self, live: Json, planned: &Value, record: &Record) -> Result<Written, Diagnostic> {
        let answer = flatten(self.block, &self.view(live, planned, record).await?);
        let (mut state, record, diagnostics) = settle(self.block, planned, record, planned, &answer);
        self.identify(&mut state);
        Ok(Outcome { value: (state, record), diagnostics })
    }

    pub async fn delete(&self, prior: &Value) -> Result<(), Diagnostic> {
        check_deletable(self.handler, prior)?;
        if prior.get("deletion_policy").as_str() == Some("ABANDON") {
            return Ok(());
        }
        let task = Task::new(self.client, self.name, "delete", self.block, prior);
        let deleted = async {
            match task.insist(Method::DELETE, &self.name.path(), None).await? {
                Err(error) if error.proves_absence() => Ok(()),
                started => task.finish(started.map_err(|error| task.failure(error))?).await,
            }
        };
        deleted.await.map_err(|setback| task.explain(setback))
    }
}

/// The state decides, so lifting the protection takes an apply of its own.
pub fn check_deletable(handler: Handler, state: &Value) -> Result<(), Diagnostic> {
    let cure = match state.get("deletion_policy").as_str() {
        Some("PREVENT") => "deletion_policy = \"DELETE\"",
        Some("ABANDON") => return Ok(()),
        _ if handler == Handler::Cluster && state.get("deletion_protection").as_bool() != Some(false) => {
            "deletion_protection = false"
        }
        _ => return Ok(()),
    };
    let summary = format!("{:?} is protected from deletion", state.get("name").as_str().unwrap_or_default());
    Err(Diagnostic::error(summary, format!("To destroy or replace it, first apply {cure} with nothing else changed.")))
}

/// Gives a name to each pool that has none.
pub fn name_pools(handler: Handler, planned: &mut Value) {
    let name = |pool: &mut Value| {
        if pool.get("name").as_text().is_none() {
            // As long as the incumbent's suffix, which users have sized their prefixes for.
            let digits = humantime::format_rfc3339_seconds(SystemTime::now())
                .to_string()
                .replace(|c: char| !c.is_ascii_digit(), "");
            let name = format!(
                "{}{digits}{:012x}",
                pool.get("name_prefix").as_text().unwrap_or(UNNAMED),
                fastrand::u64(..1 << 48)
            );
            pool.set_at(&["name"], Value::String(name));
        }
    };
    match (handler, planned) {
        (Handler::NodePool, pool) => name(pool),
        (Handler::Cluster, Value::Map(attributes)) => {
            if let Some(Value::List(pools)) = attributes.get_mut("node_pool") {
                pools.iter_mut().for_each(name);
            }
        }
        (Handler::Cluster, _) => {}
    }
}
