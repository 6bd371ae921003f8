//! Update and delete, and the state that each leaves.

use generated::gke::Handler;
use http::Method;
use keelson_plugin::Outcome;
use keelson_schema::{Block, Diagnostic, Json, Origins, Severity, Shortfall, Value, mirror_write, state_after_apply};

use super::mapping::{is_default_pool, removes_default_pool};
use super::operation::Task;
use super::view::Subject;
use crate::advice::not_ours;

/// A state, with its origins.
pub type Written = Outcome<(Value, Origins)>;

impl Subject<'_> {
    /// An error means that the state is as it was.
    pub async fn change(
        &self,
        task: &Task<'_>,
        prior: (&Value, &Origins),
        planned: &Value,
        origins: &Origins,
    ) -> Result<Written, Diagnostic> {
        let error = match self.update(task, prior.0, planned, origins).await {
            Ok(live) => return self.conclude(live, prior.0, planned, origins).await,
            Err(setback) => task.explain(setback),
        };
        // The state shows what the earlier operations did, and the next plan has the rest.
        let partial = async {
            let live = self.client.fetch(self.name).await.ok()?.filter(|live| !self.is_another(live, prior.0))?;
            self.observe_attempt(live, prior, (&hoped(self.block, prior.0, planned, origins), origins)).await.ok()
        };
        match self.client.stop.run_until_cancelled(partial).await.flatten() {
            Some(value) => Ok(Outcome::failed(value, error)),
            None => Err(error),
        }
    }

    /// `earlier` is null after a create.
    pub async fn conclude(
        &self,
        live: Json,
        earlier: &Value,
        planned: &Value,
        origins: &Origins,
    ) -> Result<Written, Diagnostic> {
        let view = self.view(live, planned, origins).await?;
        let (mut state, origins, mut shortfalls) = mirror_write(self.block, &view, planned, earlier, origins);
        self.identify(&mut state);
        if removes_default_pool(planned) && planned.get("node_pool").as_list().iter().any(is_default_pool) {
            shortfalls.retain(|each| each.path.to_string() != "node_pool");
        }
        let diagnostics = shortfalls.into_iter().map(|each| report(each, earlier.is_null())).collect();
        Ok(Outcome { value: (state, origins), diagnostics })
    }

    pub async fn delete(&self, task: &Task<'_>, prior: &Value, origins: &Origins) -> Result<(), Diagnostic> {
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
                Some(live) if !self.is_foreign(&live, prior, origins) => {}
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

/// An error would taint what has just been created.
fn report(Shortfall { path, is_ignored }: Shortfall, is_new: bool) -> Diagnostic {
    let outlook = "Plans show it as drift, unless only a replacement could change it.";
    let (summary, detail) = match is_ignored {
        true => (
            format!("The server dropped {path}"),
            "GKE accepted it, but does not show it. It may not apply to this version or together with the other settings.",
        ),
        false => (format!("The server changed {path}"), "GKE shows another value."),
    };
    let severity = if is_ignored && !is_new { Severity::Error } else { Severity::Warning };
    Diagnostic { severity, summary, detail: format!("{detail} {outlook}"), path }
}

/// The state that an update leaves if all goes well.
pub fn hoped(block: &Block, prior: &Value, planned: &Value, origins: &Origins) -> Value {
    state_after_apply(block, planned, origins, planned, prior).0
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
