//! `kubernetes_status`. As with a manifest, `observed` remembers what the server made of the configured part.

use keelson_plugin::{Instance, Outcome, Planned};
use keelson_schema::{Diagnostic, Json, Path, Value};
use serde_json::json;

use super::applied::drift::Comparison;
use super::applied::fields::FieldSets;
use super::applied::{Intent, Manager};
use super::cluster::Cluster;
use super::hooks::Change;
use super::manifest::drop_nulls;
use super::session::Session;
use super::target::{Reference, group};

pub fn validate(config: &Value) -> Option<Diagnostic> {
    let is_object = matches!(config.get("status").inner(), Value::Map(_) | Value::Unknown);
    (!is_object).then(|| Diagnostic::error("Invalid status", "It must be an object.").at(Path::root("status")))
}

pub async fn read(cluster: &Cluster, mut current: Instance) -> Result<Instance, Diagnostic> {
    let Some((_, live)) = Reference::of_attributes(&current.state)?.fetch(cluster).await? else {
        return Ok(Instance::default());
    };
    let [configured, known] = ["status", "observed"].map(|name| current.state.get(name).to_json());
    let (owners, pointer) = (FieldSets::all(&live).field("status"), String::new());
    let comparison = Comparison { live: &live["status"], known: Some(&known), owners, pointer, exempt: &[] };
    let status = comparison.observe(&configured).unwrap_or_else(|| json!({}));
    if status != configured {
        current.state.set_at(&["status"], Value::dynamic(&status));
    }
    current.state.set_at(&["observed"], Value::dynamic(&live["status"]));
    Ok(current)
}

pub async fn plan(session: &Session, prior: Instance, config: Value) -> Result<Outcome<Planned>, Diagnostic> {
    let (before, mut state) = (&prior.state, config.clone());
    if !config.has_unknown() && config.get("status").to_json() == before.get("status").to_json() {
        state.set_at(&["status"], before.get("status").clone());
    }
    state.set_at(&["observed"], before.get("observed").clone());
    let mut diagnostics = Vec::new();
    let is_same_group = config.get("api_version").as_str().map(group) == before.get("api_version").as_str().map(group);
    let replace = ["kind", "metadata"].into_iter().chain((!is_same_group).then_some("api_version"));
    let replace: Vec<_> =
        replace.filter(|name| !before.is_null() && config.get(name) != before.get(name)).map(Path::root).collect();
    if state != *before {
        state.set_at(&["observed"], Value::Unknown);
        // A new resource's object may be about to change or appear.
        if !before.is_null() && !config.is_null() && replace.is_empty() && !config.has_unknown() {
            diagnostics = intent(before, &config)?.rehearse(session).await.diagnostics;
        }
    }
    Ok(Outcome { value: Planned { instance: Instance { state, ..Instance::default() }, replace }, diagnostics })
}

pub async fn apply(session: &Session, change: Change<'_>) -> Result<Outcome<Instance>, Diagnostic> {
    let (intent, cluster) = (intent(change.prior, change.planned)?, session.cluster().await?);
    if change.planned.is_null() {
        if intent.reference.fetch(cluster).await?.is_some() {
            intent.try_update(session, change.prior).await?;
        }
        return Ok(Outcome::default());
    }
    let target = intent.reference.resolve(cluster).await?;
    let refusal = |detail| Diagnostic::error(format!("Cannot set the status of {target}"), detail);
    let served = cluster.served(&target.api_version).await.unwrap_or_default();
    if served.iter().all(|each| each.plural != format!("{}/status", target.plural)) {
        return Err(refusal(
            "Its kind has no status subresource. Enable that in the CRD, or put the status in the manifest.",
        ));
    }
    let missing = || refusal("It does not exist. Check its name, or make this resource depend on what creates it.");
    let written = intent.try_update(session, change.planned).await?.ok_or_else(missing)?;
    let mut state = change.planned.clone();
    state.set_at(&["observed"], Value::dynamic(&written.object["status"]));
    Ok(Outcome { value: Instance { state, ..Instance::default() }, diagnostics: written.diagnostics })
}

fn intent(prior: &Value, planned: &Value) -> Result<Intent, Diagnostic> {
    let [old, new]: [Json; 2] = [prior, planned].map(|state| {
        let mut body = json!({ "status": if state.is_null() { json!({}) } else { state.get("status").to_json() } });
        drop_nulls(&mut body);
        body
    });
    Ok(Intent {
        type_name: "kubernetes_status",
        reference: Reference::of_attributes(if planned.is_null() { prior } else { planned })?,
        uid: None,
        manager: Manager::of_attributes(prior, planned),
        computed: Vec::new(),
        subresource: Some("status"),
        old,
        new,
    })
}
