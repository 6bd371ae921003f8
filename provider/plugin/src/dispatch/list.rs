//! The calls of `terraform query`.

use std::sync::Arc;

use keelson_schema::Block;
use prost::Message;

use super::{Dispatcher, Reply, dynamic, identity, unknown, value};
use crate::grpc::{Failure, Replies};
use crate::{ListRequest, Listed, Outcome, Provider, publish, wire};

impl<P: Provider> Dispatcher<P> {
    pub(super) fn listable(&self, type_name: &str) -> Reply<(P::Resource, &'static Block)> {
        let (resource, _) = self.resource(type_name)?;
        Ok((resource, self.provider.list_schema(resource).ok_or_else(|| unknown(type_name))?))
    }

    pub(super) async fn validate_list(self: Arc<Self>, request: wire::ConfigRequest) -> Reply<wire::Diagnostics> {
        let (_, block) = self.listable(&request.type_name)?;
        let found = keelson_schema::validate(block, &value(block, request.config)?);
        Ok(wire::Diagnostics { diagnostics: publish::diagnostics(found) })
    }

    /// Streams the diagnostics first, since Terraform stops reading at its limit.
    pub(super) async fn list(&self, request: wire::ListRequest, replies: &Replies) -> Result<(), Failure> {
        let (resource, block) = self.listable(&request.type_name)?;
        let request = ListRequest {
            config: value(block, request.config)?,
            includes_state: request.include_resource_object,
            limit: request.limit.try_into().unwrap_or(usize::MAX),
        };
        let Outcome { value: found, diagnostics } = Box::pin(self.provider.list(resource, request)).await;
        if !diagnostics.is_empty() {
            let event = wire::ListEvent { diagnostics: publish::diagnostics(diagnostics), ..Default::default() };
            replies.send(event.encode_to_vec()).await;
        }
        for Listed { display_name, identity: own, state } in found {
            let resource_object = if state.is_null() { None } else { dynamic(&state) };
            let event =
                wire::ListEvent { identity: identity(&own), display_name, resource_object, diagnostics: Vec::new() };
            replies.send(event.encode_to_vec()).await;
        }
        Ok(())
    }
}
