//! Update and delete, and the state that each leaves.

use std::time::SystemTime;

use generated::gke::Handler;
use http::Method;
use keelson_plugin::Outcome;
use keelson_schema::{Block, Diagnostic, Json, Record, Value, flatten, settle};

use super::operation::Task;

use super::view::Subject;
use crate::advice::not_ours;

/// The start of the name of a pool that has neither a name nor a prefix.
pub const UNNAMED: &str = "terraform-";

/// A state, with its record.
pub type Written = Outcome<(Value, Record)>;

impl Subject<'_> {
    /// An error means that the state is as it was.
    pub async fn change(
        &self,
        task: &Task<'_>,
        prior: (&Value, &Record),
        planned: &Value,
        record: &Record,
    ) -> Result<Written, Diagnostic> {
        let error = match self.update(task, prior.0, planned, record).await {
            Ok(live) => return self.conclude(live, planned, record).await,
            Err(setback) => task.explain(setback),
        };
        // The state shows what the earlier operations did, and the next plan has the rest.
        let partial = async {
            let live = self.client.fetch(self.name).await.ok()?.filter(|live| !self.is_another(live, prior.0))?;
            self.observe_attempt(live, prior, (&hoped(self.block, prior.0, planned, record), record)).await.ok()
        };
        match self.client.stop.run_until_cancelled(partial).await.flatten() {
            Some(value) => Ok(Outcome::failed(value, error)),
            None => Err(error),
        }
    }

    pub async fn conclude(&self, live: Json, planned: &Value, record: &Record) -> Result<Written, Diagnostic> {
        let answer = flatten(self.block, &self.view(live, planned, record).await?);
        let (mut state, record, diagnostics) = settle(self.block, planned, record, planned, &answer);
        self.identify(&mut state);
        Ok(Outcome { value: (state, record), diagnostics })
    }

    pub async fn delete(&self, task: &Task<'_>, prior: &Value, record: &Record) -> Result<(), Diagnostic> {
        check_deletable(self.handler, prior)?;
        if prior.get("deletion_policy").as_str() == Some("ABANDON") {
            return Ok(());
        }
        let deleted = async {
            // The API takes no precondition, so this look is the only guard.
            match task.fetch().await? {
                Some(live) if self.is_another(&live, prior) => {
                    return match self.handler {
                        Handler::Cluster => Err(not_ours(self.name).into()),
                        // It may be the same pool after an upgrade, so it must not leave the state.
                        Handler::NodePool => Err(self.replaced_since_plan("delete").into()),
                    };
                }
                Some(live) if !self.is_foreign(&live, prior, record) => {}
                _ => return Ok(()),
            }
            match task.insist(Method::DELETE, &self.name.path(), None).await {
                Ok(operation) => task.finish(operation).await,
                Err(refusal) if refusal.error.proves_absence() => Ok(()),
                Err(refusal) => Err(task.give_up(*refusal)),
            }
        };
        deleted.await.map_err(|setback| task.explain(setback))
    }
}

/// The state that an update leaves if all goes well.
pub fn hoped(block: &Block, prior: &Value, planned: &Value, record: &Record) -> Value {
    settle(block, planned, record, planned, prior).0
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
