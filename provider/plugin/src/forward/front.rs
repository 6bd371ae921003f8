//! Decides for each call whether our provider answers it, the binary behind it, or both.

use std::sync::Arc;

use keelson_schema::{Value, normalize};
use prost::Message;
use prost::bytes::Bytes;
use tokio::sync::OnceCell;

use super::backing::Backing;
use super::joint::Joint;
use super::shared_types::SharedTypes;
use super::snapshot::Snapshot;
use crate::dispatch::{Dispatcher, decode};
use crate::grpc::{Failure, Replies, Service, parse};
use crate::method::Method;
use crate::{Provider, publish, wire};

pub struct Front<P> {
    own: Arc<Dispatcher<P>>,
    backing: Backing,
    shared: OnceCell<SharedTypes>,
}

impl<P: Provider> Service for Front<P> {
    async fn answer(self: Arc<Self>, method: Method, request: Bytes, replies: &Replies) -> Result<(), Failure> {
        let Some((section, name)) = method.subject(&request)? else {
            replies.send(self.answer_for_both(method, request).await?).await;
            return Ok(());
        };
        if !self.own.serves(section, &name) {
            return self.backing.forward(method, request, replies).await;
        }

        let shared = self.shared().await?;
        if shared.is_forwarded_whole(section, &name) {
            return self.backing.forward(method, request, replies).await;
        }
        match shared.get(section, &name) {
            Some(shared) => {
                let joint = Joint { own: &self.own, backing: &self.backing, shared, type_name: &name };
                Box::pin(joint.answer(method, request, replies)).await
            }
            None => Arc::clone(&self.own).answer(method, request, replies).await,
        }
    }

    async fn close(&self) {
        self.backing.close().await;
    }
}

impl<P: Provider> Front<P> {
    pub fn new(provider: P, backing: Backing) -> Front<P> {
        Front { own: Arc::new(Dispatcher::new(provider)), backing, shared: OnceCell::new() }
    }

    async fn answer_for_both(&self, method: Method, request: Bytes) -> Result<Bytes, Failure> {
        let provider = &self.own.provider;
        let diagnostics = match method {
            Method::GetProviderSchema => return Ok(self.joint().await?.schema.encode_to_vec().into()),
            Method::GetResourceIdentitySchemas => return Ok(self.joint().await?.identities.encode_to_vec().into()),
            Method::GetFunctions => return Ok(self.joint().await?.functions().encode_to_vec().into()),
            Method::StopProvider => {
                provider.stop();
                return Ok(self.backing.stop(request).await);
            }
            Method::ValidateProviderConfig => {
                let config = parse::<wire::ValidateProviderRequest>(request.clone())?.config;
                provider.validate_config(&self.own_settings(config)?)
            }
            Method::ConfigureProvider => {
                let request: wire::ConfigureRequest = parse(request.clone())?;
                self.own.note_offer(&request);
                provider.configure(&self.own_settings(request.config)?)
            }
            other => return Err(tonic::Status::unimplemented(other.name()).into()),
        };
        self.backing.hold(method, request).await;
        Ok(method.diagnostics(&publish::diagnostics(diagnostics)).unwrap_or_default().into())
    }

    async fn shared(&self) -> Result<&SharedTypes, Failure> {
        let compare =
            || async { Ok(SharedTypes::of(&self.backing.snapshot()?, &Snapshot::of_dispatcher(&self.own).await?)?) };
        self.shared.get_or_try_init(compare).await
    }

    /// Gives the schemas of both providers as those of one.
    async fn joint(&self) -> Result<Snapshot, Failure> {
        Ok(self.backing.snapshot()?.joined_with(Snapshot::of_dispatcher(&self.own).await?, self.shared().await?))
    }

    /// Picks our part of the provider block. An unknown value elsewhere in it must not hold our provider up.
    fn own_settings(&self, config: Option<wire::DynamicValue>) -> Result<Value, Failure> {
        let whole = decode(config)?;
        let block = self.own.provider.config_schema();
        let setting = |name| if whole == Value::Unknown { Value::Unknown } else { whole.get(name).clone() };
        let mut own = Value::object(block.fields.iter().map(|field| (field.name, setting(field.name))));
        normalize(block, &mut own);
        Ok(own)
    }
}
