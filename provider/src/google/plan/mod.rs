//! What a plan for GKE has beyond the walker's.

mod complete;
mod labels;
mod warnings;

use generated::gke::{Handler, Special};
use keelson_plugin::{Instance, Outcome, Planned};
use keelson_schema::{Block, Diagnostic, Origins, Path, Plan, Step, Value, kept_values};

pub use self::complete::is_autopilot;
use self::complete::{complete, drop_placeholders, leave_to_autopilot};
pub use self::warnings::pool_notices;
use super::client::Client;
use super::mapping::{has_default_pool, removes_default_pool};
use super::name::Name;
use super::write::check_deletable;
use crate::advice::{not_ours, undecided};
use crate::private::{Pending, Private};

/// With another of these it is another object, so even an unknown one replaces it.
const IDENTITY: [&str; 3] = ["name", "name_prefix", "cluster"];

pub fn validate(block: &Block, config: &Value) -> Vec<Diagnostic> {
    let mut config = config.clone();
    drop_placeholders(block, &mut config);
    keelson_schema::validate(block, &config)
}

pub fn plan(
    client: &Client,
    resource: &Special<Handler>,
    prior: Instance,
    mut config: Value,
) -> Result<Outcome<Planned>, Diagnostic> {
    let (before, handler, stored) = (&prior.state, resource.handler, Private::decode(&prior.private)?);
    // A replacement's create is planned with the private state of the object that is to go.
    let is_deleted = config.is_null() && before.get("deletion_policy").as_str() != Some("ABANDON");
    if stored.is_recreated && (is_deleted || before.is_null()) {
        let name = if before.is_null() { &config } else { before }.get("name");
        return Err(not_ours(format!("the cluster {:?}", name.as_str().unwrap_or_default())));
    }
    if config.is_null() {
        check_deletable(handler, before)?;
        return Ok(Outcome::of(Planned { instance: Instance { state: Value::Null, ..prior }, replace: Vec::new() }));
    }
    if before.is_null() {
        check_creatable(client, handler, &config, stored.pending)?;
    }
    let mut private = if before.is_null() { Private::default() } else { Private::decode(&prior.private)? };
    let mut origins = private.origins.clone();
    complete(&client.settings, handler, before, &mut config, &mut origins);
    drop_placeholders(resource.schema.block, &mut config);
    let mut draft = Draft::new(resource, &config, before, &origins);
    if handler == Handler::Cluster {
        labels::plan_labels(&client.settings, before, &mut draft.plan.state);
        draft.review_cluster()?;
    }
    let (type_name, mut failure) = (resource.names.first().unwrap_or(&""), None);
    if private.has_failed_create && draft.plan.replace.is_empty() {
        draft.plan.state.set_at(&["status"], Value::Unknown);
        let detail = format!(
            "GKE went on after the interrupt, and its status is ERROR. Run again with -replace={type_name}.<name>."
        );
        failure = Some(Diagnostic::warning("Its create failed", detail));
    }
    let Draft { plan, mut diagnostics, .. } = draft.review(&private.origins)?;
    private.pending = Pending::default();
    private.pending.protection =
        check_deletable(handler, before).err().filter(|_| !before.is_null()).map(|error| (error.summary, error.detail));
    private.pending.refusals.extend(failure.clone().map(|failure| (failure.summary, failure.detail)));
    diagnostics.extend(failure.into_iter().chain(private.pending.defer(plan.refusals, type_name)));
    private.planned = Some(plan.origins);
    let instance = Instance { state: plan.state, private: private.encode(), identity: Value::Null };
    Ok(Outcome { value: Planned { instance, replace: plan.replace }, diagnostics })
}

/// The create may be that of `-replace` or of a tainted resource, and then a delete comes first.
fn check_creatable(client: &Client, handler: Handler, config: &Value, pending: Pending) -> Result<(), Diagnostic> {
    if let Some((summary, detail)) = pending.protection {
        return Err(Diagnostic::error(summary, detail));
    }
    let name = Name::of_attributes(config, handler, &client.settings).ok();
    let is_placed = ["project", "location", "cluster", "name"].iter().all(|name| *config.get(name) != Value::Unknown);
    if let Some(mut error) = name.filter(|_| is_placed).and_then(|name| client.protected().get(&name.id()).cloned()) {
        error.detail += " If it is tainted, run `terraform untaint` before that.";
        return Err(error);
    }
    if removes_default_pool(config) && config.get("node_version").as_text().is_some() {
        let detail = "It is the version of the default pool, which is removed. Remove it.";
        return Err(Diagnostic::error("Conflicting node_version", detail).at(Path::root("node_version")));
    }
    Ok(())
}

struct Draft<'a> {
    resource: &'a Special<Handler>,
    config: &'a Value,
    prior: &'a Value,
    plan: Plan,
    diagnostics: Vec<Diagnostic>,
}

impl<'a> Draft<'a> {
    fn new(resource: &'a Special<Handler>, config: &'a Value, prior: &'a Value, origins: &Origins) -> Self {
        let (mut plan, mut diagnostics) = (keelson_schema::plan(&resource.schema, config, prior, origins), Vec::new());
        if !plan.replace.is_empty()
            && config.has_unknown()
            && IDENTITY.iter().all(|name| *config.get(name) != Value::Unknown)
        {
            plan.replace =
                keelson_schema::plan(&resource.schema, &config.assume_unchanged(prior), prior, origins).replace;
            diagnostics.extend(
                plan.replace
                    .is_empty()
                    .then(|| undecided(format!("{:?}", prior.get("name").as_str().unwrap_or_default()))),
            );
        }
        Draft { resource, config, prior, plan, diagnostics }
    }

    fn review_cluster(&mut self) -> Result<(), Diagnostic> {
        let (prior, planned) = (self.prior, &mut self.plan.state);
        if prior.is_null() {
            leave_to_autopilot(self.config, planned);
            return Ok(());
        }
        if planned.get("min_master_version") != prior.get("min_master_version") {
            planned.set_at(&["master_version"], Value::Unknown);
        }
        if !has_default_pool(prior) && !is_autopilot(prior) {
            self.review_without_default_pool();
        }
        for name in warnings::lost_pools(prior, &self.plan.state).filter(|_| self.plan.replace.is_empty()) {
            let summary = format!("This deletes the node pool {name:?}");
            let guard = match prior.get("deletion_policy").as_str() {
                Some("ABANDON") => {
                    Err("Its cluster's deletion_policy is ABANDON. First apply \"DELETE\" with nothing else changed."
                        .to_owned())
                }
                _ => check_deletable(Handler::Cluster, prior)
                    .map_err(|error| format!("Its cluster {}. {}", error.summary, error.detail)),
            };
            guard.map_err(|detail| Diagnostic::error(&summary, detail).at(Path::root("node_pool")))?;
            self.diagnostics.push(Diagnostic::warning(summary, "Its block has left the cluster's configuration."));
        }
        Ok(())
    }

    /// What describes that pool is then no reason to replace the cluster.
    fn review_without_default_pool(&mut self) {
        let (prior, plan) = (self.prior, &mut self.plan);
        let is_about_it = |path: &Path| matches!(path.0.first(), Some(Step::Attribute(name)) if ["node_config", "initial_node_count", "node_version"].contains(&name.as_str()));
        let mut config = plan.state.get("node_config").clone();
        config.set_at(&["effective_taints"], prior.at(&["node_config", "effective_taints"]).clone());
        let was_asked = plan.replace.iter().any(is_about_it) || config != *prior.get("node_config");
        plan.replace.retain(|path| !is_about_it(path));
        plan.disruptions.retain(|path| !is_about_it(path));
        plan.refusals.retain(|refusal| !is_about_it(&refusal.path));
        if restores_default_pool(prior, &plan.state) {
            let detail = "It is gone, and node_config describes it. To do without it, set remove_default_node_pool.";
            self.diagnostics.push(Diagnostic::warning("This creates the node pool \"default-pool\" again", detail));
        } else if was_asked {
            let detail = "The cluster has no default pool, so this changes only the state. Set it on a google_container_node_pool.";
            self.diagnostics.push(Diagnostic::warning("The change to the default pool has no effect", detail));
        }
    }

    fn review(mut self, origins: &Origins) -> Result<Self, Diagnostic> {
        let (prior, planned) = (self.prior, &self.plan.state);
        if prior.is_null() {
            return Ok(self);
        }
        self.diagnostics.extend(kept_values(self.resource.schema.block, self.config, prior, planned, origins));
        self.plan.refuse_replacing_for_drift();
        if let Some(forcing) = self.plan.replace.first() {
            check_deletable(self.resource.handler, prior).map_err(|error| Diagnostic {
                detail: format!("The change to {forcing} replaces it. {}", error.detail),
                ..error
            })?;
            self.plan.refusals.clear();
        } else {
            self.diagnostics.extend(warnings::recreated_nodes(&self.plan.disruptions));
            self.diagnostics.extend(warnings::versions(prior, &self.plan.state, &Path::default()));
            self.diagnostics.extend(warnings::without_effect(self.config, prior, origins));
        }
        Ok(self)
    }
}

/// Whether the plan fills in the `node_config` of a cluster that has lost its default pool.
pub fn restores_default_pool(prior: &Value, planned: &Value) -> bool {
    let had_one = !prior.get("initial_node_count").is_null_or_zero();
    // Every pool has a machine type, so this is what a refresh has left of the block.
    let is_emptied = prior.at(&["node_config", "machine_type"]).is_null_or_zero();
    let [old, new] = [prior, planned].map(|state| state.get("node_config").as_list());
    had_one && is_emptied && !has_default_pool(prior) && !removes_default_pool(planned) && !new.is_empty() && new != old
}
