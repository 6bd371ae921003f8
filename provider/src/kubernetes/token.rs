//! Has a token issued for a service account. There is nothing to read or delete afterwards.

use http::Method;
use keelson_plugin::Outcome;
use keelson_schema::{Block, Diagnostic, Json, Origins, Value, expand, flatten, state_after_apply};

use super::address::{DEFAULT_NAMESPACE, segment};
use super::cluster::{Cluster, Collection, Payload};
use super::hooks::Change;
use super::refusal::{failure_on, warnings};

pub async fn apply(
    cluster: &Cluster,
    block: &Block,
    change: Change<'_>,
    origins: &Origins,
) -> Result<Outcome<(Value, Origins)>, Diagnostic> {
    let Change { prior, planned, .. } = change;
    if planned.is_null() {
        return Ok(Outcome::default());
    }
    if !prior.is_null() {
        return Ok(Outcome::of((state_after_apply(block, planned, origins, prior, prior).0, origins.clone())));
    }
    let [namespace, name] = ["namespace", "name"].map(|attribute| planned.at(&["metadata", attribute]).as_text());
    let (namespace, name) = (segment(namespace.unwrap_or(DEFAULT_NAMESPACE))?, segment(name.unwrap_or_default())?);
    let (id, accounts) = (
        format!("{namespace}/{name}"),
        Collection { api_version: "v1", plural: "serviceaccounts", namespace: Some(&namespace) },
    );
    let (subject, sent) = (format!("a token for ServiceAccount {id:?}"), expand(block, planned, origins));
    let url = accounts.url(Some(&name), &[]) + "/token";
    let answer = cluster
        .call(Method::POST, &url, Payload::Object(&sent))
        .await
        .map_err(|error| failure_on("get", &subject, &error))?;
    // The answer's metadata is the service account's, or none.
    let mut stored = sent.clone();
    stored.extend(answer.object.get("spec").map(|spec| ("spec".to_owned(), spec.clone())));
    let (mut state, origins, mut diagnostics) =
        state_after_apply(block, planned, origins, &flatten(block, &sent), &flatten(block, &stored));
    for (attribute, key) in [("token", "token"), ("expiration_timestamp", "expirationTimestamp")] {
        let value = answer.object.get("status").and_then(|status| status.get(key)).and_then(Json::as_str);
        state.set_at(&[attribute], value.map(Value::from).unwrap_or_default());
    }
    state.set_at(&["id"], Value::String(id));
    diagnostics.extend(warnings(subject, &answer));
    Ok(Outcome { value: (state, origins), diagnostics })
}
