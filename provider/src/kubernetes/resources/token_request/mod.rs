//! Has a token issued for a service account. There is nothing to read or delete afterwards.

use async_trait::async_trait;
use generated::kubernetes::{Handler, Special};
use http::Method;
use keelson_plugin::Outcome;
use keelson_schema::{Block, Diagnostic, Json, Resource, Value, expand, flatten, state_after_apply};

use crate::common::private::OnlyOrigins;
use crate::common::{Applied, Change, Deleted, Draft, Lifecycle, PlanRequest, Stored};
use crate::kubernetes::client::{Cluster, Payload};
use crate::kubernetes::kinds::well_known;
use crate::kubernetes::object::{DEFAULT_NAMESPACE, failure_on, segment, warnings};
use crate::kubernetes::session::Session;

/// The resource type for a service account's token.
pub struct TokenRequest(pub &'static Special<Handler>);

#[async_trait]
impl Lifecycle<Session> for TokenRequest {
    type Private = OnlyOrigins;

    fn names(&self) -> &'static [&'static str] {
        self.0.names
    }

    fn schema(&self) -> &'static Resource {
        &self.0.schema
    }

    async fn plan(&self, _: &Session, request: PlanRequest<'_, OnlyOrigins>) -> Result<Draft<OnlyOrigins>, Diagnostic> {
        Ok(request.draft_by_descriptors(self.schema(), |private| &private.origins))
    }

    async fn create(&self, session: &Session, change: Change<'_, OnlyOrigins>) -> Applied<OnlyOrigins> {
        Ok(issue(session.cluster().await?, self.schema().block, change).await?)
    }

    async fn read(
        &self,
        _: &Session,
        current: &Stored<OnlyOrigins>,
    ) -> Result<Outcome<Stored<OnlyOrigins>>, Diagnostic> {
        Ok(Outcome::of(current.clone()))
    }

    async fn update(&self, _: &Session, change: Change<'_, OnlyOrigins>) -> Applied<OnlyOrigins> {
        let Change { prior, planned, origins, .. } = change;
        let (state, ..) = state_after_apply(self.schema().block, planned, origins, prior, prior);
        Ok(Outcome::of(Stored { state, private: OnlyOrigins { origins: origins.clone() }, identity: Value::Null }))
    }

    async fn delete(&self, _: &Session, _: Change<'_, OnlyOrigins>) -> Deleted {
        Ok(Vec::new())
    }
}

async fn issue(
    cluster: &Cluster,
    block: &Block,
    change: Change<'_, OnlyOrigins>,
) -> Result<Outcome<Stored<OnlyOrigins>>, Diagnostic> {
    let Change { planned, origins, .. } = change;
    let namespace = segment(planned.at(&["metadata", "namespace"]).as_text().unwrap_or(DEFAULT_NAMESPACE))?;
    let name = segment(planned.at(&["metadata", "name"]).as_text().unwrap_or_default())?;
    let id = format!("{namespace}/{name}");
    let subject = format!("a token for ServiceAccount {id:?}");

    let sent = expand(block, planned, origins);
    let accounts = well_known::service_accounts(&namespace);
    let url = accounts.url(Some(&name), &[]) + "/token";
    let answer = cluster
        .call(Method::POST, &url, Payload::Object(&sent))
        .await
        .map_err(|error| failure_on("get", &subject, &error))?;

    // The answer's metadata is the service account's, or none.
    let mut stored = sent.clone();
    if let Some(spec) = answer.object.get("spec") {
        stored.insert("spec".to_owned(), spec.clone());
    }
    let (mut state, origins, mut diagnostics) =
        state_after_apply(block, planned, origins, &flatten(block, &sent), &flatten(block, &stored));

    for (attribute, key) in [("token", "token"), ("expiration_timestamp", "expirationTimestamp")] {
        let value = answer.object.get("status").and_then(|status| status.get(key)).and_then(Json::as_str);
        state.set_at(&[attribute], value.map(Value::from).unwrap_or_default());
    }
    state.set_at(&["id"], Value::String(id));
    diagnostics.extend(warnings(subject, &answer));
    Ok(Outcome { value: Stored { state, private: OnlyOrigins { origins }, identity: Value::Null }, diagnostics })
}
