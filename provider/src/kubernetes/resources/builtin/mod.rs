//! The typed resources for built-in kinds. They create with POST, and update with a merge patch from a three-way merge.

mod certificate;
mod errors;
mod moved;
mod plan;
mod private;
mod read;
mod waits;
mod write;

use async_trait::async_trait;
use generated::kubernetes::Kind;
use keelson_plugin::{IdentitySchema, ImportTarget, ListRequest, Listed, Outcome};
use keelson_schema::{
    Block, Diagnostic, Json, Origins, Resource, Value, expand_configured, flatten, state_after_apply,
};

use self::private::Private;
use self::write::Writer;
use crate::common::json::{into_map, members};
use crate::common::{Applied, Change, Deleted, Draft, Lifecycle, Moved, PlanRequest, Stored};
use crate::kubernetes::client::{Cluster, group};
use crate::kubernetes::kinds::rules::data_size;
use crate::kubernetes::kinds::typed::{self, Configured, Life, States};
use crate::kubernetes::listing::{schema_of_kind, typed_configuration};
use crate::kubernetes::object::managers::FIELD_MANAGER;
use crate::kubernetes::object::{Address, Reference, identity_schema, traits_of};
use crate::kubernetes::safeguards::{Review, Successor, WholeObject};
use crate::kubernetes::session::{MovedObject, Session};

/// The resource type for one built-in kind.
pub struct BuiltIn(pub &'static Kind);

#[async_trait]
impl Lifecycle<Session> for BuiltIn {
    type Private = Private;

    fn names(&self) -> &'static [&'static str] {
        self.0.names
    }

    fn schema(&self) -> &'static Resource {
        &self.0.schema
    }

    fn validate(&self, config: &Value) -> Vec<Diagnostic> {
        let mut diagnostics = keelson_schema::validate(self.0.schema.block, config);
        diagnostics.extend(typed::hooks(self.0).flat_map(|hook| hook.validate(config)));
        if data_size::applies_to(&traits_of(group(self.0.api_version), self.0.kind)) {
            diagnostics.extend(data_size::check_attributes(config));
        }
        diagnostics
    }

    async fn plan(&self, session: &Session, request: PlanRequest<'_, Private>) -> Result<Draft<Private>, Diagnostic> {
        Ok(plan::plan(&Review { session, resource: self, request }, self.0).await)
    }

    async fn create(&self, session: &Session, change: Change<'_, Private>) -> Applied<Private> {
        let planned = &self.decided(change);
        Writer::new(session, self.0, Change { planned, ..change }).await?.create().await
    }

    async fn read(&self, session: &Session, current: &Stored<Private>) -> Result<Outcome<Stored<Private>>, Diagnostic> {
        match typed::life(self.0) {
            Life::Issued => Ok(Outcome::of(current.clone())),
            Life::Stored | Life::Adopted => read::read(session, self.0, current).await,
        }
    }

    async fn update(&self, session: &Session, change: Change<'_, Private>) -> Applied<Private> {
        let planned = &self.decided(change);
        Writer::new(session, self.0, Change { planned, ..change }).await?.update().await
    }

    async fn delete(&self, session: &Session, change: Change<'_, Private>) -> Deleted {
        Writer::new(session, self.0, change).await?.delete().await
    }

    async fn import(&self, session: &Session, given: &ImportTarget) -> Result<Stored<Private>, Diagnostic> {
        read::import(session, &Address::of_import(self.0, given)?).await
    }

    fn list_schema(&self) -> Option<&'static Block> {
        self.0.identity_version.map(|_| schema_of_kind(self.0.namespaced))
    }

    async fn list(&self, session: &Session, request: &ListRequest) -> Result<Outcome<Vec<Listed>>, Diagnostic> {
        read::list(session, self.0, request).await.map(Outcome::of)
    }

    fn generate_config(&self, session: &Session, state: Value) -> Value {
        let requested = session.requested(self.reference(&state).ok());
        typed_configuration(&self.0.schema, state, &requested)
    }

    fn move_state(&self, source: Moved<'_, Session, Private>) -> Result<Option<Stored<Private>>, Diagnostic> {
        moved::take_over(self.0, source)
    }

    fn hand_over(&self, state: &Value) -> Result<Option<MovedObject>, Diagnostic> {
        let reference = Address::of_state(self.0, state)?.target().reference;
        let uid = self.uid(state).map(str::to_owned);
        Ok(Some(MovedObject { reference, uid, manifest: None }))
    }

    fn identity_schema(&self) -> Option<IdentitySchema> {
        Some(identity_schema(self.0.identity_version?, self.0.namespaced))
    }

    fn identity(&self, state: &Value) -> Value {
        Address::of_state(self.0, state).map(|address| address.identity()).unwrap_or_default()
    }
}

impl BuiltIn {
    /// Gives the planned state, with the configured values that hooks have left unknown.
    fn decided(&self, change: Change<'_, Private>) -> Value {
        let mut planned = change.planned.clone();
        for hook in typed::hooks(self.0) {
            hook.decide(&mut planned, change.config);
        }
        planned
    }
}

#[async_trait]
impl WholeObject for BuiltIn {
    fn reference(&self, state: &Value) -> Result<Reference, Diagnostic> {
        Ok(Address::of_state(self.0, state)?.reference())
    }

    fn configured_reference(&self, config: &Value) -> Option<Reference> {
        Some(Address::planned(self.0, config).ok()?.reference())
    }

    fn configured_object(&self, config: &Value) -> Json {
        let plan = keelson_schema::plan(&self.0.schema, config, &Value::Null, &Origins::default());
        let mut object = (self.0.expand)(&plan.state, &plan.origins);
        let states = States { prior: &Value::Null, planned: &plan.state, config };
        typed::close(self.0, &mut object, states, &mut Configured::default());
        object.into()
    }

    fn sent_object(&self, state: &Value, private: &Private) -> Json {
        expand_configured(self.0.schema.block, state, private.origins()).into()
    }

    fn manager(&self, _: &Value) -> String {
        FIELD_MANAGER.to_owned()
    }

    fn describe(&self, live: &Json, config: &Value) -> Value {
        let mut object = members(live).clone();
        if let Some((address, version)) = Address::planned(self.0, config).ok().zip(live["apiVersion"].as_str()) {
            object = address.convert(object, version, self.0.api_version);
        }
        typed::show(self.0, &mut object, config, &mut Configured::default());
        flatten(self.0.schema.block, &object)
    }

    fn dropped_by_create(&self, config: &Value, sent: &Json, answer: &Json) -> Vec<Diagnostic> {
        let planned = keelson_schema::plan(&self.0.schema, config, &Value::Null, &Origins::default());
        let (sent, answer) = (self.describe(sent, config), self.describe(answer, config));
        let (.., found) = state_after_apply(self.0.schema.block, &planned.state, &planned.origins, &sent, &answer);
        found.into_iter().filter(Diagnostic::is_error).collect()
    }

    fn can_try_successor(&self) -> bool {
        typed::life(self.0) == Life::Stored
    }

    async fn successor(&self, cluster: &Cluster, mut reference: Reference, config: &Value) -> Option<Successor> {
        let address = Address::planned(self.0, config).ok()?;
        let mut target = None;
        for api_version in address.candidates() {
            api_version.clone_into(&mut reference.api_version);
            target = reference.served(cluster).await.ok()?;
            if target.is_some() {
                break;
            }
        }

        let body =
            address.convert(into_map(self.configured_object(config)), self.0.api_version, &reference.api_version);
        Some(Successor { reference, target, body: body.into() })
    }
}
