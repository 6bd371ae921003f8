//! Typed resources for the kinds of the user's CRDs. They plan as built-in kinds do, and write as manifests do.

mod catalogue;

use keelson_model::kubernetes::Endpoint;
use keelson_plugin::{ImportTarget, Instance, Outcome, Planned};
use keelson_schema::{
    Diagnostic, Json, JsonMap, KeyFilter, Observation, Ownership, Path, Record, Resource, Value, Wire,
    expand_configured, flatten, refresh, settle,
};

pub use self::catalogue::CATALOGUE;
use super::address::{DEFAULT_NAMESPACE, parts_of_import};
use super::applied::write::destroy;
use super::applied::{Intent, Manager};
use super::hooks::Change;
use super::notice::notices;
use super::refusal::{failure_on, missing_import};
use super::session::Session;
use super::target::Reference;
use crate::private::Private;

#[derive(Debug)]
pub struct Custom {
    pub name: &'static str,
    pub schema: Resource,
    pub endpoint: &'static Endpoint,
}

pub fn all() -> impl Iterator<Item = &'static Custom> {
    std::iter::once_with(|| CATALOGUE.iter().flatten()).flatten()
}

impl Custom {
    pub fn reference(&self, state: &Value) -> Result<Reference, Diagnostic> {
        let [namespace, name] = ["namespace", "name"].map(|part| state.at(&["metadata", part]).as_text());
        self.named(namespace, name)
    }

    fn named(&self, namespace: Option<&str>, name: Option<&str>) -> Result<Reference, Diagnostic> {
        let namespace = self.endpoint.namespaced.then(|| namespace.unwrap_or(DEFAULT_NAMESPACE));
        Reference::new(&self.endpoint.api_version, &self.endpoint.kind, namespace, name)
    }

    pub async fn read(&self, session: &Session, current: Instance) -> Result<Outcome<Instance>, Diagnostic> {
        let (reference, cluster) = (self.reference(&current.state)?, session.cluster().await?);
        let Some((target, live)) = reference.fetch(cluster).await? else { return Ok(Outcome::default()) };
        if target.api_version != reference.api_version {
            return Err(failure_on("read", &reference, &reference.unserved(cluster).await));
        }
        let Some(diagnostics) = live.as_object().and_then(|live| notices(&reference, uid(&current.state), live)) else {
            return Ok(Outcome::of(current));
        };
        let is_ignored = |filter, key: &str| session.settings.is_ignored(filter, key);
        Ok(Outcome {
            value: self.observe(&reference, &live, &current.state, Private::decode(&current.private)?, &is_ignored),
            diagnostics,
        })
    }

    pub async fn import(&self, session: &Session, given: &ImportTarget) -> Result<Instance, Diagnostic> {
        let (namespace, name) = parts_of_import(&self.endpoint.kind, self.endpoint.namespaced, given)?;
        let (reference, cluster) = (self.named(namespace, Some(name))?, session.cluster().await?);
        let target = reference.resolve(cluster).await?;
        let (_, live) = target.fetch(cluster).await?.ok_or_else(|| missing_import(&target))?;
        Ok(self.observe(&target, &live, &Value::Null, Private::default(), &|filter, key| {
            session.settings.is_ignored(filter, key)
        }))
    }

    /// What others add is no drift, whoever they are. A null `prior` shows all that people and Terraform wrote.
    pub fn observe(
        &self,
        reference: &Reference,
        live: &Json,
        prior: &Value,
        private: Private,
        is_ignored: &dyn Fn(KeyFilter, &str) -> bool,
    ) -> Instance {
        let (authors, none) = (Manager::of_block(prior, prior).authored(live).into_sets(), JsonMap::new());
        let object = live.as_object().unwrap_or(&none);
        let shown = if private.is_in_doubt { authors.clone() } else { Vec::new() };
        let observation = Observation { object, ownership: Ownership::new(shown, authors), is_ignored };
        let (mut state, record) = refresh(&self.schema, &observation, prior, &private.record);
        state.set_at(&["id"], Value::String(reference.id()));
        Instance { state, private: private.with_record(record).encode(), identity: reference.identity() }
    }

    /// Adds what a dry run tells to a plan. Only the server knows the CRD's rules and which fields are immutable.
    pub async fn rehearse(
        &self,
        session: &Session,
        prior: &Value,
        config: &Value,
        plan: &mut Outcome<Planned>,
    ) -> Result<(), Diagnostic> {
        let Planned { instance, replace } = &mut plan.value;
        if instance.state == *prior || config.has_unknown() || !replace.is_empty() {
            return Ok(());
        }
        let private = Private::decode(&instance.private)?;
        let intent =
            self.intent(prior, &private.record, &instance.state, &private.planned.clone().unwrap_or_default())?;
        let verdict = intent.rehearse(session).await;
        let changed = self.schema.block.fields.iter().filter(|field| {
            field.wire != Wire::Local && !field.volatile && instance.state.get(field.name) != prior.get(field.name)
        });
        // The metadata's volatile outputs change with every write.
        replace.extend(
            changed.filter(|field| verdict.replaces && field.name != "metadata").map(|field| Path::root(field.name)),
        );
        plan.diagnostics.extend(verdict.diagnostics);
        Ok(())
    }

    pub async fn apply(
        &self,
        session: &Session,
        change: Change<'_>,
        record: &Record,
        private: &Private,
    ) -> Result<Outcome<Instance>, Diagnostic> {
        let (Change { prior, planned, .. }, block) = (change, self.schema.block);
        if planned.is_null() {
            let diagnostics = destroy(session, &self.reference(prior)?, uid(prior), prior).await?;
            return Ok(Outcome { value: Instance::default(), diagnostics });
        }
        let intent = self.intent(prior, &private.record, planned, record)?;
        let written = if prior.is_null() {
            intent.create(session, planned, Reference::id).await
        } else {
            intent.update(session, planned).await
        }?;
        let [sent, answer] =
            [&intent.new, &written.object].map(|object| flatten(block, object.as_object().unwrap_or(&JsonMap::new())));
        let (mut state, record, settled) = settle(block, planned, record, &sent, &answer);
        state.set_at(&["id"], Value::String(written.target.id()));
        // The write has reported what the server dropped.
        let diagnostics =
            written.diagnostics.into_iter().chain(settled.into_iter().filter(|each| !each.is_error())).collect();
        let instance =
            Instance { state, private: private.with_record(record).encode(), identity: written.target.identity() };
        Ok(Outcome { value: instance, diagnostics })
    }

    fn intent(
        &self,
        prior: &Value,
        prior_record: &Record,
        planned: &Value,
        record: &Record,
    ) -> Result<Intent, Diagnostic> {
        let body = |state: &Value, record| {
            if state.is_null() { Json::Null } else { expand_configured(self.schema.block, state, record).into() }
        };
        Ok(Intent {
            type_name: self.name,
            reference: self.reference(if prior.is_null() { planned } else { prior })?,
            old: body(prior, prior_record),
            new: body(planned, record),
            uid: uid(prior).map(str::to_owned),
            manager: Manager::of_block(prior, planned),
            computed: Vec::new(),
            subresource: None,
        })
    }
}

fn uid(state: &Value) -> Option<&str> {
    state.at(&["metadata", "uid"]).as_text()
}
