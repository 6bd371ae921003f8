//! Update and delete, and the state that each leaves.

use http::Method;
use keelson_plugin::Outcome;
use keelson_schema::{
    Block, Diagnostic, Instead, Json, Origins, Path, Severity, Shortfall, Value, fill_unknown_outputs,
    refresh_unowned_after_write, state_after_apply,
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
        let view = self.view_after_write(live, earlier, planned, origins).await?;
        let (mut state, origins, mut shortfalls) =
            refresh_unowned_after_write(self.block, &view, planned, earlier, origins);
        shortfalls.extend(restore_kept_labels(earlier, &mut state));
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

/// Puts back into a cluster's `state` each label that the write was to remove and that GKE has kept, and lists them.
fn restore_kept_labels(earlier: &Value, state: &mut Value) -> Vec<Shortfall> {
    let mut shortfalls = Vec::new();
    for key in earlier.get("terraform_labels").as_map().into_iter().flat_map(|labels| labels.keys()) {
        let live = state.get("effective_labels").get(key).clone();
        if live.is_null() || !state.get("terraform_labels").get(key).is_null() {
            continue;
        }

        let holders = ["resource_labels", "terraform_labels"];
        let holders: Vec<_> = holders.into_iter().filter(|name| !earlier.get(name).get(key).is_null()).collect();
        for name in &holders {
            let mut labels = state.get(name).as_map().cloned().unwrap_or_default();
            labels.insert(key.clone(), live.clone());
            state.set_at(&[name], Value::Map(labels));
        }
        if let Some(name) = holders.first() {
            shortfalls.push(Shortfall { path: Path::root(name).key(key), instead: Instead::Earlier });
        }
    }
    shortfalls
}

/// The diagnostic for a write that GKE does not show. On a new object it is a warning, since an error would taint that.
fn report(Shortfall { path, instead }: Shortfall, is_new: bool) -> Diagnostic {
    let outlook = "Plans show it as drift, unless only a replacement could change it.";
    let (summary, detail) = match instead {
        Instead::Nothing => (
            format!("The server dropped {path}"),
            format!(
                "GKE accepted it, but does not show it. It may not apply to this version or together with the other \
                 settings. {outlook}"
            ),
        ),
        Instead::Earlier => (
            format!("The server kept {path}"),
            "GKE accepted the request to change or remove it, but still has it as it was, so the next plan has the change \
             again. Configure the value that it has, or replace the resource with -replace."
                .to_owned(),
        ),
        Instead::EarlierOrChosen => (
            format!("The server still has {path}"),
            "It is no longer configured, so GKE chooses it. Either GKE chose the same value, or it has ignored the removal. \
             To be sure, configure the value that you want."
                .to_owned(),
        ),
        Instead::Another => (format!("The server changed {path}"), format!("GKE shows another value. {outlook}")),
    };
    let is_ignored = matches!(instead, Instead::Nothing | Instead::Earlier);
    let severity = if is_ignored && !is_new { Severity::Error } else { Severity::Warning };
    Diagnostic { severity, summary, detail, path }
}

/// Returns the state that an update leaves if all goes well.
pub fn intended_state(block: &Block, prior: &Value, planned: &Value, origins: &Origins) -> Value {
    state_after_apply(block, planned, origins, planned, prior).0
}
