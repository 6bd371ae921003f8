//! `kubernetes_status`. As with a manifest, `observed` remembers what the server made of the configured part.

use std::collections::BTreeSet;

use async_trait::async_trait;
use generated::kubernetes::{Handler, Special};
use keelson_plugin::Outcome;
use keelson_schema::{Diagnostic, Json, Path, Resource, Value};
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::common::private::{Nothing, PrivateState, is_default};
use crate::common::{Applied, Change, Deleted, Draft, Lifecycle, PlanRequest, Stored};
use crate::kubernetes::engine::change;
use crate::kubernetes::engine::compare::{Comparison, Terms, differences, observe_with_schema};
use crate::kubernetes::engine::write::{Intent, Manager, Seen};
use crate::kubernetes::object::metadata::{self, has_uid};
use crate::kubernetes::object::{Reference, SchemaCursor, failure_on, retargeting};
use crate::kubernetes::session::Session;

/// The resource type for a part of an object's status.
pub struct Status(pub &'static Special<Handler>);

/// The resource's private state, whose keys are a released format.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Private {
    /// The uid of the object that was written to.
    #[serde(skip_serializing_if = "is_default")]
    uid: Option<String>,
    /// The pointers to the configured values that others have changed since our last write.
    #[serde(skip_serializing_if = "is_default")]
    drifted: BTreeSet<String>,
}

impl PrivateState for Private {
    type Pending = Nothing;
}

#[async_trait]
impl Lifecycle<Session> for Status {
    type Private = Private;

    fn names(&self) -> &'static [&'static str] {
        self.0.names
    }

    fn schema(&self) -> &'static Resource {
        &self.0.schema
    }

    fn validate(&self, config: &Value) -> Vec<Diagnostic> {
        let mut found = keelson_schema::validate(self.schema().block, config);
        if !matches!(config.get("status").inner(), Value::Map(_) | Value::Unknown) {
            found.push(Diagnostic::error("Invalid status", "It must be an object.").at(Path::root("status")));
        }
        found
    }

    async fn plan(&self, session: &Session, request: PlanRequest<'_, Private>) -> Result<Draft<Private>, Diagnostic> {
        let PlanRequest { prior: before, config, .. } = request;
        let private = request.draft().private;

        let mut state = config.clone();
        if !config.has_unknown() && config.get("status").to_json() == before.get("status").to_json() {
            state.set_at(&["status"], before.get("status").clone());
        }
        state.set_at(&["observed"], before.get("observed").clone());

        let mut diagnostics = Vec::new();
        let replace = retargeting(before, config);
        if state != *before {
            state.set_at(&["observed"], Value::Unknown);
            // A new resource's object may be about to change or appear.
            if !before.is_null() && !config.is_null() && replace.is_empty() && !config.has_unknown() {
                diagnostics =
                    change::decide(session, &intent(before, config, &private)?, &Json::Null).await.diagnostics;
            }
        }
        Ok(Draft { state, private, replace, diagnostics, ..Draft::default() })
    }

    async fn create(&self, session: &Session, change: Change<'_, Private>) -> Applied<Private> {
        self.update(session, change).await
    }

    async fn read(&self, session: &Session, current: &Stored<Private>) -> Result<Outcome<Stored<Private>>, Diagnostic> {
        let prior = &current.state;
        let mut private = current.private.clone();
        let cluster = session.cluster().await?;
        let found = Reference::of_attributes(prior)?
            .fetch(cluster)
            .await?
            .filter(|(_, live)| has_uid(live, private.uid.as_deref()));
        let Some((target, live)) = found else {
            return Ok(Outcome::default());
        };

        let configured = prior.get("status").to_json();
        let known = prior.get("observed").to_json();
        let manager = Manager::of_attributes(prior, prior);
        let terms = Terms { manager: manager.name(), exempt: &[], has_sent_nulls: false };
        let status = observe_with_schema(cluster, &target, &configured, |schema| {
            let comparison = Comparison::of(&target, schema, &live, &terms).field("status").knowing(Some(&known));
            comparison.observe(&configured).unwrap_or_else(|| json!({}))
        })
        .await;

        let mut state = prior.clone();
        if status != configured {
            differences(&configured, &status, "/status", &mut private.drifted);
            state.set_at(&["status"], Value::dynamic_like(&status, prior.get("status")));
        }
        state.set_at(&["observed"], Value::dynamic(&live["status"]));
        private.uid = metadata::uid(&live);
        Ok(Outcome::of(Stored { state, private, identity: Value::Null }))
    }

    async fn update(&self, session: &Session, change: Change<'_, Private>) -> Applied<Private> {
        let intent = intent(change.prior, change.planned, change.private)?;
        let cluster = session.cluster().await?;
        let target = intent.reference.resolve(cluster).await?;

        let refusal = |detail| Diagnostic::error(format!("Cannot set the status of {target}"), detail);
        let has_subresource = cluster.has_subresource(target.collection(), "status").await;
        if !has_subresource.map_err(|error| failure_on("find", &target.kind, &error))? {
            let detail =
                "Its kind has no status subresource. Enable that in the CRD, or put the status in the manifest.";
            return Err(refusal(detail).into());
        }

        let missing = || refusal("It does not exist. Check its name, or make this resource depend on what creates it.");
        let written = intent.try_update(session, change.timeout).await?.ok_or_else(missing)?;

        let mut state = change.planned.clone();
        state.set_at(&["observed"], Value::dynamic(&written.object["status"]));
        let private = Private { uid: metadata::uid(&written.object), ..Private::default() };
        Ok(Outcome { value: Stored { state, private, identity: Value::Null }, diagnostics: written.diagnostics })
    }

    async fn delete(&self, session: &Session, change: Change<'_, Private>) -> Deleted {
        let intent =
            Intent { uid: change.private.uid.clone(), ..intent(change.prior, change.planned, change.private)? };
        if intent.reference.fetch(session.cluster().await?).await?.is_some() {
            intent.try_update(session, change.timeout).await?;
        }
        Ok(Vec::new())
    }
}

fn intent(prior: &Value, planned: &Value, private: &Private) -> Result<Intent, Diagnostic> {
    Ok(Intent {
        type_name: "kubernetes_status",
        reference: Reference::of_attributes(if planned.is_null() { prior } else { planned })?,
        uid: None,
        manager: Manager::of_attributes(prior, planned),
        computed: Vec::new(),
        subresource: Some("status"),
        drifted: private.drifted.clone(),
        may_remake: false,
        seen: Seen::Nothing,
        kept: Vec::new(),
        old: body(prior),
        new: body(planned),
    })
}

/// Gives the body that applies the status of `state`. The status of a null state is empty.
fn body(state: &Value) -> Json {
    let status = if state.is_null() { json!({}) } else { state.get("status").to_json() };
    let mut body = json!({ "status": status });
    SchemaCursor::Unknown.drop_nulls(&mut body);
    body
}

#[test]
fn released_private_state_opens_whole() {
    crate::common::private::assert_opens_whole::<Private>(
        r#"{"keelson":{"drifted":["/status/a"],"uid":"u","version":1}}"#,
    );
}
