//! Typed resources for the kinds of the user's CRDs. They plan as built-in kinds do, and write as manifests do.

mod cache;
pub mod catalogue;
mod descriptor;
mod private;
mod state;

use async_trait::async_trait;
use keelson_model::kubernetes::Endpoint;
use keelson_plugin::{IdentitySchema, ImportTarget, ListRequest, Listed, Outcome};
use keelson_schema::{Block, Diagnostic, Json, Origins, Path, Resource, Value, conform, follow_renames, misbound};

pub use self::catalogue::CATALOGUE;
use self::catalogue::Compiled;
use self::private::Private;
use crate::common::{Applied, Change, Deleted, Draft, Lifecycle, Moved, PlanRequest, Stored};
use crate::kubernetes::client::Purpose;
use crate::kubernetes::engine::compare::differences;
use crate::kubernetes::engine::delete::destroy;
use crate::kubernetes::engine::ready::Goal;
use crate::kubernetes::engine::write::{Intent, Manager, Seen};
use crate::kubernetes::engine::{change, findings};
use crate::kubernetes::listing::{Found, find, listed, schema_of_kind, typed_configuration};
use crate::kubernetes::object::{
    DEFAULT_NAMESPACE, Reference, failure_on, identity_schema, missing_import, parts_of_import,
};
use crate::kubernetes::safeguards::{Review, WholeObject, notices};
use crate::kubernetes::session::{MovedObject, Session};

/// The resource type for one version of a custom kind.
pub struct Custom {
    names: &'static [&'static str; 1],
    compiled: &'static Compiled,
    endpoint: &'static Endpoint,
}

#[async_trait]
impl Lifecycle<Session> for Custom {
    type Private = Private;

    fn names(&self) -> &'static [&'static str] {
        self.names
    }

    fn schema(&self) -> &'static Resource {
        self.compiled.schema()
    }

    fn validate(&self, config: &Value) -> Vec<Diagnostic> {
        let goal = Goal::of_block(config, Some(&self.endpoint.kind));
        keelson_schema::validate(self.schema().block, config).into_iter().chain(goal.err()).collect()
    }

    /// Tries a change in a dry run, since only the server knows the CRD's rules and which fields are immutable.
    async fn plan(&self, session: &Session, request: PlanRequest<'_, Private>) -> Result<Draft<Private>, Diagnostic> {
        let PlanRequest { prior, config, .. } = request;
        let mut draft = request.draft();
        if config.is_null() {
            return Ok(draft);
        }

        let walk =
            |config: &Value, private: &Private| keelson_schema::plan(self.schema(), config, prior, &private.origins);
        let plan = Review { session, resource: self, request }.plan_without_guessing(&mut draft, walk).await;
        draft.follow(plan);

        if let Some((former, name)) = misbound(self.schema().block, &draft.private.renamed_blocks, prior, config) {
            let detail = format!(
                "The CRD has gained a field that takes the name {former}, and the block that had it is now {name}. Rename it. \
                 To move to the new field after all, first apply any change under the name {name}."
            );
            draft.refusals.push(Diagnostic::error(format!("The block {former} now stands for another field"), detail));
        } else if draft.state != *prior && !config.has_unknown() && draft.replace.is_empty() {
            let origins = draft.origins.clone().unwrap_or_default();
            let intent = self.intent(prior, &draft.state, &origins, &draft.private)?;
            change::decide(session, &intent, &Json::Null).await.add_to(&mut draft, &Path::default());
        }
        Ok(draft)
    }

    async fn create(&self, session: &Session, change: Change<'_, Private>) -> Applied<Private> {
        let intent = self.intent(change.prior, change.planned, change.origins, change.private)?;
        let goal = Goal::of_block(change.planned, Some(&self.endpoint.kind))?;
        let written = intent.create(session, change.timeout, Reference::id).await?;
        let written = written.wait_for(session, &goal, change.timeout).await;
        Ok(self.after_write(session, change, &intent, written))
    }

    async fn read(&self, session: &Session, current: &Stored<Private>) -> Result<Outcome<Stored<Private>>, Diagnostic> {
        let reference = self.reference(&current.state)?;
        let cluster = session.cluster().await?;
        let Some((target, live)) = reference.fetch_for(cluster, Purpose::Refresh).await? else {
            return Ok(Outcome::default());
        };
        if target.api_version != reference.api_version {
            return Err(failure_on("read", &reference, &reference.unserved(cluster).await));
        }

        let mut prior = current.state.clone();
        let mut private = current.private.clone();
        let diagnostics = notices(session, &reference, self.uid(&prior), &live, &mut private.object);
        private.renamed_blocks.extend(follow_renames(self.schema().block, &live, &mut prior, &mut private.origins));

        let before = self.configured(&prior, &private.origins);
        let state = self.observe(session, &reference, &live, &prior, &mut private);
        differences(&before, &self.configured(&state, &private.origins), "", &mut private.drifted);
        findings::note_live(session, &target, live);
        Ok(Outcome { value: Stored { state, private, identity: reference.identity() }, diagnostics })
    }

    async fn update(&self, session: &Session, change: Change<'_, Private>) -> Applied<Private> {
        let intent = self.intent(change.prior, change.planned, change.origins, change.private)?;
        let goal = Goal::of_block(change.planned, Some(&self.endpoint.kind))?;
        let written = intent.update(session, change.timeout).await?.wait_for(session, &goal, change.timeout).await;
        Ok(self.after_write(session, change, &intent, written))
    }

    async fn delete(&self, session: &Session, change: Change<'_, Private>) -> Deleted {
        destroy(session, &self.reference(change.prior)?, self.uid(change.prior), change.timeout).await
    }

    async fn import(&self, session: &Session, given: &ImportTarget) -> Result<Stored<Private>, Diagnostic> {
        let (namespace, name) = parts_of_import(&self.endpoint.kind, self.endpoint.namespaced, given)?;
        let reference = self.named(namespace, Some(name))?;

        let cluster = session.cluster().await?;
        let target = reference.resolve(cluster).await?;
        let (_, live) = target.fetch_for(cluster, Purpose::Import).await?.ok_or_else(|| missing_import(&target))?;
        Ok(self.adopt(session, &target, &live))
    }

    fn list_schema(&self) -> Option<&'static Block> {
        Some(schema_of_kind(self.endpoint.namespaced))
    }

    async fn list(&self, session: &Session, request: &ListRequest) -> Result<Outcome<Vec<Listed>>, Diagnostic> {
        let cluster = session.cluster().await?;
        let all = find(cluster, &self.named(None, None)?.resolve(cluster).await?, request, None).await?;
        let each = |Found { target, live }| listed(&target, self.adopt(session, &target, &live), request);
        Ok(Outcome::of(all.into_iter().map(each).collect()))
    }

    fn generate_config(&self, _: &Session, state: Value) -> Value {
        typed_configuration(self.schema(), state, &Default::default())
    }

    fn move_state(&self, source: Moved<'_, Session, Private>) -> Result<Option<Stored<Private>>, Diagnostic> {
        // The origins go by the other type's attributes, so they stay behind.
        let private = Private { object: source.private.object.settled(), ..Private::default() };
        let from_other_version = || {
            let state = conform(self.schema().block, source.state);
            Ok(Some(Stored { identity: self.identity(&state), state, private: private.clone() }))
        };
        if self.is_sibling(source.type_name) {
            return from_other_version();
        }

        let is_own_kind = |object: &MovedObject| {
            object.reference.group() == self.endpoint.group() && object.reference.kind == self.endpoint.kind
        };
        let Some(MovedObject { reference, manifest, .. }) = source.object?.filter(is_own_kind) else {
            return Ok(None);
        };
        let Some(manifest) = manifest else { return from_other_version() };

        // As if an object with only the manifest's values were imported.
        let namespace = if self.endpoint.namespaced { reference.namespace } else { None };
        let reference = Reference { api_version: self.endpoint.api_version.clone(), namespace, ..reference };
        let adopted = self.adopt(&Session::default(), &reference, &manifest);
        Ok(Some(Stored { private: Private { origins: adopted.private.origins, ..private }, ..adopted }))
    }

    fn hand_over(&self, state: &Value) -> Result<Option<MovedObject>, Diagnostic> {
        Ok(Some(MovedObject {
            reference: self.reference(state)?,
            uid: self.uid(state).map(str::to_owned),
            manifest: None,
        }))
    }

    fn identity_schema(&self) -> Option<IdentitySchema> {
        Some(identity_schema(1, self.endpoint.namespaced))
    }

    fn identity(&self, state: &Value) -> Value {
        self.reference(state).map(|reference| reference.identity()).unwrap_or_default()
    }
}

impl WholeObject for Custom {
    fn reference(&self, state: &Value) -> Result<Reference, Diagnostic> {
        let namespace = state.at(&["metadata", "namespace"]).as_text();
        let name = state.at(&["metadata", "name"]).as_text();
        self.named(namespace, name)
    }

    fn configured_reference(&self, config: &Value) -> Option<Reference> {
        self.reference(config).ok()
    }

    fn configured_object(&self, config: &Value) -> Json {
        let plan = keelson_schema::plan(self.schema(), config, &Value::Null, &Origins::default());
        self.configured(&plan.state, &plan.origins)
    }

    fn sent_object(&self, state: &Value, private: &Private) -> Json {
        self.configured(state, &private.origins)
    }

    fn manager(&self, state: &Value) -> String {
        Manager::of_block(state, state).name().to_owned()
    }
}

impl Custom {
    fn named(&self, namespace: Option<&str>, name: Option<&str>) -> Result<Reference, Diagnostic> {
        let namespace = self.endpoint.namespaced.then(|| namespace.unwrap_or(DEFAULT_NAMESPACE));
        Reference::new(&self.endpoint.api_version, &self.endpoint.kind, namespace, name)
    }

    /// Tells whether `type_name` is this kind's in some version, which the CRD need no longer have.
    fn is_sibling(&self, type_name: &str) -> bool {
        let own_version = self.endpoint.api_version.rsplit('/').next().unwrap_or_default().replace('-', "_");
        let stem = self.type_name().trim_end_matches(&own_version);
        let version = type_name.strip_prefix(stem).and_then(|version| version.strip_prefix('v'));
        version.is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()) && !rest.contains('_'))
    }

    fn intent(
        &self,
        prior: &Value,
        planned: &Value,
        origins: &Origins,
        private: &Private,
    ) -> Result<Intent, Diagnostic> {
        Ok(Intent {
            type_name: self.type_name(),
            reference: self.reference(if prior.is_null() { planned } else { prior })?,
            old: self.configured(prior, &private.origins),
            new: self.configured(planned, origins),
            uid: self.uid(prior).map(str::to_owned),
            manager: Manager::of_block(prior, planned).adopting(private.object.adopted_from.clone()),
            computed: Vec::new(),
            subresource: None,
            drifted: private.drifted.clone(),
            may_remake: false,
            seen: Seen::Nothing,
            kept: Vec::new(),
        })
    }
}
