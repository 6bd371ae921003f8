//! Update and delete, and the state that each leaves.

use http::Method;
use keelson_plugin::Outcome;
use keelson_schema::{
    Block, Diagnostic, Json, Origins, Severity, Shortfall, Value, fill_unknown_outputs, refresh_unowned_after_write,
    state_after_apply,
};

use super::subject::Subject;
use crate::common::advice::{not_ours, replaced_since_plan};
use crate::google::client::Task;
use crate::google::mapping::{is_default_pool, removes_default_pool};

/// A state, with its origins.
pub type Written = Outcome<(Value, Origins)>;

impl Subject<'_> {
    /// Updates the object and gives its state, as far as the update got. An error means that nobody knows how far that
    /// is.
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
            let live = self.client.fetch(self.name).await.ok()?.filter(|live| !self.kind.is_another(live, prior.0))?;
            let intended = intended_state(self.block, prior.0, planned, origins);
            self.observe_attempt(live, prior, (&intended, origins)).await.ok()
        };
        match self.client.stop.run_until_cancelled(partial).await.flatten() {
            Some(value) => Ok(Outcome::failed(value, error)),
            None => Err(error),
        }
    }

    /// Returns the state after a write. `earlier` is null after a create.
    pub async fn conclude(
        &self,
        live: Json,
        earlier: &Value,
        planned: &Value,
        origins: &Origins,
    ) -> Result<Written, Diagnostic> {
        let view = self.view(live, planned, origins).await?;
        let (mut state, origins, mut shortfalls) =
            refresh_unowned_after_write(self.block, &view, planned, earlier, origins);
        self.identify(&mut state);
        // As with hashicorp/google: `base64decode(master_auth[0].client_certificate)` fails on null.
        fill_unknown_outputs(self.block, planned, &mut state);
        if removes_default_pool(planned) && planned.get("node_pool").as_list().iter().any(is_default_pool) {
            shortfalls.retain(|each| each.path.to_string() != "node_pool");
        }

        let diagnostics = shortfalls.into_iter().map(|each| report(each, earlier.is_null())).collect();
        Ok(Outcome { value: (state, origins), diagnostics })
    }

    pub async fn delete(&self, task: &Task<'_>, prior: &Value, origins: &Origins) -> Result<(), Diagnostic> {
        self.kind.check_deletable(prior)?;
        if prior.get("deletion_policy").as_str() == Some("ABANDON") {
            return Ok(());
        }

        let deleted = async {
            // The API takes no precondition, so this look is the only guard.
            match task.fetch().await? {
                Some(live) if self.kind.is_another(&live, prior) => {
                    // A pool may be the same one after an upgrade, so it must not leave the state.
                    let error = if self.kind.has_uid() {
                        not_ours(self.name)
                    } else {
                        replaced_since_plan("delete", self.name)
                    };
                    return Err(error.into());
                }
                Some(live) if !self.is_foreign(&live, prior, origins) => {}
                _ => return Ok(()),
            }

            match task.start_when_free(Method::DELETE, &self.name.path(), None).await {
                Ok(operation) => task.finish(operation).await,
                Err(refusal) if refusal.error.proves_absence() => Ok(()),
                Err(refusal) => Err(task.give_up(*refusal)),
            }
        };
        deleted.await.map_err(|setback| task.explain(setback))
    }
}

/// The diagnostic for a value that GKE does not show. On a new object it is a warning, since an error would taint that.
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

/// Returns the state that an update leaves if all goes well.
pub fn intended_state(block: &Block, prior: &Value, planned: &Value, origins: &Origins) -> Value {
    state_after_apply(block, planned, origins, planned, prior).0
}
