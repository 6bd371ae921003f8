//! The calls that bring a resource into the state, or up to date there.

use keelson_schema::{Value, parse_json};
use prost::Message;
use prost::bytes::Bytes;

use super::record::{Private, ServedBy, noted};
use super::{Joint, has_error};
use crate::dispatch::{decode, dynamic};
use crate::forward::union::{Computed, Place, Side};
use crate::grpc::{Failure, Replies, parse};
use crate::method::Method;
use crate::{Provider, wire};

impl<P: Provider> Joint<'_, P> {
    pub(super) async fn upgrade(&self, request: wire::UpgradeRequest) -> Result<wire::StateResponse, Failure> {
        let reply: wire::StateResponse = self.ask(Side::Ours, Method::UpgradeResourceState, &request).await?;
        Ok(wire::StateResponse { state: self.lift(reply.state, Side::Ours, &[&self.stored(&request.raw)])?, ..reply })
    }

    pub(super) async fn move_state(&self, request: wire::MoveRequest) -> Result<wire::MoveResponse, Failure> {
        let reply: wire::MoveResponse = self.ask(Side::Ours, Method::MoveResourceState, &request).await?;
        let stored = self.stored(&request.source_state);
        Ok(wire::MoveResponse { state: self.lift(reply.state, Side::Ours, &[&stored])?, ..reply })
    }

    fn stored(&self, raw: &Option<wire::RawState>) -> Value {
        self.shared.union.stored(&raw.as_ref().and_then(|raw| parse_json(&raw.json).ok()).unwrap_or_default())
    }

    /// Gives the side that serves a resource where no configuration says. Without a note, its state does.
    pub(super) fn side_of_state(&self, state: &Value, private: &Private) -> Side {
        match private.served_by {
            Some(served_by) => served_by.side(),
            None if self.shared.union.beyond(state, Side::Ours).iter().any(Place::is_in_use) => Side::Theirs,
            None => Side::Ours,
        }
    }

    pub(super) async fn read(&self, request: wire::ReadRequest) -> Result<wire::ReadResponse, Failure> {
        let state = decode(request.state.clone())?;
        let private = Private::decode(&request.private);
        let side = self.side_of_state(&state, &private);
        let mut reply = self.read_by(side, &state, &private, &request).await?;
        let read = decode(reply.state.clone())?;
        // The plan may yet be ours, and would take a value that is out of date for a change.
        if side == Side::Theirs && !read.is_null() && !has_error(&reply.diagnostics) {
            reply.state = dynamic(&self.with_part_of(Side::Ours, &read).await?);
        }
        let served_by = if side == Side::Theirs { Some(ServedBy::Them) } else { private.served_by };
        Ok(wire::ReadResponse {
            private: noted(reply.private, served_by),
            identity: reply.identity.or(request.identity),
            ..reply
        })
    }

    async fn read_by(
        &self,
        side: Side,
        state: &Value,
        private: &Private,
        request: &wire::ReadRequest,
    ) -> Result<wire::ReadResponse, Failure> {
        let request = wire::ReadRequest {
            type_name: self.type_name.to_owned(),
            state: self.project(state, side),
            private: private.for_side(side),
            identity: self.identity_for(side, &request.identity),
            ..request.clone()
        };
        let reply: wire::ReadResponse = self.ask(side, Method::ReadResource, &request).await?;
        Ok(wire::ReadResponse { state: self.lift(reply.state, side, &[state])?, ..reply })
    }

    /// Gives `state` with what only `side` has as it is now. The other side's refresh leaves that as it was.
    pub(super) async fn with_part_of(&self, side: Side, state: &Value) -> Result<Value, Failure> {
        Ok(self.with_part_from(side, state, &self.read_afresh(side, state).await?))
    }

    /// Gives the resource as `side` reads it, without any private state.
    pub(super) async fn read_afresh(&self, side: Side, state: &Value) -> Result<Value, Failure> {
        let reply = self.read_by(side, state, &Private::decode(&[]), &wire::ReadRequest::default()).await?;
        if has_error(&reply.diagnostics) {
            return Err(Failure::Diagnostics(reply.diagnostics));
        }
        Ok(decode(reply.state)?)
    }

    /// Gives `state` with what only `side` has as it is in `read`.
    pub(super) fn with_part_from(&self, side: Side, state: &Value, read: &Value) -> Value {
        let union = &self.shared.union;
        union.lift(&union.project(state, side.other()), side.other(), &[read, state], Computed::Null)
    }

    /// Completes a state that we have made with what only they have, if they can say.
    pub(super) async fn completed(&self, state: Value) -> Value {
        if state.is_null() || self.shared.union.gaps().is_empty() {
            return state;
        }
        self.with_part_of(Side::Theirs, &state).await.unwrap_or(state)
    }

    pub(super) async fn import(&self, request: wire::ImportRequest) -> Result<wire::ImportResponse, Failure> {
        let mut reply: wire::ImportResponse = self.ask(Side::Ours, Method::ImportResourceState, &request).await?;
        for imported in &mut reply.resources {
            let state = decode(self.lift(imported.state.take(), Side::Ours, &[])?)?;
            imported.state = dynamic(&self.completed(state).await);
        }
        Ok(reply)
    }

    pub(super) async fn generate_config(
        &self,
        mut request: wire::ConfigRequest,
    ) -> Result<wire::StateResponse, Failure> {
        request.config = self.project(&decode(request.config)?, Side::Ours);
        let reply: wire::StateResponse = self.ask(Side::Ours, Method::GenerateResourceConfig, &request).await?;
        Ok(wire::StateResponse { state: self.lift(reply.state, Side::Ours, &[])?, ..reply })
    }

    pub(super) async fn list(&self, request: Bytes, replies: &Replies) -> Result<(), Failure> {
        for event in self.call(Side::Ours, Method::ListResource, request).await? {
            let event: wire::ListEvent = parse(event)?;
            let resource_object = self.lift(event.resource_object, Side::Ours, &[])?;
            replies.send(wire::ListEvent { resource_object, ..event }.encode_to_vec()).await;
        }
        Ok(())
    }
}
