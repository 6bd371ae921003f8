//! What a plan for GKE has beyond the walker's.

use std::collections::BTreeMap;

use generated::gke::{Handler, Special};
use keelson_plugin::{Instance, Outcome, Planned};
use keelson_schema::{Block, Diagnostic, Path, Shape, Step, Value};

use super::config::{Attribution, Settings};
use super::name::Name;
use super::view::is_unspecified;
use super::write::check_deletable;
use crate::advice::not_ours;
use crate::private::Private;

const ATTRIBUTION: &str = "goog-terraform-provisioned";

pub fn validate(config: &Value) -> Vec<Diagnostic> {
    let is_on = |name| config.get(name).as_bool() == Some(true);
    let has = |name| !config.get(name).is_null_or_zero() && *config.get(name) != Value::Unknown;
    let conflicts = [
        (
            is_on("enable_autopilot") && is_on("remove_default_node_pool"),
            "remove_default_node_pool",
            "Autopilot has no default pool.",
        ),
        (is_on("enable_autopilot") && has("node_pool"), "node_pool", "Autopilot manages its own pools."),
        (
            has("node_pool") && has("node_config"),
            "node_config",
            "It describes the default pool, and with node_pool blocks there is none.",
        ),
        (
            is_on("remove_default_node_pool") && has("node_version"),
            "node_version",
            "It is the version of the default pool, which is removed.",
        ),
    ];
    let error = |(_, name, why): (_, &str, &str)| {
        Diagnostic::error(format!("Conflicting {name}"), format!("{why} Remove it.")).at(Path::root(name))
    };
    conflicts.into_iter().filter(|(holds, ..)| *holds).map(error).collect()
}

pub fn plan(
    settings: &Settings,
    resource: &Special<Handler>,
    prior: Instance,
    mut config: Value,
) -> Result<Outcome<Planned>, Diagnostic> {
    let before = &prior.state;
    let will_fail = || {
        check_deletable(resource.handler, before).err().map(|error| Diagnostic::warning(error.summary, error.detail))
    };
    let stored = Private::decode(&prior.private)?;
    // A replacement's create is planned with the private state of the cluster that is to go.
    let is_deleted = config.is_null() && before.get("deletion_policy").as_str() != Some("ABANDON");
    if stored.is_recreated && (is_deleted || before.is_null()) {
        let name = if before.is_null() { &config } else { before }.get("name");
        return Err(not_ours(format!("the cluster {:?}", name.as_str().unwrap_or_default())));
    }
    if config.is_null() {
        let diagnostics = will_fail().into_iter().collect();
        return Ok(Outcome {
            value: Planned { instance: Instance { state: Value::Null, ..prior }, replace: Vec::new() },
            diagnostics,
        });
    }
    let mut private = if before.is_null() { Private::default() } else { stored };
    unset_zero_enums(resource.schema.block, &mut config);
    complete(settings, resource.handler, before, &mut config);
    let mut plan = keelson_schema::plan(&resource.schema, &config, before, &private.record);
    let mut diagnostics = std::mem::take(&mut plan.refusals);
    for refusal in &mut diagnostics {
        refusal.detail +=
            " Restore the earlier value. If the object may go, run `terraform taint` on this resource and apply again.";
    }
    if resource.handler == Handler::Cluster {
        plan_labels(settings, before, &mut plan.state);
        let changes = |state: &Value, name| !before.is_null() && state.get(name) != before.get(name);
        if changes(&plan.state, "min_master_version") {
            plan.state.set_at(&["master_version"], Value::Unknown);
        }
        if before.get("remove_default_node_pool").as_bool() == Some(true) {
            let is_about_it = |path: &Path| matches!(path.0.first(), Some(Step::Attribute(name)) if name == "node_config" || name == "initial_node_count");
            let was_asked = plan.replace.iter().any(is_about_it) || is_edited(before, &plan.state);
            plan.replace.retain(|path| !is_about_it(path));
            diagnostics.retain(|refusal| !is_about_it(&refusal.path));
            let detail = "The default pool has been removed, so this changes only the state. Set it on a google_container_node_pool.";
            diagnostics
                .extend(was_asked.then(|| Diagnostic::warning("The change to the default pool has no effect", detail)));
        }
        diagnostics.extend(lost_pools(before, &plan.state).filter(|_| plan.replace.is_empty()));
    }
    diagnostics.extend(will_fail().filter(|_| !plan.replace.is_empty()));
    private.planned = Some(plan.record);
    let instance = Instance { state: plan.state, private: private.encode(), identity: Value::Null };
    Ok(Outcome { value: Planned { instance, replace: plan.replace }, diagnostics })
}

/// Whether `node_config` differs in more than its one volatile output.
fn is_edited(before: &Value, planned: &Value) -> bool {
    let mut after = planned.get("node_config").clone();
    after.set_at(&["effective_taints"], before.at(&["node_config", "effective_taints"]).clone());
    after != *before.get("node_config")
}

/// Modules write such values for "not set".
fn unset_zero_enums(block: &Block, config: &mut Value) {
    let Value::Map(attributes) = config else { return };
    for field in block.fields {
        match (field.shape, attributes.get_mut(field.name)) {
            (Shape::Nested(nested), Some(Value::List(items))) => {
                items.iter_mut().for_each(|item| unset_zero_enums(nested.block, item))
            }
            (_, Some(value)) if value.as_str().is_some_and(is_unspecified) => *value = Value::Null,
            _ => {}
        }
    }
}

/// Writes into the configuration what follows from the provider's settings and from the state.
fn complete(settings: &Settings, handler: Handler, prior: &Value, config: &mut Value) {
    if config.get("deletion_policy").is_null_or_zero() {
        let policy = match &settings.deletion_policy {
            // An older state has none.
            none if none.is_null_or_zero() && !prior.is_null() && prior.get("deletion_policy").is_null_or_zero() => {
                Value::Null
            }
            none if none.is_null_or_zero() => "DELETE".into(),
            policy => policy.clone(),
        };
        config.set_at(&["deletion_policy"], policy);
    }
    let is_placed = ["project", "location", "cluster"].iter().all(|name| *config.get(name) != Value::Unknown);
    if let Some(name) = Name::of_attributes(config, handler, settings)
        .ok()
        .filter(|_| prior.is_null() && is_placed && !settings.is_unknown)
    {
        for (attribute, text) in [("project", name.project), ("location", name.location)] {
            if config.get(attribute).is_null_or_zero() {
                config.set_at(&[attribute], Value::String(text));
            }
        }
    }
    // A pool without a name is the one that was made up for the same prefix.
    let mut pools = config.get("node_pool").as_list().to_vec();
    let mut free: Vec<_> = prior
        .get("node_pool")
        .as_list()
        .iter()
        .filter(|old| pools.iter().all(|pool| pool.get("name") != old.get("name")))
        .collect();
    for pool in pools.iter_mut().filter(|pool| pool.get("name").is_null_or_zero()) {
        let prefix = |pool: &Value| pool.get("name_prefix").as_text().unwrap_or(super::write::UNNAMED).to_owned();
        if let Some(position) =
            free.iter().position(|old| old.get("name").as_str().is_some_and(|name| name.starts_with(&prefix(pool))))
        {
            pool.set_at(&["name"], free.remove(position).get("name").clone());
        }
    }
    if !pools.is_empty() {
        config.set_at(&["node_pool"], Value::List(pools));
    }
}

fn plan_labels(settings: &Settings, prior: &Value, planned: &mut Value) {
    let entries = |state: &Value, name| state.get(name).as_map().cloned().unwrap_or_default();
    let (old, own) = (entries(prior, "terraform_labels"), planned.get("resource_labels"));
    let mut labels: BTreeMap<_, _> = settings.default_labels.clone().unwrap_or_default();
    if settings.attribution == Attribution::Always
        || (settings.attribution == Attribution::OnCreate && (prior.is_null() || old.contains_key(ATTRIBUTION)))
    {
        labels.insert(ATTRIBUTION.to_owned(), "true".into());
    }
    labels.extend(entries(planned, "resource_labels"));
    labels.retain(|_, value| !value.is_null());
    let is_known = settings.default_labels.is_some() && !own.has_unknown();
    if is_known && labels == old && !prior.is_null() {
        return;
    }
    planned.set_at(&["terraform_labels"], if is_known { Value::Map(labels) } else { Value::Unknown });
    for name in ["effective_labels", "label_fingerprint"] {
        planned.set_at(&[name], Value::Unknown);
    }
}

/// The plan shows this only as a block that goes from a cluster that is updated in place.
fn lost_pools<'a>(prior: &'a Value, planned: &'a Value) -> impl Iterator<Item = Diagnostic> + 'a {
    let kept = planned.get("node_pool");
    let is_lost = move |name: &&Value| {
        *kept != Value::Unknown
            && kept.as_list().iter().all(|pool| ![*name, &Value::Unknown].contains(&pool.get("name")))
    };
    prior.get("node_pool").as_list().iter().map(|pool| pool.get("name")).filter(is_lost).filter_map(Value::as_str).map(
        |name| {
            Diagnostic::warning(
                format!("This deletes the node pool {name:?}"),
                "Its block has left the cluster's configuration.",
            )
        },
    )
}
