//! `kubernetes_manifest`.
//!
//! `object` remembers what the server made of the manifest, and a refresh writes what has changed since into `manifest`.
//! An unchanged one is planned without a request.

mod adoption;
mod body;
mod immutable;
mod moved;
mod plan;
mod planned_object;
mod read;
mod state;

use async_trait::async_trait;
use generated::kubernetes::{Handler, Special};
use keelson_plugin::{IdentitySchema, ImportTarget, ListRequest, Listed, Outcome};
use keelson_schema::{Block, Diagnostic, Json, Origins, Path, Resource, Typed, Value};

pub use self::adoption::HEADER;
pub use self::body::{LAST_APPLIED, is_secret, sent};
use crate::common::json::members;
use crate::common::private::{Private, Provenance};
use crate::common::secrets::Secrets;
use crate::common::{Applied, Change, Deleted, Draft, Lifecycle, Moved, PlanRequest, Stored};
use crate::kubernetes::listing::OF_ANY_KIND;
use crate::kubernetes::object::{Reference, identity_schema, job_expiry};
use crate::kubernetes::safeguards::{Review, WholeObject};
use crate::kubernetes::server_side_apply::{Manager, Written, destroy};
use crate::kubernetes::session::{MovedObject, Session};

/// The resource type for an object of any kind.
pub struct Manifest(pub &'static Special<Handler>);

#[async_trait]
impl Lifecycle<Session> for Manifest {
    fn names(&self) -> &'static [&'static str] {
        self.0.names
    }

    fn schema(&self) -> &'static Resource {
        &self.0.schema
    }

    fn validate(&self, config: &Value) -> Vec<Diagnostic> {
        [keelson_schema::validate(self.0.schema.block, config), plan::validate(config)].concat()
    }

    async fn plan(&self, session: &Session, request: PlanRequest<'_>) -> Result<Draft, Diagnostic> {
        plan::plan(Review { session, resource: self, request }).await
    }

    async fn create(&self, session: &Session, change: Change<'_>) -> Applied {
        let intent = state::intent(change.prior, change.planned, change.private)?;
        Ok(after_write(change, intent.create(session, change, state::import_id).await?))
    }

    async fn read(&self, session: &Session, current: &Stored) -> Result<Outcome<Stored>, Diagnostic> {
        read::read(session.cluster().await?, current).await
    }

    async fn update(&self, session: &Session, change: Change<'_>) -> Applied {
        let intent = state::intent(change.prior, change.planned, change.private)?;
        if change.private.job.as_ref().is_some_and(|job| job.has_expired) {
            // There is no object to update.
            return Ok(Outcome::of(stored(change, &intent.reference, &intent.new)));
        }
        Ok(after_write(change, intent.update(session, change).await?))
    }

    async fn delete(&self, session: &Session, change: Change<'_>) -> Deleted {
        let uid = state::known_uid(change.prior, change.private);
        destroy(session, &self.reference(change.prior)?, uid, change.timeout).await
    }

    async fn import(&self, session: &Session, given: &ImportTarget) -> Result<Stored, Diagnostic> {
        read::import(session, given).await
    }

    fn list_schema(&self) -> Option<&'static Block> {
        Some(&OF_ANY_KIND)
    }

    async fn list(&self, session: &Session, request: &ListRequest) -> Result<Outcome<Vec<Listed>>, Diagnostic> {
        read::list(session.cluster().await?, request).await.map(Outcome::of)
    }

    fn generate_config(&self, state: Value) -> Value {
        let mut config = state::blank();
        config.set_at(&["manifest"], Value::dynamic(&adoption::to_configure(state.get("manifest").to_json())));
        config
    }

    fn move_state(&self, source: Moved<'_, Session>) -> Result<Option<Stored>, Diagnostic> {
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
        if state.get("manifest").inner().get("kind").as_str() == Some("Secret") {
            secrets.add_data(&state.get("manifest").to_json());
        }
    }

    fn encode_private(&self, private: &Private) -> Vec<u8> {
        private.encode_for_manifest()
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
        body::sent(&config.get("manifest").to_json())
    }

    fn manager(&self, state: &Value) -> String {
        Manager::of_block(state, state).name().to_owned()
    }

    fn stored_object(&self, state: &Value) -> Json {
        state.get("object").to_json()
    }

    fn sent_object(&self, state: &Value, _: &Origins) -> Json {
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

    fn note_new_uid(&self, stored: &mut Stored, uid: String) {
        stored.private.uid = Some(uid);
    }

    fn note_doubt(&self, stored: &mut Stored) {
        if stored.private.manifest != Provenance::Applied {
            // As after an import, the next refresh takes it from what the object's managers say.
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

fn after_write(change: Change<'_>, written: Written) -> Outcome<Stored> {
    let mut value = stored(change, &written.target, &written.object);
    value.private.job = job_expiry::history(&written.target, &written.object);
    Outcome { value, diagnostics: written.diagnostics }
}

/// The planned state, with what was unknown in it taken from `object`.
fn stored(change: Change<'_>, reference: &Reference, object: &Json) -> Stored {
    let (mut state, mut object) = (change.planned.clone(), body::shown(object));
    planned_object::pad(&mut object, change.planned.get("manifest"));
    state.set_at(&["object"], Typed::of(change.planned.get("object")).resolve(&object).into_dynamic());
    let private =
        Private { manifest: Provenance::Applied, uid: None, drifted: Default::default(), ..change.private.clone() };
    Stored { state, private, identity: state::identity(reference) }
}
