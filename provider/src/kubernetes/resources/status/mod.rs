//! `kubernetes_status`. As with a manifest, `observed` remembers what the server made of the configured part.

use async_trait::async_trait;
use generated::kubernetes::{Handler, Special};
use keelson_plugin::Outcome;
use keelson_schema::{Diagnostic, FieldSets, Json, Path, Resource, Value};
use serde_json::json;

use crate::common::private::Private;
use crate::common::{Applied, Change, Deleted, Draft, Lifecycle, PlanRequest, Stored};
use crate::kubernetes::object::{Reference, SchemaCursor, failure_on, retargeting};
use crate::kubernetes::server_side_apply::drift::{Comparison, Terms, differences};
use crate::kubernetes::server_side_apply::{Intent, Manager};
use crate::kubernetes::session::Session;

/// The resource type for a part of an object's status.
pub struct Status(pub &'static Special<Handler>);

#[async_trait]
impl Lifecycle<Session> for Status {
    fn names(&self) -> &'static [&'static str] {
        self.0.names
    }

    fn schema(&self) -> &'static Resource {
        &self.0.schema
    }

    fn validate(&self, config: &Value) -> Vec<Diagnostic> {
        let is_object = matches!(config.get("status").inner(), Value::Map(_) | Value::Unknown);
        let error = || Diagnostic::error("Invalid status", "It must be an object.").at(Path::root("status"));
        keelson_schema::validate(self.schema().block, config).into_iter().chain((!is_object).then(error)).collect()
    }

    async fn plan(&self, session: &Session, request: PlanRequest<'_>) -> Result<Draft, Diagnostic> {
        let (PlanRequest { prior: before, config, .. }, private) = (request, request.draft().private);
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
                diagnostics = intent(before, config, &private)?.dry_run(session).await.diagnostics;
            }
        }
        Ok(Draft { state, private, replace, refusals: Vec::new(), diagnostics })
    }

    async fn create(&self, session: &Session, change: Change<'_>) -> Applied {
        self.update(session, change).await
    }

    async fn read(&self, session: &Session, current: &Stored) -> Result<Outcome<Stored>, Diagnostic> {
        let (prior, mut private, cluster) = (&current.state, current.private.clone(), session.cluster().await?);
        let found = Reference::of_attributes(prior)?.fetch(cluster).await?.filter(|(_, live)| private.is_of(live));
        let Some((target, live)) = found else {
            return Ok(Outcome::default());
        };
        let [configured, known] = ["status", "observed"].map(|name| prior.get(name).to_json());
        let (manager, cursor) =
            (Manager::of_attributes(prior, prior), SchemaCursor::of(&target, &Json::Null).key("status"));
        let terms = Terms { manager: manager.name(), exempt: &[], has_sent_nulls: false };
        let comparison =
            Comparison::new(&terms, cursor, &live["status"], Some(&known), FieldSets::all(&live).field("status"));
        let (status, mut state) = (comparison.observe(&configured).unwrap_or_else(|| json!({})), prior.clone());
        if status != configured {
            differences(&configured, &status, "/status", &mut private.drifted);
            state.set_at(&["status"], Value::dynamic_like(&status, prior.get("status")));
        }
        state.set_at(&["observed"], Value::dynamic(&live["status"]));
        Ok(Outcome::of(Stored { state, private: private.tied_to(&live), identity: Value::Null }))
    }

    async fn update(&self, session: &Session, change: Change<'_>) -> Applied {
        let (intent, cluster) = (intent(change.prior, change.planned, change.private)?, session.cluster().await?);
        let target = intent.reference.resolve(cluster).await?;
        let refusal = |detail| Diagnostic::error(format!("Cannot set the status of {target}"), detail);
        let has_subresource = cluster.has_status_subresource(target.collection()).await;
        if !has_subresource.map_err(|error| failure_on("find", &target.kind, &error))? {
            let detail =
                "Its kind has no status subresource. Enable that in the CRD, or put the status in the manifest.";
            return Err(refusal(detail).into());
        }
        let missing = || refusal("It does not exist. Check its name, or make this resource depend on what creates it.");
        let written = intent.try_update(session, change).await?.ok_or_else(missing)?;
        let mut state = change.planned.clone();
        state.set_at(&["observed"], Value::dynamic(&written.object["status"]));
        let private = Private::default().tied_to(&written.object);
        Ok(Outcome { value: Stored { state, private, identity: Value::Null }, diagnostics: written.diagnostics })
    }

    async fn delete(&self, session: &Session, change: Change<'_>) -> Deleted {
        let intent =
            Intent { uid: change.private.uid.clone(), ..intent(change.prior, change.planned, change.private)? };
        if intent.reference.fetch(session.cluster().await?).await?.is_some() {
            intent.try_update(session, change).await?;
        }
        Ok(Vec::new())
    }
}

fn intent(prior: &Value, planned: &Value, private: &Private) -> Result<Intent, Diagnostic> {
    let [old, new]: [Json; 2] = [prior, planned].map(|state| {
        let mut body = json!({ "status": if state.is_null() { json!({}) } else { state.get("status").to_json() } });
        SchemaCursor::Unknown.drop_nulls(&mut body);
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
