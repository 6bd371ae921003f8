//! `kubernetes_manifest`.
//!
//! `object` remembers what the server made of the manifest, and a refresh writes what has changed since into `manifest`.
//! An unchanged one is planned without a request.

mod adoption;
mod body;
mod large_schemas;
mod moved;
mod plan;
mod planned_object;
mod private;
mod read;
mod state;

use async_trait::async_trait;
use generated::kubernetes::{Handler, Special};
use keelson_plugin::{IdentitySchema, ImportTarget, ListRequest, Listed, Outcome};
use keelson_schema::{Block, Diagnostic, Json, Path, Resource, Typed, Value};

use self::private::{Private, Provenance};
use crate::common::json::members;
use crate::common::redaction::Secrets;
use crate::common::{Applied, Change, Deleted, Draft, Lifecycle, Moved, PlanRequest, Stored};
use crate::kubernetes::engine::delete::destroy;
use crate::kubernetes::engine::ready::Goal;
use crate::kubernetes::engine::write::{Manager, Written, as_sent};
use crate::kubernetes::kinds::{job, secret};
use crate::kubernetes::listing::OF_ANY_KIND;
use crate::kubernetes::object::{Reference, identity_schema};
use crate::kubernetes::safeguards::{Review, WholeObject};
use crate::kubernetes::session::{MovedObject, Session};

/// The resource type for an object of any kind.
pub struct Manifest(pub &'static Special<Handler>);

#[async_trait]
impl Lifecycle<Session> for Manifest {
    type Private = Private;

    fn names(&self) -> &'static [&'static str] {
        self.0.names
    }

    fn schema(&self) -> &'static Resource {
        &self.0.schema
    }

    fn validate(&self, config: &Value) -> Vec<Diagnostic> {
        [keelson_schema::validate(self.0.schema.block, config), plan::validate(config)].concat()
    }

    async fn plan(&self, session: &Session, request: PlanRequest<'_, Private>) -> Result<Draft<Private>, Diagnostic> {
        plan::plan(&Review { session, resource: self, request }).await
    }

    async fn create(&self, session: &Session, change: Change<'_, Private>) -> Applied<Private> {
        let intent = state::intent(change.prior, change.planned, change.private)?;
        let goal = Goal::of_block(change.planned, Some(&intent.reference.kind))?;
        let written = intent.create(session, change.timeout, state::import_id).await?;
        Ok(after_write(change, written.wait_for(session, &goal, change.timeout).await))
    }

    async fn read(&self, session: &Session, current: &Stored<Private>) -> Result<Outcome<Stored<Private>>, Diagnostic> {
        read::read(session, current).await
    }

    async fn update(&self, session: &Session, change: Change<'_, Private>) -> Applied<Private> {
        let intent = state::intent(change.prior, change.planned, change.private)?;
        if change.private.object.has_expired() {
            // There is no object to update.
            return Ok(Outcome::of(stored(change, &intent.reference, &intent.new)));
        }
        let goal = Goal::of_block(change.planned, Some(&intent.reference.kind))?;
        let written = intent.update(session, change.timeout).await?;
        Ok(after_write(change, written.wait_for(session, &goal, change.timeout).await))
    }

    async fn delete(&self, session: &Session, change: Change<'_, Private>) -> Deleted {
        let uid = state::known_uid(change.prior, change.private);
        destroy(session, &self.reference(change.prior)?, uid, change.timeout).await
    }

    async fn import(&self, session: &Session, given: &ImportTarget) -> Result<Stored<Private>, Diagnostic> {
        read::import(session, given).await
    }

    fn list_schema(&self) -> Option<&'static Block> {
        Some(&OF_ANY_KIND)
    }

    async fn list(&self, session: &Session, request: &ListRequest) -> Result<Outcome<Vec<Listed>>, Diagnostic> {
        read::list(session, request).await.map(Outcome::of)
    }

    fn generate_config(&self, session: &Session, state: Value) -> Value {
        let requested = session.requested(self.reference(&state).ok());
        let mut config = state::blank();
        config.set_at(
            &["manifest"],
            Value::dynamic(&adoption::to_configure(state.get("manifest").to_json(), &requested)),
        );
        config
    }

    fn move_state(&self, source: Moved<'_, Session, Private>) -> Result<Option<Stored<Private>>, Diagnostic> {
        moved::take_over(source)
    }

    fn hand_over(&self, state: &Value) -> Result<Option<MovedObject>, Diagnostic> {
        moved::hand_over(state).map(Some)
    }

    fn upgrade_state(&self, _: &Session, state: Value) -> Value {
        state::upgrade(state)
    }

    fn identity_schema(&self) -> Option<IdentitySchema> {
        Some(identity_schema(1, true))
    }

    fn identity(&self, state: &Value) -> Value {
        self.reference(state).map(|reference| state::identity(&reference)).unwrap_or_default()
    }

    fn add_secrets(&self, state: &Value, secrets: &mut Secrets) {
        let manifest = state.get("manifest");
        let fields = body::traits(manifest).secret_fields;
        if !fields.is_empty() {
            secret::add_values(secrets, fields, &manifest.to_json());
        }
    }
}

impl WholeObject for Manifest {
    fn reference(&self, state: &Value) -> Result<Reference, Diagnostic> {
        state::stored_reference(state)
    }

    fn configured_reference(&self, config: &Value) -> Option<Reference> {
        state::configured_reference(config)
    }

    fn configured_object(&self, config: &Value) -> Json {
        as_sent(&config.get("manifest").to_json())
    }

    fn manager(&self, state: &Value) -> String {
        Manager::of_block(state, state).name().to_owned()
    }

    fn stored_object(&self, state: &Value) -> Json {
        state.get("object").to_json()
    }

    fn sent_object(&self, state: &Value, _: &Private) -> Json {
        self.configured_object(state)
    }

    fn describe(&self, live: &Json, _: &Value) -> Value {
        Value::object([("manifest", Value::dynamic(live))])
    }

    fn uid<'a>(&self, state: &'a Value) -> Option<&'a str> {
        state::uid(state)
    }

    fn confirm(&self, state: &mut Value, live: &Json) {
        state::remember(state, live);
    }

    fn plans_new_uid(&self, prior: &Value, planned: &Value) -> bool {
        state::edits_claim_templates(prior, planned)
    }

    fn note_new_uid(&self, stored: &mut Stored<Private>, uid: String) {
        stored.private.uid = Some(uid);
    }

    fn note_doubt(&self, stored: &mut Stored<Private>) {
        if stored.private.manifest != Provenance::Applied {
            // As after an import, the next refresh takes the manifest from what the object's managers say.
            stored.state.set_at(&["manifest"], Value::Null);
        }
    }

    fn locate(&self, field: &str) -> Path {
        Path([Path::root("manifest").0, Path::of_server_field(field).0].concat())
    }

    fn check_against_spec(&self, config: &Value) -> Vec<Diagnostic> {
        let Some(kind) = self.configured_reference(config).and_then(|reference| reference.built_in()) else {
            return Vec::new();
        };
        let typed = (kind.flatten)(members(&self.configured_object(config)));
        keelson_schema::validate(kind.schema.block, &typed)
            .into_iter()
            .map(|each| each.at(Path::root("manifest")))
            .collect()
    }
}

fn after_write(change: Change<'_, Private>, written: Written) -> Outcome<Stored<Private>> {
    let mut value = stored(change, &written.target, &written.object);
    value.private.object.job = job::history(&written.target, &written.object);
    Outcome { value, diagnostics: written.diagnostics }
}

/// Gives the planned state, with what was unknown in it taken from `object`.
fn stored(change: Change<'_, Private>, reference: &Reference, object: &Json) -> Stored<Private> {
    let mut object = body::shown(object);
    planned_object::pad(&mut object, change.planned.get("manifest"));

    let mut state = change.planned.clone();
    state.set_at(&["object"], Typed::of(change.planned.get("object")).resolve(&object).into_dynamic());

    let private =
        Private { manifest: Provenance::Applied, object: change.private.object.clone(), ..Private::default() };
    Stored { state, private, identity: state::identity(reference) }
}
