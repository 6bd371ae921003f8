//! Typed resources for the kinds of the user's CRDs. They plan as built-in kinds do, and write as manifests do.

mod catalogue;

use keelson_model::kubernetes::Endpoint;
use keelson_plugin::{ImportTarget, Instance, Outcome};
use keelson_schema::{
    Claim, Diagnostic, FieldSets, Json, JsonMap, KeyFilter, Observation, Origins, Resource, Tracking, Value, Writer,
    admit, expand_configured, flatten, follow_renames, misbound, refresh, state_after_apply,
};

pub use self::catalogue::CATALOGUE;
use super::address::{DEFAULT_NAMESPACE, parts_of_import};
use super::applied::drift::differences;
use super::applied::write::destroy;
use super::applied::{Intent, Manager, creator};
use super::hooks::Change;
use super::lifecycle::Seen;
use super::managers::has_patches;
use super::notice::notices;
use super::plan::{Draft, Request};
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

    /// Whether `type_name` is this kind's in some version, which the CRD need no longer have.
    pub fn is_sibling(&self, type_name: &str) -> bool {
        let stem = self
            .name
            .trim_end_matches(&self.endpoint.api_version.rsplit('/').next().unwrap_or_default().replace('-', "_"));
        let version = type_name.strip_prefix(stem).and_then(|version| version.strip_prefix('v'));
        version.is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()) && !rest.contains('_'))
    }

    pub async fn read(&self, session: &Session, state: &Value, private: &mut Private) -> Result<Seen, Diagnostic> {
        let (reference, cluster) = (self.reference(state)?, session.cluster().await?);
        let Some((target, live)) = reference.fetch(cluster).await? else { return Ok(Outcome::default()) };
        if target.api_version != reference.api_version {
            return Err(failure_on("read", &reference, &reference.unserved(cluster).await));
        }
        let (diagnostics, mut prior) = (notices(&reference, uid(state), &live, private), state.clone());
        private.displaced.extend(follow_renames(self.schema.block, &live, &mut prior, &mut private.origins));
        let before = self.configured(&prior, &private.origins);
        let state = self.observe(session, &reference, &live, &prior, private);
        differences(&before, &self.configured(&state, &private.origins), "", &mut private.drifted);
        Ok(Outcome { value: (state, reference.identity()), diagnostics })
    }

    pub async fn import(&self, session: &Session, given: &ImportTarget) -> Result<Instance, Diagnostic> {
        let (namespace, name) = parts_of_import(&self.endpoint.kind, self.endpoint.namespaced, given)?;
        let (reference, cluster) = (self.named(namespace, Some(name))?, session.cluster().await?);
        let target = reference.resolve(cluster).await?;
        let (_, live) = target.fetch(cluster).await?.ok_or_else(|| missing_import(&target))?;
        Ok(self.adopt(session, &target, &live))
    }

    /// An object that no state has had, with all that its authors wrote.
    pub fn adopt(&self, session: &Session, reference: &Reference, live: &Json) -> Instance {
        let mut private = Private { adopted_from: creator(live), ..Private::default() };
        let state = self.observe(session, reference, live, &Value::Null, &mut private);
        Instance { state, private: private.encode(), identity: reference.identity() }
    }

    fn observe(
        &self,
        session: &Session,
        reference: &Reference,
        live: &Json,
        prior: &Value,
        private: &mut Private,
    ) -> Value {
        let manager = Manager::of_block(prior, prior).adopting(private);
        // What else a shared manager owns is a patch resource's, and not the work of a run that was killed.
        if FieldSets::all(live).claims().any(|claim| manager.is_own(claim.manager()) && has_patches(&claim)) {
            private.origins.forget_admitted();
        }
        let tracking = if private.is_in_doubt { Tracking::InDoubt } else { Tracking::Configured };
        let (mut state, origins) =
            observing(session, &manager, tracking, live, |live| refresh(&self.schema, live, prior, &private.origins));
        state.set_at(&["id"], Value::String(reference.id()));
        *private = private.with_origins(origins);
        state
    }

    /// Adds what a dry run tells to a plan. Only the server knows the CRD's rules and which fields are immutable.
    pub async fn rehearse(&self, request: Request<'_>, draft: &mut Draft) -> Result<(), Diagnostic> {
        let Request { session, prior, config, .. } = request;
        if let Some((former, name)) = misbound(self.schema.block, &draft.private.displaced, prior, config) {
            let detail = format!(
                "The CRD has gained a field that takes the name {former}, and the block that had it is now {name}. Rename it. \
                 To move to the new field after all, first apply any change under the name {name}."
            );
            draft.refusals.push(Diagnostic::error(format!("The block {former} now stands for another field"), detail));
        } else if draft.state != *prior && !config.has_unknown() && draft.replace.is_empty() {
            let origins = draft.private.planned.clone().unwrap_or_default();
            let verdict = self.intent(prior, &draft.state, &origins, &draft.private)?.rehearse(session).await;
            draft.heed(verdict, []);
        }
        Ok(())
    }

    pub async fn apply(
        &self,
        session: &Session,
        change: Change<'_>,
        origins: &Origins,
        private: &Private,
    ) -> Result<Outcome<Instance>, Diagnostic> {
        let (Change { prior, planned, .. }, block) = (change, self.schema.block);
        if planned.is_null() {
            let diagnostics = destroy(session, &self.reference(prior)?, uid(prior), prior).await?;
            return Ok(Outcome { value: Instance::default(), diagnostics });
        }
        let intent = self.intent(prior, planned, origins, private)?;
        let written = if prior.is_null() {
            intent.create(session, planned, Reference::id).await
        } else {
            intent.update(session, planned).await
        }?;
        let [sent, answer] =
            [&intent.new, &written.object].map(|object| flatten(block, object.as_object().unwrap_or(&JsonMap::new())));
        let (mut state, mut origins, _) = state_after_apply(block, planned, origins, &sent, &answer);
        state.set_at(&["id"], Value::String(written.target.id()));
        let sent = intent.new.as_object().cloned().unwrap_or_default();
        observing(session, &intent.manager, Tracking::Configured, &written.answer, |answer| {
            admit(&self.schema, &sent, answer, &state, &mut origins);
        });
        let private =
            Private { drifted: Default::default(), displaced: Default::default(), ..private.with_origins(origins) };
        let instance = Instance { state, private: private.encode(), identity: written.target.identity() };
        Ok(Outcome { value: instance, diagnostics: written.diagnostics })
    }

    fn configured(&self, state: &Value, origins: &Origins) -> Json {
        if state.is_null() { Json::Null } else { expand_configured(self.schema.block, state, origins).into() }
    }

    fn intent(
        &self,
        prior: &Value,
        planned: &Value,
        origins: &Origins,
        private: &Private,
    ) -> Result<Intent, Diagnostic> {
        Ok(Intent {
            type_name: self.name,
            reference: self.reference(if prior.is_null() { planned } else { prior })?,
            old: self.configured(prior, &private.origins),
            new: self.configured(planned, origins),
            uid: uid(prior).map(str::to_owned),
            manager: Manager::of_block(prior, planned).adopting(private),
            computed: Vec::new(),
            subresource: None,
            drifted: private.drifted.clone(),
            may_remake: false,
        })
    }
}

fn observing<T>(
    session: &Session,
    manager: &Manager,
    tracking: Tracking,
    live: &Json,
    look: impl FnOnce(&Observation) -> T,
) -> T {
    let is_ignored = |filter: KeyFilter, key: &str| session.settings.is_ignored(filter, key);
    let writer = |claim: &Claim| match claim.manager() {
        _ if !claim.entry["subresource"].is_null() => Writer::Controller,
        name if manager.is_own(name) => Writer::Own,
        name if manager.is_author(name) => Writer::Kubectl,
        _ => Writer::Tool,
    };
    look(&Observation {
        object: live.as_object().unwrap_or(&JsonMap::new()),
        tracking,
        writer: &writer,
        is_ignored: &is_ignored,
    })
}

fn uid(state: &Value) -> Option<&str> {
    state.at(&["metadata", "uid"]).as_text()
}
