//! The state of a typed custom resource, after a write, a refresh or an import.

use keelson_plugin::Outcome;
use keelson_schema::{
    Claim, FieldSets, Json, ManagerRole, Origins, Tracking, Value, admit, expand_configured, flatten, refresh,
    state_after_apply,
};

use super::Custom;
use super::private::Private;
use crate::common::json::members;
use crate::common::{Change, Stored};
use crate::kubernetes::engine::write::{Intent, Manager, Written, creator};
use crate::kubernetes::object::managers::has_patches;
use crate::kubernetes::object::{Reference, with_observation};
use crate::kubernetes::session::Session;

impl Custom {
    /// Builds the state for an object that no state has had, with all that its authors wrote.
    pub(super) fn adopt(&self, session: &Session, reference: &Reference, live: &Json) -> Stored<Private> {
        let mut private = Private::default();
        private.object.adopted_from = creator(live);
        let state = self.observe(session, reference, live, &Value::Null, &mut private);
        Stored { state, private, identity: reference.identity() }
    }

    pub(super) fn observe(
        &self,
        session: &Session,
        reference: &Reference,
        live: &Json,
        prior: &Value,
        private: &mut Private,
    ) -> Value {
        let manager = Manager::of_block(prior, prior).adopting(private.object.adopted_from.clone());
        // What else a shared manager owns is a patch resource's, and not the work of a run that was killed.
        if FieldSets::all(live).claims().any(|claim| manager.is_own(claim.manager()) && has_patches(&claim)) {
            private.origins.forget_admitted();
        }

        let tracking = if private.object.is_in_doubt { Tracking::InDoubt } else { Tracking::Configured };
        let role_of = |claim: &Claim| writer(session, &manager, claim);
        let (mut state, origins) = with_observation(&session.settings, members(live), tracking, role_of, |live| {
            refresh(self.compiled.schema(), live, prior, &private.origins)
        });
        state.set_at(&["id"], Value::String(reference.id()));

        private.origins = origins;
        private.object.is_in_doubt = false;
        state
    }

    pub(super) fn after_write(
        &self,
        session: &Session,
        change: Change<'_, Private>,
        intent: &Intent,
        written: Written,
    ) -> Outcome<Stored<Private>> {
        let block = self.compiled.schema().block;
        let sent = flatten(block, members(&intent.new));
        let answer = flatten(block, members(&written.object));
        let (mut state, mut origins, _) = state_after_apply(block, change.planned, change.origins, &sent, &answer);
        state.set_at(&["id"], Value::String(written.target.id()));

        let role_of = |claim: &Claim| writer(session, &intent.manager, claim);
        with_observation(&session.settings, members(&written.answer), Tracking::Configured, role_of, |answer| {
            admit(self.compiled.schema(), members(&intent.new), answer, &state, &mut origins);
        });

        let private = Private { origins, object: change.private.object.settled(), ..Private::default() };
        Outcome {
            value: Stored { state, private, identity: written.target.identity() },
            diagnostics: written.diagnostics,
        }
    }

    /// Gives the part of the object that `state` has configured.
    pub(super) fn configured(&self, state: &Value, origins: &Origins) -> Json {
        if state.is_null() {
            Json::Null
        } else {
            expand_configured(self.compiled.schema().block, state, origins).into()
        }
    }
}

/// Tells what kind of client made a claim, as a typed custom resource that writes as `manager` sees it.
fn writer(session: &Session, manager: &Manager, claim: &Claim) -> ManagerRole {
    match claim.manager() {
        _ if !claim.entry["subresource"].is_null() => ManagerRole::Controller,
        name if manager.is_own(name) => ManagerRole::Own,
        name if session.settings.ignores_manager(name) => ManagerRole::Excused,
        name if manager.is_author(name) => ManagerRole::Kubectl,
        _ => ManagerRole::Tool,
    }
}
