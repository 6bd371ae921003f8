//! Answers the calls about a type that both providers have.
//!
//! Each value is projected onto the schema of the side that serves the call, and what that side lacks is merged back into
//! the reply. A resource is ours unless it uses something that only they have.

mod change;
mod handover;
mod record;
mod state;

use std::sync::Arc;

use keelson_schema::{Diagnostic, Value};
use prost::Message;
use prost::bytes::Bytes;

use super::backing::Backing;
use super::shared_types::SharedType;
use super::union::{Computed, Place, Side};
use crate::dispatch::{Dispatcher, decode, dynamic};
use crate::grpc::{Failure, Replies, Service, parse};
use crate::method::Method;
use crate::{Provider, wire};

/// The two providers, for one call about one type.
pub struct Joint<'a, P> {
    pub own: &'a Arc<Dispatcher<P>>,
    pub backing: &'a Backing,
    pub shared: &'a SharedType,
    pub type_name: &'a str,
}

type Encoded = Option<wire::DynamicValue>;

impl<P: Provider> Joint<'_, P> {
    pub async fn answer(&self, method: Method, request: Bytes, replies: &Replies) -> Result<(), Failure> {
        let reply = match method {
            Method::ValidateResourceConfig
            | Method::ValidateDataResourceConfig
            | Method::ValidateEphemeralResourceConfig => self.validate(method, parse(request)?).await?.encode_to_vec(),
            Method::UpgradeResourceState => self.upgrade(parse(request)?).await?.encode_to_vec(),
            Method::MoveResourceState => self.move_state(parse(request)?).await?.encode_to_vec(),
            Method::ReadResource => self.read(parse(request)?).await?.encode_to_vec(),
            Method::ImportResourceState => self.import(parse(request)?).await?.encode_to_vec(),
            Method::GenerateResourceConfig => self.generate_config(parse(request)?).await?.encode_to_vec(),
            Method::PlanResourceChange => self.plan(parse(request)?).await?.encode_to_vec(),
            Method::ApplyResourceChange => self.apply(parse(request)?).await?.encode_to_vec(),
            Method::ReadDataSource => self.read_data(parse(request)?).await?.encode_to_vec(),
            Method::OpenEphemeralResource => self.open(parse(request)?).await?.encode_to_vec(),
            Method::ListResource => return self.list(request, replies).await,
            // No other call has a value of the type.
            _ => return Arc::clone(self.own).answer(method, request, replies).await,
        };
        replies.send(reply).await;
        Ok(())
    }

    async fn validate(
        &self,
        method: Method,
        mut request: wire::ValidateResourceRequest,
    ) -> Result<wire::Diagnostics, Failure> {
        let config = decode(request.config)?;
        for side in [Side::Ours, Side::Theirs] {
            let given = self.shared.union.beyond(&config, side).into_iter().filter(Place::is_given);
            self.shared.validated.lock().extend(given.map(|place| (place.path, place.value.clone())));
        }

        // While Terraform only validates, every variable is unknown, even one that is null.
        let side = self.side_for(&config, |place| place.is_given() && *place.value != Value::Unknown)?;
        request.config = self.project(&config, side);
        self.ask(side, method, &request).await
    }

    /// Reads a data source. Whatever only they have may be referred to, so they are asked for that.
    async fn read_data(&self, request: wire::ReadDataRequest) -> Result<wire::ReadDataResponse, Failure> {
        let config = decode(request.config.clone())?;
        let read = async |side, earlier: &Value| {
            let request = wire::ReadDataRequest { config: self.project(&config, side), ..request.clone() };
            let reply: wire::ReadDataResponse = self.ask(side, Method::ReadDataSource, &request).await?;
            Ok::<_, Failure>(wire::ReadDataResponse { state: self.lift(reply.state, side, &[earlier])?, ..reply })
        };
        if self.shared.union.gaps().is_empty() {
            return read(Side::Ours, &config).await;
        }
        let theirs = read(Side::Theirs, &config).await?;
        if has_error(&theirs.diagnostics) || self.side_for(&config, Place::is_given)? == Side::Theirs {
            return Ok(theirs);
        }
        read(Side::Ours, &decode(theirs.state)?).await
    }

    async fn open(&self, mut request: wire::ConfigRequest) -> Result<wire::OpenResponse, Failure> {
        let config = decode(request.config)?;
        request.config = self.project(&config, Side::Ours);
        let reply: wire::OpenResponse = self.ask(Side::Ours, Method::OpenEphemeralResource, &request).await?;
        Ok(wire::OpenResponse { result: self.lift(reply.result, Side::Ours, &[&config])?, ..reply })
    }

    /// Gives the side that can serve a configuration, going by the places of which `is_wanted` holds.
    fn side_for<'v>(&self, config: &'v Value, is_wanted: impl Fn(&Place<'v>) -> bool) -> Result<Side, Diagnostic> {
        let theirs = self.paths_beyond(config, Side::Ours, &is_wanted);
        if theirs.is_empty() {
            return Ok(Side::Ours);
        }
        self.check_forwardable(config, &theirs, is_wanted)?;
        Ok(Side::Theirs)
    }

    /// Fails if a configuration that is to be forwarded, for the sake of `theirs`, sets what only we have.
    fn check_forwardable<'v>(
        &self,
        config: &'v Value,
        theirs: &[String],
        is_wanted: impl Fn(&Place<'v>) -> bool,
    ) -> Result<(), Diagnostic> {
        let ours = self.paths_beyond(config, Side::Theirs, is_wanted);
        if ours.is_empty() {
            return Ok(());
        }
        let detail = format!(
            "Only {} has {}, and only Keelson has {}. Take one of the two out, or upgrade Keelson.",
            self.backing.title,
            theirs.join(", "),
            ours.join(", ")
        );
        Err(Diagnostic::error(format!("No provider can serve this {}", self.type_name), detail))
    }

    fn paths_beyond<'v>(&self, value: &'v Value, side: Side, is_wanted: impl Fn(&Place<'v>) -> bool) -> Vec<String> {
        self.shared.union.beyond(value, side).into_iter().filter(is_wanted).map(|place| place.path).collect()
    }

    fn project(&self, joint: &Value, side: Side) -> Encoded {
        dynamic(&self.shared.union.project(joint, side))
    }

    fn lift(&self, value: Encoded, side: Side, earlier: &[&Value]) -> Result<Encoded, Diagnostic> {
        self.lift_as(value, side, earlier, Computed::Null)
    }

    /// A reply without a value stays without.
    fn lift_as(
        &self,
        value: Encoded,
        side: Side,
        earlier: &[&Value],
        computed: Computed,
    ) -> Result<Encoded, Diagnostic> {
        if value.is_none() {
            return Ok(None);
        }
        Ok(dynamic(&self.shared.union.lift(&decode(value)?, side, earlier, computed)))
    }

    /// Gives the identity that a side may be sent.
    fn identity_for(&self, side: Side, identity: &Option<wire::IdentityData>) -> Option<wire::IdentityData> {
        identity.clone().filter(|_| side == Side::Ours || self.shared.has_their_identity)
    }

    /// Makes a call that has one reply.
    async fn ask<Reply: Message + Default>(
        &self,
        side: Side,
        method: Method,
        request: &impl Message,
    ) -> Result<Reply, Failure> {
        parse(self.call(side, method, request.encode_to_vec().into()).await?.pop().unwrap_or_default())
    }

    async fn call(&self, side: Side, method: Method, request: Bytes) -> Result<Vec<Bytes>, Failure> {
        let (replies, collected) = Replies::collected();
        let answering = async move {
            match side {
                Side::Ours => Box::pin(Arc::clone(self.own).answer(method, request, &replies)).await,
                Side::Theirs => self.backing.forward(method, request, &replies).await,
            }
        };
        let (answered, collected) = tokio::join!(answering, collected);
        answered.map(|()| collected)
    }
}

fn has_error(diagnostics: &[wire::Diagnostic]) -> bool {
    diagnostics.iter().any(|each| each.severity == wire::SEVERITY_ERROR)
}
