//! Create, update and delete, and the state that a write leaves.

mod create;
mod support;
mod update;

use generated::kubernetes::Kind;
use keelson_plugin::Outcome;
use keelson_schema::{Diagnostic, JsonMap, Typing, Value, admit, fill_unknown_zeros, state_after_apply};
use kube::api::PropagationPolicy;

use super::private::Private;
use super::read::observing;
use super::waits::Waits;
use crate::common::json::into_map;
use crate::common::{Applied, Change, Deleted, Stored};
use crate::kubernetes::client::{Answer, ApiError, Cluster};
use crate::kubernetes::engine::delete::Deletion;
use crate::kubernetes::engine::ready::Waiter;
use crate::kubernetes::engine::write::{ObjectWriter, Run};
use crate::kubernetes::kinds::job;
use crate::kubernetes::kinds::typed::{self, Configured, Life, States};
use crate::kubernetes::object::managers::FIELD_MANAGER;
use crate::kubernetes::object::{Address, warnings};
use crate::kubernetes::session::Session;

/// One change to one object.
pub struct Writer<'a> {
    session: &'a Session,
    cluster: &'a Cluster,
    kind: &'static Kind,
    change: Change<'a, Private>,
}

/// A write, in the schema's own shape.
#[derive(Clone, Copy)]
enum Request<'a> {
    Create(&'a JsonMap),
    /// It fails with a conflict if the object is no longer `live`.
    Update {
        live: &'a JsonMap,
        wanted: &'a JsonMap,
    },
}

/// A write that the server has accepted, or may have.
struct Accepted {
    address: Address,
    sent: JsonMap,
    answer: Answer,
    private: Private,
    /// Only attributes that steer the provider changed.
    is_noop: bool,
    /// Why the object is not known to exist.
    unconfirmed: Option<Diagnostic>,
}

impl<'a> Writer<'a> {
    pub async fn new(
        session: &'a Session,
        kind: &'static Kind,
        change: Change<'a, Private>,
    ) -> Result<Self, Diagnostic> {
        Ok(Writer { session, cluster: session.cluster().await?, kind, change })
    }

    pub async fn create(&self) -> Applied<Private> {
        let address = Address::planned(self.kind, self.change.planned)?;
        let accepted = match typed::life(self.kind) {
            Life::Adopted => self.adopt(address).await,
            Life::Stored | Life::Issued => self.post(address).await,
        };
        Ok(self.finish(accepted?).await)
    }

    pub async fn update(&self) -> Applied<Private> {
        let Change { prior, planned, origins, private, .. } = self.change;
        let address = Address::of_state(self.kind, prior)?;
        if typed::life(self.kind) == Life::Issued || private.object.has_expired() {
            // There is no object to update.
            let (state, origins, _) = state_after_apply(self.kind.schema.block, planned, origins, prior, prior);
            let mut private = private.clone();
            private.settle(origins);
            return Ok(Outcome::of(Stored { state, private, identity: address.identity() }));
        }
        Ok(self.finish(self.patch(address.pinned_by(planned)).await?).await)
    }

    pub async fn delete(&self) -> Deleted {
        let mut address = Address::of_state(self.kind, self.change.prior)?;
        address.skip_unserved(self.cluster).await;
        let mut deletion = Deletion::new(self.session, self.cluster, address.target(), self.uid(), self.change.timeout);
        if typed::deletes_dependents_first(self.kind) {
            deletion = deletion.propagating(PropagationPolicy::Foreground);
        }
        Ok(deletion.run().await?.into_iter().collect())
    }

    /// Sends a write in the version that `address` has, and gives the answer in the schema's own shape.
    async fn send(&self, address: &Address, request: Request<'_>, run: Run) -> Result<Answer, ApiError> {
        let target = address.target();
        let writer = ObjectWriter::new(self.cluster, &target, FIELD_MANAGER);
        let served = |object: &JsonMap| address.in_served_shape(object.clone());
        let mut answer = match request {
            Request::Create(object) => writer.create(&served(object).into(), run).await?,
            Request::Update { live, wanted } => writer.update(&served(live), &served(wanted), run).await?,
        };
        answer.object = address.in_own_shape(answer.object);
        Ok(answer)
    }

    /// Waits for the object and gives its state. The object exists, so it is stored whatever else fails.
    async fn finish(&self, accepted: Accepted) -> Outcome<Stored<Private>> {
        let Accepted { address, sent, answer, mut private, is_noop, unconfirmed } = accepted;
        let block = self.kind.schema.block;
        let planned = self.change.planned;
        private.configured.origins = self.change.origins.clone();

        let sent_object = self.shown(sent, &private.configured);
        let stored = self.shown(answer.object.clone(), &private.configured);
        let sent = (self.kind.flatten)(&sent_object);
        let (mut state, mut origins, mut diagnostics) =
            state_after_apply(block, planned, self.change.origins, &sent, &(self.kind.flatten)(&stored));
        if !is_noop && unconfirmed.is_none() {
            observing(self.session, &stored, |stored| {
                admit(&self.kind.schema, &sent_object, stored, &state, &mut origins)
            });
        }
        self.name_cluster(&address, &mut diagnostics).await;
        diagnostics.extend(warnings(&address, &answer));
        diagnostics.extend(unconfirmed);

        if !is_noop && !diagnostics.iter().any(Diagnostic::is_error) {
            let mut waiter =
                Waiter::new(self.session, self.cluster, address.target(), answer.object.into(), self.change.timeout);
            let waits = Waits { session: self.session, kind: self.kind, change: self.change };
            if let Err(error) = waits.run(&mut waiter).await {
                diagnostics.push(error);
            }
            private.object.job = job::history(&waiter.target, &waiter.latest);

            // What was unknown is taken from the object as the wait left it.
            let latest = self.view(address.in_own_shape(into_map(waiter.latest)), &private.configured);
            (state, ..) = state_after_apply(block, planned, self.change.origins, &sent, &latest);
        }

        if self.kind.schema.typing == Typing::Legacy {
            fill_unknown_zeros(block, planned, &mut state);
        }
        state.set_at(&["id"], Value::String(address.id()));
        private.configured.origins = origins;
        Outcome { value: Stored { state, private, identity: address.identity() }, diagnostics }
    }

    /// Gives an object as the plan would have it.
    fn shown(&self, mut object: JsonMap, configured: &Configured) -> JsonMap {
        typed::show(self.kind, &mut object, self.change.planned, &mut configured.clone());
        object
    }

    fn view(&self, object: JsonMap, configured: &Configured) -> Value {
        (self.kind.flatten)(&self.shown(object, configured))
    }

    fn states(&self) -> States<'a> {
        States { prior: self.change.prior, planned: self.change.planned, config: self.change.config }
    }

    fn uid(&self) -> Option<&str> {
        self.change.prior.at(&["metadata", "uid"]).as_text()
    }
}
