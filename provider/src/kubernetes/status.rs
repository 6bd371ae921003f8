//! `kubernetes_status`. As with a manifest, `observed` remembers what the server made of the configured part.

use keelson_plugin::{Instance, Outcome};
use keelson_schema::{Diagnostic, FieldSets, Json, Path, Value};
use serde_json::json;

use super::applied::drift::{Comparison, Terms, differences};
use super::applied::guide::Guide;
use super::applied::{Intent, Manager};
use super::cluster::Cluster;
use super::hooks::Change;
use super::plan::{Draft, Request};
use super::refusal::failure_on;
use super::session::Session;
use super::target::{Reference, group};
use crate::private::Private;

pub fn validate(config: &Value) -> Option<Diagnostic> {
    let is_object = matches!(config.get("status").inner(), Value::Map(_) | Value::Unknown);
    (!is_object).then(|| Diagnostic::error("Invalid status", "It must be an object.").at(Path::root("status")))
}

pub async fn read(cluster: &Cluster, prior: &Value, private: &mut Private) -> Result<Value, Diagnostic> {
    let Some((target, live)) = Reference::of_attributes(prior)?.fetch(cluster).await? else { return Ok(Value::Null) };
    let [configured, known] = ["status", "observed"].map(|name| prior.get(name).to_json());
    let (manager, guide) = (Manager::of_attributes(prior, prior), Guide::of(&target, &Json::Null).key("status"));
    let terms = Terms { manager: manager.name(), exempt: &[], has_sent_nulls: false };
    let comparison =
        Comparison::new(&terms, guide, &live["status"], Some(&known), FieldSets::all(&live).field("status"));
    let (status, mut state) = (comparison.observe(&configured).unwrap_or_else(|| json!({})), prior.clone());
    if status != configured {
        differences(&configured, &status, "/status", &mut private.drifted);
        state.set_at(&["status"], Value::dynamic_like(&status, prior.get("status")));
    }
    state.set_at(&["observed"], Value::dynamic(&live["status"]));
    Ok(state)
}

pub async fn plan(request: Request<'_>, private: Private) -> Result<Draft, Diagnostic> {
    let Request { session, prior: before, config, .. } = request;
    let mut state = config.clone();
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
            diagnostics = intent(before, config, &private)?.rehearse(session).await.diagnostics;
        }
    }
    Ok(Draft { state, private, replace, refusals: Vec::new(), diagnostics })
}

pub async fn apply(session: &Session, change: Change<'_>, private: &Private) -> Result<Outcome<Instance>, Diagnostic> {
    let (intent, cluster) = (intent(change.prior, change.planned, private)?, session.cluster().await?);
    if change.planned.is_null() {
        if intent.reference.fetch(cluster).await?.is_some() {
            intent.try_update(session, change.prior).await?;
        }
        return Ok(Outcome::default());
    }
    let target = intent.reference.resolve(cluster).await?;
    let refusal = |detail| Diagnostic::error(format!("Cannot set the status of {target}"), detail);
    if !cluster.has_status_subresource(&target).await.map_err(|error| failure_on("find", &target.kind, &error))? {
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

fn intent(prior: &Value, planned: &Value, private: &Private) -> Result<Intent, Diagnostic> {
    let [old, new]: [Json; 2] = [prior, planned].map(|state| {
        let mut body = json!({ "status": if state.is_null() { json!({}) } else { state.get("status").to_json() } });
        Guide::Unknown.drop_nulls(&mut body);
        body
    });
    Ok(Intent {
        type_name: "kubernetes_status",
        reference: Reference::of_attributes(if planned.is_null() { prior } else { planned })?,
        uid: None,
        manager: Manager::of_attributes(prior, planned),
        computed: Vec::new(),
        subresource: Some("status"),
        drifted: private.drifted.clone(),
        may_remake: false,
        old,
        new,
    })
}
