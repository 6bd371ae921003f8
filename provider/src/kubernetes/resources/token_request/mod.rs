//! Has a token issued for a service account. There is nothing to read or delete afterwards.

use async_trait::async_trait;
use generated::kubernetes::{Handler, Special};
use http::Method;
use keelson_plugin::Outcome;
use keelson_schema::{Block, Diagnostic, Json, Resource, Value, expand, flatten, state_after_apply};

use crate::common::{Applied, Change, Deleted, Lifecycle, Stored};
use crate::kubernetes::client::{Cluster, Collection, Payload};
use crate::kubernetes::object::{DEFAULT_NAMESPACE, failure_on, segment, warnings};
use crate::kubernetes::session::Session;

/// The resource type for a service account's token.
pub struct TokenRequest(pub &'static Special<Handler>);

#[async_trait]
impl Lifecycle<Session> for TokenRequest {
    fn names(&self) -> &'static [&'static str] {
        self.0.names
    }

    fn schema(&self) -> &'static Resource {
        &self.0.schema
    }

    async fn create(&self, session: &Session, change: Change<'_>) -> Applied {
        Ok(issue(session.cluster().await?, self.schema().block, change).await?)
    }

    async fn read(&self, _: &Session, current: &Stored) -> Result<Outcome<Stored>, Diagnostic> {
        Ok(Outcome::of(current.clone()))
    }

    async fn update(&self, _: &Session, change: Change<'_>) -> Applied {
        let Change { prior, planned, origins, private, .. } = change;
        let (state, ..) = state_after_apply(self.schema().block, planned, origins, prior, prior);
        Ok(Outcome::of(Stored { state, private: private.with_origins(origins.clone()), identity: Value::Null }))
    }

    async fn delete(&self, _: &Session, _: Change<'_>) -> Deleted {
        Ok(Vec::new())
    }
}

async fn issue(cluster: &Cluster, block: &Block, change: Change<'_>) -> Result<Outcome<Stored>, Diagnostic> {
    let Change { planned, origins, private, .. } = change;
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
    Ok(Outcome { value: Stored { state, private: private.with_origins(origins), identity: Value::Null }, diagnostics })
}
