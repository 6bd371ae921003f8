//! What a plan for GKE has beyond the walker's. It asks no server.

use keelson_schema::{Diagnostic, Origins, Path, Resource, Value, kept_values};

use super::complete::{complete, drop_placeholders, forget_pools_without_blocks, keep_first_blocks};
use super::kind::{Kind, Proposal};
use super::private::{Pending, Private};
use super::warnings;
use crate::common::advice::{not_ours, undecided};
use crate::common::{Draft, PlanRequest};
use crate::google::client::Client;
use crate::google::mapping::removes_default_pool;

/// The attributes that name an object. With another of these it is another object, so even an unknown one replaces it.
const IDENTITY: [&str; 3] = ["name", "name_prefix", "cluster"];

/// Plans the resources of one type.
pub struct Planner<'a> {
    pub client: &'a Client,
    pub kind: &'a dyn Kind,
    pub schema: &'a Resource,
    pub type_name: &'a str,
}

impl Planner<'_> {
    pub fn plan(&self, request: PlanRequest<'_, Private>) -> Result<Draft<Private>, Diagnostic> {
        let PlanRequest { prior, config, .. } = request;
        let mut draft = request.draft();

        // A replacement's create is planned with the private state of the object that is to go.
        let is_deleted = config.is_null() && prior.get("deletion_policy").as_str() != Some("ABANDON");
        if request.private.is_recreated && (is_deleted || prior.is_null()) {
            let name = if prior.is_null() { config } else { prior }.get("name");
            return Err(not_ours(format!("the cluster {:?}", name.as_str().unwrap_or_default())));
        }

        if config.is_null() {
            self.kind.check_deletable(prior)?;
            return Ok(draft);
        }

        if prior.is_null() {
            self.check_creatable(config, request.pending)?;
        }

        let mut config = config.clone();
        let mut origins = draft.private.origins.clone();
        if !draft.private.tells_ignored_pools {
            forget_pools_without_blocks(prior, &config, &mut origins);
        }
        complete(&self.client.settings, self.kind, prior, &mut config, &mut origins);
        drop_placeholders(self.schema.block, &mut config);
        keep_first_blocks(self.schema.block, &mut config);

        let mut proposal = self.propose(&config, prior, &origins);
        self.kind.review(&self.client.settings, &mut proposal)?;
        let has_failed = draft.private.has_failed_create && proposal.plan.replace.is_empty();
        if has_failed {
            proposal.plan.state.set_at(&["status"], Value::Unknown);
        }

        if !prior.is_null() {
            self.review_change(&mut proposal, &draft.private.origins)?;
            let protection = self.kind.check_deletable(prior).err();
            draft.pending.protection = protection.map(|error| (error.summary, error.detail));
        }

        draft.diagnostics = proposal.diagnostics;
        draft.follow(proposal.plan);
        if has_failed {
            let detail = format!(
                "GKE went on after the interrupt, and its status is ERROR. Run again with -replace={}.<name>.",
                self.type_name
            );
            draft.fail_apply(Diagnostic::error("Its create failed", detail), "Applying this update will fail.");
        }
        Ok(draft)
    }

    /// Refuses a create that cannot succeed. It may be that of `-replace` or of a tainted resource, and then a delete
    /// comes first.
    fn check_creatable(&self, config: &Value, pending: &Pending) -> Result<(), Diagnostic> {
        if let Some((summary, detail)) = &pending.protection {
            return Err(Diagnostic::error(summary, detail));
        }

        let is_placed =
            ["project", "location", "cluster", "name"].iter().all(|name| *config.get(name) != Value::Unknown);
        if is_placed
            && let Ok(name) = self.kind.configured_name(config, &self.client.settings)
            && let Some(mut error) = self.client.protected().get(&name.id()).cloned()
        {
            error.detail += " If it is tainted, run `terraform untaint` before that.";
            return Err(error);
        }

        if removes_default_pool(config) && config.get("node_version").as_text().is_some() {
            let detail = "It is the version of the default pool, which is removed. Remove it.";
            return Err(Diagnostic::error("Conflicting node_version", detail).at(Path::root("node_version")));
        }
        Ok(())
    }

    /// The walker's plan, which replaces nothing on account of a value that is not known yet.
    fn propose<'a>(&self, config: &'a Value, prior: &'a Value, origins: &'a Origins) -> Proposal<'a> {
        let mut plan = keelson_schema::plan(self.schema, config, prior, origins);
        let mut diagnostics = Vec::new();
        let is_named = IDENTITY.iter().all(|name| *config.get(name) != Value::Unknown);
        if !plan.replace.is_empty() && config.has_unknown() && is_named {
            plan.replace = keelson_schema::plan(self.schema, &config.assume_unchanged(prior), prior, origins).replace;
            if plan.replace.is_empty() {
                let name = prior.get("name").as_str().unwrap_or_default();
                diagnostics.push(undecided(format!("{name:?}")));
            }
        }
        Proposal { config, prior, origins, plan, diagnostics }
    }

    /// Refuses to replace what is protected, and says what an update does that its diff does not show.
    fn review_change(&self, proposal: &mut Proposal, origins: &Origins) -> Result<(), Diagnostic> {
        let Proposal { config, prior, plan, diagnostics, .. } = proposal;
        diagnostics.extend(kept_values(self.schema.block, config, prior, &plan.state, origins));
        plan.refuse_replacing_for_drift();
        if let Some(forcing) = plan.replace.first() {
            self.kind.check_deletable(prior).map_err(|error| Diagnostic {
                detail: format!("The change to {forcing} replaces it. {}", error.detail),
                ..error
            })?;
            plan.refusals.clear();
        } else {
            diagnostics.extend(warnings::recreated_nodes(&plan.disruptions));
            diagnostics.extend(warnings::versions(prior, &plan.state, &Path::default()));
            diagnostics.extend(warnings::reordered_pools(prior, &plan.state));
            diagnostics.extend(warnings::without_effect(config, prior, origins));
        }
        Ok(())
    }
}
